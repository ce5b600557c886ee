"""Absences, timers and pauses: no one person can freeze a table, and nobody's seat is lost."""

import time

import pytest

from tests.mindwar.positions import dealt
from tests.support.serving import on_turn, problem, wait_for

LEAD = {"type": "lead", "seat": 0, "target": 0}


@pytest.fixture(autouse=True)
def _short_memory(monkeypatch):
    monkeypatch.setattr("mindtable.server.live.presence.AFTER_REQUEST_SECONDS", 0.2)
    monkeypatch.setattr("mindtable.server.live.presence.AFTER_SOCKET_SECONDS", 0.1)


@pytest.fixture
def people(site, rig):
    """Four people, with seat 0 to move and nobody's socket open."""
    rig(dealt("", "", "", ""))
    return site.full_table()


def seats(player, field):
    return [seat[field] for seat in player.spectator.look()["seats"]]


def seq(player):
    return player.spectator.look()["seq"]


def test_a_bot_stands_in_after_the_grace_time_until_the_person_returns(people):
    host, guest, *_ = people
    with guest.socket(), people[2].socket(), people[3].socket():
        host.post("pace", grace=1)
        wait_for(lambda: seq(host) >= 2)
        assert seats(host, "stand_in") == [True, False, False, False]
        assert seats(host, "present") == [False, True, True, True]
        with host.socket():
            wait_for(lambda: not any(seats(host, "stand_in")))
            assert host.look()["seat"] == 0
    assert [line["text"] for line in guest.look()["talk"]] == [
        "Host is away, so a bot plays for them until they return.",
        "A bot no longer plays for Host.",
    ]


def test_the_grace_time_runs_only_on_that_seats_turn(people):
    host = people[0]
    with host.socket():
        host.post("pace", grace=1)
        wait_for(lambda: seats(host, "present") == [True, False, False, False])
        time.sleep(1.5)
        assert not any(seats(host, "stand_in"))
        host.post("moves", seq=0, move=LEAD | {"target": 2})
        wait_for(lambda: seats(host, "stand_in")[2])


def test_the_host_can_turn_stand_ins_off(people):
    host, guest, *_ = people
    assert problem(guest.post("pace", grace=0)) == (403, "not_host")
    assert problem(host.post("pace", grace=-1)) == (422, "malformed")
    with guest.socket():
        host.post("pace", grace=1)
        host.post("pace", grace=0)
        wait_for(lambda: not seats(host, "present")[0])
        time.sleep(1.5)
        assert (seq(host), any(seats(host, "stand_in"))) == (0, False)


def test_a_table_with_no_person_present_waits_and_then_restarts_its_clock(people):
    host = people[0]
    host.post("pause", paused=True)
    host.post("pace", grace=2, timer=3)
    host.post("pause", paused=False)
    with host.spectator.socket():
        time.sleep(3.5)
        assert (seq(host), any(seats(host, "stand_in"))) == (0, False)
    with host.socket():
        wait_for(lambda: (clock := host.look()["clock"]) and clock["deadline"] > clock["now"])
        assert seq(host) == 0


def test_when_the_timer_runs_out_a_bot_makes_that_one_move(people):
    host = people[0]
    with host.socket():
        host.post("pace", timer=1)
        assert (
            wait_for(lambda: host.look()["talk"])[0]["text"] == "Host ran out of time: a bot moved."
        )
        assert seq(host) >= 1
        assert not seats(host, "stand_in")[0]


def test_a_pause_stops_moves_and_shows_no_clock_to_anyone_who_rejoins(people):
    host, guest, *_ = people
    with host.socket():
        guest.post("pause", paused=True)
        host.post("pace", timer=1)
        time.sleep(1.5)
        assert {"paused": True, "clock": None, "seq": 0}.items() <= host.look().items()
        assert problem(host.post("moves", seq=0, move=LEAD)) == (409, "paused")
        host.post("pace", timer=600)
        host.post("pause", paused=False)
        clock = host.look()["clock"]
        assert 500 < clock["deadline"] - clock["now"] <= 600
        assert on_turn(people).post("moves", seq=0, move=LEAD).is_success


def test_a_host_who_stays_away_hands_over_to_someone_present(site, monkeypatch):
    monkeypatch.setattr("mindtable.server.live.scheduler.HOST_SECONDS", 0.2)
    host = site.create()
    host.invite("Also away")
    guest = host.invite("Guest")
    with guest.socket():
        wait_for(lambda: guest.look()["seats"][2]["host"])
    assert problem(host.post("start")) == (403, "not_host")
