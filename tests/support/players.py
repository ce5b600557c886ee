"""Players and clubs, over HTTP."""

from dataclasses import dataclass

import msgspec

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


def table_of(people, game="mind-war", players=4, **more):
    """A started game, with bots in any other seats."""
    host = people[0].sit("tables", game=game, players=players, **more)
    seats = [host, *(guest.sit(f"tables/{host.table}/join") for guest in people[1:])]
    host.post("start").raise_for_status()
    return seats
