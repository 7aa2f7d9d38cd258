// A caller's canvas, as the engine sees it. It is the one thing of theirs that wasm calls into, so whatever it throws is
// held here until wasm has returned.

export const theirs: { isRunning: boolean; thrown: { error: unknown } | undefined } = {
  isRunning: false,
  thrown: undefined,
};

function held<Value>(work: () => Value): Value | undefined {
  theirs.isRunning = true;
  try {
    return work();
  } catch (error) {
    theirs.thrown ??= { error };
    return undefined;
  } finally {
    theirs.isRunning = false;
  }
}

function shieldedContext(context: object): object {
  const calls: Record<PropertyKey, (...given: unknown[]) => unknown> = {};
  // The engine only calls a context's methods and sets its styles.
  return new Proxy(calls, {
    get(_, key) {
      calls[key] ??= (...given) => held(() => Reflect.apply(Reflect.get(context, key), context, given));
      return calls[key];
    },
    set: (_, key, value) => held(() => Reflect.set(context, key, value)) || true,
  });
}

export function shielded(canvas: HTMLCanvasElement): object {
  return {
    ownerDocument: { createElement: (tag: string) => held(() => canvas.ownerDocument.createElement(tag)) },
    getContext() {
      const context = held(() => canvas.getContext("2d"));
      return context && shieldedContext(context);
    },
    getBoundingClientRect: () => held(() => DOMRect.fromRect(canvas.getBoundingClientRect())) ?? {},
    get width() {
      return held(() => Number(canvas.width));
    },
    get height() {
      return held(() => Number(canvas.height));
    },
  };
}
