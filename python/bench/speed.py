"""Steps a second of `make_vec`, beside `createEnv` and two other libraries' environments, in slices that take turns.

Every step is a random legal action, and only the calls of `step` and `reset` are timed.
Needs `npm run build`, and: pip install open_spiel catanatron==3.2.1 && pip install --no-deps catanatron-gym==4.0.0
"""

import argparse
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from catanatron_gym.envs.catanatron_env import CatanatronEnv
from open_spiel.python import rl_environment

import tabletop_rules

GAMES = ("sheriff", "fiefdom", "meeples")
COUNT = 256
SLICE_SECONDS = 0.25
WARM_UP_ROUNDS = 4

Rate = Callable[[], float]


def timed(choose: Callable[[], Any], step: Callable[[Any], object], steps_a_call: int = 1) -> Rate:
    def rate() -> float:
        steps, spent, end = 0, 0.0, time.perf_counter() + SLICE_SECONDS
        while time.perf_counter() < end:
            action = choose()
            start = time.perf_counter()
            step(action)
            spent += time.perf_counter() - start
            steps += steps_a_call
        return steps / spent

    return rate


def make_vec(game: str) -> Rate:
    env = tabletop_rules.make_vec(game, COUNT)
    env.reset(seed=1)
    rng = np.random.default_rng(1)

    def choose() -> Any:
        places, ids = np.divmod(np.flatnonzero(env.action_masks()), len(env.facts.actions))
        starts = np.searchsorted(places, np.arange(COUNT + 1))
        return ids[rng.integers(starts[:-1], starts[1:])]

    return timed(choose, env.step, COUNT)


def create_env(game: str) -> Rate:
    command = ["node", str(Path(__file__).with_name("create_env.js")), game, str(COUNT), str(SLICE_SECONDS)]
    node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def rate() -> float:
        assert node.stdin and node.stdout
        print(file=node.stdin, flush=True)
        return float(node.stdout.readline())

    return rate


def catanatron() -> Rate:
    """Its environment plays a random opponent inside `step`."""
    env = CatanatronEnv()

    def step(action: int) -> None:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()

    return timed(lambda: random.choice(env.get_valid_actions()), step)


def open_spiel(name: str) -> Rate:
    env = rl_environment.Environment(name)
    env.reset()

    def step(action: int) -> None:
        if env.step([action]).last():
            env.reset()

    return timed(lambda: random.choice(env.get_state.legal_actions()), step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds

    peers = {"catanatron": catanatron(), "leduc_poker": open_spiel("leduc_poker"), "hearts": open_spiel("hearts")}
    rates = dict(peers)
    for game in GAMES:
        rates |= {f"{game} createEnv": create_env(game), game: make_vec(game)}
    runs = [{name: rate() for name, rate in rates.items()} for _ in range(WARM_UP_ROUNDS + rounds)][WARM_UP_ROUNDS:]

    def ratio(one: str, other: str) -> float:
        return median(run[one] / run[other] for run in runs)

    for name in rates:
        print(f"{name:<18}{median(run[name] for run in runs):>10,.0f} steps a second")
    for game in GAMES:
        multiples = ", ".join(f"{ratio(game, peer):.0f} times {peer}" for peer in peers)
        print(f"make_vec of {game}: {ratio(game, f'{game} createEnv'):.0%} of createEnv, {multiples}")


if __name__ == "__main__":
    main()
