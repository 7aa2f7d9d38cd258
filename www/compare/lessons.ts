// Each rule in a diagram and a sentence.
import { canvas, element, write } from "../dom";
import { factsOf } from "../table/position";
import { still } from "../table/still";
import type { Panel } from "./panel";

const DIAGRAMS = { star: "board=..R/.R./R..&rule=star", cross: "board=.../GG./.GG&rule=cross" };
const DIAGRAM_CELL = 80;

export const lessonsPanel: Panel = () => {
  for (const [name, link] of Object.entries(DIAGRAMS)) still(link, "matches", DIAGRAM_CELL, canvas(`${name}-diagram`));

  return ({ position }, words) => {
    const { lineSize, diagonals, groupSize } = factsOf(position).switch;
    write(element("star-sentence"), words.starSentence(lineSize, diagonals));
    write(element("cross-sentence"), words.crossSentence(groupSize));
  };
};
