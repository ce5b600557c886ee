"""Faces, which are drawn in web/faces/. No two seats at a table have the same."""

from collections.abc import Mapping, Sequence
from random import Random

from mindtable.core.errors import MalformedError
from mindtable.server.model.names import BOT_NAMES
from mindtable.server.model.places import Seat

FACES = tuple(
    "seer wizard witch monk hypnotist professor pilot dreamer "  # noqa: SIM905
    "druid detective rebel stargazer oracle jester sceptic empress".split()
)
BOT_FACES = tuple(name.lower() for name in BOT_NAMES)


def read_face(face: str) -> str:
    if face not in FACES:
        raise MalformedError(f'"face" must be one of: {", ".join(FACES)}')
    return face


def share_out(
    seats: Sequence[Seat | None], picks: Mapping[str | None, str], in_play: bool = False
) -> list[str]:
    """Each seat's face. Until the deal, one that was only given yields to a player who picks it."""
    taken = {number: seat for number, seat in enumerate(seats) if seat}
    held = {it.face for it in taken.values() if in_play or it.face == picks.get(it.player)}
    wishes = [(n, face) for n, it in taken.items() if (face := picks.get(it.player)) not in held]
    wishes += [(n, it.face) for n, it in taken.items()]
    wishes += [(n, it.name.partition(" ")[0].lower()) for n, it in taken.items() if it.bot]
    faces = [""] * len(seats)
    for number, face in wishes:
        if face in (BOT_FACES if taken[number].bot else FACES) and face not in faces:
            faces[number] = faces[number] or str(face)
    for number, seat in taken.items():
        if not faces[number]:  # by name, so that whoever never picks has the same at most tables
            usual = Random(seat.name).sample(kind := BOT_FACES if seat.bot else FACES, len(kind))
            faces[number] = next(face for face in (*usual, *FACES) if face not in faces)
    return faces


def of_names(names: Sequence[str]) -> list[str]:
    """For a game that is at no table. It does not say who was a bot, so their names must."""
    return share_out([Seat(name, bot=name if name in BOT_NAMES else None) for name in names], {})
