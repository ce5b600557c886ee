"""Decks over HTTP, and the limits on making them."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from mindtable.server.config import Rates
from mindtable.server.workers.pool import Pool
from mindtable.server.workers.worker import WorkerError
from tests.support.pdfs import faces, read, small_set
from tests.support.serving import on_turn, problem, threaded_server, wait_for


def order(site, **body):
    return site.http.post("/api/print", json={"game": "mind-game", **body})


@pytest.fixture
def held(monkeypatch):
    """Makes each deck wait until the event is set. `jobs` lists those begun; each gives `file`."""
    go = threading.Event()
    go.jobs, go.file = [], b"%PDF"

    async def run(pool, address, *job):
        go.jobs.append(job)
        assert await asyncio.to_thread(go.wait, 30)
        return go.file

    monkeypatch.setattr(Pool, "run", run)
    yield go
    go.set()


def test_a_set_downloads_as_a_pdf(site):
    reply = order(site, cards=small_set(), paper="Letter")
    assert reply.headers["content-type"] == "application/pdf"
    assert reply.headers["content-disposition"] == 'attachment; filename="mind-game.pdf"'
    pages = read(reply.content)
    assert (len(faces(pages)), pages[0].size) == (13, (215.9, 279.4))


def test_the_games_say_which_can_be_printed(site):
    printable = {it["game"]: it["printable"] for it in site.http.get("/api/games").json()}
    assert printable == {"mind-war": True, "mind-game": True, "literature": False}


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"game": "literature"}, "ordinary deck"),
        ({"game": "../cli"}, "unknown game"),
        ({"paper": "a0"}, "unknown paper"),
        ({"backs": "no"}, '"backs"'),
        ({"inksaving": True}, '"inksaving"'),
        ({"cards": 7}, "cards: "),
        ({"cards": small_set().replace("Hope", "望")}, 'Affinity "望"'),
        ({"game": "mind-war", "cards": small_set()}, "takes no card set"),
    ],
)
def test_a_bad_order_is_refused_with_the_reason(site, body, detail):
    reply = order(site, **body)
    assert problem(reply) == (422, "malformed")
    assert detail in reply.json()["detail"]


@pytest.mark.parametrize("cards", ["[" * 700 + "]" * 700, '"\\ud800"'], ids=["deep", "surrogate"])
def test_json_that_python_cannot_pass_on_is_still_only_malformed(site, cards):
    reply = site.http.post("/api/print", content=f'{{"game": "mind-game", "cards": {cards}}}')
    assert problem(reply) == (422, "malformed")


def test_a_huge_order_is_not_read(site):
    assert problem(order(site, cards="#" * 1_100_000)) == (413, "too_large")


def test_a_lost_job_is_a_refusal(site, monkeypatch):
    async def run(*_):
        raise WorkerError("it died")

    monkeypatch.setattr(Pool, "run", run)
    assert problem(order(site, cards="?")) == (503, "press_busy")


@pytest.mark.parametrize(("rates", "room"), [(Rates(), 6), (Rates(tables_an_hour=9), 2)])
def test_a_full_queue_turns_orders_away_while_tables_play_on(tmp_path, held, rates, room):
    with threaded_server(tmp_path / "db", rates=rates) as site, ThreadPoolExecutor(room) as pool:
        people = site.full_table()
        waiting = [pool.submit(order, site, cards="mine") for _ in range(room)]
        wait_for(lambda: len(site.app.state.decks._queue) == room)
        assert problem(order(site, cards="mine")) == (503, "press_busy")
        on_turn(people).move()
        assert people[0].look()["seq"] == 1
        assert len(held.jobs) == 1
        held.set()
        assert [it.result().status_code for it in waiting] == [200] * room
        assert order(site, cards="mine").status_code == 200


def test_a_reader_that_stalls_keeps_its_place_until_it_leaves_or_is_dropped(
    site, held, monkeypatch
):
    held.file = bytes(40 << 20)
    held.set()
    wish, desk = {"game": "mind-game", "cards": "mine"}, site.app.state.decks
    with site.http.stream("POST", "/api/print", json=wish):
        assert site.http.get("/healthz").status_code == 200
        assert len(desk._queue) == 1
    wait_for(lambda: not desk._queue)

    monkeypatch.setattr("mindtable.server.api.downloads.SEND_SECONDS", 0.2)
    with site.http.stream("POST", "/api/print", json=wish) as reply:
        wait_for(lambda: not desk._queue)
        with pytest.raises(httpx.TransportError):
            reply.read()


def test_a_built_in_deck_is_made_once_and_an_address_gets_only_so_many(tmp_path, held):
    held.set()
    with threaded_server(tmp_path / "db", rates=Rates(tables_an_hour=9)) as site:
        replies = [order(site, paper=paper) for paper in ("a4", " A4") * 30]
        assert {reply.status_code for reply in replies} == {200}
        assert len(held.jobs) == 1
        assert problem(order(site)) == (429, "too_many_decks")
