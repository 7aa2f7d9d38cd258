import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Level } from "gemfall";
import { cells } from "../released/holds.mjs";
import { jobsDone, levels, play, visit } from "./browser.mjs";
import { chance } from "./chance.mjs";

await init();

const OPEN = { layout: Array(5).fill("?????") };
const typed = (file) => [levels.type(JSON.stringify(file)), levels.applyDraft];
const designing = (file = OPEN) => visit(`level=${encodeURIComponent(JSON.stringify(file))}&tool=paint`);
const fileOf = (tab) => JSON.parse(tab.state.draft.text);
const brush = (name) => levels.setDesigner({ brush: name, path: [] });
const presses = (text) => cells(text).map((cell) => levels.paint(cell, false));
const stroke = (text) => cells(text).map((cell, at) => levels.paint(cell, at > 0));

test("the board follows the designer's text, which is kept beside the game that it replaced", async () => {
  const tab = play(await visit("level=gather"));
  const { pairs } = tab;
  await tab.shell.paste(JSON.stringify({ ...OPEN, goals: [{ kind: "jelly" }] }));
  assert.equal(tab.address.level, "gather");
  await tab.send(...typed(OPEN), ...typed({ ...OPEN, moves: 7 })).reload();
  assert.deepEqual([tab.state.game.state.movesLeft, tab.state.draft.text], [7, JSON.stringify({ ...OPEN, moves: 7 })]);
  assert.equal(Level.parse(tab.shared()[0]).start(1).state.movesLeft, 7);
  assert.deepEqual([tab.address.tool, tab.shared().join().includes("tool")], ["paint", false]);
  assert.deepEqual([tab.saved().length, (await tab.open("level=gather")).pairs], [2, pairs]);
});

test("one Undo takes back a stroke, and playing leaves the design and its Undo as they were", async () => {
  const tab = (await designing()).send(brush("jelly"), ...stroke("00 01 02"), brush("acorn"), ...stroke("10 11"));
  assert.deepEqual([fileOf(tab).jelly[0], fileOf(tab).layout[1]], ["111..", "aa???"]);
  play(tab.send(levels.playDesign));
  assert.equal(tab.state.game.actions().length, 1);
  for (const _ of [1, 2, 3]) tab.undo();
  assert.deepEqual([fileOf(tab).jelly[0], fileOf(tab).kinds], ["111..", undefined]);
});

test("what cannot share a cell gives way to the brush, and a second press takes paint off", async () => {
  const tab = await designing();
  const on = (...names) => fileOf(tab.send(...names.flatMap((name) => [brush(name), ...presses("00")])));
  assert.deepEqual(Object.keys(on("jelly", "ice", "bomb", "fuses", "exits")).length, 8);
  assert.deepEqual(Object.keys(on("#")), ["rule", "colors", "layout"]);
  assert.deepEqual(
    [on("ice").layout[0], on("crates").ice, on("row").crates, on("row").specials],
    ["?????", undefined, undefined, undefined],
  );
  assert.deepEqual(on("entries").entries, cells("01 02 03 04"));
});

test("a portal is two presses, and a belt a drag or presses", async () => {
  const tab = (await designing()).send(brush("portals"), ...presses("40 03 31 10"));
  assert.deepEqual(
    fileOf(tab).portals.map(({ from, to }) => [from, to]),
    [cells("40 03"), cells("31 10")],
  );
  tab.send(...presses("03 24 04"));
  assert.deepEqual([fileOf(tab).portals.length, /come back to it/.test(tab.notice)], [1, true]);
  tab.send(brush("belts"), ...stroke("00 01 02 01"), ...presses("20 22 44 44 30 32"));
  assert.deepEqual(fileOf(tab).belts, ["00 01 02", "20 22 44", "30 32"].map(cells));
  assert.equal(fileOf(tab.send(brush("belts"), ...presses("22"))).belts.length, 2);
});

test("exits follow the last row, and a smaller board says what went", async () => {
  const tab = (await designing({ ...OPEN, exits: cells("20 40 44") })).send(levels.resize(5, 7));
  assert.deepEqual([fileOf(tab).exits, tab.session.news], [cells("20 60 64"), undefined]);
  tab.send(levels.resize(4, 3));
  assert.deepEqual([fileOf(tab).exits, /Undo brings it back/.test(tab.say(tab.session.news))], [cells("20"), true]);
});

test("goals and sources follow a kind that is renamed or removed", async () => {
  const file = {
    layout: ["a????", ...OPEN.layout],
    kinds: { a: { name: "nut", falls: true } },
    sources: [{ gives: "a" }],
    goals: [{ kind: "blocks", name: "nut" }],
  };
  assert.deepEqual(levels.withKindChanged(file, "a", { name: "cone" }).goals, [{ kind: "blocks", name: "cone" }]);
  const tab = (await designing(file)).send(levels.edit(levels.withKindChanged(file, "a", undefined)));
  assert.deepEqual(fileOf(tab), { rule: "line", colors: "RGBYP", layout: Array(6).fill("?????") });
});

test("no painting leaves a text that cannot be painted, and Undo leads back through all of it", async () => {
  const { below, pick } = chance(20);
  const brushes = [...Object.values(levels.PALETTES).flat(), "belts", "portals", "moss", "acorn", levels.ERASER];
  const tab = await designing();
  const first = tab.state.draft.text;
  for (let count = 0; count < 500; count++) {
    const { layout } = fileOf(tab);
    const cell = () => [below(layout.length), below(layout[0].length)];
    if (below(3) === 0) tab.send(brush(pick(brushes)));
    if (below(40) === 0) tab.send(levels.resize(3 + below(4), 3 + below(4)));
    else tab.send(levels.paint(cell(), false), ...Array.from({ length: below(3) }, () => levels.paint(cell(), true)));
    assert.ok(levels.fileOf(tab.state), tab.state.draft.text);
    assert.match(tab.notice ?? "portals", /portals/);
  }
  while (tab.session.step("undo")) tab.undo();
  assert.equal(tab.state.draft.text, first);
});

test("broken JSON is kept, and painting waits for it", async () => {
  const tab = (await designing()).send(levels.type('{ "layout": '), levels.applyDraft, ...presses("00"));
  assert.deepEqual([tab.state.draft.text, /Mend the JSON/.test(tab.notice)], ['{ "layout": ', true]);
  for (const text of ["null", "[]", '{"layout":["?"],"goals":[null]}', '{"layout":["?"],"sources":3}'])
    assert.equal(levels.fileIn(text), undefined, text);
});

test("the figures are the engine's for each rule, and the switch sets the design's rule", async () => {
  const file = { ...OPEN, moves: 3, goals: [{ kind: "score", count: 200 }] };
  const tab = await designing(file);
  await jobsDone();
  const rates = ["line", "cross", "line+cross"].map(
    (rule) => Level.parse({ ...file, rule }).difficulty({ seed: 1 }).winRate,
  );
  assert.deepEqual(
    tab.state.designer.figures.found.map(({ winRate }) => winRate),
    rates,
  );
  assert.equal(fileOf(tab.choose("both")).rule, "line+cross");
});
