"""A private site behind `deploy/Caddyfile`, with a certificate that Caddy makes up."""

from contextlib import ExitStack

import msgspec
import pytest
from playwright.sync_api import expect

from mindtable.mindwar import Claim, Lead
from tests.browser.mindwar.moves import click_move, wait_for_seq
from tests.browser.shell.steps import make_table
from tests.browser.visitor import Visitor, new_tab
from tests.mindwar.positions import dealt
from tests.support.caddy import caddy
from tests.support.postgres import free_port
from tests.support.serving import HOST, threaded_server

PASSWORD = "open sesame"


@pytest.fixture
def phone(tmp_path, browser):
    """Makes a new person's phone, which reaches the site through Caddy."""
    port = free_port()
    origin = f"https://{HOST}:{port}"

    def phone():
        visitor = Visitor(new_tab(browser, True, ignore_https_errors=True), site, phone=True)
        stack.callback(visitor.context.close)
        visitor.origin, visitor.tolerated = origin, ["401"]
        return visitor

    with ExitStack() as stack:
        settings = {"public_url": f"{origin}/", "trusted_proxies": "127.0.0.1"}
        site = stack.enter_context(threaded_server(tmp_path / "db", password=PASSWORD, **settings))
        stack.enter_context(caddy(tmp_path, port, site))
        yield phone


def test_the_host_gives_the_password_and_a_friend_needs_only_the_link(phone, rig):
    stone = ("gold iron-king iron-queen", "silver iron-prince iron-princess", "copper iron-wizard")
    rig(dealt(stone[0], "", stone[1], "", f"{stone[2]} iron-dragon", ""))
    host, guest = phone(), phone()
    page = host.page
    host.go("/")
    host.check("password")
    host.submit("password", "sesame")
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    host.check("password-wrong")
    host.submit("password", PASSWORD)
    host.check = lambda screen: None  # other tests judge the other screens

    make_table(host, "mind-war", "Host")
    invite = host.field("link").input_value()
    assert [(it["secure"], it["httpOnly"]) for it in host.context.cookies()] == [(True, True)] * 2
    assert invite == f"{host.origin}/t/{host.player.table}"
    with guest.addresses() as addresses:
        guest.go(invite)
        guest.field("name").fill("Guest")
        guest.page.keyboard.press("Enter")
        expect(page.get_by_text("Guest").first).to_be_visible()
    assert any(url.startswith("wss://") for url in addresses)

    host.click("deal")
    wait_for_seq(host, 0)
    for move in (Lead(0, 0), *(Claim(0, it) for it in ("copper", "silver", "gold", "iron"))):
        click_move(host, msgspec.to_builtins(move), host.player.look())
    for visitor in (host, guest):
        expect(visitor.region("result")).to_be_visible()
        assert visitor.leave() == []
    assert page.goto(f"{host.origin}/metrics").status == 404
