"""A choice in Mind War or Literature, as the coach weighs it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from mindtable.core.coaching import Grade, Hint, Judge, Verdict, percent
from mindtable.core.errors import OutOfTurnError
from mindtable.core.racing import race
from mindtable.core.reading import all_of
from mindtable.core.reasons import Point, point
from mindtable.core.record import seat_names
from mindtable.core.verdicts import Case
from mindtable.core.words import say
from mindtable.mindwar.bots.patience import overdue
from mindtable.mindwar.coach import reasons
from mindtable.mindwar.coach.knowledge import Knowledge
from mindtable.mindwar.coach.playouts import Playouts
from mindtable.mindwar.coach.words import deed
from mindtable.mindwar.compiling import Floats
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, card_name, house_name, rank_name
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak, house_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import winning_step
from mindtable.mindwar.inference.odds import Odds

_RACE_TURNS, _RACE_TRIALS, _RACE_DEALS, _CANDIDATES = 4, 500, 16, 12
_TURNS = 12
_FAIR_SHOT, _LONG_SHOT = 0.5, 0.2


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    if view.seat is None or view.seat != view.turn:
        raise OutOfTurnError("a hint needs the view of the seat on turn, in an unfinished game")
    return Choice(Knowledge(view, None), seat_names(names, view.players)).hint()


def judge() -> Judge:
    odds: Odds | None = None

    def judged(view: View, move: Move, names: Sequence[str]) -> Verdict:
        nonlocal odds
        it = Knowledge(view, odds)
        odds = it.odds
        return Choice(it, names).verdict(move)

    return judged


class Choice(Case[Move | None]):
    """Out of turn, None is to wait."""

    about_as_good, precision, most_deals = 0.03, 0.012, 640
    lessons = "mindwar/coach:lesson"

    def __init__(self, it: Knowledge, names: Sequence[str]) -> None:
        self._it, self._names, self._playouts = it, names, Playouts(it.view)
        view, name = it.view, names.__getitem__
        self.seat, self.number = it.seat, len(view.events) + 1
        leads = view.legal.lead
        self.is_forced = not view.events or bool(leads and len(leads.targets) == 1)
        self.phrases = dict.fromkeys(("seat", "rival"), name) | {
            "house": house_name,
            "cards": lambda cards: all_of([*map(card_name, cards)] or [""]),
        }
        self.plainest = self._winning or self._likely[0]

    @cached_property
    def _likely(self) -> list[Move | None]:
        """The plainest first. Of the asks in one House to one player, only the likeliest."""
        it, view = self._it, self._it.view
        if view.legal.lead:
            targets = sorted(
                view.legal.lead.targets,
                key=lambda seat: (len(it.loot[seat]), view.counts[seat], seat == it.seat),
            )
            return [Lead(it.seat, target) for target in reversed(targets)]
        declarations = sorted(it.declarations, key=self._appeal, reverse=True)
        sure = [move for move in declarations if it.chance(move) == 1]
        if view.turn != it.seat:
            return [*sure, None]
        alike = {(HOUSE_OF[ask.card], ask.target): ask for ask in sorted(it.asks, key=self._appeal)}
        asks = sorted(alike.values(), key=self._appeal, reverse=True)[:_CANDIDATES]
        has_use = any(it.chance(ask) or it.tells_partners(ask) for ask in asks)
        if not asks or (declarations and overdue(view) and not has_use):
            return [*declarations[:3]]
        risks = filter(self._is_worth_a_try, declarations[len(sure) :])
        return [*sure, *asks, *risks]

    def _is_worth_a_try(self, move: Claim | Sneak) -> bool:
        least = _LONG_SHOT if reasons.probably_theirs(self._it, move) else _FAIR_SHOT
        return self._it.chance(move) >= least

    def _appeal(self, move: Ask | Claim | Sneak) -> tuple[float, ...]:
        it, chance = self._it, round(self._it.chance(move), 9)
        if isinstance(move, Ask):
            telling = not chance and it.tells_partners(move)
            return chance, telling, it.held[HOUSE_OF[move.card]], -len(it.loot[move.target])
        empties_hand = {*it.view.hand} <= {*HOUSE_CARDS[move.house]}  # which would end the turn
        return chance, not empties_hand

    @cached_property
    def _winning(self) -> Move | None:
        it = self._it
        sure: list[Move] = [move for move in (*it.declarations, *it.asks) if it.chance(move) == 1]
        return winning_step(it.view, it.seat, sure) if it.view.turn == it.seat else None

    def strongest(self) -> Move | None:
        plainest, seeds = self.plainest, count(3)
        moves = [plainest, *filter(self._could_displace_plainest, self._likely[1:])]
        if self._winning or self.is_forced or len(moves) == 1:
            return plainest

        def scores(left: Sequence[int], deals: int) -> Floats:
            return self._scores([moves[n] for n in left], deals, next(seeds), _RACE_TURNS)

        return moves[race(scores, [0.0] * len(moves), _RACE_TRIALS, _RACE_DEALS)]

    def _could_displace_plainest(self, move: Move | None) -> bool:
        return bool(self.objection(self.plainest, move)) and not self.is_waste(move, self.plainest)

    def _scores(self, moves: Sequence[Move | None], deals: int, seed: int, turns: int) -> Floats:
        return self._playouts.scores(moves, self._it.odds.sample(deals, seed), seed, turns)

    def gaps(self, better: Move | None, move: Move | None, deals: int, seed: int) -> list[float]:
        return list((self._scores([better, move], deals, seed, _TURNS) @ (1, -1)).tolist())

    def certain_fault(self, move: Move | None) -> tuple[Grade, Point] | None:
        it = self._it
        if isinstance(move, Claim | Sneak) and not it.chance(move):
            return "blunder", reasons.remark(it, move, None)
        if move and self._winning and not it.sure.keeps_win(move) and not self._win_can_wait(move):
            missed = point("mindwar/coach:misses-win")
            return "blunder", missed if it.chance(move) else reasons.remark(it, move, None)
        return None

    def _win_can_wait(self, move: Move) -> bool:
        """Whether declaring stays open, or nobody can take Houses that one hand holds whole."""
        it = self._it
        cards = {card for house in it.sure.win() for card in HOUSE_CARDS[house]}
        is_safe = cards <= {*it.view.hand} and not it.view.legal.sneak
        if not isinstance(move, Ask) or it.ends_game(move):
            return False
        return is_safe or (it.chance(move) == 1 and it.may_declare_after(move))

    def is_waste(self, move: Move | None, better: Move | None) -> bool:
        it = self._it
        if not isinstance(move, Ask) or it.chance(move) or not it.chance(better):
            return False
        return not reasons.purpose(it, move, better)

    def objection(self, move: Move | None, better: Move | None) -> Point | None:
        return next(filter(None, reasons.objections(self._it, move, better) if move else ()), None)

    def remark(self, move: Move | None) -> Point:
        assert move
        is_rival = move != self.best and self.chance(self.best) != 0
        said = reasons.remark(self._it, move, self.best if is_rival else self.plainest)
        if said.kind == "gamble":
            return said._replace(facts=said.facts | {"how": "plain"})
        return said._replace(is_harmless=said.facts.get("purpose") == "none")

    def support(self, best: Move | None, instead_of: Move | None) -> Point | None:
        it = self._it
        if self._winning:
            return point("mindwar/coach:wins", self.remark(best).clues)
        if best and it.chance(best) in (0, 1):
            return self.remark(best)
        if why := best and reasons.probably_theirs(it, best):
            return why
        if best != self.plainest and it.chance(self.plainest):
            why = self.objection(self.plainest, best)
            return why if not instead_of or (why and why.kind == "exposes") else None
        is_likeliest = best == self.plainest and isinstance(best, Ask)
        is_as_likely = (
            isinstance(instead_of, Ask) and it.chance(instead_of) >= it.chance(best) - 0.01
        )
        return point("mindwar/coach:likeliest") if is_likeliest and not is_as_likely else None

    def is_like(self, move: Move | None, best: Move | None) -> bool:
        if not (move and best) or isinstance(move, Lead):
            return self.is_forced
        chance, offered = self._it.chance(move), self._it.chance(best)
        if chance == 1 and not isinstance(move, Ask):
            return True
        is_akin = type(move) is type(best) and house_of(move) == house_of(best)
        return is_akin and chance > offered - 1e-9 > 0

    def orders(self, move: Move | None, instead_of: Move | None) -> Iterator[str]:
        if move is None or isinstance(move, Lead):
            yield deed(move, self._names, None) if move else say("mindwar/coach:wait")
            return
        chance, is_ask = self._it.chance(move), isinstance(move, Ask)
        odds = "sure-miss" if not chance else "gamble" if chance < 1 else "sure" + "-hit" * is_ask
        for told in self._deeds(move, instead_of):
            yield say("mindwar/coach:order", deed=told, odds=odds, chance=percent(chance))

    def _deeds(self, move: Ask | Claim | Sneak, other: Move | None) -> list[str]:
        whole = deed(move, self._names, self.seat)
        if isinstance(move, Ask) or not move.holders:
            return [whole]
        if not (isinstance(other, type(move)) and other.house == move.house and other.holders):
            return [whole, deed(replace(move, holders=None), self._names, self.seat)]
        changes = [
            say("mindwar/coach:renamed", seat=self._names[seat], cards=rank_name(card))
            for card, seat in move.holders.items()
            if seat != other.holders[card]
        ]
        brief = say("mindwar/coach:name-others", house=house_name(move.house))
        return [say("mindwar/coach:rename", changes=all_of(changes)), brief]

    def chance(self, move: Move | None) -> float | None:
        return None if move is None or isinstance(move, Lead) else self._it.chance(move)
