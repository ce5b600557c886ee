"""For each reason, a test of what its sentence tells a player. They share no code with the coach.

A claim is tested against the record, the true cards, and the move played on in the true game.
"""

import re
from collections import Counter
from functools import cached_property
from itertools import takewhile

from msgspec import UNSET
from msgspec.structs import asdict, replace

from mindtable import mindgame
from mindtable.mindgame import Attack, Draw, Meditate, Pick, Pickup, Place, Reveal, Store
from mindtable.mindgame.engine.costs import cost_changes
from mindtable.mindgame.engine.facts import Guarded, Lacked, Moved, Seen, Turn
from tests.support import checking
from tests.support.checking import Checkers, telling

CHECKERS = Checkers()
checks = CHECKERS.of
_WASTES = ("no-effect", "misnamed", "misplaced", "overpays", "gives-up", "clash", "nothing-new")
CERTAIN_FAULTS = {"misses-win": ["blunder"], "cannot-win": ["mistake"]} | {
    kind: ["inaccuracy"] for kind in _WASTES
}
_MIND, _STACK = ("hand", "memory"), "stack"
_PAIR = {"dark", "light"}


class Scene:
    """A reason's position. `move` is the one that it follows, and `advice` the coach's."""

    def __init__(self, game, move, advice, reason):
        self.game, self.seat, self.view = game, move.seat, game.view(move.seat)
        self.move, self.advice, self.clues = move, advice, reason.clues
        self.text, self.is_played = reason.text, reason.about == "played"
        self.cards, self.own = game.rules.cards, mind(game, move.seat)

    @cached_property
    def facts(self):
        """What the move brings about in the true game, up to the end of the turn."""
        return finish_turn(self.game, self.move)[1]

    def moved(self, zone=None, to=None):
        """The lots of cards that leave a zone of the mover's, or reach one."""
        return [
            it
            for it in self.facts
            if isinstance(it, Moved)
            and (zone is None or (it.owner == self.seat and it.zone in zone))
            and (to is None or (it.receiver == self.seat and it.to in to))
        ]

    @cached_property
    def choice(self):
        """What the move picks from."""
        if isinstance(self.move, Pick):
            return self.view.legal.pick
        (action,) = (it for it in self.view.legal.actions if it.card == self.move.card)
        return next(it.pick for it in action.targets if it.seat == self.move.target)

    @property
    def picked(self):
        return self.move.cards if isinstance(self.move, Pick) else self.move.pick

    @cached_property
    def traded(self):
        """The Affinities that the choice itself takes from the mover, and those that it brings."""
        picked = Counter(self.picked)
        lots = (it for it in self.moved() if it.by == self.seat and it.cause and it.cards)
        keeps = (it for it in self.moved(to=_MIND) if it.cards)  # a Being's insight has no cause
        lot = next((it for it in (*lots, *keeps) if Counter(it.cards) == picked), None)
        cards = Counter(it for it in self.picked if it in self.cards.affinities)
        if not cards or not lot:
            return Counter(), Counter()
        leaves = lot.owner == self.seat and lot.zone in _MIND
        comes = lot.receiver == self.seat and lot.to in _MIND
        return cards if leaves > comes else Counter(), cards if comes > leaves else Counter()

    @property
    def held(self):
        """The mover's Affinities, after that choice."""
        own = Counter(it for it in self.own if it in self.cards.affinities)
        return own - self.traded[0] + self.traded[1]

    def clashes(self, cards):
        is_spared = self.cards.traits[self.game.beings[self.seat]].no_clash
        return set(cards) >= _PAIR and not is_spared

    def chi(self, cards):
        return sum(self.cards.chi.get(card, 0) for card in cards)


def mind(game, seat):
    return (*game.hands[seat], *game.memories[seat])


def finish_turn(game, move):
    """A copy of the game at the end of this turn, and the facts as the mover saw them."""
    game, bot, facts = game.copy(), mindgame.bot("regular", seed=0), []
    start = game.view(None, legal=False)
    while True:
        game.play(move)
        seat = start.turn
        facts += game.view(seat, since=game.view(None, legal=False).moves - 1).events[-1].facts
        if game.over or not start.round or any(map(_begins_turn, facts)):
            return game, [*takewhile(lambda it: not _begins_turn(it), facts)]
        move = bot.choose(game.view(game.turn, legal=False))


