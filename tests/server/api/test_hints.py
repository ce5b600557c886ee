"""Who may have a hint, who hears of it, and the explanations of an assisted grid."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from alembic import command
from alembic.config import Config
from msgspec.json import encode
from sqlalchemy import create_engine

from mindtable.core.coaching import Hint
from mindtable.games import GAMES, rulebook
from mindtable.server.storage import database
from mindtable.server.workers.bots import BotPool
from tests.mindwar.positions import dealt
from tests.support.operating import at, hear, present, with_bots
from tests.support.serving import (
    Player,
    names,
    notices,
    on_turn,
    problem,
    threaded_server,
    wait_for,
)

SECRET = "For your eyes only."


class Coach:
    """Answers in the pool's place, as soon as `go` is set, and keeps the views that it saw."""

    def __init__(self):
        self.views = []
        self.go = threading.Event()
        self.go.set()

    async def hint(self, _address, book, _question, view, _names):
        self.views.append(view)
        await asyncio.to_thread(self.go.wait, 30)
        return encode(Hint(book.bots.make("regular", 0).choose(view), SECRET, None, ()))


@pytest.fixture
def coach(monkeypatch):
    coach = Coach()
    monkeypatch.setattr(BotPool, "ask_coach", coach.hint)
    return coach


def to_turn(player):
    """The table, once the bots have left this person on turn."""
    return wait_for(lambda: (table := player.look())["view"]["turn"] == table["seat"] and table)


def in_company(site, hints=True):
    host = site.create()
    people = [host, *(host.invite(f"Guest {seat}") for seat in (1, 2, 3))]
    host.post("settings", hints=hints).raise_for_status()
    host.post("start").raise_for_status()
    return people


