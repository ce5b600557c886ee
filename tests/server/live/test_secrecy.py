"""Hidden cards stay hidden, on every way out of the server."""

import json
import re
from contextlib import suppress
from itertools import combinations

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from mindtable import IllegalMoveError, mindgame, mindwar
from mindtable.games import GAMES, rulebook
from tests.support.effort import slow
from tests.support.records import played
from tests.support.serving import Player, on_turn

CARD = re.compile("|".join(sorted(mindwar.CARDS, key=len, reverse=True)))


def swaps_between_hands(record):
    """Mind War's record, with a card of one rival of seat 0 dealt to another, and the reverse."""
    others = [(card, seat) for seat, hand in enumerate(record.deal) if seat for card in hand]
    for (one, seat), (other, other_seat) in combinations(others, 2):
        if seat != other_seat:
            swap = {one: other, other: one}
            yield replace(record, deal=[[swap.get(it, it) for it in hand] for hand in record.deal])


def swaps_within_a_stack(record):
    """Mind Game's record, with two cards of the Inspiration Stack in each other's places."""
    for one, other in combinations(range(len(record.deal.inspiration)), 2):
        stack = list(record.deal.inspiration)
        stack[one], stack[other] = stack[other], stack[one]
        yield replace(record, deal=replace(record.deal, inspiration=tuple(stack)))


# A new game needs a line here.
OTHER_DEALS = {
    "mind-war": swaps_between_hands,
    "literature": swaps_between_hands,
    "mind-game": swaps_within_a_stack,
}


def look_alike_records(name, players, seed, length):
    """The same moves from two deals, which leave seat 0's rivals with different cards."""
    book, record = rulebook(name), played(name, players, length, seed=seed)

    def witnessed(game):
        """Not the whole views, or a leak in them would only make this pass that deal over."""
        return [(view.hand, view.events) for view in map(game.view, (0, None))]

    game, opening = book.replay(record), book.replay(record, 0)
    for other in OTHER_DEALS[name](record):
        with suppress(IllegalMoveError):
            twin = book.replay(other)
            alike = witnessed(twin), witnessed(book.replay(other, 0))
            if twin.hands != game.hands and alike == (witnessed(game), witnessed(opening)):
                return record, other
    assert seed < 50, "no two cards could be swapped"
    return look_alike_records(name, players, seed + 10, length)  # seat 0 saw them all


def bytes_sent(site, rig, name, record):
    """All that seat 0 and a spectator are sent, over HTTP and the socket."""
    rig(game := rulebook(name).replay(record, 0))
    people = site.full_table(name, game.players, memory="assisted")
    watchers, sent = (people[0], people[0].spectator), []
    with watchers[0].socket() as mine, watchers[1].socket() as theirs:
        sent += [mine.recv(), theirs.recv()]
        for seq, move in enumerate(record.moves):
            fields = {key: value for key, value in to_builtins(move).items() if key != "chance"}
            people[move.seat].post("moves", seq=seq, move=fields).raise_for_status()
            sent += [mine.recv(), theirs.recv(), *(watcher.get().text for watcher in watchers)]
    return [text.replace(people[0].table, "") for text in sent]


@pytest.mark.parametrize("size", [0, slow(1), slow(-1)], ids=["fewest", "more", "most"])
@pytest.mark.parametrize("name", GAMES)
def test_two_deals_that_a_seat_cannot_tell_apart_send_it_the_same_bytes(
    own_site, clock, rig, monkeypatch, name, size
):
    book = rulebook(name)
    players = book.player_counts[size]
    records = look_alike_records(name, players, seed=players, length=16 + 2 * players)
    # Whatever a move leaves to chance falls the same way at both tables.
    monkeypatch.setattr(book, "settle", lambda game, *_: records[0].moves[len(game.record().moves)])
    first, second = (bytes_sent(own_site, rig, name, record) for record in records)
    assert first == second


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
