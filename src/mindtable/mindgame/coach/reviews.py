"""A whole game, move by move."""

from collections.abc import Sequence

from mindtable.core.coaching import (
    Chart,
    Line,
    Progress,
    Review,
    TurningPoint,
    accuracies,
    check_length,
)
from mindtable.mindgame.cardsets.cards import affinities_needed
from mindtable.mindgame.coach.adviser import Adviser
from mindtable.mindgame.coach.verdicts import mark
from mindtable.mindgame.coach.words import affinities
from mindtable.mindgame.engine.game import Game, affinities_held, play_recorded, replay
from mindtable.mindgame.engine.legal import would_win
from mindtable.mindgame.engine.moves import Reveal
from mindtable.mindgame.engine.record import Record

MOST_MOVES = 4000


def review(record: Record, seat: int | None = None, progress: Progress | None = None) -> Review:
    """A verdict on every move, or on those of one seat. The game may be unfinished."""
    check_length(len(record.moves), MOST_MOVES)
    replay(record).view(seat, legal=False)
    game, names = replay(record, at=0), record.names
    advisers, needed = [Adviser() for _ in names], affinities_needed(game.players)
    marks, race = [], [_held(game)]
    moments: list[tuple[float, TurningPoint]] = []
    for number, move in enumerate(record.moves, 1):
        view, movers = game.view(move.seat), record.names_at(number, move.seat)
        if seat in (None, move.seat):
            marks.append(mark(advisers[move.seat], view, move, names))
        play_recorded(game, move)
        race.append(_held(game))
        if view.phase == "turn" and would_win(view) and not isinstance(move, Reveal):
            why = f"{movers[move.seat]} could have won with a Revelation, and played on."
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
        if progress:
            progress(number, len(record.moves))

    biggest = sorted(moments, key=lambda moment: moment[0], reverse=True)[:3]
    lines = [Line(name, [held[n] for held in race]) for n, name in enumerate(names)]
    return Review(
        moves=[it.verdict for it in marks],
        chart=Chart(title="Affinities held", unit="count", top=needed, lines=lines),
        turning_points=sorted((point for _, point in biggest), key=lambda point: point.number),
        accuracy=accuracies(marks, record),
    )


def _held(game: Game) -> list[int]:
    return [affinities_held(game, seat) for seat in range(game.players)]


def _shift(before: list[int], after: list[int], needs: Sequence[int], names: Sequence[str]) -> str:
    changes = [now - was for was, now in zip(before, after, strict=True)]
    gain, loss = max(changes), min(changes)
    gainer, loser = changes.index(gain), changes.index(loss)
    if gain <= 0:
        return f"{names[loser]} lost {affinities(-loss)}, and fell to {after[loser]}."
    source = f" from {names[loser]}" if loss == -gain and sum(map(bool, changes)) == 2 else ""
    return (
        f"{names[gainer]} gained {affinities(gain)}{source}, and reached {after[gainer]}. "
        f"A win takes {needs[gainer]}."
    )
