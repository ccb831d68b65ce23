import contextlib
import os
import subprocess
import sys
import threading
import weakref

import pytest
from library import javascript

from tabletop_rules import RulesError, load, text_agent, tournament

DUEL = {"players": 2, "maxRounds": 2}
SHORT_SHERIFF = {"players": 3, "rounds": 1}


def first(view):
    return view["legalActions"][0]


class Listener:
    """Plays at random, greets the table, and keeps what it hears."""

    name = "listener"

    def __init__(self):
        self.players = weakref.WeakSet()
        self.heard = []

    def start(self, seat, rng):
        player = ListenerInPlay(rng, lambda events: self.heard.extend((seat, event) for event in events))
        self.players.add(player)
        return player


class ListenerInPlay:
    def __init__(self, rng, hear):
        self.rng, self.hear = rng, hear

    def act(self, view):
        return {"actions": [self.rng.choice(view["legalActions"])], "say": "good day"}


@pytest.mark.parametrize("duplicate", [False, True])
def test_the_summary_is_the_librarys(duplicate):
    settings = {"games": 6, "seed": 1, "options": DUEL, "duplicate": duplicate}
    agents = "[function first(view) { return view.legalActions[0] }, 'heuristic']"
    expected = javascript(f"ai.tournament(core.meeples, {{ ...value, agents: {agents} }})", settings)
    assert tournament(load("meeples"), agents=[first, load("meeples").bot("heuristic")], **settings) == expected


def test_on_game_gets_each_record_in_order_and_agents_may_give_lists():
    game, played = load("sheriff"), []

    def whole_move(view):
        return game.bot_move("passive", view, 1)

    agents = [whole_move, "random", "heuristic"]
    tournament(game, agents=agents, games=4, seed=1, options=SHORT_SHERIFF, concurrency=3, on_game=played.append)
    assert [each["index"] for each in played] == [0, 1, 2, 3]
    assert [game.result(game.replay(each["record"])) for each in played] == [each["result"] for each in played]


def test_an_agent_hears_its_own_secrets_and_table_talk():
    listener, played = Listener(), []
    agents = [listener, "random", "random"]
    tournament("sheriff", agents=agents, games=3, seed=1, options=SHORT_SHERIFF, on_game=played.append)
    draws = [(seat, event) for seat, event in listener.heard if event["type"] == "drew"]
    assert {(event["seat"] == seat, event["card"] is not None) for seat, event in draws} == {
        (True, True),
        (False, False),
    }
    assert (0, {"type": "said", "seat": 0, "text": "good day"}) in listener.heard
    assert played[0]["talk"][0]["text"] == "good day"


def test_concurrency_changes_no_result():
    settings = {"games": 30, "seed": 1, "options": DUEL | {"maxRounds": 1}}
    one, four = (tournament("meeples", agents=[Listener(), Listener()], concurrency=n, **settings) for n in (1, 4))
    assert one == four


@pytest.mark.parametrize("concurrency", [1, 4])
def test_the_players_of_finished_games_are_forgotten(concurrency):
    listener, alive = Listener(), []
    settings = {"games": 30, "seed": 1, "options": DUEL | {"maxRounds": 1}, "concurrency": concurrency}
    tournament(
        "meeples", agents=[listener, "random"], on_game=lambda _: alive.append(len(listener.players)), **settings
    )
    # After the last game, the tournament may hold one player for each thread, and so may the thread itself.
    assert alive[-1] <= 2 * concurrency


def test_concurrent_agents_really_wait_side_by_side():
    together, met = threading.Barrier(3, timeout=120), []

    def patient(view):
        if not met:
            together.wait()
            met.append(True)
        return first(view)

    assert tournament("meeples", agents=[patient, patient], games=3, seed=1, options=DUEL, concurrency=3)["games"] == 3


@pytest.mark.parametrize("concurrency", [1, 2])
@pytest.mark.parametrize(
    ("agent", "words", "cause"),
    [
        (lambda view: view["no such key"], "KeyError", KeyError),
        (lambda view: {"type": "claim", "building": 1}, "cannot claim", type(None)),
        (lambda view: None, "refused", type(None)),
        (lambda view: {1, 2}, "plain JSON", RulesError),
    ],
)
def test_a_failing_agent_stops_the_run_and_is_named(agent, words, cause, concurrency):
    with pytest.raises(RulesError, match=f"agent 1 .*{words}") as stopped:
        tournament("meeples", agents=["random", agent], games=2, seed=1, options=DUEL, concurrency=concurrency)
    assert isinstance(stopped.value.__cause__, cause)
    assert not load("meeples").is_terminal(load("meeples").replay(stopped.value.record))


def test_an_exception_in_on_game_comes_out_as_itself():
    with pytest.raises(ZeroDivisionError):
        tournament("meeples", agents=["random"] * 2, games=2, seed=1, options=DUEL, on_game=lambda played: 1 / 0)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"agents": "random"}, "agents must be a list"),
        ({"agents": ["random"]}, "a list of 2"),
        ({"agents": ["random", 3]}, "an agent must be"),
        ({"agents": ["random", Listener]}, r"Listener\(\)"),
        ({"games": 0}, "games"),
        ({"games": "many"}, "games"),
        ({"games": 3, "duplicate": True}, "a multiple of 2"),
        ({"concurrency": 0}, "concurrency"),
        ({"concurrency": "2"}, "concurrency"),
        ({"seed": None}, "seed"),
        ({"on_game": []}, "on_game"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, words):
    with pytest.raises(RulesError, match=words):
        tournament("meeples", **{"agents": ["random"] * 2, "games": 2, "seed": 1, "options": DUEL, **settings})


@pytest.mark.parametrize("concurrency", [1, 2])
def test_a_text_agent_is_asked_in_messages_and_its_bad_answers_are_counted(concurrency):
    asked = []

    def mumble(messages):
        asked.append(messages)
        return "hmm"

    agents = [text_agent(mumble), "random"]
    summary = tournament("meeples", agents=agents, games=2, seed=1, options=DUEL, concurrency=concurrency)
    assert (summary["bots"][0]["name"], summary["bots"][0]["invalidAnswers"]) == ("mumble", len(asked) / 3)
    assert load("meeples").title in asked[0][0]["content"]


def test_the_progress_bar_shows_only_on_a_terminal():
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    program = "import tabletop_rules; tabletop_rules.tournament('meeples', agents=['random'] * 4, games=3, seed=1)"
    command = [sys.executable, "-c", program]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(command, stderr=terminal, check=True)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # Linux reports the end of a terminal's output as an error.
        while part := os.read(screen, 65536):
            shown += part
    os.close(screen)
    assert b"3/3" in shown
