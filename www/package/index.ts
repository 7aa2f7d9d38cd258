// The npm package. What is not exported here is not public.
import load from "#core";
import wasm from "#wasm";

export type {
  Cascade,
  Cell,
  Color,
  Direction,
  Ending,
  Estimate,
  Explanation,
  Fall,
  Format,
  GameOptions,
  GemfallError,
  Group,
  GroupKind,
  Hint,
  LoadOptions,
  Note,
  Painter,
  Piece,
  Probe,
  ProbeResult,
  PuyoScore,
  RandomOptions,
  Report,
  Spawn,
  Step,
  Turn,
} from "#core";
export { Board, Game, resolveMany, Statistics } from "#core";

let loading: Promise<unknown> | undefined;

export default async function init(): Promise<void> {
  loading ??= load({ module_or_path: wasm });
  await loading;
}
