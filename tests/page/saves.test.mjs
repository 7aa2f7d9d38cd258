// No game is ever lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, falling, fillStorage, jobsDone, levels, page, play, puzzles, Tab, visit } from "./browser.mjs";
import { chance } from "./chance.mjs";

const STARTS = { compare: "seed=5", levels: "level=vault&seed=2", falling: "game=puyo&seed=5", puzzles: "deal=7" };
const DESIGN = `level=${encodeURIComponent(JSON.stringify({ layout: Array(6).fill("??????"), colors: "RGBY" }))}`;
const linkOf = (tab) => tab.session.game.link;
const savedLinks = (tab) => tab.session.saves.list().map(({ link }) => link);
const lose = (tab) => play(tab, 40, () => "down");

for (const [view, start] of Object.entries(STARTS)) {
  test(`${view}: a tab that is behind catches up, and one that has moved meanwhile goes on as a new game`, async () => {
    const first = play(await visit(start));
    const second = play(await new Tab().open(first.pairs), 2);
    first.session.catchUp();
    assert.deepEqual([first.pairs, savedLinks(first)], [second.pairs, [linkOf(second)]]);
    play(second, 2);
    play(first);
    assert.deepEqual(savedLinks(first), [linkOf(first), linkOf(second)]);
    await first.reload();
    assert.deepEqual(savedLinks(first), [linkOf(first), linkOf(second)]);
  });

  test(`${view}: of two tabs that write at the same moment, the one that is overwritten saves again`, async () => {
    const first = play(await visit(start));
    const [second, before] = [await new Tab().open(first.pairs), { ...localStorage }];
    play(first, 2);
    Object.assign(localStorage, before);
    play(second);
    first.session.catchUp();
    assert.deepEqual(savedLinks(first), [linkOf(first), linkOf(second)]);
  });

  test(`${view}: Back and an old address never rewind a game`, async () => {
    const tab = play(await visit(start));
    const early = tab.pairs;
    await tab.go(view === "compare" ? "levels" : "compare");
    await tab.go(view);
    const late = linkOf(play(tab, 2));
    await tab.back(2);
    assert.equal(linkOf(tab), late);
    await tab.open(early);
    if (view !== "compare") {
      assert.deepEqual([linkOf(tab), /earlier in your game/.test(tab.notice)], [late, true]);
      tab.shell.notice.action[1]();
    }
    assert.equal(tab.pairs, early);
    assert.deepEqual(savedLinks(play(tab)), [linkOf(tab), late]);
  });

  test(`${view}: a full storage is said once, and the game goes on from its address`, async () => {
    const tab = play(await visit(start));
    fillStorage();
    assert.match(play(tab).notice, /will not store your games/);
    tab.shell.notify(undefined);
    const { notice, pairs } = play(tab);
    // A reload forgets what the browser refused.
    page.storage.refused.clear();
    assert.deepEqual([notice, (await tab.reload()).pairs], [undefined, pairs]);
  });
}

test("Play again after a friend's finished game comes back to one's own", async () => {
  const friends = lose(await visit("game=puyo&seed=9")).pairs;
  const tab = play(await visit("game=puyo&seed=5"), 3);
  const own = linkOf(tab);
  await tab.open(friends);
  assert.deepEqual([linkOf(tab.send(falling.playAgain)), tab.state.isOwn], [own, true]);
});

test("Play again, Undo and Play again keep the live game and the lost one", async () => {
  const tab = lose(await visit("game=puyo&seed=9"));
  const lost = linkOf(tab);
  const live = linkOf(play(tab.send(falling.playAgain), 3));
  await tab.reload();
  tab.undo();
  assert.equal(linkOf(tab), lost);
  assert.deepEqual(savedLinks(play(tab.send(falling.playAgain))), [linkOf(tab), live, lost]);
});

test("a finished game and its replay outlast the switch", async () => {
  const tab = lose(await visit("game=puyo&seed=9"));
  const [status, shared] = [tab.status, tab.shared()];
  await tab.choose("star").reload();
  assert.deepEqual([tab.choose("cross").status, tab.shared()], [status, shared]);
  assert.match(status, /^Game over/);
});

