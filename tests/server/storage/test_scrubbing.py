"""What is deleted leaves SQLite's files."""

import sqlite3
import time
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import delete, insert, text

from mindtable.server.storage import database, schema
from tests.releases.test_releases import RELEASES, restore

SECRET = "Rumpelstiltskin"


@pytest.fixture(autouse=True)
def plain_sqlite(monkeypatch):
    """Debian builds SQLite with `secure_delete` on. Most others do not."""
    connect = sqlite3.connect

    def plain(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA secure_delete=OFF")
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", plain)


@pytest.fixture
def connect(tmp_path):
    engines = []

    def connect():
        engines.append(database.connect(database.locate(str(tmp_path / "db"))))
        return engines[-1]

    yield connect
    for engine in engines:
        engine.dispose()


def holders(folder):
    paths = (folder / "db", folder / "db-wal")
    return [path.name for path in paths if path.exists() and SECRET.encode() in path.read_bytes()]


def write_then_delete(engine):
    row = {"game": "mind-war", "length": 0, "uploaded_at": 0}
    with engine.begin() as connection:
        for times in (1, 5000):  # within a page, and over many
            connection.execute(
                insert(schema.uploads), row | {"id": str(times), "record": SECRET * times}
            )
    with closing(engine.raw_connection()) as driver:
        driver.execute("PRAGMA wal_checkpoint")
    with engine.begin() as connection:
        connection.execute(text("UPDATE uploads SET record = record || '.'"))
    with engine.begin() as connection:
        connection.execute(delete(schema.uploads))


def leave_old_text(path, release):
    with closing(sqlite3.connect(restore(release, path))) as connection:
        with connection:
            connection.execute("UPDATE uploads SET record = ?", [SECRET * 5000])
        with connection:
            connection.execute("UPDATE uploads SET record = ''")
    assert holders(path.parent) == ["db"]


def test_deleted_text_is_in_no_file_after_a_scrub(connect, tmp_path):
    engine = connect()
    write_then_delete(engine)
    assert holders(tmp_path) == ["db", "db-wal"]
    assert database.scrub(engine)
    assert holders(tmp_path) == []


def test_copies_that_rows_left_as_they_moved_are_gone_after_the_next_start(connect, tmp_path):
    engine, chance = connect(), Random(1)
    change = text("UPDATE uploads SET record = :record WHERE id = :id")
    with engine.begin() as connection:
        for number in range(500):
            connection.execute(text("INSERT INTO uploads VALUES (:n, '', 0, 0, '')"), {"n": number})
            for row in chance.choices(range(max(0, number - 30), number + 1), k=4):
                connection.execute(change, {"id": row, "record": SECRET * chance.randrange(60)})
        connection.execute(text("UPDATE uploads SET record = printf('%.*c', length(record), '.')"))
    assert database.scrub(engine)
    connect()
    assert holders(tmp_path) == []


def test_a_scrub_does_not_wait_long_for_a_reader(connect, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "SCRUB_SECONDS", 0.05)
    engine = connect()
    write_then_delete(engine)
    with database.reading(engine.url) as backup:
        database.revision_of(backup)
        began = time.monotonic()
        assert not database.scrub(engine)
        assert time.monotonic() - began < 4
    with engine.connect() as connection:
        assert connection.scalar(text("PRAGMA busy_timeout")) == 5000
    assert database.scrub(engine)
    assert holders(tmp_path) == []


def test_a_scrub_does_nothing_on_postgresql():
    engine = database.writer(database.locate("postgresql://127.0.0.1/unused"))
    engine.connect = engine.raw_connection = lambda: pytest.fail("it connected")
    assert database.scrub(engine)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_text_that_a_release_left_behind_goes_at_the_first_start_only(connect, tmp_path, release):
    leave_old_text(tmp_path / "db", release)
    engine = connect()
    assert holders(tmp_path) == []

    write_then_delete(engine)
    with connect().connect() as connection:
        assert connection.scalar(text("PRAGMA freelist_count")) > 0


def test_if_that_fails_the_server_starts_and_tries_again(connect, tmp_path, monkeypatch, caplog):
    class FullDisk(sqlite3.Connection):
        def executescript(self, script):
            raise sqlite3.OperationalError("database or disk is full")

    leave_old_text(tmp_path / "db", RELEASES[0])
    plain = sqlite3.dbapi2.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3.dbapi2, "connect", lambda *a, **k: plain(*a, **k, factory=FullDisk))
        connect()
    assert "Deleted text may stay" in caplog.text
    assert holders(tmp_path) == ["db"]
    connect()
    assert holders(tmp_path) == []
