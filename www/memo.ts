/** Calls `work` only when an argument differs from last time, and otherwise gives the last result. */
export function memo<Given extends unknown[], Result>(work: (...given: Given) => Result): (...given: Given) => Result {
  let last: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (!last?.given.every((value, at) => value === given[at])) last = { given, result: work(...given) };
    return last.result;
  };
}
