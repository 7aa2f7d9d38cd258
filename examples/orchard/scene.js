// Draws a game, and acts out its turns. It knows no rule: each step says what to do.
import { spriteOf } from "./art.js";

const field = document.querySelector("#field");
const fruit = new Map();
const layers = new Map();

const at = ([row, col]) => `${100 * col}% ${100 * row}%`;
const animate = (node, frames, duration) => node.animate(frames, duration).finished;

function add(tag, className, cell) {
  const node = field.appendChild(Object.assign(document.createElement(tag), { className }));
  node.style.translate = at(cell);
  return node;
}

function showFruit(piece) {
  const node = fruit.get(piece.id) ?? add("div", "fruit", piece.cell);
  node.innerHTML = spriteOf(piece);
  fruit.set(piece.id, node);
}

function showLayer({ cell, kind, left }) {
  const node = layers.get(`${kind} ${cell}`) ?? add("div", kind, cell);
  node.style.setProperty("--left", left);
  node.hidden = left === 0;
  layers.set(`${kind} ${cell}`, node);
}

/** A new fruit starts `queued` rows above the cell at which it comes in. */
function travel({ id, from, via, to, queued = 0 }) {
  const path = [[from[0] - queued, from[1]], ...(queued ? [from] : []), ...via, to];
  const node = fruit.get(id);
  node.style.translate = at(to);
  return animate(node, { translate: path.map(at) }, 100 + 40 * Math.abs(to[0] - path[0][0]));
}

async function flash(cell) {
  const node = add("div", "fruit", cell);
  await animate(node, { background: ["#fff", "#fff0"] }, 160);
  node.remove();
}

async function pop({ id }) {
  await animate(fruit.get(id), { scale: [1.2, 0] }, 180);
  fruit.get(id).remove();
  fruit.delete(id);
}

export function draw(game, clicked) {
  const { rows } = game.state;
  field.replaceChildren();
  field.style.cssText = `--rows: ${rows.length}; --columns: ${rows[0].length}`;
  fruit.clear();
  layers.clear();
  for (const [row, signs] of rows.entries()) {
    for (const [col, sign] of [...signs].entries()) {
      if (sign === "_") continue;
      const plot = add("button", sign === "#" ? "wall" : "plot", [row, col]);
      plot.ariaLabel = `${row},${col}`;
      plot.onclick = () => clicked([row, col]);
    }
  }
  game.layers().forEach(showLayer);
  game.pieces().forEach(showFruit);
}

export function mark(cells) {
  for (const plot of field.querySelectorAll(".plot")) {
    plot.classList.toggle("marked", cells.map(String).includes(plot.ariaLabel));
  }
}

export async function act(turn, progressed) {
  await Promise.all(turn.swapped.map(travel));
  for (const step of turn.steps) {
    step.converted.forEach(showFruit);
    for (const blast of step.fired) await Promise.all(blast.cells.map(flash));
    await Promise.all(step.taken.map(pop));
    step.peeled.forEach(showLayer);
    step.created.forEach(showFruit);
    progressed(step.progress);
    for (const spawn of step.spawns) showFruit({ ...spawn, cell: spawn.to });
    await Promise.all([...step.falls, ...step.spawns].map(travel));
  }
  await Promise.all(turn.shuffle.map(travel));
}
