"""Mind War and Literature as shared code sees them."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, TypedDict, cast

from msgspec.structs import asdict

from mindtable.core import reviews
from mindtable.core.coaching import Progress, Review
from mindtable.core.parts import Art, Bots, Coach, Notes, Odds, PrintedDeck, Tutorial, on_demand
from mindtable.core.puzzles import Puzzles
from mindtable.core.rulebook import Rulebook
from mindtable.mindwar.bots import LADDER, LEVELS
from mindtable.mindwar.bots.pace import Listener
from mindtable.mindwar.bots.warming import COMPILED, is_warm, warm_up
from mindtable.mindwar.engine import story
from mindtable.mindwar.engine.cards import PLAYER_COUNTS, TEAMS, Owner, team_of
from mindtable.mindwar.engine.game import Game, deal_with, replay
from mindtable.mindwar.engine.moves import read_move
from mindtable.mindwar.engine.presets import LITERATURE, MIND_WAR
from mindtable.mindwar.engine.record import Record, read_record
from mindtable.mindwar.engine.rules import USUAL_LIMIT, Rules, check_table, read_rules
from mindtable.mindwar.engine.view import Reason, Winner, read_view
from mindtable.mindwar.inference.notes import NoteTaker
from mindtable.mindwar.tutorial import literature_lesson, mind_war_lesson


class Summary(TypedDict):
    winner: Winner | None
    reason: Reason | None
    turn: int | None
    houses: dict[str, Owner]
    hands: tuple[tuple[str, ...], ...]


def _puzzles(preset: str, kinds: str) -> Puzzles:
    played, find, rule, progress, answered = (
        on_demand(f"mindwar.puzzles.riddles:{name}")
        for name in ("played", "find", "rule", "progress", "answered")
    )
    bank = Path(__file__).with_name("puzzles") / f"{preset}.jsonl.xz"
    parts = find, rule, progress, answered, "mindwar/puzzles:theme", bank
    return Puzzles(lambda chance: played(chance, preset), kinds.split(), *parts)


class MindWar(Rulebook[Game, Record]):
    name, title = MIND_WAR.name, MIND_WAR.title
    player_counts = PLAYER_COUNTS
    teams = TEAMS

    rules_text = Path(__file__).with_name("rules.md")
    bots = Bots(
        LEVELS,
        quick=frozenset(LEVELS).difference(COMPILED),
        compiled=frozenset(COMPILED),
        warm_up=warm_up,
        listener=Listener,
        is_warm=is_warm,
        ladder=LADDER,
        ratings=dict(zip(LADDER, (781, 861, 917, 1000, 1056, 1115, 1168), strict=True)),
    )
    coach = Coach(
        hint=on_demand("mindwar:hint"),
        judge=on_demand("mindwar.coach.verdicts:judge"),
        course=on_demand("mindwar.coach.course:course"),
        most_moves=2000,
        version=10,
    )
    notes = Notes(NoteTaker, follows=True)
    odds = Odds(
        report=lambda view: on_demand("mindwar:Odds")(view).report(),
        explain=on_demand("mindwar.coach.explanations:explain"),
    )
    tutorial = Tutorial(mind_war_lesson)
    puzzles = _puzzles(name, "win sneak claim sweep ask")
    art = Art(on_demand("mindwar.art:GALLERY.draw"))
    deck: PrintedDeck | None = PrintedDeck(on_demand("mindwar.printing:deck"))

    read_move = staticmethod(read_move)
    read_view = staticmethod(read_view)
    read_record = staticmethod(read_record)
    replay = staticmethod(replay)
    tell = staticmethod(story.tell)

    def read_rules(self, raw: object, players: int) -> Rules:
        rules = read_rules(self.name, raw)
        check_table(players, rules)
        return rules

    def deal(self, players: int, rules: Rules, chance: Random, people: Collection[int]) -> Game:
        return deal_with(chance, players, rules, people)

    def copy(self, game: Game) -> Game:
        return game.copy()

    def common_view(self, game: Game, since: int) -> dict[str, Any]:
        return asdict(game.view(None, since=since))

    def own_view(self, game: Game, seat: int | None, since: int) -> dict[str, Any]:
        return game.own_fields(seat)

    def winners(self, game: Game) -> list[int]:
        return [seat for seat in range(game.players) if team_of(seat) == game.winner]

    def summary(self, game: Game) -> Summary:
        return cast(Summary, {name: getattr(game, name) for name in Summary.__annotations__})

    def cuts_short(self, rules: Mapping[str, Any]) -> bool:
        return bool(rules.get("limit", USUAL_LIMIT) < USUAL_LIMIT)

    def is_out(self, game: Game, seat: int) -> bool:
        return not game.hand_size(seat) and seat != game.turn

    def may_interject(self, game: Game) -> list[int]:
        turn = game.turn
        if game.rules.declare != "any-time" or turn is None or not game.legal.claim:
            return []
        return [(turn + step) % game.players for step in range(1, game.players)]

    def variant(self, rules: Mapping[str, Any]) -> str:
        return str(rules["preset"])


class Literature(MindWar):
    name, title = LITERATURE.name, LITERATURE.title
    rules_text = Path(__file__).with_name("literature.md")
    # Here `keen` is as good as `regular`: with no Sneak Attack, old asks matter less.
    _ladder = tuple(level for level in LADDER if level != "keen")
    _ratings = 881, 938, 1000, 1062, 1120, 1182
    bots = replace(MindWar.bots, ladder=_ladder, ratings=dict(zip(_ladder, _ratings, strict=True)))
    tutorial = Tutorial(literature_lesson)
    puzzles = _puzzles(name, "win gather claim sweep ask")
    deck = None


def review(record: Record, seat: int | None = None, progress: Progress | None = None) -> Review:
    """A verdict on every move, or on those of one seat. The game may be unfinished."""
    return reviews.review(MindWar(), record, seat, progress)
