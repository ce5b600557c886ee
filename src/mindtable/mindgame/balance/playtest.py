"""The workshop's play-test: the games of `mindtable balance`, played a slice at a time."""

from functools import lru_cache
from time import monotonic, process_time
from typing import Any

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.core.rulebook import check_players
from mindtable.core.words import say
from mindtable.core.workshop import Draft, Slice
from mindtable.mindgame.balance.changes import edits
from mindtable.mindgame.balance.outcome import PlayTest, Test, outcome
from mindtable.mindgame.balance.playing import play
from mindtable.mindgame.balance.tally import Tally
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS, CardSet
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.cardsets.drafts import design_of
from mindtable.mindgame.engine.rules import Rules

FIRST_SLICE_SECONDS = 0.2
SLICE_SECONDS = 1.0
GAME_SECONDS = 5.0
KEPT_TESTS = 4
SLIGHT = 0.1
"""A test that got no further than this is not worth keeping for a comparison."""


def carry_on(draft: Draft, kept: Any, wish: Slice | None) -> tuple[Any, PlayTest | None]:
    """With no wish, it only reports on the last test."""
    cards, tests = _cards_of(msgspec.json.encode(draft)), _read(kept)
    test = _find(tests, cards, wish.players) if wish and cards else None
    if wish and wish.start:
        test = _start(test, cards, wish.players)
        tests = [it for it in tests if it is not test and it.progress(stages=1) > SLIGHT]
        tests = [*tests, test][-KEPT_TESTS:]
    if test and cards:
        test.cards = cards  # with the names that they have now
        _play_slice(test)
    if not tests:
        return [], None
    test = test or tests[-1]
    earlier = [it for it in tests if it is not test and it.tally.players == test.tally.players]
    return msgspec.to_builtins(tests), outcome(test, earlier[-1] if earlier else None, cards)


@lru_cache(maxsize=8)
def _cards_of(draft: bytes) -> CardSet | None:
    """The same object each time, since the bots' caches are slow to match an equal one."""
    return design_of(msgspec.json.decode(draft, type=Draft)).cards


def _read(kept: Any) -> list[Test]:
    try:
        return msgspec.convert(kept or [], list[Test], str_keys=True)
    except msgspec.ValidationError:  # another release kept them, and they can be played again
        return []


def _find(tests: list[Test], cards: CardSet, players: int) -> Test | None:
    alike = (it for it in tests if it.tally.players == players and not any(edits(cards, it.cards)))
    return next(alike, None)


def _start(test: Test | None, cards: CardSet | None, players: int) -> Test:
    players = check_players(players, PLAYER_COUNTS, "Mind Game")
    if not cards:
        raise MalformedError(say("mindgame/playtest:faulty"))
    check_playable(cards, players)
    if test and test.progress() == 1:
        if not test.can_grow:
            raise MalformedError(say("mindgame/playtest:longest", games=test.tally.games))
        test.stages += 1
    return test or Test(cards, Tally(players))


def _play_slice(test: Test) -> None:
    rules, tally = Rules(cards=test.cards), test.tally
    length = SLICE_SECONDS if tally.games else FIRST_SLICE_SECONDS
    # A busy host gives it little of the clock's time, and a report is due all the same.
    enough, due = test.seconds + length, monotonic() + 3 * length
    while test.progress() < 1:
        began = process_time()
        tally.add(play(rules, tally.players, 0, tally.games, seconds=GAME_SECONDS), test.cards)
        test.seconds += process_time() - began
        if test.seconds >= enough or monotonic() > due:
            return
