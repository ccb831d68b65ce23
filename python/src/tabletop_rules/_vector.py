"""Many games in one engine, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Ending, Frame, Observation, Viewer
from ._faces import check_render_mode, observation_space_of
from .errors import RulesError

Flags = NDArray[np.bool_]


class TabletopVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `make_vec` gives. An observation is the mover's, and a reward is for the seat that made the step.

    `info` has each game's `seat` to move and `action_mask`. The info of a game's end has `rewards` for every seat.
    """

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.SAME_STEP}  # noqa: RUF012 (as Gymnasium's)

    def __init__(self, batch: Batch, autoreset_mode: AutoresetMode | str, render_mode: str | None) -> None:
        self._batch = batch
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise RulesError("autoreset_mode must be SAME_STEP or NEXT_STEP")
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self.facts = self._batch.facts
        self.num_envs = self._batch.count
        self.single_observation_space = observation_space_of(self.facts)
        self.single_action_space = Discrete(len(self.facts.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._masks = np.zeros((self.num_envs, len(self.facts.actions)), np.bool_)
        self._seats = np.zeros(self.num_envs, np.int32)
        self._waiting: list[int] = []

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the next games, or the first of a seed, or of one seed for each."""
        if options and "reset_mask" in options:
            raise RulesError("reset_mask is not supported: a game is reset when it ends")
        if isinstance(seed, int):
            super().reset(seed=seed)
        frame = self._batch.reset(seed)
        return frame.observations, self._arrive(frame)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an id for each game. If any is refused, no game advances."""
        frame = self._batch.step(actions, self._waiting)
        info = self._arrive(frame)
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for end in frame.endings:
            rewards[end.place] = end.reward
            (truncated if end.truncated else terminated)[end.place] = True
            self._finish(end, frame, info)
        return frame.observations, rewards, terminated, truncated, info

    def _arrive(self, frame: Frame) -> dict[str, Any]:
        self._masks, self._seats, self._waiting = frame.masks, frame.seats, []
        info = {"seat": frame.seats, "action_mask": frame.masks.view(np.int8)}
        return info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}

    def _finish(self, end: Ending, frame: Frame, info: dict[str, Any]) -> None:
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
            self._add_info(info, {"final_obs": end.observation, "final_info": end.info}, end.place)
        else:
            # The mask stays the next game's, so that a policy has something to pick for the step that is ignored.
            frame.observations[end.place] = end.observation
            self._add_info(info, end.info, end.place)
            self._waiting.append(end.place)

    def action_masks(self) -> Flags:
        """For each game, True for each legal id."""
        return self._masks

    def observe(self, index: int, seat: int, *, final: bool = False) -> Observation:
        """What any seat sees of a game, or with `final` of the game that the last step ended there."""
        return self._batch.observe(index, seat, final or index in self._waiting)

    def view(self, index: int, viewer: Viewer, *, final: bool = False) -> dict[str, Any]:
        """As `observe`, but in named fields, and also for the `"spectator"` or the `"referee"`."""
        return self._batch.view(index, viewer, final or index in self._waiting)

    def render(self) -> tuple[Any, ...]:
        """Each table as text, as its mover sees it."""
        return tuple(self._batch.render(at, int(seat), at in self._waiting) for at, seat in enumerate(self._seats))

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()
