"""Only `serve` migrates, and it keeps a way back."""

import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
from sqlalchemy import MetaData, inspect, text

from mindtable.core.errors import MindtableError
from mindtable.server.storage import backup, database
from tests.releases.test_releases import RELEASES, read, restore, restore_to_postgresql
from tests.support.effort import slow
from tests.support.helpers import run_cli
from tests.support.operating import opened
from tests.support.serving import Player, served, threaded_server

OLDEST = next(release for release in RELEASES if release.name == "77c5721")
KINDS = ("sqlite", "postgresql")
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9998", {head!r}

def upgrade():
    op.execute("DROP TABLE IF EXISTS site")
    op.create_table("site", sa.Column("id", sa.Text, primary_key=True))
    op.execute("INSERT INTO site VALUES ('first')")
    op.create_table("user", sa.Column("id", sa.Integer, primary_key=True))
    owner = sa.Column("user", sa.Integer, sa.ForeignKey("user.id"))
    op.create_table("badges", owner, sa.Column("art", sa.LargeBinary))
"""


def contents(where):
    """Every row, with the revision's."""
    with database.reading(database.locate(str(where))) as connection:
        schema = MetaData()
        schema.reflect(connection)
        return {
            name: sorted(map(repr, connection.execute(table.select())))
            for name, table in schema.tables.items()
        }


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def back_up(source, target):
    result = run_cli("backup", target, "--database", source)
    assert result.exit_code == 0, result.stderr


def keep(path):
    return backup.keep_before_migrating(database.locate(str(path)))


@pytest.fixture
def released(tmp_path, new_database):
    def released(kind="sqlite", release=OLDEST):
        (folder := tmp_path / "Zoë #1 at 50%").mkdir()
        path = restore(release, folder / "db")
        return path if kind == "sqlite" else restore_to_postgresql(path, new_database(kind))

    return released


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.parametrize(
    ("old", "new"), [KINDS[:1] * 2, slow(*KINDS), slow(*KINDS[::-1]), slow(*KINDS[1:] * 2)]
)
def test_a_released_database_is_copied_as_it_is(released, new_database, release, old, new):
    source, target = released(old, release), new_database(new)
    before = contents(source)
    back_up(source, target)
    assert contents(target) == contents(source) == before
    kept = read(release, "tables")["mind-war-playing"]
    with threaded_server(target) as site:
        table = Player(site, kept["snapshot"]["table"], kept["token"]).look()
    assert (table["seat"], table["seq"]) == (0, kept["snapshot"]["seq"])


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_no_other_command_changes_a_byte_of_an_older_file(released, tmp_path, journal):
    source = released()
    with closing(sqlite3.connect(source)) as connection:
        connection.execute(f"PRAGMA journal_mode={journal}")
    before = files(source.parent)
    back_up(source, tmp_path / "copy")
    table = read(OLDEST, "tables")["mind-war-playing"]["snapshot"]["table"]
    refused = run_cli("seat-link", table, "--database", source)
    assert (refused.exit_code, "run `mindtable serve` on it" in refused.stderr) == (2, True)
    assert run_cli("backup", source, "--database", tmp_path / "copy").exit_code == 2
    assert files(source.parent) == before


def test_a_crashed_servers_last_writes_are_copied_and_stay_in_its_log(released, tmp_path):
    source = released()
    with closing(sqlite3.connect(source)) as server:
        server.executescript("PRAGMA journal_mode=WAL; UPDATE seats SET name = 'Latest'")
        crashed = shutil.copytree(source.parent, tmp_path / "crashed")
    before = files(crashed)
    back_up(crashed / "db", tmp_path / "copy")
    assert all("Latest" in row for row in contents(tmp_path / "copy")["seats"])
    assert all(files(crashed)[name] == before[name] for name in ("db", "db-wal"))


@pytest.mark.parametrize(("old", "new"), [KINDS[:1] * 2, slow(*KINDS), slow(*KINDS[::-1])])
def test_a_target_that_a_server_started_on_takes_the_sources_revision(
    released, new_database, old, new
):
    source, target = released(old), new_database(new)
    with served("--database", target) as site:
        site.http.get("/readyz").raise_for_status()
        refused = run_cli("backup", target, "--database", source)
        assert (refused.exit_code, "is using" in refused.stderr) == (2, True)
    with opened(target) as connection:
        connection.execute(text("DELETE FROM processes"))  # as when its lease runs out
    back_up(source, target)
    assert contents(target) == contents(source)