test("in a level, Undo takes back a new deal, even after the switch", async () => {
  const tab = play(await visit(STARTS.levels), 2);
  const played = linkOf(tab);
  assert.match(tab.send(levels.dealAgain).status, /Undo brings back/);
  tab.choose("cross").choose("star").undo();
  assert.equal(linkOf(tab), played);
});

test("a game of one's own level outlasts the switch and a reload", async () => {
  const tab = play(await visit(DESIGN), 2);
  const played = linkOf(tab);
  await tab.choose("cross").reload();
  assert.equal(linkOf(tab.choose("star")), played);
});

test("practice and a puzzle keep every move through the switch", async () => {
  const tab = await visit("deal=7");
  for (let count = 0; count < 45; count++) tab.send(puzzles.play(tab.state.game.suggest()));
  assert.ok(tab.choose("star").state.game.state.played.length > 0);
  assert.equal(tab.choose("puyo").state.game.state.played.length, 45);
  assert.deepEqual(play(tab, 1).choose("star").state.line.slice(0, 9), tab.choose("puyo").state.line.slice(0, 9));

  const played = linkOf(play(await tab.open("puzzle=long&rule=star"), 2));
  assert.equal(linkOf(tab.choose("cross").choose("star")), played);
});

test("a design keeps its Undo while a solution is looked at", async () => {
  const tab = await visit("board=R.....&pairs=RR&goal=clear,all&tool=paint");
  tab.send(puzzles.paint([0, 0]), puzzles.liftBrush);
  await jobsDone();
  const look = puzzles.showSolution(tab.state.search.found.solutions[0]);
  for (const comeBack of [() => tab.undo(), () => tab.back(), () => tab.send(puzzles.openMaker)]) {
    tab.send(look);
    await comeBack();
    assert.equal(tab.session.game.past.length, 1);
  }
});

test("the puzzle of the day keeps its moves, and a search goes on behind another view", async () => {
  const tab = await visit("puzzle=daily");
  await jobsDone();
  const played = linkOf(play(tab, 1, (moves) => moves.at(-1)));
  assert.equal(linkOf(tab.send(puzzles.openDaily)), played);
  assert.equal(linkOf(await tab.open("puzzle=daily")), played);
  tab.send(page.quietly({ isListing: true }));
  await tab.go("compare");
  await jobsDone();
  await tab.go("puzzles");
  assert.equal(tab.state.search.found.solutions.length, 1);
});

test("a stray word pasted on the comparison changes nothing", async () => {
  const tab = await visit("seed=5");
  const { pairs } = tab;
  for (const text of ["Thanks", "milk\neggs", "Hello\nWorld"]) {
    await tab.shell.paste(text);
    assert.deepEqual([tab.pairs, /looks like words/.test(tab.notice)], [pairs, true]);
  }
  await tab.shell.paste("red,blue\nblue,red");
  assert.equal(tab.address.board, "RB/BR");
});

test("a design that is emptied is set aside, and Undo brings it back after a reload", async () => {
  const tab = (await visit("puzzle=one")).send(puzzles.openMaker, puzzles.paint([0, 0]), puzzles.liftBrush);
  const { pairs } = tab;
  await tab.send(puzzles.change({ board: "..." })).reload();
  assert.equal(tab.address.board, "...");
  tab.undo();
  assert.equal(tab.pairs, pairs);
});

test("Undo takes back a level's new deal after a reload", async () => {
  const tab = play(await visit("level=vault&seed=1"));
  const { pairs } = tab;
  await tab.send(levels.dealAgain).reload();
  tab.undo();
  assert.equal(tab.pairs, pairs);
});

test("a new size, new colours or an example sets the board aside, and says so", async () => {
  const tab = play(await visit("seed=5&rule=line:4+cross:5"));
  const before = linkOf(tab);
  for (const replace of [
    compare.reshape({ width: 5 }),
    compare.reshape({ colors: 4 }),
    compare.openExample("stairs"),
  ]) {
    assert.match(tab.send(replace).status, /Undo brings back the game before/);
    assert.ok(savedLinks(tab).includes(before));
    tab.undo();
    assert.equal(linkOf(tab), before);
  }
});

