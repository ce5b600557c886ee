"""Puzzles over HTTP."""

from datetime import date
from random import Random

import msgspec
import pytest

from mindtable.games import read_record, rulebook
from mindtable.mindwar.engine.cards import card_name
from mindtable.server.replays.puzzles import bank, shelf
from tests.support.serving import problem


def banked(game, kind):
    """The id and the solution of a puzzle of that kind."""
    number, entry = next((n, it) for n, it in enumerate(bank(game), 1) if it.kind == kind)
    book, record = read_record(entry.record)
    position = book.replay(record, entry.at)
    (riddle,) = book.puzzles.find(position.view(position.turn), record.names, [kind])
    return str(number), msgspec.to_builtins(riddle.solution)


def test_the_answer_is_kept_back_until_a_puzzle_is_solved_or_given_up(site):
    puzzle, solution = banked("literature", "sweep")

    def attempt(**body):
        return site.http.post(f"/api/puzzles/literature/{puzzle}", json=body)

    first, half = attempt().json(), attempt(moves=solution[:1]).json()
    assert [(it["status"], it["why"]) for it in (first, half)] == [("open", None)] * 2
    assert len(half["view"]["hand"]) == len(first["view"]["hand"]) + 1
    solved = attempt(moves=solution[::-1]).json()
    given = attempt(give_up=True).json()
    assert solved["status"] == "solved"
    for reply, first_ask in ((solved, solution[-1]), (given, solution[0])):
        assert card_name(first_ask["card"]) in reply["why"].partition(", then")[0]
    clue = first["clues"][0]
    assert attempt(clue=clue).json()["view"]["events"] == first["view"]["events"][:clue]
    assert problem(attempt(clue=len(first["view"]["events"]) + 1)) == (422, "malformed")

    (ask, *_), targets = solution, first["view"]["legal"]["ask"]["targets"]
    guess = ask | {"target": next(it for it in targets if it != ask["target"])}
    wrong = attempt(moves=[guess]).json()
    assert (wrong["status"], wrong["view"], bool(wrong["remark"])) == ("wrong", first["view"], True)
    assert problem(attempt(moves=[guess, ask])) == (422, "illegal_move")
    assert problem(attempt(moves=[{"type": "nonsense"}])) == (422, "malformed")


@pytest.mark.parametrize("path", ["chess/1", "mind-war/0", "mind-war/999999", "mind-war/a b"])
def test_a_link_to_no_puzzle_says_so(site, path):
    assert problem(site.http.post(f"/api/puzzles/{path}")) == (404, "no_puzzle")


def test_the_puzzle_of_the_day_changes_with_the_day_alone(site):
    days = [shelf("mind-war", date(2030, 1, day)).daily for day in (1, 1, *range(2, 30))]
    assert len(set(days)) == len(days) - 1
    assert all(site.http.get("/api/puzzles/mind-game").json()["by_difficulty"])


def test_a_finished_game_gives_its_own_puzzles_and_one_in_play_gives_none(site):
    record = rulebook("mind-war").puzzles.played(Random(1)).record()
    replay = site.http.post("/api/replays", content=record.to_json()).json()["replay"]
    first, *_ = site.http.get(f"/api/replays/{replay}/puzzles?seat=0").json()
    posed = site.http.post(f"/api/puzzles/mind-war/{first['puzzle']}").json()
    assert (posed["task"], len(posed["view"]["events"])) == (first["task"], first["move"] - 1)
    for none in (f"{replay}-0-ask", f"{replay}-{len(record.moves)}-ask", f"{replay}-9-what"):
        assert problem(site.http.post(f"/api/puzzles/mind-war/{none}")) == (404, "no_puzzle")
    running = site.full_table()[0].table
    assert problem(site.http.post(f"/api/puzzles/mind-war/{running}-0-ask")) == (409, "not_over")
