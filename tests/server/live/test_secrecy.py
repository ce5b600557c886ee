"""Hidden cards stay hidden, on every way out of the server."""

import json
import re
from contextlib import suppress
from itertools import combinations

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from mindtable import IllegalMoveError, mindgame, mindwar
from tests.support.serving import Player, on_turn

CARD = re.compile("|".join(sorted(mindwar.CARDS, key=len, reverse=True)))


def look_alike_deals(seed, players, length):
    """Two deals and some moves, such that seat 0 cannot tell the two games apart."""
    game, bot = mindwar.deal(players, seed=seed), mindwar.bot("novice", seed=seed)
    while not game.over and len(game.record().moves) < length:
        game.play(bot.choose(game.view(game.turn)))
    record = game.record()
    others = [(card, seat) for seat in range(1, players) for card in record.deal[seat]]
    for (one, seat), (other, other_seat) in combinations(others, 2):
        swap = {one: other, other: one}
        deal = [[swap.get(card, card) for card in hand] for hand in record.deal]
        twin = mindwar.Game(deal, record.toss)
        with suppress(IllegalMoveError):
            events = tuple(map(twin.play, record.moves))
            if seat != other_seat and events == game.view(None).events:
                return record, deal
    raise AssertionError("no two cards could be swapped")


def bytes_sent(site, rig, deal, record):
    """All that seat 0 and a spectator are sent, over HTTP and the socket."""
    rig(mindwar.Game(deal, record.toss))
    people = site.full_table(players=len(deal), memory="assisted")
    watchers, sent = (people[0], people[0].spectator), []
    with watchers[0].socket() as mine, watchers[1].socket() as theirs:
        sent += [mine.recv(), theirs.recv()]
        for seq, move in enumerate(record.moves):
            people[move.seat].post("moves", seq=seq, move=msgspec.to_builtins(move))
            sent += [mine.recv(), theirs.recv(), *(watcher.get().text for watcher in watchers)]
    return [text.replace(people[0].table, "") for text in sent]


def test_two_deals_that_a_seat_cannot_tell_apart_send_it_the_same_bytes(site, rig, monkeypatch):
    monkeypatch.setattr("mindtable.server.live.presence.AFTER_REQUEST_SECONDS", 3600)

    @settings(max_examples=6)
    @given(st.integers(0, 999), st.sampled_from([4, 6, 8]), st.integers(1, 14))
    def check(seed, players, length):
        record, other_deal = look_alike_deals(seed, players, length)
        first, second = (bytes_sent(site, rig, deal, record) for deal in (record.deal, other_deal))
        assert first == second

    check()


def test_the_first_snapshot_names_only_your_own_cards(site):
    people = site.full_table(memory="log")
    waiting = people[(on_turn(people).look()["seat"] + 1) % 4]
    with waiting.socket() as socket:
        assert CARD.findall(socket.recv()) == waiting.look()["view"]["hand"]


def test_a_visitor_gets_no_hand(site):
    spectator = site.full_table()[-1].spectator
    view = spectator.look()["view"]
    assert (view["seat"], view["hand"], view["can_declare"]) == (None, [], False)
    with spectator.socket() as socket:
        assert CARD.findall(socket.recv() + spectator.get().text) == []


def test_notes_are_sent_only_at_an_assisted_table(site):
    for memory in ("classic", "log", "assisted"):
        table = site.full_table(memory=memory)[0].look()
        assert (table["notes"] is not None) == (memory == "assisted")


def test_deals_tokens_and_links_do_not_repeat(site):
    hosts = [site.full_table()[0] for _ in range(5)]
    for feature in (lambda it: it.token, lambda it: it.table, lambda it: it.look()["view"]["hand"]):
        assert len({str(feature(host)) for host in hosts}) == 5
    assert len(hosts[0].token) >= 32


def test_a_dropped_socket_does_not_free_the_seat(site):
    host = site.create()
    with host.socket() as socket:
        socket.recv()
    assert host.invite("Host").look()["seat"] == 1
    assert host.look()["seat"] == 0


def test_a_socket_with_a_strange_token_is_refused(site):
    with Player(site, site.full_table()[0].table, "guess").socket() as socket:
        assert json.loads(socket.recv())["code"] == "unknown_token"


def test_a_card_id_names_a_kind_so_no_one_copy_can_be_followed(site):
    people = site.full_table("mind-game")
    view = people[0].look()["view"]
    record = mindgame.deal(4).record()
    ids = {*record.deal.chi, *record.deal.inspiration}
    assert len(ids) < 50 < len(record.deal.chi) + len(record.deal.inspiration)
    assert ids == set(mindgame.load_cards().by_id) >= set(view["hand"])
