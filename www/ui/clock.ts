// Turns the display's frames into a game's fixed ticks.
import type { GameView } from "./game-view";

const TICK = 1000 / 60;
/** After a longer stall the game slows down, and does not rush to catch up. */
const MAX_TICKS_A_FRAME = 15;

/** Gives the call that starts the clock if the game is running. It stops by itself. */
export function clockOf<State>(
  view: GameView<State>,
  isRunning: (state: State) => boolean,
  tick: () => void,
): () => void {
  let clock: number | undefined;

  function frame(now: number): void {
    const isOn = (): boolean => !view.life.signal.aborted && isRunning(view.state);
    for (clock = Math.max(clock ?? now, now - MAX_TICKS_A_FRAME * TICK); isOn() && clock + TICK <= now; clock += TICK)
      tick();
    if (isOn()) requestAnimationFrame(frame);
    else clock = undefined;
  }

  return () => {
    if (clock !== undefined || !isRunning(view.state)) return;
    if (document.hidden) return view.session.pause();
    clock = performance.now();
    view.focusBoard();
    requestAnimationFrame(frame);
  };
}
