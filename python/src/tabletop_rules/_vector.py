"""Many games in one engine, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arguments import check_seed, is_whole
from ._batch import Batch, Frame, Indices, Seeds
from ._environment import OnBatch, check_render_mode
from ._game import Player
from .errors import RulesError
from .types import Action, Event, Observation, Record, Snapshot, State, View, Viewer

Flags = NDArray[np.bool_]

_MODES = (AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP)


class TabletopVectorEnv(OnBatch, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `make_vec` returns. An observation is for the seat to move, and a reward for the seat that made the step.

    `info` has each game's `seat` to move and its `action_mask`. At a game's end it also has `rewards` for every seat.
    Methods that take `final` are then about the game that the last step ended at that index.
    """

    metadata = {"render_modes": ["ansi"], "autoreset_mode": AutoresetMode.SAME_STEP}  # noqa: RUF012 (as Gymnasium's)

    def __init__(self, batch: Batch, autoreset_mode: AutoresetMode | str, render_mode: str | None) -> None:
        self._batch = batch
        mode = next((each for each in _MODES if autoreset_mode in (each, each.value)), None)
        if mode is None:
            raise RulesError(f'autoreset_mode must be "SameStep" or "NextStep", not {autoreset_mode!r}')
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self.num_envs = self._batch.count
        self.single_observation_space = self._new_observation_space()
        self.single_action_space = Discrete(len(self.facts.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def _resets_at_once(self) -> bool:
        return self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP

    @property
    def _waiting(self) -> dict[int, int]:
        """Under `NextStep`: for each game that has ended and waits for the next step, the seat that ended it."""
        if self._resets_at_once or not self._batch.is_dealt:
            return {}
        return {end.place: end.seat for end in self._batch.frame.endings}

    def reset(self, *, seed: Seeds = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """Deals the next games, or the first games of a seed, or of a list with a seed for each game."""
        if options and "reset_mask" in options:
            raise RulesError("reset_mask is not supported: a game is reset when it ends")
        frame = self._batch.reset(seed)
        if is_whole(seed):
            super().reset(seed=check_seed(seed))
        return self._present(frame)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an id for each game. If any id is refused, no game advances."""
        frame = self._batch.step(actions, list(self._waiting))
        observations, info = self._present(frame)
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for end in frame.endings:
            rewards[end.place] = end.reward
            (truncated if end.truncated else terminated)[end.place] = True
            final = {"final_obs": end.observation, "final_info": end.info}
            self._add_info(info, final if self._resets_at_once else end.info, end.place)
        return observations, rewards, terminated, truncated, info

    def _present(self, frame: Frame) -> tuple[Observation, dict[str, Any]]:
        seats = frame.seats.copy()
        if not self._resets_at_once:
            # The mask stays the next game's, so that a policy has something to pick for the step that is ignored.
            for end in frame.endings:
                frame.observations[end.place], seats[end.place] = end.observation, end.seat
        info = {"seat": seats, "action_mask": frame.masks.view(np.int8)}
        return frame.observations, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}

    def _which(self, index: int, final: bool) -> dict[str, bool]:
        return {"final": final or (is_whole(index) and index in self._waiting)}

    def action_masks(self) -> Flags:
        """Returns a new array with a row for each game, which is true at each legal id."""
        return self._batch.new_masks()

    def observe(self, index: int, seat: int, *, final: bool = False) -> Observation:
        """Returns any seat's observation of one game."""
        return cast(Observation, self._batch.ask("observe", index, seat, self._which(index, final)))

    def view(self, index: int, viewer: Viewer, *, final: bool = False) -> View:
        """Returns what a seat, the `"spectator"` or the `"referee"` may know of one game."""
        return cast(View, self._batch.ask("view", index, viewer, self._which(index, final)))

    def record(self, index: int, *, final: bool = False) -> Record:
        """Returns the record of one game so far, with the opponents' actions. It needs `record=True`."""
        return cast(Record, self._batch.ask("record", index, self._which(index, final)))

    def events(self, index: int, seat: Viewer, *, final: bool = False) -> list[Event]:
        """Returns the events of one game so far that a seat may know. It needs `record=True`."""
        return cast(list[Event], self._batch.ask("events", index, seat, self._which(index, final)))

    def action_id(self, index: int, action: Action | str) -> int:
        """Returns the id that `step` needs for an action from the view of the seat to move, or for its notation."""
        return self._batch.action_id(index, action)

    def bot_actions(self, name: Player, indices: Indices = None) -> NDArray[np.int64]:
        """Returns the id that a bot would choose in each game, or in those at `indices`. It changes nothing."""
        return self._batch.bot_actions(name, indices)

    def get_state(self, indices: Indices = None) -> list[Snapshot]:
        """Returns a snapshot of each game, or of those at `indices`, for `set_state`. A snapshot holds every secret."""
        return cast(list[Snapshot], self._batch.ask("getState", range(self.num_envs) if indices is None else indices))

    def set_state(
        self, saved: Sequence[Snapshot | State], indices: Indices = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Replaces games, and returns the same as `reset`. If any entry is refused, no game is replaced.

        Args:
            saved: Snapshots from `get_state`, or states such as those of `sample_state`.
            indices: Where each entry goes. By default a snapshot goes back to its own index, and a list of states must
                have one for each game.
        """
        return self._present(self._batch.set_state(saved, indices))

    def render(self) -> tuple[Any, ...]:
        """Returns each table as text, as the seat to move sees it."""
        waiting = self._waiting
        seats = enumerate(self._batch.frame.seats)
        return tuple(self._batch.render_text(at, waiting.get(at, int(seat)), at in waiting) for at, seat in seats)

    def close_extras(self, **kwargs: Any) -> None:
        """Ends the environment's Node process."""
        self._batch.close()
