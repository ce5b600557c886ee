"""No trick earns rating, and nobody voids a result that is going against them, or another's."""

import pytest
from msgspec.structs import replace

from tests.support.players import (
    DAWN_WINS,
    Person,
    admit,
    follow,
    lobby_of,
    play_out,
    table_of,
    verdict,
)
from tests.support.serving import notices, problem, wait_for


def shown(seat):
    table = seat.look()
    return table["rated"], table["unrated"]


def test_the_table_says_what_is_at_stake_and_each_result_keeps_whom_it_was_against(friends):
    ada, bo, *_ = friends
    play_out(table_of([ada])[0])
    before = ada.rating["rating"]
    host, _ = lobby_of([ada, bo])
    assert (shown(host), host.look()["stake"]) == ((True, None), None)
    host.post("start", bots="master")
    assert host.look()["stake"] == {"no_gain": None, "no_loss": None}
    assert (shown(host.spectator), host.spectator.look()["stake"]) == ((True, None), None)
    play_out(host)
    play_out(table_of([ada])[0])
    assert [it["rating"] for it in bo.games[0]["seats"]] == [before, 1000, 1168, 1168]


def test_conceding_to_two_masters_costs_rating(friends):
    (seat,) = lobby_of(friends[:1], "mind-game", 3)
    seat.post("start", bots="master"), seat.post("concede")
    assert verdict(friends[0]) == ("loss", -1)


def test_a_win_by_the_others_concessions_is_a_win(friends):
    for seat in table_of(friends[:3], "mind-game", 3)[1:]:
        seat.post("concede")
    assert [verdict(it) for it in friends[:3]] == [("win", 1), ("loss", -1), ("loss", -1)]


def test_a_draw_in_a_game_cut_short_is_not_rated(friends):
    seats = lobby_of(friends[:2], "mind-game", 2, rules={"round_limit": 1})
    assert shown(seats[0]) == (False, "rules")
    seats[0].post("start")
    wait_for(lambda: [seat.move() for seat in seats][-1]["status"] == "over")
    assert (friends[0].games[0]["unrated"], friends[0].read("me")["ratings"]) == ("rules", {})


@pytest.mark.parametrize(
    ("game", "wish", "why"),
    [("mind-war", {"rules": {"limit": 20}}, "rules"), ("mind-game", {}, "bots")],
)
def test_a_short_limit_or_a_bot_with_no_rating_is_not_rated(friends, game, wish, why):
    (seat,) = lobby_of(friends[:1], game, **wish)
    seat.post("start", bots="random" if why == "bots" else "regular").raise_for_status()
    assert shown(seat) == (False, why)
    seat.post("concede")
    assert verdict(friends[0]) == ("loss", why)


def test_one_player_in_two_seats_is_not_rated(still):
    ada = Person.new(still, "Ada")
    seats = table_of([ada, ada], "mind-game", 2)
    assert shown(seats[0]) == (False, "twice")
    seats[1].post("concede")
    assert ([it["unrated"] for it in ada.games], ada.read("me")["ratings"]) == (["twice"], {})


def test_a_seat_that_is_tied_to_a_player_just_before_a_win_earns_nothing(still, friends):
    host = still.create()
    friends[1].sit(f"tables/{host.table}/join")
    host.post("start")
    play_out(host, DAWN_WINS[:-1])
    friends[0].post("me/seats", seats=[{"table": host.table, "token": host.token}])
    assert (shown(host), host.look()["stake"]) == ((True, None), None)
    play_out(host, DAWN_WINS[-1:])
    assert (verdict(friends[0]), verdict(friends[1])) == (("win", "seats"), ("loss", -1))


def test_a_game_taken_up_from_a_replay_is_not_rated(friends):
    (seat,) = table_of(friends[:1])
    play_out(seat)
    practice = friends[1].sit(f"replays/{seat.look()['replay']}/tables", at=4, seat=0)
    play_out(practice, DAWN_WINS[4:])
    assert verdict(friends[1]) == ("win", "practice")


@pytest.mark.parametrize(
    ("end", "verdicts"),
    [
        (play_out, [("win", "hints"), ("loss", -1)]),
        (lambda seat: seat.post("concede"), [("loss", -1), ("win", 1)]),
    ],
)
def test_a_hint_costs_its_taker_a_wins_points_and_nothing_else(friends, end, verdicts):
    host, _ = table_of(friends[:2])
    host.post("settings", hints=True)
    host.post("hint").raise_for_status()
    assert host.look()["stake"] == {"no_gain": "hints", "no_loss": None}
    end(host)
    assert [verdict(it) for it in friends[:2]] == verdicts


