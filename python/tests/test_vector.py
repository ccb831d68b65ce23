import copy
import json
import subprocess
from base64 import b64decode
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from tabletop_rules import RulesError, load, make_vec

BRIEF = {"maxRounds": 1, "players": 2}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        (
            {"opponents": "heuristic", "reward": "score", "skip_forced": True, "relative": True},
            {"opponents": "heuristic", "reward": "score", "skipForced": True, "relative": True},
        ),
    ],
)
def test_it_shows_what_create_env_shows(game, options, ours, theirs, pick):
    env = make_vec(game, 3, options=options, **ours)
    _, info = env.reset(seed=7)
    steps, shown = [], []
    for _ in range(200):
        steps.append(pick(env.action_masks()).tolist())
        seats = info["seat"]
        *arrays, info = env.step(steps[-1])
        shown.append((seats, *arrays, info))
    request = {"game": game, "settings": {"count": 3, "seed": 7, "options": options, **theirs}, "steps": steps}
    script = Path(__file__).with_name("create_env.js")
    lines = subprocess.check_output(["node", script], input=json.dumps(request), text=True).splitlines()

    for (seats, observations, rewards, terminated, truncated, info), line in zip(shown, lines, strict=True):
        want = json.loads(line)
        by_seat = np.reshape(want["rewards"], (3, -1))
        assert observations.tobytes() == b64decode(want["observations"])
        assert info["action_mask"].tobytes() == b64decode(want["masks"])
        assert info["seat"].tolist() == want["currentPlayers"]
        assert [terminated.tolist(), truncated.tolist()] == [want["terminated"], want["truncated"]]
        assert rewards == pytest.approx(by_seat[range(3), seats])
        finals = [None if final is None else final.tobytes() for final in info.get("final_obs", [None] * 3)]
        assert finals == [final and b64decode(final) for final in want["finals"]]
        if any(finals):
            assert info["_final_obs"].tolist() == (terminated | truncated).tolist()
            assert info["final_info"]["rewards"] == pytest.approx(by_seat)
    assert any("final_obs" in step[-1] for step in shown)


def test_its_arrays_fit_its_spaces(game):
    env = make_vec(game, 2)
    observations, _ = env.reset()
    assert isinstance(env, gymnasium.vector.VectorEnv)
    assert observations in env.observation_space
    assert env.action_masks().shape == (2, env.single_action_space.n)
    assert env.facts.options["players"] == env.facts.players == 4
    assert observations[0, env.facts.observation_layout["players"]].sum() == 4


def test_seeds_repeat_games_and_no_seed_gives_new_ones():
    env, other, single = make_vec("sheriff", 2), make_vec("sheriff", 2), make_vec("sheriff", 1)
    assert not np.array_equal(env.reset()[0], other.reset()[0])
    deals = [env.reset(seed=2**70)[0].tobytes(), env.reset()[0].tobytes(), env.reset()[0].tobytes()]
    assert len(set(deals)) == 3
    assert [other.reset(seed=2**70)[0].tobytes(), other.reset()[0].tobytes()] == deals[:2]
    assert np.array_equal(env.reset(seed=[None, 5])[0][1], single.reset(seed=5)[0][0])


def test_next_step_autoreset_shows_the_end_and_then_ignores_one_action(pick):
    env = make_vec("meeples", 1, BRIEF, autoreset_mode=AutoresetMode.NEXT_STEP)
    twin = make_vec("meeples", 1, BRIEF)
    env.reset(seed=1), twin.reset(seed=1)
    truncated = [False]
    while not truncated[0]:
        ids = pick(env.action_masks())
        last, _, _, truncated, info = env.step(ids)
        first, *_, twins = twin.step(ids)
    assert np.array_equal(last[0], twins["final_obs"][0])
    assert info["reason"][0] == "round-limit"
    assert env.view(0, "spectator") == twin.view(0, "spectator", final=True)
    observations, rewards, terminated, truncated, _ = env.step([1])
    assert np.array_equal(observations, first)
    assert (rewards[0], terminated[0], truncated[0]) == (0, False, False)


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_gymnasiums_wrappers_count_its_episodes(mode, pick):
    games = make_vec("meeples", 2, BRIEF, autoreset_mode=mode)
    env = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(games))
    env.reset(seed=1)
    for played in range(3):
        if played and mode is AutoresetMode.NEXT_STEP:
            env.step(pick(games.action_masks()))
        length, truncated = 0, [False, False]
        while not truncated[1]:
            _, rewards, _, truncated, infos = env.step(pick(games.action_masks()))
            length += 1
        episode = infos[1].get("final_info", {}).get("episode") or infos[1]["episode"]
        assert (episode["l"], episode["r"]) == (length, rewards[1])


