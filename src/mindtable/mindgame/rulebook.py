"""Mind Game as shared code sees it."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, TypedDict, cast

from mindtable.core import reviews
from mindtable.core.coaching import Progress, Review
from mindtable.core.parts import Art, Bots, CardSets, Coach, Notes, PrintedDeck, Tutorial, on_demand
from mindtable.core.puzzles import Puzzles
from mindtable.core.rulebook import Rulebook, check_players
from mindtable.core.workshop import Workshop
from mindtable.mindgame.bots import LADDER, LEVELS
from mindtable.mindgame.bots.master import RULES, is_warm, warm_up
from mindtable.mindgame.bots.pace import beats
from mindtable.mindgame.cardsets import drafts
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.cardsets.reading import BUILT_IN, built_in, editions
from mindtable.mindgame.cardsets.writing import report
from mindtable.mindgame.coach.course import course
from mindtable.mindgame.coach.verdicts import hint, judge
from mindtable.mindgame.engine import story
from mindtable.mindgame.engine.choices import legal_moves
from mindtable.mindgame.engine.game import Game, deal_with, play_recorded, replay, settle
from mindtable.mindgame.engine.moves import Move, Pick, read_move
from mindtable.mindgame.engine.record import Record, read_record
from mindtable.mindgame.engine.rules import USUAL_ROUND_LIMIT, Rules, read_rules
from mindtable.mindgame.engine.table import Winner
from mindtable.mindgame.engine.view_reader import read_view, unpack_view
from mindtable.mindgame.inference.sightings import Sightings
from mindtable.mindgame.puzzles import riddles
from mindtable.mindgame.trial import deal_trial
from mindtable.mindgame.tutorial import lesson


class Summary(TypedDict):
    winner: Winner | None
    turn: int | None
    round: int
    hands: tuple[tuple[str, ...], ...]
    memories: tuple[tuple[str, ...], ...]
    beings: tuple[str | None, ...]
    chi_stack: tuple[str, ...]
    inspiration_stack: tuple[str, ...]
    resolving: str | None


class MindGame(Rulebook[Game, Record]):
    name, title = "mind-game", "Mind Game"
    player_counts = PLAYER_COUNTS
    table_talk = True

    rules_text = Path(__file__).with_name("rules.md")
    bots = Bots(
        LEVELS,
        compiled=frozenset(["expert", "master"]),
        warm_up=warm_up,
        listener=lambda: beats,
        is_warm=is_warm,
        groundwork=(RULES,),
        ladder=LADDER,
        ratings=dict(zip(LADDER, (344, 573, 779, 1000, 1291, 1570), strict=True)),
        first_ratings={"novice": 668, "expert": 1327, "master": 1566},
    )
    coach = Coach(hint, judge, course, most_moves=4000, version=9)
    notes = Notes(lambda: Sightings().notes)
    tutorial = Tutorial(lesson)
    puzzles = Puzzles(
        riddles.played,
        ["haul"],
        riddles.find,
        riddles.rule,
        riddles.progress,
        riddles.answered,
        "mindgame/puzzles:theme",
        Path(__file__).with_name("puzzles") / "mind-game.jsonl.xz",
        riddles.goes_on,
    )
    art = Art(on_demand("mindgame.art:GALLERY.draw"))
    deck = PrintedDeck(on_demand("mindgame.printing:deck"))
    card_sets = CardSets(
        lambda: {name: built_in(name) for name in BUILT_IN},
        report,
        lambda: [built_in(edition) for name in BUILT_IN for edition in editions(name)],
    )
    workshop = Workshop(
        on_demand("mindgame.cardsets.menus:menus"),
        on_demand("mindgame.cardsets.files:open_source"),
        drafts.check,
        on_demand("mindgame.cardsets.files:export_draft"),
        deal_trial,
        on_demand("mindgame.balance.playtest:carry_on"),
    )

    read_move = staticmethod(read_move)
    read_view = staticmethod(read_view)
    unpack_view = staticmethod(unpack_view)
    read_record = staticmethod(read_record)
    replay = staticmethod(replay)
    settle = staticmethod(settle)
    tell = staticmethod(story.tell)

    def read_rules(self, raw: object, players: int) -> Rules:
        check_players(players, PLAYER_COUNTS, self.title)
        rules = read_rules(raw)
        check_playable(rules.cards, players)
        return rules

    def deal(self, players: int, rules: Rules, chance: Random, people: Collection[int]) -> Game:
        return deal_with(chance, players, rules)

    def apply(self, game: Game, settled: Move) -> None:
        play_recorded(game, settled)

    def winners(self, game: Game) -> list[int]:
        return [game.winner] if isinstance(game.winner, int) else []

    def cuts_short(self, rules: Mapping[str, Any]) -> bool:
        return bool(0 < rules.get("round_limit", 0) < USUAL_ROUND_LIMIT)

    def last_choice(self, game: Game, moves: Sequence[Move], seat: int) -> int | None:
        """Not a question with only one answer, which a page gives by itself."""
        earlier, last = replay(game.record(), 0), None
        for number, move in enumerate(moves):
            if move.seat == seat and (
                not isinstance(move, Pick) or any(islice(legal_moves(earlier.view(seat)), 1, 2))
            ):
                last = number
            play_recorded(earlier, move)
        return last

    def summary(self, game: Game) -> Summary:
        fields = {name: getattr(game, name) for name in Summary.__annotations__}
        return cast(Summary, fields | {"resolving": game.resolving and game.resolving.card})


def review(record: Record, seat: int | None = None, progress: Progress | None = None) -> Review:
    """A verdict on every move, or on those of one seat. The game may be unfinished."""
    return reviews.review(MindGame(), record, seat, progress)
