"""What a player, or a club's member, is shown of past games."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import Annotated

from msgspec import Meta, Struct

from mindtable.server.model.results import Fate, Unrated

Count = Annotated[int, Meta(ge=0, le=10**7)]


class Participant(Struct):
    name: str
    bot: str | None
    side: int
    result: Fate
    left: bool


class PastGame(Struct, kw_only=True):
    table: str
    game: str
    ended: str
    """In ISO 8601 and UTC."""
    seats: list[Participant]
    unrated: Unrated | None
    seat: int | None = None
    """From here on, of the player who asks."""
    result: Fate | None = None
    rating: int | None = None
    """After the game, if it was rated for them."""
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


class Form(Struct):
    """In one game, oldest first."""

    ratings: list[int]
    accuracy: list[float]
    against: dict[str, Tally]


class PuzzleProgress(Struct):
    """The browser keeps score. It is stored only to follow the player."""

    level: Annotated[float, Meta(ge=1, le=6)]
    solved: Count
    tried: Count
    streak: Count
    day: Annotated[str, Meta(pattern=r"^[0-9-]{0,10}$")]
    seen: Annotated[list[Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")]], Meta(max_length=600)]


class Meeting(Struct):
    player: str
    partners: Tally
    rivals: Tally


class Standing(Struct):
    player: str
    name: str
    tally: Tally
    others: list[Meeting]


def standings(
    members: Mapping[str, str], games: Iterable[Sequence[tuple[str, int, str]]]
) -> list[Standing]:
    """Most wins first. Each game is the player, side and result of those who were in it."""
    own: dict[str, list[str]] = {player: [] for player in members}
    met: dict[tuple[str, str], tuple[list[str], list[str]]] = {}
    for placings in games:
        present = [placing for placing in placings if placing[0] in members]
        for player, _, fate in present:
            own[player].append(fate)
        for (player, side, fate), (other, their_side, theirs) in permutations(present, 2):
            # Where a third side won, neither beat the other.
            between = "draw" if side != their_side and fate == theirs else fate
            met.setdefault((player, other), ([], []))[side != their_side].append(between)
    rows = [
        Standing(
            player,
            name,
            Tally.of(own[player]),
            [Meeting(it, *map(Tally.of, met[player, it])) for it in members if (player, it) in met],
        )
        for player, name in members.items()
    ]
    return sorted(
        rows,
        key=lambda row: (-row.tally.wins, -row.tally.draws, row.tally == Tally(), row.tally.losses),
    )


def as_csv(rows: Sequence[Standing]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Name", "Games", "Wins", "Losses", "Draws"])
    for row in rows:
        counts = row.tally.wins, row.tally.losses, row.tally.draws
        writer.writerow([_as_text(row.name), sum(counts), *counts])
    return out.getvalue().encode("utf-8-sig")  # or Excel misreads accents


def _as_text(name: str) -> str:
    """A spreadsheet set to semicolons would begin a cell after one, too."""
    return ";".join(it if it.lstrip()[:1].isalnum() else f"'{it}" for it in name.split(";"))
