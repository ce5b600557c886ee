"""Players and clubs, when two servers share a PostgreSQL database."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import accumulate

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.operating import at, hear
from tests.support.players import DAWN_WINS, Browser, easy_deal, refusal_on, table_of
from tests.support.serving import problem, threaded_server

pytestmark = pytest.mark.slow

LEAD = msgspec.to_builtins(DAWN_WINS[0])


@pytest.fixture(scope="module")
def sites(postgres):
    where = postgres.new_database()
    with threaded_server(where, 3600) as one, threaded_server(where, 3600) as two:
        yield one, two


def through(site, browser):
    browser = copy(browser)
    browser.site = site
    return browser


def at_once(*requests):
    together = threading.Barrier(len(requests))

    def send(request):
        together.wait(30)
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def test_a_sign_out_closes_sockets_at_the_other_server_and_stops_their_moves(sites, rig):
    rig(easy_deal())
    ada = Browser.new(sites[0], "Ada")
    (seat,), lost = table_of([ada]), through(sites[1], ada.another_device())
    with lost.at(seat.table).socket() as idle, lost.at(seat.table).socket() as moving:
        idle.recv(30), moving.recv(30)
        ada.post("me/sign-out", device=lost.device).raise_for_status()
        with suppress(ConnectionClosed):
            moving.send(json.dumps({"type": "move", "seq": 0, "move": LEAD}))
        assert refusal_on(idle) == refusal_on(moving) == "signed_out"
    assert (seat.look()["seq"], problem(lost.get("me"))) == (0, (401, "signed_out"))


def test_a_deletion_reaches_a_page_that_is_open_at_the_other_server(sites):
    ada, bo = (Browser.new(sites[0], name) for name in ("Adalind", "Bo"))
    host, guest = table_of([ada, bo], "mind-game", 2)
    host.post("concede")
    with at(sites[1], guest).socket() as socket:
        socket.recv(30)
        ada.post("me/delete").raise_for_status()
        assert hear(socket, lambda it: it.get("afresh"))["seats"][0]["name"] == "Former player"


def test_a_code_entered_at_both_works_once(sites):
    ada = Browser.new(sites[0], "Ada")
    for _ in range(5):
        code = ada.code()
        replies = at_once(*(partial(Browser(site).join, code) for site in sites))
        assert sorted(it.status_code for it in replies) == [200, 401]


def test_a_club_has_an_owner_when_the_owner_and_the_heir_leave_at_once(sites):
    owner, heir, last = (Browser.new(site, "Ada") for site in (*sites, sites[0]))
    for _ in range(10):
        club = "clubs/" + owner.post("clubs", name="Tuesdays").json()["link"]
        heir.post(f"{club}/join"), last.post(f"{club}/join")
        at_once(*(partial(it.post, f"{club}/leave") for it in (owner, heir)))
        assert last.read(club)["owner"] == last.id


def test_twenty_games_of_one_pair_that_end_at_once_are_listed_as_they_were_rated(sites):
    pair = [Browser.new(sites[0], name) for name in ("Ada", "Bo")]
    losers = [at(sites[n % 2], table_of(pair)[n % 3 % 2]) for n in range(20)]
    replies = at_once(*(partial(it.post, "concede") for it in losers))
    assert [it.text for it in replies if not it.is_success] == []
    for person in pair:
        games = person.games[::-1]
        ratings = list(accumulate((it["change"] for it in games), initial=1000))[1:]
        assert [it["rating"] for it in games] == ratings
        assert person.rating == {"rating": ratings[-1], "games": 20}
        assert all((it["change"] > 0) == (it["result"] == "win") for it in games)
