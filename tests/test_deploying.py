"""The files in `deploy/`, and what `docs/deploying.md` says to write."""

import re
import shutil
import subprocess
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.support.caddy import caddy
from tests.support.helpers import ROOT
from tests.support.postgres import free_port
from tests.support.serving import HOST, http_client, threaded_server, wait_for

PAGE = (ROOT / "docs/deploying.md").read_text()
SECRET_HEADERS = ("Mindtable-Player", "Idempotency-Key", "Authorization", "Cookie", "Referer")


def test_every_password_in_the_manual_is_in_single_quotes():
    """In which neither Compose nor systemd gives any character a meaning."""
    values = re.findall(r"^\w*PASSWORD=(.*)", PAGE, re.MULTILINE)
    assert len(values) == 3
    assert all(re.fullmatch("'[^']+'", value) for value in values)


@pytest.mark.skipif(not shutil.which("install"), reason="needs a POSIX shell and its tools")
def test_the_manuals_commands_write_a_password_as_it_is(tmp_path):
    password = r"$ecret `true` \\ ${too}"
    (lines,) = re.findall(r"^install -m 600 .*?^END$", PAGE, re.MULTILINE | re.DOTALL)
    lines = lines.replace("/etc/mindtable.env", "written").replace("make-one-up", password)
    subprocess.run(["sh", "-c", lines], cwd=tmp_path, check=True)
    assert f"MINDTABLE_PASSWORD='{password}'\n" in (tmp_path / "written").read_text()


def test_caddy_logs_no_secret_while_the_server_is_stopped(tmp_path):
    port, log = free_port(), tmp_path / "log"
    headers = {name: f"hush-{name}" for name in SECRET_HEADERS} | {"Host": f"{HOST}:{port}"}

    def status(path):
        with suppress(httpx.ConnectError):  # until Caddy has loaded its certificate
            url = f"https://127.0.0.1:{port}{path}"
            return client.get(url, headers=headers, extensions={"sni_hostname": HOST}).status_code

    with ExitStack() as stack:
        client, errors = stack.enter_context(http_client()), stack.enter_context(log.open("w"))
        with threaded_server(tmp_path / "db") as site:
            stack.enter_context(caddy(tmp_path, port, site, stderr=errors))
            assert wait_for(lambda: status("/readyz")) == 200
        assert status("/api/clubs/hush-link") == 502
        wait_for(lambda: '"status":502' in log.read_text())
    assert "hush" not in log.read_text()
