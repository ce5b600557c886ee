"""Mind War and Literature as arrays. This is the reference that the batch is tested against.

Seats are counted clockwise from the observer, who is 0: even seats are its team.
"""

from functools import reduce
from operator import or_

import numpy as np

from mindtable.core.encoding import MOST, BaseEncoding, Int8s, Layout, Questions, pick
from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindwar.engine.cards import HOUSE_MASK, mask_of, team_of
from mindtable.mindwar.engine.moves import Ask, Claim, Lead, Move, Sneak
from mindtable.mindwar.engine.rules import Rules, check_table, deck_of, given_rules, preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.clues import Memory


class Encoding(BaseEncoding[View, Move]):
    """The observations and actions of one table size and deck."""

    def __init__(self, players: int = 6, rules: Rules | None = None) -> None:
        rules = given_rules(rules)
        players = check_table(players, rules)
        self._players, self._rules, self._deck = players, rules, deck_of(rules)
        self._houses = list(self._deck.houses)
        self._card_numbers = {card: number for number, card in enumerate(self._deck.cards)}
        self._memory = Memory()
        cards, houses = len(self._deck.cards), len(self._houses)
        # `batch_kernels.py` writes these in the same order.
        super().__init__(
            {
                "hand": ((cards,), 1),
                "moved": ((cards,), 1),
                "may_hold": ((players, cards), 1),
                "holds": ((players, cards), 1),
                "named": ((players, cards), 1),
                "shown": ((players, houses), 1),
                "won": ((3, houses), 1),
                "declaring": ((2, houses), 1),
                "next_card": ((cards,), 1),
                "holders": ((6, players), 1),
                "turn": ((players,), 1),
                "counts": ((players,), cards),
                "leading": ((), 1),
                "can_declare": ((), 1),
                "standoff": ((), 1),
                "repeats": ((), MOST),
                "repeats_left": ((), MOST),
            },
            Layout(
                {
                    "ask": (players // 2, cards),
                    "claim": (houses,),
                    "sneak": (houses if preset_of(rules).has_sneaks else 0,),
                    "seat": (players,),
                }
            ),
        )

    def _on_turn(self, view: View) -> bool:
        if not isinstance(view, View):
            raise MalformedError(f"expected a Mind War view, not {quote(view)}")
        if view.seat is None:
            raise MalformedError("an observation needs a seat's view, not a spectator's")
        if view.players != self._players or view.rules.deck != self._rules.deck:
            raise MalformedError("that view is of another table size or deck than this encoding")
        return view.seat == view.turn

    def _describe(
        self, view: View, topic: str, answers: list[int], parts: dict[str, Int8s]
    ) -> None:
        assert view.seat is not None
        seats = [(view.seat + step) % view.players for step in range(view.players)]
        clues, hand = self._memory.recall(view), mask_of(view.hand)
        in_play = sum(HOUSE_MASK[house] for house in self._houses if house not in view.houses)
        # The observer's own row is what the table knows of it. The others use its hand too.
        public = [clues.may[seat] & in_play if view.counts[seat] else 0 for seat in seats]
        may = [public[0], *(cards & ~hand for cards in public[1:])]
        holds = [_only(public, 0), *(_only(may[1:], row) for row in range(view.players - 1))]

        named = [clues.named[seat] & in_play for seat in seats]
        shown = [clues.shown[seat] & in_play for seat in seats]
        planes = self._planes([hand, clues.moved & in_play, *may, *holds, *named, *shown])
        parts["hand"][:], parts["moved"][:] = planes[0], planes[1]
        by_seat = planes[2:].reshape(4, view.players, -1)
        parts["may_hold"][:], parts["holds"][:], parts["named"][:] = by_seat[:3]
        parts["shown"][:] = by_seat[3, :, ::6]
        owners = (team_of(view.seat), team_of(view.seat + 1), "void")
        for house, owner in view.houses.items():
            parts["won"][owners.index(owner), self._houses.index(house)] = 1
        if answers:
            (deed, number), *holders = map(self.action.locate, answers)
            parts["declaring"][int(deed == "sneak"), number] = 1
            parts["next_card"][6 * number + len(holders)] = 1
            for rank, (_, holder) in enumerate(holders):
                parts["holders"][rank, holder] = 1
        parts["turn"][:] = [seat == view.turn for seat in seats]
        parts["counts"][:] = [view.counts[seat] for seat in seats]
        parts["leading"][...] = view.phase == "lead"
        parts["can_declare"][...] = view.can_declare and view.seat == view.turn
        parts["standoff"][...] = view.standoff
        parts["repeats"][...] = min(view.repeats, MOST)
        parts["repeats_left"][...] = min(view.rules.limit - view.repeats, MOST)

    def _planes(self, masks: list[int]) -> Int8s:
        """Each mask as a row of 0s and 1s, in deck order."""
        words = np.array(masks, "<u8").view(np.uint8).reshape(-1, 8)
        return np.unpackbits(words, 1, len(self._deck.cards), "little").view(np.int8)

    def _questions(self, view: View) -> Questions[Move]:
        seat, legal = view.seat or 0, view.legal
        if legal.lead:
            return Lead(seat, (yield from self._name_seat(seat, legal.lead.targets)))
        openings = []
        if legal.ask:
            cards = [self._card_numbers[card] for card in legal.ask.cards]
            rows = [self._ask_row(seat, target) for target in legal.ask.targets]
            openings = [row + card for row in rows for card in cards]
        for deed, declaration in (("claim", legal.claim), ("sneak", legal.sneak)):
            if declaration:
                openings += [self._declare(deed, house) for house in declaration.houses]

        deed, number = self.action.locate((yield "move", openings))
        if deed == "ask":
            row, card = divmod(number, len(self._deck.cards))
            return Ask(seat, (seat + 2 * row + 1) % view.players, self._deck.cards[card])
        house, declaration = self._houses[number], legal.sneak if deed == "sneak" else legal.claim
        if not (declaration and declaration.targets):
            return Claim(seat, house)
        holders = {}
        for name in self._deck.houses[house]:
            holders[name] = yield from self._name_seat(seat, declaration.targets)
        return (Sneak if deed == "sneak" else Claim)(seat, house, holders)

    def _name_seat(self, seat: int, targets: tuple[int, ...]) -> Questions[int]:
        return pick("seat", {self._seat(seat, target): target for target in targets})

    def _spell(self, view: View, move: Move) -> list[int]:
        if not isinstance(move, Move):
            return []
        if isinstance(move, Lead):
            return [self._seat(move.seat, move.target)]
        if isinstance(move, Ask):
            return [self._ask_row(move.seat, move.target) + self._card_numbers[move.card]]
        cards = self._deck.houses[move.house]
        holders = [move.holders[card] for card in cards] if move.holders else []
        opening = self._declare("sneak" if isinstance(move, Sneak) else "claim", move.house)
        return [opening, *(self._seat(move.seat, holder) for holder in holders)]

    def _as_chosen(self, move: Move) -> Move:
        # As `Game` has it, a claim in Mind War names nobody.
        if isinstance(move, Claim) and not preset_of(self._rules).claims_name_holders:
            return Claim(move.seat, move.house)
        return move

    def _ask_row(self, seat: int, target: int) -> int:
        return (target - seat) % self._players // 2 * len(self._deck.cards)

    def _declare(self, deed: str, house: str) -> int:
        return self.action.starts[deed] + self._houses.index(house)

    def _seat(self, seat: int, target: int) -> int:
        return self.action.starts["seat"] + (target - seat) % self._players


def _only(masks: list[int], row: int) -> int:
    """The cards of that row which no other row has."""
    return masks[row] & ~reduce(or_, masks[:row] + masks[row + 1 :])
