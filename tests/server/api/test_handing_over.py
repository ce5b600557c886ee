"""Someone who has lost everything gets a seat back, and never the player."""

import pytest

from mindtable.server.limits import SEAT_LINK_SECONDS
from mindtable.server.live.presence import AFTER_REQUEST_SECONDS
from tests.support.helpers import run_cli
from tests.support.operating import hear
from tests.support.players import Browser, admit, follow, lobby_of, play_out, table_of, verdict
from tests.support.serving import names, notices, problem


@pytest.fixture
def new_phone(own_site):
    return Browser.new(own_site, "Bo")


def only(clock, *seats):
    """Everyone else is away."""
    clock.advance(AFTER_REQUEST_SECONDS + 1)
    for seat in seats:
        seat.look()


def knock(browser, at, **more):
    return browser.sit(f"tables/{at.table}/knock", **more)


def test_in_a_lobby_the_seat_keeps_its_name_and_score_and_later_games_are_theirs(
    timed_friends, new_phone, clock
):
    old = timed_friends[1]
    host, lost = seats = table_of(timed_friends[:2])
    host.post("concede")
    follow(seats, lobby=True)
    only(clock, host)
    back = knock(new_phone, host, name="bo")
    assert back.look()["waiting"][0]["was"] == 1
    admit(host, 1).raise_for_status()
    assert back.look()["seats"][1].items() >= {"name": "Bo", "wins": 1}.items()
    assert notices(host)[-1] == "The host let Bo back in on a new device."
    assert (new_phone.games, new_phone.rating) == ([], None)

    seen = lost.look()
    assert (seen["seat"], seen["parting"]["can_retake"], back.look()["seat"]) == (None, True, 1)
    host.post("start"), host.post("concede")
    assert (verdict(new_phone), len(old.games)) == (("win", 1), 1)


def test_a_namesake_asks_for_no_ones_seat(timed_friends, new_phone):
    host, _ = table_of(timed_friends[:2])
    (waiting,) = knock(new_phone, host, namesake=True).look()["waiting"]
    assert (waiting["name"], waiting["was"]) == ("Bo 2", None)


def test_nobody_who_has_a_seat_can_ask_for_another(timed_friends, clock):
    ada = timed_friends[0]
    host, _ = table_of(timed_friends[:2])
    only(clock, host)
    key = {"Mindtable-Player": ada.post("me/key").json()["key"], "Cookie": ""}
    for device, headers in ((ada, {}), (ada.another_device(), {}), (ada, key)):
        refused = device.post(f"tables/{host.table}/knock", headers, name="Bo")
        assert problem(refused) == (409, "seated")


def test_a_hand_in_play_takes_a_teammates_word_and_neither_costs_its_player_nor_earns_the_host(
    timed_friends, new_phone, clock
):
    host, lost, partner, teammate = table_of(timed_friends)
    hand = lost.look()["view"]["hand"]
    only(clock, host, partner, teammate)
    back = knock(new_phone, host)
    assert problem(admit(teammate, 1)) == (403, "not_host")
    for _ in range(2):
        admit(host, 1).raise_for_status()
    assert (back.look()["waiting"][0]["offered"], back.look()["view"]["hand"]) == (1, [])
    assert problem(admit(partner, 1)) == problem(admit(teammate, 2)) == (403, "not_host")
    admit(teammate, 1).raise_for_status()
    assert (back.look()["view"]["hand"], lost.look()["view"]["hand"]) == (hand, [])
    assert host.look()["stake"] == {"no_gain": "host", "no_loss": None}

    play_out(host)
    assert [verdict(it) for it in (*timed_friends, new_phone)] == [
        ("win", "host"),
        ("loss", "seats"),
        ("win", 1),
        ("loss", -1),
        ("loss", "seats"),
    ]


def test_a_teammate_can_refuse(timed_friends, new_phone, clock):
    host, lost, _, teammate = table_of(timed_friends)
    only(clock, host, teammate)
    back = knock(new_phone, host)
    admit(host, 1), admit(teammate, None)
    assert (back.look()["parting"]["reason"], lost.look()["seat"]) == ("refused", 1)
    assert host.look()["stake"]["no_gain"] is None


