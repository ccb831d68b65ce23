"""The Node process that holds the rules. `engine/frames.ts` is the other end of its pipes."""

import contextlib
import functools
import json
import os
import re
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping
from io import FileIO
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from .errors import EngineError, RulesError

_SCRIPT = Path(__file__).parent / "dist" / "engine.mjs"
_OLDEST_NODE = 20
_NEEDS_NODE = f"tabletop_rules needs Node.js {_OLDEST_NODE} or later on the PATH"
_SECONDS_FOR_VERSION = 20
_HEADER = struct.Struct("=III")
_MARK = 0x7AB1E70B
_PIPE_SIZE = 1 << 20


class Reply(NamedTuple):
    json: Any
    arrays: list[NDArray[np.int32]]
    """Those that hold fractions must be viewed as `float32`."""


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} is no number, name, list or dict")


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":"))


def to_json(value: object) -> str:
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError) as error:
        raise RulesError(f"settings must be plain JSON: {error}") from None


@functools.cache
def _check_version(node: str) -> None:
    try:
        said = subprocess.run(
            [node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS_FOR_VERSION
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise EngineError(f"{_NEEDS_NODE}, but {node} does not run: {error}") from None
    version = (said.stdout or said.stderr).decode(errors="replace").strip()
    major = re.match(r"v(\d+)\.", version)
    if major is None or int(major[1]) < _OLDEST_NODE:
        raise EngineError(f"{_NEEDS_NODE}, but {node} --version says {version!r}")


def _stop(process: "subprocess.Popen[bytes]", log: IO[bytes], owner: int) -> None:
    if os.getpid() == owner:  # A fork must leave its parent's engine alone.
        if sys.platform != "win32" and process.poll() is None:
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)  # `node` may be a version manager's script, with a child.
        process.kill()
        process.wait()
    for file in (process.stdin, process.stdout, log):
        if file is not None:
            file.close()


class Engine:
    """One process, which ends when this object is closed or collected, or when Python ends."""

    def __init__(self) -> None:
        node = shutil.which("node")
        if node is None:
            raise EngineError(f"{_NEEDS_NODE}, and found no `node` there")
        _check_version(node)
        self._owner = os.getpid()
        self._lock = threading.Lock()
        self._why_gone = "the environment is closed"
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self._process = subprocess.Popen(
            [node, str(_SCRIPT), str(self._owner)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            bufsize=0,
            start_new_session=True,  # Ctrl-C at a prompt is not meant for the engine.
        )
        self._stop = weakref.finalize(self, _stop, self._process, self._log, self._owner)
        self._requests, self._replies = cast(FileIO, self._process.stdin), cast(FileIO, self._process.stdout)
        if sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):  # A reply that fits the pipe crosses it in one go.
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, _PIPE_SIZE)

    @property
    def is_inherited(self) -> bool:
        """Whether this is a fork's copy, whose pipes are still its parent's."""
        return os.getpid() != self._owner

    @property
    def is_stopped(self) -> bool:
        return not self._stop.alive

    def close(self) -> None:
        self._stop()

    def call(
        self,
        operation: str,
        fields: Mapping[str, object],
        numbers: bytes = b"",
        meanwhile: Callable[[], None] | None = None,
    ) -> Reply:
        """Asks and waits. `meanwhile` runs while the engine works."""
        text = to_json([operation, fields]).encode()
        with self._lock:
            if self.is_stopped:
                raise EngineError(self._why_gone)
            try:
                self._write(_HEADER.pack(_MARK, len(text), len(numbers)) + text + numbers)
                if meanwhile:
                    meanwhile()
                reply, data = self._read_frame()
            except (BrokenPipeError, EOFError):
                self._give_up(self._last_words())
                raise EngineError(self._why_gone) from None
            except BaseException:
                self._give_up("a call to the engine was cut short, so its games are lost: make a new environment")
                raise
        if reply["refusal"]:
            raise RulesError(**reply["refusal"])
        arrays, start = [], 0
        for length in reply["lengths"]:
            arrays.append(data[start : start + length])
            start += length
        return Reply(reply["json"], arrays)

    def _write(self, frame: bytes) -> None:
        rest = memoryview(frame)
        while rest:
            rest = rest[self._requests.write(rest) :]

    def _fill(self, buffer: memoryview) -> memoryview:
        rest = buffer
        while rest:
            got = self._replies.readinto(rest)
            if not got:
                raise EOFError
            rest = rest[got:]
        return buffer

    def _read_frame(self) -> tuple[Any, NDArray[np.int32]]:
        header = self._fill(memoryview(bytearray(_HEADER.size)))
        mark, text_size, data_size = _HEADER.unpack(header)
        if mark != _MARK:
            raise EngineError(f"something in Node wrote {bytes(header)!r} over the engine's output: see NODE_OPTIONS")
        reply = json.loads(bytes(self._fill(memoryview(bytearray(text_size)))))
        data = np.empty(data_size, np.uint8)
        self._fill(data.data)
        return reply, data.view(np.int32)

    def _last_words(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        status = self._process.returncode or 0
        how = f"was killed by signal {-status}" if status < 0 else f"stopped with status {status}"
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip()[-2000:]
        return f"the engine {how}, so its games are lost" + (f". It said:\n{said}" if said else "")

    def _give_up(self, why: str) -> None:
        self._why_gone = why
        self.close()
