"""A whole game, move by move."""

from mindtable.core.coaching import Chart, Line, Progress, Review, Verdict
from mindtable.mindgame.game import play_recorded, replay
from mindtable.mindgame.legal import would_win
from mindtable.mindgame.moves import Reveal
from mindtable.mindgame.record import Record


def review(record: Record, seat: int | None = None, progress: Progress | None = None) -> Review:
    needed = replay(record).view(seat).needed
    game, verdicts = replay(record, 0), []
    lines = [Line(name, [game.view(n).held]) for n, name in enumerate(record.names)]
    for number, move in enumerate(record.moves, 1):
        view = game.view(move.seat)
        missed = view.phase == "turn" and would_win(view) and not isinstance(move, Reveal)
        if seat in (None, move.seat):
            verdicts.append(
                Verdict(
                    number=number,
                    seat=move.seat,
                    verdict="blunder" if missed else "good",
                    best=Reveal(move.seat) if missed else move,
                    why="A Revelation would have won." if missed else "No win was missed.",
                )
            )
        play_recorded(game, move)
        for n, line in enumerate(lines):
            line.values.append(game.view(n, since=number, legal=False).held)
        if progress:
            progress(number, len(record.moves))
    chart = Chart(title="Affinities held", unit="count", top=needed, lines=lines)
    return Review(moves=verdicts, chart=chart, turning_points=[], accuracy=[None] * game.players)
