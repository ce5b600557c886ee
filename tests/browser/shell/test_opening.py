"""Opening a link: what is fetched, and what happens when that goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.serving import HOST, wait_for


def test_an_invite_loads_no_other_game_and_forgives_how_it_was_pasted(visit, site):
    host = site.create("mind-game")
    visitor = visit(None, phone=True)
    with visitor.addresses() as urls:
        visitor.go(f"/t/%20{host.table.upper()}).%20")
        expect(visitor.page.get_by_text("invites you to play Mind Game")).to_be_visible()
        wait_for(lambda: visitor.page.evaluate("0") or any("screen.js" in url for url in urls))
    assert [url for url in urls if re.search("mindwar|replay|home", url)] == []


def test_a_name_can_be_typed_before_the_lobby_has_come_and_outlasts_its_coming(visit, site):
    visitor, held = visit(None, phone=True), []
    page = visitor.page
    page.route(re.compile(r"/shell/table/.*\.js$"), lambda route: held.append(route))
    page.goto(f"{visitor.origin}/t/{site.create().table}", wait_until="commit")
    visitor.field("name").fill("Early")
    page.unroute_all()
    expect(page.locator(".place.free")).to_have_count(3)
    assert held
    expect(visitor.field("name")).to_be_focused()
    expect(visitor.field("name")).to_have_value("Early")


@pytest.mark.parametrize(
    ("script", "role"), [("shell/lib/draw.js", "link"), ("mindwar/table/hand.js", "button")]
)
def test_a_script_that_does_not_come_leaves_a_way_to_try_again(visit, site, script, role):
    host = site.full_table()[0]
    visitor = visit(None, player=host)
    visitor.tolerated += ["ERR_FAILED", "Failed to fetch"]
    visitor.page.route(f"**/{script}", lambda route: route.abort())
    visitor.go(f"/t/{host.table}")
    again = visitor.page.get_by_role("main").get_by_role(role)
    expect(again).to_have_text("Try again")
    expect(again).to_be_visible()
    visitor.page.unroute_all()
    again.click()
    expect(visitor.region("hand")).to_be_visible()


def test_a_tab_left_open_across_an_upgrade_offers_to_reload(visit, site, monkeypatch):
    host = site.create()
    visitor = visit(f"/t/{host.table}", player=host)
    expect(visitor.button("deal")).to_be_visible()
    visitor.page.wait_for_load_state("networkidle")
    with monkeypatch.context() as upgraded:
        upgraded.setattr("mindtable.server.api.client.version", lambda: "next")
        visitor.page.evaluate("dispatchEvent(new Event('online'))")
        expect(visitor.page.get_by_text("Mindtable has been updated")).to_be_visible()
    visitor.check("upgraded")
    visitor.click("reload")
    expect(visitor.page.get_by_text("Mindtable has been updated")).to_be_hidden()


SPIES = """
window.seen = [];
Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
Object.defineProperty(navigator, "wakeLock", { value: {
  request: async () => (seen.push("awake"), { release: () => seen.push("may sleep") }),
} });
Object.defineProperty(Notification, "permission", { value: "granted" });
Notification.requestPermission = async () => "granted";
ServiceWorkerRegistration.prototype.showNotification = async (title, { renotify }) =>
  seen.push(renotify ? title : "silent if it replaces another");
"""


def test_a_secure_page_keeps_the_screen_awake_and_notifies_a_hidden_tab(visit, own_site, seeded):
    people = own_site.full_table("mind-game", 2)
    mover = people[people[0].look()["view"]["turn"]]
    (waiter,) = [it for it in people if it is not mover]
    visitor = visit(None, at=own_site)  # so that no other test gets this tab, with its spies
    visitor.tolerated.append("another host")
    page = visitor.page
    page.add_init_script(SPIES)
    visitor.go(f"{visitor.origin.replace(HOST, '127.0.0.1')}/t/{waiter.table}#seat={waiter.token}")
    visitor.click("menu")
    visitor.radio("notify", True).click()
    assert page.evaluate("navigator.serviceWorker.register('/web/app/notifier.js').then(Boolean)")
    page.evaluate("away = true, document.dispatchEvent(new Event('visibilitychange'))")
    mover.move()
    page.wait_for_function("() => seen.length > 2")
    assert page.evaluate("seen") == ["awake", "may sleep", "Your turn"]
    page.close()
