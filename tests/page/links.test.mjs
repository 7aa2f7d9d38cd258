// Links in, and links out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { FallingGame, Level, Puzzle } from "gemfall";
import { compare, falling, jobsDone, levels, page, play, puzzles, versus, visit } from "./browser.mjs";
import { chance } from "./chance.mjs";

await init();

const pairsOf = (address) => address.split("#")[1];

test("a broken link to a board gives its cause and a fresh board", async () => {
  const causes = {
    "board=RGB/RG": "row 2",
    "board=R%ZZ": '"%"',
    "rule=plus": '"plus"',
    "seed=-1": "seed must",
    "refill=maybe": "on or off",
    [`board=${"R".repeat(33)}`]: "up to 32",
  };
  for (const [pairs, cause] of Object.entries(causes)) {
    const tab = await visit(pairs);
    assert.ok(tab.notice.includes(cause), tab.notice);
    assert.match(tab.address.board, /^\w{8}(\/\w{8}){7}$/);
  }
});

test("a bad value costs only its own key, and no key is dropped in silence", async () => {
  const other = (await visit("level=gather&seed=1")).state.game.save();
  for (const [pairs, cause, kept] of [
    ["board=RB/GR/RB&amp;rule=star&amp;refill=of", "refill must be on or off", { board: "RB/GR/RB", rule: "star" }],
    ["game=puyo&board=RB/GR", "no use here for: board.", { game: "puyo" }],
    ["game=puyo&rep", "no use here for: rep.", { game: "puyo" }],
    ["seed=1&colours=4", "no use here for: colours.", { seed: "1" }],
    ["game=columns&colors=9", "must be 6, not 9", { colors: "6" }],
    ["game=puyo&colors=9", "from 4 to 5, not 9", { colors: "4" }],
    [`level=ice&seed=3&played=${other}`, "from another level", { level: "ice", seed: "3" }],
    ["puzzle=one&v=3", "newer Gemfall", { puzzle: "one" }],
  ]) {
    const tab = await visit(pairs);
    assert.ok(tab.notice.includes(cause), tab.notice);
    assert.deepEqual(
      [{ ...tab.address, ...kept }, tab.state.isPaused],
      [tab.address, kept.game || kept.colors ? true : undefined],
    );
  }
});

test("a link that cannot be opened shows nothing in its place, and stays in the address", async () => {
  for (const [pairs, cause] of [
    ["puzzle=nope", 'There is no puzzle "nope"'],
    [`puzzle=${encodeURIComponent("24ik.github.io/pon2/?field=3_r&steps=rr")}`, "water field"],
    ["board=RG&pairs=RX", "pairs"],
    ["level=99", 'There is no level "99"'],
    ["level=%7B%22layout&lang=zh-Hant", "JSON"],
    [`game=puyo&replay=${new FallingGame("puyo").record().slice(0, -1)}`, "cut short or changed"],
    [`game=puyo&replay=${"A".repeat(600_000)}`, "longer than"],
  ]) {
    const tab = await visit(pairs);
    assert.ok(tab.notice.includes(cause) && !tab.notice.includes("left out"), tab.notice);
    assert.deepEqual([tab.session, tab.pairs], [undefined, pairs]);
    await tab.shell.notice.action[1]();
    assert.ok(tab.status);
  }
});

for (const start of ["seed=5", "level=vault&seed=2", "game=puyo&seed=5", "puzzle=long&rule=cross", "deal=7"]) {
  test(`${start} is shared from the start, and with the moves`, async () => {
    const tab = await visit(start);
    const [opening, end] = [tab.pairs, play(tab, 2).pairs];
    const [fromStart, withMoves] = (await tab.reload()).shared().map(pairsOf);
    assert.equal((await visit(fromStart)).pairs, opening);
    const friend = await visit(withMoves);
    if (friend.state.replay) friend.send(falling.seekReplay(Infinity));
    assert.equal(friend.notice, undefined);
    assert.ok(friend.state.replay ? end.includes(friend.state.game.record()) : friend.pairs === end, friend.pairs);
  });
}

test("the engine reads a shared puzzle or level", async () => {
  const [puzzle] = (await visit("puzzle=one&rule=cross")).shared();
  assert.equal(Puzzle.parse(puzzle).write("link"), "#board=...../.RR../BBRBR&swaps=1&goal=clear,R&rule=cross");
  const file = { layout: Array(5).fill("?????"), rule: "cross" };
  const tab = await visit(`level=${encodeURIComponent(JSON.stringify({ ...file, rule: "line" }))}`);
  assert.equal(JSON.stringify(Level.parse(tab.choose("cross").shared()[0])), JSON.stringify(Level.parse(file)));
});

test("a solved puzzle stays solved for its solver, and opens at its start for a friend", async () => {
  const tab = await visit("puzzle=one&rule=star");
  tab.send(
    puzzles.play([
      [2, 2],
      [2, 3],
    ]),
  );
  assert.match((await tab.reload()).status, /^Solved!/);
  const friend = await visit(tab.pairs);
  assert.deepEqual([friend.status, friend.address.puzzle], ["The link has 1 move. Forward plays the next.", "one"]);
});

test("a shared puzzle of the day is still that day's", async () => {
  const tab = await visit("puzzle=daily");
  await jobsDone();
  assert.equal((await visit(pairsOf(tab.shared()[0]))).state.day, puzzles.today());
});

