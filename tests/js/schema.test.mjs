// The levels' JSON Schema, against the parser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import init, { Level } from "gemfall";
import { randomLevel } from "./random-levels.mjs";

await init();

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const schema = json(new URL(import.meta.resolve("gemfall/level.schema.json")));
const isValid = new Ajv({ strictTypes: false }).compile(schema);

function refusal(file) {
  try {
    Level.parse(file).free();
  } catch (error) {
    return error;
  }
}

/** It has every key, and every kind of goal. */
const FULL = {
  ...json("benches/everything.json"),
  $schema: "x",
  version: 2,
  name: "All",
  hint: "Go",
  gravity: "slide",
  refill: true,
};

test("it has the parser's keys, and takes the levels that the parser takes", () => {
  assert.equal(Object.keys(schema.properties).join(", "), refusal({ stray: 1 }).fault.known);
  assert.deepEqual(Object.keys(FULL).sort(), Object.keys(schema.properties).sort());
  const course = Object.values(json("www/modes/levels/course.json")).map(({ level, star }) => ({ ...level, ...star }));
  const random = Array.from({ length: 60 }, (_, seed) => randomLevel(seed + 1)).filter((file) => !refusal(file));
  for (const file of [FULL, json("examples/orchard/level.json"), ...course, ...random])
    for (const form of [file, Level.parse(file).toJSON()]) assert.ok(isValid(form), JSON.stringify(isValid.errors));
});

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  1.5,
  3,
  256,
  70_000,
  2e6,
  2 ** 32,
  "",
  "x",
  "fuse",
  "!".repeat(201),
  [],
  [1],
  {},
];

/** Each copy of `value` that has one part replaced, left out or added. */
function* changed(value) {
  yield* ODD;
  if (typeof value !== "object") return;
  const copy = (key, part) => (Array.isArray(value) ? value.with(key, part ?? null) : { ...value, [key]: part });
  // One entry stands for the others of a list of strings or of cells.
  const keys = Object.keys(value).slice(0, Array.isArray(value) && value[0]?.constructor !== Object ? 1 : undefined);
  for (const key of keys) for (const part of changed(value[key])) yield copy(key, part);
  if (!Array.isArray(value)) yield copy("stray", 1);
}

test("with any one value changed they agree, but for how the parts fit together", () => {
  const OF_FIT =
    /^(offLayout|misplaced|repeated|ragged|nothingToClear|tooFew\w+|sourceWithoutRefill|chuteLoop|entryOnPortal)$/;
  const KEYS_OF_FIT = /^(rule|layout|stars|goals\[\d\]\.name|sources\[\d\]\.(gives|columns\[0\]))$/;
  let count = 0;
  for (const variant of changed(FULL)) {
    if (variant?.constructor !== Object) continue;
    const file = JSON.parse(JSON.stringify(variant));
    const [error, told] = [refusal(file), JSON.stringify(file)];
    if (!error) assert.ok(isValid(file), told);
    else if (!OF_FIT.test(error.fault.code) && !KEYS_OF_FIT.test(error.key)) assert.ok(!isValid(file), error.message);
    count++;
  }
  assert.ok(count > 1500);
});
