"""A table whose people are away: it waits, those present may claim it, and in the end it lapses."""

import pytest

from mindtable.server.live import upkeep
from mindtable.server.live.presence import AFTER_REQUEST_SECONDS
from mindtable.server.live.scheduler import CALL_OFF_SECONDS, GONE_SECONDS, STALL_SECONDS
from mindtable.server.model.stakes import FINISH_SECONDS
from tests.support.operating import present
from tests.support.players import DAWN_WINS, lobby_of, play_out, table_of, verdict
from tests.support.serving import notices, problem, wait_for


def stay(clock, seconds, *seats):
    """Everyone else is away for that long."""
    with present(*seats):
        clock.advance(AFTER_REQUEST_SECONDS)
        clock.advance(seconds)
        table = seats[0].look()
    wait_for(lambda: not clock.site.app.state.registry.limiter.open_sockets)
    return table


def test_with_most_people_away_no_bot_moves_for_them(timed_friends, clock):
    host, rival, *_ = table_of(timed_friends)
    host.post("pace", timer=1000, grace=1000)
    table = stay(clock, 5000, rival)
    assert (table["waits"], table["seq"], table["clock"]) == (True, 0, None)
    assert not any(it["stand_in"] for it in table["seats"])
    with present(host, rival):
        clock.advance(0)
        table = host.look()
    assert (table["waits"], table["seq"], table["clock"] is None) == (False, 0, False)


def test_those_present_claim_the_win_from_a_side_that_has_wholly_gone(timed_friends, clock):
    host, rival, _, other_rival = table_of(timed_friends)
    assert stay(clock, GONE_SECONDS + 1, host, rival)["deserters"] == []
    assert problem(host.post("claim-win")) == (409, "not_gone")
    assert stay(clock, GONE_SECONDS - 1, host)["deserters"] == []
    assert stay(clock, 2, host)["deserters"] == [1, 3]
    other_rival.look()
    assert problem(host.post("claim-win")) == (409, "not_gone")

    stay(clock, GONE_SECONDS + 1, host)
    host.post("claim-win").raise_for_status()
    assert (host.look()["winners"], host.look()["forfeited"]) == ([0, 2], [1, 3])
    assert [verdict(it) for it in timed_friends] == [("win", 1), ("loss", -1)] * 2


def test_time_in_which_all_are_away_or_paused_gives_nobody_a_claim(timed_friends, clock):
    host, *_ = table_of(timed_friends)
    clock.advance(AFTER_REQUEST_SECONDS), clock.advance(10 * GONE_SECONDS)
    assert problem(host.post("claim-win")) == (409, "not_gone")
    host.post("pause", paused=True)
    stay(clock, 10 * GONE_SECONDS, host)
    assert problem(host.post("claim-win")) == (409, "not_gone")


def test_staying_without_moving_voids_no_result_nor_does_pausing(timed_friends, clock):
    seats = host, rival, *_ = table_of(timed_friends)
    with present(*seats):
        clock.advance(STALL_SECONDS - 1)
        assert problem(rival.post("claim-win")) == (409, "not_gone")
        host.post("pause", paused=True), clock.advance(2), rival.post("pause", paused=False)
        assert (rival.look()["stalling"], rival.look()["deserters"]) == (0, [0, 2])
        assert problem(host.post("claim-win")) == (409, "not_gone")
        rival.post("claim-win").raise_for_status()
    assert [verdict(it) for it in timed_friends] == [("loss", -1), ("win", 1)] * 2


def test_a_move_ends_a_stall_and_a_rivals_pause_begins_none(timed_friends, clock):
    seats = host, rival, *_ = table_of(timed_friends)
    with present(*seats):
        clock.advance(STALL_SECONDS + 1)
        play_out(host, DAWN_WINS[:1])
        assert problem(rival.post("claim-win")) == (409, "not_gone")
        rival.post("pause", paused=True), clock.advance(2 * STALL_SECONDS)
        rival.post("pause", paused=False), clock.advance(1)
        assert (rival.look()["stalling"], rival.look()["deserters"]) == (None, [])


