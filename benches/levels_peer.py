"""Random legal play in tile-match-gym, on the level of `levels.rs`. It prints moves a second."""

import random
import time

from tile_match_gym.tile_match_env import TileMatchEnv

MOVES = 1000
ROUNDS = 6

stripes_and_bomb = ["vertical_laser", "horizontal_laser", "bomb"]
game = TileMatchEnv(9, 9, 6, MOVES * ROUNDS + 1, ["cookie"], stripes_and_bomb, seed=1)
info = game.reset()[-1]
chance = random.Random(1)
least = float("inf")
# The best round, as the first includes compiling.
for _ in range(ROUNDS):
    start = time.perf_counter()
    for _ in range(MOVES):
        info = game.step(chance.choice(info["effective_actions"]))[-1]
    least = min(least, time.perf_counter() - start)
print(MOVES / least)
