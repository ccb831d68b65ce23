"""The two classes that a state which 0.2.0 serialized for OpenSpiel refers to. `open_spiel.py` migrates the state."""

from typing import Any


class Node:
    """Held a game's state, which is now worked out again from the ids."""

    def __setstate__(self, fields: list[Any]) -> None:
        pass


class Path:
    """Held a node, and the old ids of the actions that led to it."""

    def __setstate__(self, fields: list[Any]) -> None:
        self.ids: tuple[int, ...] = fields[1]
