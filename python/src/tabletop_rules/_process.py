"""The Node process that holds the rules, and the messages over its pipes. `engine/frames.ts` is the other end."""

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
import weakref
from io import BufferedReader, FileIO
from pathlib import Path
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from .errors import EngineError

DIST = Path(__file__).parent / "dist"

_OLDEST_NODE = 20
_NEEDS_NODE = f"tabletop_rules needs Node.js {_OLDEST_NODE} or later on the PATH"
_SECONDS_FOR_VERSION = 20
_LENGTH = struct.Struct("<I")
_HEADER = struct.Struct("<III")
_MARK = 0x7AB1E70B
_PIPE_SIZE = 1 << 20

Bytes = NDArray[np.uint8]


def _environment() -> dict[str, str]:
    """Leaves out `NODE_OPTIONS`. A module that it preloads could read, write or reconfigure the engine's pipes."""
    return {name: value for name, value in os.environ.items() if name != "NODE_OPTIONS"}


def _own_process_group() -> dict[str, Any]:
    """Returns the arguments of `Popen` that keep Ctrl-C at a prompt from reaching the engine."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


@functools.cache
def _check_version(node: str) -> None:
    try:
        said = subprocess.run(
            [node, "--version"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_FOR_VERSION,
            env=_environment(),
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


class NodeProcess:
    """One process. It ends when this object is stopped or collected, or when Python ends."""

    def __init__(self, marker: str) -> None:
        node = shutil.which("node")
        if node is None:
            raise EngineError(f"{_NEEDS_NODE}, and found no `node` there")
        _check_version(node)
        self._owner = os.getpid()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self._popen = subprocess.Popen(
            [node, str(DIST / "engine.mjs"), str(self._owner), marker],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            bufsize=0,
            env=_environment(),
            **_own_process_group(),
        )
        self.pid = self._popen.pid
        self.stop = weakref.finalize(self, _stop, self._popen, self._log, self._owner)
        self._requests = cast(FileIO, self._popen.stdin)
        self._replies = BufferedReader(cast(FileIO, self._popen.stdout))
        if sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):  # A reply that fits the pipe crosses it in one go.
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, _PIPE_SIZE)

    @property
    def is_inherited(self) -> bool:
        """Whether this is a fork's copy, whose pipes still belong to its parent."""
        return os.getpid() != self._owner

    def send(self, text: str) -> None:
        """Sends a JSON text."""
        body = text.encode()
        rest = memoryview(_LENGTH.pack(len(body)) + body)
        while rest:
            rest = rest[self._requests.write(rest) :]

    def receive(self) -> tuple[dict[str, Any], Bytes]:
        """Waits for a message, and returns its JSON and the bytes of its arrays. Raises `EOFError` if none can come."""
        header = self._replies.read(_HEADER.size)
        if len(header) < _HEADER.size:
            raise EOFError
        mark, text_size, data_size = _HEADER.unpack(header)
        if mark != _MARK:
            raise EngineError(f"`node` wrote {header!r} into the engine's output: is it a script that prints?")
        text, data = self._replies.read(text_size), np.empty(data_size, np.uint8)
        if len(text) < text_size or (data_size and self._replies.readinto(data.data) < data_size):
            raise EOFError
        return json.loads(text.decode()), data

    def explain_end(self) -> str:
        """Says how the process ended, and what it printed last."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._popen.wait(timeout=1)
        status = self._popen.returncode or 0
        how = f"was killed by signal {-status}" if status < 0 else f"stopped with status {status}"
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip()[-2000:]
        return f"the engine {how}" + (f". It said:\n{said}" if said else "")
