"""A whole game, move by move."""

from collections.abc import Sequence

from mindtable.core.coaching import Chart, Line, TurningPoint, percent
from mindtable.mindwar.coach.chances import dawn_chance
from mindtable.mindwar.coach.situation import Situation
from mindtable.mindwar.coach.words import team_name, the
from mindtable.mindwar.engine.cards import house_name, team_of
from mindtable.mindwar.engine.game import Game, replay
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent, Event, Lead
from mindtable.mindwar.engine.record import Record
from mindtable.mindwar.inference.budget import BUDGET_BYTES
from mindtable.mindwar.inference.odds import Odds, bytes_of

MOST_MOVES = 2000
_APART = 3  # turning points that are closer than this would tell one story twice


def course(record: Record) -> tuple[Chart, list[TurningPoint]]:
    events = replay(record).view(None).events
    game, odds, chances = replay(record, at=0), dict[int, Odds](), []
    dawn = [dawn_chance(game, _situation(game, record.names, odds))]
    for move in record.moves:
        chances.append(1.0 if isinstance(move, Lead) else Odds(game.view(move.seat)).chance(move))
        game.play(move)
        dawn.append(dawn_chance(game, _situation(game, record.names, odds)))
    points = []
    for number in _swings(dawn):
        event = events[number - 1]
        told = _tell(event, chances[number - 1], record.names_at(number, event.seat))
        points.append(TurningPoint(number, f"{told} {_swing(*dawn[number - 1 : number + 1])}"))
    lines = [Line("Dawn", dawn), Line("Dusk", [round(1 - chance, 4) for chance in dawn])]
    return Chart(title="Chance of winning", unit="chance", top=1, lines=lines), points


def _situation(game: Game, names: Sequence[str], odds: dict[int, Odds]) -> Situation | None:
    if (seat := game.turn) is None:
        return None
    it = Situation(game.view(seat), names, odds.get(seat))
    odds[seat] = it.odds
    # All that are kept share one budget.
    while len(odds) > 1 and sum(map(bytes_of, odds.values())) > BUDGET_BYTES:
        del odds[next(other for other in odds if other != seat)]
    return it


def _swings(dawn: list[float]) -> list[int]:
    """The three moves that shifted the chances most."""
    sizes = {n: abs(dawn[n] - dawn[n - 1]) for n in range(1, len(dawn))}
    sizes = {n: size for n, size in sizes.items() if size >= 0.02}
    chosen: list[int] = []
    while sizes and len(chosen) < 3:
        crowded = {n for n in sizes if any(abs(n - other) < _APART for other in chosen)}
        chosen.append(max(sizes, key=lambda n: sizes[n] / (2 if n in crowded else 1)))
        del sizes[chosen[-1]]
    return sorted(chosen)


def _tell(event: Event, chance: float, names: Sequence[str]) -> str:
    who = names[event.seat]
    if isinstance(event, Lead):
        return f"{who} {'took the lead' if event.target == event.seat else 'passed the lead on'}."
    odds = "" if chance in (0, 1) else f", at odds of {percent(chance)}"
    if isinstance(event, AskEvent):
        card, target = the([event.card]), names[event.target]
        if event.hit:
            return f"{who} took {card} from {target}{odds}."
        return f"{who} missed {card}{odds}, and the turn went to {target}."
    right, house = event.winner == team_of(event.seat), house_name(event.house)
    if isinstance(event, ClaimEvent):
        return f"{who} claimed {house}{'' if right else ' wrongly'}{odds}."
    return f"{who}’s Sneak Attack on {house} {'succeeded' if right else 'failed'}{odds}."


def _swing(before: float, after: float) -> str:
    side = int(after < before)
    before, after = (1 - before, 1 - after) if side else (before, after)
    return f"{team_name(side)}’s chance of winning rose from {percent(before)} to {percent(after)}."
