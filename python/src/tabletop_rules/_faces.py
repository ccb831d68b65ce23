"""What the Gymnasium and PettingZoo environments have in common."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from .errors import RulesError
from .facts import Facts

RENDER_MODES = ["ansi", "human"]


def observation_space_of(facts: Facts) -> Space[Any]:
    return Box(0, 1, (facts.observation_size,), np.float32)


def check_render_mode(mode: str | None, allowed: list[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in allowed:
        raise RulesError(f"render_mode must be None or one of {allowed}, not {mode!r}")
    return mode


def deliver(text: str, mode: str | None) -> str | None:
    """Prints the text for a human, and gives it to anyone else."""
    if mode != "human":
        return text
    print(text)
    return None
