"""Sheriff of Nottingham, Fiefdom and A Fistful of Meeples: the rules, bots, tournaments and environments.

The rules run in a Node process. If Gymnasium is installed, importing this package registers each game with it, under
ids such as `tabletop_rules/Sheriff-v2`.
"""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from . import types
from ._batch import Batch
from ._game import Bot, Game, Player, load, parse_record, random_seed
from ._tournament import Agent, AgentInPlay, TextAgent, text_agent, tournament
from .errors import EngineError, RulesError
from .facts import CATALOG, Facts

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from . import open_spiel as open_spiel
    from ._aec import TabletopAECEnv
    from ._vector import TabletopVectorEnv

__all__ = [
    "GAMES",
    "Agent",
    "AgentInPlay",
    "Bot",
    "EngineError",
    "Facts",
    "Game",
    "RulesError",
    "TextAgent",
    "aec_env",
    "load",
    "make_vec",
    "parse_record",
    "random_seed",
    "text_agent",
    "tournament",
    "types",
]

GAMES: tuple[str, ...] = tuple(CATALOG)
"""The ids of the games."""


def make_vec(
    game: Game | str,
    num_envs: int,
    options: types.Options | None = None,
    *,
    opponents: Player | Sequence[Player] | None = None,
    seat: int | None = None,
    reward: types.Reward = "rank",
    skip_forced: bool = False,
    relative: bool = False,
    record: bool = False,
    on_illegal: types.OnIllegal = "raise",
    autoreset_mode: "AutoresetMode | str" = "SameStep",
    render_mode: str | None = None,
) -> "TabletopVectorEnv":
    """Returns many games in one Node process, as a Gymnasium `VectorEnv` with `action_masks()`.

    Args:
        game: One of `GAMES`, or what `load` returns.
        num_envs: How many games run side by side.
        options: The game's options by the library's names, such as `{"players": 3, "royalGoods": True}`.
        opponents: A bot's name or a function from a view to an action, or a list with one for each other seat,
            clockwise. Without opponents the learner plays every seat.
        seat: Fixes the learner's seat among `opponents`. By default the learner gets every seat equally often.
        reward: `"rank"` is from -1 to 1. `"win"` is 1/k for each of k winners. `"score"` is the seat's score minus the
            mean of the others'.
        skip_forced: Takes the action without asking whenever only one is legal.
        relative: Counts the seats in action ids from the mover, and rotates Fiefdom's map to the mover's region.
        record: Keeps each game's actions, for `record` and `events`.
        on_illegal: With `"lose"`, an illegal action ends the game with the lowest reward, instead of raising.
        autoreset_mode: Gymnasium's `SAME_STEP` or `NEXT_STEP`.
        render_mode: `"ansi"` for text.

    Raises:
        RulesError: If a setting is refused.
        EngineError: If Node.js 20 or later is not on the PATH.
    """
    _require("gymnasium")
    from ._vector import TabletopVectorEnv

    settings = {"reward": reward, "skipForced": skip_forced, "relative": relative, "record": record}
    batch = Batch(game, on_illegal, count=num_envs, options=options, opponents=opponents, seat=seat, **settings)
    return TabletopVectorEnv(batch, autoreset_mode, render_mode)


def aec_env(
    game: Game | str,
    options: types.Options | None = None,
    *,
    reward: types.Reward = "rank",
    skip_forced: bool = False,
    relative: bool = False,
    record: bool = False,
    on_illegal: types.OnIllegal = "raise",
    render_mode: str | None = None,
) -> "TabletopAECEnv":
    """Returns one game as a PettingZoo `AECEnv`, with an agent for each seat. The settings are those of `make_vec`."""
    _require("pettingzoo")
    from ._aec import TabletopAECEnv

    settings = {"reward": reward, "skipForced": skip_forced, "relative": relative, "record": record}
    return TabletopAECEnv(Batch(game, on_illegal, count=1, options=options, **settings), render_mode)


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise ModuleNotFoundError(f"this needs {library}: pip install {library}", name=library)


def __getattr__(name: str) -> ModuleType:
    if name == "open_spiel":
        return import_module(".open_spiel", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _make_registered_vec(**settings: Any) -> "TabletopVectorEnv":
    """Serves `gymnasium.make_vec`, with the opponents of `gymnasium.make` and Gymnasium's usual way to reset."""
    return make_vec(**{"opponents": "heuristic", "autoreset_mode": "NextStep", **settings})


def _register() -> None:
    from gymnasium import register

    for game, constants in CATALOG.items():
        register(
            f"tabletop_rules/{game.capitalize()}-v{constants['encodingVersion']}",
            entry_point="tabletop_rules._single:TabletopEnv",
            vector_entry_point="tabletop_rules:_make_registered_vec",
            kwargs={"game": game},
        )


if find_spec("gymnasium"):
    _register()
