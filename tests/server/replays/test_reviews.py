"""Reviews in the background: their queue, their process, and where they are kept."""

import asyncio
import json
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, insert, select, update

from mindtable import mindgame
from mindtable.games import rulebook
from mindtable.server import limits
from mindtable.server.config import Rates
from mindtable.server.model.tokens import digest
from mindtable.server.replays import reviews
from mindtable.server.storage import database, schema
from mindtable.server.workers import tasks
from mindtable.server.workers.child import Report
from mindtable.server.workers.reviewer import ReviewFailedError
from tests.support.helpers import run_cli
from tests.support.operating import opened, with_bots
from tests.support.records import ask_review, played, review_of, upload, watch
from tests.support.serving import Player, problem, threaded_server, wait_for


class SlowReviewer:
    """In place of the process. It gets half way, and finishes when it is let."""

    def __init__(self):
        self.go = threading.Event()
        self.made = 0
        self.fails = False

    async def review(self, book, record, first, heard):
        heard(Report(1, 2, SimpleNamespace(seat=0)))
        while not self.go.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if self.fails:
            raise ReviewFailedError("EOFError")
        self.made += 1
        return json.dumps({"made": self.made}).encode()


@pytest.fixture
def reviewer(monkeypatch):
    reviewer = SlowReviewer()
    monkeypatch.setattr(reviews, "Reviewer", lambda _: reviewer)
    monkeypatch.setattr(reviews, "REPORT_SECONDS", 0.05)
    return reviewer


def stage(site, replay):
    return ask_review(site, replay).json()["stage"]


def count(where, table):
    with opened(where) as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_review_is_the_rulebooks(site):
    record = played("mind-game", length=20)
    made = review_of(site, upload(site, record))
    assert made == json.loads(msgspec.json.encode(mindgame.review(record)))


def test_the_seat_that_was_asked_for_is_reviewed_first(monkeypatch):
    heard = []
    monkeypatch.setattr(tasks, "report_progress", lambda *report: heard.append(report[2].seat))
    made = json.loads(tasks.review(played("mind-game", length=12).to_json().encode(), 2))
    assert [*dict.fromkeys(heard)] == [2, 0, 1, 3]
    assert [it["number"] for it in made["moves"]] == [*range(1, 13)]


def test_a_try_gets_the_verdict_that_the_move_would_have_had(site):
    record = played("mind-game", length=20)
    replay = upload(site, record)
    *_, last = review_of(site, replay)["moves"]
    seat, path = last["seat"], f"/api/replays/{replay}"
    view = site.http.get(f"{path}/view", params={"at": 19, "seat": seat}).json()
    assert view == json.loads(msgspec.json.encode(mindgame.replay(record, 19).view(seat)))

    def judged(at=19, **changes):
        body = {"at": at, "move": last["played"] | {"seat": seat} | changes}
        return site.http.post(f"{path}/tries", json=body)

    assert judged().json() == last
    assert problem(judged(seat=(seat + 1) % 4))[1] == "out_of_turn"
    refused = judged(21), judged(-1), judged(type="dance"), ask_review(site, replay, seat=-1)
    assert {problem(it) for it in refused} == {(422, "malformed")}


def test_a_review_is_kept_until_the_coach_changes(any_database, reviewer, monkeypatch):
    reviewer.go.set()
    with threaded_server(any_database) as site:
        replay = upload(site, played())
        assert review_of(site, replay) == {"made": 1}
    with threaded_server(any_database) as site:
        assert ask_review(site, replay).json()["review"] == {"made": 1}
        book = rulebook("mind-war")
        monkeypatch.setattr(book, "coach", book.coach._replace(version=10**6))
        assert review_of(site, replay) == {"made": 2}


def test_two_processes_make_one_review_and_both_show_its_progress(new_database, reviewer):
    where = new_database("postgresql")
    with threaded_server(where) as one, threaded_server(where) as other:
        replay = upload(one, played())
        ask_review(one, replay)
        wait_for(lambda: stage(other, replay) == "working")
        reviewer.go.set()
        assert review_of(other, replay) == review_of(one, replay) == {"made": 1}


def test_a_dead_processs_review_is_taken_over(any_database, reviewer):
    reviewer.go.set()
    with threaded_server(any_database) as site:
        replay = upload(site, played())
        with opened(any_database) as connection:
            claim = {"progress": {"stage": "working"}, "expires_at": time.time() + 1}
            connection.execute(insert(schema.reviewing), {"replay": replay, **claim})
        assert review_of(site, replay) == {"made": 1}


