"""Real servers on loopback, and a client that speaks their routes."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import httpx
import msgspec
import uvicorn.server
from starlette.responses import HTMLResponse
from websockets.sync.client import connect

from mindtable.games import rulebook
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from mindtable.server.api.app import create_app
from mindtable.server.config import Config
from mindtable.server.runtime.run import listen, make_server
from mindtable.server.storage import database
from mindtable.server.workers import bots, compiler, pool, pools
from tests.support.reusing import ReusedWorker, lay_down

# At a low priority, a worker would wait for every other test on the machine. One that left would
# be started again for the next test. Nor must a busy machine make a bot late.
pools.QUICK = pools.QUICK._replace(niceness=0, idle_seconds=60, patience=180)
pools.REVIEWS = pools.REVIEWS._replace(niceness=0, idle_seconds=20)
pools.DECKS = pools.DECKS._replace(niceness=0, idle_seconds=20)
compiler.NICENESS, bots.MOVE_SECONDS, bots.OUTSIDE_SECONDS = 0, 60, 60
pool.Worker = ReusedWorker

HOST = "mindtable.test"
"""The name by which browsers reach a server."""
BLANK_PAGE = "/blank"


def wait_for(condition, seconds=90, every=0.01):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if value := condition():
            return value
        time.sleep(every)
    raise AssertionError(f"still waiting after {seconds} s")


def bot_move(view):
    book = rulebook(view["game"])
    return json.loads(
        msgspec.json.encode(book.bots.make("regular", 0).choose(book.read_view(view)))
    )


def hasty_move(view):
    """A claim whenever one is allowed, which soon ends Mind War or Literature."""
    if not (claim := view["legal"].get("claim")):
        return bot_move(view)
    house, seat = claim["houses"][0], view["seat"]
    holders = {"holders": dict.fromkeys(HOUSE_CARDS[house], seat)} if claim.get("targets") else {}
    return {"type": "claim", "seat": seat, "house": house} | holders


def http_client(**options):
    # Nothing here speaks TLS, and loading the certificates takes as long as starting a server.
    return httpx.Client(timeout=180, trust_env=False, verify=False, **options)


class Site:
    def __init__(self, url, app=None, process=None):
        self.url = url.rstrip("/")
        self.port = httpx.URL(url).port
        self.app = app
        self.process = process
        self.http = http_client(base_url=self.url)

    def run(self, coroutine):
        """On the thread of a server in this process."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.app.state.loop).result(90)

    def create(self, game="mind-war", players=4, name="Host", **more):
        body = {"game": game, "players": players, "name": name, **more}
        seated = self.http.post("/api/tables", json=body).raise_for_status().json()
        return Player(self, seated["table"], seated["token"])

    def full_table(self, game="mind-war", players=4, **more):
        """A started game with a person in every seat."""
        host = self.create(game, players, **more)
        people = [host, *(host.invite(f"Guest {seat}") for seat in range(1, players))]
        host.post("start").raise_for_status()
        return people


@dataclass
class Player:
    site: Site
    table: str
    token: str | None

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @property
    def spectator(self):
        return Player(self.site, self.table, None)

    def get(self, route="", **params):
        path = f"/api/tables/{self.table}/{route}".rstrip("/")
        return self.site.http.get(path, params=params, headers=self.headers)

    def post(self, route, **body):
        path = f"/api/tables/{self.table}/{route}"
        return self.site.http.post(path, json=body, headers=self.headers)

    def look(self, **params):
        return self.get(**params).raise_for_status().json()

    def invite(self, name):
        token = self.spectator.post("join", name=name).raise_for_status().json()["token"]
        return Player(self.site, self.table, token)

    def move(self, choose=bot_move):
        """Make a bot's choice of move if it is this seat's turn. Returns the table as it was."""
        table = self.look()
        if table["view"]["turn"] == table["seat"]:
            self._send(table, choose)
        return table

    def _send(self, table, choose):
        """Where claims may come at any time, a bot's may get there first."""
        reply = self.post("moves", seq=table["seq"], move=choose(table["view"]))
        overtaken = reply.status_code == 409 and reply.json()["code"] in ("stale", "game_over")
        if not (overtaken and table["rules"].get("declare") == "any-time"):
            reply.raise_for_status()

    def play_out(self):
        while (table := self.await_turn())["status"] != "over":
            self._send(table, hasty_move)

    def await_turn(self):
        """The table, once this seat must move or the game is over."""

        def due():
            table = self.look()
            return table["view"] and table["view"]["turn"] in (table["seat"], None) and table

        return wait_for(due)

    @contextmanager
    def socket(self, since=0):
        url = f"ws{self.site.url.removeprefix('http')}/api/tables/{self.table}/live"
        # With a limit on unread messages, closing would wait out its timeout.
        with connect(url, proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token, "since": since}))
            yield socket


def problem(reply):
    """The status and code of a refusal."""
    assert set(reply.json()) == {"code", "detail"}
    assert isinstance(reply.json()["detail"], str)
    return reply.status_code, reply.json()["code"]


def names(player):
    return [seat and seat["name"] for seat in player.look()["seats"]]


def notices(player):
    """But for those of people joining."""
    lines = player.look()["talk"]
    return [line["text"] for line in lines if line["name"] is None and line["kind"] != "joined"]


def on_turn(people):
    return people[people[0].look()["view"]["turn"]]


def for_tests(app):
    """Notes the app's event loop. Lets a browser open a blank page."""

    async def wrapped(scope, receive, send):
        app.state.loop = asyncio.get_running_loop()

        if scope.get("path") == BLANK_PAGE:
            await HTMLResponse('<link rel="icon" href="data:,">')(scope, receive, send)
        else:
            await app(scope, receive, send)

    return wrapped


class _Naps:
    """Stands in for `asyncio` in uvicorn's server, which would sleep twice before it stopped."""

    def __getattr__(self, name):
        return getattr(asyncio, name)

    async def sleep(self, seconds):
        if stopping := _stopping.get(None):
            await asyncio.wait([stopping], timeout=seconds)
            seconds = 0.001
        await asyncio.sleep(seconds)


uvicorn.server.asyncio = _Naps()
_stopping = ContextVar("stopping")


@contextmanager
def threaded_server(path, bot_delay=0.0, port=0, **config):
    """A server in this process, which tests can reach into."""
    config = Config(bot_delay=bot_delay, **config)
    lay_down(url := database.locate(str(path)))
    app = create_app(database.connect(url), config)
    server = make_server(for_tests(app), config)
    stopping, serve = Future(), server.serve

    async def serve_until_stopped(sockets):
        _stopping.set(asyncio.wrap_future(stopping))
        await serve(sockets)

    server.serve = serve_until_stopped
    with listen("127.0.0.1", port) as listener:
        site = Site(f"http://127.0.0.1:{listener.getsockname()[1]}", app=app)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(lambda: server.started)
            yield site
        finally:
            site.http.close()
            server.should_exit = True
            stopping.set_result(None)
            thread.join()


@contextmanager
def served(*args, command=(sys.executable, "-m", "mindtable"), **popen):
    """`mindtable serve` as a user runs it."""
    process = subprocess.Popen(
        [*command, "serve", "--port", "0", *map(str, args)],
        stdout=subprocess.PIPE,
        text=True,
        **popen,
    )
    try:
        site = Site(re.search(r"http://\S+", process.stdout.readline())[0], process=process)
        with site.http:
            yield site
    finally:
        process.kill()
        process.wait()
        process.stdout.close()
