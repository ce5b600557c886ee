"""Mind Game as the server and the commands see it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from mindtable.core.coaching import Hint, Progress, Review
from mindtable.core.rulebook import Rulebook, check_players
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.coach.hints import hint
from mindtable.mindgame.coach.reviews import review
from mindtable.mindgame.engine import story
from mindtable.mindgame.engine.game import Game, deal_with, play_recorded, replay, settle
from mindtable.mindgame.engine.moves import (
    Attack,
    Draw,
    Meditate,
    Move,
    Pick,
    Pickup,
    Place,
    Reveal,
    Store,
    read_move,
)
from mindtable.mindgame.engine.record import Record, read_record
from mindtable.mindgame.engine.rules import Rules, read_rules
from mindtable.mindgame.engine.view import View
from mindtable.mindgame.engine.view_reader import read_view
from mindtable.mindgame.tutorial import lesson

# By type alone: a pause that depended on hidden cards would give them away.
_BEATS: dict[type, float] = {
    Draw: 0.2,
    Meditate: 0.2,
    Pickup: 0.3,
    Store: 0.2,
    Place: 1.0,
    Attack: 0.8,
    Pick: 0.6,
    Reveal: 2.0,
}


class MindGame(Rulebook[Game, Record]):
    name = engine = "mind-game"
    title = "Mind Game"
    rules_text = Path(__file__).with_name("rules.md")
    player_counts = PLAYER_COUNTS
    bots = LEVELS
    review_version = 4
    searching_bots = frozenset({"expert"})
    table_talk = True

    def read_rules(self, raw: object, players: int) -> Rules:
        check_players(players, PLAYER_COUNTS, self.title)
        rules = read_rules(raw)
        check_playable(rules.cards, players)
        return rules

    def read_move(self, raw: object) -> Move:
        return read_move(raw)

    def read_view(self, raw: object) -> View:
        return read_view(raw)

    def read_record(self, fields: dict[str, Any]) -> Record:
        return read_record(fields)

    def deal(self, players: int, rules: Rules, chance: Random, people: Collection[int]) -> Game:
        return deal_with(chance, players, rules)

    def replay(self, record: Record, at: int | None = None) -> Game:
        return replay(record, at)

    def settle(self, game: Game, move: Move, chance: Random) -> Move:
        return settle(game, move, chance)

    def apply(self, game: Game, settled: Move) -> None:
        play_recorded(game, settled)

    def winners(self, game: Game) -> list[int]:
        return [game.winner] if isinstance(game.winner, int) else []

    def summary(self, game: Game) -> object:
        return {
            "winner": game.winner,
            "turn": game.turn,
            "round": game.round,
            "hands": game.hands,
            "memories": game.memories,
            "beings": game.beings,
            "chi_stack": game.chi_stack,
            "inspiration_stack": game.inspiration_stack,
            "resolving": game.resolving.card if game.resolving else None,
        }

    def tell(self, record: Record, at: int | None = None) -> Iterator[str]:
        return story.tell(record, at)

    def art(self, name: str) -> str | None:
        from mindtable.mindgame.art import draw  # only the server needs it

        return draw(name)

    def hint(self, view: View, names: Sequence[str]) -> Hint:
        return hint(view, names)

    def review(
        self, record: Record, seat: int | None = None, progress: Progress | None = None
    ) -> Review:
        return review(record, seat, progress)

    def lesson(self) -> Record:
        return lesson()

    def beats(self, settled: Move | None) -> float:
        return _BEATS.get(type(settled), 1.0)


RULEBOOKS = (MindGame(),)
