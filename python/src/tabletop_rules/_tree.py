"""A game as a tree with explicit chance. Its nodes never change, so copies of a state share them."""

import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ._engine import Engine, Reply
from .facts import Reward, read_facts

# Solvers walk a small tree again and again. Each node that is remembered takes a few kilobytes.
_REMEMBERED_NODES = 20_000


@dataclass(frozen=True, slots=True)
class Node:
    state: str
    """For the engine alone."""
    mover: int | str | None
    ids: list[int]
    odds: list[float]
    returns: list[float]
    told: list[str]
    """By seat: the events that it saw on the way here from the node before."""


@dataclass(frozen=True, slots=True)
class Path:
    """A node, and the way to it from the root."""

    node: Node
    ids: tuple[int, ...]
    told: tuple[list[str], ...]

    def __deepcopy__(self, memo: object) -> "Path":
        return self


class Tree:
    _shared: ClassVar["weakref.ref[Engine] | None"] = None

    def __init__(self, game: str, options: object, reward: Reward) -> None:
        self._engine: Engine | None = None
        self._reward = reward
        told = self._call("root", {"game": game, "options": options, "reward": reward}).json
        self.facts = read_facts(told["facts"])
        self.outcomes: list[str] = told["outcomes"]
        self.most_actions: int = told["mostActions"]
        root = Node(**told["root"])
        self.root = Path(root, (), (root.told,))
        self._children: dict[tuple[str, int], Node] = {}

    def _call(self, operation: str, fields: Mapping[str, object]) -> Reply:
        """The engine keeps nothing of a tree, so all trees share one, and one that was lost can be replaced."""
        engine = Tree._shared() if Tree._shared else None
        if engine is None or engine.is_inherited or engine.is_stopped:
            engine = Engine()
            Tree._shared = weakref.ref(engine)
        self._engine = engine
        return engine.call(operation, fields)

    def follow(self, path: Path, action_id: int) -> Path:
        key = path.node.state, action_id
        node = self._children.get(key)
        if node is None:
            if len(self._children) >= _REMEMBERED_NODES:
                self._children.clear()
            request = {"state": path.node.state, "id": action_id, "reward": self._reward}
            node = self._children[key] = Node(**self._call("child", request).json)
        return Path(node, (*path.ids, action_id), (*path.told, node.told))

    def observe(self, node: Node, seat: int) -> NDArray[np.float32]:
        return self._call("observeNode", {"state": node.state, "seat": seat}).arrays[0].view(np.float32)

    def render(self, node: Node, seat: int) -> str:
        return str(self._call("renderNode", {"state": node.state, "seat": seat}).json)
