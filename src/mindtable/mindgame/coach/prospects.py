"""What a move would bring. Cards are judged by their effects, so any set will do."""

from typing import Literal, NamedTuple

from msgspec.structs import asdict

from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.old import extent
from mindtable.mindgame.bots.worth import Holder, being_worth
from mindtable.mindgame.cardsets.cards import clashes
from mindtable.mindgame.coach.words import choice_in
from mindtable.mindgame.effects.terms import Pile
from mindtable.mindgame.effects.traits import Traits
from mindtable.mindgame.engine.legal import traits_of, victims_of
from mindtable.mindgame.engine.moves import Attack, Move
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.inference.beliefs import STACK, place

_TYPICAL = Holder(exposure=0.8, in_memory=0.4, armed=0.7, partial=0.4, luck=0.25)


class Holding(NamedTuple):
    useful: int
    """Dark and Light together count as one."""
    clash: bool


def holding_after(view: View, move: Move | None) -> Holding:
    """The mover's Affinities once the cards that a move chooses have moved."""
    own = [card for card in view.hand + view.memory if card in view.rules.cards.affinities]
    if move and (made := choice_in(view, move)):
        choice, cards = made
        for card in filter(view.rules.cards.affinities.__contains__, cards):
            if choice.do == "keep" or (choice.do == "take" and choice.owner != move.seat):
                own.append(card)
            elif choice.do in ("give", "bury") and choice.owner == move.seat:
                own.remove(card)
    return Holding(len(own) - clashes(own), clashes(own))


def effect_of(view: View, being: str | None) -> Literal["helps", "hinders", "nothing", "mixed"]:
    """What a Being does for whoever it is in front of."""
    traits = asdict(view.rules.cards.traits[being])
    good = {
        being_worth(Traits(**{name: it}), _TYPICAL) > 0
        for name, it in traits.items()
        if it and name not in ("expires", "steps")
    }
    if len(good) == 1:
        return "helps" if good.pop() else "hinders"
    return "mixed" if good else "nothing"


def is_naming(view: View, move: Attack) -> bool:
    return view.rules.cards.attacks[move.card].effect[0].do == "name"


def is_close(judge: Judge, rival: int) -> bool:
    held = sum(judge.odds.affinities[place(rival, zone)] for zone in ("hand", "memory"))
    return held > judge.view.needed - 1.5


def luck(judge: Judge, seen: int) -> float:
    """The chance of an Affinity among that many Inspiration cards."""
    stack = judge.view.inspiration_count
    share = min(judge.odds.affinities[STACK] / stack, 1.0) if stack else 0.0
    return min(1 - (1 - share) ** min(seen, stack), 0.99)


class Theft(NamedTuple):
    victims: list[int]
    zones: list[Pile]
    chances: dict[str, float]
    """That each Affinity which it could get is where it looks."""
    expected: float
    """The Affinities that it takes from rivals."""


def theft(judge: Judge, move: Move) -> Theft | None:
    """None if the move steals nothing."""
    view = judge.view
    if not isinstance(move, Attack):
        return None
    card, naming = view.rules.cards.attacks[move.card], is_naming(view, move)
    victims = [it for it in victims_of(view, move.seat, card, move.target) if it != move.seat]
    steps = [
        step
        for step in card.effect
        if step.do in ("take", "bury") and step.zone != "being" and step.only in (None, "affinity")
    ]
    zones: list[Pile] = ["hand", "memory"] if naming else [*dict.fromkeys(it.zone for it in steps)]
    if not victims or not zones:
        return None
    chances = {
        name: min(
            sum(judge.odds.rows[name][place(it, zone)] for it in victims for zone in zones), 1
        )
        for name in (move.pick if naming else view.rules.cards.affinity_ids)
    }
    expected, going = 0.0, 1.0
    for chance in chances.values() if naming else ():
        expected += going * chance
        going *= chance if card.effect[0].until_miss else 1
    for victim in () if naming else victims:
        for step in steps:
            see, count = extent(
                step, traits_of(view, move.seat), traits_of(view, victim), view.players
            )
            size = (view.hand_counts if step.zone == "hand" else view.memory_counts)[victim]
            there = judge.odds.affinities[place(victim, step.zone)]
            expected += min(count, there * min(see or count, size) / (size or 1))
    return Theft(victims, zones, chances, expected)
