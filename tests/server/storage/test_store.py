"""What is kept, on SQLite and on PostgreSQL."""

import asyncio
import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, select, text

from mindtable.core.errors import MindtableError
from mindtable.games import GAMES
from mindtable.server.model.tokens import digest
from mindtable.server.storage import database, schema
from tests.support.operating import (
    at,
    hear,
    metrics,
    opened,
    stored_moves,
    with_bots,
)
from tests.support.serving import bot_move, on_turn, served, threaded_server, wait_for


def next_move(people):
    """Who is on turn, and a request that they could send."""
    mover = on_turn(people)
    table = mover.look()
    return mover, {"seq": table["seq"], "move": bot_move(table["view"])}


def test_the_migrations_make_the_schema(any_database):
    with opened(any_database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_later_version_is_refused(any_database):
    with opened(any_database) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(MindtableError, match=r"a later version of Mindtable.*upgrade"):
        database.connect(database.locate(any_database))


def test_postgresql_must_be_able_to_hold_every_name(postgres):
    with pytest.raises(MindtableError, match="encoding UTF8"):
        database.connect(database.locate(postgres.new_database("LATIN1")))
    plain = postgres.new_database("SQL_ASCII")  # what initdb picks where no locale is set
    with threaded_server(plain) as site:
        host = site.create(name="Zoë 🦉")
    with threaded_server(plain) as site:
        assert at(site, host).look()["seats"][0]["name"] == "Zoë 🦉"


@pytest.fixture
def held_commits(monkeypatch):
    """`held_commits(site)` gives two events: a commit is waiting; let it go."""
    waiting, go = threading.Event(), threading.Event()

    def hold(site):
        store = site.app.state.registry.store
        run = store._run

        def held(*arguments):
            if store._flushing and threading.current_thread().name.startswith("store"):
                waiting.set()
                go.wait(30)
            return run(*arguments)

        monkeypatch.setattr(store, "_run", held)
        return waiting, go

    return hold


def test_a_move_is_stored_before_it_is_acknowledged_or_shown(any_database, held_commits):
    with threaded_server(any_database) as site, ThreadPoolExecutor() as pool:
        people = site.full_table()
        mover, request = next_move(people)
        with mover.spectator.socket() as socket:
            socket.recv(30)
            waiting, go = held_commits(site)
            reply = pool.submit(mover.post, "moves", **request)
            assert waiting.wait(30)
            with suppress(TimeoutError):
                assert "seq" not in json.loads(socket.recv(0.3))
            assert not reply.done()
            go.set()
            assert reply.result().json() == {"seq": 1}
        with opened(any_database) as connection:
            assert stored_moves(connection, mover.table) == {1: request["move"]}


def test_a_move_is_shown_even_if_its_sender_hangs_up_during_the_commit(tmp_path, held_commits):
    with threaded_server(tmp_path / "db") as site:
        people = site.full_table()
        mover, request = next_move(people)
        with mover.socket() as socket:
            socket.recv(30)
            waiting, go = held_commits(site)
            socket.send(json.dumps({"type": "move", **request}))
            assert waiting.wait(30)
            watchers = site.app.state.registry.tables[mover.table].watchers
            (channel,) = (it.args[0] for it in watchers if hasattr(it, "args"))
            socket.close_socket()
            wait_for(lambda: channel.line.disconnected)
        go.set()
        assert wait_for(lambda: mover.look()["seq"], 10) == 1
        wait_for(lambda: len(watchers) == 1)  # only the scheduler


def test_tables_of_both_games_go_on_after_a_restart(any_database):
    with threaded_server(any_database, bot_delay=3600) as site:
        lobby = site.create()
        hosts = [with_bots(site, game) for game in GAMES]
        for host in hosts:
            wait_for(lambda host=host: host.move()["view"]["turn"] != 0)
        before = [host.look() for host in hosts]
    with threaded_server(any_database, bot_delay=3600) as site:
        assert [at(site, host).look() for host in hosts] == before
    with threaded_server(any_database) as site:
        assert at(site, lobby).invite("Guest").look()["seat"] == 1
        for host in hosts:
            at(site, host).play_out()
            assert at(site, host).get("record").status_code == 200


def test_tokens_are_stored_hashed_and_no_secret_is_logged(any_database, tmp_path):
    log = tmp_path / "log"
    with log.open("w") as errors, served("--database", any_database, stderr=errors) as site:
        keyed = site.http.post(
            "/api/tables",
            json={"game": "mind-war", "players": 4, "name": "Key"},
            headers={"Idempotency-Key": "a-key-that-is-secret"},
        )
        people = site.full_table()
        tokens = [keyed.json()["token"], *(person.token for person in people)]
        with people[0].socket() as socket:
            hand = json.loads(socket.recv(30))["view"]["hand"]
            on_turn(people).move()
        with opened(any_database) as connection:
            rows = str([connection.execute(select(t)).all() for t in schema.metadata.sorted_tables])
            # A write that fails is what could quote the deal.
            connection.execute(text("ALTER TABLE tables RENAME COLUMN talk TO broken"))
        assert people[0].post("pause", paused=True).status_code == 503
        site.process.terminate()
        said = site.process.stdout.read() + log.read_text()
    assert "The database failed" in said
    assert all(digest(token) in rows for token in tokens)
    assert [it for it in (*tokens, "a-key-that-is-secret") if it in rows + said] == []
    assert [card for card in hand if card in said] == []


def assert_refused(reply, why):
    assert (reply.status_code, reply.json()["code"]) == (503, "storage_failed")
    assert why in reply.json()["detail"]
    assert reply.headers["Retry-After"]


def test_a_full_sqlite_disk_refuses_the_move_until_there_is_room(tmp_path):
    with threaded_server(tmp_path / "db") as site:
        store = site.app.state.registry.store
        people = site.full_table()

        def allow(pages):  # SQLite then fails exactly as it does with no space left
            pragma = text(f"PRAGMA max_page_count = {pages}")
            site.run(store.transact(lambda c: c.execute(pragma).all()))

        def refused():
            mover, request = next_move(people)
            reply = mover.post("moves", **request)
            return reply.is_error and (mover, request, reply)

        with opened(tmp_path / "db") as connection:
            connection.execute(text("CREATE TABLE ballast (bytes)"))
            connection.execute(
                text("""CREATE TRIGGER heavy AFTER INSERT ON moves
                    BEGIN INSERT INTO ballast VALUES (zeroblob(9000)); END""")
            )
        allow(1)
        mover, request, reply = wait_for(refused)
        assert_refused(reply, "disk is full")
        assert mover.look()["seq"] == request["seq"]
        allow(1 << 20)
        assert mover.post("moves", **request).json() == {"seq": request["seq"] + 1}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_bots_and_people_play_on_once_writes_work_again(tmp_path):
    import resource

    with served("--database", tmp_path / "db", "--bot-delay", 0.2) as site:
        mover, request = next_move(site.full_table())
        host = with_bots(site)
        pid, size = site.process.pid, resource.RLIMIT_FSIZE

        def a_bot_is_refused():
            resource.prlimit(pid, size, (1, resource.RLIM_INFINITY))
            if host.look()["view"]["turn"] == 0:
                resource.prlimit(pid, size, (resource.RLIM_INFINITY,) * 2)
                host.move()
                return False
            return metrics(site)["storage_failures_total"]

        wait_for(a_bot_is_refused)
        seq = host.look()["seq"]
        assert_refused(mover.post("moves", **request), "cannot use its database")
        resource.prlimit(pid, size, (resource.RLIM_INFINITY,) * 2)
        assert mover.post("moves", **request).json() == {"seq": 1}
        wait_for(lambda: host.move()["seq"] > seq + 1)


def test_a_full_postgresql_disk_is_named_in_any_language(postgres):
    where = postgres.new_database()
    with threaded_server(where) as site:
        mover, request = next_move(site.full_table())
        with opened(where) as connection:
            connection.exec_driver_sql("""
                CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
                $$ BEGIN RAISE disk_full USING MESSAGE = 'kein Speicherplatz'; END $$;
                CREATE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION fail()""")
        assert_refused(mover.post("moves", **request), "disk is full")
        with opened(where) as connection:
            connection.exec_driver_sql("DROP TRIGGER no_room ON moves")
        assert mover.post("moves", **request).json() == {"seq": 1}


def test_a_lost_database_refuses_the_move_until_it_is_back(postgres):
    with threaded_server(postgres.new_database()) as site:
        mover, request = next_move(site.full_table())
        host = with_bots(site)
        with mover.socket() as socket:
            socket.recv(30)
            postgres.crash()
            try:
                assert_refused(mover.post("moves", **request), "cannot use its database")
                socket.send(json.dumps({"type": "move", **request}))
                assert hear(socket, lambda it: "code" in it)["code"] == "storage_failed"
            finally:
                postgres.start()
            assert mover.post("moves", **request).json() == {"seq": 1}
            assert hear(socket, lambda it: "seq" in it)["seq"] == 1
        seq = host.look()["seq"]
        wait_for(lambda: host.move()["seq"] > seq + 10)


def test_postgresql_is_never_locked_inside_a_pipeline(postgres):
    """No timeout runs in one, so a process frozen there would hold its tables for ever."""
    with threaded_server(postgres.new_database()) as site:
        store, pipelined = site.app.state.registry.store, []
        event.listen(store.engine, "do_executemany", lambda _, sql, *__: pipelined.append(sql))
        ids = [site.full_table()[0].table for _ in range(2)]
        tables = [site.run(store.load(it)).table for it in ids]

        async def together():
            await asyncio.gather(*(store.append(table, 99, {}, 0.0) for table in tables))

        site.run(together())
        assert [sql for sql in pipelined if "attendance" not in sql] == []
