// The computer players, in wasm, over 50 seeded games of each kind.
import init, { FallingGame, Puzzle } from "gemfall";

await init();

function play(kind, seed, pieces, times) {
  const game = new FallingGame(kind, { seed });
  while (game.state.pieces < pieces && !game.state.isOver) {
    const start = performance.now();
    const { inputs } = game.suggest();
    times.push(performance.now() - start);
    for (const input of inputs) game.input(input);
    for (let wait = game.state.pause; wait > 0; wait--) game.tick();
  }
  return game.state;
}

const ascending = (values) => values.sort((a, b) => a - b);

for (const [kind, pieces] of Object.entries({ puyo: 60, columns: 1000 })) {
  const times = [];
  const games = Array.from({ length: 50 }, (_, seed) => play(kind, seed, pieces, times));
  const chains = ascending(games.map((game) => game.bestChain));
  const [median, worst] = [ascending(times)[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
  console.log(`${kind}, ${pieces} pieces: ${games.filter((game) => !game.isOver).length} of 50 survive;`);
  console.log(`  best chain: median ${(chains[24] + chains[25]) / 2}, from ${chains[0]} to ${chains[49]}`);
  console.log(`  a move: median ${median} ms, worst ${worst} ms`);
}

for (const player of ["quick", "strong"]) {
  const [times, bests] = [[], []];
  for (let seed = 1; seed <= 50; seed++) {
    const [game, scores] = [Puzzle.parse({ board: "......", seed }).start(), []];
    while (scores.length < 60 && game.state.status === "playing") {
      const start = performance.now();
      const move = game.suggest({ player });
      times.push(performance.now() - start);
      scores.push(game.play(move).score);
    }
    bests.push(Math.max(...scores));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  console.log(
    `practice, ${player}: a best chain of ${mean(bests).toFixed(0)} points, the least ${Math.min(...bests)};`,
  );
  console.log(`  a move: mean ${mean(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`);
}
