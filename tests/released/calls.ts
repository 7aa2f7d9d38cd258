// Every released signature of boards and games, with and without what is optional. It is compiled, and never run.
import type {
  Cascade,
  Cell,
  Explanation,
  FallingOptions,
  FallingState,
  Format,
  GameKind,
  GameOptions,
  Ghost,
  Group,
  Hint,
  Input,
  LoadOptions,
  Note,
  Painter,
  Piece,
  RandomOptions,
  Report,
  Step,
  Suggestion,
  Turn,
} from "gemfall";
import init, { Board, FallingGame, Game, resolveMany, Statistics } from "gemfall";
import { is } from "./is.js";

// Wide types, so that a parameter that narrows is caught.
declare const [n, text, flag, bytes, canvas]: [number, string, boolean, Uint8Array, HTMLCanvasElement];
declare const [cell, piece, format, kind, input]: [Cell, Piece, Format, GameKind, Input];
declare const [source, start]: [string | Uint8Array, Board | string | readonly string[]];
declare const maybeRule: string | undefined;

is<Promise<void>>()(init());

const random: RandomOptions = { width: n, height: n, colors: n, rule: text, seed: n };
const options: GameOptions = { width: n, height: n, colors: n, rule: text, seed: n, board: start, refill: flag };
const load: LoadOptions = { colors: n, seed: n };
const falling: FallingOptions = { colors: n, rule: text, seed: n, edition: n };
export const empty: [RandomOptions, GameOptions, LoadOptions, FallingOptions] = [{}, {}, {}, {}];

export function boards(): void {
  using board = new Board(n, n);
  is<Board>()(Board.parse(source));
  is<Board>()(Board.parse(source, maybeRule));
  is<Board>()(Board.random());
  is<Board>()(Board.random(random));
  is<Board>()(board.clone());
  is<Board>()(board.resized(n, n));
  is<number>()(board.width);
  is<number>()(board.height);
  is<number>()(board.visibleRows);
  board.visibleRows = n;
  is<string | undefined>()(board.linkedRule);
  is<Note[]>()(board.notes);
  is<Piece>()(board.get(n, n));
  board.set(n, n, piece);
  is<string[]>()(board.rows());
  is<Uint8Array>()(board.bytes());
  is<string>()(board.toString());
  is<string>()(board.write(format));
  is<string>()(board.write(format, maybeRule));
  is<boolean>()(board.isRemovable(text, n, n));
  is<Explanation>()(board.explain(text, n, n));
  is<Cell[]>()(board.matches(text));
  is<Group[]>()(board.groups(text));
  is<[Cell, Cell][]>()(board.moves(text));
  is<Hint[]>()(board.hints(text));
  is<Step | undefined>()(board.step(text));
  is<Cascade>()(board.resolve(text));
  board.draw(canvas);
  board.draw(canvas, maybeRule);
  board.free();
}

export function games(): void {
  using game = new Game(options);
  is<Game>()(new Game());
  is<Game>()(new Game(random));
  is<Board>()(game.board);
  is<string[]>()(game.rows());
  is<string>()(game.rule);
  game.rule = text;
  is<boolean>()(game.refill);
  game.refill = flag;
  is<number>()(game.colors);
  is<number>()(game.seed);
  is<number>()(game.score);
  is<number>()(game.chain);
  is<boolean>()(game.isStill);
  is<[Cell, Cell][]>()(game.moves());
  is<Turn | undefined>()(game.swap(cell, cell));
  is<Turn | undefined>()(game.swapFreely(cell, cell));
  is<Turn | undefined>()(game.step());
  is<Turn | undefined>()(game.resolve());
  is<Turn>()(game.shuffle());
  game.load(start);
  game.load(start, load);
  game.set(cell, piece);
  game.set(cell, piece, flag);
  is<boolean>()(game.canUndo);
  is<boolean>()(game.canRedo);
  is<boolean>()(game.undo());
  is<boolean>()(game.redo());
  game.clearHistory();
  is<Hint[]>()(game.hints());
  is<Game>()(game.clone());
  is<string>()(game.save());
  is<Game>()(Game.restore(text));
  is<Painter>()(game.painter(canvas));
  game.free();
}

export function fallingGames(): void {
  using game = new FallingGame(kind, falling);
  is<FallingGame>()(new FallingGame(kind));
  is<FallingGame>()(FallingGame.replay(text));
  is<Board>()(game.board);
  is<FallingState>()(game.state);
  is<boolean>()(game.input(input));
  game.tick();
  is<Ghost>()(game.ghost());
  is<(Cascade & { rows: string[]; pause: number }) | undefined>()(game.landing());
  is<Suggestion | undefined>()(game.suggest());
  is<string>()(game.record());
  game.finishReplay();
  is<Painter>()(game.painter(canvas));
  game.free();
}

export function painters(game: Game): void {
  using painter = game.painter(canvas);
  is<boolean>()(painter.draw(n));
  is<Cell | undefined>()(painter.cellAt(n, n));
  is<Cell | undefined>()(painter.selection);
  painter.selection = flag ? cell : undefined;
  is<number>()(painter.speed);
  painter.speed = n;
  painter.skip();
  painter.free();
}

export function batches(): void {
  is<{ chains: Uint32Array; cells: Uint8Array }>()(resolveMany(bytes, n, n, text));
  resolveMany(bytes, n, n, text, {});
  resolveMany(bytes, n, n, text, { chains: new Uint32Array(n), cells: bytes });
  using statistics = new Statistics(random);
  is<Statistics>()(new Statistics());
  is<Report>()(statistics.run(n));
  statistics.free();
}
