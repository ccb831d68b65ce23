"""The members that every game has, in snake case. Each is one call to the member of the same name in the engine."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ._arguments import generator, given, or_empty, seed_text
from ._engine import Call, call
from .errors import RulesError
from .facts import CATALOG, check_game, layout_of
from .types import (
    Action,
    Bounds,
    ChanceOutcome,
    Event,
    Mover,
    Observation,
    Options,
    Randomness,
    Refusal,
    Result,
    Seed,
    State,
    StepResult,
    View,
    Viewer,
)


class Contract:
    """Plays, shows and searches a game. Given a bad argument, a method raises a `RulesError` and changes nothing."""

    def __init__(self, name: str) -> None:
        self.id: str = check_game(name)
        """The game's name in states, views and records."""
        constants = copy.deepcopy(CATALOG[self.id])
        self.title: str = constants["title"]
        """The game's name for people."""
        self.rules_version: int = constants["rulesVersion"]
        """The version of the rules for new games."""
        self.option_specs: dict[str, dict[str, Any]] = constants["optionSpecs"]
        """Each option's allowed values, default and description."""
        self.house_rule_specs: dict[str, dict[str, Any]] = constants["houseRuleSpecs"]
        """The same for the house rules, which go under the option `house`."""
        self.encoding_version: int = constants["encodingVersion"]
        """The version of the action ids and observations. Save it with a trained network."""
        self.action_count: int = constants["actionCount"]
        """The number of players' actions. Their ids start at 0, and chance's ids follow."""
        self.observation_size: int = constants["observationSize"]
        """The length of an observation, which is the same under all options."""
        self.observation_layout: dict[str, slice] = layout_of(self.id)
        """Where each named part of an observation lies."""

    def __repr__(self) -> str:
        return f"tabletop_rules.load({self.id!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.id,)

    @property
    def _game(self) -> Call:
        return Call("gameNamed", self.id)

    def _member(self, name: str, *args: object) -> Any:
        return call(f"games.{self.id}.{name}", *args)

    def initial_state(self, seed: Seed, options: Options | None = None) -> State:
        """Starts a game. The same seed and options give the same game as in JavaScript."""
        return cast(State, self._member("initialState", seed_text(seed), or_empty(options)))

    def legal_actions(self, state: State) -> list[Action]:
        """Returns every action that `apply` accepts, in id order. The list is empty only when the game is over."""
        return cast(list[Action], self._member("legalActions", state))

    def apply(self, state: State, action: Action) -> State:
        """Returns the state after the current player takes an action. The input is not changed."""
        return cast(State, self._member("apply", state, action))

    def why_illegal(self, state: State, action: object) -> Refusal | None:
        """Returns why `apply` would refuse an action, or `None` if the action is legal."""
        return cast(Refusal | None, self._member("whyIllegal", state, action))

    def current_player(self, state: State) -> Mover | None:
        """Returns the seat to act, `"chance"` (only under manual chance), or `None` when the game is over."""
        return cast(Mover | None, self._member("currentPlayer", state))

    def movers(self, state: State) -> list[Mover]:
        """Returns everyone who may act now, with the current player first."""
        return cast(list[Mover], self._member("movers", state))

    def is_terminal(self, state: State) -> bool:
        """Returns whether the game is over."""
        return cast(bool, self._member("isTerminal", state))

    def scores(self, state: State) -> list[int]:
        """Returns each seat's score if the game ended now. Scores can depend on secrets."""
        return cast(list[int], self._member("scores", state))

    def score_breakdown(self, state: State) -> list[dict[str, int]]:
        """Returns the parts of each seat's score, and their `total`."""
        return cast(list[dict[str, int]], self._member("scoreBreakdown", state))

    def result(self, state: State) -> Result | None:
        """Returns how the game ended, or `None` while it goes on."""
        return cast(Result | None, self._member("result", state))

    def format_action(self, action: Action) -> str:
        """Returns an action's notation, such as `place miner 4`."""
        return cast(str, self._member("formatAction", action))

    def parse_action(self, text: str) -> Action:
        """Reads one action in the notation, in any letter case."""
        return cast(Action, self._member("parseAction", text))

    def parse_state(self, text_or_value: str | State) -> State:
        """Checks and loads a state that this release or an earlier one saved as JSON."""
        return cast(State, self._member("parseState", text_or_value))

    def violations(self, state: State) -> list[str]:
        """Returns a sentence for each invariant that a state breaks."""
        return cast(list[str], self._member("violations", state))

    def arrange(self, state: State, edit: Callable[[View], object]) -> State:
        """Sets up a position. `edit` changes the referee's view in place. Returns the state that has that view."""
        if not callable(edit):
            raise RulesError(f"edit must be a function that changes a view, not {edit!r}")
        table = self.view(state, "referee")
        edit(table)
        return cast(State, call("arrangeAs", self._game, state, table))

    def step(self, state: State, seat: Mover, actions: Sequence[Action]) -> StepResult:
        """Applies a list of one seat's actions, all or none, and returns the `state`, `events` and `revealed`."""
        return cast(StepResult, self._member("step", state, seat, actions))

    def initial_events(self, seed: Seed, options: Options | None = None) -> list[Event]:
        """Returns the events of setup, secrets included."""
        return cast(list[Event], self._member("initialEvents", seed_text(seed), or_empty(options)))

    def view(self, state: State, viewer: Viewer) -> View:
        """Returns what a seat, the `"spectator"` or the `"referee"` may know."""
        return cast(View, self._member("view", state, viewer))

    def view_events(self, events: Sequence[Event], viewer: Viewer) -> list[Event]:
        """Returns the events that a viewer may know, with other players' secrets taken out."""
        return cast(list[Event], self._member("viewEvents", events, viewer))

    def why_illegal_in_view(self, view: View, action: object) -> Refusal | None:
        """Returns why `step` would refuse an action of the view's seat, or `None` if the action is legal."""
        return cast(Refusal | None, self._member("whyIllegalInView", view, action))

    def preview(self, view: View, actions: Sequence[Action]) -> View | None:
        """Returns the seat's view after its actions, or `None` if the last one leads to chance or opens a secret."""
        return cast(View | None, self._member("preview", view, actions))

    def ends_move(self, action: Action, after: View | None) -> bool:
        """Returns whether an action completed a whole move. `after` is what `preview` returns for the move so far."""
        return cast(bool, self._member("endsMove", action, after))

    def chance_outcomes(self, state: State) -> list[ChanceOutcome]:
        """At a chance step, returns each outcome with its probability. Otherwise the list is empty."""
        return cast(list[ChanceOutcome], self._member("chanceOutcomes", state))

    def sample_state(self, view: View, seed: Seed, *, chance: str | None = None) -> State:
        """Returns a state that could be behind a view, with the unseen cards dealt at random.

        `chance` is the sample's mode of chance. The default is `"seeded"`.
        """
        return cast(State, self._member("sampleState", view, seed_text(seed), given(chance=chance)))

    def state_key(self, state: State) -> str:
        """Returns a key for a table of states. States that differ only in their generators have the same key."""
        return cast(str, self._member("stateKey", state))

    def view_key(self, view: View) -> str:
        """Returns a key for a table of views. Two views have the same key exactly when they are equal."""
        return cast(str, self._member("viewKey", view))

    def bounds(self, options: Options | None = None) -> Bounds:
        """Returns limits on the scores and on the length of a game with these options."""
        return cast(Bounds, self._member("bounds", or_empty(options)))

    def observe(self, view: View) -> Observation:
        """Encodes a view as `observation_size` numbers from 0 to 1, with the viewer's seat first."""
        return cast(Observation, self._member("observe", view))

    def relative_view(self, view: View) -> View:
        """Returns a seat's view with the board rotated, as an environment with `relative` observes it."""
        return cast(View, self._member("relativeView", view))

    def relative_action(self, view: View, action: Action) -> Action:
        """Returns an action with its seats counted from the view's seat, as an environment with `relative` has it."""
        return cast(Action, self._member("relativeAction", view, action))

    def action_id(self, action: Action) -> int:
        """Returns an action's id, which is the same in every state and under all options."""
        return cast(int, self._member("actionId", action))

    def action_from_id(self, action_id: int | np.integer[Any]) -> Action:
        """Returns the action that has an id."""
        return cast(Action, self._member("actionFromId", action_id))

    def legal_action_ids(self, state: State) -> list[int]:
        """Returns the ids of the legal actions, in rising order."""
        return cast(list[int], self._member("legalActionIds", state))

    def action_mask(self, state: State) -> NDArray[np.uint8]:
        """Returns `action_count` numbers: 1 at the id of each legal action, and 0 elsewhere."""
        return cast(NDArray[np.uint8], self._member("actionMask", state))

    def clone(self, state: State) -> State:
        """Returns a copy of a state."""
        return cast(State, self._member("clone", state))

    def apply_id_in_place(self, state: State, action_id: int | np.integer[Any]) -> None:
        """Applies an action by its id, and changes the state. In Python it is checked, and no faster than `apply`."""
        state.update(self._member("apply", state, Call(f"games.{self.id}.actionFromId", action_id)))

    def playout_in_place(self, state: State, rng: Randomness = None) -> int:
        """Plays a state to the end with random legal actions, in one call. Returns the number of players' actions."""
        played = call("playout", self._game, state, generator(rng))
        state.update(played["state"])
        return cast(int, played["length"])
