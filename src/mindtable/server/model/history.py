"""What a player, or a club's member, is shown of past games."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated

import regex
from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from mindtable.games import rulebook
from mindtable.server.model.results import Fate
from mindtable.server.model.table import Unrated

MOST_COUNT = 10**7
MOST_SEEN = 600

Count = Annotated[int, Meta(ge=0, le=MOST_COUNT)]


def moment(seconds: float) -> str:
    """In ISO 8601 and UTC."""
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


class Participant(Struct):
    name: str
    bot: str | None
    side: int
    result: Fate
    left: bool
    rating: int | None
    """What the seat counted at, in a game that was rated for anyone."""


class PastGame(Struct, kw_only=True):
    table: str
    replay: str
    game: str
    ended: str
    seats: list[Participant]
    unrated: Unrated | None
    seat: int | None = None
    """From here on, of the player who asks."""
    result: Fate | None = None
    rating: int | None = None
    """After the game, if it was rated for them."""
    change: int | None = None
    accuracy: float | None = None
    """Once the game has been reviewed."""
    against: str | None = None


class Page(Struct):
    games: list[PastGame]
    next: str | None
    """To send as `before`."""


class Tally(Struct):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @classmethod
    def of(cls, fates: Iterable[str]) -> "Tally":
        counts = Counter(fates)
        return cls(counts["win"], counts["loss"], counts["draw"])

    def add(self, fate: str, count: int) -> None:
        name = {"win": "wins", "loss": "losses", "draw": "draws"}[fate]
        setattr(self, name, getattr(self, name) + count)


class Form(Struct):
    """In one game, oldest first."""

    ratings: list[int]
    accuracy: list[float]
    against: dict[str, Tally]


class PuzzleProgress(Struct):
    """The browser keeps score, and sends each try."""

    level: Annotated[float, Meta(ge=1, le=6)]
    solved: Count
    tried: Count
    streak: Count
    day: Annotated[str, Meta(pattern=r"^[0-9-]{0,10}$")]
    seen: Annotated[
        list[Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")]], Meta(max_length=MOST_SEEN)
    ]

    def joined(self, other: "PuzzleProgress") -> "PuzzleProgress":
        """With another device's, or another player's. A puzzle that both have seen counts once."""
        more, less = (other, self) if other.tried > self.tried else (self, other)
        extra = min(less.tried, len({*less.seen} - {*more.seen}))
        is_news = other.tried > self.tried or not {*other.seen} <= {*self.seen}
        return replace(
            other if is_news else self,
            solved=min(more.solved + round(less.solved * extra / (less.tried or 1)), MOST_COUNT),
            tried=min(more.tried + extra, MOST_COUNT),
            day=max(self.day, other.day),
            seen=[*dict.fromkeys(self.seen + other.seen)][-MOST_SEEN:],
        )


class Meeting(Struct):
    """One member's games with another."""

    place: str
    partners: Tally
    rivals: Tally
    outplayed: int
    """Their games as rivals that a third side won."""


class Standing(Struct):
    place: str
    player: str | None
    name: str
    tally: Tally
    games: dict[str, Tally]


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    return sorted(rows, key=lambda it: (-it.tally.wins, -it.tally.draws, it.tally.losses))


def as_csv(rows: Sequence[Standing]) -> bytes:
    """A row for each member at each game."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Name", "Games", "Wins", "Losses", "Draws", "Game"])
    for game in sorted({game for row in rows for game in row.games}):
        for row in ranked(replace(it, tally=it.games[game]) for it in rows if game in it.games):
            counts = astuple(row.tally)
            writer.writerow([_as_text(row.name), sum(counts), *counts, rulebook(game).title])
    return out.getvalue().encode("utf-8-sig")  # or Excel misreads accents


def _as_text(name: str) -> str:
    """Never a formula. A spreadsheet set to semicolons would begin a cell after one, too."""
    return regex.sub(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])', r"\1'", name)
