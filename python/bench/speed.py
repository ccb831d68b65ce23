"""Measures the decisions a second of each Python interface, beside `createEnv` and other libraries' games.

All of them take turns in short slices, so that a busy machine slows them alike. Each decision is a random legal action,
and comes with an observation and the legal actions. Choosing the action is not timed.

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
import pyspiel
from catanatron_gym.envs.catanatron_env import CatanatronEnv
from open_spiel.python import rl_environment

import tabletop_rules

COUNT = 256
SLICE_SECONDS = 0.25

Rate = Callable[[], float]


def timed(choose: Callable[[], Any], step: Callable[[Any], object], decisions_a_step: int = 1) -> Rate:
    """Returns a function that steps for one slice, and returns the rate."""

    def rate() -> float:
        decisions, spent, end = 0, 0.0, time.perf_counter() + SLICE_SECONDS
        while time.perf_counter() < end:
            action = choose()
            start = time.perf_counter()
            step(action)
            spent += time.perf_counter() - start
            decisions += decisions_a_step
        return decisions / spent

    return rate


def make_vec(game: str, count: int = COUNT, opponents: str | None = None) -> Rate:
    """Against opponents, only the learner's decisions count."""
    env = tabletop_rules.make_vec(game, count, opponents=opponents)
    env.reset(seed=1)
    rng = np.random.default_rng(1)

    def choose() -> Any:
        places, ids = np.divmod(np.flatnonzero(env.action_masks()), len(env.facts.actions))
        starts = np.searchsorted(places, np.arange(count + 1))
        return ids[rng.integers(starts[:-1], starts[1:])]

    return timed(choose, env.step, count)


def create_env(game: str) -> Rate:
    """The same self-play as `make_vec`, without Python."""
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


def open_spiel_states(game: Any, tensor: str | None = "observation_tensor") -> Rate:
    """Steps OpenSpiel's states directly. The time includes the chance steps that follow a decision."""
    state = game.new_initial_state()
    legal: list[int] = []

    def step(action: int | None) -> None:
        nonlocal state, legal
        if action is not None:
            state.apply_action(action)
        while state.current_player() < 0:
            if state.is_terminal():
                state = game.new_initial_state()
            else:
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, weights)[0])
        legal = state.legal_actions()
        if tensor:
            getattr(state, tensor)()

    step(None)
    return timed(lambda: random.choice(legal), step)


def open_spiel_environment(name: str) -> Rate:
    """Steps OpenSpiel's `rl_environment`, which makes a tensor for every seat."""
    env = rl_environment.Environment(name)
    env.reset()

    def step(action: int) -> None:
        if env.step([action]).last():
            env.reset()

    return timed(lambda: random.choice(env.get_state.legal_actions()), step)


def main() -> None:
    """Prints each rate, and how many times faster `make_vec` is. All figures are medians of the rounds."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--warm-up", type=int, default=4, help="rounds that do not count")
    given = parser.parse_args()

    peers = {
        "OpenSpiel's backgammon": open_spiel_states(pyspiel.load_game("backgammon")),
        "OpenSpiel's Hearts": open_spiel_states(pyspiel.load_game("hearts"), "information_state_tensor"),
        "Hearts in rl_environment": open_spiel_environment("hearts"),
        "catanatron": catanatron(),
    }
    ours: dict[str, Callable[[str], Rate]] = {
        "make_vec": make_vec,
        "createEnv": create_env,
        "make_vec against bots": lambda game: make_vec(game, opponents="heuristic"),
        "make_vec of one game": lambda game: make_vec(game, 1),
        "OpenSpiel, with tensors": lambda game: open_spiel_states(tabletop_rules.open_spiel.load_game(game)),
        "OpenSpiel, without": lambda game: open_spiel_states(tabletop_rules.open_spiel.load_game(game), None),
    }
    games = tabletop_rules.GAMES
    rates = peers | {f"{name} {game}": make(game) for game in games for name, make in ours.items()}
    runs = [{name: rate() for name, rate in rates.items()} for _ in range(given.warm_up + given.rounds)]
    runs = runs[given.warm_up :]

    print(f"{'decisions a second':<28}" + "".join(f"{game:>10}" for game in games))
    for name in ours:
        print(f"{name:<28}" + "".join(f"{median(run[f'{name} {game}'] for run in runs):>10,.0f}" for game in games))
    print(f"\n{'make_vec, as a multiple of':<28}" + "".join(f"{game:>10}" for game in games) + "  its own rate")
    for peer in peers:
        ratios = [median(run[f"make_vec {game}"] / run[peer] for run in runs) for game in games]
        own = median(run[peer] for run in runs)
        print(f"{peer:<28}" + "".join(f"{ratio:>10.1f}" for ratio in ratios) + f"{own:>14,.0f}")


if __name__ == "__main__":
    main()
