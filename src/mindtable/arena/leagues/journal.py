"""A league's games on disk, a line each, so that it can be stopped and taken up again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path
from typing import Any
from warnings import warn

import msgspec
from filelock import FileLock, Timeout

from mindtable.arena.builds import Build, build_of
from mindtable.arena.leagues.fixtures import Pair, Played
from mindtable.arena.match import Entrant, Match, as_json
from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote, read_file

FORMAT = 2
MAX_BYTES = 256 << 20


class _Heading(msgspec.Struct):
    league: int
    game: str
    players: int
    seed: int
    rules: dict[str, Any]


class Journal:
    """It holds a lock from when it is made until `close`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("ab", buffering=0)
        self._lock = FileLock(f"{path}.lock")
        self._heading: _Heading | None = None
        self._build = Build("", {}, {}, [])
        self._played: dict[Pair, dict[int, Played]] = defaultdict(dict)
        try:
            self._lock.acquire(timeout=0)
            self._read()
        except BaseException as error:
            self.close()
            if isinstance(error, Timeout):
                raise MalformedError(f"another league is writing to {path}") from None
            raise

    def _read(self) -> None:
        data = read_file(self._path, MAX_BYTES)
        *lines, unfinished = data.split(b"\n")
        if not data:
            return
        decode = msgspec.json.Decoder(Played | Build).decode
        try:
            self._heading = msgspec.json.decode(lines[0], type=_Heading)
            for line in map(decode, lines[1:] if self._heading.league <= FORMAT else ()):
                self._take(line)
        except (IndexError, ValueError):
            raise MalformedError(f"{self._path} is not a league's file, or is damaged") from None
        if self._heading.league > FORMAT:
            raise MalformedError(f"{self._path} has a later format: upgrade Mindtable to open it")
        self._file.truncate(len(data) - len(unfinished))

    def _take(self, line: Played | Build) -> None:
        if isinstance(line, Build):
            line.bots = self._build.bots | line.bots  # a bot may sit out, and come back
            self._build = line
            return
        if line.number == 0:
            self._played[line.pair] = {}
        self._played[line.pair][line.number] = line

    def games_of(self, pair: Pair) -> list[Played]:
        """None if all were forfeits, since a bot that could not start may have been mended."""
        kept = self._played[pair]
        games = [kept[number] for number in takewhile(kept.__contains__, count())]
        return [] if all(it.forfeit for it in games) else games

    def begin(self, match: Match, *, has_seed: bool, options: object) -> Match:
        """The match, with the journal's own seed and options where the caller gave none."""
        if (kept := self._heading) is None:
            self.add(_Heading(FORMAT, match.game, match.players, match.seed, as_json(match.rules)))
            return match
        for name in ("game", "players", *["seed"] * has_seed):
            if (value := getattr(kept, name)) != getattr(match, name):
                raise self._holds(f'"{name}" {quote(value)}')
        rules = match.book.read_rules(kept.rules, kept.players)
        if match.book.read_rules(kept.rules | (as_json(options) or {}), kept.players) != rules:
            raise self._holds("other rules")
        return replace(match, seed=kept.seed, rules=rules)

    def _holds(self, what: str) -> MalformedError:
        return MalformedError(
            f"{self._path} holds a league with {what}: go on with that, or use a new file"
        )

    def check_build(
        self, game: str, bots: Mapping[str, Entrant], *, playing: bool, allow_changes: bool
    ) -> None:
        """Refuses to pass off one build's games as another's. A new bot is no change."""
        path, then, now = self._path, self._build, build_of(game, bots)
        veterans = {name for pair in self._played if self.games_of(pair) for name in pair}
        known = [name for name in bots if name in veterans and name in then.bots]
        own = then.own_changes(now) if veterans else []
        # With no games to add, a later Mindtable only adds up an earlier one's.
        if not allow_changes and (changes := then.bot_changes(now, known) + own * playing):
            raise MalformedError(
                f"{path} holds games that other code played: {changes[0]}. Go back to that "
                "code, use a new file, or add --allow-changes if it still plays the same"
            )
        doubts = [f"holds games that other code played: {change}" for change in own]
        if self._heading and self._heading.league < FORMAT:
            doubts.append(
                "is from an older Mindtable, so the code that played it cannot be checked"
            )
        for name in veterans.intersection(now.untraced):
            doubts.append(
                f"cannot be checked for changes to {quote(name)}: its files were not found"
            )
        for doubt in doubts:
            warn(f"{path} {doubt}", stacklevel=3)
        if playing or allow_changes:
            self.add(now)

    def add(self, line: Played | Build | _Heading) -> None:
        self._file.write(msgspec.json.encode(line) + b"\n")

    def close(self) -> None:
        self._file.close()
        self._lock.release()
