import itertools
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

from tabletop_rules import RulesError, _engine, load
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


@pytest.mark.parametrize("every", [7, 10_000])
def test_a_history_is_the_same_however_seldom_it_is_read(game, options, every):
    def last_history(every):
        for at, state in enumerate(random_walk(load_game(game, options), 1)):
            if at % every == 0:
                state.information_state_string(0)
        return [state.information_state_string(seat) for seat in range(state.num_players())], str(state)

    assert last_history(every) == last_history(1)


def test_legal_actions_are_open_spiels_own_and_the_callers_to_change(game, options):
    for state in random_walk(load_game(game, options), 1):
        expected = pyspiel.State.legal_actions(state)
        state.legal_actions().clear()
        assert state.legal_actions() == expected
        assert state.legal_actions(1) == pyspiel.State.legal_actions(state, 1)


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


def test_a_state_goes_on_after_the_engine_has_lost_it(game, options):
    state, expected = (next(itertools.islice(random_walk(load_game(game, options), 1), 19, None)) for _ in range(2))
    action = state.legal_actions()[-1]
    for sight in ("observation_string", "information_state_string"):
        seen = getattr(expected.child(action), sight)(1)
        _engine._shared.close()
        assert getattr(state.child(action), sight)(1) == seen


def test_a_tensor_is_the_librarys_observation_of_the_view(game, options):
    rules = load(game)
    plain = rules.initial_state(0, options | {"chance": "manual"})
    for state in itertools.islice(random_walk(load_game(game, options), 1), 1, 80):
        plain = rules.apply(plain, rules.parse_action(str(state).splitlines()[-1]))
        for seat in range(state.num_players()):
            expected = rules.observe(rules.view(plain, seat)).tolist()
            assert state.observation_tensor(seat) == pyspiel.State.observation_tensor(state, seat) == expected


def test_the_rl_environment_takes_it():
    env = rl_environment.Environment(load_game("meeples", {"players": 2, "maxRounds": 1}))
    env.seed(1)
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


@pytest.mark.parametrize(
    "make",
    [
        lambda: pyspiel.load_game("tabletop_rules_sheriff(players=3,royalGoods=true)"),
        lambda: pyspiel.load_game("tabletop_rules_sheriff", {"players": 3, "royalGoods": True, "rounds": 9}),
        lambda: pyspiel.load_game("tabletop_rules_sheriff", {"options": '{"players": 3,\n "royalGoods": true}'}),
        lambda: pyspiel.load_game("tabletop_rules_sheriff(options=%7B%22players%22%3A3%7D,royalGoods=True)"),
        lambda: load_game("sheriff", {"royalGoods": True, "players": np.int64(3)}),
    ],
)
def test_a_game_is_the_same_however_its_parameters_were_written(make):
    game = make()
    assert (game.num_players(), game.facts.options["royalGoods"], game.facts.options["rounds"]) == (3, True, 9)
    assert str(game) == str(load_game("sheriff", {"players": 3, "royalGoods": True}))
    *_, state = itertools.islice(random_walk(game, 1), 40)
    loaded, copy = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert (str(loaded), copy.history(), copy.legal_actions()) == (str(game), state.history(), state.legal_actions())
    assert copy.information_state_string(1) == state.information_state_string(1)


def test_house_rules_and_lists_survive_in_a_games_name():
    options = {"numbering": [12, 11, 10, 9, 8, 6, 5, 4, 3, 2], "house": {"startingResources": 2}, "upgrade": "any"}
    assert options.items() <= pyspiel.load_game(str(load_game("fiefdom", options))).facts.options.items()


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"players": 9}, "players"),
        ({"options": "{"}, "must be JSON"),
        ({"options": "[]"}, "must be a dict"),
        ({"players": 3, "options": '{"players":5}'}, "given twice"),
        ({"reward": "fun"}, "reward"),
    ],
)
def test_bad_parameters_are_refused_by_name(parameters, words):
    with pytest.raises(RulesError, match=words):
        pyspiel.load_game("tabletop_rules_sheriff", parameters)


def deal(cards):
    """A Sheriff game after the first hands, which are of one card each."""
    state = load_game("sheriff", {"players": 3, "edition": 2, "handSize": 1}).new_initial_state()
    for card in cards:
        state.apply_action(state.string_to_action(f"draw {card}"))
    return state


@pytest.mark.parametrize("recall", [False, True])
def test_a_public_observer_sees_no_hand(recall):
    one, other = deal(["apple", "silk", "mead"]), deal(["chicken", "apple", "cheese"])
    kind = pyspiel.IIGObservationType(
        perfect_recall=recall, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer = make_observation(one.get_game(), kind)

    def seen(state, seat):
        observer.set_from(state, seat)
        return observer.string_from(state, seat), None if recall else observer.tensor.tolist()

    assert all(seen(state, seat) == seen(one, 0) for state in (one, other) for seat in range(3))
    assert seen(one.child(one.legal_actions()[0]), 0) != seen(one, 0)


def test_a_sample_tells_nothing_of_the_real_secrets():
    one, other = deal(["apple", "silk", "mead"]), deal(["chicken", "silk", "cheese"])
    samples = [state.resample_from_infostate(1, lambda: 0.5) for state in (one, other)]
    assert samples[0].serialize() == samples[1].serialize()
    rng = random.Random(1)
    hands = {one.resample_from_infostate(1, rng.random).information_state_string(2) for _ in range(20)}
    assert len(hands) > 3


def test_a_sample_looks_the_same_to_its_seat_at_every_point(game, options):
    loaded, rng = load_game(game, options), random.Random(1)
    for state in itertools.islice(random_walk(loaded, 1), 0, None, 5):
        seat = rng.randrange(loaded.num_players())
        sample = pickle.loads(pickle.dumps(state.resample_from_infostate(seat, rng.random)))
        for sight in ("information_state_string", "observation_string", "observation_tensor"):
            assert getattr(sample, sight)(seat) == getattr(state, sight)(seat)
        assert sample.current_player() == state.current_player()


@pytest.mark.parametrize(
    ("name", "options"),
    [("sheriff", {"players": 3, "rounds": 1, "haggleRounds": 1}), ("fiefdom", {"players": 2, "maxRounds": 2})],
)
def test_ismcts_plays_a_whole_game(name, options):
    game, rng = load_game(name, options), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, max_simulations=4, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)  # The bot's own has no seed.
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
    state, searched = game.new_initial_state(), 0
    while not state.is_terminal():
        searched += state.current_player() == 1
        state.apply_action(bot.step(state) if state.current_player() == 1 else rng.choice(state.legal_actions()))
    assert searched > 2