@pytest.mark.slow
def test_a_later_migrations_tables_are_copied_and_the_site_is_replaced(
    tmp_path, new_database, monkeypatch
):
    migrations = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
    script = NEXT_MIGRATION.format(head=database.revisions()[0])
    (migrations / "versions" / "9998.py").write_text(script)
    monkeypatch.setattr(database, "MIGRATIONS", migrations)
    places = [new_database(kind) for kind in ("sqlite", *KINDS, *KINDS[::-1])]
    for place in places:
        with opened(place) as connection:
            connection.execute(text("INSERT INTO leases VALUES (:id, 'p')"), {"id": place[-8:]})
    with opened(places[0]) as connection:
        connection.execute(text("UPDATE site SET id = 'the source'"))
        connection.execute(text('INSERT INTO "user" VALUES (7)'))
        connection.execute(text("INSERT INTO badges VALUES (7, x'00ff22')"))
    for source, target in pairwise(places):
        back_up(source, target)
        assert contents(target) | {"leases": []} == contents(places[0]) | {"leases": []}
        assert not {*contents(target)["leases"]} & {*contents(source)["leases"]}
    with opened(places[2]) as connection:
        assert connection.scalar(text('INSERT INTO "user" DEFAULT VALUES RETURNING id')) == 8


@pytest.mark.slow
def test_another_programs_tables_are_neither_copied_nor_lost(released, new_database, tmp_path):
    source, target, file = released("postgresql"), new_database("postgresql"), tmp_path / "theirs"
    for place, name in ((source, "notes"), (target, "ledger"), (file, "ledger")):
        engine = database.writer(database.locate(str(place)))
        with engine.begin() as connection:
            connection.execute(text(f"CREATE TABLE {name} (line text)"))
        engine.dispose()
    back_up(source, target)
    assert contents(target).keys() ^ contents(source).keys() == {"notes", "ledger"}
    assert "another program's" in run_cli("backup", file, "--database", source).stderr
    assert contents(file) == {"ledger": []}


def test_only_a_current_database_is_connected_to_without_migrating(any_database):
    url = database.locate(any_database)

    def refusal():
        with pytest.raises(MindtableError) as refused:
            database.connect_current(url)
        return str(refused.value)

    assert "there is no database" in refusal() or "nothing of Mindtable's" in refusal()
    assert not Path(any_database).exists()
    engine = database.writer(url)
    with engine.begin() as connection:
        assert inspect(connection).get_table_names() == []
        database.migrate(connection, "0003")
    engine.dispose()
    assert "an earlier version" in refusal()
    assert contents(any_database)["alembic_version"] == ["('0003',)"]

    database.connect(url).dispose()
    engine = database.connect_current(url)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    assert "a later version" in refusal()


def test_serve_keeps_a_copy_of_the_file_that_it_migrates(released):
    path = released()
    before = contents(path)
    with served("--database", path) as site:
        said = "".join(site.process.stdout.readline() for _ in range(3))
    (kept,) = path.parent.glob("db.*")
    assert before["alembic_version"] == [repr((kept.name.removeprefix("db.revision-"),))]
    assert f"{kept}\nIt still holds everything, so delete it" in said
    assert contents(kept) == before != contents(path)
    assert sys.platform == "win32" or kept.stat().st_mode & 0o077 == 0
    assert keep(path) is None


def test_a_new_database_needs_no_copy(tmp_path):
    assert keep(tmp_path / "db") is None
    (tmp_path / "db").touch()
    assert keep(tmp_path / "db") is None
    assert files(tmp_path) == {"db": b""}


def test_an_earlier_copy_is_neither_overwritten_nor_repeated(released):
    path = released()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE players (in_the_way)")
    first = keep(path)
    with pytest.raises(MindtableError, match="already exists"):
        database.connect(database.locate(str(path)))
    assert keep(path) == first

    before = first.read_bytes()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE seats SET name = 'Later'")
    second = keep(path)
    assert (first.read_bytes(), contents(second)) == (before, contents(path))
    assert sorted(path.parent.glob("db.*")) == [first, second]


def test_nothing_is_migrated_if_no_copy_can_be_kept(released, monkeypatch):
    def fill_the_disk(old, writer, *_):
        with writer.begin() as connection:
            connection.execute(text("CREATE TABLE half (written)"))
        raise sqlite3.OperationalError("database or disk is full")

    path = released()
    before = path.read_bytes()
    monkeypatch.setattr(backup, "_copy_pages", fill_the_disk)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    result = run_cli("serve", "--port", 0, "--database", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "was not upgraded" in result.stderr
    assert "disk is full" in result.stderr
    assert (path.read_bytes(), [*path.parent.glob("db.*")]) == (before, [])
