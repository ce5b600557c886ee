"""A private PostgreSQL on loopback, in a temporary folder."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.effort import slow
from tests.support.helpers import unavailable
from tests.support.serving import wait_for

PASSWORD = "hunter2-secret"


def free_port():
    """Below the range of outgoing connections, so that none takes it during a restart."""
    for _ in range(100):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", 20000 + secrets.randbelow(10000)))
            return probe.getsockname()[1]
    raise AssertionError("no free port")


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    found = shutil.which("initdb") or next(iter(debian), None)
    if found is None or os.name != "posix":
        unavailable("needs PostgreSQL: put its initdb on the PATH")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._programs = _programs()
        self._data = Path(folder) / "data"
        self._popen = {"cwd": folder, "stdout": subprocess.DEVNULL}
        self._process = None
        self.port = free_port()
        password = Path(folder) / "password"
        password.write_text(PASSWORD)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self._popen |= {"user": "nobody", "extra_groups": []}
            for path in (folder, password):
                shutil.chown(path, "nobody")
        options = f"-U cards -A password --pwfile {password.name} -E UTF8 --no-locale --no-sync"
        command = [self._programs / "initdb", "-D", self._data, *options.split()]
        subprocess.run(command, check=True, **self._popen)

    @property
    def pid(self):
        return self._process.pid

    def url(self, name):
        return f"postgresql://cards:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def start(self):
        command = [self._programs / "postgres", "-D", self._data, "-p", str(self.port)]
        command += ["-h", "127.0.0.1", "-k", "", "-c", "shared_buffers=16MB"]
        command += ["-c", "fsync=off"]  # the tests crash the process, never the machine
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._popen)
        wait_for(self._answers, 60)

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self.url(name)


@pytest.fixture(scope="session")
def postgres():
    # Not under pytest's own folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="mindtable-postgres-") as folder:
        server = Postgres(folder)
        try:
            server.start()
            yield server
        finally:
            server.crash()


@pytest.fixture
def new_database(request, tmp_path):
    """`new_database(kind)` gives a value for --database."""

    def new_database(kind):
        if kind == "sqlite":
            return str(tmp_path / f"{secrets.token_hex(4)}.sqlite3")
        return request.getfixturevalue("postgres").new_database()

    return new_database


@pytest.fixture(params=["sqlite", slow("postgresql")])
def any_database(request, new_database):
    return new_database(request.param)
