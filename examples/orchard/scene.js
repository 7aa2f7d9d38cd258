// Draws a game, and acts out its turns. It knows no rule: each step says what to do.
import { spriteOf } from "./art.js";

const field = document.querySelector("#field");
const fruit = new Map();
const layers = new Map();

/** Milliseconds to a tick of a track. */
const TICK = 70;

const at = ([row, col]) => `${100 * col}% ${100 * row}%`;
const animate = (node, frames, duration) => node.animate(frames, duration).finished;

function add(tag, className, cell) {
  const node = field.appendChild(Object.assign(document.createElement(tag), { className }));
  return place(node, cell);
}

function place(node, cell) {
  node.style.translate = at(cell);
  return Object.assign(node, { cell });
}

function showFruit(piece) {
  const node = fruit.get(piece.id) ?? add("div", "fruit", piece.cell);
  node.innerHTML = spriteOf(piece);
  node.piece = piece;
  fruit.set(piece.id, node);
}

function showLayer({ cell, kind, left }) {
  const node = layers.get(`${kind} ${cell}`) ?? add("div", kind, cell);
  node.style.setProperty("--left", left);
  node.hidden = left === 0;
  layers.set(`${kind} ${cell}`, node);
}

/** A block that was hit is told by its cell. */
function peel(layer) {
  if (layer.kind !== "block") return showLayer(layer);
  const { piece } = [...fruit.values()].find(({ cell }) => String(cell) === String(layer.cell));
  showFruit({ ...piece, left: layer.left });
}

/** A swap or a shuffle, which goes straight there. */
function glide({ id, from, to }) {
  return animate(place(fruit.get(id), to), { translate: [from, to].map(at) }, 160);
}

/** A piece takes the tick before it enters a cell to get there. A new one comes from above its first cell. */
function follow({ id, from, to, track, queued }, tickTime) {
  const end = track.at(-1)[2];
  let last = queued ? [from[0] - 1, from[1]] : from;
  const frames = [{ offset: 0, translate: at(last), opacity: queued ? 0 : 1 }];
  for (const [row, col, tick] of track) {
    const isJump = Math.abs(row - last[0]) > 1 || Math.abs(col - last[1]) > 1;
    frames.push({ ...frames.at(-1), offset: (tick - 1) / end, easing: isJump ? "steps(1)" : "linear" });
    last = [row, col];
    frames.push({ offset: tick / end, translate: at(last), opacity: 1 });
  }
  return animate(place(fruit.get(id), to), frames, end * tickTime);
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

function drawRoutes({ exits = [], portals = [], belts = [] }) {
  const sign = (className, cell, text) => Object.assign(add("div", `sign ${className}`, cell), { textContent: text });
  for (const cell of exits) sign("exit", cell, "▼");
  for (const [number, { from, to }] of portals.entries()) {
    sign("burrow", from, number + 1);
    sign("burrow out", to, number + 1);
  }
  for (const belt of belts) {
    for (const [at, [row, col]] of belt.entries()) {
      const next = belt[(at + 1) % belt.length];
      sign("trail", [row, col], "›").style.rotate = `${Math.atan2(next[0] - row, next[1] - col)}rad`;
    }
  }
}

export function draw(level, game, clicked) {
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
  drawRoutes(level.toJSON());
  // A drag picks its first cell, and clicks its last.
  field.onpointerdown = ({ target }) => {
    field.onpointerup = ({ clientX, clientY }) => {
      const { cell } = document.elementFromPoint(clientX, clientY) ?? {};
      if (cell && target.cell && cell !== target.cell) clicked(cell, target.cell);
    };
  };
  game.layers().forEach(showLayer);
  game.pieces().forEach(showFruit);
}

export function mark(cells) {
  for (const plot of field.querySelectorAll(".plot")) {
    plot.classList.toggle("marked", cells.map(String).includes(plot.ariaLabel));
  }
}

export async function act(turn, progressed) {
  await Promise.all(turn.swapped.map(glide));
  for (const step of turn.steps) {
    step.converted.forEach(showFruit);
    for (const blast of step.fired) await Promise.all(blast.cells.map(flash));
    await Promise.all(step.taken.map(pop));
    step.peeled.forEach(peel);
    step.created.forEach(showFruit);
    progressed(step.progress);
    for (const spawn of step.spawns) showFruit({ ...spawn, cell: spawn.to });
    // A step that is no link, such as a belt's, is slower.
    await Promise.all([...step.falls, ...step.spawns].map((path) => follow(path, step.chain > 0 ? TICK : 3 * TICK)));
  }
  turn.fuses?.forEach(showFruit);
  await Promise.all(turn.shuffle.map(glide));
}
