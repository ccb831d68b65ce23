"""A game with its tools: records, words and pictures, bots and search."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from ._arguments import generator, given, name_of, or_empty, seed_text
from ._contract import Contract
from ._engine import Call, Callback, call
from .errors import RulesError
from .types import (
    Action,
    AnalysedAction,
    Event,
    Names,
    Options,
    Randomness,
    Record,
    Refusal,
    ReplayStep,
    Seed,
    State,
    View,
)


@dataclass(frozen=True)
class Bot:
    """One of the library's bots, as `Game.bot` returns it. It can stand wherever a bot's name can."""

    game: str
    """The id of the game that it plays."""
    name: str
    """`"random"`, `"passive"`, `"heuristic"`, or `"mcts:N"` for a search of N iterations."""

    def __call__(self, view: View, rng: Randomness = None) -> Action:
        """Chooses one of the view's legal actions. With a seed as `rng`, the choice is repeatable."""
        bot = Call("botOf", Call("gameNamed", self.game), self.name)
        return cast(Action, call("invoke", bot, view, generator(rng)))


Player = str | Callable[[View], Action]
"""A bot's name, a `Bot`, or any function that chooses one of a view's legal actions."""


def to_bot(player: object) -> object:
    """Returns a `Player` as the engine takes it. The caller must keep the result for as long as the engine uses it."""
    if isinstance(player, Bot):
        return player.name
    if callable(player):
        return Callback(lambda view, _rng: player(view), name_of(player))
    return player


class Game(Contract):
    """What `load` returns: a game's rules, and the library's tools for it."""

    def create_record(
        self,
        seed: Seed,
        options: Options | None,
        actions: Sequence[Action | str],
        *,
        start: State | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> Record:
        """Makes a record of a game, to save as JSON. It does not check that the actions are legal; `replay` does.

        Args:
            seed: The seed that was given to `initial_state`.
            options: The options that were given to `initial_state`.
            actions: Actions, their notation, or entries `{"seat": ..., "actions": [...]}` as given to `step`. With the
                option `simultaneous`, each must name its seat.
            start: The state that the actions begin from, if that is not the initial state.
            meta: Any JSON of your own, such as the players' names.
        """
        settings = given(start=start, meta=meta)
        return cast(Record, call("createRecord", self._game, seed_text(seed), or_empty(options), actions, settings))

    def parse_record(self, text_or_value: str | Record) -> Record:
        """Checks and loads a record of this game."""
        return cast(Record, call("parseRecord", text_or_value, self._game))

    def replay(self, record: Record | str, up_to: int | None = None) -> State:
        """Returns the state after a record's actions, or after the first `up_to` of them."""
        return cast(State, call("replay", self._game, record, *([] if up_to is None else [up_to])))

    def replay_steps(self, record: Record | str) -> Iterator[ReplayStep]:
        """Returns an iterator of each action of a record, with its `seat`, its `events` and the `state` after it."""
        return iter(cast(list[ReplayStep], call("listSteps", self._game, record)))

    def render_text(self, view: View, *, names: Names = None, compact: bool = False) -> str:
        """Returns the whole table as plain text. With `compact`, it fits a chat message."""
        return cast(str, call("renderText", view, given(names=names, compact=compact)))

    def render_svg(self, view: View, *, names: Names = None) -> str:
        """Returns the whole table as an SVG document."""
        return cast(str, call("renderSvg", view, given(names=names)))

    def describe_event(self, event: Event, *, names: Names = None) -> str:
        """Returns an event as one sentence."""
        return cast(str, call("describeEvent", event, given(names=names)))

    def describe_action(self, view: View, action: Action, *, names: Names = None) -> str:
        """Returns a label that says what an action means in this view."""
        return cast(str, call("describeAction", view, action, given(names=names)))

    def describe_moves(self, view: View, *, names: Names = None) -> str:
        """Returns the legal moves in a few lines, with an example of a whole move."""
        return cast(str, call("describeMoves", view, given(names=names)))

    def describe_rules(self, view: View, *, names: Names = None) -> str:
        """Returns how to play, under the options and house rules of the view's game."""
        return cast(str, call("describeRules", view, given(names=names)))

    def describe_refusal(self, refusal: Refusal | RulesError, *, names: Names = None) -> str:
        """Returns a refusal's message with the players' names."""
        if isinstance(refusal, RulesError):
            refusal = Refusal(code=refusal.code, reason=refusal.reason, message=str(refusal))
        return cast(str, call("describeRefusal", refusal, given(names=names)))

    def parse_move(self, view: View, text: str, *, names: Names = None) -> list[Action]:
        """Reads a typed move, such as `load 2 apples and a silk`. Returns a legal list for `step`, or raises."""
        return cast(list[Action], call("parseMove", view, text, given(names=names)))

    def bot(self, name: str) -> Bot:
        """Returns the library's bot `"random"`, `"passive"`, `"heuristic"` or `"mcts:N"`, as a function of a view."""
        call("botOf", self._game, name)  # Refuses an unknown name now, and not at the first move.
        return Bot(self.id, name)

    def bot_move(self, bot: Player, view: View, rng: Randomness = None) -> list[Action]:
        """Asks a bot for one whole move, such as a bag, an offer or a turn. Returns a list for `step`."""
        chooser = Call("botOf", self._game, to_bot(bot))
        return cast(list[Action], call("botMove", self._game, chooser, view, generator(rng)))

    def analyse(self, view: View, *, iterations: int | None = None, seed: Seed | None = None) -> list[AnalysedAction]:
        """Searches from a seat's view, and returns the actions that the search weighed, best first."""
        settings = given(iterations=iterations, seed=None if seed is None else seed_text(seed))
        return cast(list[AnalysedAction], call("analyse", self._game, view, settings))


def load(game: str) -> Game:
    """Returns the game with this id, one of `GAMES`.

    Example:
        >>> game = tabletop_rules.load("sheriff")
        >>> state = game.initial_state(42, {"players": 3})
        >>> state = game.apply(state, game.legal_actions(state)[0])
    """
    return Game(game)


def parse_record(text_or_value: str | Record) -> Record:
    """Checks and loads a record of any game. Its `game` is the id to give to `load`."""
    return cast(Record, call("parseRecord", text_or_value))


def random_seed() -> str:
    """Returns a seed that nobody can guess, for a game between people."""
    return cast(str, call("randomSeed"))
