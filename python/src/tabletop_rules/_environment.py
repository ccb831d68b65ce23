"""What the Gymnasium and PettingZoo environments have in common."""

from typing import Any, cast

import numpy as np
from gymnasium.spaces import Box, Space

from ._batch import Batch
from ._game import Player
from .errors import RulesError
from .facts import Facts
from .types import Action, Event, Record, Snapshot, View, Viewer

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None, allowed: list[str] = RENDER_MODES) -> str | None:
    """Returns the mode if it is allowed."""
    if mode is not None and mode not in allowed:
        raise RulesError(f"render_mode must be None or one of {allowed}, not {mode!r}")
    return mode


class OnBatch:
    """An environment keeps all that it knows of its games in a `Batch`, which pickles and migrates them."""

    _batch: Batch

    @property
    def facts(self) -> Facts:
        """The game's resolved options, its actions by id, and the layout of its observations."""
        return self._batch.facts

    def _new_observation_space(self) -> Space[Any]:
        return Box(0, 1, (self.facts.observation_size,), np.float32)


class OneGame(OnBatch):
    """An environment with one game. After the game ends, the methods are about that game until the next `reset`."""

    render_mode: str | None

    @property
    def _is_over(self) -> bool:
        return bool(self._batch.frame.endings)

    @property
    def _seat(self) -> int:
        """The seat to move, or the seat that made the last step."""
        frame = self._batch.frame
        return frame.endings[0].seat if frame.endings else int(frame.seats[0])

    def _viewer(self, viewer: Viewer | str | None) -> Any:
        return self._seat if viewer is None else viewer

    def _check_not_over(self) -> None:
        if self._is_over:
            raise RulesError("the game is over: call reset() for the next", "game-over")

    def view(self, viewer: Viewer | str | None = None) -> View:
        """Returns what a seat, the `"spectator"` or the `"referee"` may know. The default is the seat to move."""
        return cast(View, self._batch.ask("view", 0, self._viewer(viewer), {"final": self._is_over}))

    def render_text(self, viewer: Viewer | str | None = None) -> str:
        """Returns the same as `view`, as text."""
        return self._batch.render_text(0, self._viewer(viewer), self._is_over)

    def events(self, viewer: Viewer | str | None = None) -> list[Event]:
        """Returns the events so far that a viewer may know. It needs `record=True`."""
        return cast(list[Event], self._batch.ask("events", 0, self._viewer(viewer), {"final": self._is_over}))

    def record(self) -> Record:
        """Returns the record of the game so far, with the opponents' actions. It needs `record=True`."""
        return cast(Record, self._batch.ask("record", 0, {"final": self._is_over}))

    def action_id(self, action: Action | str) -> int:
        """Returns the id that `step` needs for an action of the seat to move, or for its notation."""
        self._check_not_over()
        return self._batch.action_id(0, action)

    def bot_action(self, bot: Player) -> int:
        """Returns the id that a bot would choose for the seat to move."""
        self._check_not_over()
        return int(self._batch.bot_actions(bot)[0])

    def get_state(self) -> Snapshot:
        """Returns a snapshot of the game, for `set_state`. It holds every secret."""
        return cast(Snapshot, self._batch.ask("getState")[0])

    def _show(self, viewer: Viewer) -> str | None:
        text = self.render_text(viewer)
        if self.render_mode != "human":
            return text
        print(text)
        return None
