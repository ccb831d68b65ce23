"""Solves a small Sheriff of Nottingham with OpenSpiel's CFR+, and says how often to smuggle, bribe and inspect.

One round for three players, with the real rules and a deck of six apples and six pepper. Needs: pip install open_spiel
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pyspiel

from tabletop_rules.open_spiel import load_game

ABSENT = ("cheese", "bread", "chicken", "mead", "silk", "crossbow")
NEGLIGIBLE = 1e-7
TITLES = {"load": "What a merchant loads", "offer": "What a merchant offers", "judge": "What the Sheriff does"}

Tally = dict[tuple[str, str], dict[str, float]]


def small_sheriff(cards: int) -> Any:
    copies = {"apple": 6, "pepper": 6} | dict.fromkeys(ABSENT, 0)
    house = {"maxSetAside": 0, "bagSize": cards, "simpleBribes": True, "copies": copies}
    options = {"players": 3, "edition": 2, "rounds": 1, "handSize": cards, "haggleRounds": 1, "maxGoldOffer": 2}
    return load_game("sheriff", options | {"house": house}, reward="score")


def lessons(seen: str, seat: int, action: str) -> Iterator[tuple[str, str, str]]:
    """The table, row and column that an action counts for. `seen` is the seat's information state: an event a line."""

    def own(event: str) -> str:
        return " and ".join(sorted(re.findall(rf"{event} seat={seat} card=(\w+)", seen)))

    verb = action.split()[0]
    if verb == "close":
        yield "load", f"holding {own('drew')}", own("loaded")
    elif verb in ("silent", "offer-gold"):
        yield "offer", f"with {own('loaded')} in the bag", action
    elif verb in ("inspect", "wave", "accept"):
        merchant, talk = seen.rsplit("approached merchant=", 1)[1].split(maxsplit=1)
        (count,) = re.findall(rf"declared seat={merchant} good=apple count=(\d)", seen)
        (gold,) = re.findall(r"amount=(\d)", talk) or ["no"]
        yield "judge", f"{count} declared, {gold} gold offered", verb


def follow(state: Any, policy: Any, reach: float, tally: Tally) -> None:
    """Adds up how likely each choice is to be made, when all play by the policy."""
    if state.is_terminal() or reach < NEGLIGIBLE:
        return
    seat = state.current_player()
    for action, chance in state.chance_outcomes() if state.is_chance_node() else policy.get_state_policy(state):
        if not state.is_chance_node():
            for table, row, column in lessons(state.information_state_string(), seat, state.action_to_string(action)):
                tally[table, row][column] += reach * chance
        follow(state.child(action), policy, reach * chance, tally)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=64)
    parser.add_argument("--cards", type=int, default=2, choices=[1, 2], help="in a hand, and at most in a bag")
    given = parser.parse_args()

    # OpenSpiel keeps the tree on its own side, so that only the first walk asks the engine.
    game = pyspiel.convert_to_cached_tree(small_sheriff(given.cards))
    solver = pyspiel.CFRPlusSolver(game)
    print("NashConv is the gold that the players could gain, between them, by each changing strategy alone.")
    for iteration in range(1, given.iterations + 1):
        solver.evaluate_and_update_policy()
        if iteration in (1, 4, 16, 64, 256, 1024, given.iterations):
            print(f"iteration {iteration:>4}: NashConv {pyspiel.nash_conv(game, solver.average_policy()):.4f}")

    tally: Tally = defaultdict(lambda: defaultdict(float))
    follow(game.new_initial_state(), solver.average_policy(), 1, tally)
    for name, title in TITLES.items():
        print(f"\n{title}")
        for (table, row), columns in sorted(tally.items()):
            total = sum(columns.values())
            if table == name and total > 0.005:
                shares = [f"{column} {part / total:.0%}" for column, part in columns.items() if part > 0.005 * total]
                print(f"  {row + ':':<38}{', '.join(sorted(shares))}")


if __name__ == "__main__":
    main()
