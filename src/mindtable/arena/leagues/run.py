"""A whole league: from its arguments, through the workers, to its standings."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import combinations
from os import PathLike
from pathlib import Path

from mindtable.arena.leagues.fixtures import Fixtures, Pair, Played, Umpire
from mindtable.arena.leagues.standings import Standings, standings
from mindtable.arena.match import (
    MAX_GAMES,
    BotMaker,
    Entrant,
    Match,
    label_of,
    read_entrant,
    read_match,
)
from mindtable.arena.run import run_games
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import most_repeated, printable, quote

MAX_BOTS = 100

Bots = Sequence[str | BotMaker] | Mapping[str, str | BotMaker]


def league(
    game: str,
    bots: Bots,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int | None = None,
    rules: object = None,
    journal: str | PathLike[str] | None = None,
    allow_changes: bool = False,
    move_time: float = 10,
    reuse_bots: bool = False,
    workers: int | None = 1,
    cluster: str | None = None,
    on_game: Callable[[int, int, str | None], object] = lambda done, total, forfeit: None,
) -> Standings:
    """Play `games` games between every two bots, as `mindtable league` does.

    `bots` is a list, or a dict by name. Games that `journal` already holds are not played again.
    If other code played them it is refused, unless `allow_changes`.
    """
    model = read_match(
        game,
        {},
        players=players,
        games=games,
        seed=seed,
        rules=rules,
        move_time=move_time,
        reuse_bots=reuse_bots,
    )
    entrants = _read_bots(model, bots)
    played: dict[Pair, list[Played]] = {pair: [] for pair in combinations(sorted(entrants), 2)}
    if (total := len(played) * model.games) > MAX_GAMES:
        raise MalformedError(f"that makes {total:,} games, and the limit is {MAX_GAMES:,}")

    with ExitStack() as stack:
        kept = None
        if journal is not None:
            from mindtable.arena.leagues.journal import Journal  # slow, and workers need none

            kept = stack.enter_context(closing(Journal(Path(journal))))
            model = kept.begin(model, has_seed=seed is not None, options=rules)
            played = {pair: kept.games_of(pair)[: model.games] for pair in played}

        due = tuple((pair, range(len(it), model.games)) for pair, it in played.items())
        fixtures, left = Fixtures(model, entrants, due), sum(len(it) for _, it in due)
        if kept:
            kept.check_build(model.game, entrants, playing=left > 0, allow_changes=allow_changes)
        results = run_games(partial(Umpire, fixtures), left, model.book, entrants, workers, cluster)
        for done, it in enumerate(stack.enter_context(closing(results)), total - left + 1):
            if kept:
                kept.add(it)
            played[it.pair].append(it)
            on_game(done, total, it.forfeit)
    return standings(fixtures, played)


def _read_bots(model: Match, bots: Bots) -> dict[str, Entrant]:
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping):
        raise MalformedError(f"the bots come as a list, or a dict by name, not {quote(bots)}")
    if not 2 <= len(bots) <= MAX_BOTS:
        raise MalformedError(f"a league has from 2 to {MAX_BOTS} bots, not {len(bots)}")
    entrants = []
    for number, bot in enumerate(bots.values() if isinstance(bots, Mapping) else bots, 1):
        with located(f"bot {number}"):
            entrants.append(read_entrant(model.book, bot))
    given = map(str, bots) if isinstance(bots, Mapping) else map(label_of, entrants)
    names = [*map(printable, given)]
    if len(set(names)) < len(names):
        raise MalformedError(f"the bot {quote(most_repeated(names))} is named twice")
    return dict(zip(names, entrants, strict=True))