test("a view keeps the game that waits for each variant, and the 20 most recent others", async () => {
  const tab = play(await visit("level=gather"));
  const links = [linkOf(tab)];
  tab.send(levels.openLevel("vault"));
  for (let count = 0; count < 25; count++) links.push(linkOf(play(tab.send(levels.dealAgain))));
  assert.deepEqual(savedLinks(tab), [...links.slice(-21).reverse(), links[0]]);
});

test("a save that is broken, or of a later version, is passed over and left alone", async () => {
  const later = JSON.stringify({ version: 2, revision: 1, time: 1, link: "level=ice", trail: [] });
  const junk = { a: "{", b: "null", c: later, d: later.replace(":2", ":1").replace("ice", "no") };
  const stored = Object.fromEntries(Object.entries(junk).map(([id, text]) => [`gemfall.v1.saved.levels.${id}`, text]));
  const tab = await visit("", { localStorage: { ...stored, "gemfall.v1.last.levels": "1 d level=no" } });
  await tab.go("levels");
  assert.deepEqual([play(tab).address.level, localStorage["gemfall.v1.saved.levels.c"]], ["gather", later]);
});

const NEW_GAMES = {
  compare: [compare.deal, compare.openExample("square"), compare.reshape({ width: 6 })],
  levels: [levels.dealAgain, levels.openLevel("ice"), levels.openLevel("gather")],
  falling: [falling.another("new"), falling.another("last", { kind: "columns", colors: 6 }), falling.confirm],
  puzzles: [puzzles.openPractice, puzzles.openLesson("long"), puzzles.openMaker],
};

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`after a random walk over two tabs, every game within the bound is there at its last move (seed ${seed})`, async () => {
    const { pick } = chance(seed * 7919);
    const tabs = [await visit(pick(Object.values(STARTS))), await new Tab().open(DESIGN)];
    const addresses = Object.values(STARTS);
    // By view, the last move of each game, oldest first. A game is known only by where its last move left it.
    const ends = { compare: [], levels: [], falling: [], puzzles: [] };
    const saysSame = (view, a, b) => (view === "falling" ? piecesOf(a) === piecesOf(b) : a === b);
    const piecesOf = (link) => {
      const { board, state } = falling.resumed(link.match(/played=([^&]*)/)[1]);
      return String([state.seed, state.rule, state.pieces, board.rows()]);
    };
    const changeGame = (change) => (tab) => {
      const [{ name }, { game }, from] = [tab.session.mode, tab.session, linkOf(tab)];
      const before = String(savedLinks(tab));
      change(tab);
      // A tab that has only caught up has made no move.
      const isCaughtUp = String(savedLinks(tab)) === before && savedLinks(tab).includes(linkOf(tab));
      if (tab.session.game !== game || linkOf(tab) === from || game.revision === 0 || isCaughtUp) return;
      const at =
        from.includes("played") || name !== "falling"
          ? ends[name].findLastIndex((end) => saysSame(name, end, from))
          : -1;
      ends[name] = [...ends[name].filter((_, other) => other !== at), linkOf(tab)];
    };
    const move = changeGame((tab) => play(tab, 1, pick));
    const steps = [
      ...Array(6).fill(move),
      changeGame((tab) => tab.session.step(pick(["undo", "redo"]))?.()),
      changeGame((tab) => tab.choose(pick(["star", "cross", "both"]))),
      changeGame((tab) => tab.send(pick(NEW_GAMES[tab.session.mode.name])).session.pause()),
      (tab) => tab.go(pick(Object.keys(STARTS))),
      (tab) => tab.back(pick([1, 2, -1])),
      (tab) => tab.reload(),
      (tab) => tab.open(pick(addresses)),
      (tab) => tab.open(tabs.find((other) => other !== tab).pairs),
      (tab) => tab.session.catchUp(),
    ];
    for (let count = 0; count < 400; count++) {
      const tab = pick(tabs);
      await pick(steps)(tab);
      tab.session.pause();
      addresses.push(tab.pairs);
    }
    const reader = await new Tab().open("");
    for (const [view, links] of Object.entries(ends)) {
      await reader.go(view);
      const reached = reader.session.saves.list().map((save) => reader.session.gameOf(save).link);
      const lost = links.slice(-20).filter((link) => !reached.some((other) => saysSame(view, other, link)));
      assert.deepEqual([view, links.length > 0, lost], [view, true, []]);
    }
  });
}
