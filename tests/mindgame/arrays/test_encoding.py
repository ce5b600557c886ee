"""Mind Game's encoding reaches every legal move, and tells no secret, with any card set."""

from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest
from msgspec.structs import replace

from mindtable import MalformedError, mindgame
from mindtable.envs.mind_game_v0 import Encoding
from mindtable.mindgame import Attack, Draw, Meditate, Pick, Pickup, Place, Reveal, Rules, Store
from mindtable.mindgame.cardsets.reading import read_sent_cards
from tests.mindgame.positions import RULES, attack, playing, position, with_secrets_shuffled
from tests.mindgame.random_sets import any_set
from tests.support.reach import accepts, reachable


def tables(count, rounds):
    """Games with the built-in cards, the test set, and then sets that a designer might write."""
    chance = Random(0)
    sets = [mindgame.load_cards("classic"), RULES.cards]
    while count:
        try:
            cards = sets.pop() if sets else read_sent_cards(any_set(chance))
            rules = Rules(round_limit=rounds, cards=cards)
            game = mindgame.deal(chance.randint(2, 3), seed=count, rules=rules)
        except MalformedError:
            continue
        yield game, Encoding(game.players, rules)
        count -= 1


def orders(cards):
    """Every list that can be made from those cards."""
    return {order for size in range(len(cards) + 1) for order in permutations(cards, size)}


def candidates(view):
    """A superset of the legal moves, owing nothing to `view.legal`."""
    seat, cards = view.seat, view.rules.cards
    yield from (Meditate(seat), Reveal(seat), Draw(seat, "chi"), Draw(seat, "inspiration"))
    for card in (None, *cards.by_id):
        yield Store(seat, card)
        yield from (Pickup(seat, source, card) for source in ("inspiration", "memory", "being"))
    yield from (Pick(seat, order) for order in orders(view.seen))
    for card in set(view.hand) if view.phase == "turn" else ():
        for target in range(view.players):
            for pay in orders([chi for chi in view.hand if chi in cards.chi]):
                for shown in (None, *cards.affinities.intersection(view.hand)):
                    if card in cards.beings:
                        yield Place(seat, card, target, pay, shown)
                    elif card in cards.attacks:
                        for picked in orders(own_cards(view, cards.attacks[card], target)):
                            yield Attack(seat, card, target, pay, shown, picked)


def own_cards(view, card, target):
    """The player's cards that an Attack's first step could act on."""
    step = card.effect[0]
    if step.do == "name":
        return view.rules.cards.affinity_ids
    if target != view.seat and step.do != "give":
        return []
    hand = list(view.hand)
    hand.remove(card.id)
    return view.memory if step.zone == "memory" else hand


def test_the_masks_lead_to_exactly_the_legal_moves():
    met = set()
    for game, encoding in tables(30, rounds=6):
        for _ in playing(game, "random", "novice"):
            view = game.view(game.turn)
            if max(map(len, (view.seen, view.memory, view.hand * (view.phase == "turn")))) > 5:
                continue  # too many orders to list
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
    for game, encoding in tables(14, rounds=25):
        views = [game.view(game.turn, legal=False) for _ in playing(game, "random", "novice")]
        for view, move in zip(views, game.record().moves, strict=True):
            chosen = encoding.move(view, encoding.actions(view, move))
            assert move == (
                replace(chosen, chance=move.chance) if hasattr(move, "chance") else chosen
            )
            observation = encoding.observe(view)[0]
            assert ((observation >= 0) & (observation <= encoding.high)).all()


def test_hidden_cards_do_not_change_an_observation():
    chance = Random(0)
    for game, encoding in tables(4, rounds=12):
        for _ in islice(playing(game, "random", "novice"), 0, None, 3):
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
