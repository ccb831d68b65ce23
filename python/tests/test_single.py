from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tabletop_rules import RulesError, aec_env, load, make_vec


def make(game, **settings):
    return gymnasium.make(f"tabletop_rules/{game.capitalize()}-v2", **settings)


@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasiums_checks(game):
    env = make(game, on_illegal="lose").unwrapped
    env.reset(seed=1)
    env.action_space.seed(1)
    check_env(env)


def test_episodes_are_the_games_of_the_seed_in_order(game, options):
    env = make(game, options=options, render_mode="ansi")
    twin = make_vec(game, 1, options, opponents="heuristic")
    env.action_space.seed(1)
    shown, _ = twin.reset(seed=3)
    seats = set()
    for played in range(3):
        observation, info = env.reset(seed=None if played else 3)
        seats.add(info["seat"])
        is_over = False
        while not is_over:
            assert np.array_equal(observation, shown[0])
            action = env.action_space.sample(info["action_mask"])
            observation, reward, terminated, truncated, info = env.step(action)
            shown, rewards, *_, twins = twin.step([action])
            is_over = terminated or truncated
        assert np.array_equal(observation, twins["final_obs"][0])
        assert reward == rewards[0]
        assert env.unwrapped.view()["result"]["ranks"] == info["ranks"].tolist()
        assert len(env.render().splitlines()) > 5
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(action)
    assert len(seats) == 3


def test_a_loop_over_seeds_gives_the_learner_every_seat_equally_often():
    env = make("meeples", opponents="random")
    assert Counter(env.reset(seed=seed)[1]["seat"] for seed in range(40)) == dict.fromkeys(range(4), 10)


@pytest.mark.parametrize("seed", [1.0, -1, True, "1", [1]])
def test_a_seed_that_is_no_whole_number_is_refused(seed):
    for env in (make("meeples").unwrapped, aec_env("meeples")):
        with pytest.raises(RulesError, match="seed must be a whole number"):
            env.reset(seed=seed)


@pytest.mark.filterwarnings("ignore:.*out of date")
def test_the_old_ids_are_refused_so_that_no_network_is_misread():
    with pytest.raises(gymnasium.error.DeprecatedEnv, match="Sheriff-v2"):
        gymnasium.make("tabletop_rules/Sheriff-v1")


def test_a_game_against_bots_can_be_recorded_and_rewound():
    env = make("meeples", options={"maxRounds": 2}, record=True).unwrapped
    first, _ = env.reset(seed=1)
    start = env.get_state()
    records = []
    for _ in range(2):
        while not any(env.step(env.bot_action("heuristic"))[2:4]):
            pass
        records.append(env.record())
        assert load("meeples").result(load("meeples").replay(env.record())) == env.view()["result"]
        assert not env.action_masks().any()
        assert np.array_equal(env.set_state(start)[0], first)
    assert records[0] == records[1]


def test_an_illegal_action_raises_and_the_game_goes_on():
    env = make("meeples", seat=3)
    env.reset(seed=1)
    with pytest.raises(RulesError, match="cannot claim building 1"):
        env.step(1)
    assert env.step(0)[2:4] == (False, False)
