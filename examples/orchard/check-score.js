// What a server does with a claimed score: node check-score.js SAVE SCORE [LEVEL]
import { readFileSync } from "node:fs";
import init, { Level } from "gemfall";

await init();
const [save, claimed, file = new URL("level.json", import.meta.url)] = process.argv.slice(2);
const level = Level.parse(readFileSync(file));

try {
  const game = level.resume(save);
  const { score, status } = game.state;
  const boosters = game.actions().filter(({ action }) => action !== "swap");
  const isSpade = ({ action, cells }) => action === "hit" && cells.length === 1;
  if (boosters.length > 1 || !boosters.every(isSpade)) throw new Error("A game may use one spade, and no more.");
  if (score !== Number(claimed)) throw new Error(`The score is ${score}, not ${claimed}.`);
  console.log(`Accepted: ${score} points, ${status}, ${boosters.length ? "with" : "without"} the spade.`);
} catch (error) {
  console.error(`Refused: ${error.message}`);
  process.exitCode = 1;
}
