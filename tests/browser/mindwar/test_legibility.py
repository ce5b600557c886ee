"""On a 360 px screen, off the felt, no crest, card or word lies over another or spills out."""

import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim, Lead
from mindtable.mindwar.engine.cards import HOUSE_CARDS
from tests.browser.mindwar.moves import play, wait_for_seq
from tests.mindwar.positions import dealt
from tests.support.serving import BLANK_PAGE, hasty_move, on_turn

CLASHES = """() => {
  const root = document.querySelector(".sheet") ?? document.querySelector("main");
  const parts = [];
  const apart = ".spoken, .chip .emblem, :is(.spoken, .felt, .hand, .six, .face, .holder) *";
  for (const element of root.querySelectorAll(`:not(${apart})`)) {
    const picture = element.matches("img, .glyph");
    if (picture) parts.push([element, element.getBoundingClientRect(), element.src ?? "a glyph"]);
    for (const text of element.childNodes) {
      if (!(text instanceof Text) || !text.data.trim()) continue;
      // A long name is cut short on purpose.
      if (element.closest("bdi") && element.scrollWidth > element.clientWidth) continue;
      const range = new Range();
      range.selectNode(text);
      for (const { x, y, width, height } of range.getClientRects()) {
        // Letters leave the top and bottom of their line empty.
        parts.push([element, new DOMRect(x, y + height / 5, width, height * 0.6), text.data]);
      }
    }
  }
  const seen = parts.filter(([, box]) => box.width && box.height);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
  return seen.flatMap(([element, box, name], n) => {
    const frame = element.closest("button, th, td, li")?.getBoundingClientRect();
    const spills = frame && (box.left < frame.left - 0.5 || box.right > frame.right + 0.5);
    const under = seen.slice(0, n).filter(([, other]) =>
      shared(box, other, "left", "right") && shared(box, other, "top", "bottom"));
    return [...(spills ? [`${name} spills`] : []), ...under.map((it) => `${name} on ${it[2]}`)];
  });
}"""
TABLES = [
    ("literature", 6, {"deck": 54}),
    *(("literature", players, {}) for players in (4, 8)),
    ("mind-war", 8, {}),
]


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_every_screen_is_legible(site, rig, visit, seeded, game, players, options):
    position = dealt(*[""] * players, preset=game, **options)
    *houses, last = position.view(0).rules.houses
    # One card each of the last Houses, whose names are the longest, and a whole House to win.
    mine = [HOUSE_CARDS[house][-1] for house in (last, *houses[::-1])][:6]
    whole = " ".join(HOUSE_CARDS[houses[0]])
    rig(dealt(" ".join(mine), "", whole, *[""] * (players - 3), preset=game, **options))
    people = site.full_table(game, players, rules=options, memory="assisted")
    play(people, Lead(0, 0))
    for house, holder in zip(houses, (2, 0), strict=False):
        names = dict.fromkeys(HOUSE_CARDS[house], holder) if game == "literature" else None
        play(people, Claim(0, house, names))
        if not names:
            break
    visitor = visit(f"/t/{people[0].table}", player=people[0], phone=True)
    page, clashes = visitor.page, {}

    def look(screen):
        # Other tests run axe-core on these screens.
        visitor.check(f"legible-{game}-{players}-{len(houses) + 1}-{screen}", audit=False)
        clashes[screen] = page.evaluate(CLASHES)

    wait_for_seq(visitor, people[0].look()["seq"])
    look("table")
    visitor.click("notes")
    page.locator(".sheet .house-tabs button").last.click()
    expect(page.locator(".sheet .chance").first).to_be_visible()
    look("notes")
    visitor.click("close")
    visitor.click("claim")
    look("houses")
    page.locator(".house-options button").last.click()
    look("claim")
    visitor.click("cancel")

    visitor.go(BLANK_PAGE)  # or it would draw each of these moves
    while people[0].look()["status"] != "over":
        on_turn(people).move(hasty_move)
    visitor.go(f"/t/{people[0].table}")
    expect(visitor.region("result")).to_be_visible()
    look("end")
    page.locator(f"#house-{last} button").click()
    look("truth")
    page.route("**/review", lambda route: route.fulfill(json={"stage": "waiting", "ahead": 1}))
    visitor.go(f"/replay/{people[0].table}?move=3&seat=all")
    expect(page.locator(".open-hands")).to_be_visible()
    look("replay")
    assert {screen: found for screen, found in clashes.items() if found} == {}
