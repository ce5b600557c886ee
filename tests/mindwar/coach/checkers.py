"""For each reason, a test of what its sentence tells a player. They share no code with the coach.

A claim is tested against the record, the exact odds, and the move played on: in the true deal, and
in others that the mover cannot tell from it.
"""

import re
from functools import cached_property

from msgspec.structs import replace
from pytest import approx  # noqa: PT013

from mindtable.mindwar import Ask, AskEvent, Claim, Lead, Odds, Sneak, team_of
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, card_name, house_name, mask_of
from mindtable.mindwar.engine.game import redealt
from mindtable.mindwar.engine.race import certain_score
from tests.support import checking
from tests.support.checking import NAMES, Checkers, telling

CHECKERS = Checkers()
checks = CHECKERS.of
CERTAIN_FAULTS = {
    "cannot-be-right": ["blunder"],
    "misses-win": ["blunder"],
    "cannot-hit": ["inaccuracy", "blunder"],
}
_SURE = 1 - 1e-9


class Scene:
    """A reason's position. `move` is the one that it follows, and `advice` the coach's."""

    def __init__(self, game, seat, odds, move, advice, reason):
        self.game, self.seat, self.odds, self.view = game, seat, odds, game.view(seat)
        self.move, self.advice, self.clues = move, advice, reason.clues
        self.text, self.is_played = reason.text, reason.about == "played"
        self.team = range(seat % 2, game.players, 2)
        self.rivals = range(1 - seat % 2, game.players, 2)

    @property
    def chance(self):
        return self.odds.chance(self.move)

    @property
    def asks(self):
        legal = self.view.legal.ask
        return [Ask(self.seat, seat, card) for card in legal.cards for seat in legal.targets]

    @property
    def cited(self):
        (number,) = self.clues
        return self.view.events[number - 1]

    @cached_property
    def heard(self):
        """The odds of one who knows the hand and the hand sizes, and heard only the clues."""
        asks = tuple(self.view.events[number - 1] for number in self.clues)
        assert all(isinstance(it, AskEvent) for it in asks)
        odds, truth = Odds(replace(self.view, events=asks)), holders(self.game)
        for house in {HOUSE_OF[it.card] for it in asks}:
            is_possible = odds.together({card: [truth[card]] for card in HOUSE_CARDS[house]})
            assert is_possible, "a later move has outdated a clue"
        return odds

    def deals(self, where=lambda game: True, count=3):
        """The true one first, of those that fit."""
        seen = {it.card for it in self.view.events if isinstance(it, AskEvent) and it.hit}
        unseen = mask_of(holders(self.game).keys() - seen - set(self.view.hand))
        imagined = (redealt(self.game, unseen, it) for it in self.odds.sample(400, 0).tolist())
        found = [self.game] * bool(where(self.game))
        while len(found) < count and (game := next(filter(where, imagined), None)):
            found.append(game)
        return found

    def after(self, ask, *, hit):
        deals = self.deals(lambda game: (ask.card in game.hands[ask.target]) == hit)
        return [played(game, ask) for game in deals]


def holders(game):
    return {card: seat for seat, hand in enumerate(game.hands) for card in hand}


