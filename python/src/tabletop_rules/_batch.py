"""Games side by side in one engine, as NumPy arrays. Every environment but OpenSpiel's is a face of this."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, Reply
from .errors import RulesError
from .facts import Facts, OnIllegal, Reward, read_facts

Observation = NDArray[np.float32]
Viewer = int | str

_PYTHON_NAMES = {"count": "num_envs", "skipForced": "skip_forced"}


class Ending(NamedTuple):
    """How a step ended a game."""

    place: int
    seat: int
    """The seat that made the step."""
    observation: Observation
    """That seat's last."""
    reward: float
    truncated: bool
    info: dict[str, Any]


class Frame(NamedTuple):
    """The games after a step or a reset, in new arrays. A game that ended has been replaced by the next."""

    observations: Observation
    masks: NDArray[np.bool_]
    seats: NDArray[np.int32]
    endings: list[Ending]


class Batch:
    def __init__(
        self,
        game: str,
        count: int,
        options: Mapping[str, Any] | None,
        opponents: str | Sequence[str] | None,
        seat: int | None,
        reward: Reward,
        skip_forced: bool,
        relative: bool,
        on_illegal: OnIllegal,
    ) -> None:
        if on_illegal not in ("raise", "lose"):
            raise RulesError(f'on_illegal must be "raise" or "lose", not {on_illegal!r}')
        optional = {"options": options, "opponents": opponents, "seat": seat}
        settings = {"count": count, "seed": "", "reward": reward, "skipForced": skip_forced, "relative": relative}
        settings |= {name: value for name, value in optional.items() if value is not None}
        self._request = {"game": game, "settings": settings, "forfeits": on_illegal == "lose"}
        self.facts = self._open()
        # A fork or a copy opens its own engine, whatever has become of the caller's dict by then.
        settings["options"] = self.facts.options
        self.count = int(count)

    def _open(self) -> Facts:
        self._engine = Engine()
        self._is_dealt = False
        try:
            return read_facts(self._engine.call("open", self._request).json)
        except RulesError as error:
            self._engine.close()
            name, _, rest = str(error).partition(" ")
            raise RulesError(f"{_PYTHON_NAMES.get(name, name)} {rest}", error.code, error.reason) from None

    def _dealt_engine(self) -> Engine:
        if self._engine.is_inherited or not (self._is_dealt or self._engine.is_stopped):
            raise RulesError("call reset() first: no game has been dealt in this process")
        return self._engine

    def reset(self, seed: int | Sequence[int | None] | None) -> Frame:
        """One seed gives `createEnv`'s games. With a list, each place plays as a batch of one would."""
        if self._engine.is_inherited:
            self._open()
        unseeded = None if self._is_dealt else secrets.token_hex(16)
        if seed is None or isinstance(seed, int | np.integer):
            starts = [(unseeded if seed is None else seed, place) for place in range(self.count)]
        elif isinstance(seed, str) or len(seed) != self.count:
            raise RulesError(f"seed must be a whole number or a list of {self.count}, not {seed!r}", "invalid-seed")
        else:
            starts = [(unseeded, place) if own is None else (own, 0) for place, own in enumerate(seed)]
        fields = {"starts": [None if own is None else (str(own), place) for own, place in starts]}
        frame = self._frame(self._engine, "reset", fields)
        self._is_dealt = True
        return frame

    def step(self, ids: ArrayLike, waiting: Sequence[int] = ()) -> Frame:
        """Takes an id for each game. Those in `waiting` stay as they are."""
        given = np.asarray(ids)
        if given.shape != (self.count,) or given.dtype.kind not in "iuf":
            raise RulesError(f"there must be one whole number for each of {self.count} games, not {given!r}")
        return self._frame(self._dealt_engine(), "step", {"waiting": waiting}, given.astype(np.float64).tobytes())

    def _frame(self, engine: Engine, operation: str, fields: Mapping[str, object], ids: bytes = b"") -> Frame:
        observations = np.empty((self.count, self.facts.observation_size), np.float32)
        masks = np.empty((self.count, len(self.facts.actions)), np.bool_)

        def blank() -> None:
            observations.view(np.uint8).fill(0)  # Bytes are filled faster.
            masks.fill(False)

        told, (seats, legal, positions, values, *finals) = engine.call(operation, fields, ids, blank)
        # NumPy has a fast path for its own type of index.
        observations.reshape(-1)[positions.astype(np.intp)] = values.view(np.float32)
        masks.reshape(-1)[legal.astype(np.intp)] = True
        return Frame(observations, masks, seats.copy(), self._endings(told, *finals) if told else [])

    def _rows(self, count: int, positions: NDArray[np.int32], values: NDArray[np.int32]) -> Observation:
        rows = np.zeros((count, self.facts.observation_size), np.float32)
        rows.reshape(-1)[positions] = values.view(np.float32)
        return rows

    def _endings(self, told: list[Any], positions: NDArray[np.int32], values: NDArray[np.int32]) -> list[Ending]:
        endings = []
        for end, observation in zip(told, self._rows(len(told), positions, values), strict=True):
            seat, rewards = end["seat"], np.array(end["rewards"], np.float64)
            info = {"seat": seat, "reason": end["reason"], "rewards": rewards}
            info |= {"scores": np.array(end["scores"]), "ranks": np.array(end["ranks"])}
            endings.append(Ending(end["index"], seat, observation, float(rewards[seat]), end["truncated"], info))
        return endings

    def _show(self, operation: str, index: int, seat: Viewer, final: bool) -> Reply:
        return self._dealt_engine().call(operation, {"index": index, "seat": seat, "final": final})

    def observe(self, index: int, seat: int, final: bool) -> Observation:
        return self._rows(1, *self._show("observe", index, seat, final).arrays).reshape(-1)

    def view(self, index: int, viewer: Viewer, final: bool) -> dict[str, Any]:
        return dict(self._show("view", index, viewer, final).json)

    def render(self, index: int, viewer: Viewer, final: bool) -> str:
        return str(self._show("render", index, viewer, final).json)

    def close(self) -> None:
        self._engine.close()

    def __getstate__(self) -> dict[str, Any]:
        has_games = self._is_dealt and not self._engine.is_inherited
        saved = self._engine.call("save", {}).json if has_games else None
        return {"request": self._request, "count": self.count, "saved": saved}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._request, self.count = state["request"], state["count"]
        self.facts = self._open()
        if state["saved"] is not None:
            self._engine.call("restore", {"saved": state["saved"]})
            self._is_dealt = True
