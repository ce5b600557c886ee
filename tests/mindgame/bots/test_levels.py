"""The Mind Game bots."""

import json
import re
from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest

from mindtable import mindgame
from mindtable.core.errors import MalformedError, MindtableError, OutOfTurnError
from mindtable.mindgame import Attack, Pick, Reveal
from mindtable.mindgame.bots import LEVELS, MasterBot
from mindtable.mindgame.cardsets.reading import built_in_text
from mindtable.mindgame.inference.beliefs import place
from tests.mindgame.positions import (
    CARDS,
    attack,
    meditate,
    played,
    playing,
    position,
    short_game,
)
from tests.support.effort import by_effort, slow
from tests.support.helpers import run_cli

THINKERS = list(LEVELS)[1:]


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(MasterBot, "budget", 300)
    monkeypatch.setattr(MasterBot, "minor_budget", 100)


def choice(game, level="regular", seed=0):
    return mindgame.bot(level, seed=seed).choose(game.view(game.turn))


@pytest.mark.parametrize("players", [2, *map(slow, range(3, 7)), 7])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_designers_set_legally(level, players, hasty):
    game = played(short_game(players, players), level, level, "random", seed=players)
    assert game.winner is not None


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_judges_cards_by_effect_never_by_name(level, hasty):
    """Every name is changed, in a way that keeps the ids in the same order for breaking ties."""
    text = re.sub(r'(?m)^name = "(?!Dark|Light)(.*)"', r'name = "\1 0"', built_in_text("classic"))
    plain, renamed = (
        msgspec.json.encode(played(short_game(3, 4, cards), level).record().moves)
        for cards in (mindgame.load_cards("classic"), mindgame.read_cards(text))
    )
    assert b"-0" in renamed
    assert renamed.replace(b"-0", b"") == plain


def test_a_bot_refuses_a_view_that_is_not_its_turn_or_not_whole():
    game = position("", "")
    with pytest.raises(OutOfTurnError):
        mindgame.bot().choose(game.view(1))
    game.play(Reveal(0))
    with pytest.raises(MalformedError, match="whole view"):
        mindgame.bot().choose(game.view(1, since=1))


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_reveals_exactly_when_that_wins(level, hasty):
    reveals = 0
    for seed in range(4):
        for game in playing(short_game(2, seed, rounds=60), "regular", seed=seed):
            if reveal := game.view(game.turn).legal.reveal:
                assert isinstance(choice(game, level), Reveal) == reveal.wins
                reveals += reveal.wins
    assert reveals


def shown(*seats):
    """Seat 0's turn, after every seat has revealed."""
    game = position(*seats)
    for seat in range(len(seats)):
        game.play(Reveal(seat))
    return game


def test_regular_attacks_the_leader_where_it_saw_the_affinities():
    game = shown("three rip delve", "fire one", "one | water earth air life", "storm one")
    move = choice(game)
    assert (move.card, move.target) == ("delve", 2)
    assert (
        choice(shown("two probe", "fire one", "water one | earth air life", "time one")).target == 2
    )


def test_regular_remembers_what_an_attack_showed_it():
    for rich in (1, 2):
        hands = ["fire water earth", "one one one"][:: 1 if rich == 1 else -1]
        game = position("one three peek rip | zero", *(f"{hand} monk muse" for hand in hands))
        attack(game, "peek", rich, "one")
        for seat in (1, 2):
            game.play(mindgame.Meditate(seat))
            game.play(mindgame.Pickup(seat, "inspiration"))
            game.play(mindgame.Store(seat))
        assert choice(game).target == rich


@pytest.mark.parametrize("level", ["regular", "expert", "master"])
@pytest.mark.parametrize("card", ["forget", "gift"])
def test_a_bot_sheds_a_clash(level, card):
    move = choice(shown(f"dark light fire water air {card}", "one"), level)
    assert (move.card, move.pick in [("dark",), ("light",)]) == (card, True)


@pytest.mark.parametrize("level", ["casual", "keen"])
def test_a_weaker_level_forgets_a_sighting_whether_or_not_it_was_there_to_see_it(level):
    game, present = shown("one", "fire | water"), LEVELS[level](0)
    for turns in range(2, present.span + 4, 2):
        view = game.view(0)
        odds = [bot._judge(view, 0).odds.rows["fire"] for bot in (present, LEVELS[level](1))]
        assert odds[0] == odds[1]
        assert (odds[0][place(1, "hand")] == 1) == (turns - 1 <= present.span)
        meditate(game)
        meditate(game)


def test_regular_does_not_steal_itself_a_clash():
    game = shown("three dark rip", "light fire two")
    attack(game, "rip", pay="three")
    assert choice(game) == Pick(0, ("fire", "two"))


def test_regular_puts_a_penalty_before_a_rival_and_picks_up_its_own():
    move = choice(shown("fire leech", "water earth air one"))
    assert (move.card, move.target) == ("leech", 1)
    assert choice(shown("three rip | | leech", "one")).source == "being"


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_strong_bot_stops_a_rival_who_is_about_to_win(level):
    game = position("one three peek rip muse", "water earth air life")
    attack(game, "peek", pay="one")
    meditate(game, store=game.chi_stack[0])
    move = choice(game, level)
    assert (type(move), move.target) == (Attack, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strong", "weak", "least"),
    [("regular", "casual", 36), ("keen", "novice", 36), ("novice", "random", 54)],
)
def test_the_ladder_is_in_order(strong, weak, least):
    wins = 0
    for number in range(60):
        levels = (strong, weak)[:: -1 if number % 2 else 1]
        wins += (
            played(mindgame.deal(2, seed=number // 2), *levels, seed=number).winner == number % 2
        )
    assert wins >= least


@cache
def some_views():
    return [
        (game.record(), json.loads(msgspec.json.encode(game.view(game.turn))))
        for players, cards in ((2, CARDS), (5, mindgame.load_cards("classic")), (3, CARDS))
        for game in playing(short_game(players, 1, cards, 8), "regular", "random")
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_the_bot_command_plays_lines_from_any_game_in_any_order(level, hasty):
    asked = Random(0).sample(some_views(), by_effort(12, 50))
    lines = "".join(json.dumps(view) + "\n" for _, view in asked)
    answers = run_cli("bot", level, "--seed", 1, stdin=lines).stdout.splitlines()
    for (record, _), answer in zip(asked, answers, strict=True):
        move = mindgame.read_move(json.loads(answer))
        assert mindgame.replay(record).check(move) == move


def garble(value, chance):
    """Change one leaf of a JSON value, in place."""
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and chance.random() < 0.9:
        garble(value[key], chance)
    elif isinstance(value[key], int):
        value[key] = chance.choice([0, 1, 2, 9, -1, 10**30, not value[key]])
    else:
        value[key] = chance.choice(
            [None, [], ["fire"], "rip", "one", "fire", "pick", "being", "take"]
        )


def test_a_garbled_view_gets_a_move_or_a_message(hasty):
    chance, outcomes = Random(0), Counter()
    views = [view for _, view in some_views()]
    for _ in range(tries := by_effort(180, 600)):
        view = dict(chance.choice(views))
        rules, _ = view.pop("rules"), view.pop("legal")
        view = json.loads(json.dumps(view))
        garble(view["events"] if view["events"] and chance.random() < 0.4 else view, chance)
        try:
            level = chance.choice(list(LEVELS))
            mindgame.bot(level, seed=0).choose(mindgame.read_view(view | {"rules": rules}))
            outcomes["move"] += 1
        except MindtableError:
            outcomes["message"] += 1
    assert min(outcomes["move"], outcomes["message"]) > tries / 12
