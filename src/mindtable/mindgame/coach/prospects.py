"""What a move would bring. Cards are judged by rehearsing them, so any set will do."""

from collections.abc import Iterator
from typing import NamedTuple

from mindtable.mindgame.bots import worth
from mindtable.mindgame.bots.judge import Judge
from mindtable.mindgame.bots.rehearsal import Flow, rehearse_attack
from mindtable.mindgame.cardsets.cards import clashes
from mindtable.mindgame.coach.words import choice_in, is_naming
from mindtable.mindgame.effects.terms import STACKS, Pile
from mindtable.mindgame.effects.traits import NO_TRAITS
from mindtable.mindgame.engine.legal import traits_of, victims_of
from mindtable.mindgame.engine.moves import Attack, Move
from mindtable.mindgame.engine.view import LegalPick, View
from mindtable.mindgame.inference.following import STACK, place


class Holding(NamedTuple):
    useful: int
    """Two that clash count as one."""
    clash: bool


def ends(choice: LegalPick) -> tuple[int | None, int | None]:
    """Who loses the cards that are picked, and who gains them. None is nobody."""
    loser = None if choice.zone in STACKS else choice.owner
    is_idle = choice.do == "name" or not choice.to or loser == choice.to_seat
    return (None, None) if is_idle else (loser, choice.to_seat)


def holding_after(view: View, move: Move | None) -> Holding:
    """The mover's Affinities once the cards that a move chooses have moved."""
    own = [card for card in view.hand + view.memory if card in view.rules.cards.affinities]
    if move and (made := choice_in(view, move)):
        loser, gainer = ends(made[0])
        for card in filter(view.rules.cards.affinities.__contains__, made[1]):
            if gainer == move.seat:
                own.append(card)
            elif loser == move.seat:
                own.remove(card)
    clash = clashes(own) and not traits_of(view, view.seat or 0).no_clash
    return Holding(len(own) - clash, clash)


def effect_of(view: View, being: str | None, *, is_placer: bool = False) -> str:
    """Whether a Being surely `helps` or `hinders` its player, does `nothing`, or is `mixed`."""
    traits, effect = view.rules.cards.traits[being], worth.effect_of(view.rules.cards, being)
    is_unclear = (is_placer and traits.steps) or (effect == "nothing" and traits != NO_TRAITS)
    return "mixed" if is_unclear else effect


def is_close(judge: Judge, rival: int) -> bool:
    held = sum(judge.odds.affinities[place(rival, zone)] for zone in ("hand", "memory"))
    return held > judge.view.needs[rival] - 1.5


def luck(judge: Judge, seen: int) -> float:
    """The chance of an Affinity among that many Inspiration cards."""
    stack = judge.view.inspiration_count
    share = min(judge.odds.affinities[STACK] / stack, 1.0) if stack else 0.0
    return min(1 - (1 - share) ** min(seen, stack), 0.99)


def sure_flows(view: View, move: Attack) -> Iterator[Flow]:
    """What an Attack does whatever its rivals answer, and however its other steps turn out."""
    for victim in victims_of(view, move.seat, view.rules.cards.attacks[move.card], move.target):
        flows, forks = rehearse_attack(view, move.card, move.seat, victim)
        ways = [
            way + (fork.own if fork.chooser == move.seat or not fork.optional else ())
            for fork in forks
            for way in fork.others.values()
        ]
        yield from (flow for flow in flows if all(flow in way for way in ways))


class Theft(NamedTuple):
    victims: list[int]
    zones: list[Pile]
    chances: dict[str, float]
    """That each Affinity which it could get is where it looks."""
    expected: float
    """The Affinities that it takes from rivals."""
    until_miss: bool


def theft(judge: Judge, move: Move) -> Theft | None:
    """None if the move steals no Affinity by its player's choice or by chance."""
    view = judge.view
    if not isinstance(move, Attack):
        return None
    naming = is_naming(view, move)
    raids = [
        flow
        for flow in sure_flows(view, move)
        if flow.by == move.seat and flow.owner not in (None, move.seat, flow.receiver)
        if flow.to and flow.zone != "being" and flow.only in (None, "affinity")
        if flow.how in (("named", "called") if naming else ("moved",))
    ]
    if not raids:
        return None
    piles: list[tuple[int, Pile]] = [
        (flow.owner or 0, zone)
        for flow in raids
        for zone in ("hand", "memory")
        if flow.zone in (zone, "mind")
    ]
    chances = {
        card: min(sum(row[place(*pile)] for pile in set(piles)), 1)
        for card in (move.pick if naming else view.rules.cards.affinity_ids)
        if (row := judge.odds.rows.get(card))
    }
    expected, going = 0.0, 1.0
    for chance in chances.values() if naming else ():
        expected += going * chance
        going *= chance if raids[0].until_miss else 1
    for flow, pile in () if naming else zip(raids, piles, strict=True):
        size, there = view.size(*pile), judge.odds.affinities[place(*pile)]
        expected += min(flow.count, there * min(flow.among or flow.count, size) / (size or 1))
    victims, zones = ([*dict.fromkeys(it)] for it in zip(*piles, strict=True))
    return Theft(victims, zones, chances, expected, raids[0].until_miss)