def _begins_turn(fact):
    return isinstance(fact, Turn) and fact.how == "begins"


def gains(game, move):
    """Whether the turn ends with more Affinities for the mover."""
    return finish_turn(game, move)[0].view(move.seat).held > game.view(move.seat).held


def wins(game, seat):
    if not game.view(seat).legal.reveal:
        return False
    game = game.copy()
    return game.play(Reveal(seat)).won


# Revelations


@checks("wins")
def _(it, count):
    assert it.move == Reveal(it.seat)
    event = it.game.copy().play(it.move)
    assert (event.won, event.held) == (True, count)


@checks("misses-win")
def _(it):
    assert it.move != Reveal(it.seat)
    assert wins(it.game, it.seat)


@checks("cannot-win too-few")
def _(it, how, count, needed):
    event = it.game.copy().play(it.move)
    assert (event.won, event.held, event.needed) == (False, count, needed)
    assert count < needed


@checks("cannot-win clash")
def _(it, how, cards):
    event = it.game.copy().play(it.move)
    assert (event.won, event.clash) == (False, True)


@checks("cannot-win clash", "clash")
def _(it, how, cards):
    assert set(cards) == _PAIR
    assert it.clashes(cards)
    if "nobody" in it.text:
        assert not any(traits.no_clash for traits in it.cards.traits.values())


# What is wrong with a move


def _guards(it):
    return {fact.owner: fact for fact in it.facts if isinstance(fact, Guarded)}


def _reached(it):
    """The seats that an Attack gets through to."""
    on_all = it.cards.attacks[it.move.card].target == "all"
    aimed = set(range(it.game.players)) - {it.seat} if on_all else {it.move.target}
    return aimed - _guards(it).keys()


@checks("blocked blocks", "blocked reflects", "blocked clears", "blocked rebounds")
def _(it, how, seat, cards):
    guard = _guards(it)[seat]
    assert [guard.cause] == cards
    assert guard.how == ("block" if how in ("blocks", "clears") else "reflect")
    assert not _reached(it)


@checks("blocked clears", "blocked rebounds")
def _(it, how, seat, cards):
    assert any((lot.owner, lot.zone, lot.count) == (seat, "being", 1) for lot in it.moved())


@checks("no-effect all-safe")
def _(it, how, cards):
    assert cards == [it.move.card]
    assert not _reached(it)
    assert len(_guards(it)) == it.game.players - 1


@checks("no-effect no-card")
def _(it, how, cards):
    assert cards == [it.move.card]
    for fact in it.facts:
        if isinstance(fact, Moved | Seen) and (fact.cause, fact.by) == (it.move.card, it.seat):
            assert not fact.count or fact.zone == "play"


@checks("misnamed")
def _(it, how, cards):
    assert set(cards) <= set(it.move.pick)
    assert not any(card in mind(it.game, seat) for card in cards for seat in _reached(it))
    hits = [lot for lot in it.moved(to=_MIND) if lot.do == "hit"]
    assert not hits or not set(hits[0].cards) & set(cards)


@checks("misnamed own")
def _(it, how, cards):
    assert all(card in it.own and it.cards.by_id[card].copies == 1 for card in cards)


@checks("misnamed seen")
def _(it, how, cards):
    for card, places in _proved(it, cards).items():
        assert card in it.own or not places & _reached(it)


@checks("sure one", "sure several")
def _(it, who, cards, seat=None):
    seats = {seat} if who == "one" else _reached(it)
    assert set(cards) <= set(it.move.pick)
    assert seats <= _reached(it)
    for card, places in _proved(it, cards).items():
        assert places <= seats
        assert any(card in mind(it.game, seat) for seat in seats)


def _proved(it, cards):
    """Where each card may be, by the cited moves alone. Each of them must bear on some card."""
    proved, telling = {}, set()
    for card in cards:
        assert it.cards.by_id[card].copies == 1
        places = {_STACK, *range(it.game.players)}
        for number in it.clues:
            places, bears = _followed(card, places, it.view.events[number - 1].facts)
            telling |= {number} if bears else set()
        proved[card] = places - {it.seat}
    assert telling == set(it.clues), "a clue has nothing to do with those cards"
    return proved


