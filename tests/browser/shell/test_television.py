"""A table on a shared screen."""

import json

from playwright.sync_api import expect

from tests.browser.shell.steps import sees
from tests.support.players import Browser, easy_deal, follow, lobby_of, play_out
from tests.support.serving import wait_for

SCREENS = [(1920, 1080), (1280, 720)]
ASTRAY = """() => [...document.querySelectorAll(".seat, .place, .qr, .bar, .ending")]
  .map((it) => it.getBoundingClientRect())
  .filter((it) => it.left < 0 || it.top < 0 || it.right > innerWidth || it.bottom > innerHeight)"""
COVERED = """() => [...document.querySelectorAll(".toast")].flatMap((toast) => {
  const { left } = toast.getBoundingClientRect();
  return [...document.querySelectorAll(".house, .sitter")]
    .filter((it) => it.getBoundingClientRect().right > left).map((it) => it.textContent);
})"""


def fits(tv, screen):
    for width, height in SCREENS:
        tv.resize(width, height)
        assert tv.page.evaluate(ASTRAY) == []
        assert tv.page.evaluate(COVERED) == []
    tv.check(f"television-{screen}")


def test_the_hosts_own_browser_shows_an_evening_as_a_spectator(still, visit, rig, quick_absence):
    rig(easy_deal())
    host, guest = seats = lobby_of([Browser.new(still, name) for name in ("Ada", "Bo")])
    host.post("chat", text="Just between us").raise_for_status()
    tv, heard = visit(f"/t/{host.table}", at=still, player=host), []
    link = tv.link("/tv/").get_attribute("href")

    def listen(socket):
        socket.on("framereceived", lambda text: heard.append(json.loads(text)))

    tv.page.goto("about:blank")
    tv.page.on("websocket", listen)
    with tv.addresses() as asked:
        tv.go(link)
        sees(tv, f"/t/{host.table}")
        expect(tv.page.locator(".qr")).to_be_visible()
        wait_for(lambda: not guest.look()["seats"][0]["present"])
        fits(tv, "lobby")

        host.post("start").raise_for_status()
        expect(tv.region("felt").locator(".seat")).to_have_count(4)
        host.post("pause", paused=True).raise_for_status()
        sees(tv, "Ada paused the game.")
        fits(tv, "play")
        host.post("pause", paused=False).raise_for_status()
        play_out(host)
        expect(tv.region("result")).to_contain_text("Dawn wins")
        expect(tv.region("result").locator(".roster li").first).to_contain_text("1 win")
        fits(tv, "end")

        follow(seats, lobby=True)
        host.post("settings", game="mind-game", players=7).raise_for_status()
        host.post("start").raise_for_status()
        expect(tv.page.locator(".seat")).to_have_count(7)
        assert tv.page.url.endswith(f"/tv/{host.table}")
        fits(tv, "other-game")
        host.post("settings", closed=True).raise_for_status()
        sees(tv, "closed to newcomers")
        expect(tv.page.locator(".qr")).to_have_count(0)
    tv.page.remove_listener("websocket", listen)

    routes = {url.rpartition("/")[2] for url in asked if "/api/" in url}
    assert routes == {"games", "site", "qr", "live"}
    assert {it["seat"] for it in heard if "seat" in it} == {None}
    views = [it["view"] for it in heard if it.get("view")]
    assert views
    assert not any(view.get("hand") for view in views)
    assert "Just between us" not in json.dumps(heard)
