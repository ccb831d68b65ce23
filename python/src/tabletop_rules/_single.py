"""One learner against bots, as a Gymnasium environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from ._batch import Batch, Frame, Observation, Viewer
from ._faces import RENDER_MODES, check_render_mode, deliver, observation_space_of
from .errors import RulesError
from .facts import OnIllegal, Reward


class TabletopEnv(Env[Observation, int | np.integer[Any]]):
    """What `gymnasium.make("tabletop_rules/Sheriff-v1")` gives. `info` has the learner's `seat` and `action_mask`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        game: str,
        *,
        options: Mapping[str, Any] | None = None,
        opponents: str | Sequence[str] = "heuristic",
        seat: int | None = None,
        reward: Reward = "rank",
        skip_forced: bool = False,
        relative: bool = False,
        on_illegal: OnIllegal = "raise",
        render_mode: str | None = None,
    ) -> None:
        if opponents is None:
            raise RulesError("this environment needs opponents: for self-play, use make_vec or aec_env")
        self.render_mode = check_render_mode(render_mode)
        self._batch = Batch(game, 1, options, opponents, seat, reward, skip_forced, relative, on_illegal)
        self.facts = self._batch.facts
        self.observation_space = observation_space_of(self.facts)
        self.action_space = Discrete(len(self.facts.actions))
        self._mask = np.zeros(len(self.facts.actions), np.bool_)
        self._seat = 0
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the next game, or the first of a seed. `options` is Gymnasium's, and unused."""
        super().reset(seed=seed)
        return self._arrive(self._batch.reset(seed))

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise ResetNeeded("the game is over: call reset() for the next")
        frame = self._batch.step(np.reshape(action, -1))
        observation, info = self._arrive(frame)
        if not frame.endings:
            return observation, 0.0, False, False, info
        (end,) = frame.endings
        return end.observation, end.reward, not end.truncated, end.truncated, info | end.info

    def _arrive(self, frame: Frame) -> tuple[Observation, dict[str, Any]]:
        self._is_over = bool(frame.endings)
        if self._is_over:
            self._mask = np.zeros_like(self._mask)
        else:
            self._mask, self._seat = frame.masks[0], int(frame.seats[0])
        if self.render_mode == "human":
            self.render()
        return frame.observations[0], {"seat": self._seat, "action_mask": self._mask.astype(np.int8)}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal id."""
        return self._mask.copy()

    def view(self, viewer: Viewer | None = None) -> dict[str, Any]:
        """What the learner may know, in named fields; or a seat, the `"spectator"` or the `"referee"`."""
        return self._batch.view(0, self._seat if viewer is None else viewer, self._is_over)

    def render(self) -> Any:
        """The table as text, as the learner sees it."""
        return deliver(self._batch.render(0, self._seat, self._is_over), self.render_mode)

    def close(self) -> None:
        self._batch.close()
