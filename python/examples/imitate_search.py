"""Builds a data set of the search bot's decisions, fits a small network to it, and tests that in a tournament.

Needs: pip install gymnasium torch
"""

import argparse

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

import tabletop_rules
from tabletop_rules.types import Action, View

GAME = tabletop_rules.load("sheriff")
OPTIONS = {"players": 3, "rounds": 3}
GAMES_AT_ONCE = 32
BATCH_SIZE = 128


def collect(teacher: str, decisions: int) -> tuple[Tensor, Tensor, Tensor]:
    """Lets the teacher play against the heuristic bots. Returns its observations, masks and choices."""
    env = tabletop_rules.make_vec(GAME, GAMES_AT_ONCE, OPTIONS, opponents="heuristic", skip_forced=True)
    observations, _ = env.reset(seed=1)
    rows = []
    for _ in trange(max(decisions // GAMES_AT_ONCE, 1), desc="collecting", disable=None):
        choices = env.bot_actions(teacher)
        rows.append((observations, env.action_masks(), choices))
        observations = env.step(choices)[0]
    env.close()
    seen, masks, chosen = (torch.from_numpy(np.concatenate(column)) for column in zip(*rows, strict=True))
    return seen, masks, chosen


def fit(seen: Tensor, masks: Tensor, chosen: Tensor, epochs: int) -> nn.Module:
    """Trains a network to give the teacher's choice the highest score among the legal actions."""
    network = nn.Sequential(nn.Linear(GAME.observation_size, 128), nn.ReLU(), nn.Linear(128, GAME.action_count))
    optimizer = torch.optim.AdamW(network.parameters(), lr=2e-3)
    for _ in trange(epochs, desc="fitting", disable=None):
        for batch in torch.randperm(len(chosen)).split(BATCH_SIZE):  # type: ignore[no-untyped-call]
            logits = network(seen[batch]).masked_fill(~masks[batch], -torch.inf)
            optimizer.zero_grad()
            torch.autograd.backward(nn.functional.cross_entropy(logits, chosen[batch]))
            optimizer.step()
    return network


def main() -> None:
    """Collects, fits and tests."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", default="mcts:20", help="the bot to imitate")
    parser.add_argument("--decisions", type=int, default=10_000, help="the size of the data set")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--games", type=int, default=150, help="games in each tournament")
    given = parser.parse_args()

    torch.manual_seed(1)
    torch.set_num_threads(1)  # So small a network gains little from more, and the engine needs a core too.
    network = fit(*collect(given.teacher, given.decisions), given.epochs)

    @torch.no_grad()
    def student(view: View) -> Action:
        logits = network(torch.from_numpy(GAME.observe(view)))
        legal: list[Action] = view["legalActions"]
        return max(legal, key=lambda action: float(logits[GAME.action_id(action)]))

    for rival in ("random", "heuristic"):
        agents = [student, rival, rival]
        summary = tabletop_rules.tournament(GAME, agents=agents, games=given.games, seed=2, options=OPTIONS)
        standing = summary["bots"][0]
        low, high = standing["interval"]
        print(f"Against two {rival} bots it wins {standing['winRate']:.0%} (95% interval: {low:.0%} to {high:.0%}).")
    print("A fair share is 33%.")


if __name__ == "__main__":
    main()
