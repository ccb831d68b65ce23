"""What the engine tells of a game."""

from dataclasses import dataclass, field
from typing import Any, Literal

Reward = Literal["rank", "win", "score"]
OnIllegal = Literal["raise", "lose"]


@dataclass(frozen=True)
class Facts:
    """A game under given options. Each environment has one as `facts`."""

    name: str
    players: int
    options: dict[str, Any]
    """With the defaults filled in."""
    actions: tuple[str, ...] = field(repr=False)
    """By id, in the notation."""
    observation_size: int
    observation_layout: dict[str, slice] = field(repr=False)
    """Where each named part of an observation lies."""
    reward_bounds: tuple[float, float]
    """No reward is below the first or above the second."""


def read_facts(told: dict[str, Any]) -> Facts:
    return Facts(
        name=told["name"],
        players=told["options"]["players"],
        options=told["options"],
        actions=tuple(told["actions"]),
        observation_size=told["observationSize"],
        observation_layout={
            part["name"]: slice(part["offset"], part["offset"] + part["size"]) for part in told["observationLayout"]
        },
        reward_bounds=(told["rewardBounds"][0], told["rewardBounds"][1]),
    )
