"""Puzzles on the real table."""

import pytest
from playwright.sync_api import expect

from tests.browser.mindwar.moves import click_move
from tests.browser.shell.steps import pick_game
from tests.server.replays.test_puzzles import banked
from tests.support.serving import wait_for


def pose(visit, site, game, kind):
    puzzle, solution = banked(game, kind)
    visitor = visit(f"/puzzles/{game}?id={puzzle}", phone=True)
    expect(visitor.page.locator(".clues li").first).to_be_visible()
    visitor.check(f"puzzle-{game}-{kind}")
    table = site.http.post(f"/api/puzzles/{game}/{puzzle}").json()
    return visitor, solution, table | {"seq": len(table["view"]["events"])}


@pytest.mark.parametrize(("game", "kind"), [("mind-war", "ask"), ("mind-game", "haul")])
def test_the_hand_stays_clear_of_the_bar(visit, site, game, kind):
    visitor, _, _ = pose(visit, site, game, kind)
    hand, bar = (visitor.region(it).bounding_box() for it in ("hand", "move"))
    assert hand["y"] + hand["height"] <= bar["y"]


def progress(visitor, game):
    return wait_for(lambda: visitor.device.read("me")["puzzles"].get(game))


def test_a_wrong_answer_is_explained_and_only_the_first_try_counts(visit, site):
    visitor, (ask,), table = pose(visit, site, "mind-war", "ask")
    page, targets = visitor.page, table["view"]["legal"]["ask"]["targets"]
    guess = ask | {"target": next(it for it in targets if it != ask["target"])}
    click_move(visitor, guess, table, wait=False)
    expect(page.locator(".riddle.wrong .remarks")).to_contain_text("at move")
    visitor.check("puzzle-wrong")
    visitor.click("retry")
    click_move(visitor, ask, table, wait=False)
    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    expect(page.locator(".middle .scene .stamp.yes:visible")).to_have_count(1)
    visitor.check("puzzle-solved")
    assert progress(visitor, "mind-war").items() >= {"solved": 0, "tried": 1}.items()
    link = page.url
    visitor.click("next")
    expect(visitor.button("answer")).to_be_visible()
    assert page.url != link


@pytest.mark.parametrize(("game", "kind"), [("mind-war", "sneak"), ("literature", "gather")])
def test_a_solved_puzzle_raises_the_level(visit, site, game, kind):
    visitor, solution, table = pose(visit, site, game, kind)
    for seq, move in enumerate(solution, table["seq"]):
        click_move(visitor, move, table | {"seq": seq}, wait=False)
    expect(visitor.page.get_by_role("heading", name="Solved!")).to_be_visible()
    assert progress(visitor, game)["level"] > 1


@pytest.mark.parametrize("phone", [True, False])
def test_the_puzzle_of_the_day_is_reached_from_home(visit, site, phone):
    visitor = visit("/", phone=phone)
    pick_game(visitor, "mind-game", "extras")
    visitor.link("/puzzles/mind-game?id=daily").click()
    daily = site.http.get("/api/puzzles/mind-game").json()["daily"]
    visitor.page.wait_for_url(f"**/puzzles/mind-game?id={daily}")
    expect(visitor.page.locator(".clues li").first).to_be_visible()
    visitor.check("puzzle-mind-game")
    visitor.click("answer")
    expect(visitor.page.locator(".remarks")).to_contain_text("You last saw")
