"""What is known of each game before it is played."""

import json
from dataclasses import dataclass, field
from typing import Any

from ._process import DIST
from .errors import RulesError

# The constant members of each of the library's games, by id. The build writes this file.
CATALOG: dict[str, dict[str, Any]] = json.loads((DIST / "games.json").read_text(encoding="utf-8"))


def check_game(game: object) -> str:
    """Takes a game's id or what `load` returns. Returns the id, or raises a `RulesError` that lists the games."""
    name = getattr(game, "id", game)
    if isinstance(name, str) and name in CATALOG:
        return name
    *others, last = CATALOG
    raise RulesError(f"the game must be {', '.join(others)} or {last}, not {name!r}")


def layout_of(game: str) -> dict[str, slice]:
    """Returns where each named part of a game's observation lies."""
    parts = CATALOG[game]["observationLayout"]
    return {part["name"]: slice(part["offset"], part["offset"] + part["size"]) for part in parts}


@dataclass(frozen=True)
class Facts:
    """A game with its options. Each environment has one as `facts`."""

    name: str
    """The game's id."""
    players: int
    """The number of seats."""
    options: dict[str, Any]
    """Every option, with the defaults filled in."""
    actions: tuple[str, ...] = field(repr=False)
    """The notation of each action, by id. With `relative`, seats in it count from the mover."""
    observation_size: int
    """The length of an observation."""
    observation_layout: dict[str, slice] = field(repr=False)
    """Where each named part of an observation lies."""
    reward_bounds: tuple[float, float]
    """The lowest and the highest reward."""
    encoding_version: int = 1  # A pickle from before this field was added describes version 1.
    """The version of the action ids and observations. A trained network fits only one version."""


def read_facts(sent: dict[str, Any]) -> Facts:
    """Makes `Facts` from what `factsOf` returns in the engine."""
    name = sent["name"]
    return Facts(
        name=name,
        players=sent["options"]["players"],
        options=sent["options"],
        actions=tuple(sent["actions"]),
        observation_size=CATALOG[name]["observationSize"],
        observation_layout=layout_of(name),
        reward_bounds=(sent["rewardBounds"][0], sent["rewardBounds"][1]),
        encoding_version=CATALOG[name]["encodingVersion"],
    )
