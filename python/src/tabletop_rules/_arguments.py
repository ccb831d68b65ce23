"""Turns Python's arguments into the library's."""

import secrets
from typing import Any

import numpy as np

from ._engine import Call
from .errors import RulesError
from .types import Randomness


def given(**settings: object) -> dict[str, Any]:
    """Returns the settings that are not `None`. The library gives the others their defaults."""
    return {name: value for name, value in settings.items() if value is not None}


def or_empty(options: object) -> object:
    """Returns no options for `None`, and leaves anything else for the library to check."""
    return {} if options is None else options


def is_whole(value: object) -> bool:
    """Returns whether a value is Python's or NumPy's whole number."""
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def seed_text(seed: object) -> str:
    """Returns a seed as the text that it stands for. As a JSON number, a large seed would be rounded."""
    if is_whole(seed) or isinstance(seed, str):
        return str(seed)
    raise RulesError(f"a seed must be a whole number or a string, not {seed!r}", "invalid-seed")


def check_seed(seed: Any) -> int | None:
    """Checks the seed of an environment's `reset`, which Gymnasium wants to be a whole number or `None`."""
    if seed is None:
        return None
    if is_whole(seed) and seed >= 0:
        return int(seed)
    raise RulesError(f"a seed must be a whole number from 0 up, or None, not {seed!r}", "invalid-seed")


def generator(rng: Randomness) -> Call:
    """Returns the library's generator for a seed. A Python generator supplies one number as the seed."""
    if rng is None:
        return Call("createRng", secrets.token_hex(16))
    draw = getattr(rng, "random", rng)
    return Call("createRng", repr(float(draw())) if callable(draw) else seed_text(rng))


def name_of(player: object) -> str:
    """Returns the name by which summaries and errors know a function or an object."""
    return str(getattr(player, "name", None) or getattr(player, "__name__", type(player).__name__))
