"""Reads what 0.2.0 pickled. Its action ids and observations were of encoding version 1."""

import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from ._engine import Call

# Version 1 numbered these actions of Sheriff after all the others. The other games' ids are the same in both versions.
_NUMBERED_LAST = re.compile(r"(approach|term|accept) 5|suspect|trust|agree|object|share|claim|keep")


def old_actions(game: str, actions: Sequence[str]) -> list[str]:
    """Returns the notation of a game's actions in the order of their old ids."""
    return sorted(actions, key=lambda action: game == "sheriff" and bool(_NUMBERED_LAST.match(action)))


def snapshots_of(batch: Mapping[str, Any]) -> Any:
    """Returns the games of a pickled environment as an argument for `set_state`, or `None` if it had none."""
    warnings.warn(
        "this environment was pickled by tabletop_rules 0.2.0. Its games go on, but with the action ids and "
        "observations of encoding version 2, which a network that was trained on version 1 would misread",
        stacklevel=3,
    )
    request = batch["request"]
    game, seat = Call("gameNamed", request["game"]), request["settings"].get("seat")
    return batch["saved"] and Call("upgradeGames", game, batch["saved"], seat)