def _may_hide_an_affinity(lot):
    is_chi = lot.zone == "chi" or lot.chi == lot.count
    return lot.cards is None and not is_chi and lot.only in (None, "affinity")


def _followed(card, places, facts):
    """Where a card may be after one turn's facts, and whether any of them bears on it."""
    bears, searched, before = False, set(), places
    for fact in facts:
        owner = _STACK if getattr(fact, "owner", 0) is None else getattr(fact, "owner", None)
        if isinstance(fact, Moved):
            goal = _STACK if fact.receiver is None else fact.receiver
            before = before if fact.together else places
            searched.clear()
            if card in (fact.cards or ()):
                places, bears = {goal}, True
            elif owner != goal and _may_hide_an_affinity(fact):
                places, bears = places | ({goal} if owner in before else set()), True
        elif isinstance(fact, Seen) and fact.cards is not None:
            if card in fact.cards:
                places, bears = {owner}, True
                searched.clear()
            elif fact.whole:
                searched.add((owner, fact.zone))
                if searched >= {(owner, zone) for zone in _MIND}:
                    places, bears = places - {owner}, True
        elif isinstance(fact, Lacked) and card in fact.cards and fact.zone == "mind":
            places, bears = places - {owner}, True
    return places, bears


_HELPS = ("guard", "guard_hand", "guard_memory", "veil", "grip", "ward", "solace", "sight", "reach")
_HELPS += ("chi_draw", "insight", "reflect", "voice", "spy", "counter", "sealed", "no_clash")
_NEITHER = ("expires", "returns", "pickup_cost", "no_pickup")


@checks("misplaced helps", "misplaced hinders")
def _(it, how, cards, seat):
    assert it.move == replace(it.move, card=cards[0], target=seat)
    assert (seat == it.seat) == (how == "hinders")
    traits = {k: v for k, v in asdict(it.cards.traits[cards[0]]).items() if v and k not in _NEITHER}
    helps = {(k in _HELPS) != (isinstance(v, int) and v < 0) for k, v in traits.items()}
    assert helps == {how == "helps"}


@checks("overpays")
def _(it, paid, enough, cards, count):
    assert cards == [it.move.discount] * count
    assert it.chi(it.move.pay) == paid > enough
    others = (move for move in mindgame.legal_moves(it.view) if type(move) is type(it.move))
    assert any(
        (move.card, move.target, it.chi(move.pay)) == (it.move.card, it.move.target, enough)
        and move.discount in (None, it.move.discount)
        for move in others
    )


@checks("gives-up loses")
def _(it, how, cards):
    assert Counter(cards) == it.traded[0] != Counter()


@checks("gives-up leaves")
def _(it, how, cards):
    assert set(cards) <= it.cards.affinities
    assert Counter(cards) <= Counter(it.choice.cards) - Counter(it.picked)
    assert (it.choice.to_seat, it.choice.to in _MIND) == (it.seat, True)
    assert it.traded[1].total() < it.choice.most


@checks("clash makes", "clash ends")
def _(it, how, cards):
    assert (it.clashes(it.own), it.clashes(it.held)) == (how == "ends", how == "makes")


@checks("clash avoids")
def _(it, how, cards):
    assert not it.clashes(it.held)
    assert it.clashes([*it.held, *it.choice.cards])


@checks("nothing-new", "takes-back cycles")
def _(it, cards, how=None):
    taken, stored = it.moved(_MIND, _MIND)[:2]
    assert (taken.zone, stored.to) == ("memory", "memory")
    assert list(taken.cards) == list(stored.cards) == cards


@checks("passes-up hides")
def _(it, how, cards):
    assert set(cards) <= set(it.view.hand) & it.cards.affinities
    assert not any(cards[0] in lot.cards for lot in it.moved(("hand",), ("memory",)))


@checks("passes-up names")
def _(it, how, cards):
    assert set(cards) <= set(it.advice.pick) - set(it.own)
    assert all(
        any(card in mind(it.game, seat) for seat in range(it.game.players)) for card in cards
    )


@checks("passes-up being")
def _(it, how):
    assert (type(it.advice), it.advice.target) == (Place, it.seat)
    assert not (isinstance(it.move, Place) and it.move.target == it.seat)


