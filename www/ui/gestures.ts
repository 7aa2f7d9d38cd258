// On the well, the piece follows a drag a cell at a time. A tap turns it, and a flick down drops it.
import type { Input } from "#full";
import type { GameView } from "./game-view";

/** A stroke whose last so many milliseconds went down so many cells ends in a flick. */
const FLICK = { time: 200, cells: 1.5 };
const TAP_PIXELS = 10;

interface Stroke {
  last: PointerEvent;
  pixels: number;
  /** Cells travelled and not yet given as inputs. */
  across: number;
  down: number;
  dives: { time: number; cells: number }[];
}

export function followGestures<State>(view: GameView<State>, give: (input: Input) => void): void {
  const strokes = new Map<number, Stroke>();
  const { signal } = view.life;
  const isOnWell = ({ target }: Event): boolean =>
    (target as Element).matches(".steered .tray, .steered .tray :not(.cover, .cover *)");

  function begin(event: PointerEvent): void {
    if (event.button === 0 && isOnWell(event))
      strokes.set(event.pointerId, { last: event, pixels: 0, across: 0, down: 0, dives: [] });
  }

  /** Each part of a stroke counts on one axis only, so that a slanting flick drops straight. */
  function move(event: PointerEvent): void {
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const [right, down] = [event.clientX - stroke.last.clientX, event.clientY - stroke.last.clientY];
    // Too short to have a direction.
    if (Math.hypot(right, down) < TAP_PIXELS / 2) return;
    const { cellSize } = view.mainBoard;
    stroke.last = event;
    stroke.pixels += Math.hypot(right, down);
    if (Math.abs(right) > Math.abs(down)) stroke.across += right / cellSize;
    else {
      stroke.down = Math.max(0, stroke.down + down / cellSize);
      stroke.dives.push({ time: event.timeStamp, cells: down / cellSize });
    }
    for (; Math.abs(stroke.across) >= 1; stroke.across -= Math.sign(stroke.across))
      give(stroke.across > 0 ? "right" : "left");
    for (; stroke.down >= 1; stroke.down--) give("down");
  }

  function end(event: PointerEvent): void {
    const stroke = strokes.get(event.pointerId);
    if (!strokes.delete(event.pointerId) || !stroke || event.type === "pointercancel") return;
    // A finger that was down before this one may go on with its drag, but lifting it is no tap.
    for (const [pointer, other] of strokes) if (pointer < event.pointerId) other.pixels += TAP_PIXELS;
    const latest = stroke.dives.filter(({ time }) => event.timeStamp - time < FLICK.time);
    if (stroke.pixels < TAP_PIXELS) give("turn");
    else if (latest.reduce((cells, dive) => cells + dive.cells, 0) >= FLICK.cells) give("drop");
  }

  view.root.addEventListener("pointerdown", begin, { signal });
  view.root.addEventListener("contextmenu", (event) => isOnWell(event) && event.preventDefault(), { signal });
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, end, { signal });
}
