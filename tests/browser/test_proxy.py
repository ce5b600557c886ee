"""The manual's nginx set-up, run as it is written."""

import os
import re
import shutil
import subprocess
from contextlib import suppress

import httpx
import msgspec
import pytest
from playwright.sync_api import expect

from mindtable import mindwar
from mindtable.mindwar import Claim, Lead
from mindtable.server.config import Rates
from mindtable.server.limits import MAX_FILE_BYTES
from tests.browser.mindwar.moves import click_move, wait_for_seq
from tests.browser.shell.steps import make_table
from tests.mindwar.positions import dealt
from tests.support.helpers import ROOT, unavailable
from tests.support.players import Person
from tests.support.postgres import free_port
from tests.support.serving import HOST, Player, Site, threaded_server, wait_for

AROUND = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{ listen 127.0.0.1:{port}; {block} }}
}}"""


@pytest.fixture
def proxied(tmp_path):
    """The site as it is reached through nginx."""
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if nginx is None:
        unavailable("needs nginx: put it on the PATH")
    (block,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)
    port = free_port()
    with threaded_server(
        tmp_path / "db",
        public_url=f"http://{HOST}:{port}/cards/",
        trusted_proxies="127.0.0.1",
        rates=Rates(tables_an_hour=1),
    ) as server:
        block = block.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        (tmp_path / "nginx.conf").write_text(AROUND.format(port=port, block=block))
        site = Site(f"http://127.0.0.1:{port}/cards")

        def answers():
            assert process.poll() is None, "nginx did not start"
            with suppress(httpx.TransportError):
                return site.http.get("/healthz").is_success

        process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            with site.http:
                wait_for(answers)
                yield site
        finally:
            process.terminate()
            process.wait()


def test_a_whole_game_is_played_through_nginx_under_a_sub_path(proxied, visit, rig):
    stone = ("gold iron-king iron-queen", "silver iron-prince iron-princess", "copper iron-wizard")
    rig(dealt(stone[0], "", stone[1], "", f"{stone[2]} iron-dragon", ""))
    host = visit(None, at=proxied)
    host.check = lambda screen: None  # other tests judge the screens
    page = host.page
    with host.addresses() as addresses:
        host.go("/cards")
        make_table(host, "mind-war", "Host")
        page.wait_for_url("**/t/*")
        player = Player(proxied, page.url.rpartition("/")[2], None)
        assert [it["path"] for it in host.context.cookies()] == ["/cards/"]
        invite = host.field("link")
        expect(invite).to_have_value(f"{host.origin}/cards/t/{player.table}")
        page.reload()
        host.click("deal")
        wait_for_seq(host, 0)
        for move in (Lead(0, 0), *(Claim(0, it) for it in ("copper", "silver", "gold", "iron"))):
            click_move(host, msgspec.to_builtins(move), player.look())

        expect(host.region("result")).to_be_visible()
        host.click("other-ways")
        with page.expect_download() as download:
            host.link("/record").click()
    assert mindwar.replay(mindwar.load(download.value.path())).over
    assert f"ws://{HOST}:{proxied.port}/cards/api/tables/{player.table}/live" in addresses
    assert [url for url in addresses if f":{proxied.port}/cards/" not in url] == [
        f"{host.origin}/cards"
    ]


def test_nginx_closes_the_metrics_and_passes_on_the_host(proxied):
    for path in ("/metrics", "/metrics/", "/%6detrics", "/metrics?x"):
        assert proxied.http.get(path).status_code == 404
    policy = proxied.http.get("/").headers["Content-Security-Policy"]
    assert f"ws://127.0.0.1:{proxied.port}" in policy


def test_nginx_passes_on_the_largest_upload(proxied):
    key = {"Mindtable-Player": Person.new(proxied, "Ada").key}
    reply = proxied.http.post("/api/pictures", content=bytes(MAX_FILE_BYTES), headers=key)
    assert "not a PNG" in reply.json()["detail"]


def test_a_client_cannot_choose_its_own_address_through_nginx(proxied):
    def create(address):
        body = {"game": "mind-war", "players": 4, "name": "Host"}
        return proxied.http.post("/api/tables", json=body, headers={"X-Forwarded-For": address})

    assert [create(f"192.0.2.{number}").status_code for number in (1, 2)] == [200, 429]
