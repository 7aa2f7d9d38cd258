// A whole game on Gemfall: clicks, goals, a booster, undo, a hint and saving.
import init, { Level } from "gemfall";
import { NAMES } from "./art.js";
import { act, draw, mark } from "./scene.js";

await init();
const level = Level.parse(await (await fetch("level.json")).text());
const $ = (id) => document.getElementById(id);

let game = saved() ?? level.start();
let picked;

function saved() {
  try {
    return level.resume(localStorage.orchard);
  } catch {
    // There is none, or the level has changed since.
    return undefined;
  }
}

function showGoals(progress) {
  const told = game.state.goals.map((goal, at) => `${NAMES[goal.color ?? goal.kind]} ${progress[at]}/${goal.count}`);
  $("goals").textContent = told.join(" · ");
}

function showState() {
  const { goals, score, movesLeft, status } = game.state;
  showGoals(goals.map(({ done }) => done));
  $("status").textContent =
    `${{ playing: `${movesLeft} moves left`, won: "You win", lost: "You lose" }[status]}: ${score} points`;
  $("spade").disabled = status !== "playing" || game.actions().some(({ action }) => action === "hit");
  $("spade").ariaPressed = false;
  $("check").textContent = `node check-score.js ${game.save()} ${score}`;
  localStorage.orchard = game.save();
}

async function clicked(cell) {
  const turn = $("spade").ariaPressed === "true" ? game.hit([cell]) : picked && game.swap(picked, cell);
  picked = turn ? undefined : cell;
  mark(turn ? [] : [cell]);
  if (!turn) return;
  localStorage.orchard = game.save();
  document.body.inert = true;
  await act(turn, showGoals);
  document.body.inert = false;
  showState();
}

function redraw() {
  picked = undefined;
  draw(game, clicked);
  showState();
}

$("hint").onclick = () => {
  picked = undefined;
  mark(game.hint() ?? []);
};
$("undo").onclick = () => game.undo() && redraw();
$("spade").onclick = () => {
  $("spade").ariaPressed = $("spade").ariaPressed !== "true";
};
$("again").onclick = () => {
  game = level.start();
  redraw();
};
redraw();
