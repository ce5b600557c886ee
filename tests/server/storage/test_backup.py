"""`mindtable backup`."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest
from sqlalchemy import select

from mindtable.games import GAMES
from mindtable.server.storage import schema
from tests.support.effort import slow
from tests.support.helpers import run_cli
from tests.support.operating import (
    at,
    opened,
    play_until_bots_have_moved,
    stored_moves,
    with_bots,
)
from tests.support.records import played, upload
from tests.support.serving import threaded_server, wait_for


@pytest.mark.parametrize(
    ("source", "target"),
    [slow("sqlite", "sqlite"), ("sqlite", "postgresql"), slow("postgresql", "sqlite")],
)
def test_a_backup_made_during_play_can_be_served(new_database, source, target):
    source, target = new_database(source), new_database(target)
    with threaded_server(source) as site, ThreadPoolExecutor() as pool:
        hosts = [with_bots(site, game) for game in GAMES]
        done = threading.Event()
        playing = [pool.submit(wait_for, lambda h=h: h.move() and done.is_set()) for h in hosts]
        for host in hosts:
            wait_for(lambda host=host: host.look()["seq"] >= 5)
        result = run_cli("backup", target, "--database", source)
        done.set()
        assert (result.exit_code, result.stdout[:15]) == (0, f"Copied {len(hosts)} tables")
        for game in playing:
            game.result()
    with opened(source) as old, opened(target) as new:
        for host in hosts:
            copied = stored_moves(new, host.table)
            assert len(copied) >= 5
            assert [*copied.items()] == [*stored_moves(old, host.table).items()][: len(copied)]
    with threaded_server(target) as site:
        for host in hosts:
            play_until_bots_have_moved(at(site, host), 5)


def test_a_backup_overwrites_nothing_and_needs_a_source(any_database, tmp_path):
    with threaded_server(any_database) as site:
        site.create()
    copy = tmp_path / "copy"
    assert run_cli("backup", copy, "--database", any_database).exit_code == 0
    assert sys.platform == "win32" or copy.stat().st_mode & 0o077 == 0
    for target, source, why in (
        (any_database, copy, "already holds games"),
        (tmp_path / "new", tmp_path / "missing", "there is no database"),
        (Path(__file__) / "copy", copy, "test_backup.py"),
    ):
        result = run_cli("backup", target, "--database", source)
        assert (result.exit_code, why in result.stderr) == (2, True)


@pytest.mark.slow
def test_every_value_comes_back_from_postgresql_as_it_went(tmp_path, postgres):
    with threaded_server(tmp_path / "db") as site:
        host = site.create("mind-game", name='"Zoë", \\. O’N')
        host.post("chat", text='a "b", \\N 🂡').raise_for_status()
        host.post("start").raise_for_status()
        host.await_turn()
        host.move()
        upload(site, played())
    places = [tmp_path / "db", postgres.new_database(), postgres.new_database(), tmp_path / "back"]
    for source, target in pairwise(places):
        assert run_cli("backup", target, "--database", source).exit_code == 0
    with opened(places[0]) as old, opened(places[-1]) as new:
        for table in schema.metadata.sorted_tables:
            query = select(table).order_by(*table.primary_key)
            assert new.execute(query).all() == old.execute(query).all()
