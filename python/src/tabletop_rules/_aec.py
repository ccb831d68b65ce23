"""Every seat as an agent, in a PettingZoo AEC environment."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._arguments import check_seed
from ._batch import Batch, Frame
from ._environment import RENDER_MODES, OneGame, check_render_mode
from .errors import RulesError
from .types import Snapshot, State, Viewer


class TabletopAECEnv(OneGame, AECEnv[str, dict[str, NDArray[Any]], int | None]):
    """What `aec_env` returns. Seat 0 is `player_0`, and an agent observes an `observation` and an `action_mask`.

    `view`, `render_text` and `events` take an agent's name as well as a seat.
    """

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self._batch = batch
        name = f"{self.facts.name}_v{self.facts.encoding_version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.facts.players)]
        count = len(self.facts.actions)
        self.action_spaces = {agent: Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=self._new_observation_space(), action_mask=Box(0, 1, (count,), np.int8))
            for agent in self.possible_agents
        }
        self.agents: list[str] = []

    def observation_space(self, agent: str) -> Any:
        """Returns the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """Returns the space of an agent's action ids."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the next game, or the first game of a seed. `options` is PettingZoo's argument, and is not used."""
        self._begin(self._batch.reset(check_seed(seed)))

    def set_state(self, saved: Snapshot | State) -> None:
        """Goes on from a snapshot that `get_state` returned, or from any state."""
        self._begin(self._batch.set_state([saved], [0]))

    def step(self, action: int | None) -> None:
        """Takes the selected agent's action, or `None` if that agent is terminated or truncated."""
        if not self.agents:
            raise RulesError("no agent is left to act: call reset() for the next game")
        if self._is_live(self.agent_selection):
            self._present(self._batch.step(np.asarray(action).reshape(-1)))
            return
        if action is not None:
            raise RulesError(f"{self.agent_selection} is terminated or truncated, so its action must be None")
        # Outside code may have stopped only this agent, but the game cannot go on without one of its seats.
        for agent in filter(self._is_live, self.agents):
            self.truncations[agent] = True
        self._was_dead_step(action)

    def _is_live(self, agent: str) -> bool:
        return agent in self.agents and not (self.terminations[agent] or self.truncations[agent])

    def _viewer(self, viewer: Viewer | str | None) -> Any:
        agent = getattr(self, "agent_selection", None) if viewer is None else viewer
        return self.possible_agents.index(agent) if agent in self.possible_agents else super()._viewer(viewer)

    def _begin(self, frame: Frame) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._present(frame)

    def _present(self, frame: Frame) -> None:
        self.agent_selection: str = self.possible_agents[self._seat]
        for end in frame.endings:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = float(end.info["rewards"][seat])
                (self.truncations if end.truncated else self.terminations)[agent] = True
                self.infos[agent] = end.info | {"seat": seat}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Returns what an agent sees. Its mask is all zero unless it is to move."""
        seat, frame = self.possible_agents.index(agent), self._batch.frame
        if seat == self._seat and self._is_live(agent) and not self._is_over:
            return {"observation": frame.observations[0].copy(), "action_mask": frame.masks[0].astype(np.int8)}
        observation = self._batch.ask("observe", 0, seat, {"final": self._is_over})
        return {"observation": observation, "action_mask": np.zeros(len(self.facts.actions), np.int8)}

    def render(self) -> str | None:
        """Returns or prints the table as a spectator sees it. For an agent's own cards, use `render_text(agent)`."""
        return self._show("spectator")

    def close(self) -> None:
        """Ends the environment's Node process."""
        self._batch.close()
