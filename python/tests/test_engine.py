import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from tabletop_rules import EngineError, RulesError, _process, load, make_vec

# Seat 0 of Meeples moves last, so its `reset` waits for this bot in each game. One search may stop early.
SLOW_BOT = "mcts:1000000"
MANY_GAMES = 1000


def pid_of(env):
    return env._batch._engine.process.pid


def ends_soon(pid):
    for _ in range(2000):
        status = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        if status.strip()[:1] in ("", "Z"):
            return True
        time.sleep(0.05)
    return False


def test_the_version_is_the_librarys():
    manifest = Path(__file__).parents[2] / "package.json"
    assert version("tabletop-rules") == json.loads(manifest.read_text())["version"]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "found no `node`"),
        ("echo v18.19.0", "Node.js 20 or later.*v18.19.0"),
        ('[ "$1" = --version ] && echo v22.0.0 && exit; echo no room >&2; exit 3', "(?s)status 3.*no room"),
        ('[ "$1" = --version ] && echo v22.0.0 && exit; echo a greeting from a wrapper; read _', "a greeting"),
    ],
)
def test_a_node_that_will_not_do_is_named(script, words, tmp_path, monkeypatch):
    if script:
        (tmp_path / "node").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match=words):
        make_vec("meeples", 1)


def test_an_engine_that_was_killed_while_idle_raises():
    env = make_vec("meeples", 1)
    os.kill(pid_of(env), signal.SIGKILL)
    assert ends_soon(pid_of(env))
    for _ in range(2):
        with pytest.raises(EngineError, match="killed by signal 9"):
            env.reset()
    env.close()


def test_an_engine_that_is_killed_during_a_call_raises():
    def killer(view):
        os.kill(pid_of(env), signal.SIGKILL)
        return view["legalActions"][0]

    env = make_vec("meeples", 1, opponents=killer, seat=0)
    for _ in range(2):
        with pytest.raises(EngineError, match="killed by signal 9"):
            env.reset()
    env.close()


@pytest.fixture
def ctrl_c_in_next_call(monkeypatch):
    """Returns a function after which Ctrl-C arrives as soon as Python waits for the engine."""
    receive = _process.NodeProcess.receive

    def interrupted(process):
        monkeypatch.undo()
        signal.raise_signal(signal.SIGINT)
        return receive(process)

    # A process that a script starts in the background ignores Ctrl-C unless it has this handler.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: monkeypatch.setattr(_process.NodeProcess, "receive", interrupted)
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_stops_a_long_call_and_its_engine(ctrl_c_in_next_call):
    env = make_vec("meeples", MANY_GAMES, opponents=SLOW_BOT, seat=0)
    ctrl_c_in_next_call()
    with pytest.raises(KeyboardInterrupt):
        env.reset()
    assert ends_soon(pid_of(env))
    with pytest.raises(EngineError, match="cut short"):
        env.reset()


def test_the_engine_ends_when_it_is_closed_or_dropped():
    closed, dropped = make_vec("meeples", 1), make_vec("meeples", 1)
    pids = [pid_of(closed), pid_of(dropped)]
    closed.close()
    del dropped
    assert all(map(ends_soon, pids))
    with pytest.raises(EngineError, match="closed"):
        closed.step([0])


@pytest.mark.parametrize("then", ["time.sleep(60)", "env.reset()", "os.fork(); sys.stdin.read()"])
def test_the_engine_ends_with_an_owner_that_is_killed(then):
    program = f"""
import os, sys, time, tabletop_rules
env = tabletop_rules.make_vec("meeples", {MANY_GAMES}, opponents="{SLOW_BOT}", seat=0)
print(env._batch._engine.process.pid, flush=True)
{then}"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        engine = int(owner.stdout.readline())
        time.sleep(0.3)  # The engine must end whether or not the last line has begun. This makes it likely that it has.
        owner.kill()
        assert ends_soon(engine)


@pytest.mark.parametrize("context", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*ERROR")
def test_environments_work_in_subprocess_workers(context):
    local = gymnasium.make("tabletop_rules/Meeples-v2", seat=3)
    workers = gymnasium.vector.AsyncVectorEnv(
        [lambda: gymnasium.make("tabletop_rules:tabletop_rules/Meeples-v2", seat=3)] * 2, context=context
    )
    workers.reset(seed=4), local.reset(seed=5)
    assert np.array_equal(workers.step([0, 0])[0][1], local.step(0)[0])
    with pytest.raises(RulesError, match="cannot") as refused:
        workers.step([0, 0])
    assert (refused.value.code, refused.value.reason) == ("illegal-action", "must-take")
    workers.close(terminate=True)


def test_a_fork_gets_an_engine_of_its_own():
    env = make_vec("meeples", 1)
    first, _ = env.reset(seed=1)

    def play():
        with pytest.raises(RulesError, match="reset"):
            env.step([0])
        assert np.array_equal(env.reset(seed=1)[0], first)
        env.step([0])
        env.close()

    child = multiprocessing.get_context("fork").Process(target=play)
    child.start()
    child.join()
    assert child.exitcode == 0
    env.step([0])


def test_a_reply_larger_than_the_pipe_waits_for_a_slow_reader():
    engine = make_vec("fiefdom", 2000)._batch._engine
    reply = engine.call("batch.reset", [{"seed": "1", "place": 0}] * 2000, meanwhile=lambda: time.sleep(1))
    assert reply["positions"].nbytes + reply["values"].nbytes > 2**20


def test_a_request_larger_than_the_pipe_arrives_whole_and_so_does_the_next():
    game = load("meeples")
    for actions in (["claim 0", "claim 5"] * 50_000, ["claim 6"]):
        assert game.create_record(1, None, actions)["actions"] == actions


@pytest.mark.parametrize("preload", ["process.stdin.resume()", "console.log('hello')", "process.stdout.isTTY"])
def test_a_preload_for_the_users_own_node_programs_does_no_harm(preload, tmp_path, monkeypatch):
    (tmp_path / "preload.cjs").write_text(preload)
    monkeypatch.setenv("NODE_OPTIONS", f"--require {tmp_path / 'preload.cjs'}")
    env = make_vec("meeples", 1)
    env.reset(seed=1)
    time.sleep(0.1)  # A pipe that has become non-blocking fails only when it is empty.
    assert env.step([0])[0].any()


def test_on_windows_the_engine_gets_a_process_group_of_its_own(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    assert _process._own_process_group() == {"creationflags": 0x200}


def test_a_loaded_game_works_again_after_ctrl_c(ctrl_c_in_next_call):
    game = load("meeples")
    state = game.initial_state(1)
    ctrl_c_in_next_call()
    with pytest.raises(KeyboardInterrupt):
        game.initial_state(2)
    assert game.initial_state(1) == state


def test_a_loaded_game_works_in_threads_and_in_forks():
    game = load("sheriff")
    states = list(map(game.initial_state, range(40)))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(game.initial_state, range(40))) == states
    with multiprocessing.get_context("fork").Pool(2) as workers:
        assert workers.map(game.initial_state, range(40)) == states
    assert game.initial_state(0) == states[0]


def test_importing_and_loading_start_no_process(tmp_path):
    program = "import tabletop_rules; print(tabletop_rules.load('meeples').title)"
    printed = subprocess.check_output([sys.executable, "-c", program], env={"PATH": str(tmp_path)}, text=True)
    assert printed == "A Fistful of Meeples\n"
