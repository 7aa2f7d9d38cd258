// One board on screen. It owns its canvas, overlay, pointer, keys and frame loop.
import type { Cell } from "#core";
import { html, svg } from "../dom";
import type { Hands } from "./hands";
import { followKeys } from "./keyboard";
import { followPointers } from "./pointer";
import { type Scene, Surface } from "./surface";

export interface MountedBoard<Shown extends Scene> {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Shown;
  /** Paints at once, and goes on for as long as the scene moves. */
  repaint(): void;
  /** Replaces the marks over the canvas, which are in units of cells. */
  mark(...marks: SVGElement[]): void;
  /** In CSS pixels. */
  cellSize(): number;
  destroy(): void;
}

/** The board fills the width of `host`, up to its `max-height`. With no `hands` it is only a picture. */
export function mountBoard<Shown extends Scene>(
  host: HTMLElement,
  sceneOn: (canvas: HTMLCanvasElement) => Shown,
  hands?: Hands,
): MountedBoard<Shown> {
  const life = new AbortController();
  const canvas = html("canvas");
  const overlay = svg("svg", { class: "overlay probes", "aria-hidden": true });
  const cursor = svg("svg", { class: "cursor", "aria-hidden": true });
  const gauge = html("span", { class: "gauge" });
  const parts = [canvas, overlay, cursor, gauge];
  host.prepend(...parts);

  const scene = sceneOn(canvas);
  const surface = new Surface(canvas, host, gauge, scene, life.signal, (cellSize) => {
    for (const layer of [overlay, cursor]) layer.setAttribute("viewBox", `0 0 ${scene.size().join(" ")}`);
    overlay.style.setProperty("--cell", String(cellSize));
    showCursor?.();
  });
  const showCursor = hands && followKeys(canvas, cursor, scene, hands, life.signal);
  if (hands) {
    const press = (cell: Cell): void => {
      showCursor?.(cell);
      hands.press(cell);
    };
    followPointers(canvas, scene, { ...hands, press }, life.signal);
  }

  return {
    canvas,
    scene,
    repaint: () => surface.repaint(),
    mark: (...marks) => overlay.replaceChildren(...marks),
    cellSize: () => Number.parseFloat(canvas.style.width) / scene.size()[0],
    destroy() {
      life.abort();
      scene.free();
      for (const part of parts) part.remove();
    },
  };
}
