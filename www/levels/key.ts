// Pictures of the specials and blockers, cut from one small level, and the fold that explains them.
import { Level, LevelEasel } from "#full";
import { find, html } from "../dom";
import { memo } from "../memo";
import type { Words } from "../words";
import { levelWords } from "../words/levels";

const CELL = 80;
/** The top row of the sample, from the left. */
const SUBJECTS = ["stripe", "bomb", "prism", "jelly", "ice", "crates", "nuisance", "wall"] as const;
export type Subject = (typeof SUBJECTS)[number];

const SAMPLE = {
  layout: ["BR*.W?@#"],
  refill: false,
  specials: [
    { cell: [0, 0], kind: "row" },
    { cell: [0, 1], kind: "bomb" },
  ],
  jelly: ["...1...."],
  ice: ["....1..."],
  crates: [".....1.."],
};

const sheet = memo(() => {
  const canvas = html("canvas", { width: SUBJECTS.length * CELL, height: CELL });
  using level = Level.parse(JSON.stringify(SAMPLE));
  using game = level.start(0);
  using easel = new LevelEasel(canvas);
  easel.show(game, undefined);
  easel.draw(Infinity);
  return canvas;
});

export function keyPicture(subject: Subject): HTMLCanvasElement {
  const canvas = html("canvas", { width: CELL, height: CELL });
  canvas.getContext("2d")?.drawImage(sheet(), -CELL * SUBJECTS.indexOf(subject), 0);
  return canvas;
}

export const showKey = memo((words: Words) => {
  const entry = (subject: Subject): HTMLElement => {
    const [name, gist] = levelWords(words).key[subject];
    return html("div", {}, html("dt", {}, keyPicture(subject), name), html("dd", {}, gist));
  };
  find("#level-key dl", HTMLElement).replaceChildren(...SUBJECTS.map(entry));
});
