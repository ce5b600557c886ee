"""Every puzzle's answer is certain, and so it is from the clues alone."""

import json
import re
from itertools import islice, permutations
from random import Random

import pytest

from mindtable import mindgame, mindwar
from mindtable.core.puzzles import NAMES
from mindtable.games import read_record, rulebook
from mindtable.mindgame.inference.trail import STACK, Trail
from mindtable.mindgame.puzzles.riddles import _hauls
from mindtable.mindwar.engine.cards import HOUSE_OF
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.inference.certainty import Sure, needed, proves
from mindtable.mindwar.inference.deduction import deduce
from mindtable.mindwar.inference.proofs import reduced
from mindtable.puzzles import fresh, missed
from mindtable.server.replays.puzzles import bank
from tests.mindwar.reading_proofs import Reader
from tests.support.effort import by_effort
from tests.support.helpers import run_cli

WARS = ["mind-war", "literature"]


def of_each_kind(game, count, kinds=None):
    """From the bank, each as the game at its position and its riddle."""
    part, entries = rulebook(game).puzzles, bank(game)
    for kind in kinds or part.kinds:
        fit = [it for it in entries if it.kind == kind]
        for entry in Random(1).sample(fit, min(count, len(fit))):
            book, record = read_record(entry.record)
            position = book.replay(record, entry.at)
            (riddle,) = part.find(position.view(position.turn), record.names, [kind])
            assert (riddle.difficulty, riddle.theme) == (entry.difficulty, entry.theme)
            yield position, riddle


def solves(book, game, riddle, moves):
    start, names = game.view(riddle.seat), game.record().names
    for move in moves:
        assert book.puzzles.rule(riddle, game.view(riddle.seat), move, names).verdict == "sure"
        game.play(move)
    return book.puzzles.progress(riddle, start, game.view(riddle.seat)) == "solved"


@pytest.mark.parametrize("name", WARS)
def test_exact_odds_bear_out_every_kind_and_the_clues_are_true_and_enough(name):
    for game, riddle in of_each_kind(name, by_effort(2, 12)):
        view = game.view(riddle.seat)
        odds, facts = mindwar.Odds(view), needed(riddle.solution, view.players)
        for card, seats in facts.items():
            assert sum(odds.cards[card][seat] for seat in seats) == pytest.approx(1)
        shown = deduce(reduced(view, riddle.clues))
        assert proves(shown, facts)
        for seat, hand in enumerate(game.hands):
            assert all(seat in shown.holders(card) for card in hand)
        assert solves(rulebook(name), game, riddle, riddle.solution)
        asked = {HOUSE_OF[it.card] for it in riddle.solution if isinstance(it, mindwar.Ask)}
        assert {it["facts"]["house"] for it in riddle.unless} == asked


@pytest.mark.parametrize("name", WARS)
def test_a_proof_skips_no_step_and_is_of_the_solvers_own_answer(name):
    others = 0
    for game, riddle in of_each_kind(name, by_effort(10, 200)):
        view, proofs = game.view(riddle.seat), [riddle]
        if riddle.kind == "ask":
            answered = rulebook(name).puzzles.answered
            proofs += [answered(riddle, [(view, ask)], NAMES) for ask in Sure(view).asks]
            assert [it.solution for it in proofs[1:]] == [(ask,) for ask in Sure(view).asks]
        for it in proofs:
            reader = Reader(game, it.clues, NAMES)
            reader.read(it.why.split("\n")[1:])
            for card, seats in needed(it.solution, view.players).items():
                assert reader.may[card] <= seats, it.why
            others += it.solution != riddle.solution
    assert others


