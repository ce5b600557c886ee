"""How a game went: each team's chance of winning, and the moves that changed it most."""

from itertools import islice

import numpy as np

from mindtable.core.coaching import Chart, Line, TurningPoint, percent
from mindtable.core.words import say
from mindtable.mindwar.coach.playouts import Playouts
from mindtable.mindwar.coach.words import team_name
from mindtable.mindwar.engine.cards import team_of
from mindtable.mindwar.engine.game import Game, replay
from mindtable.mindwar.engine.moves import AskEvent, ClaimEvent, Lead, SneakEvent
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.engine.record import Record
from mindtable.mindwar.engine.rules import deck_of
from mindtable.mindwar.engine.story import tell_event

_APART = 3  # turning points that are closer than this would tell one story twice
_LEAST_SWING = 0.03


def course(record: Record) -> tuple[Chart, list[TurningPoint]]:
    game = replay(record, at=0)
    dawn, events = [_dawn_chance(game)], []
    for number, move in enumerate(record.moves, 1):
        if not isinstance(event := game.play(move), Lead):
            events.append((number, event))
        dawn.append(_dawn_chance(game))
    for number, event in reversed(events):
        # A miss was open to its player all along, so the position before it was no worse.
        if isinstance(event, AskEvent) and not event.hit:
            dawn[number - 1] = (min if event.seat % 2 else max)(dawn[number - 1 : number + 1])
    swings = [((dawn[n] - dawn[n - 1]) * (-1) ** _gainer(it), n, it) for n, it in events]
    points: list[TurningPoint] = []
    for swing, number, event in sorted(swings, reverse=True):
        is_apart = all(abs(number - it.number) >= _APART for it in points)
        if swing >= _LEAST_SWING and is_apart and len(points) < 3:
            told = tell_event(event, record.names_at(number, event.seat), event.seat)
            side = _gainer(event)
            before, after = (percent(abs(side - it)) for it in dawn[number - 1 : number + 1])
            rise = say("mindwar/coach:rise", team=team_name(side), before=before, after=after)
            points.append(TurningPoint(number, " ".join([*islice(told, 3), rise])))
    points.sort(key=lambda it: it.number)
    lines = [Line("Dawn", dawn), Line("Dusk", [round(1 - chance, 4) for chance in dawn])]
    return Chart(title="Chance of winning", unit="chance", top=1, lines=lines), points


def _dawn_chance(game: Game) -> float:
    """With the hands as they truly are."""
    if game.winner:
        return {"dawn": 1.0, "draw": 0.5, "dusk": 0.0}[game.winner]
    if (score := certain_score(game.rules, game.houses, 0)) is not None:
        return score
    holders = {card: seat for seat, hand in enumerate(game.hands) for card in hand}
    deal = [holders.get(card, -1) for card in deck_of(game.rules).cards]
    chance = Playouts(game.view(0)).scores([None], np.array([deal], np.int8), luck=0, turns=0)
    return round(min(max(chance.item(), 0.01), 0.99), 4)


def _gainer(event: AskEvent | ClaimEvent | SneakEvent) -> int:
    """The team for which a move went well."""
    is_good = event.hit if isinstance(event, AskEvent) else event.winner == team_of(event.seat)
    return (event.seat + (not is_good)) % 2
