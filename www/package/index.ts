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
  FallingOptions,
  FallingState,
  Format,
  GameKind,
  GameOptions,
  Gem,
  GemfallError,
  Ghost,
  Group,
  GroupKind,
  Hint,
  Input,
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
  Suggestion,
  Turn,
} from "#core";
export { Board, FallingGame, Game, resolveMany, Statistics } from "#core";

let loading: Promise<unknown> | undefined;

export default async function init(): Promise<void> {
  loading ??= load({ module_or_path: wasm });
  await loading;
}
