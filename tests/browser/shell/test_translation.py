"""Pages that the browser translates, beside the same pages left alone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shell.learner import Learner
from tests.support.operating import brief_rules
from tests.support.players import Person
from tests.support.serving import bot_move, hasty_move, on_turn, wait_for

TRANSLATOR = Path(__file__).with_name("translator.js").read_text()
AS_SHOWN = "document.querySelector('#app').textContent"
IF_TRANSLATED = "translate(document.querySelector('#app').cloneNode(true)).textContent"


def translated(visitor):
    visitor.page.evaluate(f"() => {{ {TRANSLATOR}; translatePage() }}")
    return visitor


@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize("game", ["mind-war", "mind-game"])
def test_a_translated_table_stays_true_and_translated_through_a_game(site, visit, game):
    players = 2 if game == "mind-game" else 4
    people = site.full_table(game, players, memory="log", rules=brief_rules(game))
    # One player in both, or only one would be shown a rating.
    person = Person.new(site, "Player")
    own = {
        "mindtable:player": json.dumps({"player": person.id, "key": person.key, "name": "Player"})
    }
    plain, foreign = (
        visit(f"/t/{people[0].table}", player=people[0], stored=own) for _ in range(2)
    )
    plain.page.evaluate(f"() => {{ {TRANSLATOR} }}")
    translated(foreign)
    heading = foreign.page.get_by_role("heading", level=1).locator("font font")

    def agree(before):
        wanted = plain.page.evaluate(IF_TRANSLATED)
        return wanted != before and wanted == foreign.page.evaluate(AS_SHOWN) and wanted

    expect(plain.region("move")).to_be_visible()
    shown = wait_for(lambda: agree(None), 30)
    while (table := people[0].look())["status"] != "over":
        on_turn(people).move(bot_move if table["seq"] < 14 else hasty_move)
        shown = wait_for(lambda before=shown: agree(before), 30)
        if table["seq"] == 1:
            kept = heading.element_handle()
    wait_for(lambda: "REVIEW THE GAME" in (agree(None) or ""), 30)
    assert kept.evaluate("it => it.isConnected"), "what did not change was translated again"


def test_a_translated_tutorial_still_finds_its_controls(visit):
    learner = Learner(translated(visit("/learn/literature")))
    learner.go_until("#house-low-hearts")
    expect(learner.coach).to_contain_text("YOUR TEAM WINS LOW HEARTS")
    expect(learner.page.locator(".caption")).to_contain_text("RIGHT!")
