"""The host runs the evening, and everyone is told what concerns them."""

import pytest

from mindtable.games import read_record
from mindtable.server.live.presence import AFTER_REQUEST_SECONDS
from mindtable.server.live.scheduler import HOST_SECONDS
from mindtable.server.model.play import OTHERS_HELD_SECONDS, PAUSER_HELD_SECONDS
from tests.mindwar.positions import dealt
from tests.support.operating import present
from tests.support.players import Person, admit, follow, lobby_of, table_of
from tests.support.serving import Player, names, notices, problem

LEAD = {"type": "lead", "seat": 0, "target": 0}


@pytest.fixture
def people(own_site, clock, rig):
    """Four people in a game, with the host to move, and no bot standing in for anyone."""
    rig(dealt("gold silver", "sapphire emerald", "copper iron", ""))
    people = own_site.full_table()
    people[0].post("pace", grace=0)
    return people


def hosts(player):
    return [seat["name"] for seat in player.spectator.look()["seats"] if seat and seat["host"]]


def knock(player, name, **more):
    token = player.spectator.post("knock", name=name, **more).raise_for_status().json()["token"]
    return Player(player.site, player.table, token)


def parting(player):
    reply = player.get()
    assert problem(reply) == (401, "unknown_token")
    return reply.json()["detail"]


def stay_away(clock, *others):
    with present(*others):
        clock.advance(AFTER_REQUEST_SECONDS)
        clock.advance(HOST_SECONDS + 1)


def test_the_maker_gets_the_role_back_unless_they_gave_it_away(people, clock):
    maker, guest, other, _ = people
    stay_away(clock, guest)
    guest.post("host", seat=2).raise_for_status()
    assert hosts(maker) == ["Guest 2"]
    maker.post("host", seat=1).raise_for_status()
    assert notices(other)[-4:] == [
        "Host is away, so Guest 1 is the host for now.",
        "Guest 1 made Guest 2 the host.",
        "Host is back, and is the host again.",
        "Host made Guest 1 the host.",
    ]
    stay_away(clock, other)
    assert problem(maker.post("end")) == (403, "not_host")
    assert guest.post("end").is_success


def test_someone_who_lost_their_phone_gets_their_seat_back_but_nobody_takes_a_present_ones(
    people, clock
):
    host, lost, *_ = people
    hand = lost.look()["view"]["hand"]
    back = knock(host, "guest 1")
    assert problem(admit(host, 1)) == (409, "seat_taken")
    stay_away(clock, host)
    assert back.look()["waiting"][0]["was"] == 1
    admit(host, 1).raise_for_status()
    assert (names(back)[1], back.look()["view"]["hand"]) == ("Guest 1", hand)
    assert "another device" in parting(lost)
    lost.post("retake").raise_for_status()
    assert (lost.look()["seat"], "taken it back" in parting(back)) == (1, True)


def test_a_host_who_lost_their_phone_is_let_in_at_once_and_is_host_again(people, clock):
    host, guest, *_ = people
    host.post("settings", closed=True)
    with present(guest):
        clock.advance(AFTER_REQUEST_SECONDS)
        assert problem(host.spectator.post("knock", name="New")) == (409, "closed")
        back = knock(host, "Host")
        clock.advance(0)
        admit(guest, 0).raise_for_status()
    assert back.post("end").is_success


def test_a_seat_is_given_back_after_the_game_and_a_newcomers_request_carries_over(people, clock):
    host = people[0]
    host.post("end")
    stay_away(clock, host)
    back, late = knock(host, "Guest 1"), knock(host, "Late")
    admit(host, 1).raise_for_status()
    assert problem(admit(host, 2)) == (409, "game_over")
    host.table = back.table = late.table = host.post("rematch", lobby=True).json()["table"]
    admit(host, 2).raise_for_status()
    assert (back.look()["seat"], late.look()["seat"]) == (1, 2)


def test_each_way_of_losing_a_place_says_why(site):
    host, _, removed, left = site.full_table()
    refused, withdrew = knock(host, "One"), knock(host, "Two")
    admit(host, None)
    withdrew.post("leave"), left.post("leave"), host.post("remove", seat=2)
    assert len({parting(who) for who in (refused, withdrew, removed, left)}) == 4
    line = host.look()["talk"][-1]
    assert (line["kind"], line["values"]["name"]) == ("removed_in_play", "Guest 2")


def test_a_removal_holds_through_a_rematch_until_the_host_relents(friends):
    host, _ = table_of(friends[:2])
    host.post("remove", seat=1)
    assert host.look()["seats"][1]["bot"] == "regular"
    assert problem(host.post("remove", seat=1)) == (409, "no_person")
    host.post("concede")
    follow([host], lobby=True)
    host.post("bots", seat=1, level=None)
    guest = friends[1].at(host.table)
    for route in ("join", "knock"):
        assert problem(guest.post(route, name="Other")) == (403, "removed")
    host.post("pardon", name=host.look()["removed"][0])
    assert guest.post("join", name="Other").is_success


def test_a_muting_holds_through_a_new_name_and_a_new_seat(site):
    person = Person.new(site, "Guest")
    host, guest = lobby_of([Person.new(site, "Host"), person])
    assert problem(host.post("mute", seat=0)) == (409, "is_host")
    host.post("mute", seat=1)
    assert problem(guest.post("rename", name="Boo")) == (403, "muted")
    guest.post("leave")
    guest = person.sit(f"tables/{host.table}/join")
    assert problem(guest.post("chat", text="Boo")) == (403, "muted")
    host.post("mute", seat=1, muted=False)
    assert guest.post("chat", text="Sorry").is_success


