"""The one way to use the library: call a function of it by name. `engine/calls.ts` is the other end.

Arguments and results are JSON, and typed arrays come back as NumPy arrays. An argument may also be a `Call`, which the
engine evaluates first, or a `Callback`, which the engine can call in turn.
"""

import itertools
import json
import secrets
import threading
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, ClassVar

import numpy as np

from ._process import Bytes, NodeProcess
from .errors import EngineError, RulesError

# Marks a call among the arguments. It is random, so that no data from a file can pass for one.
_MARKER = secrets.token_hex(8)
_DTYPES = {"Float32Array": np.float32, "Float64Array": np.float64, "Int32Array": np.int32, "Uint8Array": np.uint8}


class Call:
    """A call whose result stays in the engine, as an argument of another call."""

    def __init__(self, name: str, *args: object) -> None:
        self.message = {"call": name, "args": args}


class Callback(Call):
    """A Python function as an argument. The engine can call it for as long as this object is alive.

    If the function returns a `Future`, the engine gets a promise, and goes on with other work until that is done.
    """

    alive: ClassVar["weakref.WeakValueDictionary[int, Callback]"] = weakref.WeakValueDictionary()
    _numbers = itertools.count()

    def __init__(self, function: Callable[..., object], name: str = "") -> None:
        number = next(self._numbers)
        super().__init__("callback", number, name)
        self.function = function
        self.alive[number] = self


def _plain(value: object) -> object:
    if isinstance(value, Call):
        return {_MARKER: value.message}
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
    raise TypeError(f"{value!r:.80} is not a number, string, list or dict")


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":"))


def to_json(value: object) -> str:
    """Returns a value's JSON text, or raises a `RulesError`."""
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise RulesError(f"values for the engine must be plain JSON: {error}") from None


def _result(message: dict[str, Any], data: Bytes) -> Any:
    value: Any = message.get("value")
    start = 0
    for name, kind, size in message.get("layout", ()):
        array = data[start : start + size].view(_DTYPES[kind])
        if not name:
            return array
        value[name] = array
        start += size
    return value


def _exception(error: dict[str, Any], failures: dict[int, Exception]) -> Exception:
    cause = failures.get(error["question"])
    if "refusal" not in error:
        return cause or EngineError(f"the engine failed: {error['crash']}")
    refusal = RulesError(**error["refusal"])
    refusal.__cause__ = cause
    return refusal


class Engine:
    """The library in a process of its own. Calls from several threads take turns."""

    def __init__(self) -> None:
        self.process = NodeProcess(_MARKER)
        self._lock = threading.RLock()  # A callback may make calls of its own.
        self._why_stopped = "the environment is closed"
        self._finished: SimpleQueue[tuple[int, Future[object]]] = SimpleQueue()

    @property
    def is_stopped(self) -> bool:
        """Whether the process was closed, or was lost during a call."""
        return not self.process.stop.alive

    def close(self) -> None:
        """Ends the process."""
        self.process.stop()

    def call(self, name: str, *args: object, meanwhile: Callable[[], None] | None = None) -> Any:
        """Calls a function such as `games.sheriff.apply`. `meanwhile` runs while the engine works."""
        text = to_json({"call": name, "args": args})
        failures: dict[int, Exception] = {}
        with self._lock:
            if self.is_stopped:
                raise EngineError(self._why_stopped)
            try:
                self.process.send(text)
                if meanwhile:
                    meanwhile()
                message, data = self.process.receive()
                while "question" in message or "idle" in message:
                    self.process.send(self._answer(message, failures))
                    message, data = self.process.receive()
            except (BrokenPipeError, EOFError):
                self._give_up(self.process.explain_end())
                raise EngineError(self._why_stopped) from None
            except BaseException:
                self._give_up("a call to the engine was cut short, so its games are lost: make a new environment")
                raise
        if "error" in message:
            raise _exception(message["error"], failures)
        return _result(message, data)

    def _answer(self, message: dict[str, Any], failures: dict[int, Exception]) -> str:
        """Runs the callback that the engine asks for or, if the engine is idle, waits for the next `Future`."""
        question, future = self._finished.get() if "idle" in message else (message["question"], None)
        try:
            value = future.result() if future else Callback.alive[message["callback"]].function(*message["args"])
            if not isinstance(value, Future):
                return to_json({"question": question, "value": value})
        except Exception as error:
            failures[question] = error
            return to_json({"question": question, "failure": f"{type(error).__name__}: {error}"})
        value.add_done_callback(lambda done: self._finished.put((question, done)))
        return to_json({"question": question, "later": True})

    def _give_up(self, why: str) -> None:
        self._why_stopped = why
        self.close()


_shared: Engine | None = None


def call(name: str, *args: object) -> Any:
    """Calls a function that keeps nothing in the engine. Such calls share one process, which is replaced if lost."""
    global _shared
    if _shared is None or _shared.is_stopped or _shared.process.is_inherited:
        _shared = Engine()
    return _shared.call(name, *args)
