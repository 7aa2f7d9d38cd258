// What the type check cannot see: English that reaches another language through the engine, and unnamed lessons.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import init, { Board, FallingGame, Game, Level, Puzzle, resolveMany } from "gemfall";

await init();

const www = (path) => fileURLToPath(new URL(`../../www/${path}`, import.meta.url));
const languages = readdirSync(www("i18n")).filter((name) => !name.includes("."));

async function catalogue(language, name) {
  const entryPoints = [www(`i18n/${language}/${name}.ts`)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: "esm" });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

/** Names, and the keys and values that a user must type. */
const LITERALS = new Set(
  `Gemfall JSON UTF MiB Puyo Nexus puyop ips pndsng nexus inosendo pon RY BB
  star cross line both puyo columns true false on off layout refill goals rows board grid
  blocks fired kinds fuse match blast stripe prism stripeBomb score collect jelly ice crates row column diagonal antidiagonal bomb up right all colored nuisance
  clear chain clearAndChain colorsAtOnce gemsAtOnce placesAtOnce groupSize colorsInTotal gemsInTotal AtLeast`.split(
    /\s+/,
  ),
);

const layout = Array(5).fill("?????");
const blank = (first) => [first, ...Array(4).fill(".....")];
const level = (keys) => Level.parse({ layout, ...keys });
const puzzle = (keys) => Puzzle.parse({ board: "RR....", pairs: ["RR"], ...keys });
const ips = (code) => `https://ishikawapuyo.net/simu/pn.html?${code}`;
const pon2 = (query) => `https://24ik.github.io/pon2/stable/studio/?${query}`;
const calls = (call, inputs) => inputs.map((input) => Object.assign(() => call(input), { input }));

/** What a user can type or paste. Each phrase that these reach must be translated. */
const BAD_TEXT = [
  ...calls(Level.parse, ["{", "[]", "{}", "// Mine\n{}", "#level=3", '{"layout":["?"],"layout":["?"]}']),
  ...calls(level, [
    { colour: 1 },
    { version: "one" },
    { version: 9 },
    { layout: "???" },
    { layout: [] },
    { layout: [1] },
    { layout: ["???", "??"] },
    { layout: ["??x"] },
    { version: 1, layout: ["??."] },
    { version: 1, bonus: 1 },
    { name: 1 },
    { stars: [3, 2, 1] },
    ...[{ r: {} }, { a: { name: "" } }, { a: { name: "1", hitBy: ["x"] } }].map((kinds) => ({ kinds })),
    { sources: [{ gives: "x" }] },
    { sources: [{ gives: "bomb" }], refill: false },
    { portals: [{ from: [1, 0], to: [0, 0] }] },
    { portals: [{ from: [1, 0], to: [0, 1] }], entries: [[0, 1]] },
    { layout: ["#????", ...layout], exits: [[0, 0]] },
    { goals: [{ kind: "fired", special: "x", count: 1 }] },
    ...[{ name: "2" }, { name: "1" }, { name: "1", count: 1 }].map((goal) => ({
      kinds: { a: { name: "1" } },
      goals: [{ kind: "blocks", ...goal }],
    })),
    { layout: ["RRR??", ...layout] },
    { layout: ["?"] },
    { refill: "yes" },
    { gravity: "up" },
    { moves: "many more" },
    { rule: "zigzag" },
    { rule: "puyo" },
    { colors: 4 },
    { colors: "RX" },
    { colors: "R" },
    { colors: { R: -1 } },
    { colors: { R: 0 } },
    { jelly: ["1"] },
    { jelly: blank("x....") },
    ...["jelly", "ice", "crates"].flatMap((kind) => [
      { layout: ["#????", ...layout.slice(1)], [kind]: blank("1....") },
      { goals: [{ kind }] },
    ]),
    { specials: [{ cell: 1, kind: "bomb" }] },
    { specials: [{ cell: [0, 0], kind: "prism" }] },
    { specials: [{ cell: [9, 9], kind: "bomb" }] },
    { goals: [{ kind: "win" }] },
    { goals: [{ kind: "collect", color: "red", count: 1 }] },
    { goals: [{ kind: "collect", color: "W", count: 9 }] },
  ]),
  ...calls(puzzle, [
    { rule: "zigzag" },
    { swaps: 1 },
    { pairs: ["RX"] },
    { played: ["left"] },
    { goal: "win" },
    { goal: { kind: "win" } },
    { goal: { kind: "clear", color: "red" } },
    { board: "RR" },
    { board: "RG".repeat(17), pairs: null, swaps: 1 },
    { board: "#....." },
    { board: "R...../.R...." },
  ]),
  ...calls(Puzzle.parse, [
    "some words",
    ...["pairs=RX", "pairs=RR&played=left", "swaps=many", "swaps=1&rule=zigzag"].map((keys) => `#board=RR....&${keys}`),
    ...["9_0101...", "9_010", "9_01_1", "9_0101__ZZZ"].map(ips),
    ...["steps=xx", "steps=rr&goal=x", "steps=h", "steps=o"].map((keys) => pon2(`field=0_rr....&${keys}`)),
    ...["field=1_rr....", "field=3_rr....", "field=t-rr...."].map(pon2),
  ]),
  ...calls(Board.parse, [
    "",
    '{"title":"mine"}',
    '{"width":3,"rows":["RG","GR"]}',
    "RGB\nRG\nRGB",
    "RGB\nR!B\nRGB",
    "1 2 3 4 5 6 7 8 9",
    "[[1,2],[2,",
    "[[1]] [[2]]",
    '["RG ", " BY"]',
    "R".repeat(5000),
    "R".repeat(40 << 20),
    `https://puyonexus.com/chainsim/?chain=${"4".repeat(99)}`,
    new Uint8Array([82, 71, 0xff, 66]),
    "https://example.com/page",
    "https://www.puyop.com/s/=9",
    "https://puyonexus.com/chainsim/?w=constructor&chain=4444",
    ...["3", "A", "B", "C"].map((piece) => `https://puyonexus.com/chainsim/?chain=${piece}`),
    pon2("field=3_rr...."),
    pon2("field=0_xx...."),
  ]),
  () => Board.parse("123\n231", "puyo"),
  ...calls((row) => Board.parse(row).write("ips"), ["O.....", "C.....", "W.....", "RGBRGBRGB"]),
  ...calls(
    (keys) => puzzle(keys).write("ips"),
    [{ pairs: null, swaps: 1 }, { pairs: [[9, 0, 0, 0, 0, 0]] }, { rule: "star" }, { goal: "clear,C" }],
  ),
  ...calls(puzzle, [{ title: "a\nb" }, { pairs: [[1]] }, { board: "%", pairs: null, swaps: 1 }]),
  ...calls(FallingGame.replay, ["broken", "9.puyo", "A".repeat(500_001)]),
  ...calls(Game.restore, ["broken", new Game().save().replace(/\d/, "9")]),
  () => level().resume(level({ moves: 3 }).start(1).save()),
  () => new Game({ colors: 1 }),
  () => new Game({ width: 1, height: 2 }),
  () => puzzle().solve(),
  () => new Board(1024, 1024).hints("star"),
];

