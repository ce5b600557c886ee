"""Players and clubs, over HTTP."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from websockets.sync.client import connect

from mindtable.mindwar import Claim, Lead
from tests.mindwar.positions import dealt
from tests.support.serving import Player, Site

DAWN_WINS = (Lead(0, 0), *(Claim(0, house) for house in ("copper", "gold", "iron", "silver")))


def easy_deal():
    """`DAWN_WINS` plays it out."""
    return dealt("gold silver", "sapphire emerald", "copper iron", "")


def play_out(host, moves=DAWN_WINS):
    for move in moves:
        host.post(
            "moves", seq=host.look()["seq"], move=msgspec.to_builtins(move)
        ).raise_for_status()


@dataclass
class Person:
    site: Site
    name: str
    id: str
    key: str

    @classmethod
    def new(cls, site, name):
        made = site.http.post("/api/players", json={"name": name}).raise_for_status().json()
        return cls(site, name, made["player"], made["key"])

    def get(self, path, **params):
        headers = {"Mindtable-Player": self.key}
        return self.site.http.get(f"/api/{path}", params=params, headers=headers)

    def post(self, path, headers=(), **body):
        headers = {"Mindtable-Player": self.key, **dict(headers)}
        return self.site.http.post(f"/api/{path}", json=body, headers=headers)

    def read(self, path, **params):
        return self.get(path, **params).raise_for_status().json()

    def sit(self, path, **body):
        seated = self.post(path, name=self.name, **body).raise_for_status().json()
        return Player(self.site, seated["table"], seated["token"])

    @property
    def games(self):
        return self.read("me/games")["games"]

    @property
    def rating(self):
        return self.read("me")["ratings"].get("mind-war")


class Browser(Person):
    """The site's own page, with a cookie jar. Set `site` to reach another server."""

    def __init__(self, site, name=None):
        super().__init__(site, name, None, None)
        self.cookies = {}

    @classmethod
    def new(cls, site, name):
        browser = cls(site, name)
        browser.id = browser.post("device", name=name).raise_for_status().json()["me"]["player"]
        return browser

    @property
    def headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Mindtable-Page": "/", "Origin": self.site.url, "Cookie": cookie}

    def request(self, method, path, headers=(), **options):
        headers = self.headers | dict(headers)
        reply = self.site.http.request(method, path, headers=headers, **options)
        for line in reply.headers.get_list("set-cookie"):
            name, _, value = line.partition(";")[0].partition("=")
            self.cookies[name] = value
            if "Max-Age=0" in line:
                del self.cookies[name]
        self.site.http.cookies.clear()  # everyone shares that client
        return reply

    def get(self, path, **params):
        return self.request("GET", f"/api/{path}", params=params)

    def post(self, path, headers=(), **body):
        return self.request("POST", f"/api/{path}", headers, json=body)

    def at(self, table):
        return Tab(self.site, table, None, self)

    def sit(self, path, **body):
        seated = self.post(path, **{"name": self.name} | body).raise_for_status().json()
        return self.at(seated["table"])

    def code(self):
        return self.post("me/code").raise_for_status().json()["code"]

    def join(self, secret, then="join"):
        """Enter a code or a phrase."""
        reply = self.post("device/join", secret=secret, then=then)
        if reply.is_success and reply.json()["joined"]:
            self.id, self.name = reply.json()["player"], reply.json()["name"]
        return reply

    def another_device(self):
        other = Browser(self.site)
        other.join(self.code()).raise_for_status()
        return other

    @property
    def device(self):
        return next(it["device"] for it in self.read("me/devices") if it["this"])


@dataclass
class Tab(Player):
    """A browser at a table."""

    browser: Browser

    @property
    def headers(self):
        return self.browser.headers | {"Origin": self.site.url}

    @contextmanager
    def socket(self, since=0, spectator=False, **headers):
        url = f"ws{self.site.url.removeprefix('http')}/api/tables/{self.table}/live"
        headers = {"Origin": self.site.url, "Cookie": self.headers["Cookie"]} | headers
        with connect(url, proxy=None, max_queue=None, additional_headers=headers) as socket:
            socket.send(json.dumps({"since": since, "spectator": spectator}))
            yield socket


def table_of(people, game="mind-war", players=4, **more):
    """A started game, with bots in any other seats."""
    seats = lobby_of(people, game, players, **more)
    seats[0].post("start").raise_for_status()
    return seats


def lobby_of(people, game="mind-war", players=4, **more):
    host = people[0].sit("tables", game=game, players=players, **more)
    return [host, *(guest.sit(f"tables/{host.table}/join") for guest in people[1:])]


def follow(seats, route="rematch", **body):
    """The first asks for the next table, and all go there."""
    table = seats[0].post(route, **body).raise_for_status().json()["table"]
    for seat in seats:
        seat.table = table


def admit(by, seat):
    """Answer whoever has waited longest."""
    return by.post("admit", latecomer=by.look(glance=1)["waiting"][0]["number"], seat=seat)


def verdict(person):
    """Their latest result, and the sign of its change in rating, or why it had none."""
    game = person.games[0]
    change = game["change"]
    return game["result"], game["unrated"] if change is None else (change > 0) - (change < 0)


def refusal_on(socket):
    """The code with which the server ends it."""
    while (message := json.loads(socket.recv(timeout=30)))["type"] != "error":
        pass
    return message["code"]
