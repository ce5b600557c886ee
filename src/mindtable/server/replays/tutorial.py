"""A game's tutorial: a prepared record, replayed for each request. Nothing is stored."""

from random import Random
from typing import Any

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.games import GAMES, rulebook
from mindtable.server.errors import RefusedError, wrong_moment
from mindtable.server.model import faces
from mindtable.server.model.snapshot import SeatInfo, Snapshot
from mindtable.server.model.table import Pace

LEARNER = 0


class Tutorial:
    def __init__(self, game: str) -> None:
        tutorial = rulebook(game).tutorial if game in GAMES else None
        if tutorial is None:
            raise RefusedError(404, "no_tutorial", "There is no tutorial for that game.")
        self._book = rulebook(game)
        self._record: Any = tutorial.record()

    def snapshot(self, seq: int) -> Snapshot:
        """The learner's table after `seq` moves, as a real table would send it."""
        game = self._after(seq)
        view = game.view(LEARNER)
        winners = self._book.winners(game) if game.over else ()
        heads = faces.of_names(self._record.names)
        return Snapshot(
            table=f"tutorial-{self._book.name}",
            game=self._book.name,
            status="over" if game.over else "playing",
            rules=self._record.rules,
            memory="assisted",
            seats=[
                SeatInfo(
                    name=name,
                    bot=None if seat == LEARNER else "tutorial",
                    host=False,
                    present=True,
                    stand_in=False,
                    wins=int(seat in winners),
                    face=heads[seat],
                )
                for seat, name in enumerate(self._record.names)
            ],
            seat=LEARNER,
            waiting=[],
            pace=Pace(),
            paused=False,
            games_played=int(game.over),
            next=None,
            can_chat=False,
            talk=(),
            ending=self._book.summary(game) if game.over else None,
            winners=tuple(winners),
            can_skip=False,
            clock=None,
            seq=seq,
            view=view,
            notes=self._book.notes and self._book.notes.taker()(view),
        )

    def judge(self, seq: int, raw: object) -> None:
        """Refuse a move that the rules forbid after `seq` moves, or that is not the next one."""
        settled = self._book.settle(self._after(seq), self._book.read_move(raw), Random(0))
        if _gist(settled) != _gist(self._record.moves[seq]):
            raise wrong_moment("off_script", "That is a legal move, but not the tutorial's next.")

    def _after(self, seq: int) -> Any:
        last = len(self._record.moves)
        if not 0 <= seq <= last:
            raise MalformedError(f'"seq" must be a whole number from 0 to {last}')
        return self._book.replay(self._record, seq)


def _gist(move: object) -> dict[str, Any]:
    """A move's fields, in whichever order its cards were tapped."""
    return {
        name: sorted(value) if isinstance(value, tuple | list) else value
        for name, value in msgspec.to_builtins(move).items()
    }
