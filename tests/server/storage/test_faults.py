"""A database that is frozen, read-only, in use or damaged."""

import asyncio
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest
from sqlalchemy import event

from mindtable.server.storage import backup, database, store
from tests.support.effort import slow
from tests.support.helpers import run_async, run_cli
from tests.support.operating import at, opened
from tests.support.serving import bot_move, on_turn, problem, threaded_server, wait_for


def next_move(people):
    mover = on_turn(people)
    table = mover.look()
    return lambda: mover.post("moves", seq=table["seq"], move=bot_move(table["view"]))


@contextmanager
def frozen(postgres):
    main = psutil.Process(postgres.pid)
    main.suspend()
    processes = [main, *main.children()]
    try:
        for process in processes:
            process.suspend()
        yield
    finally:
        for process in processes:
            process.resume()


def test_a_frozen_postgresql_gets_refusals_and_no_thread_stays_stuck(postgres, monkeypatch):
    monkeypatch.setattr(store, "REFUSE_SECONDS", 0.2)
    with threaded_server(postgres.new_database()) as site, ThreadPoolExecutor(8) as pool:
        move, engine = next_move(site.full_table()), site.app.state.registry.store.engine
        hung_up = []
        event.listen(engine, "invalidate", lambda *_: hung_up.append(True))
        with frozen(postgres), monkeypatch.context() as patch:
            patch.setattr(store, "WAIT_SECONDS", 0.3)
            replies = [*pool.map(lambda _: move(), range(8)), site.http.get("/readyz")]
            assert {problem(reply) for reply in replies} == {(503, "storage_failed")}
            assert site.http.get("/healthz").status_code == 200
            wait_for(lambda: hung_up)
        assert wait_for(lambda: move().json().get("seq")) == 1


def test_closing_breaks_off_a_transaction_that_nobody_waits_for(postgres):
    kept = store.Store(database.connect(database.locate(postgres.new_database())))
    begun = threading.Event()

    def work(connection):
        begun.set()
        connection.exec_driver_sql("SELECT 1")

    async def story(thread):
        with frozen(postgres):
            waiting = asyncio.create_task(kept.transact(work, thread))
            await asyncio.to_thread(begun.wait, 30)
            waiting.cancel()
            await kept.close()
            thread.submit(bool).result(30)

    run_async(story(ThreadPoolExecutor(1)))


def test_a_urls_own_timeout_stands(postgres):
    engine = database.connect(database.locate(postgres.new_database() + "?connect_timeout=41"))
    with engine.connect() as connection:
        settings = connection.connection.driver_connection.info.get_parameters()
    engine.dispose()
    assert (settings["connect_timeout"], settings["keepalives_idle"]) == ("41", "5")


def test_play_resumes_once_a_read_only_database_is_mended(postgres):
    where = postgres.new_database()

    def read_only(setting):
        with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
            name = where.rpartition("/")[2]
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only={setting}")

    with threaded_server(where) as site:
        people = site.full_table()
    read_only("on")
    with threaded_server(where) as site:
        move = next_move([at(site, person) for person in people])
        assert problem(move()) == problem(site.http.get("/readyz")) == (503, "storage_failed")
        read_only("off")
        assert wait_for(lambda: move().json().get("seq")) == 1


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_mending_a_read_only_file_mends_its_companions(tmp_path):
    engine = database.connect(database.locate(str(tmp_path / "db")))
    reader = sqlite3.connect(tmp_path / "db")
    with closing(reader):
        reader.execute("SELECT * FROM tables")
        (tmp_path / "db-shm").chmod(0o444)
        database.start_afresh(engine)
        assert (tmp_path / "db-shm").stat().st_mode == (tmp_path / "db").stat().st_mode


DAMAGE = [
    "DELETE FROM seats WHERE table_id = :id",
    "DELETE FROM seats WHERE table_id = :id AND seat = 2",
    "UPDATE moves SET move = substr(move, 1, 9) WHERE table_id = :id",
    "UPDATE moves SET move = '7' WHERE table_id = :id",
    "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE table_id = :id",
    "UPDATE moves SET number = 5 WHERE table_id = :id",
    "UPDATE tables SET opening = substr(opening, 1, 99) WHERE id = :id",
    "UPDATE tables SET opening = NULL WHERE id = :id",
    "UPDATE tables SET rules = '[]' WHERE id = :id",
    "UPDATE tables SET pace = '' WHERE id = :id",
    "UPDATE tables SET game = 'chess' WHERE id = :id",
]


@pytest.mark.parametrize("kind", ["sqlite", slow("postgresql")])
def test_a_damaged_table_hurts_no_other_and_no_backup(tmp_path, new_database, kind):
    where, copy = tmp_path / "db", new_database(kind)
    with threaded_server(where) as site:
        tables = [site.full_table() for _ in range(len(DAMAGE) + 2)]
        for people in tables:
            on_turn(people).move()
    sound, deleted, *damaged = (people[0] for people in tables)
    with closing(sqlite3.connect(where)) as connection, connection:
        connection.execute("DELETE FROM tables WHERE id = ?", [deleted.table])  # but not its moves
        for host, damage in zip(damaged, DAMAGE, strict=True):
            connection.execute(damage, {"id": host.table})
    assert run_cli("backup", copy, "--database", where).exit_code == 0
    with threaded_server(copy) as site:
        for host, damage in zip(damaged, DAMAGE, strict=True):
            assert problem(at(site, host).get()) == (500, "damaged"), damage
        assert at(site, sound).look()["seq"] == 1


def test_a_backup_that_breaks_off_leaves_no_file(tmp_path):
    def interrupt(done, total):
        assert 0 < done <= total
        raise KeyboardInterrupt

    with opened(tmp_path / "db"):
        pass
    source, target = (database.locate(str(tmp_path / name)) for name in ("db", "copies/copy"))
    with pytest.raises(KeyboardInterrupt):
        backup.copy(source, target, interrupt)
    assert list((tmp_path / "copies").iterdir()) == []
