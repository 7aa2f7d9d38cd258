import assert from "node:assert/strict";

/** `found` without the keys that `wanted` lacks. */
function trimmed(found, wanted) {
  if (Array.isArray(found) && Array.isArray(wanted)) return found.map((item, at) => trimmed(item, wanted[at]));
  if (wanted?.constructor !== Object || typeof found !== "object" || found === null) return found;
  return Object.fromEntries(Object.keys(wanted).map((key) => [key, trimmed(found[key], wanted[key])]));
}

/** Deep equality, except that objects may have gained keys, as a release's results may. */
export function holds(found, wanted, message) {
  assert.deepEqual(trimmed(found, wanted), wanted, message);
}

/** Cells from their digits: "01 12" is `[[0, 1], [1, 2]]`. */
export const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
