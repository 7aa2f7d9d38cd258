// Small pictures of what a level can hold, drawn by the renderer from a sketch of one cell.
import { type BlockKind, type LevelFile, LevelSketch, Renderer } from "#full";
import { borrow } from "../../app/memo";
import { cached, type Markup } from "../../ui/controls";
import { drawn } from "../../ui/picture";

const SIZE = 96;
const HERE = [0, 0];
const NEXT = [0, 1];

const special = (kind: string): Partial<LevelFile> => ({ specials: [{ cell: HERE, kind }] });

/** What each differs by from two cells that are to be dealt. Any other subject is a sign of the layout. */
const SKETCHES: Record<string, Partial<LevelFile>> = {
  ...Object.fromEntries(["row", "column", "diagonal", "antidiagonal", "bomb"].map((kind) => [kind, special(kind)])),
  jelly: { layout: [".?"], jelly: ["1."] },
  ice: { ice: ["1."] },
  crates: { layout: ["??"], crates: ["1."] },
  fuses: { fuses: [{ cell: HERE, moves: 9 }] },
  entries: { layout: [".?"], entries: [HERE] },
  exits: { layout: [".?"], exits: [HERE] },
  portals: { layout: [".?"], portals: [{ from: HERE, to: NEXT }] },
  belts: { layout: [".?", "??"], belts: [[[1, 0], HERE, NEXT, [1, 1]]] },
};

function firstCell(file: Partial<LevelFile>): Markup {
  const json = JSON.stringify({ layout: ["??"], entries: [], ...file });
  return cached(json, () => {
    const whole = drawn(
      borrow(new LevelSketch(json), (sketch) => sketch.frame()),
      SIZE,
      Renderer,
    );
    const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
    canvas.getContext("2d")?.drawImage(whole, 0, 0);
    return canvas;
  });
}

/** `gem` is the sign of the gem under a special, ice or a fuse. */
export const pictureOf = (subject: string, gem = "?"): Markup =>
  firstCell({ layout: [`${SKETCHES[subject] ? gem : subject}?`], ...SKETCHES[subject] });

export const blockPicture = (kinds: Readonly<Record<string, BlockKind>>, sign: string): Markup =>
  firstCell({ layout: [`${sign}?`], kinds });
