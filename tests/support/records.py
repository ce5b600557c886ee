"""Records of bots' games, and a replay's routes."""

from functools import cache
from random import Random

from mindtable.games import rulebook
from tests.support.serving import Player, wait_for


@cache
def played(game="mind-war", players=4, length=None, names=None, level="novice", seed=1):
    """The record of a whole game, or of its first `length` moves."""
    book = rulebook(game)
    table = book.deal(players, book.read_rules(None, players), Random(seed), ())
    bot, made = book.bots.make(level, seed), 0
    while not table.over and made != length:
        table.play(bot.choose(table.view(table.turn)))
        made += 1
    return table.record(names)


def send(site, data):
    return site.http.post("/api/replays", content=data)


def upload(site, record):
    """The replay's id."""
    return send(site, record.to_json()).raise_for_status().json()["replay"]


def watch(site, replay, **params):
    return site.http.get(f"/api/replays/{replay}", params=params)


def ask_review(site, replay, **body):
    return site.http.post(f"/api/replays/{replay}/review", json=body)


def review_of(site, replay):
    def ended():
        progress = ask_review(site, replay).raise_for_status().json()
        assert progress["stage"] != "failed"
        return progress["review"]

    return wait_for(ended, 300, every=0.1)


def try_it(site, replay, headers=None, **body):
    body = {"at": 0, "seat": 0, "name": "Ada"} | body
    return site.http.post(f"/api/replays/{replay}/tables", json=body, headers=headers)


def tried(site, replay, **body):
    seated = try_it(site, replay, **body).raise_for_status().json()
    return Player(site, seated["table"], seated["token"])