@pytest.fixture
def dealt_in_absence(timed_friends, clock):
    """Bo was away at the deal."""
    seats = lobby_of(timed_friends)
    clock.advance(AFTER_REQUEST_SECONDS)
    seats[2].look(), seats[3].look(), seats[0].post("start")
    return seats


def test_someone_who_never_came_loses_nothing(timed_friends, dealt_in_absence):
    play_out(dealt_in_absence[0])
    assert (verdict(timed_friends[1]), verdict(timed_friends[3])) == (
        ("loss", "away"),
        ("loss", -1),
    )


def test_they_cannot_see_their_hand_without_coming(timed_friends, dealt_in_absence):
    host, absent, *_ = dealt_in_absence
    glance = absent.look(glance=1)
    assert (glance["seat"], glance["view"]["hand"], glance["view"]["turn"]) == (1, [], 0)
    assert absent.look()["view"]["hand"] == absent.look(glance=1)["view"]["hand"] != []
    play_out(host)
    assert verdict(timed_friends[1]) == ("loss", -1)


def test_a_game_is_not_rated_once_a_bot_moves_for_someone_who_never_came(timed_friends, clock):
    absent, host, *others = lobby_of(timed_friends)
    absent.post("pace", grace=0, timer=1000), absent.post("host", seat=1)
    clock.advance(AFTER_REQUEST_SECONDS)
    with present(host, *others):
        host.post("start").raise_for_status()
        assert host.look()["rated"]
        clock.advance(1001)
    assert (host.look()["seq"], host.look()["unrated"]) == (1, "away")
    host.post("end")
    assert host.look()["status"] == "over"


def test_a_win_over_bots_that_a_bot_mostly_played_earns_nothing(timed_friends, clock, seeded):
    seats = ada, _, cy, _ = lobby_of(timed_friends)
    for rival in seats[1::2]:
        rival.post("leave")
    ada.post("pace", timer=1000), ada.post("start")
    play_out(ada, DAWN_WINS[:1])
    with present(ada, cy):
        wait_for(lambda: clock.advance(1001) or ada.look()["status"] == "over")
    assert [verdict(it) for it in timed_friends[::2]] == [("win", "stand-in"), ("win", "stand-in")]


def test_a_short_timer_takes_no_win_from_a_rival(timed_friends, clock):
    seats = table_of(timed_friends)
    seats[0].post("pace", timer=1000)
    assert stay(clock, 1001, *seats)["seq"] == 1
    seats[1].post("concede"), seats[3].post("concede")
    assert [verdict(it) for it in timed_friends[::2]] == [("win", 1), ("win", 1)]


def test_a_wish_to_call_off_lapses(timed_friends, clock):
    host, rival, *_ = seats = table_of(timed_friends)
    host.post("end")
    assert stay(clock, CALL_OFF_SECONDS, *seats)["calling_off"] == []
    assert notices(host)[-1] == "Not every side agreed to call the game off, so it goes on."
    assert problem(rival.post("end")) == (403, "not_host")


def test_walking_away_from_a_rated_game_voids_no_loss(timed_friends, own_site, clock):
    def pass_time(seconds):
        clock.advance(AFTER_REQUEST_SECONDS), clock.advance(seconds)
        own_site.run(upkeep.end_overdue(own_site.app.state.registry))

    ada, bo, cy, di = timed_friends
    tables = [table_of(it)[0] for it in ([ada], [bo, cy], [ada, di], [di])]
    alone, with_a_rival, rival_removed, unplayed = tables
    pass_time(FINISH_SECONDS / 2)
    for host in tables[:3]:
        play_out(host, DAWN_WINS[:1])
    rival_removed.post("remove", seat=1)
    pass_time(FINISH_SECONDS - 100)
    assert [it.look()["status"] for it in tables] == ["playing"] * 3 + ["over"]
    pass_time(100)
    assert [it.look()["winners"] for it in (alone, rival_removed)] == [[1, 3]] * 2
    assert [it.look()["called_off"] for it in (with_a_rival, unplayed)] == [True] * 2
    assert [(it["result"], it["change"] < 0) for it in ada.games] == [("loss", True)] * 2
    assert (verdict(di), bo.rating) == (("win", 1), None)
