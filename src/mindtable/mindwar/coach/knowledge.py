"""What one seat knows of a position, in the terms that the coach's reasons use."""

from functools import cached_property

from mindtable.mindwar.coach.evidence import Evidence
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.engine.legal import opponents_with_cards
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import Sure, may_declare_after
from mindtable.mindwar.inference.odds import Odds


class Knowledge:
    def __init__(self, view: View, earlier: Odds | None) -> None:
        self.view, self.odds, self.seat = view, Odds(view, earlier), view.seat or 0
        self.team = range(self.seat % 2, view.players, 2)
        self.rivals = opponents_with_cards(self.seat, view.counts)
        self.sure, self.heard = Sure(view), Evidence(view)
        houses = self.sure.known.houses
        self.held = {house: sum(map(self.is_ours, HOUSE_CARDS[house])) for house in houses}
        """How many cards of each House the team is sure to hold."""
        self.loot = [self._loot(seat) for seat in range(view.players)]

    @cached_property
    def asks(self) -> list[Ask]:
        legal = self.view.legal.ask
        cards, targets = (legal.cards, legal.targets) if legal else ((), ())
        return [Ask(self.seat, target, card) for card in cards for target in targets]

    @cached_property
    def declarations(self) -> list[Claim | Sneak]:
        """For each House, the likeliest of each kind that could be right."""
        legal, odds, found = self.view.legal, self.odds, list[Claim | Sneak]()
        if legal.claim and legal.claim.targets:
            found += (Claim(self.seat, house, it.holders) for house, it in odds.split.items())
        elif legal.claim:
            found += (Claim(self.seat, house) for house, chance in odds.claim.items() if chance)
        if legal.sneak:
            found += (Sneak(self.seat, house, it.holders) for house, it in odds.sneak.items())
        return found

    def chance(self, move: Move | None) -> float:
        """That it succeeds. A lead, or waiting, cannot fail."""
        if isinstance(move, Ask):
            return self.odds.cards[move.card][move.target]
        return 1.0 if move is None or isinstance(move, Lead) else self.odds.chance(move)

    def is_ours(self, card: str) -> bool:
        return not any(self.odds.cards[card][rival] for rival in self.rivals)

    def completes(self, ask: Ask) -> float:
        """The chance that the team holds the whole House, if this ask hits."""
        places = {card: list(self.team) for card in HOUSE_CARDS[HOUSE_OF[ask.card]]}
        both, hit = self.odds.together(places | {ask.card: [ask.target]}), self.chance(ask)
        return round(both / hit, 9) if hit else 0.0

    def _loot(self, seat: int) -> list[str]:
        """The cards that a seat could surely take, given the turn: it saw them change hands."""
        known = self.sure.known
        return [
            card
            for card, number in self.heard.taken.items()
            if HOUSE_OF[card] in known.houses
            and (self.view.events[number - 1].seat - seat) % 2
            and known.holds(seat, HOUSE_OF[card])
        ]

    def has_asked(self, house: str) -> bool:
        """Whether the seat itself has ever asked for a card of the House."""
        asks = (it for it in self.view.events if isinstance(it, Ask) and it.seat == self.seat)
        return any(HOUSE_OF[it.card] == house for it in asks)

    def tells_partners(self, ask: Ask) -> bool:
        """Whether it helps to place a card of the team's, where a claim must name its holder."""
        is_old = ask.card in self.heard.taken or (self.seat, ask.card) in self.heard.lacked
        must_name = preset_of(self.view.rules).claims_name_holders
        return must_name and not is_old and self.is_ours(ask.card)

    def may_declare_after(self, ask: Ask) -> bool:
        """If it hits: at once, or when more sure hits use up the asks, or begin a standoff."""
        view, clues = self.view, self.heard.clues
        hits = {it.card: it for it in self.asks if self.chance(it) == 1 or it == ask}
        most = min(len({it.card for it in self.asks}), sum(view.counts[it] for it in self.rivals))
        run = view.repeats * clues.is_repeat(ask) + sum(map(clues.is_repeat, hits.values()))
        is_open = len(hits) >= most or 0 < view.rules.standoff <= run
        return is_open or may_declare_after(view, clues, ask)

    def ends_game(self, ask: Ask) -> bool:
        return self.heard.clues.is_repeat(ask) and self.view.repeats + 1 >= self.view.rules.limit
