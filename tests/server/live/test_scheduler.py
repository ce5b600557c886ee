"""Absences, timers and pauses: no one person can freeze a table, and nobody's seat is lost."""

import pytest

from mindtable.server.live.presence import AFTER_REQUEST_SECONDS
from mindtable.server.live.scheduler import HOST_SECONDS
from tests.mindwar.positions import dealt
from tests.support.operating import present
from tests.support.serving import notices, on_turn, problem, wait_for

LEAD = {"type": "lead", "seat": 0, "target": 0}
# Longer than a test lasts, since the server's own timers still run in real time.
WAIT = 1000


@pytest.fixture
def people(own_site, clock, rig):
    """Four people, with seat 0 to move and nobody's socket open."""
    rig(dealt("", "", "", ""))
    people = own_site.full_table()
    people[0].post("pace", grace=WAIT)
    return people


def seats(player, field):
    return [seat[field] for seat in player.spectator.look()["seats"]]


def seq(player):
    return player.spectator.look()["seq"]


def test_a_bot_stands_in_after_the_grace_time_until_the_person_returns(people, clock, monkeypatch):
    monkeypatch.setattr("mindtable.server.live.scheduler.HOST_SECONDS", 10 * WAIT)
    host, guest, *_ = people
    with present(*people[1:]):
        clock.advance(AFTER_REQUEST_SECONDS)
        assert seats(host, "present") == [False, True, True, True]
        clock.advance(WAIT - 1)
        assert (seq(host), any(seats(host, "stand_in"))) == (0, False)
        clock.advance(2)
        assert seq(host) >= 2
        assert seats(host, "stand_in") == [True, False, False, False]
        with present(host):
            clock.advance(0)
            assert not any(seats(host, "stand_in"))
            assert host.look()["seat"] == 0
    assert notices(guest)[1:] == [
        "Host is away, so a bot plays for them until they return.",
        "A bot no longer plays for Host.",
    ]


def test_the_grace_time_runs_only_on_that_seats_turn(people, clock):
    host = people[0]
    with present(*people[:2]):
        clock.advance(AFTER_REQUEST_SECONDS)
        assert seats(host, "present") == [True, True, False, False]
        clock.advance(2 * WAIT)
        host.post("moves", seq=0, move=LEAD | {"target": 2})
        clock.advance(WAIT - 1)
        assert not any(seats(host, "stand_in"))
        clock.advance(2)
        assert seats(host, "stand_in")[2]


def test_the_host_can_turn_stand_ins_off(people, clock):
    host, guest, *_ = people
    assert problem(guest.post("pace", grace=0)) == (403, "not_host")
    assert problem(host.post("pace", grace=-1)) == (422, "malformed")
    with present(*people[1:]):
        host.post("pace", grace=0)
        clock.advance(AFTER_REQUEST_SECONDS)
        assert not seats(host, "present")[0]
        clock.advance(2 * WAIT)
        assert (seq(host), any(seats(host, "stand_in"))) == (0, False)


def test_a_table_with_no_person_present_waits_and_keeps_the_time_left(people, clock):
    host = people[0]
    host.post("pace", timer=WAIT)
    with present(host.spectator):
        clock.advance(AFTER_REQUEST_SECONDS)
        clock.advance(2 * WAIT)
        assert (seq(host), any(seats(host, "stand_in"))) == (0, False)
        with present(host):
            clock.advance(0)
            assert time_left(host) == pytest.approx(WAIT - AFTER_REQUEST_SECONDS)
            assert seq(host) == 0


def time_left(player):
    clock = player.look()["clock"]
    return clock["deadline"] - clock["now"]


def test_neither_a_pause_nor_a_return_refills_the_clock(people, clock):
    host, guest, other, _ = people
    with present(host):
        host.post("pace", timer=3 * WAIT)
        host.post("moves", seq=0, move=LEAD | {"target": 2})
        clock.advance(100)
        guest.post("pause", paused=True)
        clock.advance(5 * WAIT)
        assert host.look()["time_left"] == pytest.approx(3 * WAIT - 100)
        guest.post("pause", paused=False)
        clock.advance(100)
        other.look()
        clock.advance(0)
        assert time_left(host) == pytest.approx(3 * WAIT - 200)


def test_when_the_timer_runs_out_a_bot_makes_that_one_move(people, clock):
    host = people[0]
    with present(host):
        host.post("pace", timer=WAIT)
        clock.advance(WAIT - 1)
        assert seq(host) == 0
        clock.advance(2)
        assert notices(host)[2:] == ["Host ran out of time: a bot moved."]
        assert seq(host) == 1
        assert not seats(host, "stand_in")[0]


def test_a_pause_stops_moves_and_shows_no_clock_to_anyone_who_rejoins(people, clock):
    host, guest, *_ = people
    with present(host):
        guest.post("pause", paused=True)
        host.post("pace", timer=WAIT)
        clock.advance(2 * WAIT)
        assert {"paused": True, "clock": None, "seq": 0}.items() <= host.look().items()
        assert problem(host.post("moves", seq=0, move=LEAD)) == (409, "paused")
        host.post("pause", paused=False)
        assert host.look()["clock"] == {"now": clock.time(), "deadline": clock.time() + WAIT}
        assert on_turn(people).post("moves", seq=0, move=LEAD).is_success


def test_a_host_who_stays_away_is_covered_by_someone_present_until_they_return(own_site, clock):
    host = own_site.create()
    host.invite("Also away")
    guest = host.invite("Guest")
    with present(guest):
        clock.advance(AFTER_REQUEST_SECONDS)
        clock.advance(HOST_SECONDS + 1)
        assert guest.look()["seats"][2]["host"]
        with host.socket():
            assert wait_for(lambda: guest.look()["seats"][0]["host"])


def test_time_passes_for_a_table_by_itself(own_site, monkeypatch):
    """With the real clock, so that the server's own timers have to fire."""
    monkeypatch.setattr("mindtable.server.live.presence.AFTER_REQUEST_SECONDS", 0.1)
    monkeypatch.setattr("mindtable.server.live.scheduler.HOST_SECONDS", 0.1)
    host = own_site.create()
    with present(guest := host.invite("Guest")):
        assert wait_for(lambda: guest.look()["seats"][1]["host"])
