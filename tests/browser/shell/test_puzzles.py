"""Puzzles on the real table."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from mindtable.games import GAMES, rulebook
from mindtable.server.replays.puzzles import bank
from tests.browser.mindwar.moves import click_move
from tests.browser.shell.steps import pick_game
from tests.server.replays.test_puzzles import banked
from tests.support.serving import wait_for


def pose(visit, site, game, kind, **options):
    puzzle, solution = banked(game, kind)
    visitor = visit(f"/puzzles/{game}?id={puzzle}", phone=True, **options)
    expect(visitor.page.locator(".clues li").first).to_be_visible()
    visitor.check(f"puzzle-{game}-{kind}")
    table = site.http.post(f"/api/puzzles/{game}/{puzzle}").json()
    return visitor, solution, table | {"seq": len(table["view"]["events"])}


@pytest.mark.parametrize(("game", "kind"), [("mind-war", "ask"), ("mind-game", "haul")])
def test_the_hand_stays_clear_of_the_bar(visit, site, game, kind):
    visitor, _, _ = pose(visit, site, game, kind, viewport={"width": 360, "height": 640})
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
def test_a_solved_puzzle_raises_the_rating(visit, site, game, kind):
    visitor, solution, table = pose(visit, site, game, kind)
    for seq, move in enumerate(solution, table["seq"]):
        click_move(visitor, move, table | {"seq": seq}, wait=False)
    expect(visitor.page.get_by_role("heading", name="Solved!")).to_be_visible()
    rating = round(500 + 300 * progress(visitor, game)["level"])
    expect(visitor.page.locator(".moved")).to_contain_text(f"from 800 to {rating:,} (+")
    visitor.check("puzzle-rated")
    visitor.field("theme").select_option("sweep")
    visitor.click("next")
    expect(visitor.page.locator(".riddle h2")).to_contain_text("cards in a row")
    assert visitor.page.url.endswith("&theme=sweep")
    visitor.go("/me/games")
    expect(visitor.page.locator("p", has=visitor.link("/puzzles/"))).to_contain_text(f"{rating:,}")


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


def test_the_answer_can_be_shown_halfway(visit, site):
    visitor, (ask, *_), table = pose(visit, site, "literature", "sweep")
    click_move(visitor, ask, table)
    visitor.click("answer")
    expect(visitor.button("next")).to_be_visible()
    expect(visitor.page.locator(".clues li")).to_have_count(len(table["clues"]))


def test_clues_that_do_not_fit_say_so_and_each_is_played_on_the_table(visit):
    visitor = visit("/puzzles/mind-war?id=22", phone=True)
    page, last = visitor.page, visitor.button("clue-107")
    expect(visitor.button("unfold")).to_contain_text("11 clues")
    expect(visitor.button("unfold")).to_be_in_viewport()
    visitor.check("puzzle-folded")
    visitor.click("unfold")
    expect(last).to_be_in_viewport()
    visitor.check("puzzle-unfolded")
    last.click()
    expect(page.locator(".war[data-seq='107'] .middle .stamp.yes:visible")).to_have_count(1)
    expect(last).to_be_in_viewport()
    visitor.check("puzzle-clue")
    visitor.click("back")
    expect(visitor.button("claim")).to_be_visible()


def test_the_puzzle_of_the_day_changes_in_a_page_left_open(visit, site):
    shelf = site.http.get("/api/puzzles/mind-war").json()
    yesterday = {"daily": "1", "day": str(datetime.now(UTC).date() - timedelta(1))}
    visitor = visit("")
    page, about = visitor.page, visitor.page.locator(".riddle > .help")
    page.route("**/api/puzzles/mind-war", lambda it: it.fulfill(json=shelf | yesterday), times=1)
    visitor.go("/puzzles/mind-war?id=daily")
    expect(about).to_contain_text("Puzzle of the day")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(about).not_to_contain_text("Puzzle of the day")
    visitor.click("menu", "daily")
    page.wait_for_url(f"**?id={shelf['daily']}")


def call_in_page(page, module, function, argument):
    """`function` is given the module of `shell/`, and the argument."""
    script = page.locator("script[src*='/shell/']").first.evaluate("it => it.src")
    paths = ["words/en/puzzles.js", "words/en/review.js", f"shell/{module}"]
    *words, own = (f"await import('{script.partition('/shell/')[0]}/{it}')" for it in paths)
    return page.evaluate(f"async (it) => ({', '.join(words)}, ({function})({own}, it))", argument)


FIRST_TENS = """({ nextPuzzle }, shelf) => {
  return [0, 0.1, 0.3].flatMap((rise) => Array.from({ length: 10 }, () => {
    const seen = [];
    while (seen.length < 10) seen.push(nextPuzzle(shelf, 1 + rise * seen.length, seen, ""));
    return seen;
  }));
}"""


def test_a_new_solvers_first_ten_differ_however_well_they_do(visit, site):
    page = visit("/").page
    for game in GAMES:
        shelf = site.http.get(f"/api/puzzles/{game}").json()
        for ids in call_in_page(page, "puzzle/picking.js", FIRST_TENS, shelf):
            ten = [bank(game)[int(it) - 1] for it in ids]
            assert len({it.record for it in ten}) == 10
            assert len({it.theme for it in ten}) >= 3
            assert all(one.theme != other.theme for one, other in pairwise(ten))


LINKS = """({ missed }, [found, moves]) => {
  const game = { game: "mind-war", puzzles: true }, links = { answerTo: () => found };
  const list = missed({ game, hero: 0, links, heroWords: { who: "you" } }, { moves });
  const hrefs = (it) => it?.props?.href ?? [it?.props?.children ?? []].flat(9).flatMap(hrefs);
  return hrefs(list);
}"""


def test_missed_chances_are_a_run_that_agrees_with_the_review_and_leads_back(visit, site):
    record = rulebook("mind-war").puzzles.played(Random(1)).record()
    replay = site.http.post("/api/replays", content=record.to_json()).json()["replay"]
    fair = site.http.get(f"/api/replays/{replay}/puzzles?seat=0").json()[:2]
    warning = {"kind": "exposes", "facts": {"house": "gold"}}
    best, gamble, warned = (fair[0] | {"puzzle": "no", "move": move} for move in (1, 2, 3))
    found = [best, gamble, warned | {"unless": [warning]}, *fair]
    slip = {"seat": 0, "verdict": "mistake", "best_chance": 1, "reasons": []}
    verdicts = [slip | {"number": it["move"]} for it in found]
    verdicts[0] |= {"verdict": "best", "reasons": [warning]}
    verdicts[1] |= {"best_chance": 0.6}
    visitor = visit("/", phone=True)
    page = visitor.page
    first, _ = call_in_page(page, "replay/missed.js", LINKS, [found, verdicts])

    visitor.go(first)
    for place, it in enumerate(fair, 1):
        expect(page.locator(".riddle")).to_contain_text(f"{place} of 2")
        page.reload()
        back = visitor.link(f"/replay/{replay}?move={it['move']}&seat=0")
        expect(back).to_have_count(1)
        visitor.check("puzzle-run")
        visitor.click("answer")
        if place == 1:
            visitor.click("next")
    expect(back).to_have_count(2)
    expect(visitor.button("next")).to_have_count(0)
    visitor.check("puzzle-run-end")
