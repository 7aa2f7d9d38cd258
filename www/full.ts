// What the landing view does without: the full engine, and the modes that need it.
import type { Full } from "./app/engine";
import { falling } from "./modes/falling";
import { levels } from "./modes/levels";
import { puzzles } from "./modes/puzzles";
import { versus } from "./modes/versus";

export { default as init, findLink, Position } from "#full";
export * as tools from "./modes/compare/tools";

export const modes = { falling, levels, puzzles, versus } as Full["modes"];