/** Only a program can do these, so a phrase may be left out. */
const BAD_CALLS = [
  ...calls((width) => new Board(width, 1), [[], {}, () => {}, 1n, undefined]),
  ...calls(Board.parse, [[], 1]),
  ...calls(Level.parse, [1]),
  ...calls((options) => new Game(options), [1, { colours: 1 }, { refill: 1 }, { board: 1 }]),
  ...calls(Puzzle.generate, [{}, { goal: "chain,2", moves: 1, rule: "puyo", contrast: true }]),
  ...calls((cells) => resolveMany(cells, 2, 1, "star"), [1, new Uint8Array(3), new Uint8Array([0, 99])]),
  () => new Board(1, 1).set(0, 0, "x"),
  () => new Game().swap([0, 0], 1),
  () => level().start(1).hit([]),
  () => level().start(1).addMoves(1),
  () => level().start(1).clone({ seed: 1 }).save(),
  () => level().start(1).place([0, 0], "gem"),
  () =>
    level({ layout: ["#????", ...layout] })
      .start(1)
      .place([0, 0], "bomb"),
];

function refusal(call) {
  try {
    call();
  } catch (error) {
    if (error.name === "GemfallError") return error;
    throw error;
  }
  assert.fail(`This was accepted: ${JSON.stringify(call.input) ?? call}`);
}

/** Only the page's own reader refuses these keys of a link, and the package does not export it. */
const linkErrors = Object.entries({
  refill: "on or off",
  score: "a whole number",
  from: "a board of the same size, with its move",
  star: "a rule of that kind",
  offer: "puyo",
  well: "columns or puyo",
}).map(([argument, expected]) => ({ code: "wrongType", argument, expected, got: '"x"' }));

const textErrors = [...BAD_TEXT.map(refusal), ...linkErrors];
const errors = [...textErrors, ...BAD_CALLS.map(refusal), { code: "levelOver" }, { code: "freed" }];

