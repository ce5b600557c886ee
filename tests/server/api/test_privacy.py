"""What a replay's link gives, and what deleting a player takes away."""

import asyncio
import json
import threading

import pytest

from mindtable.core.coaching import Verdict
from mindtable.server.storage import players, retiring
from mindtable.server.storage.store import Store
from mindtable.server.workers.child import Report
from mindtable.server.workers.reviewer import Reviewer
from tests.support.operating import everything_in, hear
from tests.support.players import (
    DAWN_WINS,
    Browser,
    admit,
    easy_deal,
    follow,
    lobby_of,
    play_out,
    refusal_on,
    table_of,
    verdict,
)
from tests.support.records import ask_review, review_of, watch
from tests.support.serving import Player, names, problem, threaded_server


def chat(seat):
    return [line["text"] for line in seat.look()["talk"] if line["name"]]


@pytest.fixture
def reviewer(monkeypatch):
    """Its review is a record's names. It has `begun`, and waits until it `may_end`."""

    async def review(_, book, record, first, heard):
        names = json.loads(record)["names"]
        rest = dict.fromkeys(Verdict.__struct_fields__) | {"forced": False, "reasons": ()}
        said = {"number": 1, "seat": 0, "verdict": "good", "why": names[0]}
        heard(Report(1, 2, Verdict(**rest | said)))
        review.begun.set()
        await asyncio.to_thread(review.may_end.wait, 60)
        return json.dumps({"names": names}).encode()

    review.begun, review.may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(Reviewer, "review", review)
    return review


def test_a_replays_link_gives_the_game_and_nothing_else(still, friends, reviewer):
    host, _ = seats = table_of(friends[:2])
    assert host.look()["replay"] is None
    play_out(host), host.post("chat", text="Between us")
    first, replay = host.table, host.look()["replay"]
    follow(seats)
    assert friends[0].games[0]["replay"] == replay
    assert problem(Player(still, replay, None).get()) == (404, "no_table")

    reviewer.may_end.set()
    review_of(still, replay)
    practice = friends[2].sit(f"replays/{replay}/tables", at=1, seat=1)
    record = still.http.get(f"/api/replays/{replay}/record")
    replies = watch(still, replay), record, ask_review(still, replay), practice.get()
    served = "".join(it.raise_for_status().text + str(it.headers) for it in replies)
    secrets = first, host.table, "Between us", friends[0].id
    assert [it for it in secrets if it in served] == []
    assert friends[2].read("me/games", table=replay)["games"] == []
    assert Player(still, first, None).look()["next"] == host.table


def test_a_practice_table_is_not_listed_for_those_whose_game_it_takes_up(friends):
    (seat,) = table_of(friends[:1])
    play_out(seat)
    friends[1].sit(f"replays/{seat.look()['replay']}/tables", at=1, seat=1)
    assert friends[0].read("me")["evenings"] == []
    assert friends[0].read("me/export")["visited"] == [seat.table]


def test_others_practice_tables_crowd_out_no_game_of_yours(friends, monkeypatch):
    (finished,), (running,) = table_of(friends[:1]), table_of(friends[:1])
    play_out(finished)
    for _ in range(2):
        friends[1].sit(f"replays/{finished.look()['replay']}/tables", at=1, seat=1)
    monkeypatch.setattr(players.current_tables, "__defaults__", (2,))
    assert friends[0].read("me")["tables"] == [running.table]


def test_chat_goes_only_to_those_who_are_seated(friends):
    host, guest = lobby_of(friends[:2])
    host.post("chat", text="Between us")
    late = friends[2].sit(f"tables/{host.table}/knock")
    assert (chat(guest), chat(late), chat(host.spectator)) == (["Between us"], [], [])
    with late.socket() as socket:
        assert "Between us" not in socket.recv(30)
        admit(host, 2)
        assert "Between us" in json.dumps(hear(socket, lambda it: it.get("afresh"))["talk"])
        host.post("remove", seat=2), host.post("chat", text="At last")
        assert not any(it["name"] for it in hear(socket, lambda it: it.get("afresh"))["talk"])
    assert chat(late) == []


def test_an_export_has_your_devices_and_your_own_chat_once(friends):
    host, guest = seats = table_of(friends[:2])
    play_out(host)
    host.post("chat", text="Mine"), guest.post("chat", text="Not mine")
    follow(seats, lobby=True)
    host.post("rename", name="Adele"), host.post("chat", text="Mine too")
    kept = friends[0].another_device().read("me/export")
    assert sorted(it["text"] for it in kept["chat"]) == ["Mine", "Mine too"]
    assert [len(kept[it]) for it in ("devices", "games", "visited")] == [2, 1, 2]


