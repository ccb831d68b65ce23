"""The games for OpenSpiel, with explicit chance. A seat's information state is every event that it has seen.

Importing this module registers each game as `tabletop_rules_<id>`, so that
`pyspiel.load_game("tabletop_rules_sheriff(players=3)")` works.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import pyspiel

from . import _parameters, _tree
from ._arguments import or_empty
from ._engine import Call, call, to_json
from ._migrations import old_actions
from ._positions import ACTIONS, SPECTATOR, Position, first_position
from .errors import RulesError
from .facts import CATALOG, check_game, read_facts
from .types import Options, Reward, Viewer

__all__ = ["TabletopGame", "TabletopState", "load_game"]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_PLAYER_IDS = {"chance": _CHANCE, None: int(pyspiel.PlayerId.TERMINAL)}


def load_game(game: str, options: Options | None = None, reward: Reward = "rank") -> "TabletopGame":
    """Returns a game, given its id and options. `reward` is `"rank"`, `"win"` or `"score"`, as in `make_vec`."""
    return TabletopGame(check_game(game), {"options": to_json(or_empty(options)), "reward": reward})


def _game_type(game: str, reward: str) -> Any:
    kinds, constants = pyspiel.GameType, CATALOG[game]
    information = kinds.Information
    return kinds(
        short_name=f"tabletop_rules_{game}",
        long_name=f"{constants['title']} (tabletop-rules)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if constants["hasSecrets"] else information.PERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM if reward == "win" else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=constants["optionSpecs"]["players"]["min"],
        max_num_players=constants["optionSpecs"]["players"]["max"],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters.specification(game),
    )


class TabletopGame(pyspiel.Game):
    """What `load_game` returns. Players' actions have the library's ids, and chance's outcomes count from 0."""

    def __init__(self, game: str, params: Mapping[str, Any]) -> None:
        self.reward: Reward = params.get("reward", "rank")
        options = _parameters.options_of(game, params)
        described = call("tree.describe", Call("gameNamed", game), options, self.reward)
        self.facts = read_facts(described)
        self.notations: list[str] = [*self.facts.actions, *described["outcomes"]]
        """By the library's id, where chance's follow the players'."""
        self.ids = {notation: action_id for action_id, notation in enumerate(self.notations)}
        self.root = first_position(game, self.facts.options, CATALOG[game]["rulesVersion"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.facts.actions),
            max_chance_outcomes=len(described["outcomes"]),
            num_players=self.facts.players,
            min_utility=self.facts.reward_bounds[0],
            max_utility=self.facts.reward_bounds[1],
            utility_sum=1.0 if self.reward == "win" else 0.0,
            max_game_length=described["bounds"]["maxActions"],
        )
        parameters = _parameters.parameters_of(game, self.facts.options, self.reward)
        super().__init__(_game_type(game, self.reward), info, parameters)

    def new_initial_state(self) -> "TabletopState":
        """Returns the state before anything is dealt."""
        return TabletopState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Recaller | _Observer":
        """Returns an observer of what is public, with one seat's secrets or with none."""
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise RulesError("an observer sees what is public and at most one seat's secrets, and has no parameters")
        is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        return _Recaller(is_public) if kind.perfect_recall else _Observer(is_public, self.facts.observation_size)

    def __reduce__(self) -> tuple[Any, ...]:
        return TabletopGame, (self.facts.name, self.get_parameters())


