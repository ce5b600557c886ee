"""Setting a puzzle, and judging an answer."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Literal

from msgspec.structs import replace

from mindtable.core.coaching import capital
from mindtable.core.puzzles import Riddle, Ruling, graded
from mindtable.core.reading import one_of
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.coach.words import deed, the
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, team_of
from mindtable.mindwar.engine.game import Game, deal_with
from mindtable.mindwar.engine.moves import Ask, AskEvent, Claim, Move, Sneak
from mindtable.mindwar.engine.rules import preset_of, read_rules
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.certainty import Plan, Sure, clinches, needed, proves
from mindtable.mindwar.inference.deduction import deduce
from mindtable.mindwar.inference.proofs import reduced, shortest
from mindtable.mindwar.puzzles.steps import steps

MOST_CLUES = 12
_BOUNDS = (1.5, 3, 5, 7.5)
_TASKS = {
    "win": "Make sure of the game in this turn, with no move that could fail.",
    "sneak": "One Sneak Attack cannot fail. Make it.",
    "gather": "Win a {house} in this turn, with no move that could fail.",
    "claim": "One {house} is sure to be your team’s. Claim it.",
    "sweep": "Take {count} cards in a row, with no ask that could miss.",
    "ask": "Make an ask that cannot miss.",
}
_MOVES: dict[str, type] = {"sneak": Sneak, "claim": Claim, "sweep": Ask, "ask": Ask}


def played(chance: Random, preset: str) -> Game:
    """Novices leave more to find."""
    game = deal_with(chance, chance.choice([4, 6, 6]), read_rules(preset, None))
    levels = chance.choices(["regular", "novice"], k=game.players)
    bots = [LEVELS[level](chance.getrandbits(32)) for level in levels]
    while (seat := game.turn) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return game


def find(view: View, names: Sequence[str], kinds: Collection[str]) -> Iterator[Riddle]:
    # Near the limit, even a hit could end the game.
    if view.phase != "play" or view.seat is None or view.repeats + MOST_CLUES > view.rules.limit:
        return
    sure = Sure(view)
    for kind in kinds:
        proofs = [
            (*shortest(view, needed(it, view.players)), it) for it in _plans(view, sure, kind)
        ]
        if not proofs:
            continue
        clues, depth, plan = min(proofs, key=lambda proof: proof[1])
        if 0 < len(clues) <= MOST_CLUES:
            house = preset_of(view.rules).houses_word.removesuffix("s")
            asked = sorted({HOUSE_OF[it.card] for it in plan if isinstance(it, Ask)})
            yield Riddle(
                kind=kind,
                theme=kind,
                difficulty=graded(depth, _BOUNDS),
                seat=view.seat,
                task=_TASKS[kind].format(house=house, count=len(plan)),
                clues=clues,
                solution=plan,
                why=_why(reduced(view, clues), plan, names),
                unless=tuple({"kind": "exposes", "facts": {"house": it}} for it in asked),
            )


def _plans(view: View, sure: Sure, kind: str) -> list[Plan]:
    if kind == "win":
        plans = sure.win()
        # An empty hand ends the turn, so the seat's own Houses come last.
        order = sorted(plans, key=lambda house: not set(HOUSE_CARDS[house]).isdisjoint(view.hand))
        return [tuple(move for house in order for move in plans[house])] if plans else []
    if kind == "gather":
        return [] if sure.declarations else list(sure.gatherings.values())
    if kind == "sweep":
        return [tuple(sure.asks)] if 3 <= len(sure.asks) <= 5 else []
    if kind == "ask":
        return [(ask,) for ask in sure.asks]
    return [plan for plan in sure.declarations.values() if type(plan[0]) is _MOVES[kind]]


def _why(view: View, plan: Plan, names: Sequence[str]) -> str:
    deeds = ", then ".join(deed(move, names, move.seat) for move in plan)
    return "\n".join([f"{capital(deeds)}.", *steps(view, needed(plan, view.players), names)])


def answered(riddle: Riddle, made: Sequence[tuple[View, Move]], names: Sequence[str]) -> Riddle:
    view, moves = made[0][0], tuple(move for _, move in made)
    # A declaration turns cards up, so a later move may be sure only after it.
    known, plan = deduce(view), moves
    while not proves(known, facts := needed(plan, view.players)):
        plan = plan[:-1]
    clues = riddle.clues
    if not proves(deduce(reduced(view, clues)), facts):
        clues, _ = shortest(view, facts)
    why = _why(reduced(view, clues), plan, names)
    if plan != moves:
        rest = answered(replace(riddle, clues=()), made[len(plan) :], names)
        earlier = (number for number in rest.clues if number <= len(view.events))
        clues, why = tuple(sorted({*clues, *earlier})), f"{why}\n{rest.why}"
    return replace(riddle, clues=clues, solution=moves, why=why)


def rule(riddle: Riddle, view: View, move: Move, names: Sequence[str]) -> Ruling:
    known = deduce(view)
    for card, seats in needed([move], view.players).items():
        if others := set(known.holders(card)) - seats:
            chosen = f"You chose to {deed(move, names, move.seat)}."
            return Ruling("wrong", f"{chosen}\n{_doubt(riddle, view, card, seats, others, names)}")
    if not isinstance(move, _MOVES.get(riddle.kind, object)):
        return Ruling("beside", "That cannot fail either, but it is not the task.")
    return Ruling("sure")


def _doubt(
    riddle: Riddle, view: View, card: str, seats: set[int], others: set[int], names: Sequence[str]
) -> str:
    if card in view.hand:
        return f"You hold {the([card])} yourself."
    # Any moves since the puzzle's start are the solver's own.
    shown = reduced(view, {*riddle.clues, *_own_turn(view)})
    if seats.isdisjoint(holders := deduce(shown).holders(card)):
        return "\n".join(steps(shown, {card: set(holders)}, names))
    elsewhere = one_of(names[seat] for seat in sorted(others))
    return f"That is a guess: for all that the clues say, {the([card])} could be with {elsewhere}."


def _own_turn(view: View) -> Iterator[int]:
    for number in range(len(view.events), 0, -1):
        if view.events[number - 1].seat != view.seat:
            return
        yield number


def progress(riddle: Riddle, start: View, view: View) -> Literal["open", "solved", "failed"]:
    team, new = team_of(riddle.seat), view.events[len(start.events) :]
    if riddle.kind == "win":
        done = clinches(view, riddle.seat, ())
    elif _MOVES.get(riddle.kind) is Ask:
        done = sum(isinstance(it, AskEvent) and it.hit for it in new) >= len(riddle.solution)
    else:
        done = any(owner == team and it not in start.houses for it, owner in view.houses.items())
    if done:
        return "solved"
    if view.turn != riddle.seat or view.phase != "play":
        return "failed"
    sure = Sure(view)
    return "open" if sure.asks or sure.declarations else "failed"
