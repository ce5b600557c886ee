"""Tables leave memory when idle, and the database when old."""

import gc
import weakref

from sqlalchemy import func, select, update

from mindtable.server.storage import schema
from tests.support.operating import (
    at,
    opened,
    with_bots,
)
from tests.support.serving import on_turn, threaded_server, wait_for


def test_an_idle_table_is_freed_with_its_timers_and_comes_back(any_database, monkeypatch):
    monkeypatch.setattr("mindtable.server.live.registry.SWEEP_SECONDS", 0.05)
    with threaded_server(any_database) as site:
        registry = site.app.state.registry
        people = site.full_table(memory="assisted")
        people[0].post("pace", timer=3000).raise_for_status()
        hosts = [people[0], with_bots(site), site.create()]
        hosts[1].play_out()
        for host in hosts:
            with host.socket() as socket:
                socket.recv(30)
        before = [host.look() for host in hosts]
        held = [
            weakref.ref(kept[host.table])
            for host in hosts
            for kept in (registry.tables, registry.schedulers)
        ]
        with monkeypatch.context() as patch:
            for name in (
                "live.registry.IDLE",
                "live.registry.FINISHED_IDLE",
                "live.presence.AFTER_REQUEST",
            ):
                patch.setattr(f"mindtable.server.{name}_SECONDS", 0)
            for person in (*people, *hosts):
                person.look()
            wait_for(lambda: not registry.tables)
            # A timer or a task that was left behind would keep its table alive.
            wait_for(lambda: gc.collect() >= 0 and not any(ref() for ref in held))
        after = [host.look() for host in hosts]
        assert [(it["seq"], it["view"]) for it in after] == [(i["seq"], i["view"]) for i in before]
        on_turn(people).move()


def test_old_tables_go_only_when_the_operator_asks(any_database, monkeypatch):
    monkeypatch.setattr("mindtable.server.live.registry.DELETE_EVERY_SECONDS", 0.05)
    monkeypatch.setattr("mindtable.server.live.registry.DELETE_AT_ONCE", 1)

    def age(*hosts):
        ids = [host.table for host in hosts]
        with opened(any_database) as connection:
            old = update(schema.tables).where(schema.tables.c.id.in_(ids)).values(changed_at=1)
            connection.execute(old)

    with threaded_server(any_database) as site:
        recent, lobby, reopened = site.create(), site.create(), site.create()
        stale, played = site.full_table(), site.full_table()
        on_turn(stale).move()
        with opened(any_database) as connection:
            connection.execute(update(schema.moves).values(made_at=1))
        on_turn(played).move()
    age(lobby, stale[0], played[0])
    with threaded_server(any_database) as site:
        assert [at(site, it).get().status_code for it in (lobby, stale[0])] == [200, 200]

    def kept():
        with opened(any_database) as connection:
            return set(connection.scalars(select(schema.tables.c.id)))

    with threaded_server(any_database) as site:
        closed = site.create()
    with threaded_server(any_database, delete_after_days=30) as site:
        with at(site, reopened).socket() as socket:
            socket.recv(30)
            age(reopened, closed)
            wait_for(lambda: kept().isdisjoint(it.table for it in (closed, lobby, stale[0])))
            assert kept() == {recent.table, played[0].table, reopened.table}
        assert at(site, lobby).get().status_code == 404
    with opened(any_database) as connection:
        assert connection.scalar(select(func.count()).select_from(schema.moves)) == 1
