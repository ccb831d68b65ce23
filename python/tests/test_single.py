import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from tabletop_rules import RulesError, aec_env, make_vec


def make(game, **settings):
    return gymnasium.make(f"tabletop_rules/{game.capitalize()}-v1", **settings)


@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasiums_checks(game):
    check_env(make(game, on_illegal="lose").unwrapped)


def test_episodes_are_the_games_of_the_seed_in_order(game, options):
    env = make(game, options=options, render_mode="ansi")
    twin = make_vec(game, 1, options, opponents="heuristic")
    env.action_space.seed(1)
    shown, _ = twin.reset(seed=3)
    for played in range(3):
        observation, info = env.reset(seed=None if played else 3)
        assert info["seat"] == played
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


def test_an_illegal_action_raises_and_the_game_goes_on():
    env = make("meeples", seat=3)
    env.reset(seed=1)
    with pytest.raises(RulesError, match="cannot claim building 1"):
        env.step(1)
    assert env.step(0)[2:4] == (False, False)


# These two warn of what PettingZoo's own board games do too.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
def test_pettingzoos_checks(game, options):
    api_test(aec_env(game, options=options), num_cycles=300)
    seed_test(lambda: aec_env(game, options=options), num_cycles=100)


def test_every_agent_sees_its_own_seat_and_gets_its_reward(game, options, pick):
    env = aec_env(game, options, reward="score")
    env.reset(seed=1)
    seat_slice = env.facts.observation_layout["seat"]
    returns = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last()
        for seat, other in enumerate(env.possible_agents):
            seen = env.observe(other)
            assert seen["observation"][seat_slice].argmax() == seat
            assert seen["action_mask"].any() == (other == agent and not terminated and not truncated)
        if terminated or truncated:
            returns[agent] = reward
            env.step(None)
        else:
            env.step(pick([env.observe(agent)["action_mask"]])[0])
    scores = info["scores"]
    leads = [score - np.delete(scores, seat).mean() for seat, score in enumerate(scores)]
    assert [returns[agent] for agent in env.possible_agents] == pytest.approx(leads)
