"""Small positions with the test set, and whole games, for the Mind Game tests."""

import copy
from collections import Counter
from pathlib import Path

from mindtable import mindgame
from mindtable.mindgame import Attack, Pickup, Rules

CARD_FILE = Path(__file__).with_name("cards.toml")
CARDS = mindgame.load_cards(CARD_FILE)
RULES = Rules(cards=CARDS)
TELEPATHY = mindgame.load_cards(CARD_FILE.with_name("telepathy.toml"))
WISHES = CARD_FILE.with_name("wishes.toml").read_text()


def position(*seats, chi="", inspiration="", empty=(), rules=RULES):
    """Seat 0's first turn. Each seat is written `hand | memory | being`.

    `chi` and `inspiration` are the tops of the stacks. The other cards lie beneath them, or in
    the last seat's Memory for a stack named in `empty`.
    """
    stacks = map(tuple, rules.cards.stacks())
    deal = mindgame.Deal(
        players=len(seats), first=0, **dict(zip(("chi", "inspiration"), stacks, strict=True))
    )
    game = mindgame.Game(deal, rules)
    table = game._table
    for seat, text in enumerate(seats):
        hand, memory, being = (part.split() for part in [*text.split("|"), "", ""][:3])
        table.hands[seat], table.memories[seat] = hand, memory
        table.stand(seat, being[0] if being else None, seat if being else None)
    table.chi, table.inspiration = chi.split(), inspiration.split()
    placed = everything(game)
    assert not placed - Counter(deal.chi + deal.inspiration), "more copies than the set has"
    for name in ("chi", "inspiration"):
        rest = (Counter(getattr(deal, name)) - placed).elements()
        (table.memories[-1] if name in empty else getattr(table, name)).extend(rest)
    table.phase, table.round = "turn", 1
    return game


def scene(*seats, being=None, card=None, target="other", **stacks):
    """With the wishes, and with a Being `odd` or an Attack `trick` that has the effect given."""
    text = WISHES
    if being:
        text += f'[[being]]\nname = "Odd"\ncopies = 7\ncost = 1\neffect = {being}\n'
    if card:
        text += f'[[attack]]\nname = "Trick"\ncost = 1\ntarget = "{target}"\neffect = {card}\n'
    return position(*seats, rules=Rules(cards=mindgame.read_cards(text)), **stacks)


def everything(game):
    piles = (*game.hands, *game.memories, game.chi_stack, game.inspiration_stack)
    loose = (*game.beings, game.resolving and game.resolving.card)
    return Counter(card for pile in (*piles, loose) for card in pile if card)


def hand(game, seat=0):
    return " ".join(game.hands[seat])


def memory(game, seat=0):
    return " ".join(game.memories[seat])


def attack(game, card, target=1, pay="", discount=None, pick=""):
    move = Attack(game.turn, card, target, tuple(pay.split()), discount, tuple(pick.split()))
    return game.play(move)


def meditate(game, source="inspiration", store=None):
    seat = game.turn
    game.play(mindgame.Meditate(seat))
    if source == "inspiration":
        game.play(Pickup(seat, source))
        game.play(mindgame.Store(seat, store))
    else:
        game.play(Pickup(seat, source, store))


def last_event(game, seat):
    return game.view(seat).events[-1]


def playing(game, *levels, seed=0):
    """Play on, yielding before each move. The levels repeat round the table."""
    bots = [
        mindgame.bot(levels[seat % len(levels)], seed=seed * 10 + seat)
        for seat in range(game.players)
    ]
    while not game.over:
        yield game
        game.play(bots[game.turn].choose(game.view(game.turn, legal=False)))


def played(game, *levels, seed=0):
    for _ in playing(game, *levels, seed=seed):
        pass
    return game


def with_secrets_shuffled(game, seat, chance):
    """The same game, but for which card is which among those that `seat` cannot see."""
    twin = copy.copy(game)
    twin._table = table = game._table.copy()
    twin._events = {viewer: list(events) for viewer, events in game._events.items()}
    twin._moves, twin._last_shown = list(game._moves), list(game._last_shown)
    twin._glance = None
    piles = [table.chi, table.inspiration]
    for rival in range(game.players):
        hidden = [zone for zone in ("hand", "memory") if zone != table.traits[rival].face_up]
        piles += [table.pile(rival, zone) for zone in hidden if rival != seat]
    for is_chi in (True, False):
        slots = [
            (pile, at)
            for pile in piles
            for at, card in enumerate(pile)
            if (card in table.cards.chi) == is_chi
        ]
        cards = chance.sample([pile[at] for pile, at in slots], len(slots))
        for (pile, at), card in zip(slots, cards, strict=True):
            pile[at] = card
    return twin


def short_game(players, seed, cards=CARDS, rounds=20):
    return mindgame.deal(players, seed=seed, rules=Rules(round_limit=rounds, cards=cards))