@checks("passes-up chance")
def _(it, how):
    """Noise may hide the gap in a few deals, so more are dealt until it shows."""
    lead = 0
    for seed in range(200):
        game = mindgame.imagine(it.view, seed=seed)
        lead += gains(game, it.advice) - gains(game, it.move)
        if lead >= 3:
            break
    assert lead > 0


# What a move does


@checks("odds")
def _(it, chance):
    """Whether such figures come true is tested over many moves: see `forecasts`."""
    if not it.is_played:  # the advice states it, and `forecasts` reads it there
        assert not it.text
        return
    least, most = stated(it.text)
    assert least <= chance <= most


def stated(text):
    """The chances that a rough figure stands for."""
    ((word, figure),) = re.findall(r"(under|about|over) (\d+)%", text)
    figure = int(figure) / 100
    return {"under": (0, figure), "over": (figure, 1)}.get(word, (figure - 0.051, figure + 0.051))


@checks("takes")
def _(it, cards, count, needed):
    assert Counter(cards) == it.traded[1]
    assert (count, needed) == (it.held.total(), it.view.needs[it.seat])
    assert count <= needed or " of the " not in it.text
    assert not it.clashes(it.held) or count < needed, "it reads as enough to win"


@checks("no-affinity own")
def _(it, whose):
    assert (it.choice.owner, it.choice.zone in (*_MIND, "being")) == (it.seat, True)
    assert not it.cards.affinities & set(it.picked)


@checks("no-affinity other")
def _(it, whose):
    assert not it.cards.affinities & set(it.choice.cards)


@checks("hides", "stores decoy", "stores keeps", "stores idles", "stores worthless")
def _(it, cards, how=None):
    stored = next(lot for lot in it.moved(["hand"], ["memory"]) if not lot.cause)
    assert list(stored.cards) == cards


@checks("stores decoy", "stores keeps", "stores idles")
def _(it, how, cards):
    assert cards[0] not in it.cards.affinities, "an Affinity counts in Memory too"
    assert it.cards.chi.get(cards[0]) != 0, "it could not be used in Hand either"


@checks("stores worthless")
def _(it, how, cards):
    assert it.cards.chi[cards[0]] == 0


@checks("stores nothing")
def _(it, how, cards):
    assert it.move == Store(it.seat)


@checks("stack chi", "stack inspiration")
def _(it, stack):
    assert it.move == Draw(it.seat, stack)
    assert set(it.game.chi_stack) <= it.cards.chi.keys()
    assert not set(it.game.inspiration_stack) & it.cards.chi.keys()


@checks("meditates")
def _(it, how, count, held):
    assert it.move == Meditate(it.seat)
    assert it.game.copy().play(it.move).count == count


@checks("meditates no-action")
def _(it, **facts):
    assert not any(isinstance(move, Place | Attack) for move in mindgame.legal_moves(it.view))


@checks("meditates short")
def _(it, how, count, held):
    assert it.chi(it.view.hand) == held < 3
    assert count


@checks("meditates inspires")
def _(it, how, count, held):
    assert count
    assert it.game.inspiration_stack


@checks("meditates plain")
def _(it, how, count, held):
    assert ("draws Chi" in it.text) <= bool(count)


@checks("takes-back cycles")
def _(it, how, cards):
    assert not it.game.inspiration_stack


@checks("takes-back being", "takes-back saves")
def _(it, how, cards):
    assert list(it.moved(["being"], ["hand"])[0].cards) == cards


@checks("takes-back saves")
def _(it, how, cards):
    others = (it for it in mindgame.legal_moves(it.view) if getattr(it, "source", "") != "being")
    if other := next((move for move in others if isinstance(move, Pickup | Store)), None):
        lots = (fact for fact in finish_turn(it.game, other)[1] if isinstance(fact, Moved))
        assert any((lot.owner, lot.zone) == (it.seat, "being") for lot in lots)


@checks("takes-back memory")
def _(it, how, cards):
    assert list(it.moved(["memory"], ["hand"])[0].cards) == cards
    assert it.move.store != cards[0] or cards[0] in it.view.hand


def _surcharges(it, card):
    """What a Being adds to each Attack by its player, and to each on its player."""
    traits, attacks = it.cards.traits[card], it.cards.attacks.values()
    return [cost_changes(attack, traits, traits) for attack in attacks if not attack.piercing]


