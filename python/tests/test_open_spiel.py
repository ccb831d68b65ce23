import pickle
import random
import subprocess
import sys

import pyspiel
import pytest
from open_spiel.python import rl_environment

from tabletop_rules import RulesError
from tabletop_rules.open_spiel import load_game


def random_walk(game, seed):
    """Every state of one game, the last included."""
    rng = random.Random(seed)
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        state = state.child(rng.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize("reward", ["rank", "win", "score"])
def test_open_spiels_checks(game, options, reward):
    pyspiel.random_sim_test(load_game(game, options, reward=reward), num_sims=2, serialize=True, verbose=False)


def test_a_seat_recalls_all_that_it_saw_and_did(game, options):
    loaded = load_game(game, options)
    seats = range(loaded.num_players())
    recalled = [""] * len(seats)
    for state in random_walk(loaded, 1):
        now = [state.information_state_string(seat) for seat in seats]
        assert all(map(str.startswith, now, recalled))
        recalled = now
        if state.is_player_node():
            mover, actions = state.current_player(), state.legal_actions()[:12]
            after = {state.child(action).information_state_string(mover) for action in actions}
            assert len(after - {now[mover]}) == len(actions)


def test_a_card_is_known_only_to_who_drew_it():
    root = load_game("sheriff", {"players": 3}).new_initial_state()
    odds = {root.action_to_string(outcome): chance for outcome, chance in root.chance_outcomes()}
    assert odds["draw apple"] == pytest.approx(48 / 156)
    apple, silk = (root.child(root.string_to_action(f"draw {card}")) for card in ("apple", "silk"))
    for seat in range(3):
        for sight in ("information_state_string", "observation_string", "observation_tensor"):
            assert (getattr(apple, sight)(seat) == getattr(silk, sight)(seat)) == (seat != 0)


def test_games_and_states_can_be_pickled_and_named():
    game = load_game("sheriff", {"players": 3, "rounds": 1, "haggleRounds": 0}, reward="win")
    *_, state = random_walk(game, 1)
    assert pyspiel.load_game(str(game)).num_players() == 3
    copy = pickle.loads(pickle.dumps(state))
    assert (copy.history(), copy.returns()) == (state.history(), state.returns())
    assert sum(state.returns()) == pytest.approx(1)


def test_the_rl_environment_takes_it():
    env = rl_environment.Environment(load_game("meeples", {"players": 2, "maxRounds": 1}))
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == 0


def test_an_illegal_action_raises_with_its_reason():
    state = next(state for state in random_walk(load_game("meeples"), 1) if state.is_player_node())
    history = state.history()
    with pytest.raises(RulesError, match="cannot claim building 1"):
        state.apply_action(1)
    assert state.history() == history


def test_python_ends_cleanly_with_a_game_still_open():
    program = "import tabletop_rules; state = tabletop_rules.open_spiel.load_game('meeples').new_initial_state()"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
