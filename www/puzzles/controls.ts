// The board's pointers and keys: steering for pairs, and a cursor for swaps and for painting.
import type { Input } from "#full";
import { type MountedBoard, mountBoard } from "../board";
import type { Hands } from "../board/hands";
import { speed } from "../compare/speed";
import { element } from "../dom";
import { followGestures } from "../play/gestures";
import { whisper } from "../voice";
import { KEYS } from "./aim";
import type { Maker } from "./maker";
import { PuzzlePicture } from "./picture";
import type { Session } from "./session";
import { description, moveTold } from "./telling";

export interface Controls {
  readonly board: MountedBoard<PuzzlePicture>;
  /** Whether they steer a pair, in place of a cursor. */
  readonly steers: boolean;
  /** Ends the animation, so that what the player acts on is what they see. */
  settle(): void;
  destroy(): void;
}

export const wantsSteering = ({ hasPairs, isMaking }: Session): boolean => hasPairs && !isMaking;

export function mountControls(session: Session, maker: Maker, progressed: () => void): Controls {
  const [life, steers] = [new AbortController(), wantsSteering(session)];
  const { signal } = life;

  function settle(): void {
    if (board.scene.scored === undefined) return;
    board.scene.skip();
    board.repaint();
  }

  function give(input: Input): void {
    settle();
    session.steer(board.scene, input);
    if (session.isAiming) whisper(moveTold(session, session.aim));
  }

  const hands: Hands = {
    settle,
    press: (cell) => session.isMaking && maker.paint(cell, false),
    drag(from, to) {
      if (session.isMaking) maker.paint(to, true);
      else session.play(board.scene, [from, to]);
      return session.isMaking;
    },
    tap: (cell) => session.isMaking || session.pick(board.scene, cell),
    point() {},
    describe: (cell) => whisper(description(session, cell)),
    cancel: () => session.set({}),
  };
  const pictureOn = (canvas: HTMLCanvasElement): PuzzlePicture => new PuzzlePicture(canvas, speed, progressed);
  const board = mountBoard(element("grid"), pictureOn, steers ? undefined : hands);
  Object.assign(board.canvas, { id: "board", tabIndex: 0 }).setAttribute("role", "application");

  function keyDown(event: KeyboardEvent): void {
    const input = KEYS[event.key];
    // A control that has the focus keeps its own keys, but a button has no use for the arrows.
    const isOwn = event.target === board.canvas || event.target === document.body;
    const isSpare = event.target instanceof HTMLButtonElement && !["Enter", " "].includes(event.key);
    if (!input || !(isOwn || isSpare) || event.ctrlKey || event.metaKey || event.altKey || !session.isAiming) return;
    event.preventDefault();
    if (!(event.repeat && input === "drop")) give(input);
  }

  if (steers) {
    followGestures(element("tray"), board.cellSize, give, signal);
    addEventListener("keydown", keyDown, { signal });
    for (const button of element("puzzle-pad").querySelectorAll("button")) {
      button.addEventListener("click", () => give(button.value as Input), { signal });
    }
  }
  return {
    board,
    steers,
    settle,
    destroy() {
      life.abort();
      board.destroy();
    },
  };
}
