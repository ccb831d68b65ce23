import runpy
from pathlib import Path

import pyspiel

solve_sheriff = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "solve_sheriff.py"))


def count_histories(state):
    return 1 if state.is_terminal() else sum(count_histories(state.child(action)) for action in state.legal_actions())


def test_the_smallest_sheriff_has_the_tree_that_its_rules_give():
    # Three draws of two kinds; either bag first; for each bag silence and two verdicts, or two sums and three.
    assert count_histories(solve_sheriff["small_sheriff"](1).new_initial_state()) == 2**3 * 2 * (2 + 2 * 3) ** 2


def test_cfr_closes_in_on_an_equilibrium():
    game = pyspiel.convert_to_cached_tree(solve_sheriff["small_sheriff"](1))
    solver = pyspiel.CFRPlusSolver(game)
    gains = []
    for _ in range(2):
        for _ in range(16):
            solver.evaluate_and_update_policy()
        gains.append(pyspiel.nash_conv(game, solver.average_policy()))
    assert gains[1] < gains[0] / 2