def test_the_queue_and_each_address_are_bounded_and_tables_play_on(tmp_path, reviewer, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS_AN_HOUR", 3)
    monkeypatch.setattr(reviews, "MAX_STUDIED_MOVES", 10)
    with threaded_server(tmp_path / "db", rates=Rates(tables_an_hour=9)) as site:
        *first, last = (upload(site, played(length=length)) for length in range(4))
        assert [ask_review(site, replay).json()["ahead"] for replay in first] == [0, 1, 2]
        assert problem(ask_review(site, last)) == (503, "reviews_busy")
        with_bots(site).play_out()
        assert [stage(site, replay) for replay in first] == ["working", "waiting", "waiting"]
        reviewer.go.set()
        assert [review_of(site, replay)["made"] for replay in first] == [1, 2, 3]
        assert problem(ask_review(site, last)) == (429, "too_many_reviews")
        assert problem(ask_review(site, upload(site, played()))) == (409, "too_long")


def test_addresses_take_turns_at_reviews(tmp_path, reviewer):
    with threaded_server(tmp_path / "db", trusted_proxies="127.0.0.1") as site:
        *hogs, other = (upload(site, played(length=length)) for length in range(4))
        for replay in hogs:
            ask_review(site, replay)
        headers = {"X-Forwarded-For": "192.0.2.1"}
        assert site.http.post(f"/api/replays/{other}/review", headers=headers).json()["ahead"] == 1
        reviewer.go.set()
        assert [review_of(site, replay)["made"] for replay in (*hogs, other)] == [1, 3, 4, 2]


def test_a_failed_review_says_so_and_can_be_asked_for_again(tmp_path, reviewer, monkeypatch):
    monkeypatch.setattr(reviews, "CLAIM_SECONDS", 1.0)
    reviewer.fails = True
    reviewer.go.set()
    with threaded_server(tmp_path / "db") as site:
        replay = upload(site, played())
        wait_for(lambda: stage(site, replay) == "failed")
        reviewer.fails = False
        wait_for(lambda: stage(site, replay) == "done")


def test_uploads_and_reviews_are_backed_up_and_grow_old(any_database, reviewer, tmp_path):
    reviewer.go.set()
    copy = tmp_path / "copy.sqlite3"
    with threaded_server(any_database) as site:
        host = with_bots(site)
        host.play_out()
        replays = [host.table, upload(site, played())]
        kept = [review_of(site, replay) for replay in replays]
    assert run_cli("backup", copy, "--database", any_database).exit_code == 0
    with threaded_server(copy) as site:
        assert [ask_review(site, replay).json()["review"] for replay in replays] == kept
        assert watch(site, replays[1]).status_code == 200

    with opened(any_database) as connection:
        connection.execute(update(schema.tables).values(changed_at=0))
        connection.execute(update(schema.moves).values(made_at=0))
        connection.execute(update(schema.uploads).values(uploaded_at=0))
    with threaded_server(any_database, delete_after_days=30) as site:
        recent = upload(site, played(length=3))
        wait_for(lambda: count(any_database, schema.reviews) == 0)
        assert [watch(site, it).status_code for it in (*replays, recent)] == [404, 404, 200]
    refused = run_cli("backup", any_database, "--database", copy)
    assert "already holds games" in refused.stderr


def test_a_database_of_the_first_revision_opens_whole(any_database, reviewer):
    reviewer.go.set()
    record = json.loads(played().to_json())
    engine, config = create_engine(database.locate(any_database)), Config()
    config.set_main_option("script_location", str(Path(database.__file__).parent / "migrations"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        write_first_revision(connection, record)
    engine.dispose()
    with threaded_server(any_database) as site:
        host = Player(site, "old", "token")
        table = host.look()
        assert (table["seat"], table["status"], table["talk"][0]["text"]) == (0, "over", "Hello")
        assert host.get("record").json().items() >= record.items()
        assert review_of(site, "old") == {"made": 1}


def write_first_revision(connection, record):
    old = MetaData()
    old.reflect(connection)
    table = {"id": "old", "game": "mind-war", "players": 4, "rules": record["rules"]}
    table |= {"memory": "log", "pace": {"speed": "fast", "timer": 0, "grace": 45}, "waiting": []}
    table |= {"talk": [{"number": 1, "name": "Seat 0", "text": "Hello"}], "revision": 3}
    table |= {"opening": record | {"moves": []}, "paused": False, "skipping": False}
    table |= {"clock_from": 1, "earlier_games": 0, "created_at": 1, "changed_at": 1}
    connection.execute(insert(old.tables["tables"]), table)
    for number, name in enumerate(record["names"]):
        seat = {"table_id": "old", "seat": number, "name": name, "stand_in": False, "wins": 0}
        who = {"bot": "novice"} if number else {"token_hash": digest("token")}
        connection.execute(insert(old.tables["seats"]), seat | who | {"host": not number})
    moves = [{"number": number, "move": move} for number, move in enumerate(record["moves"], 1)]
    connection.execute(insert(old.tables["moves"]).values(table_id="old", made_at=1), moves)