@checks("being")
def _(it, how, cards, seat):
    assert isinstance(it.move, Place)
    assert ([it.move.card], it.move.target) == (cards, seat)


@checks("being blocks")
def _(it, how, cards, seat):
    assert re.search(r"next Attack on you (is blocked|happens to)", it.cards.by_id[cards[0]].text)


@checks("being guards", "being arms")
def _(it, how, cards, seat):
    assert all(on > 0 and (how == "guards" or by < 0) for by, on in _surcharges(it, cards[0]))


@checks("being sees")
def _(it, how, cards, seat):
    assert re.search(r"pick up Inspiration, see the top \d+", it.cards.by_id[cards[0]].text)
    assert len(it.game.inspiration_stack) > 1


@checks("being names")
def _(it, how, cards, seat):
    assert re.search(r"you may name \d+ more", it.cards.by_id[cards[0]].text)


@checks("card")
def _(it, cards, text):
    card = it.move.card if isinstance(it.move, Place | Attack) else it.view.question.card
    assert cards == [card]
    assert not it.text or f"“{it.cards.by_id[card].text}”" in it.text
    if isinstance(it.move, Attack):
        assert _reached(it), "the text will not happen"


@checks("spends")
def _(it, cards, paid):
    assert ([it.move.card], it.chi(it.move.pay)) == (cards, paid)


@checks("answers")
def _(it, cards, count):
    assert isinstance(it.move, Pick)
    assert cards == [it.view.question.card] * count


# A whole verdict or hint


def check_verdict(game, move, verdict):
    with telling(verdict):
        checking.check_verdict(verdict, CERTAIN_FAULTS)
        assert (verdict.number, verdict.seat) == (game.view(None).moves + 1, move.seat)
        assert _unordered(verdict.played) == _unordered(move)
        assert (verdict.chance, verdict.best_chance) == (None, None)
        if wins(game, move.seat):
            assert verdict.verdict == ("best" if move == Reveal(move.seat) else "blunder")
        elif isinstance(move, Reveal):
            assert verdict.reasons[0].kind == "cannot-win"
        _check_advice(game, verdict.best, verdict.advice, verdict.reasons[1:])
        for reason in verdict.reasons:
            subject = verdict.played if reason.about == "played" else verdict.best
            CHECKERS.check(Scene(game, subject, verdict.best, reason), reason)


def check_hint(game, hint):
    with telling(hint):
        _check_advice(game, hint.move, checking.check_hint(hint), hint.reasons)
        assert isinstance(hint.move, Reveal) == wins(game, game.turn)
        for reason in hint.reasons:
            CHECKERS.check(Scene(game, hint.move, hint.move, reason), reason)


def forecasts(game, verdict):
    """Each chance of an Affinity that a verdict states, and whether one then comes."""
    own = verdict.reasons[0]
    if own.kind == "odds":
        yield own.facts["chance"], gains(game, verdict.played)
    if "%" in (verdict.advice or ""):
        yield sum(stated(verdict.advice)) / 2, gains(game, verdict.best)


def _unordered(move):
    fields = asdict(replace(move, chance=UNSET)).items()
    return type(move), {k: sorted(v) if isinstance(v, tuple) else v for k, v in fields}


def _check_advice(game, move, advice, reasons):
    assert (game.check(move), move.chance) == (move, UNSET)
    if not advice:
        return
    card = move.store if isinstance(move, Pickup) else getattr(move, "card", None)
    assert not card or game.rules.cards.by_id[card].name in advice
    if _is_a_try(game, move) and not any(it.kind in ("sure", "takes", "blocked") for it in reasons):
        assert "%" in advice, "a gamble is advised without its odds"


def _is_a_try(game, move):
    """Whether it draws or steals unseen cards, as a way to an Affinity."""
    if not isinstance(move, Attack):
        return isinstance(move, Pickup) and move.source == "inspiration"
    order = game.rules.cards.attacks[move.card].orders[0]
    steals = (order.owner, order.receiver) == ("target", "you") and order.to in _MIND
    is_apt = order.only in (None, "affinity") and order.zone in (*_MIND, "mind")
    on_rival = move.target != move.seat or game.rules.cards.attacks[move.card].target == "all"
    return steals and is_apt and on_rival and order.doer == "you"
