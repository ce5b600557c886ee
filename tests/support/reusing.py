"""The tests start hundreds of servers. This spares them what each would do like the last."""

import os
import secrets
import sqlite3
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from functools import cache
from pathlib import Path

from mindtable.server.model.tokens import new_id
from mindtable.server.storage import database
from mindtable.server.workers.worker import Worker, WorkerError

_idle = defaultdict(list)


class ReusedWorker(Worker):
    """Its process stays for the next server, since loading the games takes it seconds."""

    def __init__(self, niceness):
        settings = {it for it in os.environ.items() if it[0] != "PYTEST_CURRENT_TEST"}
        self._shelf, self._sound = _idle[niceness, frozenset(settings), tuple(sys.path)], True
        try:
            vars(self).update(vars(self._shelf.pop()))
        except IndexError:
            super().__init__(niceness)

    async def run(self, *arguments, **options):
        self._sound = False
        try:
            made = await super().run(*arguments, **options)
        except Exception as error:
            self._sound = not isinstance(error, WorkerError)
            raise
        self._sound = True
        return made

    def close(self):
        if self._sound and self.alive:
            self._shelf.append(self)
        else:
            super().close()


def lay_down(url):
    """A new SQLite file is a copy of one that has been through the migrations."""
    if (path := database.file_of(url)) and path.parent.is_dir() and not path.exists():
        path.touch(mode=0o600)
        path.write_bytes(_migrated(database.MIGRATIONS))
        with closing(sqlite3.connect(path)) as copy, copy:  # no two databases share these
            copy.execute("UPDATE site SET id = ?, secret = ?", (new_id(8), secrets.token_hex(32)))


@cache
def _migrated(_):
    """For each folder of migrations, since a test may bring its own."""
    with tempfile.TemporaryDirectory() as folder:
        database.connect(database.locate(f"{folder}/db")).dispose()
        return Path(folder, "db").read_bytes()