test("a link pasted on any view opens as it would from the address bar", async () => {
  const links = [
    "board=RB/GR/RB&seed=1",
    "level=ice&seed=1",
    "game=puyo&seed=1",
    "puzzle=daily",
    "puzzle=4&rule=cross",
  ];
  for (const link of links) {
    const wanted = await visit(link);
    await jobsDone();
    for (const from of ["", "level=", "game=columns", "puzzle="]) {
      const tab = await visit(from);
      await tab.shell.paste(`Try [this](https://gemfall.test/#${link}).`);
      await jobsDone();
      assert.deepEqual([tab.pairs, tab.notice, tab.history.length], [wanted.pairs, undefined, 2]);
    }
  }
});

test("a pasted link that was wrapped over two lines says so", async () => {
  const tab = await visit("");
  await tab.shell.paste("https://gemfall.test/#board=RR....&pairs=RG,BB\n,YY&goal=chain,2");
  assert.match(tab.notice, /",YY&goal=chain,2", was left out/);
});

test("a simulator's link is a field on the comparison, and a puzzle anywhere else", async () => {
  const ips = Puzzle.parse({ board: "RRR...", pairs: ["RB"], goal: "chain,1" }).write("ips");
  for (const [from, view] of Object.entries({
    "": "compare",
    "level=": "puzzles",
    "game=puyo": "puzzles",
    "puzzle=": "puzzles",
  })) {
    const tab = await visit(from);
    await tab.shell.paste(ips);
    assert.deepEqual([tab.session.mode.name, tab.address.board.endsWith("RRR...")], [view, true]);
  }
});

test("with the eraser chosen, the link opens whole, and the embed can be swapped", async () => {
  const tab = (await visit("board=RB/GR&tool=paint")).send(compare.set({ brush: "." }));
  for (const pairs of [pairsOf(tab.shared()[1]), "board=RB/GR&tool=paint&brush=."]) {
    const friend = await visit(pairs);
    assert.deepEqual([friend.notice, friend.state.brush], [undefined, "."]);
  }
  assert.doesNotMatch(compare.embedCode(tab.state), /brush|tool/);
});

for (const seed of [1, 3]) {
  test(`after each random action, a reload and a friend have the same link (seed ${seed})`, async () => {
    const { below, pick } = chance(seed * 7919);
    const own = {
      compare: () => [
        compare.set({ tool: pick(["swap", "explain", "paint"]), clears: below(2) > 0, brush: pick([..."RW.#@"]) }),
        compare.paint([below(3), below(3)], false),
        compare.play([pick(["step", "resolve"])]),
        compare.seek(below(5), false, { cell: [below(3), below(3)], forgets: below(2) > 0 }),
        compare.reshape({ width: 4 + below(4), colors: 4 + below(4) }),
        compare.resizeRule((position) => position.setGroups(3 + below(3))),
        compare.setRefill(below(2) > 0),
        compare.openExample(pick(["puyo", "stairs", "bent"])),
      ],
      levels: () => [levels.dealAgain, levels.openLevel("ice")],
      falling: () => [falling.another("new"), falling.another("last", { kind: "puyo", colors: 5 })],
      versus: () => [versus.another(), versus.another({ players: ["person", "person"] })],
      puzzles: () => [puzzles.openPractice, puzzles.openMaker, puzzles.restart, puzzles.openLesson("long")],
    };
    const tab = await visit(`seed=${seed}`);
    for (let count = 0; count < 150; count++) {
      const act = () => tab.send(pick(own[tab.session.mode.name]()));
      const others = [
        () => play(tab),
        () => tab.choose(pick(["star", "cross", "both"])),
        () => tab.go(pick(Object.keys(own))),
      ];
      await pick([act, act, act, ...others])();
      const [{ pairs }, stored] = [tab, { localStorage: { ...localStorage } }];
      assert.equal((await tab.reload()).pairs, pairs);
      const friend = await visit(pairs);
      // A puzzle that someone else solved opens at its start.
      const isSolved = tab.session.mode.name === "puzzles" && tab.state.game.state.status === "solved";
      assert.deepEqual(
        [isSolved ? friend.pairs.replace("&at=0", "") : friend.pairs, friend.notice],
        [pairs, undefined],
      );
      await visit("", stored);
    }
  });
}

test("all that release 8b68d7b stored is migrated whole", async () => {
  const stored = JSON.parse(readFileSync("tests/released/storage.json", "utf8"));
  const tab = await visit("", stored);
  const saves = [];
  for (const view of ["compare", "levels", "falling", "puzzles"]) {
    await tab.go(view);
    saves.push(...tab.session.saves.list().map(({ link, local }) => `${decodeURIComponent(link)} ${local}`));
  }
  const items = { ...stored.localStorage, ...stored.sessionStorage };
  for (const [key, value] of Object.entries(items).map(([key, value]) => [key.replace("gemfall.v1.", ""), value])) {
    const parts = /^(game|before)\./.test(key)
      ? [`${value.split(" ")[2]} ${value.includes(" own ") ? "own" : ""}`]
      : /^(level\.game\.|level\.design|level\.before|draft)/.test(key)
        ? [value]
        : /^(level\.last|puzzle\.last|compare|play)$/.test(key) && decodeURIComponent(value).split("&");
    if (parts)
      assert.ok(
        saves.some((save) => parts.every((part) => save.includes(part))),
        key,
      );
    else if (key !== "address") assert.equal(localStorage[`gemfall.v1.${key}`], value);
  }
  const count = Object.keys(localStorage).length;
  await tab.reload();
  assert.equal(Object.keys(localStorage).length, count);
});

test("the released speed and a solved day are still read", async () => {
  await visit("", JSON.parse(readFileSync("tests/released/storage.json", "utf8")));
  assert.deepEqual([page.speedSetting(), puzzles.sidesSolved("2026-12-29")], [1, ["star"]]);
});