def test_the_table_is_told_of_each_hand_that_someone_who_left_has_seen(still):
    host = still.create()
    guest = host.invite("Guest")
    host.post("start")
    for seat in (2, 3):
        spy = knock(host, "Spy")
        admit(host, seat)
        spy.post("leave")
    assert [seat["hand_seen"] for seat in guest.look()["seats"]] == [False, False, True, True]
    assert "has seen the hand" in notices(guest)[-1]


def test_the_hosts_resume_holds(people, clock):
    host, pauser, other, _ = people
    pauser.post("pause", paused=True)
    host.post("pause", paused=False)
    for guest in (pauser, other):
        assert problem(guest.post("pause", paused=True)) == (409, "host_resumed")
    clock.advance(OTHERS_HELD_SECONDS)
    assert other.post("pause", paused=True).is_success
    assert pauser.post("pause", paused=False).is_success
    assert problem(pauser.post("pause", paused=True)) == (409, "host_resumed")
    clock.advance(PAUSER_HELD_SECONDS)
    assert pauser.post("pause", paused=True).is_success


def test_a_team_concedes_when_all_its_people_agree(people):
    dawn, dusk, dawn_too, _ = people
    dawn.post("concede")
    dawn_too.post("concede", agree=False)
    dawn_too.post("concede"), dusk.post("concede")
    assert dawn.look()["status"] == "playing"
    dawn.post("concede")
    assert [seat["wins"] for seat in dawn.look()["seats"]] == [0, 1, 0, 1]
    assert dawn.get("record").json()["result"] == {"how": "conceded", "winners": [1, 3]}


def test_without_teams_a_bot_plays_for_whoever_concedes_until_one_player_is_left(site):
    people = site.full_table("mind-game", 3)
    first = people.pop(people[0].look()["view"]["turn"])
    first.post("concede")
    assert problem(first.post("moves", seq=first.look()["seq"], move={}))[0] == 409
    assert problem(first.post("concede", agree=False)) == (409, "conceded")
    while people[0].look()["seq"] == 0:
        assert first.look()["status"] == "playing"
    people[0].post("concede")
    table = people[1].look()
    assert [n for n, seat in enumerate(table["seats"]) if seat["wins"]] == [table["seat"]]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("chat", {"text": "Hello"}),
        ("shuffle", {}),
        ("swap", {"seats": [1, 2]}),
        ("remove", {"seat": 1}),
        ("host", {"seat": 1}),
        ("start", {}),
        ("leave", {}),
    ],
)
def test_a_request_whose_reply_was_lost_happens_once(still, route, body):
    host = still.create()
    watcher = [host.invite(name) for name in ("One", "Two")][-1]

    def send():
        headers = host.headers | {"Idempotency-Key": "key"}
        path = f"/api/tables/{host.table}/{route}"
        still.http.post(path, json=body, headers=headers).raise_for_status()
        return watcher.look()

    assert send() == send()


def test_a_glance_is_not_presence(people, clock):
    clock.advance(AFTER_REQUEST_SECONDS)
    table = people[1].look(glance=1)
    assert (table["seat"], table["seats"][1]["present"]) == (1, False)


def test_each_move_keeps_who_made_it(people, clock):
    host, guest, third, _ = people
    host.post("moves", seq=0, move=LEAD)
    host.post("rename", name="Ada")
    with present(host):
        host.post("pace", timer=1000)
        clock.advance(1001)
        host.post("pace", timer=0)
    host.post("leave")
    guest.post("end")
    reply = third.get("record")
    book, record = read_record(reply.content)
    assert reply.json()["played_by"][:2] == [
        {"move": 1, "seat": 0, "name": "Host", "bot": None, "standing_in": False},
        {"move": 2, "seat": 0, "name": "Ada", "bot": "regular", "standing_in": True},
    ]
    assert (record.result.how, record.date[:2]) == ("called-off", "20")
    first, second = list(book.tell(record))[4:6]
    assert first.startswith("1. Host (in Owl’s seat) ")
    assert second.startswith("2. Ada’s stand-in (in Owl’s seat) ")


def test_a_table_taken_up_from_literature_can_change_to_mind_war(still):
    host = still.create("literature", 6)
    host.post("start"), host.post("end")
    path = f"/api/replays/{host.table}/tables"
    seated = still.http.post(path, json={"at": 0, "seat": 0, "name": "Ada"}).json()
    again = Player(still, seated["table"], seated["token"])
    again.post("end")
    again.table = again.post("rematch", lobby=True).json()["table"]
    again.post("settings", game="mind-war"), again.post("start")
    assert again.look()["game"] == "mind-war"
    assert again.look()["rules"]["preset"] == "mind-war"


def test_someone_who_comes_back_is_known_by_their_seat_and_their_wins(friends):
    host, guest, third, _ = table_of(friends)
    host.post("concede"), third.post("concede")
    host.table = guest.table = host.post("rematch").json()["table"]
    guest.post("leave")
    guest.post("knock", name="Again")
    assert host.look()["waiting"][0]["had"] == 1
    admit(host, 1)
    assert host.look()["seats"][1].items() >= {"wins": 1, "hand_seen": False}.items()
