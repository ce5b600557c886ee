"""A browser that was a guest joins a player, and brings what it had."""

import pytest

from tests.server.api.test_devices import progress
from tests.support.players import (
    Browser,
    follow,
    lobby_of,
    play_out,
    refusal_on,
    table_of,
    verdict,
)
from tests.support.serving import names, problem


def merge(guest, heir):
    return guest.join(heir.code(), then="merge")


def test_a_guests_games_clubs_seats_and_puzzles_go_with_it_once_it_confirms(friends):
    ada, guest, cy, _ = friends
    play_out(table_of([guest])[0])
    running, _ = table_of([guest, cy])
    link = guest.post("clubs", name="Tuesdays").json()["link"]
    guest.post("me", puzzles=progress("a")), ada.post("me", puzzles=progress("b"))
    rating, other, code = guest.rating, guest.another_device(), ada.code()

    for unsettled in (None, "join"):
        asked = guest.join(code, unsettled).json()
        assert (asked["name"], asked["joined"], guest.read("me")["name"]) == ("Ada", False, "Bo")
    counts = dict.fromkeys(["games", "tables", "clubs", "puzzles", "other_devices"], 1)
    assert asked["guest"] == counts | {
        "name": "Bo",
        "sets": 0,
        "can_switch": True,
        "obstacle": None,
    }

    with running.socket() as socket:
        socket.recv(30)
        guest.join(code, "merge").raise_for_status()
        assert refusal_on(socket) == "merged"
    me = ada.read("me")
    assert guest.read("me") == me
    assert (me["tables"], me["puzzles"]["mind-war"]["tried"]) == ([running.table], 2)
    assert (ada.rating, verdict(ada)) == (rating, ("win", 1))
    assert ada.read(f"clubs/{link}")["owner"] == ada.id
    assert problem(other.get("me")) == (401, "signed_out")
    play_out(ada.at(running.table))
    assert len(guest.games) == 2


@pytest.mark.parametrize("gather", [lobby_of, table_of])
def test_two_who_sit_in_one_game_are_not_merged(friends, gather):
    ada, guest, *_ = friends
    _, seat = gather([ada, guest])
    code = ada.code()
    assert guest.join(code, None).json()["guest"]["obstacle"]
    assert problem(guest.join(code, "merge")) == (409, "same_game")
    seat.post("leave")  # which, in play, leaves a loss to come
    assert guest.join(code, "merge").is_success == (gather is lobby_of)


def test_a_browser_switches_player_only_if_something_leads_back(friends):
    ada, guest, *_ = friends
    code, before = ada.code(), guest.id
    assert problem(guest.join(code, "switch")) == (409, "last_device")
    phrase = guest.post("me/key").json()["key"]
    guest.join(code, "switch").raise_for_status()
    assert guest.read("me")["player"] == ada.id
    assert Browser(ada.site).join(phrase).json()["player"] == before


def test_a_guests_win_adds_nothing_to_a_rating_and_washes_out_no_loss(friends):
    ada, guest, *_ = friends
    table_of([ada])[0].post("concede")
    rating = ada.rating
    play_out(table_of([guest])[0])
    merge(guest, ada).raise_for_status()
    assert (ada.rating, verdict(ada)) == (rating, ("win", "merged"))


def test_a_game_that_goes_well_for_a_guest_cannot_be_brought_in(friends):
    ada, guest, *_ = friends
    table_of([ada])[0].post("concede")
    (seat,) = table_of([guest])
    merge(guest, ada).raise_for_status()
    play_out(seat)
    assert verdict(ada) == ("win", "merged")


def test_a_win_over_oneself_is_taken_out_and_nobody_elses_result_changes(friends):
    ada, guest, cy, di = friends
    play_out(table_of([ada])[0])
    rating = ada.rating
    play_out(table_of(friends)[0])
    others = [(it.rating, verdict(it)) for it in (cy, di)]
    merge(guest, ada).raise_for_status()
    assert (ada.rating, verdict(ada), len(ada.games)) == (rating, ("win", "twice"), 2)
    assert [(it.rating, verdict(it)) for it in (cy, di)] == others


@pytest.mark.parametrize("host", [0, 1])
def test_after_a_game_that_both_played_the_rematch_deals_them_one_seat(friends, host):
    ada, guest, *_ = friends
    seats = table_of(friends[:3])
    seats[0].post("host", seat=host)
    play_out(seats[0])
    merge(guest, ada).raise_for_status()
    follow(seats)
    table = seats[0].look()
    people = [n for n, it in enumerate(table["seats"]) if not it["bot"]]
    assert (people, table["seat"], table["rated"]) == ([host, 2], host, True)


def test_someone_who_knocks_and_then_enters_a_code_no_longer_waits(friends):
    ada, guest, *_ = friends
    (seat,) = table_of([ada])
    guest.sit(f"tables/{seat.table}/knock")
    merge(guest, ada).raise_for_status()
    assert seat.look()["waiting"] == []
    play_out(seat)
    follow([seat])
    assert "Bo" not in names(seat)
