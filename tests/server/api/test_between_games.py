"""Asking for a rematch, going home, and being told what has changed."""

import pytest

from tests.support.operating import hear
from tests.support.players import follow, lobby_of, play_out, table_of
from tests.support.serving import names, notices, problem


def test_asking_for_a_rematch_calls_the_host_once(friends):
    host, guest = seats = table_of(friends[:2])
    assert problem(guest.post("ask-rematch")) == (409, "not_over")
    play_out(host)
    with host.socket() as socket:
        socket.recv(30)
        guest.post("ask-rematch"), guest.post("ask-rematch")
        assert hear(socket, lambda it: "asking" in it)["asking"] == [1]
    assert notices(host) == ["Bo asks for a rematch."]
    assert friends[0].read("me")["evenings"] == [host.table]
    follow(seats)
    assert host.look()["asking"] == []


def test_a_rematch_deals_in_who_waits_and_not_who_went_home_whose_score_stays(friends):
    host, guest, leaver = table_of(friends[:3])
    late = friends[3].sit(f"tables/{host.table}/knock")
    play_out(host)
    leaver.post("leave").raise_for_status()
    assert host.get("record").json()["names"][:3] == ["Ada", "Bo", "Cy"]
    assert (leaver.look()["seat"], leaver.look()["parting"]["reason"]) == (None, "left")
    follow([host, guest, leaver, late])
    assert (names(host)[:3], late.look()["seat"], leaver.look()["seat"]) == (
        ["Ada", "Bo", "Di"],
        2,
        None,
    )
    assert host.look()["leavers"] == [{"name": "Cy", "wins": 1}]

    host.post("concede"), late.post("concede")
    friends[2].sit(f"tables/{host.table}/knock")
    follow([host])
    table = host.look()
    assert (table["leavers"], table["seats"][3]["name"], table["seats"][3]["wins"]) == ([], "Cy", 1)


def test_a_host_who_goes_home_passes_the_role_on(friends):
    host, guest = table_of(friends[:2])
    play_out(host), host.post("leave")
    assert problem(guest.post("leave")) == (409, "last_person")
    follow([guest], lobby=True)
    assert names(guest)[:2] == [None, "Bo"]


@pytest.mark.parametrize(
    ("route", "wish", "notice"),
    [
        ("settings", {"game": "mind-game"}, "changed the game to Mind Game, for 4 players."),
        ("settings", {"players": 6}, "changed the table to 6 players."),
        ("settings", {"rules": {"limit": 50}}, "changed the rules."),
        ("settings", {"memory": "classic"}, "changed the memory to classic."),
        ("pace", {"speed": "fast"}, "changed the bots’ speed to fast."),
        ("pace", {"timer": 30}, "set a turn timer of 30 s."),
        ("pace", {"grace": 0}, "lets the game wait for any player who is away."),
    ],
)
def test_everyone_is_told_once_of_what_the_host_changes(friends, route, wish, notice):
    host, guest = lobby_of(friends[:2])
    for _ in range(2):
        host.post(route, **wish).raise_for_status()
    assert notices(guest) == [f"The host {notice}"]


def test_someone_who_was_removed_is_told_so_on_every_device(friends):
    host, guest = lobby_of(friends[:2])
    host.post("remove", seat=1)
    other = friends[1].another_device().at(host.table)
    assert other.look()["parting"] == guest.look()["parting"]
    assert other.look()["parting"]["detail"] == "The host removed you from this table."
    assert problem(other.post("join", name="Other")) == (403, "removed")
    assert host.spectator.look()["parting"] is None
