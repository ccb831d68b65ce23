"""Games side by side in one engine, as NumPy arrays. The Gymnasium and PettingZoo environments are built on this."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _migrations
from ._arguments import check_seed, given
from ._engine import Call, Engine
from ._game import Player, to_bot
from .errors import RulesError
from .facts import check_game, read_facts
from .types import Action, Observation, OnIllegal, Snapshot, State, Viewer

Seeds = int | Sequence[int | None] | None
Indices = Sequence[int] | NDArray[np.integer[Any]] | None

_PYTHON_WORDS = {"count must": "num_envs must", "skipForced": "skip_forced", "record: true": "record=True"}

# The engine sends only the blocks of its arrays that are not all zero. NumPy's type of this size is the complex number.
_BLOCK_BYTES = 16
Blocks = NDArray[np.complex128]


class Ending(NamedTuple):
    """How a step ended the game at index `place`. The observation and reward are for the seat that made the step."""

    place: int
    seat: int
    observation: Observation
    reward: float
    truncated: bool
    info: dict[str, Any]


class Frame(NamedTuple):
    """The games after a step or a reset, in new arrays. A game that ended has been replaced by the next."""

    observations: Observation
    masks: NDArray[np.bool_]
    seats: NDArray[np.int32]
    endings: list[Ending]


def _zero_blocks(size: int) -> Blocks:
    return np.zeros(size // _BLOCK_BYTES + 1, np.complex128)


def _in_python_words(error: RulesError) -> RulesError:
    message = str(error)
    for theirs, ours in _PYTHON_WORDS.items():
        message = message.replace(theirs, ours)
    error.args = (message,)
    return error


def _check_seeds(seed: object, count: int) -> int | list[int | None] | None:
    seeds = seed.tolist() if isinstance(seed, np.ndarray) else seed
    if not isinstance(seeds, list | tuple | range):
        return check_seed(seeds)
    if len(seeds) != count:
        raise RulesError(f"seed must be a whole number or a list of {count}, not {seed!r}", "invalid-seed")
    return [check_seed(one) for one in seeds]


def _ending(sent: dict[str, Any], observation: Observation) -> Ending:
    seat, rewards = sent["seat"], np.array(sent["rewards"], np.float64)
    info = {"seat": seat, "reason": sent["reason"], "rewards": rewards}
    info |= {"scores": np.array(sent["scores"]), "ranks": np.array(sent["ranks"])}
    return Ending(sent["index"], seat, observation, float(rewards[seat]), sent["truncated"], info)


class Batch:
    """One engine and its games. `settings` are those of `createEnv`, by the library's names."""

    def __init__(self, game: object, on_illegal: OnIllegal, **settings: object) -> None:
        if on_illegal not in ("raise", "lose"):
            raise RulesError(f'on_illegal must be "raise" or "lose", not {on_illegal!r}')
        self._request: dict[str, Any] = {
            "game": check_game(game),
            "settings": given(seed="", **settings),
            "forfeits": on_illegal == "lose",
        }
        if isinstance(opponents := settings.get("opponents"), list):
            self._request["settings"]["opponents"] = tuple(opponents)
        self._open()
        # A fork or a copy opens its own engine, and the caller may have changed its dict of options by then.
        self._request["settings"]["options"] = self.facts.options

    def _open(self) -> None:
        settings = dict(self._request["settings"])
        if "opponents" in settings:
            players = settings["opponents"]
            self._opponents = list(map(to_bot, players)) if isinstance(players, list | tuple) else to_bot(players)
            settings["opponents"] = self._opponents
        self._engine = Engine()
        self._frame: Frame | None = None
        self._legal = np.empty(0, np.int32), np.empty(0, np.float64)
        opening = Call("openBatch", Call("gameNamed", self._request["game"]), settings, self._request["forfeits"])
        try:
            self._engine.call("keep", "batch", opening)
        except RulesError as error:
            self._engine.close()
            raise _in_python_words(error) from None
        self.facts = read_facts(self._engine.call("batch.facts"))
        self.count = int(settings["count"])

    @property
    def is_dealt(self) -> bool:
        """Whether there are games in this process."""
        return self._frame is not None and not self._engine.process.is_inherited

    @property
    def frame(self) -> Frame:
        """The latest frame."""
        if self._frame is None:
            raise RulesError("call reset() first: no game has been dealt")
        return self._frame

    def _dealt_engine(self) -> Engine:
        if self._engine.process.is_inherited or not (self._frame or self._engine.is_stopped):
            raise RulesError("call reset() first: no game has been dealt in this process")
        return self._engine

    def reset(self, seed: Seeds) -> Frame:
        """One seed gives the games of `createEnv`. With a list, each index plays as a batch of one would."""
        seeds = _check_seeds(seed, self.count)
        if self._engine.process.is_inherited:
            self._open()
        unseeded = None if self.is_dealt else secrets.token_hex(16)
        starts: list[tuple[int | str | None, int]]
        if isinstance(seeds, list):
            starts = [(unseeded, place) if own is None else (own, 0) for place, own in enumerate(seeds)]
        else:
            starts = [(unseeded if seeds is None else seeds, place) for place in range(self.count)]
        sent = [None if own is None else {"seed": str(own), "place": place} for own, place in starts]
        return self._advance(self._engine, "reset", sent)

    def step(self, ids: ArrayLike, waiting: Sequence[int] = ()) -> Frame:
        """Takes an id for each game. The games in `waiting` stay as they are."""
        array = np.asarray(ids)
        is_numbers = array.dtype.kind in "iu" or (array.dtype.kind == "f" and np.isfinite(array).all())
        if array.shape != (self.count,) or not is_numbers:
            raise RulesError(f"there must be one whole number for each of {self.count} games, not {array!r}")
        return self._advance(self._dealt_engine(), "step", array.tolist(), waiting)

    def set_state(self, saved: Sequence[Snapshot | State], indices: Indices = None) -> Frame:
        """Replaces games with snapshots or states. It needs no `reset` before it."""
        if not self.is_dealt:
            self.reset(None)
        return self._advance(self._engine, "setState", saved, indices)

    def _advance(self, engine: Engine, operation: str, *args: object) -> Frame:
        blocks: list[Blocks] = []

        def allocate() -> None:
            blocks.append(_zero_blocks(self.count * self.facts.observation_size * np.float32().itemsize))
            blocks.append(_zero_blocks(self.count * len(self.facts.actions)))

        sent = engine.call(f"batch.{operation}", *args, meanwhile=allocate)
        observations = self._rows(blocks[0], sent["positions"], sent["values"], np.float32, self.facts.observation_size)
        self._legal = sent["maskPositions"], sent["maskValues"]
        masks = self._rows(blocks[1], *self._legal, np.bool_, len(self.facts.actions))
        finals = sent["finals"].reshape(-1, self.facts.observation_size)
        endings = [_ending(ending, finals[at].copy()) for at, ending in enumerate(sent["endings"])]
        self._frame = Frame(observations, masks, sent["movers"], endings)
        return self._frame

    def _rows(
        self, zeros: Blocks, positions: NDArray[np.int32], values: NDArray[np.float64], kind: type, width: int
    ) -> NDArray[Any]:
        zeros[positions.astype(np.intp)] = values.view(zeros.dtype)  # NumPy has a fast path for its own type of index.
        return zeros.view(kind)[: self.count * width].reshape(self.count, width)

    def new_masks(self) -> NDArray[np.bool_]:
        """Returns the masks of the latest frame in a new array, whatever the caller did to the frame's own."""
        width = len(self.facts.actions)
        return self._rows(_zero_blocks(self.count * width), *self._legal, np.bool_, width)

    def ask(self, method: str, *args: object) -> Any:
        """Calls one of the environment's methods that change nothing, by the library's name."""
        try:
            return self._dealt_engine().call(f"batch.games.{method}", *args)
        except RulesError as error:
            raise _in_python_words(error) from error.__cause__

    def action_id(self, index: int, action: Action | str) -> int:
        """Takes an action or its notation."""
        parsed = Call(f"games.{self.facts.name}.parseAction", action) if isinstance(action, str) else action
        return int(self.ask("actionId", index, parsed))

    def bot_actions(self, bot: Player, indices: Indices = None) -> NDArray[np.int64]:
        """Returns a bot's id for each game."""
        ids: NDArray[np.int32] = self.ask("botActions", to_bot(bot), range(self.count) if indices is None else indices)
        return ids.astype(np.int64)

    def render_text(self, index: int, viewer: Viewer, final: bool) -> str:
        """Returns a viewer's table as text."""
        view = Call("batch.games.view", index, viewer, {"final": final})
        return str(self._dealt_engine().call("renderText", view))

    def close(self) -> None:
        """Ends the engine."""
        self._engine.close()

    def __getstate__(self) -> dict[str, Any]:
        return {"request": self._request, "snapshots": self.ask("getState") if self.is_dealt else None}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        self._request = state["request"]
        self._open()
        snapshots = state["snapshots"] if "snapshots" in state else _migrations.snapshots_of(state)
        if snapshots is not None:
            self.set_state(snapshots)
