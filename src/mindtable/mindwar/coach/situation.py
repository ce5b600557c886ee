"""All that the coach works out from the view of the seat on turn."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from mindtable.mindwar.bots.master import Estimate, estimates
from mindtable.mindwar.bots.patience import HOPELESS, overdue
from mindtable.mindwar.coach.evidence import Evidence
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, mask_of, team_of
from mindtable.mindwar.engine.legal import opponents_with_cards
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, house_of
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View, declares_freely, legal_for
from mindtable.mindwar.inference.certainty import Sure, clinches, may_declare_after
from mindtable.mindwar.inference.deduction import Deduction, deduce
from mindtable.mindwar.inference.odds import Odds

ABOUT_AS_GOOD = 0.015
TELLING = 0.2  # how far `master`'s reading must be from the count to be worth a mention


def playable(ranked: list[Estimate]) -> list[Estimate]:
    """The estimates of the moves that `master` would consider."""
    kept = [it for it in ranked if isinstance(it.move, Ask) or it.success > HOPELESS]
    return kept or sorted(ranked, key=lambda it: it.success, reverse=True)


def as_if_on_turn(view: View, seat: int) -> View:
    view = replace(view, phase="play", turn=seat, can_declare=True)
    return replace(view, legal=legal_for(view))


class Situation:
    def __init__(self, view: View, names: Sequence[str], earlier: Odds | None = None) -> None:
        self.estimates = estimates(view)
        self.view, self.names, self.seat = view, names, self.estimates[0].move.seat
        self.odds = Odds(view, earlier)
        self.hand = mask_of(view.hand)
        self.team = range(self.seat % 2, view.players, 2)
        self.rivals = opponents_with_cards(self.seat, view.counts)
        self.decided = certain_score(view.rules, view.houses, self.seat) is not None
        self.stalled = overdue(view) > 0
        self.sure = Sure(view)
        self.winning = list(self.sure.win())
        self.declares_freely = declares_freely(view)

    @cached_property
    def best(self) -> Estimate:
        """`master`'s choice, unless a move that a learner would understand is about as good."""
        first, *others = playable(self.estimates)
        if isinstance(first.move, Lead) or self.winning or self.stalled:
            return first
        near = [it for it in others if it.win >= first.win - ABOUT_AS_GOOD]
        if isinstance(first.move, Ask):
            sure = self.sure_claims()
            claims = (it for it in others if it.move in sure)
            return next((it for it in claims if it in near or self._exposed(it)), first)
        if self.odds_read(first.move) < 0.5 and not self.decided:
            return next((it for it in near if it.success > first.success), first)
        return first

    def _exposed(self, claim: Estimate) -> bool:
        return bool(self.view.legal.sneak) and self.in_the_open(house_of(claim.move) or "") > 4

    @cached_property
    def can_hit(self) -> bool:
        asks = (it.move for it in self.estimates if isinstance(it.move, Ask))
        return any(self.odds.cards[ask.card][ask.target] for ask in asks)

    @cached_property
    def heard(self) -> Evidence:
        return Evidence(self.view)

    @cached_property
    def public(self) -> Deduction:
        """What the whole table can be sure of."""
        return deduce(replace(self.view, seat=None, hand=()), self.heard.clues)

    def chance(self, move: Move) -> float:
        """That the move succeeds, by exact counting."""
        return 1.0 if isinstance(move, Lead) else self.odds.chance(move)

    def odds_read(self, move: Move) -> float:
        """That chance as the coach quotes it: `master`'s reading, if the count is far from that."""
        chance, estimate = self.chance(move), self.estimate(move)
        if chance in (0, 1) or estimate is None or abs(estimate.success - chance) < TELLING:
            return chance
        return min(max(round(estimate.success * 20), 1), 19) / 20

    def estimate(self, move: Move) -> Estimate | None:
        return next((it for it in self.estimates if it.move == move), None)

    def ours(self, card: str) -> float:
        """The chance that the seat's team holds a card."""
        chances = self.odds.cards[card]
        may_be_ours = any(chances[seat] for seat in self.team)
        return 1 - sum(chances[rival] for rival in self.rivals) if may_be_ours else 0

    def held(self, house: str) -> int:
        """How many cards of a House the seat knows that its team holds."""
        return sum(self.ours(card) == 1 for card in HOUSE_CARDS[house])

    def completes(self, ask: Ask, *, running: bool = False) -> float:
        """The chance that the team holds the whole House, if this ask hits.

        With `running`, also once the House's sure cards have been taken after it.
        """
        places = {card: list(self.team) for card in HOUSE_CARDS[HOUSE_OF[ask.card]]}
        if running:
            places |= {it.card: [it.target] for it in self.sure_asks() if it.card in places}
        both, hit = self.odds.together(places | {ask.card: [ask.target]}), self.chance(ask)
        share = both / hit if hit else 0.0
        return 1.0 if share > 1 - 1e-9 else share

    def may_claim_after(self, ask: Ask) -> bool:
        return may_declare_after(self.view, self.heard.clues, ask)

    def ends_game(self, ask: Ask) -> bool:
        return self.heard.clues.is_repeat(ask) and self.view.repeats + 1 == self.view.rules.limit

    def in_the_open(self, house: str, also: str | None = None) -> int:
        """How many cards of a House everyone can place, counting the card `also`."""
        cards = HOUSE_CARDS[house]
        return sum(card == also or self.public.holder(card) is not None for card in cards)

    def loot(self, seat: int) -> list[str]:
        """The cards that everyone can see `seat` could take, given the turn."""
        public, rivals = self.public, range(1 - seat % 2, self.view.players, 2)
        houses = [house for house in public.houses if public.holds(seat, house)]
        return [it for house in houses for it in HOUSE_CARDS[house] if public.holder(it) in rivals]

    def sure_asks(self) -> list[Ask]:
        asks = [it.move for it in self.estimates if isinstance(it.move, Ask)]
        return [ask for ask in asks if self.odds.cards[ask.card][ask.target] == 1]

    def sure_claims(self) -> list[Claim]:
        likely = (it.move for it in self.estimates if it.success > 0.5)
        return [move for move in likely if isinstance(move, Claim) and self.chance(move) == 1]

    def clinches(self, house: str, seat: int) -> bool:
        """Whether the House would settle an open game for that seat's team."""
        return not self.decided and clinches(self.view, seat, [house])

    def realm_race(self, house: str, seat: int) -> int:
        """The Houses that a seat's team has won in this one's realm, if it can still unite it."""
        realm = preset_of(self.view.rules).realm_of(house)
        owners = [self.view.houses[other] for other in realm if other in self.view.houses]
        return len(owners) if set(owners) == {team_of(seat)} else 0
