"""What people do again and again around a table."""

import re

from playwright.sync_api import expect

REFUSED = "the server responded with a status of 40"


def sees(visitor, words):
    expect(visitor.page.get_by_text(words).first).to_be_visible()


def join(visitor, name):
    visitor.submit("name", name)


def pick_game(visitor, game, *buttons):
    """On the home page."""
    visitor.radio("game", game).click()
    visitor.click(*buttons)


def make_table(visitor, game, name):
    pick_game(visitor, game, "host")
    visitor.submit("name", name)


def from_menu(visitor, *buttons):
    visitor.click("menu", *buttons)


def follow_link(visitor, path):
    visitor.link(path).click()


def answer_call(visitor):
    """Go to the table that a banner calls from."""
    visitor.page.locator(".banner").get_by_role("link").click()


def go_home(visitor):
    visitor.page.locator(".brand").click()


def enter(visitor, secret):
    visitor.submit("code", secret)


def come_back_to(visitor):
    """As from another tab, which has a page look for news at once."""
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def holds(visitor, cards=12):
    expect(visitor.page.locator(".held")).to_have_count(cards)


def is_asked(visitor, title, *words):
    sheet = visitor.page.get_by_test_id("question")
    expect(sheet).to_have_accessible_name(title)
    for part in words:
        expect(sheet).to_contain_text(part)


def answer(visitor, title, reply):
    is_asked(visitor, title)
    visitor.click(reply)


def is_marked(visitor, words):
    expect(visitor.page.get_by_test_id("rated")).to_have_text(words)


def has_score(visitor, *rows):
    """The evening's, as a name and a count of wins for each row."""
    names, wins = zip(*rows, strict=True)
    people = visitor.page.locator(".afterwards .roster li").filter(
        has_text=re.compile("|".join(names))
    )
    expect(people.locator("bdi")).to_have_text(list(names))
    expect(people.locator("b")).to_have_text([f"{it} win{'s' * (it != 1)}" for it in wins])
