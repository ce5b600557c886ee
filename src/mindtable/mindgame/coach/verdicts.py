"""A choice in Mind Game, as the coach weighs it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from msgspec import UNSET
from msgspec.structs import replace

from mindtable.core.coaching import Grade, Hint, Judge, Verdict
from mindtable.core.edition import has_compiler
from mindtable.core.reasons import Point, point
from mindtable.core.record import seat_names
from mindtable.core.verdicts import Case
from mindtable.core.words import say
from mindtable.mindgame.bots.worth import profiles
from mindtable.mindgame.coach import reasons
from mindtable.mindgame.coach.playouts import Playouts
from mindtable.mindgame.coach.words import chi_in, choice_in, deed, named
from mindtable.mindgame.engine.choices import legal_moves
from mindtable.mindgame.engine.legal import legal_for, would_win
from mindtable.mindgame.engine.moves import Attack, Move, Pick, Pickup, Place, Reveal, Store
from mindtable.mindgame.engine.view import View

_LIKELIER = 0.15  # a difference in odds that speaks for itself
_QUOTED = 30  # the most words of a card's text that a reason quotes


def hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The best move for the seat on turn, and why. The same view always gives the same hint."""
    return Choice(Playouts(), view, seat_names(names, view.players)).hint()


def judge() -> Judge:
    playouts = Playouts()

    def judged(view: View, move: Move, names: Sequence[str]) -> Verdict:
        return Choice(playouts, view, names).verdict(_as_sent(view, move))

    return judged


