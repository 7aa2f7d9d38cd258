// A whole game on Gemfall: clicks, goals, a booster, undo, a hint, saving, and any level that you open.
import init, { Level } from "gemfall";
import { NAMES } from "./art.js";
import { act, draw, mark } from "./scene.js";

await init();
const $ = (id) => document.getElementById(id);
const OWN_LEVEL = await (await fetch("level.json")).text();
const OPTIONS = { tracks: true };

let level = Level.parse(localStorage.orchardLevel ?? OWN_LEVEL);
let game = saved() ?? level.start(undefined, OPTIONS);
let picked;

function saved() {
  try {
    return level.resume(localStorage.orchard, OPTIONS);
  } catch {
    // There is none, or the level has changed since.
    return undefined;
  }
}

function showGoals(progress) {
  const told = game.state.goals.map(
    (goal, at) => `${goal.name ?? goal.special ?? NAMES[goal.color ?? goal.kind]} ${progress[at]}/${goal.count}`,
  );
  $("goals").textContent = told.join(" · ");
}

function showState() {
  const { goals, score, movesLeft, status, ending, stars } = game.state;
  showGoals(goals.map(({ done }) => done));
  const why = { moves: "Out of moves", fuse: "A fuse ran out", dead: "No swap is left" }[ending];
  const told = { playing: `${movesLeft ?? "Endless"} moves left`, won: `You win ${"★".repeat(stars)}`, lost: why };
  $("status").textContent = `${told[status]}: ${score} points`;
  $("spade").disabled = status !== "playing" || game.actions().some(({ action }) => action === "hit");
  $("spade").ariaPressed = false;
  $("check").textContent =
    `node check-score.js ${game.save()} ${score}${localStorage.orchardLevel ? " YOUR-LEVEL.json" : ""}`;
  localStorage.orchard = game.save();
}

async function clicked(cell, from = picked) {
  const turn = $("spade").ariaPressed === "true" ? game.hit([cell]) : from && game.swap(from, cell);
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
  const { name = "Your level", hint = "" } = level.toJSON();
  [$("name").textContent, $("about").textContent] = [name, hint];
  $("own").hidden = !localStorage.orchardLevel;
  draw(level, game, clicked);
  showState();
}

function newGame() {
  game = level.start(undefined, OPTIONS);
  redraw();
}

/** A file's bytes, its JSON, or a link from the designer. */
function open(source) {
  try {
    level = Level.parse(source);
  } catch (error) {
    $("status").textContent = error.message;
    return;
  }
  if (source === OWN_LEVEL) localStorage.removeItem("orchardLevel");
  else localStorage.orchardLevel = JSON.stringify(level);
  newGame();
}

$("hint").onclick = () => {
  picked = undefined;
  mark(game.hint() ?? []);
};
$("undo").onclick = () => game.undo() && redraw();
$("spade").onclick = () => {
  $("spade").ariaPressed = $("spade").ariaPressed !== "true";
};
$("again").onclick = newGame;
$("file").onchange = async ({ target }) => {
  open(await target.files[0].arrayBuffer());
  target.value = "";
};
$("own").onclick = () => open(OWN_LEVEL);
document.onpaste = ({ clipboardData }) => open(clipboardData.getData("text"));
redraw();
