"""A game as a tree with explicit chance, for OpenSpiel. `engine/tree.ts` is the other end.

The engine remembers the latest states by number, so a step sends no state. A position also knows its origin and its
actions, from which the engine rebuilds a state that it has forgotten.

Events and observations cost more than the step itself, so they are fetched only when they are read. A caller that reads
them at one decision usually reads them at the next, so the next step then fetches them too, which saves a call.
"""

import itertools
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ._engine import Call, call
from .types import Observation, Viewer

SPECTATOR, ACTIONS = -2, -1

_REMEMBERED_NODES = 20_000


@dataclass(slots=True)
class Node:
    """What OpenSpiel asks about a state."""

    key: int
    """The number by which the engine knows the state."""
    mover: int | str | None
    ids: list[int]
    probabilities: list[float]
    returns: dict[str, list[float]] | None
    """At the end of a game: each kind of reward, by seat."""
    events: list[str] | None = None
    """Once fetched: the lines of the events that led here from the node before, for each seat and the spectator."""


class Origin(NamedTuple):
    """The state that a position's actions begin from, as JSON that only the engine reads."""

    state: str
    is_sample: bool


_keys = itertools.count()
# By the parent's key and the action's id. Solvers walk a small tree again and again.
_children: dict[tuple[int, int], Node] = {}


@dataclass(slots=True, eq=False)
class Position:
    """A node and its history. Neither ever changes, so copies of an OpenSpiel state share one position."""

    node: Node
    origin: Origin
    past: "Position | list[str]"
    """The position before or, once the history has been read, its text for each seat, `SPECTATOR` and `ACTIONS`."""
    notation: str = ""
    """The action that led here."""
    reads_events: bool = False
    reads_observations: bool = False
    observations: dict[Viewer, Observation] = field(default_factory=dict)
    """Those that have been fetched, by viewer."""

    def history(self, whose: int) -> str:
        """Returns the events of a seat or of the `SPECTATOR`, or the `ACTIONS`. Each starts a new line."""
        if whose != ACTIONS:
            self.reads_events = True
            return self._texts()[whose]
        _, texts, steps = self._since_last_read()
        return "\n".join([texts[ACTIONS], *(step.notation for step in steps)])

    def _since_last_read(self) -> tuple["Position", list[str], list["Position"]]:
        """Returns the latest position whose history has been read, that history, and the positions after it."""
        position, steps = self, []
        while isinstance(past := position.past, Position):
            steps.append(position)
            position = past
        return position, past, steps[::-1]

    def _texts(self) -> list[str]:
        start, texts, steps = self._since_last_read()
        if not steps:
            return texts
        if any(step.node.events is None for step in steps):
            for step, events in zip(steps, start.ask("tree.events", [step.notation for step in steps]), strict=True):
                step.node.events = events
        added = ([*(step.node.events or ()), "\n" + step.notation] for step in steps)
        self.past = texts = ["".join(parts) for parts in zip(texts, *added, strict=True)]
        return texts

    def ask(self, function: str, *args: object) -> Any:
        """Calls one of the engine's functions of this state."""
        while (answer := call(function, self.node.key, *args)) is None:
            call("tree.restore", self.node.key, self.origin.state, self.history(ACTIONS))
        return answer

    def after(self, action_id: int, notation: str) -> "Position":
        """Returns the position after an action."""
        node, observation = _children.get((self.node.key, action_id)), None
        if node is None:
            if len(_children) >= _REMEMBERED_NODES:
                _children.clear()
            child = self.ask("tree.child", action_id, next(_keys), self.reads_events, self.reads_observations)
            node, observation = Node(*child["node"]), child["observation"]
            _children[self.node.key, action_id] = node
        position = Position(node, self.origin, self, notation)
        if not isinstance(node.mover, int):
            position.reads_events, position.reads_observations = self.reads_events, self.reads_observations
        elif observation is not None:
            position.observations[node.mover] = observation
        return position

    def sampled(self, seat: int, seed: str) -> "Position":
        """Returns a position that a seat cannot tell from this one, and that has none of the real secrets of others.

        The seat keeps its history. The others get the spectator's, and then their views of the sample.
        """
        sample, public = self.ask("tree.sample", seat, seed), self.history(SPECTATOR)
        texts = [f"{public}\nsampled {view}" for view in sample["views"]]
        texts[seat] = self.history(seat)
        return _load_position(sample["origin"], True, [*texts, public, ""])

    def observe(self, viewer: Viewer) -> Observation:
        """Returns an observation, which the caller must not change."""
        self.reads_observations = True
        if viewer not in self.observations:
            self.observations[viewer] = self.ask("tree.observe", viewer)
        return self.observations[viewer]

    def render(self, viewer: Viewer) -> str:
        """Returns a viewer's table as text."""
        return str(self.ask("tree.render", viewer))

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_position, (*self.origin, self._texts())


def _load_position(state: str, is_sample: bool, texts: list[str]) -> Position:
    node = Node(*call("tree.restore", next(_keys), state, texts[ACTIONS]))
    return Position(node, Origin(state, is_sample), texts)


def first_position(game: str, options: object, rules_version: int) -> Position:
    """Returns the position before the first action or chance outcome."""
    start = call("tree.start", Call("gameNamed", game), options, rules_version)
    return _load_position(start["origin"], False, [*start["texts"], ""])
