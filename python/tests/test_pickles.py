"""Whatever 0.2.0 pickled opens, and goes on as it did there. `fixtures/write_pickles.py` made the archive."""

import json
import pickle
import zipfile
from pathlib import Path

import gymnasium
import numpy as np
import pyspiel
import pytest

from tabletop_rules import EngineError, load, make_vec
from tabletop_rules._migrations import old_actions
from tabletop_rules.open_spiel import load_game

ARCHIVE = zipfile.ZipFile(Path(__file__).parent / "fixtures" / "pickles-0.2.0.zip")
EXPECTED = json.loads(ARCHIVE.read("expected.json"))


def stored(name):
    return pickle.loads(ARCHIVE.read(f"{name}.pickle"))


def stored_env(name):
    with pytest.warns(UserWarning, match="encoding version 2"):
        env = stored(name)
    return pickle.loads(pickle.dumps(env)) if "sheriff" in name else env


def named(kind):
    return [name for name in EXPECTED if name.startswith(kind)]


def legal(env, mask):
    return sorted(env.unwrapped.facts.actions[at] for at in np.flatnonzero(mask))


def assert_shows(view, old):
    """Views have gained fields since."""
    assert view["rulesVersion"] == 1
    assert {name: view[name] for name in old} == old


@pytest.mark.parametrize("name", named("vector"))
def test_a_vector_environment_goes_on_with_the_same_chance(name):
    env, expected = stored_env(name), EXPECTED[name]
    for index, old in enumerate(expected["views"]):
        assert_shows(env.view(index, "referee"), old)
    for step in expected["steps"]:
        assert [legal(env, mask) for mask in env.action_masks()] == step["legal"]
        *_, truncated, _ = env.step([env.facts.actions.index(action) for action in step["actions"]])
        if name == "vector-bots" and truncated.any():
            assert step is not expected["steps"][0]
            return  # The learner's seat in later games follows today's rotation.
    for index, old in enumerate(expected["viewsAfter"]):
        assert_shows(env.view(index, "referee"), old)


@pytest.mark.parametrize("name", named("single"))
def test_a_gymnasium_environment_plays_to_its_end_and_resets(name):
    env = stored_env(name)
    inner = env.unwrapped
    assert_shows(inner.view("referee"), EXPECTED[name]["view"])
    assert legal(env, inner.action_masks()) == EXPECTED[name]["legal"]
    seat = inner.view()["viewer"]
    while inner.action_masks().any():
        assert env.step(inner.bot_action("heuristic"))[4]["seat"] == seat
    assert inner.view()["result"]
    assert env.reset()[0] in env.observation_space


@pytest.mark.parametrize("name", named("aec"))
def test_a_pettingzoo_environment_plays_to_its_end(name):
    env = stored_env(name)
    assert_shows(env.view("referee"), EXPECTED[name]["view"])
    seen = env.last()[0]
    assert legal(env, seen["action_mask"]) == EXPECTED[name]["legal"]
    assert np.array_equal(seen["observation"], load(env.facts.name).observe(env.view()))
    for _ in env.agent_iter():
        env.step(None if any(env.last()[2:4]) else env.bot_action("heuristic"))
    assert env.view("referee")["result"]


def test_the_old_ids_are_those_of_the_release(game):
    released = json.loads(ARCHIVE.read("actions.json"))[game]
    assert old_actions(game, make_vec(game, 1).facts.actions) == released


@pytest.mark.parametrize("serialized", [False, True])
@pytest.mark.parametrize("name", named("open-spiel"))
def test_an_open_spiel_state_has_the_same_actions_under_new_ids(name, serialized):
    old = pyspiel.deserialize_game_and_state(stored(f"{name}-serialized"))[1] if serialized else stored(name)
    for state in (old, old.clone(), pickle.loads(pickle.dumps(old))):
        assert str(state.get_game()) == str(stored(f"{name}-game"))
        assert str(state) == EXPECTED[name]["actions"]
        assert sorted(map(state.action_to_string, state.legal_actions())) == EXPECTED[name]["legal"]
        assert state.returns() == EXPECTED[name]["returns"]
    again = old.get_game().new_initial_state()
    for action in old.history():
        if not again.is_terminal():
            again.apply_action(action)
    # Today's rules end the stuck game early, in a stalemate.
    assert str(old).startswith(str(again))
    assert (str(again) == str(old)) == ("stuck" not in name)


def test_the_smaller_things_open_too():
    assert stored_env("unreset").reset(seed=1)[0].shape == (2, load("sheriff").observation_size)
    facts = stored("facts")
    assert (facts.encoding_version, facts.actions[-1]) == (1, "keep")
    assert gymnasium.make(stored("spec")).reset(seed=1)[1]["action_mask"].any()
    assert stored("observer").string_from(load_game("sheriff").new_initial_state(), 1).startswith("seat 1")
    error = stored("rules-error")
    assert (str(error), error.code, error.reason, error.index) == ("no", "illegal-action", "cannot-afford", None)
    assert isinstance(stored("engine-error"), EngineError)
