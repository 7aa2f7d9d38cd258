// A design's kinds of block: the ready ones, and what must follow when one is added, renamed or removed.
import type { BlockKind, LevelFile } from "#full";
import { messageOf } from "../../../i18n";
import { type Changes, sketchOf } from "./draft";

export const READY_KINDS = {
  a: { name: "acorn", falls: true, swaps: true, hitBy: [], exits: true, score: 500 },
  m: { name: "moss", spreads: true, score: 20 },
  d: { name: "boulder", falls: true, swaps: true, layers: 2, score: 50 },
  e: { name: "pebble", falls: true, swaps: true, stopsStripes: true, score: 20 },
  s: { name: "safe", hitBy: ["blast"], score: 200 },
} satisfies Record<string, BlockKind>;

export const namesOf = ({ kinds = {} }: Changes): string[] => [
  ...new Set(Object.values(kinds).map(({ name }) => name)),
];

/** The kinds with one more, under the first sign that the engine takes, from `wanted` on. */
export function withKind(file: LevelFile, kind: BlockKind, wanted = ""): [sign: string, Changes] {
  let refusal: unknown;
  for (const sign of [...`${wanted}abcdefghijklmnopqrstuvwxyz`].filter((letter) => !file.kinds?.[letter])) {
    const kinds = { ...file.kinds, [sign]: kind };
    try {
      sketchOf({ ...file, kinds }).free();
      return [sign, { kinds }];
    } catch (error) {
      messageOf(error);
      refusal = error;
    }
  }
  throw refusal;
}

/** With no `kind`, it goes from the board and the sources too. A goal follows the last kind of its name. */
export function withKindChanged(file: LevelFile, sign: string, kind: BlockKind | undefined): Changes {
  const { [sign]: old, ...others } = file.kinds ?? {};
  const kinds = kind ? { ...file.kinds, [sign]: kind } : others;
  const isOrphan = (name: string | undefined): boolean =>
    name === old?.name && !namesOf({ kinds }).includes(name ?? "");
  const goals = file.goals?.flatMap((goal) =>
    !isOrphan(goal.name) ? [goal] : kind ? [{ ...goal, name: kind.name }] : [],
  );
  if (kind) return { kinds, goals };
  const layout = file.layout.map((row) => row.replaceAll(sign, "?"));
  return { kinds, goals, layout, sources: file.sources?.filter(({ gives }) => gives !== sign) };
}