def hints_heard(player):
    return [line["text"] for line in player.look()["talk"] if "took a hint" in line["text"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_player_gets_a_playable_hint_from_another_process(site, seeded, monkeypatch, game):
    monkeypatch.setattr(rulebook(game), "coach", rulebook(game).coach._replace(hint=None))
    host = with_bots(site, game)
    table = to_turn(host)
    assert (table["hints"], table["can_hint"]) == (False, True)
    hint = host.post("hint").raise_for_status().json()
    assert hint["why"].endswith(".")
    assert host.look()["seq"] == hint["seq"] == table["seq"]
    assert hints_heard(host) == []
    host.post("moves", seq=hint["seq"], move=hint["move"]).raise_for_status()


def test_refusals_come_in_the_documented_order(site, coach):
    assert problem(Player(site, "nowhere", None).post("hint")) == (404, "no_table")
    assert problem(site.create().post("hint")) == (409, "not_started")
    host, *guests = people = in_company(site, hints=False)
    mover = on_turn(people)
    idler = next(person for person in people if person is not mover)
    late = Player(site, host.table, host.spectator.post("knock", name="Late").json()["token"])
    assert problem(host.spectator.post("hint")) == (401, "no_token")
    assert problem(late.post("hint")) == (403, "not_seated")
    assert {problem(person.post("hint")) for person in people} == {(409, "no_hints")}
    assert not mover.look()["can_hint"]

    assert problem(guests[0].post("settings", hints=True)) == (403, "not_host")
    assert problem(host.post("settings", hints=True, memory="assisted")) == (409, "started")
    assert problem(host.post("settings", hints="yes")) == (422, "malformed")
    host.post("settings", hints=True).raise_for_status()
    assert [it.look()["can_hint"] for it in (idler, late, host.spectator)] == [True, False, False]
    assert problem(idler.post("hint")) == (422, "out_of_turn")
    host.post("pause", paused=True)
    assert problem(mover.post("hint")) == (409, "paused")
    assert coach.views == hints_heard(host) == []


def test_the_table_hears_once_that_a_hint_was_taken_but_not_what_it_said(site, coach):
    people = in_company(site)
    mover = on_turn(people)
    table = mover.look()
    assert not table["can_chat"]
    with mover.spectator.socket() as socket, ThreadPoolExecutor() as pool:
        hear(socket, lambda message: message["type"] == "snapshot")
        replies = list(pool.map(lambda _: mover.post("hint").json(), range(4)))
        update = hear(socket, lambda message: "talk" in message)
    assert [reply["why"] for reply in replies] == [SECRET] * 4
    assert [json.loads(msgspec.json.encode(view)) for view in coach.views] == [table["view"]]
    notice = f"{names(mover)[table['seat']]} took a hint."
    assert set(update) <= {"type", "talk", "seats"}
    assert [line["text"] for line in update["talk"]] == hints_heard(mover) == [notice]
    assert not any(SECRET in person.get().text for person in people)

    mover.move()
    on_turn(people).post("hint").raise_for_status()
    assert len(coach.views) == len(hints_heard(mover)) == 2


def test_a_latecomer_ends_a_lone_players_hints_from_sitting_down_to_leaving(site, seeded, coach):
    host = with_bots(site)
    to_turn(host)
    late = Player(site, host.table, host.spectator.post("knock", name="Late").json()["token"])
    host.post("hint").raise_for_status()
    host.post("admit", latecomer=host.look()["waiting"][0]["number"], seat=1).raise_for_status()
    assert not host.look()["can_hint"]
    assert problem(host.post("hint")) == (409, "no_hints")
    late.post("leave").raise_for_status()
    host.post("hint").raise_for_status()


def test_someone_whom_a_bot_stands_in_for_is_still_company(own_site, clock, rig):
    rig(dealt("", "", "", "", toss=1))
    host = own_site.create()
    host.invite("Guest")
    host.post("start")
    with present(host):
        for _ in ("until the guest is away", "until the grace time is up"):
            clock.advance(60)
        assert host.look()["seats"][1]["stand_in"]
        assert problem(host.post("hint")) == (409, "no_hints")


@pytest.mark.parametrize("refusal", ["stale", "no_hints"])
def test_a_hint_that_events_overtake_is_neither_given_nor_announced(site, coach, refusal):
    people = in_company(site)
    mover = on_turn(people)
    coach.go.clear()
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(mover.post, "hint")
        wait_for(lambda: coach.views)
        if refusal == "stale":
            mover.move()
        else:
            people[0].post("settings", hints=False)
        coach.go.set()
    assert problem(asked.result()) == (409, refusal)
    assert hints_heard(mover) == []


def test_a_restart_keeps_the_setting_and_repeats_no_notice(tmp_path, coach):
    where = tmp_path / "db"
    with threaded_server(where) as site:
        mover = on_turn(in_company(site))
        mover.post("hint").raise_for_status()
    with threaded_server(where) as site:
        at(site, mover).post("hint").raise_for_status()
        assert len(hints_heard(at(site, mover))) == 1


def test_two_servers_tell_the_table_once(postgres, coach):
    where = postgres.new_database()
    with threaded_server(where) as one, threaded_server(where) as two:
        mover = on_turn(in_company(one))
        coach.go.clear()
        with ThreadPoolExecutor() as pool:
            asked = [pool.submit(at(site, mover).post, "hint") for site in (one, two)]
            wait_for(lambda: len(coach.views) == 2)
            coach.go.set()
        assert [it.result().status_code for it in asked] == [200, 200]
        assert [len(hints_heard(at(site, mover))) for site in (one, two)] == [1, 1]


def test_a_rematch_keeps_the_setting_and_tells_of_its_own_hints(site, coach):
    host = site.create("mind-game", 2, rules={"round_limit": 1})
    people = [host, host.invite("Guest")]
    host.post("settings", hints=True)
    host.post("start")
    on_turn(people).post("hint").raise_for_status()
    wait_for(lambda: [person.move() for person in people][-1]["status"] == "over")
    assert problem(host.post("hint")) == (409, "game_over")
    again = host.post("rematch").json()["table"]
    on_turn([Player(site, again, it.token) for it in people]).post("hint").raise_for_status()
    assert len(hints_heard(Player(site, again, None))) == 2


def test_a_table_stored_before_there_were_hints_opens_without_them(tmp_path):
    with threaded_server(tmp_path / "new") as site:
        host = site.full_table()[0]
    config, engine = Config(), create_engine(f"sqlite:///{tmp_path / 'old'}")
    config.set_main_option("script_location", str(Path(database.__file__).with_name("migrations")))
    with engine.begin() as old:
        old.exec_driver_sql("ATTACH ? AS new", (str(tmp_path / "new"),))
        config.attributes["connection"] = old
        command.upgrade(config, "0001")
        for name in ("tables", "seats"):
            columns = ", ".join(old.exec_driver_sql(f"SELECT * FROM main.{name}").keys())
            old.exec_driver_sql(f"INSERT INTO main.{name} SELECT {columns} FROM new.{name}")
    engine.dispose()
    with threaded_server(tmp_path / "old") as site:
        table = at(site, host).look()
    assert (table["status"], table["hints"], table["can_hint"]) == ("playing", False, False)


def test_a_cell_is_explained_from_the_askers_view_and_only_once(site, monkeypatch):
    people = site.full_table(memory="assisted")
    book, asker = rulebook("mind-war"), people[1]
    view = book.read_view(asker.look()["view"])
    cell = {"card": view.hand[0], "seat": 2}
    expected = {"seq": 0, "why": book.odds.explain(view, *cell.values(), names(asker))}
    monkeypatch.setattr(book, "odds", book.odds._replace(explain=None))
    assert asker.get("explanation", **cell).json() == expected
    assert people[3].get("explanation", **cell).json() != expected
    for wrong in ({"card": "joker"}, {"card": "2-clubs"}, {"seat": 4}, {"seat": -1}, {"seat": ""}):
        assert problem(asker.get("explanation", **cell | wrong)) == (422, "malformed")

    monkeypatch.setattr(BotPool, "ask_coach", lambda *_: pytest.fail("it was worked out again"))
    assert asker.get("explanation", **cell).json() == expected
    assert problem(asker.spectator.get("explanation")) == (401, "no_token")
    assert problem(site.full_table()[0].get("explanation")) == (409, "no_odds")
    assert notices(asker) == []
