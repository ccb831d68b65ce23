"""A game as a tree with explicit chance, for OpenSpiel. `engine/tree.ts` is the other end.

The engine remembers the latest states by number, so a step sends no state. A position also knows its origin and its
actions, from which the engine rebuilds a state that it has forgotten.
"""

import itertools
from dataclasses import dataclass, field
from operator import add
from typing import Any, NamedTuple

from ._engine import Call, call
from .types import Observation, Viewer

SPECTATOR, ACTIONS = -2, -1

_REMEMBERED_NODES = 20_000
_LONGEST_RECENT = 1024


class Node(NamedTuple):
    """What OpenSpiel asks about a state."""

    key: int
    """The number by which the engine knows the state."""
    mover: int | str | None
    ids: list[int]
    probabilities: list[float]
    returns: dict[str, list[float]] | None
    """At the end of a game: each kind of reward, by seat."""
    events: list[str]
    """For each seat and then the spectator: the lines of the events that led here from the node before."""


class Origin(NamedTuple):
    """The state that a position's actions begin from, as JSON that only the engine reads."""

    state: str
    is_sample: bool


_keys = itertools.count()
# By the parent's key and the action's id. Solvers walk a small tree again and again.
_children: dict[tuple[int, int], Node] = {}


@dataclass(slots=True, eq=False)
class Position:
    """A node and its history. Neither ever changes, so copies of an OpenSpiel state share one position.

    The history is a text for each seat, one for the spectator, and one of the actions. Each text is kept in two parts,
    so that a step copies only the short recent part.
    """

    node: Node
    origin: Origin
    earlier: tuple[str, ...]
    recent: tuple[str, ...]
    observations: dict[Viewer, Observation] = field(default_factory=dict)
    """Those that have been fetched, by viewer."""
    is_observed: bool = False
    """Whether the caller reads observations. If so, the next step fetches its observation too, and saves a call."""

    def history(self, whose: int) -> str:
        """Returns the events of a seat or of the `SPECTATOR`, or the `ACTIONS`. Each starts a new line."""
        return self.earlier[whose] + self.recent[whose]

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
            child = self.ask("tree.child", action_id, next(_keys), self.is_observed)
            node, observation = Node(*child["node"]), child["observation"]
            _children[self.node.key, action_id] = node
        earlier, recent = self.earlier, tuple(map(add, self.recent, (*node.events, "\n" + notation)))
        if len(recent[ACTIONS]) > _LONGEST_RECENT:
            earlier, recent = tuple(map(add, earlier, recent)), ("",) * len(recent)
        if isinstance(node.mover, int):
            return Position(
                node, self.origin, earlier, recent, {} if observation is None else {node.mover: observation}
            )
        return Position(node, self.origin, earlier, recent, is_observed=self.is_observed)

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
        self.is_observed = True
        if viewer not in self.observations:
            self.observations[viewer] = self.ask("tree.observe", viewer)
        return self.observations[viewer]

    def render(self, viewer: Viewer) -> str:
        """Returns a viewer's table as text."""
        return str(self.ask("tree.render", viewer))

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_position, (*self.origin, list(map(add, self.earlier, self.recent)))


def _load_position(state: str, is_sample: bool, texts: list[str]) -> Position:
    node = Node(*call("tree.restore", next(_keys), state, texts[ACTIONS]))
    return Position(node, Origin(state, is_sample), tuple(texts), ("",) * len(texts))


def first_position(game: str, options: object, rules_version: int) -> Position:
    """Returns the position before the first action or chance outcome."""
    start = call("tree.start", Call("gameNamed", game), options, rules_version)
    return _load_position(start["origin"], False, [*start["texts"], ""])
