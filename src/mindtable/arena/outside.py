"""Outside bots: programs that read a view a line, and print a move a line."""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Collection
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.reading import parse_json, printable, quote, size_words

MAX_COMMAND_LENGTH = 4096
MAX_REPLY_BYTES = 64 << 10
SEED_VARIABLE = "MINDTABLE_BOT_SEED"

_GRACE = 1.0
"""Seconds for a program to leave by itself."""
_STDERR_KEPT = 4096


class ForfeitError(Exception):
    """What a bot did wrong, in words that follow its name."""


class Command(NamedTuple):
    text: str
    interjects: bool = False
    """Whether it is also asked out of turn."""

    def arguments(self) -> str | list[str]:
        """No shell runs it. Windows programs split their own command lines."""
        return self.text if sys.platform == "win32" else shlex.split(self.text)


def read_command(text: str, interjects: bool = False) -> Command:
    if len(text) > MAX_COMMAND_LENGTH:
        raise MalformedError(f"a command may have at most {MAX_COMMAND_LENGTH:,} characters")
    command = Command(text.strip(), interjects)
    try:
        arguments = command.arguments()
    except ValueError as error:
        raise MalformedError(f"cannot read {quote(text)}: {str(error).lower()}") from None
    if not arguments or "\0" in text:
        raise MalformedError('exec: needs a command, as in "exec:python my_bot.py"')
    return command


class Program:
    """One running bot. Threads work its pipes, as Windows cannot wait on one with a time limit."""

    def __init__(self, command: Command, seed: int, move_time: float) -> None:
        self.answered = False
        if command.interjects:
            self.interject = self.choose
        self._move_time = move_time
        self._trusted = True
        self._stderr = b""
        self._views: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._process = process = _start(command, seed)
        self._listener = Thread(target=self._listen, args=(process.stderr,), daemon=True)
        self._listener.start()
        Thread(target=self._converse, args=(process.stdin, process.stdout), daemon=True).start()

    def choose(self, view: object) -> object:
        """The program's move, as parsed JSON."""
        self._trusted = False
        self._views.put(_line(view))
        try:
            line = self._replies.get(timeout=self._move_time)
        except Empty:
            hint = "" if self.answered else " (does it flush its output?)"
            raise ForfeitError(f"gave no move within {self._move_time:g} s{hint}") from None
        if not line:
            raise ForfeitError(self._departure())
        if len(line) > MAX_REPLY_BYTES:
            raise ForfeitError(f"printed a line of over {size_words(MAX_REPLY_BYTES)}")
        try:
            move = parse_json(line)
        except MalformedError:
            said = quote(line.decode(errors="replace").strip())
            raise ForfeitError(f"printed {said}, which is not a move in JSON") from None
        self.answered = self._trusted = True
        return move

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        """Reads one line for each view, so a flood fills only the pipe."""
        with stdout:
            while view := self._views.get():
                with suppress(OSError):  # it has gone, but may have printed something first
                    stdin.write(view)
                    stdin.flush()
                self._replies.put(stdout.readline(MAX_REPLY_BYTES + 1))
            with suppress(OSError):
                stdin.close()
            stdout.read(MAX_REPLY_BYTES)  # a farewell must not break its pipe

    def _listen(self, stderr: IO[bytes]) -> None:
        with stderr:
            while text := os.read(stderr.fileno(), 1 << 16):
                self._stderr = (self._stderr + text)[-_STDERR_KEPT:]

    def _departure(self) -> str:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._listener.join(_GRACE)
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        last_words = self._stderr.decode(errors="replace").strip().splitlines()[-1:]
        return ": ".join([how, *(printable(line.strip()[:300]) for line in last_words)])

    def hang_up(self) -> None:
        self._views.put(None)

    def end(self, deadline: float) -> None:
        """Kill it and all that it started: at the deadline, or now if it owes a move."""
        process = self._process
        if self._trusted:
            self._listener.join(max(0.0, deadline - monotonic()))  # wakes sooner than `wait`
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0.0, deadline - monotonic()))
        if sys.platform == "win32":
            if process.poll() is None:
                tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def dismiss(programs: Collection[Program]) -> None:
    """End their input, then end them."""
    for program in programs:
        program.hang_up()
    deadline = monotonic() + _GRACE
    for program in programs:
        program.end(deadline)


def _line(view: object) -> bytes:
    """ASCII only, so that it reads the same whatever the program's encoding."""
    text = msgspec.json.encode(view)
    return (text if text.isascii() else json.dumps(json.loads(text)).encode()) + b"\n"


def _start(command: Command, seed: int) -> "subprocess.Popen[bytes]":
    # In a group of its own, so that its children can be ended with it.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        return subprocess.Popen(
            command.arguments(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {SEED_VARIABLE: str(seed)},
            start_new_session=True,
            creationflags=flags,
        )
    except OSError as error:
        raise MalformedError(f"cannot start {quote(command.text)}: {error.strerror}") from None