const notes = [
  ...[
    "My board\nRGB\nGBR",
    "0 1 2\n1 0 2\n2 1 0",
    ",,,\n,R,G,\n,G,R,",
    "  1 2 3\n1 R G B\n2 G B R",
    "[1,2,3,1]",
    "AXZ\nXZA",
    "#board=RGB/GBR.",
    ips("9_0101__200"),
    ips("9i0.Thanks"),
  ].flatMap((text) => Board.parse(text).notes),
  ...[ips("_A1B1__217"), pon2("field=0_rr....&steps=rrgg1N")].flatMap((text) => Puzzle.parse(text).notes),
  ...puzzle({ goal: "chain,R,2" }).notes,
  ...Puzzle.parse(ips("9_A1")).notes,
  ...["chain,9", "groupSize,2", "clear,G"].map((goal) => puzzle({ board: "GRR...", goal }).whyImpossible()),
  ...puzzle({ goal: "groupSize,nuisance,4", title: "1" }).notesFor("pon2"),
  ...Puzzle.generate({ goal: "clear,O", moves: 1, seed: 1 }).notes,
];

const warnings = [
  { layout: ["#####", ...layout] },
  {
    layout: ["ad???", ...layout],
    kinds: { a: { name: "1", exits: true }, d: { name: "2", hitBy: [] } },
    bonus: 1,
    goals: [{ kind: "blocks", name: "2" }],
  },
  { layout: [...layout, "....."], refill: false, goals: [{ kind: "score", count: 1e6 }] },
  {
    layout: ["WW???", ...layout],
    refill: false,
    goals: [{ kind: "collect", color: "W", count: 3 }],
  },
].flatMap((keys) => level(keys).warnings());

/** The error with one field changed, in its fault if it has one. */
const changed = (error, field, value) =>
  error.fault ? { ...error, fault: { ...error.fault, [field]: value } } : { ...error, [field]: value };

const PHRASE_FIELDS = ["argument", "expected", "got", "allowed", "layer", "kind", "part", "piece"];
const UNKNOWN = "a phrase from a newer engine";

function assertNoEnglish(text, said) {
  const { known = "" } = said.fault ?? said;
  // A list of keys is the user's to type.
  const keys = /^\$?\w+(, \w+)*$/.test(known) ? known.match(/\w+/g) : [];
  const words = text.replace(/「.*?」|".*?"/g, "").match(/[a-z]{2,}/gi) ?? [];
  assert.deepEqual(
    words.filter((word) => !LITERALS.has(word) && !keys.includes(word)),
    [],
    text,
  );
  // Quotation marks must not hide the engine's own phrases.
  assert.doesNotMatch(text, /\b(an?|the|of|or|and|to) (?!\w )/i);
}

for (const language of languages) {
  test(`${language} has its own tag, and names every level and lesson`, async () => {
    assert.equal((await catalogue(language, "common")).tag, language);
    for (const [mode, key] of Object.entries({ levels: "course", puzzles: "lessons" })) {
      const course = JSON.parse(readFileSync(www(`modes/${mode}/course.json`), "utf8"));
      const named = (await catalogue(language, mode))[key];
      assert.deepEqual(Object.keys(named).sort(), Object.keys(course).sort());
      for (const [name, [title, lesson]] of Object.entries(named)) assert.ok(title && lesson, name);
    }
  });
  if (language === "en") continue;
  const words = await catalogue(language, "errors");

  test(`${language} leaves no English in what the engine says`, () => {
    for (const error of errors) assertNoEnglish(words.error(error), error);
    for (const note of notes) assertNoEnglish(words.note(note), note);
    for (const warning of warnings) assertNoEnglish(words.warning(warning), warning);
  });

  test(`${language} translates each phrase that bad text can reach`, () => {
    for (const error of textErrors) {
      const detail = error.fault ?? error;
      // Ice and specials share the sentence that an unknown layer gets.
      if (detail.code === "misplaced") continue;
      for (const field of PHRASE_FIELDS.filter((name) => typeof detail[name] === "string"))
        assert.notEqual(words.error(error), words.error(changed(error, field, UNKNOWN)), detail[field]);
    }
  });

  test(`${language} leaves out a phrase that it does not know`, () => {
    for (const error of errors)
      for (const field of PHRASE_FIELDS.filter((name) => typeof (error.fault ?? error)[name] === "string"))
        assertNoEnglish(words.error(changed(error, field, UNKNOWN)), error);
  });
}