def test_a_take_back_spares_no_loss(friends):
    seats = table_of(friends[:1])
    play_out(seats[0], DAWN_WINS[:1])
    follow(seats, "undo")
    assert problem(seats[0].post("end")) == (409, "rated")
    seats[0].post("concede")
    assert (verdict(friends[0]), len(friends[0].games)) == (("loss", -1), 1)


def test_whoever_stays_cannot_change_a_leavers_loss(friends):
    host, guest = table_of(friends[:2])
    guest.post("leave")
    host.post("hint").raise_for_status()
    host.post("end").raise_for_status()
    assert [verdict(it) for it in friends[:2]] == [("called-off", "called-off"), ("loss", -1)]


def test_against_bots_a_game_is_called_off_only_before_your_first_move(friends):
    (early,), (late,) = table_of(friends[:1]), table_of(friends[:1])
    play_out(late, DAWN_WINS[:1])
    assert [it.look()["call_off"] for it in (early, late)] == ["host", "no"]
    assert problem(late.post("end")) == (409, "rated")
    early.post("end").raise_for_status()
    assert (verdict(friends[0]), friends[0].rating) == (("called-off", "called-off"), None)


def test_calling_off_a_rated_game_takes_one_person_of_each_side(friends):
    host, rival, partner, other_rival = table_of(friends)
    assert (host.look()["call_off"], problem(rival.post("end"))) == ("sides", (403, "not_host"))
    host.post("end"), partner.post("end")
    assert (host.look()["status"], host.look()["calling_off"]) == ("playing", [0, 2])
    rival.post("end", agree=False)
    assert notices(host)[-1] == "Bo would rather play on than call the game off."
    assert problem(other_rival.post("end")) == (403, "not_host")
    host.post("end"), other_rival.post("end")
    assert {verdict(it) for it in friends} == {("called-off", "called-off")}


@pytest.mark.parametrize(
    ("end", "verdicts"),
    [
        (play_out, [("win", "host"), ("loss", "seats")]),
        (lambda seat: seat.post("concede"), [("loss", -1), ("win", 1)]),
    ],
)
def test_removing_a_rival_neither_earns_nor_calls_off(friends, end, verdicts):
    host, _ = table_of(friends[:2])
    host.post("remove", seat=1)
    assert problem(host.post("end")) == (409, "rated")
    end(host)
    assert [verdict(it) for it in friends[:2]] == verdicts


def test_a_latecomer_in_a_rivals_seat_cannot_agree_to_call_off(friends):
    host, _ = table_of(friends[:2])
    host.post("remove", seat=1)
    friends[2].sit(f"tables/{host.table}/knock")
    admit(host, 1).raise_for_status()
    assert (host.look()["call_off"], problem(host.post("end"))) == ("no", (409, "rated"))


def test_a_friend_who_takes_a_masters_seat_and_concedes_is_no_master(friends):
    ada, bo, cy, _ = friends
    host, partner = lobby_of([ada, bo])
    partner.post("sit", seat=2)
    host.post("start", bots="master")
    late = cy.sit(f"tables/{host.table}/knock")
    admit(host, 1), late.post("concede")
    assert [verdict(it) for it in (ada, bo, cy)] == [("win", "host"), ("win", 1), ("loss", "seats")]
    assert [it["rating"] for it in bo.games[0]["seats"]] == [1000, 1000, 1000, 1168]


@pytest.mark.parametrize("edition", ["classic", "second-sight-1", "second-sight"])
def test_a_stored_lobby_keeps_its_edition_and_stays_rated_however_its_cards_were_worded(
    site, edition
):
    [host] = lobby_of([Person.new(site, "Ada")], "mind-game", 2, rules={"cards": edition})
    cards = host.look()["rules"]["cards"]

    def store(**changes):
        first, *rest = cards["cards"]
        rules = {"round_limit": 200, "cards": cards | {"cards": [first | changes, *rest]}}
        live = site.run(site.app.state.registry.open(host.table))
        site.run(live.change(lambda table: replace(table, rules=rules)))
        return host.look()["unrated"]

    assert store(copies=9) == "cards"
    assert store(text="As an earlier release put it.") is None
    host.post("start").raise_for_status()
    assert (host.look()["rated"], host.look()["view"]["rules"]["cards"]) == (True, cards)
