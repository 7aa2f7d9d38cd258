// The buttons under the board.
import { deal, play } from "../table/actions";
import { factsOf } from "../table/position";
import { type Action, redo, undo } from "../table/state";
import { iconButton, textButton } from "./controls";
import type { Part } from "./part";

export const buttonsPart: Part = (host, { table, askHint }) => {
  const doing = (action: Action) => (): void => table.act(action);
  const buttons = {
    deal: textButton("deal", "deal", doing(deal)),
    undo: iconButton("undo", "undo", "undo", doing(undo)),
    redo: iconButton("redo", "redo", "redo", doing(redo)),
    hint: iconButton("hint", "hint", "hint", askHint),
    step: textButton("step", "step", doing(play(["step"]))),
    resolve: textButton("resolve", "resolve", doing(play(["resolve"]))),
  };
  buttons.deal.className = "primary";
  host.append(...Object.values(buttons));

  return ({ position, past, future }) => {
    const { canStep, legal } = factsOf(position);
    buttons.undo.disabled = past.length === 0;
    buttons.redo.disabled = future.length === 0;
    buttons.hint.disabled = legal === 0;
    buttons.step.disabled = buttons.resolve.disabled = !canStep;
  };
};

export const shufflePart: Part = (host, { table }) => {
  const shuffle = textButton("shuffle", "shuffle", () => table.act(play(["shuffle"])));
  host.append(shuffle);
  return ({ position }) => {
    const { canStep, legal, rows } = factsOf(position);
    shuffle.hidden = canStep || legal > 0 || !rows.some((row) => /\w/.test(row));
  };
};
