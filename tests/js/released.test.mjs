// The released npm package, as an outside program calls it. Drawing is in tests/browser/released.spec.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, FallingGame, Game, resolveMany, Statistics } from "gemfall";
import { cells, holds } from "../released/holds.mjs";

await init();

const BOARD = "RGBYY/GRBYY/BPRGP";
const LINK = "https://www.puyop.com/s/pg0ra09i0";
const text = (owner) => owner.rows().join("/");

test("init may be awaited again, and loses nothing", async () => {
  const board = Board.parse(BOARD);
  assert.equal(await init(), undefined);
  assert.equal(text(board), BOARD);
});

test("every class can be freed", () => {
  for (const make of [() => new Board(1, 1), () => new Game(), () => new FallingGame("puyo"), () => new Statistics()]) {
    assert.equal(make().free(), undefined);
    assert.equal(make()[Symbol.dispose](), undefined);
  }
});

test("a board is made, edited and copied", () => {
  const board = new Board(11, 2);
  holds(board, { width: 11, height: 2, visibleRows: 12, linkedRule: undefined, notes: [] });
  const copy = board.clone();
  for (const [col, piece] of [...".RGBYPOCW@#"].entries()) board.set(1, col, piece);
  assert.deepEqual(board.rows(), ["...........", ".RGBYPOCW@#"]);
  assert.deepEqual(board.bytes().slice(11), Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
  assert.deepEqual([board.get(1, 10), copy.get(1, 10), copy instanceof Board], ["#", ".", true]);
  const small = board.resized(3, 3);
  assert.equal(small.toString(), "...\n...\n.RG");
  small.visibleRows = 2;
  assert.equal(small.write("text"), "visible=2\n...\n...\n.RG");
});

test("a seed deals the same board", () => {
  assert.equal(text(Board.random({ width: 4, height: 3, colors: 4, rule: "line", seed: 7 })), "YGGB/GGYG/RYRY");
  const usual = "GYGPBGRR/RBPYYPYP/BBPBPRBO/GROGBBOO/RYOPGRBG/ROBYGBRY/GPGYYBPP/OPBOOPRP";
  assert.equal(text(Board.random({ seed: 7 })), usual);
  assert.equal(text(new Game({ seed: 7 })), usual);
  holds(Board.random(), { width: 8, height: 8 });
});

test("text is read in each documented form", () => {
  const utf16 = new Uint8Array(Buffer.from("\ufeffR.\r\nGB", "utf16le"));
  const json = [
    '["R.","GB"]',
    "[[1,0],[2,3]]",
    '{"rows":["R.","GB"]}',
    '{"board":["R.","GB"]}',
    '{"grid":["R.","GB"]}',
  ];
  const spaced = ["r .\ng b", "R,\nG,B", "R;.\nG;B", "R\t.\nG\tB", '"R","."\n"G","B"', "[[1 0]\n [2 3]]"];
  const named = ["red,empty\ngreen,blue", "紅,空\n綠,藍", "🔴⚫\n🟢🔵", "Ｒ．\nＧＢ", "10/23"];
  for (const form of [new TextEncoder().encode("R./GB"), utf16, "```\nR.\nGB\n```", ...json, ...spaced, ...named]) {
    assert.equal(text(Board.parse(form)), "R./GB", String(form));
  }
  assert.equal(text(Board.parse("O🟠", "puyo")), "@O");
  assert.equal(Board.parse("visible=1\nR\nR").visibleRows, 1);
});

test("notes keep their codes and fields", () => {
  for (const [form, wanted] of [
    ["Level 1:\nRGB\nGBR", { code: "skipped", line: 1, text: "Level 1:" }],
    ["RX/GB", { code: "relabelled", pairs: [["X", "Y"]] }],
    ["R,G\n,\nB,Y", { code: "blankRows", rows: 1, kept: true }],
    [",R,G\n,B,.", { code: "blankColumns", columns: 1, kept: false }],
    [`${LINK}_0a0b`, { code: "movesLeftOut" }],
    [",0,1,2\n0,R,G,B\n1,G,B,R", { code: "labels", top: true, side: true, kept: false }],
    ["12/01", { code: "zeroIsEmpty" }],
    ["[1,2,3,4]", { code: "flatList", cells: 4 }],
    ["https://ishikawapuyo.net/simu/pe.html?9i0.", { code: "fullStop", kept: false }],
    ["https://24ik.github.io/pon2/?field=0_rgb...", { code: "fullStop", kept: true }],
  ]) {
    const note = Board.parse(form).notes.find(({ code }) => code === wanted.code);
    holds(note, wanted);
    assert.match(note.message, /\S/);
  }
});

test("links are written, and read back with their rule", () => {
  const board = Board.parse(LINK);
  assert.deepEqual(board.rows().slice(10), ["BRG...", "BBRG..", "RRGG.."]);
  for (const [format, link] of Object.entries({
    link: `#board=${"....../".repeat(10)}BRG.../BBRG../RRGG..&rule=puyo`,
    puyop: LINK,
    ips: "https://ishikawapuyo.net/simu/pe.html?pg0ra09i0",
    pndsng: "https://www.pndsng.com/puyo/index.html?a60cbea3c2bea2b2e2a2",
    nexus: "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=547000554700447700",
    inosendo: "http://www.inosendo.com/puyo/rensim/??547000554700447700",
  })) {
    const read = Board.parse(link);
    assert.deepEqual([text(read), read.linkedRule], [text(board), "puyo"], format);
    assert.equal(board.write(format, "puyo"), link);
  }
});

test("links with walls, orange and hidden rows open as they were written", () => {
  const own = Board.parse("gemfall.html#board=R%23/@%F0%9F%9F%A0&visible=1&rule=puyo&refill=off&colors=6&seed=1");
  assert.deepEqual([text(own), own.visibleRows, own.linkedRule], ["R#/@O", 1, "puyo"]);
  for (const [link, bottom] of [
    ["https://ishikawapuyo.net/simu/pe.html?9i0]]]", "RRGG../######"],
    ["https://ishikawapuyo.net/simu/pe.html?[f0]]T", "#@R#../####@#"],
    ["https://puyonexus.com/chainsim/?w=7&h=12&hr=1&chain=2447240", "......./#RRG#R."],
  ]) {
    assert.equal(Board.parse(link).rows().slice(-2).join("/"), bottom);
  }
});

test("a board answers under each rule", () => {
  const board = Board.parse(BOARD);
  const counts = { star: 3, cross: 4, line: 0, both: 7, puyo: 4, "star:4": 0, "cross:2": 6, "line+cross:4": 4 };
  for (const [rule, count] of Object.entries(counts)) assert.equal(board.matches(rule).length, count, rule);
  assert.deepEqual(board.matches("star"), cells("00 11 22"));
  assert.deepEqual([board.isRemovable("star", 0, 3), board.isRemovable("cross", 0, 3)], [false, true]);
  holds(board.groups("both"), [
    { kind: "line", color: "R", cells: cells("00 11 22") },
    { kind: "cluster", color: "Y", cells: cells("03 04 13 14") },
  ]);

  const still = Board.parse("RRGR/GGRG");
  assert.deepEqual(still.moves("line"), ["02 03", "02 12", "12 13"].map(cells));
  holds(still.hints("line"), [{ swap: cells("02 12"), gems: 8, chains: 1 }, { gems: 3 }, { gems: 3 }]);
});

test("a check is explained", () => {
  holds(Board.parse("GRB/YRG/BRY/GRB").explain("star", 2, 1), {
    removable: true,
    probes: [
      { cell: [1, 1], result: "same", from: [2, 1], direction: "vertical", count: 2 },
      { cell: [0, 1], result: "same", from: [1, 1], direction: "vertical", count: 3 },
    ],
    spared: cells("10 12 20 22 30 31 32"),
  });
  const { probes } = Board.parse("GGG/GRG/GGG").explain("star", 1, 1);
  const directions = new Set(probes.map((probe) => probe.direction));
  assert.deepEqual([...directions], ["vertical", "horizontal", "diagonal", "antidiagonal"]);
  holds(Board.parse(BOARD).explain("cross", 0, 3).probes.slice(1, 4), [
    { cell: [0, 2], result: "different", direction: undefined, count: 1 },
    { cell: [0, 4], result: "same", count: 2 },
    { cell: [0, 3], result: "seen", from: [1, 3] },
  ]);
});

test("a board steps and resolves", () => {
  const board = Board.parse("B../RRR");
  holds(board.step("star"), {
    chain: 1,
    removed: cells("10 11 12"),
    groups: [{ kind: "line", color: "R", cells: cells("10 11 12") }],
    gems: 3,
    falls: [{ from: [0, 0], to: [1, 0] }],
    spawns: [],
    score: 30,
    puyo: undefined,
    allClear: false,
  });
  assert.deepEqual([board.step("star"), text(board)], [undefined, ".../B.."]);

  const field = Board.parse("..B.../..BBYB/RRRRBB");
  const puyo = { chainPower: 8, colorBonus: 0, groupBonus: 3, multiplier: 11, nuisance: 10 };
  const steps = [{ chain: 1 }, { chain: 2, score: 660, puyo }];
  holds(field.resolve("puyo"), { chains: 2, gems: 10, score: 700, nuisance: 10, allClear: false, steps });
  assert.equal(text(field), "....../....../....Y.");
  holds(Board.parse("RRR").resolve("star"), { allClear: true, steps: [{ allClear: true }] });
});

test("results are plain data, however long their lists", () => {
  for (const side of [3, 70]) {
    const cascade = Board.parse(`${"R".repeat(side)}\n`.repeat(side)).resolve("cross");
    for (const copy of [structuredClone(cascade), JSON.parse(JSON.stringify(cascade))]) {
      assert.equal(copy.steps[0].removed.length, side * side);
    }
  }
});

test("a swap gives a turn, which can be undone", () => {
  const game = new Game({ board: "RRGR/GBYB", rule: "line", colors: 4, seed: 7 });
  holds(game, { rule: "line", colors: 4, seed: 7, refill: true, score: 0, chain: 0, isStill: true, canUndo: false });
  assert.deepEqual(game.moves(), [cells("02 03")]);
  assert.equal(game.swap([0, 0], [1, 0]), undefined);

  const spawns = cells("00 01 02").map((cell) => ({ cell, color: "Y", distance: 1 }));
  const turn = game.swap([0, 2], [0, 3]);
  holds(turn, { chains: 2, gems: 6, score: 90, nuisance: 0, allClear: false, steps: [{ spawns }, { score: 60 }] });
  holds(turn, { swap: cells("02 03"), shuffle: [], ending: "ready" });
  holds(game, { score: 90, seed: 1013904249, canUndo: true, canRedo: false });
  assert.deepEqual([text(game), text(game.board)], ["GRGG/GBYB", "GRGG/GBYB"]);

  assert.deepEqual(
    [game.undo(), game.undo(), game.canRedo, game.seed, text(game)],
    [true, false, true, 7, "RRGR/GBYB"],
  );
  assert.deepEqual([game.redo(), game.redo(), game.score], [true, false, 90]);
  game.clearHistory();
  assert.equal(game.canUndo, false);
});

test("a game is stepped through", () => {
  const game = new Game({ board: Board.parse("..B.../..BBYB/RRRRBB"), refill: false });
  holds(game, { rule: "star", refill: false });
  game.rule = "puyo";
  holds(game.step(), { score: 40, swap: undefined, ending: "unsettled" });
  holds(game, { chain: 1, isStill: false });
  holds(game.resolve(), { score: 660, ending: "dead" });
  assert.deepEqual([game.step(), game.resolve(), game.score], [undefined, undefined, 700]);
  game.load("RR/RR/RR", { colors: 1 });
  game.refill = true;
  holds(game.resolve(), { chains: 50, ending: "runaway" });
});

test("a game is shuffled, loaded and edited", () => {
  const game = new Game({ width: 4, height: 3, rule: "line", colors: 4, seed: 7 });
  const { shuffle, ending } = game.shuffle();
  holds([shuffle[0], ending, text(game)], [{ from: [2, 2], to: [0, 0] }, "shuffled", "RYYG/GGRY/BGGY"]);

  game.load(Board.parse("RRGR"), { colors: 5, seed: 9 });
  holds(game, { colors: 5, seed: 9, score: 0 });
  game.load("RRGR");
  holds(game, { colors: 3, seed: 9 });
  holds(game.swapFreely([0, 2], [0, 3]), { steps: [], swap: cells("02 03"), ending: "unsettled" });
  game.set([0, 0], "#");
  game.set([0, 1], "@", true);
  assert.deepEqual([text(game), game.swapFreely([0, 0], [0, 1])], ["#@RG", undefined]);
  assert.deepEqual([game.undo(), text(game)], [true, "RRRG"]);
});

test("a game starts on rows or a link, ranks its swaps, and is copied with its history", () => {
  const game = new Game({ board: "#board=RRGR/GBYB&rule=line&refill=off&colors=5&seed=9&v=2" });
  holds(game, { rule: "line", refill: false, colors: 5, seed: 9 });
  holds(game.hints(), [{ swap: cells("02 03"), gems: 3, chains: 1 }]);
  game.load(["RG", "BY"]);
  const copy = game.clone();
  assert.deepEqual([copy.undo(), text(copy), text(game)], [true, "RRGR/GBYB", "RG/BY"]);
  assert.equal(text(new Game({ board: ["RG", "BY"] })), "RG/BY");
});

test("a game is saved and restored, even in mid-chain", () => {
  const save = "1.swap.line.4.1013904249.on.90.0.0.12.GRGG/GBYB.569699";
  const played = new Game({ board: "RRGR/GBYB", rule: "line", colors: 4, seed: 7 });
  played.swap([0, 2], [0, 3]);
  assert.equal(played.save(), save);
  const game = Game.restore(save);
  holds(game, { rule: "line", colors: 4, seed: 1013904249, refill: true, score: 90, canUndo: false });
  assert.deepEqual([text(game), game instanceof Game], ["GRGG/GBYB", true]);

  const unfinished = Game.restore("1.swap.puyo.4.1.off.40.1.40.12......./..B.YB/..BBBB.830047");
  holds([unfinished.chain, unfinished.resolve(), unfinished.score], [1, { score: 660, nuisance: 10 }, 700]);
});

test("a falling game is played", () => {
  const game = new FallingGame("puyo", { seed: 7 });
  const reds = (...rows) => rows.map((row) => ({ row, col: 2, color: "R" }));
  holds(game.state, { kind: "puyo", rule: "cross", colors: 4, seed: 7, piece: reds(1, 0), pause: 0, pieces: 0 });
  holds(game.state, { level: 1, score: 0, bestChain: 0, isOver: false, isReplaying: false });
  assert.deepEqual(game.state.next, [[..."BG"], [..."YG"]]);
  holds(game.ghost(), { gems: reds(12, 11), clears: [] });
  assert.deepEqual([game.landing(), game.input("drop"), game.input("left")], [undefined, true, false]);

  const rows = [...Array(11).fill("......"), "..R...", "..R..."];
  holds(game.landing(), { chains: 0, gems: 0, score: 0, nuisance: 0, allClear: false, steps: [], rows, pause: 6 });
  assert.deepEqual([game.board.rows(), game.record()], [rows, "1.puyo.cross.4.7.DG.411929"]);
  game.tick();
  holds(game.state, { piece: [], pause: 5, pieces: 1 });
});

test("each input moves the piece, and a suggestion can be played", () => {
  const game = new FallingGame("columns", { seed: 7 });
  holds(game.state, { kind: "columns", rule: "star", colors: 6 });
  for (const [input, row, col, color] of [
    ["left", 2, 1, "G"],
    ["right", 2, 2, "G"],
    ["down", 3, 2, "G"],
    ["turn", 3, 2, "P"],
    ["turnBack", 3, 2, "G"],
  ]) {
    holds([game.input(input), game.state.piece[0]], [true, { row, col, color }]);
  }
  // Which move it suggests may improve.
  const { inputs, gems } = game.suggest();
  for (const input of inputs) game.input(input);
  assert.deepEqual([inputs.at(-1), gems.length, game.suggest()], ["drop", 3, undefined]);
  for (const { row, col, color } of gems) assert.equal(game.board.get(row, col), color);
});

test("a record is written and replayed", () => {
  const record = "1.puyo.star.5.7.Dttttt654Dtw.332899";
  const played = new FallingGame("puyo", { rule: "star", colors: 5, seed: 7 });
  while (!played.state.isOver) {
    played.input("drop");
    played.tick();
  }
  assert.equal(played.record(), record);
  const game = FallingGame.replay(record);
  assert.equal(game.state.isReplaying, true);
  game.finishReplay();
  holds(game.state, { rule: "star", colors: 5, score: 30, pieces: 8, bestChain: 1, isOver: true, isReplaying: false });
});

test("Puyo's second edition is asked for, and has records of version 2", () => {
  const record = "2.puyo.cross.4.5.Dtttt654Dtttw.226677";
  const played = new FallingGame("puyo", { seed: 5, edition: 2 });
  while (!played.state.isOver) {
    played.input("drop");
    played.tick();
  }
  assert.equal(played.record(), record);
  const game = FallingGame.replay(record);
  game.finishReplay();
  holds(game.state, { edition: 2, score: 100, pieces: 9, isOver: true });
  assert.equal(new FallingGame("puyo").state.edition, 1);
});

test("many boards are resolved into the caller's arrays", () => {
  const into = { chains: new Uint32Array(2), cells: Uint8Array.of(1, 1, 1, 2, 9, 10, 1, 2) };
  const result = resolveMany(into.cells, 4, 1, "star", into);
  holds(into, { chains: Uint32Array.of(1, 0), cells: Uint8Array.of(0, 0, 0, 2, 9, 10, 1, 2) });
  assert.ok(result.chains === into.chains && result.cells === into.cells);
});

test("many boards are resolved, and the input is left alone", () => {
  const input = Uint8Array.of(1, 1, 1, 2, 9, 10, 1, 2);
  const wanted = { chains: Uint32Array.of(1, 0), cells: Uint8Array.of(0, 0, 0, 2, 9, 10, 1, 2) };
  holds(resolveMany(input, 4, 1, "star"), wanted);
  assert.equal(input[0], 1);
});

test("statistics add up over runs", () => {
  const statistics = new Statistics({ width: 6, height: 6, colors: 5, rule: "cross", seed: 1 });
  statistics.run(5);
  const { trials, removable, swaps, dead, meanChain, chains } = statistics.run(15);
  const rounded = [removable, swaps, dead, meanChain, chains[1]].map(({ low, value, high }) =>
    [low, value, high].map((figure) => figure.toFixed(2)).join(" "),
  );
  assert.deepEqual(rounded, ["0.12 0.17 0.22", "5.38 6.95 8.52", "0.04 0.07 0.09", "1.80 1.92 2.04", "0.21 0.25 0.29"]);
  assert.deepEqual([trials, chains.length], [20, 8]);
  assert.equal(new Statistics({ width: 6, height: 6, colors: 3, rule: "both", seed: 1 }).run(20).stopped.value, 0.9675);
});
