import copy
import json
import random
import re

import numpy as np
import pytest
from library import javascript

import tabletop_rules
from tabletop_rules import RulesError, load


def play(rules, seed, options):
    state, actions, rng = rules.initial_state(seed, options), [], random.Random(1)
    while not rules.is_terminal(state):
        actions.append(rng.choice(rules.legal_actions(state)))
        state = rules.apply(state, actions[-1])
    return state, actions


def test_it_has_every_member_of_the_contract_and_every_function_of_render():
    names = javascript("[...Object.keys(core.sheriff), ...Object.keys(render)]")
    snake = [re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), name) for name in names]
    assert [name for name in snake if not hasattr(load("sheriff"), name)] == []
    assert list(tabletop_rules.GAMES) == javascript("Object.keys(core.games)")


def test_a_game_played_in_python_replays_in_javascript(game, options):
    rules = load(game)
    state, actions = play(rules, 5, options)
    record = rules.create_record(5, options, actions)
    assert javascript("core.replay(core.games[value.game], core.parseRecord(value))", record) == state
    assert rules.replay(tabletop_rules.parse_record("\ufeff" + json.dumps(record))) == state
    assert rules.replay(rules.parse_record(record), 0) == rules.initial_state("5", options)
    assert [step["action"] for step in rules.replay_steps(record)] == actions
    assert rules.scores(state) == [parts["total"] for parts in rules.score_breakdown(state)]
    assert rules.result(state)["scores"] == rules.scores(state)
    assert (rules.current_player(state), rules.movers(state), rules.violations(state)) == (None, [], [])


def test_ids_masks_and_observations_agree(game):
    rules = load(game)
    state = rules.initial_state(1)
    seat, ids = rules.current_player(state), rules.legal_action_ids(state)
    assert np.flatnonzero(rules.action_mask(state)).tolist() == ids
    assert [rules.action_from_id(each) for each in np.array(ids)] == rules.legal_actions(state)
    assert list(map(rules.action_id, rules.legal_actions(state))) == ids
    observation = rules.observe(rules.relative_view(rules.view(state, seat)))
    assert (observation.dtype, observation.shape) == (np.float32, (rules.observation_size,))
    assert observation[rules.observation_layout["seat"]].argmax() == seat


def test_a_sample_fits_its_view_and_plays_to_the_end(game, options):
    rules = load(game)
    view = rules.view(rules.initial_state(1, options), 0)
    sample = rules.sample_state(view, 2)
    assert rules.view_key(rules.view(sample, 0)) == rules.view_key(view)
    stepped, expected = rules.clone(sample), rules.apply(sample, rules.legal_actions(sample)[0])
    rules.apply_id_in_place(stepped, rules.legal_action_ids(sample)[0])
    assert rules.state_key(stepped) == rules.state_key(expected) != rules.state_key(sample)
    assert rules.playout_in_place(sample, 1) > 0
    scores, bounds = rules.result(sample)["scores"], rules.bounds(options)
    assert bounds["minScore"] <= min(scores) <= max(scores) <= bounds["maxScore"]


def test_a_refusal_has_its_code_reason_and_place():
    meeples = load("meeples")
    state = meeples.initial_state(1)
    seat, before = meeples.current_player(state), copy.deepcopy(state)
    action = meeples.parse_action("CLAIM 1")
    with pytest.raises(RulesError) as refused:
        meeples.step(state, seat, [action])
    error = refused.value
    assert (error.code, error.reason, error.index) == ("illegal-action", "not-a-corner", 0)
    refusal = {"code": error.code, "reason": error.reason, "message": str(error)}
    assert (
        meeples.why_illegal(state, action) == meeples.why_illegal_in_view(meeples.view(state, seat), action) == refusal
    )
    assert meeples.describe_refusal(error) == meeples.describe_refusal(refusal)
    assert state == before


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda game: load("chess"), "sheriff, fiefdom or meeples"),
        (lambda game: game.initial_state(1.5), "seed"),
        (lambda game: game.initial_state(1, {"royal_goods": True}), "royal_goods"),
        (lambda game: game.initial_state(1, {"players": float("nan")}), "plain JSON"),
        (lambda game: game.legal_actions(None), "state"),
        (lambda game: game.legal_actions(load("meeples").initial_state(1)), "meeples"),
        (lambda game: game.view(game.initial_state(1), 9), "viewer"),
        (lambda game: game.replay("{"), "record"),
        (lambda game: game.arrange(game.initial_state(1), {}), "edit"),
        (lambda game: game.bot("clever"), "heuristic"),
    ],
)
def test_bad_arguments_are_refused_by_name(attempt, words):
    with pytest.raises(RulesError, match=words):
        attempt(load("sheriff"))


