// What the landing view does without: the full engine, and the views that need it.
export { default as init, Position } from "#full";
export { levelsView as levels } from "./levels";
export { playView as play } from "./play";
export { puzzlesView as puzzles } from "./puzzles";
export { statisticsPanel } from "./statistics";
