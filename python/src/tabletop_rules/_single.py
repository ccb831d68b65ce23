"""One learner against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from ._arguments import check_seed
from ._batch import Batch, Frame
from ._environment import RENDER_MODES, OneGame, check_render_mode
from ._game import Player
from .errors import RulesError
from .types import Observation, OnIllegal, Options, Reward, Snapshot, State


class TabletopEnv(OneGame, Env[Observation, int | np.integer[Any]]):
    """What `gymnasium.make("tabletop_rules/Sheriff-v2")` returns. The settings are those of `make_vec`.

    `info` has the learner's `seat` and its `action_mask`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        game: str,
        *,
        options: Options | None = None,
        opponents: Player | Sequence[Player] = "heuristic",
        seat: int | None = None,
        reward: Reward = "rank",
        skip_forced: bool = False,
        relative: bool = False,
        record: bool = False,
        on_illegal: OnIllegal = "raise",
        render_mode: str | None = None,
    ) -> None:
        if opponents is None:
            raise RulesError("this environment needs opponents: for self-play, use make_vec or aec_env")
        self.render_mode = check_render_mode(render_mode)
        settings = {"reward": reward, "skipForced": skip_forced, "relative": relative, "record": record}
        self._batch = Batch(game, on_illegal, count=1, options=options, opponents=opponents, seat=seat, **settings)
        self.observation_space = self._new_observation_space()
        self.action_space = Discrete(len(self.facts.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals the next game, or the first game of a seed. `options` is Gymnasium's argument, and is not used."""
        seed = check_seed(seed)
        super().reset(seed=seed)
        return self._present(self._batch.reset(seed))

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes the learner's action, and plays the opponents until the learner is to move again."""
        if self._batch.is_dealt and self._is_over:
            raise ResetNeeded("the game is over: call reset() for the next")
        frame = self._batch.step(np.reshape(action, -1))
        observation, info = self._present(frame)
        if not frame.endings:
            return observation, 0.0, False, False, info
        (end,) = frame.endings
        return observation, end.reward, not end.truncated, end.truncated, info

    def set_state(self, saved: Snapshot | State) -> tuple[Observation, dict[str, Any]]:
        """Goes on from a snapshot that `get_state` returned, or from any state. Returns the same as `reset`."""
        return self._present(self._batch.set_state([saved], [0]))

    def _present(self, frame: Frame) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        if not frame.endings:
            return frame.observations[0], {"seat": int(frame.seats[0]), "action_mask": frame.masks[0].view(np.int8)}
        (end,) = frame.endings
        return end.observation, end.info | {"action_mask": self.action_masks().view(np.int8)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns a new array that is true at each legal id."""
        mask: NDArray[np.bool_] = self._batch.new_masks()[0]
        return np.zeros_like(mask) if self._batch.is_dealt and self._is_over else mask

    def render(self) -> Any:
        """Returns or prints the table as the learner sees it."""
        return self._show(self._seat)

    def close(self) -> None:
        """Ends the environment's Node process."""
        self._batch.close()
