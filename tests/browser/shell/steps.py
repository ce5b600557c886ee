"""What people do again and again around a table."""

from playwright.sync_api import expect

REFUSED = "the server responded with a status of 40"


def sees(visitor, words):
    expect(visitor.page.get_by_text(words).first).to_be_visible()


def join(visitor, name, action="Join"):
    visitor.page.get_by_role("textbox", name="Your name").fill(name)
    visitor.click(action)


def from_menu(visitor, *buttons):
    for name in ("Table menu", *buttons):
        visitor.click(name)


def follow_link(visitor, name):
    visitor.page.get_by_role("link", name=name).click()


def enter(visitor, secret):
    visitor.page.get_by_label("Code or recovery phrase").fill(secret)
    visitor.click("Enter")


def come_back_to(visitor):
    """As from another tab, which has a page look for news at once."""
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def holds(visitor, cards=12):
    expect(visitor.page.locator(".slot.held")).to_have_count(cards)


def is_asked(visitor, title, *words):
    sheet = visitor.page.get_by_role("dialog", name=title)
    expect(sheet).to_be_visible()
    for part in words:
        expect(sheet).to_contain_text(part)


def answer(visitor, title, reply):
    """A question often has a button of the same name as the one that raised it."""
    sheet = visitor.page.get_by_role("dialog", name=title)
    sheet.get_by_role("button", name=reply, exact=True).click()


def is_marked(visitor, words):
    expect(visitor.page.locator(".masthead .rated")).to_have_text(words)


def has_score(visitor, *rows):
    """The evening's, as a name and a count of wins for each row."""
    names, wins = zip(*rows, strict=True)
    people = visitor.page.locator(".afterwards .roster li").filter(has_not_text=" bot")
    expect(people.locator("bdi")).to_have_text(list(names))
    expect(people.locator("b")).to_have_text([f"{it} win{'s' * (it != 1)}" for it in wins])