def test_a_haul_is_followed_move_by_move_and_as_the_solver_took_it():
    part, others = rulebook("mind-game").puzzles, 0
    for game, riddle in of_each_kind("mind-game", by_effort(30, 600)):
        view = game.view(riddle.seat)
        trail = Trail(view)
        for move in _hauls(view, view.seat, trail):
            if part.rule(riddle, view, move, NAMES).verdict != "sure":
                continue
            own = part.answered(riddle, [(view, move)], NAMES)
            deed, *lines = own.why.split("\n")
            assert deed.startswith(f"Play {view.rules.cards.by_id[move.card].name} ")
            assert set(map(int, re.findall(r"at move (\d+)", own.why))) <= set(own.clues)
            for card, line in zip(move.pick, lines, strict=False):
                places = set()
                for step, who in re.findall(r"(not with|with|gone to) (\w+) at move", line):
                    (places.remove if step == "not with" else places.add)(who)
                assert places - {"you"} == {NAMES[seat] for seat in trail.places[card]}, line
            others += own.solution != riddle.solution
    assert others


@pytest.mark.parametrize("name", WARS)
def test_every_shipped_win_is_of_a_game_that_is_still_open(name):
    for game, riddle in of_each_kind(name, len(bank(name)), ["win"]):
        assert certain_score(game.rules, game.houses, riddle.seat) is None
        assert solves(rulebook(name), game, riddle, riddle.solution)


@pytest.mark.parametrize("name", WARS)
def test_an_ask_is_accepted_just_when_exact_odds_make_it_sure(name):
    part = rulebook(name).puzzles
    for game, riddle in of_each_kind(name, 1):
        view, names = game.view(riddle.seat), game.record().names
        odds, legal = mindwar.Odds(view), view.legal.ask
        for card in legal.cards if legal else ():
            for target in legal.targets:
                verdict, why = part.rule(riddle, view, mindwar.Ask(view.seat, target, card), names)
                assert (verdict == "wrong") == (odds.cards[card][target] < 1 - 1e-9)
                assert why or verdict == "sure"


def test_the_trail_of_an_affinity_never_loses_it():
    book = rulebook("mind-game")
    for seed in range(by_effort(1, 6)):
        record = book.puzzles.played(Random(seed)).record()
        game = book.replay(record, 0)
        for move in record.moves:
            book.apply(game, move)
            for card, places in Trail(game.view(0, legal=False)).places.items():
                piles = enumerate(zip(game.hands, game.memories, strict=True))
                assert next((n for n, (a, b) in piles if card in a + b), STACK) in places


def test_every_naming_that_is_accepted_takes_enough():
    book = rulebook("mind-game")
    for game, riddle in of_each_kind("mind-game", by_effort(2, 10)):
        record, view, (best,) = game.record(), game.view(riddle.seat), riddle.solution
        assert solves(book, book.replay(record), riddle, [best])
        for pick in islice(permutations(view.rules.cards.affinity_ids, len(best.pick)), 0, 720, 7):
            move = mindgame.Attack(best.seat, best.card, best.target, best.pay, best.discount, pick)
            if book.puzzles.rule(riddle, view, move, record.names).verdict == "sure":
                assert solves(book, book.replay(record), riddle, [move])


def test_what_a_player_passed_over_was_not_done_in_that_turn():
    book = rulebook("mind-war")
    record, _ = next(fresh(book, Random(1)))
    found = [it for seat in range(len(record.names)) for it in missed(book, record, seat)]
    assert found
    for at, riddle in found:
        assert record.moves[at].seat == riddle.seat
        assert riddle.kind == "sweep" or record.moves[at] != riddle.solution[-1]


@pytest.mark.parametrize("name", [*WARS, "mind-game"])
def test_the_command_gives_the_same_playable_puzzles_for_a_seed(name):
    printed = [run_cli("puzzles", name, "--count", 2, "--seed", 5, "--json").stdout for _ in "ab"]
    assert printed[0] == printed[1]
    for puzzle in json.loads(printed[0]):
        book, record = read_record(json.dumps(puzzle["record"]))
        game = book.replay(record)
        assert (game.turn, puzzle["difficulty"] in range(1, 6)) == (puzzle["seat"], True)
        for move in puzzle["solution"]:
            game.play(book.read_move(move))
