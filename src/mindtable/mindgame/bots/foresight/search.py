"""One seat's position, packed for the kernels, and the questions that they answer about it."""

from collections.abc import Sequence
from random import Random

import numpy as np

from mindtable.mindgame.bots.foresight import trials
from mindtable.mindgame.bots.foresight.instinct import learned
from mindtable.mindgame.bots.foresight.layout import (
    EVERYONE,
    FROM_INSPIRATION,
    IN_FRONT,
    MEMORY,
    NOTHING,
    TABLE,
    UNSET,
    Record,
    blank,
    deck_of,
    numbers,
)
from mindtable.mindgame.bots.foresight.piles import put
from mindtable.mindgame.bots.foresight.reading import MIND
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.engine.events import AttackEvent, PlaceEvent, RevealEvent, outcomes_of
from mindtable.mindgame.engine.legal import own_pick
from mindtable.mindgame.engine.moves import Attack, Meditate, Move, Pick, Pickup, Place, Store
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import STACK, place
from mindtable.mindgame.inference.imagine import Dealer

ROUNDS = 2
_GLANCES = 12
_ZONES = {"memory": MEMORY, "being": IN_FRONT, "inspiration": FROM_INSPIRATION}


def _place(where: int) -> int:
    """From the places of `Beliefs`, which has no Chi Stack."""
    return where if where == STACK else where + 1


def witnesses(view: View) -> dict[str, int]:
    """For each card, a bit for each seat that this one knows to have seen it."""
    seen: dict[str, int] = {}
    for event in view.events:
        if isinstance(event, PlaceEvent | AttackEvent) and event.discount:
            seen[event.discount] = EVERYONE
        elif isinstance(event, RevealEvent):
            seen |= dict.fromkeys(event.hand + event.memory, EVERYONE)
        for outcome in outcomes_of(event):
            if outcome.cards and outcome.do in ("hit", "see", "take", "give"):
                shown = outcome.do == "hit" or (outcome.do == "see" and outcome.owner == event.seat)
                target = event.target if outcome.do == "give" and hasattr(event, "target") else 0
                parties = 1 << event.seat | 1 << outcome.owner | (outcome.do == "give") << target
                for card in outcome.cards:
                    seen[card] = seen.get(card, 0) | (EVERYONE if shown else parties)
    return seen


