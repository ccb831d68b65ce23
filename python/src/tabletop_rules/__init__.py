"""Sheriff of Nottingham, Fiefdom and A Fistful of Meeples for Gymnasium, PettingZoo and OpenSpiel.

The rules run in a Node process. Importing this registers `tabletop_rules/Sheriff-v1`, `tabletop_rules/Fiefdom-v1` and
`tabletop_rules/Meeples-v1` with Gymnasium, if that is installed.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ._batch import Batch
from .errors import EngineError, RulesError
from .facts import Facts, OnIllegal, Reward

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from . import open_spiel as open_spiel
    from ._aec import TabletopAECEnv
    from ._vector import TabletopVectorEnv

__all__ = ["EngineError", "Facts", "RulesError", "aec_env", "make_vec"]


def make_vec(
    game: str,
    num_envs: int,
    options: Mapping[str, Any] | None = None,
    *,
    opponents: str | Sequence[str] | None = None,
    seat: int | None = None,
    reward: Reward = "rank",
    skip_forced: bool = False,
    relative: bool = False,
    on_illegal: OnIllegal = "raise",
    autoreset_mode: "AutoresetMode | str" = "SameStep",
    render_mode: str | None = None,
) -> "TabletopVectorEnv":
    """Many games of `"sheriff"`, `"fiefdom"` or `"meeples"` as a Gymnasium `VectorEnv` with `action_masks()`.

    Args:
        options: The game's, by the library's names, such as `{"players": 3, "royalGoods": True}`.
        opponents: A bot's name, or one for each other seat, clockwise. Without it the learner plays every seat.
        seat: The learner's among `opponents`. Without it the seat moves on with each game.
        reward: `"rank"`, from -1 to 1; `"win"`, 1/k for each of k winners; `"score"`, less the others' mean.
        skip_forced: Makes a decision that has one legal action without asking.
        relative: Counts seats in action ids from the mover, and turns Fiefdom's map to the mover's region.
        on_illegal: With `"lose"`, an illegal action ends the game with the worst reward, instead of raising.
        autoreset_mode: Gymnasium's `SAME_STEP` or `NEXT_STEP`.
    """
    _require("gymnasium")
    from ._vector import TabletopVectorEnv

    batch = Batch(game, num_envs, options, opponents, seat, reward, skip_forced, relative, on_illegal)
    return TabletopVectorEnv(batch, autoreset_mode, render_mode)


def aec_env(
    game: str,
    options: Mapping[str, Any] | None = None,
    *,
    reward: Reward = "rank",
    skip_forced: bool = False,
    relative: bool = False,
    on_illegal: OnIllegal = "raise",
    render_mode: str | None = None,
) -> "TabletopAECEnv":
    """One game as a PettingZoo `AECEnv`, with an agent for each seat. The settings are those of `make_vec`."""
    _require("pettingzoo")
    from ._aec import TabletopAECEnv

    return TabletopAECEnv(Batch(game, 1, options, None, None, reward, skip_forced, relative, on_illegal), render_mode)


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise ModuleNotFoundError(f"this needs {library}: pip install {library}", name=library)


def __getattr__(name: str) -> ModuleType:
    if name == "open_spiel":
        return import_module(".open_spiel", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _register() -> None:
    from gymnasium import register

    for game in ("sheriff", "fiefdom", "meeples"):
        register(
            f"tabletop_rules/{game.capitalize()}-v1",
            entry_point="tabletop_rules._single:TabletopEnv",
            kwargs={"game": game},
        )


if find_spec("gymnasium"):
    _register()
