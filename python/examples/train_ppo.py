"""Trains sb3-contrib's MaskablePPO at Sheriff against the heuristic bots, plots its progress, and tests it.

Needs: pip install sb3-contrib matplotlib
"""

import argparse
import math
import re
import time
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import torch
from gymnasium.spaces import Box, Discrete
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

import tabletop_rules

GAMES_AT_ONCE = 128
STEPS_A_ROLLOUT = 64
GAMES_A_POINT = 500
# The lead in score tells more than a win does. Forced moves teach nothing, and with `relative` all seats look alike.
SETTINGS: dict[str, Any] = {"reward": "score", "skip_forced": True, "relative": True}
# A small network learns faster with less to choose from and to look at: it bribes in a few sums of gold, and no cards.
IGNORED_ACTIONS = re.compile(r"offer-(stand|bag) |(offer-gold|demand) (?!(0|3|6|10)$)")
IGNORED_SLICES = re.compile(r"piles|exposed|earlier-offers|deputies|booty|black-market|house|.*-excess")


class End(NamedTuple):
    steps: int
    place: int
    won: float
    """1/k if the learner was one of k winners."""


class Games(VecEnv):
    """Stable-Baselines3 has a vector interface of its own. This gives it `make_vec`, and notes each game's end."""

    def __init__(self, count: int, opponents: str) -> None:
        self.games = tabletop_rules.make_vec("sheriff", count, opponents=opponents, **SETTINGS)
        facts = self.games.facts
        self.ids = np.flatnonzero([not IGNORED_ACTIONS.match(action) for action in facts.actions])
        slices = [part for name, part in facts.observation_layout.items() if not IGNORED_SLICES.match(name)]
        self.columns = np.r_[tuple(slices)]
        self.steps = 0
        self.ends: list[End] = []
        super().__init__(count, Box(0, 1, self.columns.shape), Discrete(len(self.ids)))

    def reset(self) -> Any:
        return self.games.reset(seed=self._seeds[0])[0].take(self.columns, axis=1)

    def step_async(self, actions: Any) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        observations, rewards, ended, _, info = self.games.step(self.ids[self.actions])
        self.steps += self.num_envs
        for at in map(int, np.flatnonzero(ended)):
            is_winner = info["final_info"]["ranks"][at] == 1
            self.ends.append(End(self.steps, at, is_winner[info["final_info"]["seat"][at]] / is_winner.sum()))
        return observations.take(self.columns, axis=1), rewards, ended, [{} for _ in ended]

    def action_masks(self) -> Any:
        return self.games.action_masks()[:, self.ids]

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return list(getattr(self, method_name)(*args, **kwargs))

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.games, attr_name)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.games, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self.games.close()


def wilson_interval(rate: float, count: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the usual one, it also holds for rates near 0 or 1."""
    pull = 1.96**2 / count
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    return max(0, (rate + pull / 2 - reach) / (1 + pull)), (rate + pull / 2 + reach) / (1 + pull)


def test(model: MaskablePPO, scaler: VecNormalize, opponents: str, count: int) -> str:
    """Plays the first game of each place, so that short games count no more than long ones."""
    games = Games(count, opponents)
    games.seed(2)
    observations = games.reset()
    while len({end.place for end in games.ends}) < count:
        actions, _ = model.predict(
            scaler.normalize_obs(observations), action_masks=games.action_masks(), deterministic=True
        )
        observations = games.step(actions)[0]
    wins = {end.place: end.won for end in reversed(games.ends)}
    games.close()
    rate = sum(wins.values()) / count
    low, high = wilson_interval(rate, count)
    return f"{rate:.1%} of {count} games against {opponents} bots (95% interval: {low:.1%} to {high:.1%})"


def plot(ends: list[End], players: int, path: str) -> None:
    points = [part.mean(axis=0) for part in np.array_split(np.array(ends), max(len(ends) // GAMES_A_POINT, 1))]
    figure, axes = plt.subplots(figsize=(6.4, 3.2), layout="constrained")
    axes.plot(
        [steps / 1e6 for steps, _, _ in points], [100 * won for _, _, won in points], ".-", label="while it learns"
    )
    axes.axhline(100 / players, color="grey", linestyle="--", label="a fair share")
    axes.set(xlabel="millions of decisions", ylabel="games won, %", xlim=0, ylim=0)
    axes.set_title(f"MaskablePPO against {players - 1} heuristic bots in Sheriff")
    axes.legend(loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_500_000, help="decisions to learn from")
    parser.add_argument("--tests", type=int, default=1000, help="games in each test")
    parser.add_argument("--plot", default="ppo.png", help="where the curve goes")
    given = parser.parse_args()

    torch.set_num_threads(1)  # So small a network gains little from more, and the engine needs a core too.
    torch.set_flush_denormal(True)
    torch.distributions.Distribution.set_default_validate_args(False)
    games = Games(GAMES_AT_ONCE, "heuristic")
    scaler = VecNormalize(games, gamma=1, clip_obs=5)
    model = MaskablePPO(
        "MlpPolicy",
        scaler,
        n_steps=STEPS_A_ROLLOUT,
        batch_size=512,
        n_epochs=2,
        gamma=1,
        gae_lambda=0.8,
        ent_coef=0.005,
        learning_rate=lambda left: 1e-3 * left,
        policy_kwargs={"net_arch": [64, 64], "activation_fn": torch.nn.ReLU},
        seed=1,
        device="cpu",
    )
    start, start_cpu = time.perf_counter(), time.process_time()
    model.learn(given.steps)
    games.close()
    seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
    print(f"{games.steps:,} decisions and {len(games.ends):,} games in {seconds:.0f} s ({cpu:.0f} s of Python's CPU)")

    players = games.games.facts.players
    if games.ends:
        plot(games.ends, players, given.plot)
    print(f"A fair share is {1 / players:.0%}.")
    for opponents in ("random", "heuristic"):
        print(f"It wins {test(model, scaler, opponents, given.tests)}.")


if __name__ == "__main__":
    main()
