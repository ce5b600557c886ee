"""Mind War as the server and the commands see it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from mindtable.core.coaching import Hint, Progress, Review
from mindtable.core.rulebook import Rulebook
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.engine import story
from mindtable.mindwar.engine.cards import PLAYER_COUNTS, TEAMS, team_of
from mindtable.mindwar.engine.game import Game, deal, deal_with, replay
from mindtable.mindwar.engine.moves import Ask, Lead, Move, read_move
from mindtable.mindwar.engine.record import Record, read_record
from mindtable.mindwar.engine.rules import Rules, check_table, read_rules
from mindtable.mindwar.engine.view import View, read_view
from mindtable.mindwar.inference.notes import NoteTaker
from mindtable.mindwar.tutorial import lesson


class MindWar(Rulebook[Game, Record]):
    name = engine = "mind-war"
    title = "Mind War"
    rules_text = Path(__file__).with_name("rules.md")
    player_counts = PLAYER_COUNTS
    teams = TEAMS
    bots = LEVELS
    review_version = 6
    compiled_bots = frozenset(["expert", "master"])
    has_odds = True

    def read_rules(self, raw: object, players: int) -> Rules:
        rules = read_rules(self.name, raw)
        check_table(players, rules)
        return rules

    def read_move(self, raw: object) -> Move:
        return read_move(raw)

    def read_view(self, raw: object) -> View:
        return read_view(raw)

    def read_record(self, fields: dict[str, Any]) -> Record:
        return read_record(fields)

    def deal(self, players: int, rules: Rules, chance: Random, people: Collection[int]) -> Game:
        return deal_with(chance, players, rules, people)

    def replay(self, record: Record, at: int | None = None) -> Game:
        return replay(record, at)

    def settle(self, game: Game, move: Move, chance: Random) -> Move:
        return game.check(move)

    def apply(self, game: Game, settled: Move) -> None:
        game.play(settled)

    def winners(self, game: Game) -> list[int]:
        return [seat for seat in range(game.players) if team_of(seat) == game.winner]

    def summary(self, game: Game) -> object:
        return {
            "winner": game.winner,
            "reason": game.reason,
            "turn": game.turn,
            "houses": game.houses,
            "hands": game.hands,
        }

    def tell(self, record: Record, at: int | None = None) -> Iterator[str]:
        return story.tell(record, at)

    def art(self, name: str) -> str | None:
        from mindtable.mindwar.art import draw  # only the server needs it

        return draw(name)

    def hint(self, view: View, names: Sequence[str]) -> Hint:
        from mindtable.mindwar.coach.hints import hint  # slow to import

        return hint(view, names)

    def review(
        self, record: Record, seat: int | None = None, progress: Progress | None = None
    ) -> Review:
        from mindtable.mindwar.coach.reviews import review  # slow to import

        return review(record, seat, progress)

    def explain(self, view: View, card: str, seat: int, names: Sequence[str]) -> str:
        from mindtable.mindwar.coach.explanations import explain  # slow to import

        return explain(view, card, seat, names)

    def lesson(self) -> Record | None:
        return lesson()

    def warm_up(self, level: str) -> None:
        if level in self.compiled_bots:
            from mindtable.mindwar.inference.odds import Odds

            game = deal(4, seed=0)
            odds = Odds(game.view(0))
            odds.report()
            odds.sample(1)
            for _ in range(2):
                game.play(self.bot(level, 0).choose(game.view(game.turn)))

    def odds(self, view: View) -> object:
        from mindtable.mindwar.inference.odds import Odds  # slow to import

        return Odds(view).report()

    def note_taker(self) -> Callable[[View], object]:
        return NoteTaker()

    def beats(self, settled: Move | None) -> float:
        return 1.0 if isinstance(settled, Ask | Lead) else 2.0

    def is_out(self, game: Game, seat: int) -> bool:
        return not game.hand_size(seat) and seat != game.turn


class Literature(MindWar):
    """The same game, where the preset goes without saying."""

    name = "literature"
    title = "Literature"
    rules_text = Path(__file__).with_name("literature.md")
    engine = "mind-war"

    def lesson(self) -> None:
        return None


RULEBOOKS = (MindWar(), Literature())
