// The computer player, in wasm, over 50 seeded games of each kind.
import init, { FallingGame } from "gemfall";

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
