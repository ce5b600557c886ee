"""With forced colours, each state changes what is drawn by more than its hue."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.mindgame.scenes import heist, set_up
from tests.browser.mindgame.telepath import Telepath
from tests.browser.shell.learner import Learner
from tests.support.records import played, review_of, tried, upload

# Takes a class or an attribute away, or puts another class in its place. Gives the way back.
WITHOUT = """(it, [state, other]) => {
  if (state === "checked") return (it.checked = false), () => (it.checked = true);
  const name = state.startsWith(".") ? "class" : state, before = it.getAttribute(name);
  if (name === "class") it.classList.replace(state.slice(1), other ?? "none");
  else it.removeAttribute(name);
  return () => it.setAttribute(name, before);
}"""
MARGIN = 8


class Eye:
    """Sees light and dark, but no hue."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.page.emulate_media(forced_colors="active")

    def tells(self, selector, state, other=None, least=25):
        """The first such element looks different without that state, by `least` pixels."""
        element = self.page.locator(selector).locator("visible=true").first
        element.evaluate("it => it.scrollIntoView({block: 'center'})")
        self.page.evaluate("document.activeElement.blur()")
        box = element.bounding_box()
        clip = {
            **{side: max(0, box[side] - MARGIN) for side in "xy"},
            **{size: box[size] + 2 * MARGIN for size in ("width", "height")},
        }

        def picture():
            return Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("L")

        shown = picture()
        undo = element.evaluate_handle(WITHOUT, [state, other])
        change = ImageChops.difference(shown, picture())
        undo.evaluate("undo => undo()")
        assert sum(change.histogram()[100:]) >= least, f"{state} of {selector}"

    def keep(self, screen):
        self.visitor.check(f"forced-{screen}", audit=False)  # axe-core sees our colours


@pytest.fixture
def eye(visit):
    eyes = []

    def eye(*args, **options):
        eyes.append(Eye(visit(*args, phone=True, **options)))
        return eyes[-1]

    yield eye
    for it in eyes:
        it.page.emulate_media(forced_colors="none")


def test_the_lobby(site, eye):
    host = site.create("literature", 4)
    lobby = eye(f"/t/{host.table}", player=host)
    lobby.tells(".place.mine", ".mine")
    lobby.tells(".place.free", ".free")
    lobby.tells(".segments :checked", "checked")
    lobby.keep("lobby")
    lobby.tells(".bar .primary", ".primary")


@pytest.mark.parametrize("game", ["mind-war", "literature"])
def test_a_team_game(site, eye, game):
    record = played(game, 4)
    claimed = next(n for n, move in enumerate(record.moves) if hasattr(move, "house"))
    at = next(n for n in range(claimed + 1, 999) if hasattr(record.moves[n], "card"))
    seat = record.moves[at].seat
    me = tried(site, upload(site, record), at=at, seat=seat, memory="assisted")
    table = eye(f"/t/{me.table}", player=me, dark=game == "mind-war")
    page, click = table.page, table.visitor.click
    table.tells(".seat.on-turn", ".on-turn")
    table.tells(".actions", ".yours")
    team = ("dawn", "dusk")[record.moves[at - 1].seat % 2]
    table.tells(f".caption .name.{team}", f".{team}", least=8)
    table.tells(".chip.won", ".won")
    table.keep(game)
    click("hint")
    table.tells(".hinted", ".hinted")
    table.keep(f"{game}-hint")
    click("dismiss")
    page.locator(".askable").first.click()
    table.tells(".house[aria-pressed=true]", "aria-pressed")
    page.locator(".slot").first.click()
    table.tells(".aimable", ".aimable")
    table.keep(f"{game}-ask")
    click("notes")
    table.tells(".sheet .house-tabs [aria-pressed=true]", "aria-pressed")
    table.tells(".sheet .house-tabs [aria-disabled]", "aria-disabled")
    table.tells(".sheet .has", ".has")
    table.tells(".sheet .heat-2", ".heat-2", "heat-1")
    table.keep(f"{game}-notes")


def test_mind_game(site, eye):
    ada, ben = heist(site)
    set_up(ada, ben)
    table = eye(f"/t/{ada.table}", player=ada, dark=True)
    person = Telepath(table.visitor, ada)
    table.tells(".on-turn", ".on-turn")
    table.tells("#mg-hand .mg-open", ".mg-open")
    table.keep("mind-game")
    person.tap("plunder")
    table.tells("#mg-hand [aria-pressed=true]", "aria-pressed")
    table.keep("mind-game-pay")
    person.bar.locator(".primary").click()
    person.sheet.locator("[aria-pressed=false]").first.click()
    table.tells(".sheet [aria-pressed=true]", "aria-pressed")
    table.tells(".sheet .mg-shut", ".mg-shut")
    table.keep("mind-game-pick")


def test_the_tutorials_light(eye):
    tutorial = eye("/learn/literature")
    learner = Learner(tutorial.visitor)
    tutorial.tells("[data-lit=see]", "data-lit")
    tutorial.visitor.click("next")
    for name, control in (("slot", "#slot-5-hearts"), ("square", "[name=king-spades]")):
        learner.go_until(control)
        tutorial.keep(f"tutorial-{name}")
        tutorial.tells("[data-lit=tap]", "data-lit")
        tutorial.page.reload()


@pytest.mark.parametrize(("game", "level"), [("mind-war", "novice"), ("mind-game", "random")])
def test_a_replay(site, eye, game, level):
    replay = upload(site, played(game, length=60, level=level))
    point = review_of(site, replay)["turning_points"][0]["number"]
    page = (review := eye(f"/replay/{replay}?move={point}&seat=all")).page
    review.tells(".to-move", ".to-move")
    review.tells(".mark.blunder-move, .mark.mistake-move", ".mark", least=12)
    review.tells(".scrubber .cursor", ".cursor")
    review.keep(f"replay-{game}")
    review.visitor.click("report")
    expect(page.locator(".accuracy")).to_be_visible()
    review.tells(".turning[aria-current]", "aria-current")
    review.tells(".score-bar .toned", ".toned")
    review.keep(f"review-{game}")
