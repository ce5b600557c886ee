"""`mindtable seat-link`, beside a server that is writing."""

import sqlite3
import threading
from contextlib import closing

from mindtable.server.storage import database
from mindtable.server.storage.rescue import private_link
from tests.support.serving import threaded_server


def test_a_private_link_waits_for_a_write_in_progress(tmp_path):
    with threaded_server(tmp_path / "db") as site:
        host, *_ = site.full_table()
    with closing(sqlite3.connect(tmp_path / "db", check_same_thread=False)) as server:
        server.execute("UPDATE tables SET changed_at = changed_at + 1")
        committing = threading.Timer(0.5, server.commit)
        committing.start()
        name, path = private_link(database.locate(str(tmp_path / "db")), host.table, "Guest 1")
        committing.join()
    assert (name, path.partition("=")[0]) == ("Guest 1", f"t/{host.table}#code")
