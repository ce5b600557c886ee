"""A league's games on disk, a line each, so that it can be stopped and taken up again."""

from collections import defaultdict
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import msgspec

from mindtable.arena.leagues.fixtures import Pair, Played
from mindtable.arena.match import Match
from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote, read_file

FORMAT = 1
MAX_BYTES = 256 << 20


class _Heading(msgspec.Struct):
    league: int
    game: str
    players: int
    seed: int
    rules: Any


class Journal:
    """It holds a lock from when it is made until `close`."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout  # slow to import, and every worker comes here

        self._path = path
        self._file = path.open("ab", buffering=0)
        self._lock = FileLock(f"{path}.lock")
        self._heading: _Heading | None = None
        self._played: dict[Pair, dict[int, Played]] = defaultdict(dict)
        try:
            self._lock.acquire(timeout=0)
            self._read()
        except BaseException as error:
            self.close()
            if isinstance(error, Timeout):
                raise MalformedError(f"another league is writing to {path}") from None
            raise

    @property
    def seed(self) -> int | None:
        return self._heading.seed if self._heading else None

    def _read(self) -> None:
        data = read_file(self._path, MAX_BYTES)
        *lines, unfinished = data.split(b"\n")
        if not data:
            return
        try:
            self._heading = msgspec.json.decode(lines[0], type=_Heading)
            for game in (msgspec.json.decode(line, type=Played) for line in lines[1:]):
                if game.number == 0:
                    self._played[game.pair] = {}
                self._played[game.pair][game.number] = game
        except (IndexError, ValueError):
            raise MalformedError(f"{self._path} is not a league's file, or is damaged") from None
        if self._heading.league > FORMAT:
            raise MalformedError(f"{self._path} has a later format: upgrade Mindtable to open it")
        self._file.truncate(len(data) - len(unfinished))

    def games_of(self, pair: Pair) -> list[Played]:
        """None if all were forfeits, since a bot that could not start may have been mended."""
        kept = self._played[pair]
        games = [kept[number] for number in takewhile(kept.__contains__, count())]
        return [] if all(it.forfeit for it in games) else games

    def begin(self, match: Match) -> None:
        rules = msgspec.json.decode(msgspec.json.encode(match.rules))
        heading = _Heading(FORMAT, match.game, match.players, match.seed, rules)
        if self._heading is None:
            self.add(heading)
            return
        for name in ("game", "players", "seed", "rules"):
            if (kept := getattr(self._heading, name)) != getattr(heading, name):
                what = "other rules" if name == "rules" else f'"{name}" {quote(kept)}'
                raise MalformedError(f"{self._path} holds a league with {what}: use a new file")

    def add(self, line: Played | _Heading) -> None:
        self._file.write(msgspec.json.encode(line) + b"\n")

    def close(self) -> None:
        self._file.close()
        self._lock.release()