class Search:
    def __init__(self, judge: Judge, dealer: Dealer, chance: Random) -> None:
        view = self._view = judge.view
        self._numbers = numbers(view.rules.cards)
        self._deck = deck_of(view.rules.cards, view.players)
        self._tables, self._unseen = blank(TABLE, 3), blank(trials.UNSEEN)[0]
        self._kit = self._deck, self._tables, blank(MIND)[0], learned(), self._unseen
        self._unseen["chance"] = chance.randrange(1, 2**31 - 1)
        self._pack_unseen(judge, dealer)
        self._pack_known(judge, dealer)

    def _pack_unseen(self, judge: Judge, dealer: Dealer) -> None:
        view, unseen, number = self._view, self._unseen, self._numbers.__getitem__
        places = list(map(_place, range(len(dealer.room))))
        unseen["seat"], unseen["chi_count"] = judge.seat, view.chi_count
        unseen["next"] = view.first if view.phase == "start" else (judge.seat + 1) % view.players
        sighted = dealer.sighted[: len(unseen["sighted"])]
        for name, cards in (
            ("affinities", dealer.affinities),
            ("chi", dealer.chi),
            ("others", dealer.others),
            ("sighted", [card for _, card in sighted]),
        ):
            unseen[name][: len(cards)], unseen[f"{name}_left"] = [*map(number, cards)], len(cards)
        unseen["sighted_at"][: len(sighted)] = [_place(where) for where, _ in sighted]
        unseen["room"][places], unseen["room"][1] = dealer.room, view.chi_count
        unseen["chi_odds"][places] = judge.odds.chi
        for card, row in judge.odds.rows.items():
            unseen["rows"][number(card), places] = row
        hands = [judge.odds.affinities[place(seat, "hand")] for seat in range(view.players)]
        unseen["expected"][: view.players] = hands

    def _pack_known(self, judge: Judge, dealer: Dealer) -> None:
        view, table, seen = self._view, self._tables[0], witnesses(self._view)
        for where, cards in enumerate(dealer.known):
            for card in cards:
                put(self._deck, table, _place(where), self._numbers[card])
        table["beings"][: view.players] = [self._numbers[being] for being in view.beings]
        for card in view.rules.cards.affinity_ids:
            table["known"][self._numbers[card]] = seen.get(card, 0) | 1 << judge.seat
        secrets = sum(
            not seen.get(card, 0) & ~(1 << judge.seat)
            for card in view.hand
            if card in view.rules.cards.affinities
        )
        self._unseen["expected"][judge.seat] += 0.2 - 0.6 * secrets

    def likings(self, moves: Sequence[Move]) -> list[float]:
        """The chance that instinct would begin its turn so."""
        trials.glance(*self._kit, _GLANCES)
        liked = self._unseen["likings"]
        return [
            float(liked[self._numbers[it.card], it.target])
            if isinstance(it, Place | Attack)
            else float(liked[NOTHING, 0])
            for it in moves
        ]

    def pack(self, moves: Sequence[Move]) -> Record:
        packed = blank(trials.MOVE, len(moves))
        for index, move in enumerate(moves):
            row = packed[index]
            row["zone"] = row["stored"] = row["choosing"] = UNSET
            for name, value in self._fields(move).items():
                if isinstance(value, tuple):
                    row[name][: len(value)] = [self._numbers[card] for card in value]
                else:
                    row[name] = value
        return packed

    def _fields(self, move: Move) -> dict[str, int | tuple[str, ...]]:
        view, number = self._view, self._numbers.__getitem__
        match move:
            case Meditate():
                return {"type": trials.MEDITATE}
            case Pickup(source=source):
                stored = UNSET if source == "inspiration" else number(move.store)
                return {"type": trials.PICK_UP, "zone": _ZONES[source], "stored": stored}
            case Store():
                return {"type": trials.STORE, "stored": number(move.card)}
            case Pick() if attack := view.resolving:
                victims = sum(1 << seat for seat in (attack.target, *attack.rest))
                return {
                    "type": trials.RESUME,
                    "card": number(attack.card),
                    "step": attack.step,
                    "victims": victims,
                    "chosen": move.cards,
                    "choosing": len(move.cards),
                }
            case Pick():
                return {"type": trials.KEEP, "card": number(move.cards[0]), "seen": len(view.seen)}
        assert isinstance(move, Place | Attack)
        pay = tuple(filter(view.rules.cards.chi.get, move.pay))  # Zero Chi may be any number
        fields: dict[str, int | tuple[str, ...]] = {
            "type": trials.PLACE,
            "card": number(move.card),
            "target": move.target,
            "pay": pay,
            "paying": len(pay),
            "shown": number(move.discount),
        }
        if isinstance(move, Attack):
            fields["type"] = trials.STRIKE
            if own_pick(view, move.seat, view.rules.cards.attacks[move.card], move.target):
                fields |= {"chosen": move.pick, "choosing": len(move.pick)}
        return fields

    def _play(self, packed: Record, budget: int) -> int:
        return trials.try_moves(*self._kit, packed, ROUNDS * self._view.players, budget)

    def gap(self, best: Move, other: Move, budget: int) -> tuple[float, float]:
        """How much likelier to win one move is than another, and the standard error of that."""
        packed = self.pack([best, other])
        deals = self._play(packed, budget)
        mean = float(packed.gaps[1]) / deals
        return mean, (max(0.0, float(packed.squares[1]) / deals - mean**2) / (deals - 1)) ** 0.5

    def best(self, moves: Sequence[Move], priors: Sequence[float], budget: int) -> Move:
        """Drops the worse half, until one is left. A prior is added to a chance of winning."""
        packed, left, deals = self.pack(moves), np.arange(len(moves)), 0
        share = budget // (len(moves) - 1).bit_length()
        while len(left) > 1:
            deals += self._play(packed, share)
            scores = packed.total / deals + np.take(priors, left)
            kept = np.argsort(-scores, kind="stable")[: (len(left) + 1) // 2]
            packed, left = packed[kept], left[kept]
        return moves[int(left[0])]
