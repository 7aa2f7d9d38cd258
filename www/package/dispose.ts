// `using` frees engine objects. The bindings opt in only if this symbol exists when they load.
(Symbol as { dispose: symbol }).dispose ??= Symbol.for("Symbol.dispose");
