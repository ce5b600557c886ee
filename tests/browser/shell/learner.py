"""A person in a tutorial, who knows nothing but what the coach says and lights."""

from playwright.sync_api import expect

FIRST_GAME = "[data-id=first-game]"
SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}


# The coach has put the keyboard on a lit control, and nothing lies over any part of that.
READY = """() => {
  const lit = document.activeElement, box = lit.getBoundingClientRect();
  const inside = (y) => lit.contains(document.elementFromPoint(box.x + box.width / 2, y));
  return lit.dataset.lit === "tap" && !lit.matches("[aria-disabled=true]")
    && inside(box.top + 2) && inside(box.bottom - 2);
}"""
STATE = """() => [".coach small", ".cue", "[data-lit=tap]"]
  .map((it) => document.querySelector(it)?.textContent).join("|")"""


class Learner:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.coach = visitor.region("coach")
        self.slip = self.coach.locator(".slip")

    @property
    def lit(self):
        self.page.wait_for_function(READY)
        return self.page.locator(":focus")

    @property
    def state(self):
        """The step, the words and the lit control."""
        self.page.wait_for_function(READY)
        return self.page.evaluate(STATE)

    def go_on(self, keyboard=False):
        before = self.state
        if keyboard:
            self.page.keyboard.press("Space")
        else:
            box = self.lit.bounding_box()  # not `click`, which would scroll for us
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_function(f"before => ({STATE})() !== before", arg=before)

    def go_until(self, selector, **how):
        """Until the coach lights that."""
        for _ in range(80):
            self.page.wait_for_function(READY)
            if self.page.locator(f"[data-lit]:is({selector})").count():
                return
            self.go_on(**how)
        raise AssertionError(f"the coach never lit {selector}")

    def slips_on(self, control, words):
        """A wrong tap is explained, and changes nothing."""
        before = self.state
        control.click()
        expect(self.slip).to_contain_text(words)
        assert self.state == before

    def reloads(self):
        before = self.state
        self.page.reload()
        assert self.state == before
