import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from importlib.metadata import version
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from tabletop_rules import EngineError, RulesError, make_vec

SLOW_BOT = "mcts:1000000"


def pid_of(env):
    return env._batch._engine._process.pid


def ends_soon(pid):
    for _ in range(200):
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
        ('[ "$1" = --version ] && echo v22.0.0 && exit; echo a greeting from a preload; read _', "a greeting"),
    ],
)
def test_a_node_that_will_not_do_is_named(script, words, tmp_path, monkeypatch):
    if script:
        (tmp_path / "node").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match=words):
        make_vec("meeples", 1)


@pytest.mark.parametrize("opponents", ["random", SLOW_BOT])
def test_a_killed_engine_raises_whether_idle_or_at_work(opponents):
    env = make_vec("meeples", 1, opponents=opponents)
    killer = threading.Timer(0.3, os.kill, (pid_of(env), signal.SIGKILL))
    killer.start()
    if opponents == "random":
        killer.join()
    for _ in range(2):
        with pytest.raises(EngineError, match="killed by signal 9"):
            env.reset()
    env.close()


@pytest.fixture
def hears_ctrl_c():
    """A process that a script starts in the background is born deaf to it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("hears_ctrl_c")
def test_ctrl_c_stops_a_long_call_and_its_engine():
    env = make_vec("meeples", 1, opponents=SLOW_BOT)
    threading.Timer(0.3, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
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
env = tabletop_rules.make_vec("meeples", 1, opponents="{SLOW_BOT}")
print(env._batch._engine._process.pid, flush=True)
{then}"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        engine = int(owner.stdout.readline())
        time.sleep(0.3)
        owner.kill()
        assert ends_soon(engine)


@pytest.mark.parametrize("context", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*ERROR")
def test_environments_work_in_subprocess_workers(context):
    local = gymnasium.make("tabletop_rules/Meeples-v1", seat=3)
    workers = gymnasium.vector.AsyncVectorEnv(
        [lambda: gymnasium.make("tabletop_rules:tabletop_rules/Meeples-v1", seat=3)] * 2, context=context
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
    reply = engine.call("reset", {"starts": [["1", 0]] * 2000}, meanwhile=lambda: time.sleep(2))
    assert sum(array.nbytes for array in reply.arrays) > 2**20