class TabletopState(pyspiel.State):
    """A point in a game. As a string it is the actions so far, chance's included, in the notation.

    The string of a sample starts with the JSON of the state that was sampled.
    """

    def __init__(self, game: TabletopGame) -> None:
        super().__init__(game)
        self.position: Position = game.root

    @property
    def _game(self) -> TabletopGame:
        game: TabletopGame = self.get_game()
        return game

    def current_player(self) -> int:
        """Returns the seat to move, or OpenSpiel's id for chance or for the end."""
        mover = self.position.node.mover
        return mover if isinstance(mover, int) else _PLAYER_IDS[mover]

    def is_terminal(self) -> bool:
        """Returns whether the game is over."""
        return self.position.node.mover is None

    def returns(self) -> list[float]:
        """Returns each seat's reward, which is 0 until the game is over."""
        game, returns = self._game, self.position.node.returns
        return [float(value) for value in returns[game.reward]] if returns else [0.0] * game.facts.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Returns each outcome of chance with its probability."""
        node, first = self.position.node, len(self._game.facts.actions)
        return [(node.ids[at] - first, float(probability)) for at, probability in enumerate(node.probabilities)]

    def legal_actions(self, player: int | None = None) -> list[int]:
        """Returns the legal actions of a seat, or of whoever is to move. This is quicker than OpenSpiel's own way."""
        node = self.position.node
        if player is None and isinstance(node.mover, int):
            return node.ids.copy()
        ids: list[int] = super().legal_actions() if player is None else super().legal_actions(player)
        return ids

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """Returns a seat's observation. The default is the seat to move. This is quicker than OpenSpiel's own way."""
        seat = self.current_player() if player is None else player
        tensor: list[float] = self.position.observe(seat).tolist()
        return tensor

    def history(self) -> list[int]:
        """Returns the actions so far, or since the state was sampled, with today's ids even if it was stored."""
        game = self._game
        ids = [game.ids[line] for line in self.position.history(ACTIONS).splitlines()[1:]]
        first = len(game.facts.actions)
        return [action_id if action_id < first else action_id - first for action_id in ids]

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "TabletopState":
        """Returns a state that a seat cannot tell from this one, with the cards that it cannot see dealt at random.

        The sample fits the seat's view. It is not reached by a list of actions, so its `history()` starts empty.
        """
        game = self._game
        if not CATALOG[game.facts.name]["hasSecrets"]:
            copy: TabletopState = self.clone()
            return copy
        sample = game.new_initial_state()
        sample.position = self.position.sampled(player_id, repr(probability_sampler()))
        return sample

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.node.ids

    def _apply_action(self, action: int) -> None:
        game = self._game
        action_id = _library_id(game, self.current_player(), action)
        self.position = self.position.after(action_id, game.notations[action_id])

    def _action_to_string(self, player: int, action: int) -> str:
        return self._game.notations[_library_id(self._game, player, action)]

    def __str__(self) -> str:
        origin, actions = self.position.origin, self.position.history(ACTIONS)
        return origin.state + actions if origin.is_sample else actions.lstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialize, (self._game, self.serialize())

    def _restore_old_path(self, path: _tree.Path) -> None:
        first = len(self._game.facts.actions)
        self.position = _replay(self._game, [each if each < first else each - first for each in path.ids]).position

    # OpenSpiel sets this attribute when it reads a state that 0.2.0 serialized.
    path = property(fset=_restore_old_path)


def _library_id(game: TabletopGame, player: int, action: int) -> int:
    first, end = (len(game.facts.actions), len(game.notations)) if player == _CHANCE else (0, len(game.facts.actions))
    if not 0 <= action < end - first:
        raise RulesError(f"the action must be from 0 to {end - first - 1}, not {action}")
    return first + action


def _deserialize(game: TabletopGame, text: str) -> TabletopState:
    state: TabletopState = game.deserialize_state(text)
    return state


def _replay(game: TabletopGame, history: Iterable[int]) -> TabletopState:
    """Loads a state that 0.2.0 pickled: a history of old ids, under version 1 of the rules."""
    actions = old_actions(game.facts.name, game.facts.actions)
    state = game.new_initial_state()
    state.position = first_position(game.facts.name, game.facts.options, rules_version=1)
    for action in history:
        state.apply_action(action if state.is_chance_node() else game.ids[actions[action]])
    return state


class _Recaller:
    """Gives information states: whose it is, and then one line for each event that they saw."""

    _is_public = False  # 0.2.0 pickled none.

    def __init__(self, is_public: bool) -> None:
        self._is_public = is_public
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: TabletopState, player: int) -> None:
        """A history has no fixed size, so there is no tensor to fill."""

    def string_from(self, state: TabletopState, player: int) -> str:
        if self._is_public:
            return "spectator" + state.position.history(SPECTATOR)
        if not 0 <= player < state.num_players():
            raise RulesError(f"the seat must be from 0 to {state.num_players() - 1}, not {player}")
        return f"seat {player}{state.position.history(player)}"


class _Observer:
    """Gives a view, as the library's observation and as text."""

    def __init__(self, is_public: bool, size: int) -> None:
        self._is_public = is_public
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def _viewer(self, player: int) -> Viewer:
        return "spectator" if self._is_public else player

    def set_from(self, state: TabletopState, player: int) -> None:
        self.tensor[:] = state.position.observe(self._viewer(player))

    def string_from(self, state: TabletopState, player: int) -> str:
        return state.position.render(self._viewer(player))


def _register(game: str) -> None:
    # OpenSpiel drops its factories after Python has shut down. Freeing a function then crashes, but a class is safe.
    class Factory(TabletopGame):
        def __init__(self, params: Mapping[str, Any]) -> None:
            super().__init__(game, params)

    pyspiel.register_game(_game_type(game, "rank"), Factory)


for _game in CATALOG:
    _register(_game)