def test_data_that_looks_like_a_call_stays_data():
    meta = {"call": "randomSeed", "args": [], "question": 1, "value": 2, "error": "é🎲"}
    assert load("meeples").create_record(1, None, [], meta=meta)["meta"] == meta


def test_a_seed_too_large_for_a_float_is_not_rounded():
    sheriff = load("sheriff")
    assert sheriff.initial_state(2**70 + 1) == sheriff.initial_state(str(2**70 + 1)) != sheriff.initial_state(2**70)


def test_arrange_sets_up_a_position():
    sheriff = load("sheriff")
    state = sheriff.arrange(sheriff.initial_state(1), lambda table: table["seats"][1].update(gold=3))
    assert sheriff.view(state, "referee")["seats"][1]["gold"] == 3
    with pytest.raises(RulesError, match="cannot arrange"):
        sheriff.arrange(state, lambda table: table["seats"][1].update(gold="much"))


def test_manual_chance_lists_its_outcomes():
    fiefdom = load("fiefdom")
    outcomes = fiefdom.chance_outcomes(fiefdom.initial_state(1, {"chance": "manual"}))
    assert sum(outcome["probability"] for outcome in outcomes) == pytest.approx(1)


def test_a_bot_with_a_seed_chooses_as_it_does_in_javascript():
    fiefdom = load("fiefdom")
    state = fiefdom.initial_state(1)
    view = fiefdom.view(state, fiefdom.current_player(state))
    expected = javascript("[1, 2, 3, 4].map((seed) => ai.randomBot(core.fiefdom)(value, core.createRng(seed)))", view)
    assert [fiefdom.bot("random")(view, seed) for seed in (1, 2, 3, 4)] == expected
    for rng in (None, random.Random(1), random.Random(1).random, np.random.default_rng(1)):
        assert len({fiefdom.format_action(fiefdom.bot("random")(view, rng)) for _ in range(30)}) > 1


def test_whole_moves_pass_through_words(game):
    rules, names = load(game), ["Fox", "Hare", "Owl", "Wolf"]
    state = rules.initial_state(1)
    for turn in range(12):
        seat = rules.current_player(state)
        view = rules.view(state, seat)
        move = rules.bot_move("heuristic" if turn % 2 else lambda seen: seen["legalActions"][-1], view, turn)
        assert rules.ends_move(move[-1], rules.preview(view, move))
        assert rules.parse_move(view, ", ".join(map(rules.format_action, move)), names=names) == move
        state, events, _ = rules.step(state, seat, move).values()
    assert names[seat] in rules.render_text(view, names=names, compact=True)
    assert names[seat] in rules.render_svg(view, names=names)
    assert move[0]["type"] in rules.describe_moves(view)
    assert rules.title in rules.describe_rules(view)
    assert rules.describe_action(view, move[0])[0].isupper()
    assert rules.describe_event(events[0]).endswith(".")


def test_analyse_is_the_librarys():
    meeples = load("meeples")
    state = meeples.initial_state(1)
    view = meeples.view(state, meeples.current_player(state))
    expected = javascript("ai.analyse(core.meeples, value, { iterations: 20, seed: 1 })", view)
    assert meeples.analyse(view, iterations=20, seed=1) == expected
