"""Records, bots' advice, snapshots and opponents of the user's own, on `make_vec`."""

import copy
import json

import numpy as np
import pytest

from tabletop_rules import RulesError, load, make_vec


def test_a_record_holds_the_bots_moves_and_events_are_one_seats_history(game, options, pick):
    rules = load(game)
    env = make_vec(game, 1, options, opponents="heuristic", record=True)
    seat = env.reset(seed=1)[1]["seat"][0]
    while not np.any(env.step(pick(env.action_masks()))[2:4]):
        pass
    record = env.record(0, final=True)
    assert rules.view(rules.replay(record), "referee") == env.view(0, "referee", final=True)
    events = rules.initial_events(record["seed"], record["options"])
    events += [event for step in rules.replay_steps(record) for event in step["events"]]
    assert env.events(0, seat, final=True) == rules.view_events(events, seat)
    assert rules.view(rules.replay(env.record(0)), "referee") == env.view(0, "referee")


def test_a_record_needs_the_setting():
    env = make_vec("meeples", 1)
    env.reset()
    with pytest.raises(RulesError, match="record=True"):
        env.record(0)


def test_bot_actions_are_legal_and_change_nothing(game, options):
    env = make_vec(game, 3, options, opponents="random", relative=True)
    env.reset(seed=1)
    for _ in range(30):
        before = env.get_state()
        ids = env.bot_actions("heuristic")
        assert env.action_masks()[range(3), ids].all()
        assert env.bot_actions(load(game).bot("heuristic"), np.array([2])).tolist() == [ids[2]]
        assert env.get_state() == before
        env.step(ids)


def test_action_id_gives_the_id_that_does_what_the_view_says():
    game = load("sheriff")
    env = make_vec("sheriff", 1, {"firstSheriff": 1}, relative=True, record=True)
    env.reset(seed=1)
    while {"type": "approach", "merchant": 2} not in env.view(0, 1)["legalActions"]:
        env.step(env.bot_actions("heuristic"))
    chosen = env.action_id(0, "approach 2")
    assert chosen == env.action_id(0, game.parse_action("approach 2")) == env.facts.actions.index("approach 1")
    env.step([chosen])
    assert env.record(0)["actions"][-1].endswith("approach 2")


def test_a_snapshot_replays_the_same_future_even_after_json(pick):
    env = make_vec("sheriff", 3, {"rounds": 1}, opponents="random")
    env.reset(seed=1)
    saved = json.loads(json.dumps(env.get_state()))
    future = []
    for _ in range(60):
        ids = pick(env.action_masks())
        future.append((ids, env.step(ids)[0]))
    start, _ = env.set_state(saved)
    assert all(np.array_equal(env.step(ids)[0], seen) for ids, seen in future)
    mixed, _ = env.set_state(saved[1:2])
    assert np.array_equal(mixed, [future[-1][1][0], start[1], future[-1][1][2]])


def test_samples_of_one_view_fill_a_batch_that_was_never_reset():
    game = load("sheriff")
    state = game.initial_state(1)
    seat = game.current_player(state)
    view = game.view(state, seat)
    env = make_vec("sheriff", 4)
    observations, info = env.set_state([game.sample_state(view, seed) for seed in range(4)])
    assert (observations == game.observe(view)).all()
    assert (info["action_mask"] == game.action_mask(state)).all()
    assert len({game.view_key(env.view(index, "referee")) for index in range(4)}) == 4


def test_a_refused_state_replaces_no_game():
    game, env = load("meeples"), make_vec("meeples", 2)
    env.reset(seed=1)
    before = env.get_state()
    with pytest.raises(RulesError, match="players"):
        env.set_state([game.initial_state(1), game.initial_state(1, {"players": 2})])
    assert env.get_state() == before


def last_action(view):
    return load(view["game"]).parse_action(load(view["game"]).format_action(view["legalActions"][-1]))


def test_an_opponent_may_be_a_function_and_sees_only_its_own_view():
    viewers = []

    def spy(view):
        viewers.append(view["viewer"])
        return last_action(view)

    env = make_vec("sheriff", 1, {"players": 3}, opponents=[spy, "heuristic"], seat=0)
    env.reset(seed=1)
    assert set(viewers) == {1}


def test_an_environment_with_a_function_as_opponent_can_be_copied(pick):
    env = make_vec("meeples", 1, opponents=last_action)
    env.reset(seed=1)
    other = copy.deepcopy(env)
    for _ in range(5):
        ids = pick(env.action_masks())
        assert np.array_equal(env.step(ids)[0], other.step(ids)[0])


def test_an_opponent_that_raises_is_named_and_no_game_advances(pick):
    broken = []

    def fragile(view):
        return view["legalActions"][0] if not broken else 1 / 0

    env = make_vec("meeples", 2, opponents=fragile)
    env.reset(seed=1)
    before = env.get_state()
    broken.append(True)
    with pytest.raises(RulesError, match=r"fragile.*ZeroDivisionError") as stopped:
        env.step(pick(env.action_masks()))
    assert isinstance(stopped.value.__cause__, ZeroDivisionError)
    assert env.get_state() == before
