"""From play-outs to advice and verdicts, in any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from mindtable.core.coaching import Grade, Hint, Reason, Verdict, capital
from mindtable.core.edition import has_compiler
from mindtable.core.reasons import Phrases, Point
from mindtable.core.words import say

M = TypeVar("M")

LOSSES: dict[Grade, float] = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.05}
"""The least winning chance that each slip gives up."""
MOST_WORDS = 35
_CLEAR = 2.5  # standard errors
_FIRST_DEALS = 40


class Gap(NamedTuple):
    """How much likelier to win one move is than another, and the standard error of that."""

    mean: float
    error: float

    @property
    def clear(self) -> float:
        """The gap, or 0 if it is not clear of noise."""
        return round(self.mean, 3) if self.mean > max(_CLEAR * self.error, 0.005) else 0.0


class Case(ABC, Generic[M]):
    """One seat's choice, as that seat sees it. It answers the same each time."""

    about_as_good: float
    """How much better than the plainest move another must be, to be advised."""
    precision: float
    """The standard error at which a comparison is over."""
    most_deals: int
    lessons: str
    """The message that has a headline for each kind of reason."""
    seat: int
    number: int
    phrases: Phrases
    is_forced: bool
    plainest: M
    """What a sensible player would think of first."""

    @abstractmethod
    def strongest(self) -> M:
        """The winner of a quick race between the likely moves."""

    @abstractmethod
    def gaps(self, better: M, move: M, deals: int, seed: int) -> Sequence[float]:
        """For each imagined deal, the chance of winning after one move, less after the other."""

    @abstractmethod
    def certain_fault(self, move: M) -> tuple[Grade, Point] | None:
        """One that needs no play-out, with the least verdict that it gets."""

    @abstractmethod
    def is_waste(self, move: M, better: M) -> bool:
        """Whether it is known to waste something, for no purpose that `better` lacks."""

    @abstractmethod
    def objection(self, move: M, better: M) -> Point | None:
        """What can be said against a move, and not against the other."""

    @abstractmethod
    def remark(self, move: M) -> Point:
        """On a move that is no slip: its odds, or what it does."""

    @abstractmethod
    def support(self, best: M, instead_of: M | None) -> Point | None:
        """What speaks for the advice, beyond the odds that go with it."""

    @abstractmethod
    def is_like(self, move: M, best: M) -> bool:
        """Whether they differ only in a detail."""

    @abstractmethod
    def orders(self, move: M, instead_of: M | None) -> Iterator[str]:
        """A move as an order, with its odds if it has any: in full, then more briefly."""

    def chance(self, move: M) -> float | None:
        """Its exact odds, where a game has those."""
        return None

    def compared(self, better: M, move: M, bar: float, seed: int) -> Gap:
        """In more and more deals, until the gap is precise, or can hardly reach `bar`."""
        gaps: list[float] = []
        while True:
            gaps += self.gaps(better, move, len(gaps) or _FIRST_DEALS, seed + len(gaps))
            mean = fmean(gaps)
            error = (fmean([(it - mean) ** 2 for it in gaps]) / len(gaps)) ** 0.5
            precise = error < max(self.precision, mean / 8)
            if precise or mean + error < bar or len(gaps) >= self.most_deals:
                return Gap(mean, error)

    @cached_property
    def best(self) -> M:
        """The race favours a lucky move, so its winner must beat the plainest in fresh deals."""
        plainest, bar = self.plainest, self.about_as_good
        strongest = self.strongest() if has_compiler() else plainest
        if strongest == plainest or self.is_waste(strongest, plainest):
            return plainest
        return strongest if self.compared(strongest, plainest, bar, 1).clear > bar else plainest

    def hint(self) -> Hint:
        _, why, reasons = self._advised("reasons:hint", None, None)
        return Hint(self.best, why, self.chance(self.best), reasons)

    def _graded(self, move: M) -> tuple[Grade, float, Point | None]:
        """With its loss, and what is wrong with it."""
        best = self.best
        if move == best:
            return "best", 0.0, None
        least, flaw = self.certain_fault(move) or (None, self.objection(move, best))
        is_waste = self.is_waste(move, best)
        # A gap with no cause that can be named comes from the quirks of the imagined players.
        bar = 0 if is_waste or least else LOSSES["inaccuracy"]
        gap = self.compared(best, move, bar, 2) if flaw and has_compiler() else Gap(0, 0)
        is_hopeless = self.chance(move) == 0 and gap.mean > -gap.error
        if is_waste and (gap.clear or is_hopeless):
            least = least or "inaccuracy"
        fine: Grade = "best" if not gap.clear and self.is_like(move, best) else "good"
        slips = (it for it, loss in LOSSES.items() if gap.clear >= loss or it == least)
        return next(slips, fine), gap.clear, flaw

    def verdict(self, move: M) -> Verdict:
        grade, loss, flaw = self._graded(move)
        point = flaw if flaw and grade in LOSSES else self.remark(move)
        if not flaw and grade != "best":  # then its cost has not been measured
            point = point._replace(is_harmless=False)
        own = point.worded("played", self.phrases)
        advice, why = None, own.text
        reasons: tuple[Reason, ...] = (own,)
        if grade in LOSSES:
            advice, why, reasons = self._advised("reasons:better", move, own)
        best = move if grade == "best" else self.best
        return Verdict(
            number=self.number,
            seat=self.seat,
            verdict=grade,
            played=move,
            best=best,
            loss=round(100 * loss, 1) if loss else None,
            chance=self.chance(move),
            best_chance=self.chance(best),
            forced=self.is_forced,
            why=why,
            reasons=reasons,
            headline=say(self.lessons, kind=own.kind) if advice else None,
            advice=advice,
        )

    def _advised(
        self, message: str, move: M | None, own: Reason | None
    ) -> tuple[str, str, tuple[Reason, ...]]:
        """The advice, all that is said, and its reasons: the fullest telling that is short."""
        before, point = [own] if own else [], self.support(self.best, move)
        is_echo = own and point and (own.kind, own.facts) == (point.kind, point.facts)
        support = [point.worded("best", self.phrases)] if point and not is_echo else []
        unsaid = [replace(it, text="") for it in support if it.clues or not it.text]
        is_told = own and point and own.clues and own.clues == point.clues
        for after, order in product(
            (unsaid,) if is_told else (support, unsaid), self.orders(self.best, move)
        ):
            advice, reasons = say(message, order=order, Order=capital(order)), (*before, *after)
            texts = [*(it.text for it in before), advice, *(it.text for it in after)]
            if len((why := " ".join(filter(None, texts))).split()) <= MOST_WORDS:
                break
        return advice, why, reasons
