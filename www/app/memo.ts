/** Calls `work` only when an argument differs from last time, and otherwise gives the last result. */
export function memo<Given extends unknown[], Result>(work: (...given: Given) => Result): (...given: Given) => Result {
  let last: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (!last?.given.every((value, at) => value === given[at])) last = { given, result: work(...given) };
    return last.result;
  };
}

/** Asks an object of the engine's, and frees it. Not `using`, which would have the element add a symbol to its host. */
export function borrow<Lent extends { free(): void }, Answer>(lent: Lent, question: (lent: Lent) => Answer): Answer {
  try {
    return question(lent);
  } finally {
    lent.free();
  }
}
