import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import wrappers

from tabletop_rules import aec_env, load


# These two warn of what PettingZoo's own board games do too.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
def test_pettingzoos_checks(game, options):
    env = aec_env(game, options=options)
    env.reset(seed=1)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env, num_cycles=300)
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


def agents_until_the_end(env):
    """Steps every agent out, and fails if one of them is asked to move."""
    stepped = []
    for agent in env.agent_iter(20):
        observation, _, terminated, truncated, _ = env.last()
        assert terminated or truncated
        assert not observation["action_mask"].any()
        stepped.append(agent)
        env.step(None)
    return sorted(stepped)


@pytest.mark.parametrize("flags", ["terminations", "truncations"])
@pytest.mark.parametrize("stops_all", [True, False])
def test_outside_code_can_end_a_game(flags, stops_all):
    env = aec_env("meeples")
    env.reset(seed=1)
    env.step(0)
    getattr(env, flags).update(dict.fromkeys(env.agents if stops_all else [env.agent_selection], True))
    assert agents_until_the_end(env) == env.possible_agents
    env.reset()
    assert env.last()[0]["action_mask"][0]


def test_pettingzoos_wrapper_ends_a_game_at_an_illegal_action():
    env = wrappers.TerminateIllegalWrapper(aec_env("meeples"), illegal_reward=-1)
    env.reset(seed=1)
    env.last()
    env.step(1)
    assert agents_until_the_end(env) == env.possible_agents


def test_an_agent_reads_its_own_seats_text_and_render_shows_no_secret():
    game, env = load("sheriff"), wrappers.OrderEnforcingWrapper(aec_env("sheriff", render_mode="ansi", record=True))
    env.reset(seed=1)
    state = game.replay(env.record())
    for seat, agent in enumerate(env.possible_agents):
        assert env.render_text(agent) == game.render_text(game.view(state, seat))
        assert {event["seat"] for event in env.events(agent) if event["type"] == "drew" and event["card"]} == {seat}
    assert env.render_text() == env.render_text(env.agent_selection)
    assert env.render() == game.render_text(game.view(state, "spectator"))


def test_a_snapshot_brings_back_agents_that_had_left():
    env = aec_env("meeples", {"maxRounds": 1})
    env.reset(seed=1)
    start, first = env.get_state(), env.last()[0]
    for _ in env.agent_iter():
        env.step(None if any(env.last()[2:4]) else env.bot_action("random"))
    env.set_state(start)
    assert env.agents == env.possible_agents
    assert np.array_equal(env.last()[0]["observation"], first["observation"])
