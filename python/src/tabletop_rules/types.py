"""The types of the values that the engine takes and returns.

States, views, actions, events and records are the same JSON as in JavaScript, so their keys are in camel case.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np
from numpy.typing import NDArray

State = dict[str, Any]
"""A whole game at one moment, secrets included. Read it through a view."""
View = dict[str, Any]
"""What one viewer may know. It always has `game`, `viewer`, `options`, `currentPlayer`, `legalActions` and `result`."""
Action = dict[str, Any]
"""One action, such as `{"type": "load", "card": "apple"}`."""
Event = dict[str, Any]
"""One thing that happened. Its `type` says what."""
Record = dict[str, Any]
"""A game saved as its `seed`, `options` and `actions`."""
Snapshot = dict[str, Any]
"""One game of an environment, with its generators, as `get_state` returns it."""
Options = Mapping[str, Any]
"""A game's options by the library's names, such as `{"players": 3, "royalGoods": True}`."""
Seed = int | str
"""Decides all of a game's chance. `42` and `"42"` are the same seed."""
Randomness = Seed | random.Random | np.random.Generator | Callable[[], float] | None
"""A seed, a generator or a function such as `random.random` to draw a seed from, or `None` for a new random seed."""
Mover = int | Literal["chance"]
"""Who acts: a seat, numbered from 0, or chance."""
Viewer = int | Literal["spectator", "referee"]
"""Who a view is for: a seat, a spectator who sees no secrets, or the referee who sees them all."""
Names = Sequence[str] | None
"""The players' names by seat. The default is "Seat 0" and so on."""
Observation = NDArray[np.float32]
"""A view as numbers from 0 to 1."""
Reward = Literal["rank", "win", "score"]
"""How the end of a game becomes a number for each seat."""
OnIllegal = Literal["raise", "lose"]
"""What an environment does with an illegal action."""


class Result(TypedDict):
    """How a game ended. `scores` and `ranks` are by seat. Ranks start at 1, and ties share one."""

    scores: list[int]
    ranks: list[int]
    winners: list[int]
    reason: str
    truncated: bool


class Refusal(TypedDict):
    """Why an action is refused: the fields of the `RulesError` that would be raised."""

    code: str
    reason: str
    message: str


class StepResult(TypedDict):
    """The state after `step`, the events with their secrets, and whether undoing the step would be unfair."""

    state: State
    events: list[Event]
    revealed: bool


class ChanceOutcome(TypedDict):
    """One thing that chance may do, and how likely it is."""

    action: Action
    probability: float


class Bounds(TypedDict):
    """Limits on a seat's score and on the number of players' actions. They are safe rather than tight."""

    minScore: int
    maxScore: int
    maxActions: int


class ReplayStep(TypedDict):
    """One action of a record, with its events and the state after it."""

    seat: Mover
    action: Action
    events: list[Event]
    state: State


class AnalysedAction(TypedDict):
    """An action that the search weighed, the seat's chance of winning after it, and how often it was tried."""

    action: Action
    winChance: float
    visits: int


class Message(TypedDict):
    """One message for a chat model."""

    role: Literal["system", "user", "assistant"]
    content: str


class PlayedGame(TypedDict):
    """One finished game of a tournament. `seating` has, for each seat, its agent's place in the list of agents."""

    index: int
    deal: int
    result: Result
    record: Record
    seating: list[int]
    talk: list[dict[str, Any]]


class Standing(TypedDict):
    """How one seat or agent did. A win that k players share counts 1/k, and `interval` is the 95% interval."""

    winRate: float
    interval: list[float]
    meanScore: float
    wins: list[int]
    totalScore: int


class AgentStanding(Standing):
    """How one agent did, and how many of its moves the passive bot had to make for it."""

    name: str
    invalidAnswers: int


class Summary(TypedDict):
    """The outcome of a tournament. `bots` is in the order of the agents, and `pairs` compares each two of them."""

    game: str
    options: dict[str, Any]
    games: int
    deals: int
    ranges: list[dict[str, Any]]
    length: dict[str, float]
    endReasons: dict[str, int]
    bots: list[AgentStanding]
    seats: list[Standing]
    pairs: list[dict[str, Any]]
