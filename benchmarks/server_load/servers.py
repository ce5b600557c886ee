"""Starts the servers under test, reads their CPU time and memory, and stops them."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mindtable.games import GAMES, rulebook

from .wire import HOST, LoadError

HERE = Path(__file__).parent
PEER = HERE / "peer"
_PASSED_ON = ("PATH", "PYTHONPATH", "NUMBA_CACHE_DIR")


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        """User and system time, over all its threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mb(self, *, peak: bool = False) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        kibibytes = status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]
        return int(kibibytes) * 1024 / 1e6


def compile_everything() -> None:
    """Or a server would do that while it is measured."""
    for book in map(rulebook, GAMES):
        for level in book.bots.compiled_levels:
            if not book.bots.is_warm(level):
                book.bots.warm_up(level)


@contextmanager
def folder_on_disk() -> Iterator[str]:
    """The system's temporary folder is often in memory, where commits cost nothing."""
    with TemporaryDirectory(prefix="run.sqlite3-", dir=HERE) as folder:
        yield folder


@contextmanager
def postgresql() -> Iterator[Any]:
    """The one that the tests use."""
    with TemporaryDirectory() as folder:
        server = import_module("tests.support.postgres").Postgres(folder)
        try:
            server.start()
            yield server
        finally:
            server.crash()


@contextmanager
def mindtable(
    database: str = "", *, limited: bool = False, clone: Path | None = None
) -> Iterator[Server]:
    """This one, or that of another clone."""
    with folder_on_disk() as folder:
        options = ["--host", HOST, "--port", "0", "--bot-delay", "0"]
        options += ["--database", database or f"{folder}/load.sqlite3"]
        options += [] if limited else ["--no-rate-limits"]
        source = {"PYTHONPATH": str(clone / "src")} if clone else {}
        with _running([sys.executable, "-m", "mindtable", "serve", *options], **source) as server:
            yield server


@contextmanager
def boardgame_io() -> Iterator[Server]:
    if not (PEER / "node_modules").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=PEER, check=True, stdout=sys.stderr)
    with _running(["node", str(PEER / "server.js")]) as server:
        yield server


@contextmanager
def _running(command: Sequence[str], **more: str) -> Iterator[Server]:
    settings = {name: value for name, value in os.environ.items() if name in _PASSED_ON}
    settings |= {"NODE_ENV": "production", **more}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as process:
        try:
            assert process.stdout
            if not (port := re.search(rf"{HOST}:(\d+)", process.stdout.readline())):
                raise LoadError(f"{' '.join(command)} did not start")
            yield Server(process.pid, int(port[1]))
        finally:
            process.terminate()