def played(game, *moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def succeeds(game, move):
    event = game.copy().play(move)
    return event.hit if isinstance(move, Ask) else event.winner == team_of(move.seat)


def sure_asks(game, seat):
    view = game.view(seat)
    if not (legal := view.legal.ask):
        return []
    odds = Odds(view).cards
    return [Ask(seat, n, it) for it in legal.cards for n in legal.targets if odds[it][n] == 1]


def can_force_win(game, seat, tried):
    """By moves that the seat knows will succeed, before any rival moves."""
    if game.over or certain_score(game.rules, game.houses, seat) is not None:
        return game.winner == team_of(seat) or (
            not game.over and certain_score(game.rules, game.houses, seat) == 1
        )
    view = game.view(seat)
    if (key := (game.hands, view.can_declare, game.turn)) in tried:
        return False
    tried.add(key)
    odds, legal, asks = Odds(view), view.legal, sure_asks(game, seat)
    sure = [Claim(seat, house) for house, it in odds.claim.items() if it > _SURE]
    if legal.claim and legal.claim.targets:
        sure = [Claim(seat, h, it.holders) for h, it in odds.split.items() if it.chance > _SURE]
    if legal.sneak:
        sure += [Sneak(seat, h, it.holders) for h, it in odds.sneak.items() if it.chance > _SURE]
    steps = [[move] for move in sure if legal.claim]
    for house in dict.fromkeys(HOUSE_OF[ask.card] for ask in asks):
        room = game.rules.limit - view.repeats
        steps.append([ask for ask in asks if HOUSE_OF[ask.card] == house][:room])
    return any(can_force_win(played(game, *moves), seat, tried) for moves in steps)


# Odds, and their proofs


@checks("odds")
def _(it, chance):
    assert isinstance(it.move, Ask)
    assert 0 < chance == approx(it.chance) != 1


@checks("gamble costly", "gamble plain")
def _(it, how, chance, house):
    assert house == it.move.house
    assert 0 < chance == approx(it.chance) != 1
    for game in it.deals(lambda game: not succeeds(game, it.move)):
        assert played(game, it.move).houses[house] != team_of(it.seat)


@checks("likeliest")
def _(it):
    assert isinstance(it.move, Ask)
    assert it.chance > max(map(it.odds.chance, it.asks)) - 1e-8


@checks("sure")
def _(it, **facts):
    assert it.chance == approx(1)
    assert succeeds(it.game, it.move)
    assert ("sure hit" in it.text) <= isinstance(it.move, Ask)


@checks("sure showed")
def _(it, seat, house, **facts):
    asks = [it.view.events[number - 1] for number in it.clues]
    assert any((ask.seat, HOUSE_OF[ask.card]) == (seat, house) for ask in asks)
    moved = {ask.card for ask in it.view.events if getattr(ask, "hit", False)}
    unseen = set(HOUSE_CARDS[house]) - moved
    assert [card for card in unseen if it.heard.cards[card][seat]] == [it.move.card]


@checks("sure took", "sure showed", "sure deduced")
def _(it, seat, **facts):
    assert seat == it.move.target


@checks("sure counted", "sure showed", "sure deduced", "sure placed", "sure in-hand")
def _(it, **facts):
    assert it.heard.chance(it.move) == approx(1)


@checks("sure deduced")
def _(it, seat, **facts):
    others = set(range(it.game.players)) - {seat, it.seat}
    assert it.clues or not any(it.view.counts[other] for other in others)


@checks("sure in-hand")
def _(it, seat, house, **facts):
    assert house == it.move.house
    assert set(HOUSE_CARDS[house]) <= set(it.game.hands[seat])


@checks("sure placed")
def _(it, house, **facts):
    assert house == it.move.house


@checks("cannot-hit", "cannot-be-right")
def _(it, **facts):
    assert it.chance == 0
    assert not succeeds(it.game, it.move)
    assert isinstance(it.move, Ask) == ("purpose" in facts)


def _named_for(it, card):
    """The seats of which one must hold that card, for the move to succeed."""
    if isinstance(it.move, Ask):
        assert card == it.move.card
        return [it.move.target]
    assert HOUSE_OF[card] == it.move.house
    return [it.move.holders[card]] if it.move.holders else list(it.team)


@checks("sure took", "cannot-hit took", "cannot-be-right took")
def _(it, seat, cards=None, **facts):
    (card,) = cards or [it.move.card]
    assert (it.cited.seat, it.cited.card, it.cited.hit) == (seat, card, True)
    assert not _has_moved_since(it, card)
    assert card in it.game.hands[seat]
    assert (seat in _named_for(it, card)) == (it.chance > 0)


def _has_moved_since(it, card):
    """If not, one move proves where a card is or is not, though the rest that it told is old."""
    later = it.view.events[it.clues[0] :]
    return any(isinstance(ask, AskEvent) and ask.hit and ask.card == card for ask in later)


@checks("cannot-hit asked", "cannot-be-right asked")
def _(it, seat, cards, **facts):
    assert (it.cited.seat, [it.cited.card], it.cited.hit) == (seat, cards, False)
    assert not _has_moved_since(it, cards[0])
    assert _named_for(it, cards[0]) == [seat]


@checks("cannot-hit lacked", "cannot-be-right lacked")
def _(it, seat, cards, **facts):
    assert (it.cited.target, [it.cited.card], it.cited.hit) == (seat, cards, False)
    assert not _has_moved_since(it, cards[0])
    assert _named_for(it, cards[0]) == [seat]


@checks("cannot-hit elsewhere", "cannot-be-right elsewhere")
@checks("cannot-hit counted", "cannot-be-right counted")
def _(it, cards, **facts):
    (card,) = cards
    assert not any(it.heard.cards[card][seat] for seat in _named_for(it, card))


@checks("cannot-be-right own", "cannot-be-right not-own")
def _(it, how, seat, cards):
    assert (seat, it.clues) == (it.seat, ())
    assert (cards[0] in it.view.hand) == (how == "own")
    assert (seat not in _named_for(it, cards[0])) == (how == "own")
    assert it.heard.chance(it.move) == 0


@checks("cannot-be-right showed")
def _(it, how, seat, house):
    assert (it.cited.seat, HOUSE_OF[it.cited.card], it.move.house) == (seat, house, house)
    assert house in map(HOUSE_OF.get, it.game.hands[seat])
    won = set()
    for ask in it.view.events[it.clues[0] - 1 :]:
        if isinstance(ask, AskEvent) and ask.hit and HOUSE_OF[ask.card] == house:
            assert ask.target != seat or ask.card in won, "that may be the card that it showed"
            won |= {ask.card} if ask.seat == seat else set()
    assert not any(seat in _named_for(it, card) for card in HOUSE_CARDS[house])


@checks("cannot-be-right too-many")
def _(it, how, seat):
    assert [*it.move.holders.values()].count(seat) > len(it.game.hands[seat])


@checks("cannot-be-right dealt")
def _(it, seat, house, **facts):
    asks = [ask for ask in it.view.events if isinstance(ask, AskEvent)]
    taken = {ask.card for ask in asks if ask.hit}
    assert set(it.game.hands[seat]) & set(HOUSE_CARDS[house]) - taken
    assert {card for card, holder in it.move.holders.items() if holder == seat} <= taken


@checks("cannot-be-right no-room", "cannot-be-right dealt")
def _(it, **facts):
    """It is the six together that fail: any one of them could be where it is said to be."""
    assert it.heard.chance(it.move) == 0
    for card in HOUSE_CARDS[it.move.house]:
        assert any(it.heard.cards[card][seat] for seat in _named_for(it, card))


# What a sure miss is for


@checks("cannot-hit none")
def _(it, **facts):
    assert any(map(it.odds.chance, it.asks)), "no ask could hit, and it does not say so"


@checks("cannot-hit all-miss")
def _(it, **facts):
    assert not any(map(it.odds.chance, it.asks))


@checks("cannot-hit holds-back")
def _(it, house, **facts):
    assert it.game.rules.preset == "mind-war"
    asks = [ask for ask in it.asks if HOUSE_OF[ask.card] == house and _completes(it, ask)]
    assert any(_closes_declaring(it, ask) for ask in asks)


def _closes_declaring(it, ask):
    """Whether, after a hit, even the sure hits that follow may leave no way to declare."""
    for game in it.after(ask, hit=True):
        while not (game.over or game.legal.claim) and (asks := sure_asks(game, it.seat)):
            game.play(asks[0])
        if not game.view(it.seat).can_declare:
            return True
    return False


def _completes(it, ask):
    """The chance that it hits, and leaves the team with the whole House."""
    ours = dict.fromkeys(HOUSE_CARDS[HOUSE_OF[ask.card]], it.team)
    return it.odds.together(ours | {ask.card: [ask.target]})


@checks("cannot-hit keeps-turn")
def _(it, rival, **facts):
    assert rival in it.rivals
    assert played(it.game, it.move).turn != rival
    _has_sure_cards(it, rival)


def _has_sure_cards(it, rival):
    for game in it.deals():
        odds, held = Odds(game.view(rival)).cards, set(map(HOUSE_OF.get, game.hands[rival]))
        assert any(odds[card][n] == 1 for card in odds if HOUSE_OF[card] in held for n in it.team)


@checks("cannot-hit tells")
def _(it, **facts):
    card = it.move.card
    for ask in (it for it in it.view.events if isinstance(it, AskEvent) and it.card == card):
        assert not ask.hit, "partners know it already"
        assert it.seat not in (ask.seat, ask.target), "partners know it already"
    after = played(it.game, it.move)
    assert not any(Odds(after.view(seat)).cards[card][it.seat] for seat in it.team)


# Against a move


@checks("misses-win")
def _(it):
    assert all(can_force_win(game, it.seat, set()) for game in it.deals())
    if it.chance > _SURE:
        assert not all(can_force_win(played(game, it.move), it.seat, set()) for game in it.deals())


@checks("ends-game")
def _(it):
    repeat = it.move
    if not it.is_played:
        assert played(it.game, it.move).reason != "limit"
        repeat = next(ask for ask in it.asks if played(it.game, ask).over)
    for game in it.deals():
        after = played(game, repeat)
        assert (after.reason, after.view(None).repeats) == ("limit", game.rules.limit)
        assert after.winner != team_of(it.seat)


@checks("passes-up")
def _(it, how, house):
    assert isinstance(it.advice, Claim | Sneak)
    assert house == it.advice.house


@checks("passes-up closes")
def _(it, how, house):
    assert it.game.rules.declare == "turn-start"
    asks = [it.move] if it.is_played else filter(it.odds.chance, it.asks)
    assert any(_closes_declaring(it, ask) for ask in asks)


@checks("passes-up risks")
def _(it, how, house):
    assert not it.is_played or it.chance < 1
    for game in it.after(it.move, hit=False) if it.is_played else ():
        assert game.turn != it.seat
        assert house not in game.houses


@checks("exposes surely", "exposes maybe")
def _(it, completes, house, cards, seat):
    ask = it.game.check(Ask(it.seat, seat, *cards))
    assert (ask == it.move) == it.is_played
    assert HOUSE_OF[ask.card] == house
    whole = _completes(it, ask)
    assert whole > 0
    assert (whole / it.odds.chance(ask) > _SURE) == (completes == "surely")
    assert it.game.rules.preset == "mind-war"
    assert not any(game.over for game in it.after(ask, hit=True))
    assert _closes_declaring(it, ask)


@checks("hands-turn")
def _(it, seat, cards, count):
    assert count == len(set(cards)) > 0
    if not it.is_played:
        assert it.move.target != seat
        assert it.chance < 1
        return _has_sure_cards(it, seat)
    assert it.chance < 1
    for game in it.after(it.move, hit=False):
        _takes(game, seat, cards)
    return None


def _takes(game, seat, cards):
    assert game.turn == seat
    asks = {ask.card: ask for ask in sure_asks(game, seat)}
    for card in cards:
        assert card in asks
        assert not game.over
        assert game.play(asks[card]).hit


@checks("reveals")
def _(it, seat, house, cards):
    assert (seat, HOUSE_OF[cards[0]]) == (it.seat, house)
    assert cards[0] in it.view.legal.ask.cards
    assert (HOUSE_OF[it.move.card] == house) == it.is_played
    asks = (ask for ask in it.view.events if isinstance(ask, AskEvent) and ask.seat == seat)
    assert house not in {HOUSE_OF[ask.card] for ask in asks}
    elsewhere = dict.fromkeys(HOUSE_CARDS[house], set(range(it.game.players)) - {seat})
    after = played(it.game, Ask(seat, it.view.legal.ask.targets[0], *cards))
    assert not any(Odds(after.view(rival)).together(elsewhere) for rival in it.rivals)


# For a move


@checks("wins")
def _(it):
    assert it.chance == approx(1)
    assert all(can_force_win(played(game, it.move), it.seat, set()) for game in it.deals())


@checks("probably-theirs")
def _(it, house):
    assert house == it.move.house
    assert it.odds.together(dict.fromkeys(HOUSE_CARDS[house], it.rivals)) > 0.5


@checks("opening")
def _(it):
    assert (type(it.move), it.view.events) == (Lead, ())


@checks("leader")
def _(it, seat, cards, count, size):
    assert it.move == Lead(it.seat, seat)
    assert (count, size) == (len(set(cards)), len(it.game.hands[seat]))
    for game in it.deals() if cards else ():
        _takes(played(game, it.move), seat, cards)


# A whole verdict or hint


def check_verdict(game, move, verdict):
    seat, odds = move.seat, Odds(game.view(move.seat))
    with telling(verdict):
        checking.check_verdict(verdict, CERTAIN_FAULTS)
        assert (verdict.number, verdict.seat) == (len(game.view(None).events) + 1, seat)
        assert verdict.played == move
        assert verdict.chance == _exact(odds, move)
        assert verdict.best_chance == _exact(odds, verdict.best)
        _check_figures(verdict.reasons[0].text, verdict.chance)
        if verdict.chance == 0 and isinstance(move, Ask):
            assert verdict.reasons[0].kind == "cannot-hit"
            assert verdict.why.startswith("This cannot hit")
        elif verdict.chance == 0:
            assert (verdict.reasons[0].kind, verdict.verdict) == ("cannot-be-right", "blunder")
        if verdict.verdict == "blunder" and verdict.reasons[0].kind == "cannot-hit":
            assert (verdict.loss or 0) >= 20 or can_force_win(game, seat, set())
        _check_advice(game, seat, verdict.best, verdict.best_chance, verdict.advice)
        _check_reasons(game, seat, odds, move, verdict.best, verdict.reasons)


def check_hint(game, hint):
    seat, odds = game.turn, Odds(game.view(game.turn))
    with telling(hint):
        assert hint.chance == _exact(odds, hint.move)
        if hint.chance == 0:
            assert [it.kind for it in hint.reasons] == ["cannot-hit"]
        _check_advice(game, seat, hint.move, hint.chance, checking.check_hint(hint))
        _check_reasons(game, seat, odds, None, hint.move, hint.reasons)


def _exact(odds, move):
    return None if move is None or isinstance(move, Lead) else approx(odds.chance(move), abs=1e-12)


def _check_figures(text, chance):
    for bound, figure in re.findall(r"(under |over )?(\d+)%", text):
        assert 0 < int(figure) < 100
        if bound:
            assert (100 * chance < int(figure)) == (bound == "under ")
        else:
            assert abs(100 * chance - int(figure)) < 0.501


def _check_advice(game, seat, move, chance, advice):
    if move is None:
        assert seat != game.turn
        return
    assert (game.check(move), move.seat) == (move, seat)
    if not advice or isinstance(move, Lead):
        return
    if isinstance(move, Ask):
        assert f"{NAMES[move.target]} for the {card_name(move.card)}" in advice
    elif " instead" in advice:
        named = re.findall(r"(\w+) for the ", advice)
        assert named
        assert set(named) <= {NAMES[holder] for holder in move.holders.values()}
    else:
        assert house_name(move.house) in advice
    _check_figures(advice, chance)
    assert ("%" in advice) == (0 < chance < _SURE)
    assert ("iss on purpose" in advice) == (chance == 0)
    assert ("sure hit" in advice or "cannot fail" in advice) == (chance > _SURE)


def _check_reasons(game, seat, odds, move, advice, reasons):
    for reason in reasons:
        subject = move if reason.about == "played" else advice
        if reason.about == "best":
            assert "%" not in reason.text, "one figure stands for one thing"
        CHECKERS.check(Scene(game, seat, odds, subject, advice, reason), reason)
