"""A whole game, move by move."""

from statistics import fmean

from mindtable.core.coaching import Chart, Line, Progress, Review, TurningPoint, Verdict
from mindtable.mindwar.bots.master import estimates
from mindtable.mindwar.coach.hints import hint
from mindtable.mindwar.game import replay
from mindtable.mindwar.record import Record


def review(record: Record, seat: int | None = None, progress: Progress | None = None) -> Review:
    replay(record).view(seat)
    game, verdicts, dawn = replay(record, 0), [], []
    for number, move in enumerate(record.moves, 1):
        view = game.view(move.seat)
        ranked, advice = estimates(view), hint(view, record.names)
        dawn.append(1 - ranked[0].win if move.seat % 2 else ranked[0].win)
        loss = ranked[0].win - next((it.win for it in ranked if it.move == move), 0)
        if seat in (None, move.seat):
            verdicts.append(
                Verdict(
                    number=number,
                    seat=move.seat,
                    verdict="best" if loss <= 0 else "good" if loss < 0.05 else "mistake",
                    best=move if loss <= 0 else advice.move,
                    why=advice.why,
                )
            )
        game.play(move)
        if progress:
            progress(number, len(record.moves))
    dawn.append(dawn[-1] if dawn else 0.5)
    swings = sorted(range(1, len(dawn)), key=lambda n: -abs(dawn[n] - dawn[n - 1]))[:3]
    marks = [
        [100.0 * (it.verdict != "mistake") for it in verdicts if it.seat == n]
        for n in range(game.players)
    ]
    lines = [Line("Dawn", dawn), Line("Dusk", [1 - chance for chance in dawn])]
    return Review(
        moves=verdicts,
        chart=Chart(title="Chance of winning", unit="chance", top=1, lines=lines),
        turning_points=[TurningPoint(n, f"Dawn went to {dawn[n]:.0%}.") for n in sorted(swings)],
        accuracy=[fmean(own) if own else None for own in marks],
    )
