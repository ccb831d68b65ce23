"""The library's tournament, between bots and agents that are written in Python."""

import random
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any, Protocol, cast

from tqdm import tqdm

from ._arguments import given, is_whole, name_of, seed_text
from ._engine import Call, Callback, Engine
from ._game import Bot, Game
from .errors import RulesError
from .facts import check_game
from .types import Message, Options, PlayedGame, Seed, Summary, View

Answer = Mapping[str, Any] | Sequence[Mapping[str, Any]]
"""An action, a list of actions, or `{"actions": [...], "say": "..."}`."""


class AgentInPlay(Protocol):
    """An agent in one game. If it has a method `hear(events)`, that gets every event that its seat may know."""

    def act(self, view: View, /) -> Answer:
        """Chooses a move from the seat's view."""


class Agent(Protocol):
    """A player with a memory. If it has a `name`, the summary uses that."""

    def start(self, seat: int, rng: random.Random, /) -> AgentInPlay:
        """Returns a new player for one game. To be repeatable, the player should draw only on `rng`."""


@dataclass(frozen=True)
class TextAgent:
    """What `text_agent` returns."""

    ask: Callable[[list[Message]], str]
    """Sends messages to the model, and returns its reply."""
    name: str
    """The agent's name in the summary."""


def text_agent(ask: Callable[[list[Message]], str], name: str | None = None) -> TextAgent:
    """Makes an agent for `tournament` from any chat model.

    The messages hold the rules, what the seat has seen and heard, the table and the legal moves. A reply that is no
    legal move is told why and asked again twice. Then the passive bot moves, and `invalidAnswers` counts it.

    Args:
        ask: Takes a list of `{"role": ..., "content": ...}` messages, and returns the model's reply.
        name: The agent's name in the summary. The default is the function's name.
    """
    if not callable(ask):
        raise RulesError(f"ask must be a function from messages to a reply, not {ask!r}")
    return TextAgent(ask, name_of(ask) if name is None else name)


class _Lineup:
    """Turns Python's agents into the library's, and keeps each one's callbacks alive until its game is over."""

    def __init__(self, game: Call, concurrency: int) -> None:
        self._game = game
        self._concurrency = concurrency
        self._threads = ThreadPoolExecutor(concurrency) if concurrency > 1 else None
        self._started: list[deque[dict[str, Callback]]] = []

    def _callback(self, function: Callable[..., object], name: str = "") -> Callback:
        threads = self._threads
        return Callback((lambda *args: threads.submit(function, *args)) if threads else function, name)

    def add(self, agent: Any) -> object:
        if isinstance(agent, str | Bot):
            return getattr(agent, "name", agent)
        if isinstance(agent, TextAgent):
            return Call("textAgent", self._game, {"name": agent.name, "ask": self._callback(agent.ask)})
        if isinstance(agent, type):
            raise RulesError(f"an agent must be an object, not a class: write {agent.__name__}()")
        if hasattr(agent, "start"):
            return Call("agentWithMemory", name_of(agent), self._callback(self._starter(agent)))
        if callable(agent):
            return self._callback(lambda view, _rng: agent(view), name_of(agent))
        kinds = "a bot's name, a function of a view, an object with start(seat, rng), or text_agent(ask)"
        raise RulesError(f"an agent must be {kinds}, not {agent!r}")

    def _starter(self, agent: Agent) -> Callable[[int, float], object]:
        started: deque[dict[str, Callback]] = deque()
        self._started.append(started)

        def start(seat: int, seed: float) -> object:
            player = agent.start(seat, random.Random(repr(seed)))
            callbacks = {"act": self._callback(player.act)}
            if hear := getattr(player, "hear", None):
                callbacks["hear"] = self._callback(_ignoring_result(hear))
            started.append(callbacks)
            return callbacks

        return start

    def release(self, finished: int) -> None:
        """Forgets each agent's oldest player, once `finished` games are over.

        Players can be started up to `concurrency - 1` games out of order, so that many are kept for longer.
        """
        if finished >= self._concurrency:
            for started in self._started:
                started.popleft()

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)


def _ignoring_result(function: Callable[[Any], object]) -> Callable[[Any], None]:
    """A listener may return anything, which need not be JSON."""

    def listen(value: Any) -> None:
        function(value)

    return listen


def tournament(
    game: Game | str,
    *,
    agents: Sequence[str | Callable[[View], Answer] | Agent | TextAgent],
    games: int,
    seed: Seed,
    options: Options | None = None,
    duplicate: bool = False,
    concurrency: int = 1,
    on_game: Callable[[PlayedGame], object] | None = None,
) -> Summary:
    """Plays games between agents with rotating seats, and returns win rates with 95% intervals.

    It shows a progress bar if standard error is a terminal.

    Args:
        game: What `load` returns, or a game's id.
        agents: One for each seat. An agent is a bot's name, a function from a view to an action or a list of actions,
            an `Agent` with a memory, or `text_agent(ask)`.
        games: How many games to play.
        seed: Decides the chance of every game, and the choices of the library's bots.
        options: The game's options.
        duplicate: Replays each deal in every rotation of the seats. Use it only for agents that remember nothing from
            one game to the next, because they would know their rivals' cards.
        concurrency: How many games are under way at once. Above 1, agents are called from that many threads.
        on_game: Gets each finished game with its record, in order, on the calling thread.

    Raises:
        RulesError: If a setting is refused, or if an agent raises or plays an illegal action. The error's `record`
            is then the game so far, and its `__cause__` is the agent's exception.

    Example:
        >>> first = lambda view: view["legalActions"][0]
        >>> summary = tournament("meeples", agents=[first, "random"], games=20, seed=1, options={"players": 2})
        >>> summary["bots"][0]["winRate"]
    """
    if isinstance(agents, str) or not isinstance(agents, Sequence):
        raise RulesError(f"agents must be a list with one for each seat, not {agents!r}")
    if on_game is not None and not callable(on_game):
        raise RulesError(f"on_game must be a function, not {on_game!r}")
    if not is_whole(concurrency):
        raise RulesError(f"concurrency must be a whole number, not {concurrency!r}")
    which = Call("gameNamed", check_game(game))

    with ExitStack() as stack:
        lineup = stack.enter_context(closing(_Lineup(which, concurrency)))
        bar = stack.enter_context(tqdm(total=games if is_whole(games) else 0, unit="game", disable=None))

        def report(played: PlayedGame) -> None:
            lineup.release(played["index"] + 1)
            if on_game:
                on_game(played)
            bar.update()

        settings = given(
            agents=[lineup.add(agent) for agent in agents],
            games=games,
            seed=seed_text(seed),
            options=options,
            duplicate=duplicate,
            concurrency=concurrency,
            onGame=Callback(report),
        )
        # The tournament has an engine of its own, so that agents on other threads can use the shared one.
        return cast(Summary, stack.enter_context(closing(Engine())).call("tournament", which, settings))
