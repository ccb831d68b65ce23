"""The games for OpenSpiel, with explicit chance. A seat's information state is every event that it has seen.

Importing this registers them as `tabletop_rules_sheriff`, `tabletop_rules_fiefdom` and `tabletop_rules_meeples`.
"""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from ._engine import to_json
from ._tree import Tree
from .errors import RulesError
from .facts import Reward

__all__ = ["TabletopGame", "TabletopState", "load_game"]

_PLAYER_IDS = {"chance": int(pyspiel.PlayerId.CHANCE), None: int(pyspiel.PlayerId.TERMINAL)}


def load_game(game: str, options: Mapping[str, Any] | None = None, reward: Reward = "rank") -> "TabletopGame":
    """`"sheriff"`, `"fiefdom"` or `"meeples"` under these options. `reward` is `"rank"`, `"win"` or `"score"`."""
    # A game's parameters must survive being written as `name(key=value,...)`.
    return TabletopGame(game, {"options": quote(to_json({} if options is None else options)), "reward": reward})


def _game_type(game: str, reward: str, fewest_players: int, most_players: int) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"tabletop_rules_{game}",
        long_name=f"{game.capitalize()} (tabletop-rules)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.PERFECT_INFORMATION if game == "meeples" else kinds.Information.IMPERFECT_INFORMATION
        ),
        utility=kinds.Utility.CONSTANT_SUM if reward == "win" else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=fewest_players,
        max_num_players=most_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"options": quote("{}"), "reward": "rank"},
    )


class TabletopGame(pyspiel.Game):
    """What `load_game` gives. Players' actions have the library's ids, and chance's outcomes count from 0."""

    def __init__(self, game: str, params: Mapping[str, Any]) -> None:
        reward = params.get("reward", "rank")
        self.tree = Tree(game, json.loads(unquote(params.get("options", "{}"))), reward)
        self.facts = self.tree.facts
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.facts.actions),
            max_chance_outcomes=len(self.tree.outcomes),
            num_players=self.facts.players,
            min_utility=self.facts.reward_bounds[0],
            max_utility=self.facts.reward_bounds[1],
            utility_sum=1.0 if reward == "win" else 0.0,
            max_game_length=self.tree.most_actions,
        )
        super().__init__(_game_type(game, reward, self.facts.players, self.facts.players), info, dict(params))

    def new_initial_state(self) -> "TabletopState":
        return TabletopState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Recaller | _Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise RulesError("an observer sees what is public and one seat's secrets, and takes no parameters")
        return _Recaller() if kind.perfect_recall else _Observer(self.tree)

    def __reduce__(self) -> tuple[Any, ...]:
        return TabletopGame, (self.facts.name, self.get_parameters())


class TabletopState(pyspiel.State):
    """A point in a game. As a string it is the actions so far, chance's included, in the notation."""

    def __init__(self, game: TabletopGame) -> None:
        super().__init__(game)
        self.path = game.tree.root

    @property
    def _tree(self) -> Tree:
        game: TabletopGame = self.get_game()
        return game.tree

    def _first_id(self, player: int) -> int:
        return len(self._tree.facts.actions) if player == _PLAYER_IDS["chance"] else 0

    def _notation(self, action_id: int) -> str:
        actions = self._tree.facts.actions
        return actions[action_id] if action_id < len(actions) else self._tree.outcomes[action_id - len(actions)]

    def current_player(self) -> int:
        mover = self.path.node.mover
        return mover if isinstance(mover, int) else _PLAYER_IDS[mover]

    def is_terminal(self) -> bool:
        return self.path.node.mover is None

    def returns(self) -> list[float]:
        return [float(value) for value in self.path.node.returns]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        node, first = self.path.node, self._first_id(_PLAYER_IDS["chance"])
        return [(node.ids[at] - first, float(odds)) for at, odds in enumerate(node.odds)]

    def _legal_actions(self, player: int) -> list[int]:
        return self.path.node.ids

    def _apply_action(self, action: int) -> None:
        self.path = self._tree.follow(self.path, self._first_id(self.current_player()) + action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._notation(self._first_id(player) + action)

    def __str__(self) -> str:
        return "\n".join(map(self._notation, self.path.ids))

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())


def _replay(game: TabletopGame, history: list[int]) -> TabletopState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


class _Recaller:
    """Gives information states: a seat's number, then one line for each event that it saw."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: TabletopState, player: int) -> None:
        """A history has no fixed size, so there is no tensor to fill."""

    def string_from(self, state: TabletopState, player: int) -> str:
        return f"seat {player}" + "".join([told[player] for told in state.path.told])


class _Observer:
    """Gives a seat's view, as the library's observation and as text."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.tensor = np.zeros(tree.facts.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: TabletopState, player: int) -> None:
        self.tensor[:] = self._tree.observe(state.path.node, player)

    def string_from(self, state: TabletopState, player: int) -> str:
        return self._tree.render(state.path.node, player)


def _register(game: str, fewest_players: int, most_players: int) -> None:
    # OpenSpiel drops its factories after Python has shut down. That would free a function, and crash, but not a class.
    class Factory(TabletopGame):
        def __init__(self, params: Mapping[str, Any]) -> None:
            super().__init__(game, params)

    pyspiel.register_game(_game_type(game, "rank", fewest_players, most_players), Factory)


_register("sheriff", 3, 6)
_register("fiefdom", 2, 6)
_register("meeples", 2, 4)