def test_the_earlier_player_takes_the_seat_back_and_the_other_sees_no_more(
    timed_friends, new_phone, clock
):
    host, lost, *_ = table_of(timed_friends)
    only(clock, host)
    back = knock(new_phone, host)
    admit(host, 1).raise_for_status()
    with back.socket() as socket:
        socket.recv(30)
        for _ in range(2):
            lost.post("retake").raise_for_status()
        update = hear(socket, lambda it: "seat" in it)
    assert (update["seat"], update["view"]["hand"]) == (None, [])
    assert update["parting"].items() >= {"reason": "retaken", "can_retake": False}.items()
    assert problem(back.post("retake")) == (403, "not_seated")
    assert (lost.look()["seat"], names(lost)[1]) == (1, "Bo")
    assert "took their seat back" in notices(host)[-1]


def test_a_hand_that_was_dealt_to_the_new_holder_is_taken_back_only_after_the_game(
    timed_friends, new_phone, clock
):
    host, lost = lobby_of(timed_friends[:2])
    only(clock, host)
    back = knock(new_phone, host)
    admit(host, 1), host.post("start"), back.post("rename", name="Someone")
    assert problem(lost.post("retake")) == (409, "dealt")
    back.post("concede").raise_for_status()
    lost.post("retake").raise_for_status()
    assert (verdict(new_phone), lost.look()["seat"], names(host)[1]) == (("loss", -1), 1, "Bo")


@pytest.mark.parametrize("meanwhile", ["a rematch", "another seat"])
def test_a_seat_that_went_to_another_person_is_not_taken_back_after(
    timed_friends, clock, meanwhile
):
    ada, bo, _, di = timed_friends
    seats = host, lost = table_of([ada, bo])
    only(clock, host)
    heir = knock(di, host)
    admit(host, 1).raise_for_status()
    assert lost.look()["parting"]["can_retake"]
    if meanwhile == "a rematch":
        host.post("concede")
        follow([*seats, heir])
    else:
        knock(bo, host), admit(host, 2), lost.post("leave").raise_for_status()
    assert (lost.look()["parting"]["can_retake"], heir.look()["seat"]) == (False, 1)
    assert problem(lost.post("retake")) == (403, "not_seated")


def seat_link(tmp_path, invite, *name):
    printed = run_cli("seat-link", invite, *name, "--database", tmp_path / "db").stdout
    address, _, code = printed.split()[-1].partition("#code=")
    return address, code


def test_the_operators_link_gives_one_seat_once(timed_friends, new_phone, tmp_path):
    host, lost = seats = table_of(timed_friends[:2])
    invite = f"https://cards.test/t/{host.table}"
    play_out(host), follow(seats)
    address, code = seat_link(tmp_path, invite, "bo")
    assert (address, lost.look()["seat"]) == (f"https://cards.test/t/{host.table}", 1)

    back, other = new_phone.at(host.table), table_of(timed_friends[2:3])[0]
    assert problem(Browser(host.site).join(code)) == (401, "unknown_player")
    assert problem(new_phone.at(other.table).post("retake", code=code)) == (404, "no_code")
    assert problem(host.post("retake", code=code)) == (409, "seated")
    back.post("retake", code=code).raise_for_status()
    assert problem(other.browser.at(host.table).post("retake", code=code)) == (404, "no_code")
    assert (back.look()["seat"], lost.look()["parting"]["can_retake"]) == (1, True)
    back.post("concede")
    assert verdict(timed_friends[1]) == ("loss", "seats")


def test_the_operators_link_gives_a_club_back_to_its_owner_within_a_day(
    timed_friends, new_phone, clock, tmp_path
):
    link = timed_friends[0].post("clubs", name="Tuesdays").json()["link"]
    (address, code), (_, late) = (seat_link(tmp_path, f"https://x.test/c/{link}") for _ in "12")
    assert address == f"https://x.test/c/{link}"
    new_phone.post(f"clubs/{link}/retake", code=code).raise_for_status()
    assert new_phone.read(f"clubs/{link}")["owner"] == new_phone.id
    clock.advance(SEAT_LINK_SECONDS + 60)
    for dead in (code, late):
        assert problem(timed_friends[1].post(f"clubs/{link}/retake", code=dead)) == (404, "no_code")
