"""A whole match: from its arguments, through the workers, to its result."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar

from mindtable.arena.match import BotMaker, Entrant, Side, read_match
from mindtable.arena.referee import Outcome, Referee
from mindtable.arena.result import Result, Tally
from mindtable.core.errors import MalformedError
from mindtable.games import AnyRulebook
from mindtable.jobs.local import Job, run_all

T = TypeVar("T")


def play(
    game: str,
    a: str | BotMaker,
    b: str | BotMaker,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int | None = None,
    rules: object = None,
    partners: str | BotMaker | None = None,
    save: str | PathLike[str] | None = None,
    move_time: float = 10,
    reuse_bots: bool = False,
    workers: int | None = 1,
    cluster: str | None = None,
    on_game: Callable[[Outcome], object] = lambda outcome: None,
) -> Result:
    """Play `a` against `b` on paired deals, as `mindtable arena` does.

    A bot is a level, `exec:COMMAND`, or a class that takes a seed and has `choose(view)`.
    `rules` is a dict of options, or the game's own `Rules`. The games run in this process unless
    `workers` is above 1, or None for one a core. `on_game` hears of each game, in order.
    """
    bots: dict[Side, str | BotMaker] = {"a": a, "b": b}
    if partners is not None:
        bots["partners"] = partners
    match = read_match(
        game,
        bots,
        players=players,
        games=games,
        seed=seed,
        rules=rules,
        move_time=move_time,
        reuse_bots=reuse_bots,
    )
    folder = None if save is None else _record_folder(Path(save))
    referee = partial(Referee, match, keep_records=folder is not None)
    tally = Tally(match)
    sheets = run_games(referee, match.games, match.book, match.entrants, workers, cluster)
    with closing(sheets):
        for sheet in sheets:
            tally.add(sheet)
            if folder and sheet.record:
                sheet.record.save(folder / f"game-{sheet.outcome.number:0{len(str(games))}}.json")
            on_game(sheet.outcome)
    return tally.result()


def run_games(
    make_job: Callable[[], Job[T]],
    count: int,
    book: AnyRulebook,
    bots: Mapping[Any, Entrant],
    workers: int | None,
    cluster: str | None,
) -> Generator[T, None, None]:
    if cluster is None:
        for level in bots.values() if count else ():
            if isinstance(level, str):
                book.bots.warm_up(level)  # here first, or every worker would compile the same code
        return run_all(make_job, count, workers)
    # Not at the top, as every worker imports this module.
    from mindtable.arena.builds import checked
    from mindtable.jobs.cluster import run_on_cluster

    return run_on_cluster(checked(make_job, book.name, bots), count, cluster)


def _record_folder(folder: Path) -> Path:
    """Checked before the games, so that a slip costs neither minutes nor an earlier match."""
    if folder.exists() and not folder.is_dir():
        raise MalformedError(f"{folder} is a file: records are saved in a folder")
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-[0-9]*.json")):
        raise MalformedError(f"{folder} holds the records of another match: use a new folder")
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None
    return folder