class Choice(Case[Move]):
    about_as_good, precision, most_deals = 0.01, 0.005, 1280
    lessons = "mindgame/coach:lesson"

    def __init__(self, playouts: Playouts, view: View, names: Sequence[str]) -> None:
        self._playouts, self.plainest = playouts, _as_sent(view, playouts.consider(view))
        self._view = view = replace(view, legal=legal_for(view))
        self._names, self.seat, self.number = names, view.seat or 0, view.moves + 1
        self.is_forced = not any(islice(legal_moves(view), 1, 2))
        self._hope = cache(self._playouts.hope)
        self.phrases = {
            "seat": names.__getitem__,
            "cards": lambda cards: named(view, cards),
            "text": lambda card: view.rules.cards.by_id[card].text,
            "chance": _roughly,
        }

    def strongest(self) -> Move:
        return _as_sent(self._view, self._playouts.strongest())

    def gaps(self, better: Move, move: Move, deals: int, seed: int) -> list[float]:
        return self._playouts.gaps(better, move, deals, seed)

    def certain_fault(self, move: Move) -> tuple[Grade, Point] | None:
        view = self._view
        if view.phase == "turn" and would_win(view):
            return "blunder", point("mindgame/coach:misses-win")
        return ("mistake", reasons.revelation(view)) if isinstance(move, Reveal) else None

    def is_waste(self, move: Move, better: Move) -> bool:
        """A blocked Attack is none, since it uses up the Being that blocks it."""
        flaw = self._flaw(move, better)
        return flaw is not None and flaw.kind != "blocked"

    def _flaw(self, move: Move, better: Move) -> Point | None:
        shared = {it.kind for it in reasons.flaws(self._view, better)}
        if getattr(move, "card", None) != getattr(better, "card", None):
            shared.add("overpays")  # which is then not what sets them apart
        return next((it for it in reasons.flaws(self._view, move) if it.kind not in shared), None)

    def objection(self, move: Move, better: Move) -> Point | None:
        if flaw := self._flaw(move, better):
            return flaw
        card = reasons.stored(move)
        is_idle = card and card not in self._view.rules.cards.affinities
        is_idle = is_idle and not reasons.is_worthless(self._view, card)
        sources = {getattr(it, "source", None) for it in (move, better)}
        if is_idle and len(sources) == 1 and not reasons.stored(better):
            return point("mindgame/coach:stores", how="idles", cards=[card])
        own, other = self._told(move), self._told(better)
        is_a_try = has_compiler() and other.kind in ("odds", "sure", "takes")
        if is_a_try and self._hope(better) > self._hope(move) + _LIKELIER:
            return own if own.kind == "odds" else point("mindgame/coach:passes-up", how="chance")
        if own.kind == other.kind == "sure" and len(other.facts["cards"]) > len(own.facts["cards"]):
            cards = [card for card in other.facts["cards"] if card not in own.facts["cards"]]
            return point("mindgame/coach:passes-up", how="names", cards=cards)
        if own.kind in ("sure", "takes"):
            return None
        if other.kind == "hides" != own.kind and isinstance(move, Store):
            return point("mindgame/coach:passes-up", how="hides", cards=other.facts["cards"])
        if other.kind == "being" and not isinstance(move, Place):
            return point("mindgame/coach:passes-up", how="being")
        return next((it for it in reasons.flaws(self._view, move) if it.kind == "overpays"), None)

    def remark(self, move: Move) -> Point:
        flaw = next(reasons.flaws(self._view, move), None)
        if flaw and flaw.kind == "blocked":
            how = "rebounds" if flaw.facts["how"] == "reflects" else "clears"
            return flaw._replace(facts=flaw.facts | {"how": how})
        return flaw._replace(is_harmless=True) if flaw else self._told(move)

    def _told(self, move: Move) -> Point:
        """What it does."""
        view = self._view
        if isinstance(move, Reveal):
            return reasons.revelation(view)
        if merit := reasons.sure_names(view, move) or next(reasons.merits(view, move), None):
            return merit
        if has_compiler() and self._is_gamble(move):
            return point("mindgame/coach:odds", chance=round(self._hope(move), 2))
        asked = view.question and view.question.card
        card = move.card if isinstance(move, Place | Attack) else asked
        if card and len(view.rules.cards.by_id[card].text.split()) <= _QUOTED:
            return point("mindgame/coach:card", cards=[card], text=card)
        if isinstance(move, Place | Attack):
            return point("mindgame/coach:spends", cards=[card], paid=chi_in(view, move.pay))
        return point("mindgame/coach:answers", cards=[card] * bool(card), count=int(bool(card)))

    def _is_gamble(self, move: Move) -> bool:
        """Whether it is a try for an Affinity that is not in sight."""
        view, made = self._view, choice_in(self._view, move)
        if isinstance(move, Attack) and not reasons.trade(view, move):
            profile = profiles(view.rules.cards, view.players)[move.card]
            return profile.hand or profile.memory or self._hope(move) > 0.05
        is_naming = isinstance(move, Pick) and made is not None and made[0].do == "name"
        return is_naming or (isinstance(move, Pickup) and move.source == "inspiration")

    def support(self, best: Move, instead_of: Move | None) -> Point | None:
        said = self.remark(best)
        told = self._told(best) if said.is_harmless else said
        return None if told.kind in ("spends", "answers") else told

    def is_like(self, move: Move, best: Move) -> bool:
        if isinstance(move, Place | Attack) and isinstance(best, Place | Attack):
            is_no_dearer = chi_in(self._view, move.pay) <= chi_in(self._view, best.pay)
            return is_no_dearer and replace(move, pay=best.pay, discount=best.discount) == best
        return False

    def orders(self, move: Move, instead_of: Move | None) -> Iterator[str]:
        told = self.support(move, None) or self._told(move)
        odds = "gamble" if told.kind == "odds" else "none"
        chance = _roughly(told.facts.get("chance", 0))
        for brief in (False, True):
            told_deed = deed(self._view, move, self._names, brief=brief)
            yield say("mindgame/coach:order", deed=told_deed, odds=odds, chance=chance)


def _roughly(chance: float) -> str:
    tens = round(10 * chance)
    return say("mindgame/coach:roughly", tens=tens, percent=10 * tens)


def _as_sent(view: View, move: Move) -> Move:
    """Without its chance outcomes, which are hindsight, and with its cards in one order."""
    in_order, move = view.rules.cards.in_order, replace(move, chance=UNSET)
    if (made := choice_in(view, move)) and not made[0].ordered:
        move = replace(move, **{"cards" if isinstance(move, Pick) else "pick": in_order(made[1])})
    return replace(move, pay=in_order(move.pay)) if isinstance(move, Place | Attack) else move