def test_an_illegal_action_raises_with_its_reason_and_no_game_advances():
    env = make_vec("meeples", 2)
    env.reset(seed=1)
    before = env.view(0, "referee")
    with pytest.raises(RulesError, match="game 1, id 1: cannot claim building 1") as caught:
        env.step([0, 1])
    assert (caught.value.code, caught.value.reason) == ("illegal-action", "not-a-corner")
    for ids in ([0], [[0, 0]], [0, -1], [0, 0.5], [0, 2**32], [0, np.nan], ["0", "0"], None):
        with pytest.raises(RulesError, match="whole number"):
            env.step(ids)
    assert env.view(0, "referee") == before


@pytest.mark.parametrize(("reward", "worst"), [("rank", -1), ("win", 0)])
def test_on_illegal_lose_ends_only_that_game(reward, worst):
    env = make_vec("meeples", 2, reward=reward, on_illegal="lose")
    env.reset(seed=1)
    _, rewards, terminated, _, info = env.step([0, 1])
    assert (rewards.tolist(), terminated.tolist()) == ([0, worst], [False, True])
    assert info["final_info"]["reason"][1] == "illegal-action"
    assert env.action_masks()[:, 0].tolist() == [False, True]


def test_a_copy_goes_on_from_the_same_point(pick):
    env = make_vec("sheriff", 2, opponents="random")
    env.reset(seed=1)
    env.step(pick(env.action_masks()))
    twin = copy.deepcopy(env)
    for _ in range(20):
        ids = pick(env.action_masks())
        assert np.array_equal(env.step(ids)[0], twin.step(ids)[0])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"game": "chess"}, "sheriff, fiefdom or meeples"),
        ({"num_envs": 0}, "num_envs must be"),
        ({"options": {"players": np.int64(9)}}, "players"),
        ({"options": {"players": {3}}}, "plain JSON"),
        ({"opponents": "clever"}, "a bot"),
        ({"opponents": 3}, "a bot"),
        ({"autoreset_mode": "Disabled"}, "autoreset_mode"),
        ({"reward": "fun"}, "reward"),
        ({"skip_forced": 1}, "skip_forced"),
        ({"on_illegal": "ignore"}, "on_illegal"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, words):
    with pytest.raises(RulesError, match=words):
        make_vec(**{"game": "sheriff", "num_envs": 1, **settings})


def test_a_step_before_a_reset_is_refused():
    with pytest.raises(RulesError, match="reset"):
        make_vec("meeples", 1).step([0])


@pytest.mark.parametrize("seed", [1.0, True, "12", -1, [1.5, {}], [1, "2"], [1], {1, 2}, np.ones(2), [[1], [2]]])
def test_a_seed_that_is_no_whole_number_is_refused(seed):
    with pytest.raises(RulesError, match="seed must be a whole number") as refused:
        make_vec("meeples", 2).reset(seed=seed)
    assert refused.value.code == "invalid-seed"


@pytest.mark.parametrize("seed", [7, np.int64(7), list(range(40)), np.arange(40, 80), None])
def test_the_learner_gets_every_seat_equally_often_however_it_is_seeded(seed):
    _, info = make_vec("meeples", 40, opponents="random").reset(seed=seed)
    assert Counter(info["seat"].tolist()) == dict.fromkeys(range(4), 10)


def test_what_it_returns_is_the_callers_to_change():
    env = make_vec("sheriff", 2, render_mode="ansi")
    _, info = env.reset(seed=1)
    masks, texts = env.action_masks().copy(), env.render()
    env.action_masks()[:] = False
    assert np.array_equal(info["action_mask"], masks)
    info["action_mask"][:], info["seat"][:] = 0, 3
    assert np.array_equal(env.action_masks(), masks)
    assert env.render() == texts


def test_gymnasiums_make_vec_runs_all_games_against_bots_in_one_process():
    env = gymnasium.make_vec("tabletop_rules/Meeples-v2", 3, options={"players": 2})
    ours = make_vec("meeples", 3, {"players": 2}, opponents="heuristic")
    assert type(env) is type(ours)
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert np.array_equal(env.reset(seed=1)[0], ours.reset(seed=1)[0])


def test_a_finished_game_is_rendered_for_the_seat_that_played_it(pick):
    options = {"rounds": 1, "players": 3}
    env = make_vec("sheriff", 1, options, opponents="random", autoreset_mode="NextStep", render_mode="ansi")
    seat = env.reset(seed=1)[1]["seat"][0]
    while not env.step(pick(env.action_masks()))[2][0]:
        pass
    assert env.render() == (load("sheriff").render_text(env.view(0, seat)),)
