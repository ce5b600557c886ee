"""How a game went: the Affinities that each held, and the moves that changed that most."""

from collections.abc import Sequence

from mindtable.core.coaching import Chart, Line, TurningPoint
from mindtable.core.words import say
from mindtable.mindgame.cardsets.cards import affinities_needed
from mindtable.mindgame.engine.game import Game, affinities_held, play_recorded, replay
from mindtable.mindgame.engine.legal import would_win
from mindtable.mindgame.engine.moves import Reveal
from mindtable.mindgame.engine.record import Record


def course(record: Record) -> tuple[Chart, list[TurningPoint]]:
    game = replay(record, at=0)
    race, needed = [_held(game)], affinities_needed(game.players)
    moments: list[tuple[float, TurningPoint]] = []
    for number, move in enumerate(record.moves, 1):
        view, movers = game.view(move.seat, legal=False), record.names_at(number, move.seat)
        play_recorded(game, move)
        race.append(_held(game))
        if view.phase == "turn" and would_win(view) and not isinstance(move, Reveal):
            why = say("mindgame/coach:missed-win", mover=movers[move.seat])
            moments.append((1.0, TurningPoint(number, why)))
        elif race[-1] != race[-2]:
            # Cubed, as an Affinity counts for most near the finish.
            weight = sum(
                abs(min(now / needed, 1) ** 3 - min(was / needed, 1) ** 3)
                for was, now in zip(*race[-2:], strict=True)
            )
            needs = game.view(move.seat, legal=False).needs
            moments.append(
                (weight, TurningPoint(number, _shift(race[-2], race[-1], needs, movers)))
            )

    biggest = sorted(moments, key=lambda moment: moment[0], reverse=True)[:3]
    lines = [Line(name, [held[n] for held in race]) for n, name in enumerate(record.names)]
    chart = Chart(title="Affinities held", unit="count", top=needed, lines=lines)
    return chart, sorted((point for _, point in biggest), key=lambda point: point.number)


def _held(game: Game) -> list[int]:
    return [affinities_held(game, seat) for seat in range(game.players)]


def _shift(before: list[int], after: list[int], needs: Sequence[int], names: Sequence[str]) -> str:
    changes = [now - was for was, now in zip(before, after, strict=True)]
    gain, loss = max(changes), min(changes)
    gainer, loser = changes.index(gain), changes.index(loss)
    if gain <= 0:
        return say("mindgame/coach:fell", loser=names[loser], count=-loss, held=after[loser])
    return say(
        "mindgame/coach:rose",
        source="rival" if loss == -gain and sum(map(bool, changes)) == 2 else "other",
        gainer=names[gainer],
        loser=names[loser],
        count=gain,
        held=after[gainer],
        needed=needs[gainer],
    )