@pytest.fixture
def pair(any_database, rig):
    """Adalind, who will be deleted, and Bo."""
    rig(easy_deal())
    with threaded_server(any_database, bot_delay=3600) as site:
        yield [Browser.new(site, name) for name in ("Adalind", "Bo")]


def test_deleting_reaches_every_device_open_page_practice_table_and_review(
    pair, any_database, reviewer
):
    ada, bo = pair
    host, guest = table_of(pair)
    play_out(host), host.post("chat", text="My own words")
    replay, phone = host.look()["replay"], ada.another_device()
    practice = bo.sit(f"replays/{replay}/tables", at=2, seat=1)
    assert names(practice)[0] == "Adalind"
    ask_review(ada.site, replay)
    assert reviewer.begun.wait(60)
    early = [ask_review(ada.site, replay, seat=seat).json()["verdicts"] for seat in (0, 1)]
    assert [[it["why"] for it in verdicts] for verdicts in early] == [["Adalind"], []]

    with guest.socket() as socket, phone.at(host.table).socket() as own:
        socket.recv(30), own.recv(30)
        ada.post("me/delete").raise_for_status()
        talk = json.dumps(hear(socket, lambda it: it.get("afresh"))["talk"])
        assert refusal_on(own) == "signed_out"
    assert "Adalind" not in ask_review(ada.site, replay, seat=0).text + everything_in(any_database)
    reviewer.may_end.set()
    assert review_of(ada.site, replay)["names"][:2] == ["Former player", "Bo"]
    assert (ada.cookies, problem(phone.get("me"))) == ({}, (401, "signed_out"))
    shown = talk + practice.get().text + bo.get("me/games").text + everything_in(any_database)
    assert [it for it in ("Adalind", "My own words", ada.id) if it in shown] == []
    assert verdict(bo) == ("loss", -1)


@pytest.mark.parametrize("moment", ["before", "amid", "after"])
def test_deleting_as_the_last_move_is_stored_leaves_no_name(
    pair, any_database, monkeypatch, moment
):
    """The move was checked against a table that still had the name."""
    ada, bo = pair
    host, _ = table_of([bo, ada])
    play_out(host, DAWN_WINS[:-1])
    append, store = Store.append, ada.site.app.state.registry.store
    steps = [
        lambda c: retiring.retire(c, ada.id),
        lambda c: retiring.rewrite_table(c, ada.id, host.table),
        lambda c: retiring.finish(c, ada.id),
    ]

    async def racing(*arguments):
        monkeypatch.setattr(Store, "append", append)
        for _ in range(["after", "amid", "before"].index(moment)):
            await store.transact(steps.pop(0))
        await append(*arguments)

    monkeypatch.setattr(Store, "append", racing)
    play_out(host, DAWN_WINS[-1:])
    for step in steps:
        ada.site.run(store.transact(step))
    assert verdict(bo) == ("win", 1)
    assert [it for it in ("Adalind", ada.id) if it in everything_in(any_database)] == []


def test_deleting_in_play_gives_the_seat_to_a_bot_and_the_rival_is_still_rated(friends):
    host, _ = table_of(friends[:2])
    friends[1].post("me/delete")
    assert host.look()["seats"][1]["bot"] == "regular"
    play_out(host)
    assert verdict(friends[0]) == ("win", 1)
    assert '"Bo"' not in friends[0].get("me/games").text + host.get().text


def test_deleting_takes_nothing_of_anyone_elses(still, friends):
    al, first_sam, sam = (Browser.new(still, name) for name in ("Al", "Sam", "Sam"))
    host, left, als = lobby_of([friends[0], first_sam, al])
    left.post("chat", text="Must go"), left.post("leave"), als.post("chat", text="Hello")
    stays = sam.sit(f"tables/{host.table}/join")
    said = ["Also, bring snacks", "Al is here", "I am the other Sam"]
    for text in said:
        stays.post("chat", text=text)
    host.post("start"), host.post("concede"), als.post("concede")
    games = sam.games
    al.post("me/delete"), first_sam.post("me/delete")
    assert chat(stays) == said
    assert stays.look()["seats"][1].items() >= {"name": "Sam", "wins": 1}.items()
    games[0]["seats"][2]["name"] = "Former player"
    assert sam.games == games
