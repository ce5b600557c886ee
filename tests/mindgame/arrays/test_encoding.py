"""Mind Game's encoding reaches every legal move, and tells no secret, with any card set."""

from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest
from msgspec.structs import replace

from mindtable import MalformedError, mindgame
from mindtable.envs.mind_game_v0 import Encoding
from mindtable.mindgame import Attack, Draw, Meditate, Pick, Pickup, Place, Reveal, Rules, Store
from mindtable.mindgame.engine.view import NOTHING_LEGAL
from tests.mindgame.positions import RULES, attack, position, short_game, with_secrets_shuffled
from tests.mindgame.wild import any_game, wildly
from tests.support.reach import accepts, reachable


def tables(count, rounds):
    """Games with the built-in cards, the test set, and then sets that a designer might write."""
    for seed in range(count):
        old = [mindgame.load_cards("classic"), RULES.cards][seed : seed + 1]
        game = short_game(3, seed, *old, rounds) if old else any_game(seed, rounds)
        yield game, Encoding(game.players, game.rules)


def orders(cards):
    """Every list that can be made from those cards."""
    return {order for size in range(len(cards) + 1) for order in permutations(cards, size)}


def is_naming(view):
    return view.question and view.question.do == "name"


def is_too_rich(view):
    """Whether there are too many orders of cards to list."""
    cards = view.rules.cards
    openings = [cards.attacks[it].orders[0] for it in view.hand if it in cards.attacks]
    named = [it.only for it in openings if it.act == "name" and view.phase == "turn"]
    named += [view.question.only] if is_naming(view) else []
    piles = (view.seen, view.memory, view.hand * (view.phase == "turn"))
    return max(map(len, piles)) > 5 or any(len(cards.of_kind[kind]) > 4 for kind in named)


def candidates(view):
    """A superset of the legal moves, owing nothing to `view.legal`."""
    seat, cards = view.seat, view.rules.cards
    yield from (Meditate(seat), Reveal(seat), Draw(seat, "chi"), Draw(seat, "inspiration"))
    for card in (None, *cards.by_id):
        yield Store(seat, card)
        yield from (Pickup(seat, source, card) for source in ("inspiration", "memory", "being"))
    names = cards.of_kind[view.question.only] if is_naming(view) else ()
    yield from (Pick(seat, order) for order in orders(view.seen + names))
    yield from (Pick(seat, (), target) for target in range(view.players))
    for card in set(view.hand) if view.phase == "turn" else ():
        for target in range(view.players):
            for pay in orders([chi for chi in view.hand if chi in cards.chi]):
                for shown in (None, *cards.affinities.intersection(view.hand)):
                    if card in cards.beings:
                        yield Place(seat, card, target, pay, shown)
                    elif card in cards.attacks:
                        for picked in own_picks(view, cards.attacks[card]):
                            yield Attack(seat, card, target, pay, shown, picked)


def own_picks(view, card):
    """The lists of names, or of the player's cards, that an Attack could open with."""
    order = card.orders[0]
    if order.act == "name":
        return orders(view.rules.cards.of_kind[order.only])
    hand = list(view.hand)
    hand.remove(card.id)
    return orders([] if not order.asks else view.memory if order.zone == "memory" else hand)


def test_the_masks_lead_to_exactly_the_legal_moves():
    met = set()
    for game, encoding in tables(30, rounds=6):
        for view, _ in wildly(game):
            if is_too_rich(view):
                continue
            reached = list(reachable(encoding, view))
            legal = {move for move in candidates(view) if accepts(game, move)}
            assert Counter(move for move, _ in reached) == Counter(legal)
            for move, actions in reached[::5]:
                assert encoding.actions(view, move) == actions
                met |= {
                    type(move),
                    *(it for it in ("pay", "discount", "pick") if getattr(move, it, 0)),
                }
    kinds = {Attack, Draw, Meditate, Pick, Pickup, Place, Reveal, Store}
    assert met == kinds | {"pay", "discount", "pick"}


def test_every_move_of_long_games_is_spelled_and_read_back():
    met = set()
    for game, encoding in tables(16, rounds=15):
        views = [replace(view, legal=NOTHING_LEGAL) for view, _ in wildly(game)]
        for view, move in zip(views, game.record().moves, strict=True):
            chosen = encoding.move(view, encoding.actions(view, move))
            assert move == replace(chosen, chance=move.chance)
            observation = encoding.observe(view)[0]
            assert ((observation >= 0) & (observation <= encoding.high)).all()
            met |= {
                it for it, part in encoding.observation.split(observation).items() if part.any()
            }
            if view.question:
                met |= {view.question.do, "out of turn" * (view.turn != view.mover)}
    assert met >= {"may", "choose", "out of turn", "asking", "owed", "placers", "face_up"}


@pytest.mark.parametrize(("name", "size"), [("classic", 805), ("second-sight-1", 709)])
def test_the_published_layouts_keep_their_sizes(name, size):
    assert Encoding(4, Rules(cards=mindgame.load_cards(name))).observation.size == size


def test_hidden_cards_do_not_change_an_observation():
    chance = Random(0)
    for game, encoding in tables(8, rounds=8):
        for _ in islice(wildly(game), 0, None, 3):
            seat = chance.randrange(game.players)
            twin = with_secrets_shuffled(game, seat, chance)
            fresh = Encoding(game.players, game.rules)
            seen = encoding.observe(game.view(seat)), fresh.observe(twin.view(seat))
            assert [it.tolist() for it in seen[0]] == [it.tolist() for it in seen[1]]


def described(game, seat, begun=()):
    encoding = Encoding(game.players, game.rules)
    parts = encoding.observation.split(encoding.observe(game.view(seat), begun)[0])

    def cards(part):
        return {card: n for card, n in zip(game.rules.cards.by_id, part.tolist(), strict=True) if n}

    return parts, cards


def test_an_observation_shows_what_its_seat_saw_of_a_theft():
    game = position("probe one one fire | rip dark rip", "water two | | idler", "one")
    attack(game, "probe", pay="one one", discount="fire")
    parts, cards = described(game, 0)
    assert cards(parts["hand"]) == {"fire": 1}
    assert cards(parts["memory"]) == {"rip": 2, "dark": 1}
    assert cards(parts["depth"]) == {"rip": 1, "dark": 2}
    assert cards(parts["seen"]) == cards(parts["sighted"][0]) == {"water": 1, "two": 1}
    assert cards(parts["beings"][1]) == {"idler": 1}
    assert (cards(parts["resolving"]), cards(parts["last_shown"])) == ({"probe": 1}, {"fire": 1})
    assert (parts["resolving_target"].tolist(), parts["lacking"]) == ([0, 1, 0], 3)

    game.play(Pick(0, ("water",)))
    thief, victim, onlooker = (described(game, seat)[0] for seat in range(3))
    assert cards(thief["sighted"][0]) == {"two": 1}
    assert cards(victim["sighted"][1]) == {"probe": 1, "fire": 1, "water": 1}
    assert [cards(row) for row in onlooker["sighted"]] == [{"probe": 1, "fire": 1}, {}]
    assert onlooker["hand_counts"].tolist() == [1, 3, 1]
    assert onlooker["turn"].tolist() == [0, 0, 1]


def test_a_view_of_another_set_is_refused():
    with pytest.raises(MalformedError, match="another table size or card set"):
        Encoding(2).observe(mindgame.deal(2, seed=0, rules=RULES).view(0))
