"""What holds at every move of any game."""

import json
from collections import Counter
from itertools import chain, combinations, product
from random import Random

import msgspec
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mindtable import mindgame
from mindtable.core.errors import IllegalMoveError, MalformedError
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Place, Rules
from mindtable.mindgame.cardsets.reading import examine
from mindtable.mindgame.effects.traits import NO_TRAITS
from mindtable.mindgame.engine.facts import Moved
from mindtable.mindgame.engine.legal import own_pick
from mindtable.mindgame.engine.luck import Luck
from tests.mindgame.positions import (
    CARD_FILE,
    CARDS,
    TELEPATHY,
    everything,
    last_event,
    played,
    playing,
    with_secrets_shuffled,
)
from tests.mindgame.random_sets import any_set
from tests.support.effort import by_effort

WISHES = mindgame.load_cards(CARD_FILE.with_name("wishes.toml"))
SETS = (
    CARDS,
    TELEPATHY,
    WISHES,
    *map(mindgame.load_cards, ("classic", "second-sight")),
    None,
    None,
)


def is_quiet(card):
    """Whether all that it does aloud is the same whatever the cards are."""
    traits = card.effect if card.kind == "being" else NO_TRAITS
    orders = [*getattr(card, "orders", ()), *chain(*traits.scripts.values())]
    return not traits.face_up and not any(it.shown or it.only for it in orders)


@st.composite
def games(draw, rounds=25, keep=bool):
    """A fresh game, and its moves to come from a mix of wild and sensible players."""
    seed, players = draw(st.integers(0, 10**6)), draw(st.integers(2, 7))
    cards = draw(st.sampled_from(SETS)) or examine(any_set(Random(seed))).cards
    assume(cards)
    cards = replace(cards, cards=tuple(filter(keep, cards.cards)))
    levels = draw(st.sampled_from([("random",), ("random", "regular"), ("novice", "random")]))
    try:
        game = mindgame.deal(players, seed=seed, rules=Rules(round_limit=rounds, cards=cards))
    except MalformedError:
        reject()
    return game, playing(game, *levels, seed=seed)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


@given(games(rounds=40))
def test_the_cards_are_conserved_and_a_legal_move_always_exists(run):
    game, moves = run
    deck = Counter(card for stack in game.rules.cards.stacks() for card in stack)
    for _ in moves:
        assert everything(game) == deck
        assert set(game.chi_stack) <= set(game.rules.cards.chi)
        assert set(game.inspiration_stack).isdisjoint(game.rules.cards.chi)
        legal = game.view(game.turn).legal
        assert legal.draw or legal.store or legal.pickup or legal.pick or legal.meditate
    assert game.winner is not None


@given(games())
def test_a_record_replays_to_the_same_end_and_the_same_views(run):
    game, moves = run
    list(moves)
    record = rulebook("mind-game").read_record(json.loads(game.record().to_json()))
    again = mindgame.replay(record)
    assert rulebook("mind-game").summary(again) == rulebook("mind-game").summary(game)
    for seat in (None, *range(game.players)):
        assert again.view(seat) == game.view(seat)
    assert sum(line[0].isdigit() for line in rulebook("mind-game").tell(record)) == len(
        record.moves
    )


@settings(max_examples=by_effort(4, 12))
@given(games(rounds=12))
def test_each_move_adds_one_event_and_views_survive_json(run):
    game, moves = run
    before = dict.fromkeys((None, *range(game.players)), ())
    for number, _ in enumerate(moves):
        for seat, earlier in before.items():
            before[seat] = events = game.view(seat).events
            assert (len(events), events[: len(earlier)]) == (number, earlier)
            assert game.view(seat, since=len(earlier)).events == events[len(earlier) :]
        if number % 9 == 0:
            view = game.view(game.turn)
            assert mindgame.read_view(as_json(view) | {"legal": None}) == view


@settings(max_examples=by_effort(5, 15))
@given(games(rounds=15))
def test_hidden_cards_do_not_change_a_view(run):
    game, moves = run
    chance = Random(0)
    for _ in moves:
        seat = chance.choice([None, game.turn, chance.randrange(game.players)])
        assert game.view(seat).face_up or with_secrets_shuffled(game, seat, chance).view(
            seat
        ) == game.view(seat)


@settings(max_examples=by_effort(6, 20))
@given(games(rounds=15, keep=is_quiet))
def test_hidden_cards_do_not_change_what_an_onlooker_sees_of_a_move(run):
    """All that may differ is which stack buried cards go under, as the stacks' sizes show."""
    game, moves = run
    chance, bot = Random(0), mindgame.bot("random", seed=0)
    for _ in moves:
        move = bot.choose(game.view(game.turn))
        if game.view(None).question:
            continue
        twins = [with_secrets_shuffled(game, move.seat, chance) for _ in range(2)]
        for twin in twins:
            twin._chance = Luck(Random(0))
            twin.play(move)
        told = [last_event(twin, None) for twin in twins]
        if all(getattr(it, "chi", 0) == 0 or not it.cause for event in told for it in event.facts):
            assert twins[0].view(None) == twins[1].view(None)
        witnesses = {move.seat, *chain(*(it.witnesses or () for it in told[0].facts))}
        for seat in set(range(game.players)) - witnesses:
            assert last_event(twins[0], seat) == told[0]


@settings(max_examples=by_effort(8, 30))
@given(games(rounds=15))
def test_the_facts_account_for_every_card_that_moves(run):
    game, moves = run
    piles = Counter({(seat, "hand"): 5 for seat in range(game.players)})
    for _ in moves:
        view = game.view(None)
        for fact in view.events[-1].facts if view.events else ():
            if isinstance(fact, Moved):
                piles[fact.owner, fact.zone] -= fact.count
                piles[fact.receiver, fact.to] += fact.count
        for seat, zone in product(range(game.players), ("hand", "memory", "being")):
            assert piles[seat, zone] == view.size(seat, zone)


def accepts(game, move):
    try:
        game.check(move)
    except IllegalMoveError:
        return False
    return True


@settings(max_examples=by_effort(4, 10))
@given(games(rounds=8))
def test_legal_lists_exactly_the_actions_that_the_rules_accept(run):
    game, moves = run
    cards, chance = game.rules.cards, Random(0)
    for _ in moves:
        view = game.view(seat := game.turn)
        if not view.legal.actions:
            continue
        action = chance.choice(view.legal.actions)
        purse = [card for card in view.hand if card in cards.chi]
        if len(purse) > 6:
            continue
        offers = {pay for size in range(7) for pay in combinations(purse, size)}
        listed = {
            (target.seat, pay, shown)
            for target in action.targets
            for due, shows in ((target.cost, [None]), (target.discounted, view.legal.discounts))
            for shown in shows
            for pay in (view.legal.payments[due] if due <= 3 else ())
        }
        for target in action.targets:
            assert (target.seat, target.cheapest.pay, target.cheapest.discount) in listed
        accepted = set()
        for target in range(game.players):
            for pay in offers:
                for shown in (None, *cards.affinities.intersection(view.hand)):
                    move = Place(seat, action.card, target, pay, shown)
                    if action.type == "attack":
                        own = own_pick(view, seat, cards.attacks[action.card], target, pay)
                        pick = own.cards[: own.least] if own else ()
                        move = Attack(seat, action.card, target, pay, shown, pick)
                    if accepts(game, move):
                        accepted.add((target, pay, shown))
        assert accepted == listed


def test_a_seed_fixes_the_whole_game():
    one, other = (played(mindgame.deal(3, seed=5), "regular").record() for _ in range(2))
    assert one == other
