"""Every seat as an agent, in a PettingZoo AEC environment."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._batch import Batch, Frame, Viewer
from ._faces import RENDER_MODES, check_render_mode, deliver, observation_space_of


class TabletopAECEnv(AECEnv[str, dict[str, NDArray[Any]], int | None]):
    """What `aec_env` gives. Seat 0 is `player_0`, and an agent observes an `observation` and an `action_mask`."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self._batch = batch
        self.facts = self._batch.facts
        self.metadata = {"name": f"{self.facts.name}_v1", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.facts.players)]
        count = len(self.facts.actions)
        self.action_spaces = {agent: Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=observation_space_of(self.facts), action_mask=Box(0, 1, (count,), np.int8))
            for agent in self.possible_agents
        }
        self._frame: Frame | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the next game, or the first of a seed. `options` is PettingZoo's, and unused."""
        frame = self._batch.reset(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._arrive(frame)

    def step(self, action: int | None) -> None:
        if self._is_over:
            self._was_dead_step(action)
        else:
            self._arrive(self._batch.step(np.asarray(action).reshape(-1)))

    def _arrive(self, frame: Frame) -> None:
        self._frame = frame
        if frame.endings:
            (end,) = frame.endings
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = float(end.info["rewards"][seat])
                self.terminations[agent], self.truncations[agent] = not end.truncated, end.truncated
                self.infos[agent] = end.info | {"seat": seat}
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[frame.seats[0]]
        if self.render_mode == "human":
            self.render()

    @property
    def _is_over(self) -> bool:
        return bool(self._frame and self._frame.endings)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if self._frame and not self._is_over and agent == self.agent_selection:
            observation, mask = self._frame.observations[0].copy(), self._frame.masks[0].astype(np.int8)
        else:
            observation = self._batch.observe(0, self.possible_agents.index(agent), self._is_over)
            mask = np.zeros(len(self.facts.actions), np.int8)
        return {"observation": observation, "action_mask": mask}

    def view(self, viewer: Viewer) -> dict[str, Any]:
        """What a seat, the `"spectator"` or the `"referee"` may know, in named fields."""
        return self._batch.view(0, viewer, self._is_over)

    def render(self) -> str | None:
        """The table as text, as a spectator sees it."""
        return deliver(self._batch.render(0, "spectator", self._is_over), self.render_mode)

    def close(self) -> None:
        self._batch.close()
