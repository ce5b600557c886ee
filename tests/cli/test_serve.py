"""`mindtable serve`: its flags, its output, and how it stops."""

import inspect
import os
import signal
import socket
import sys

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed

from mindtable.cli.serve import serve
from mindtable.server.config import Rates
from mindtable.server.runtime import addresses
from mindtable.server.storage import database
from tests.support.helpers import ROOT, run_cli
from tests.support.operating import at, hear
from tests.support.postgres import PASSWORD
from tests.support.serving import on_turn, served, threaded_server

INTERFACES = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
    "eth0": ["169.254.3.3", "10.1.2.3", ("fe80::1", 0, 2), ("fd00::7", 0, 0)],
    "wlan0": ["192.168.1.20"],
}


def pretend_interfaces(monkeypatch, interfaces):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Runs the command up to where it would serve. Returns its result and its settings."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("MINDTABLE_DATABASE", str(tmp_path / "db"))
    monkeypatch.setenv("MINDTABLE_PORT", "0")
    monkeypatch.chdir(tmp_path)

    def start(*flags):
        settings = []

        def make_server(app, config):
            settings.append(config)
            raise KeyboardInterrupt

        monkeypatch.setattr("mindtable.server.runtime.run.make_server", make_server)
        return run_cli("serve", *flags), next(iter(settings), None)

    return start


def test_a_home_network_comes_before_a_virtual_one(monkeypatch):
    pretend_interfaces(monkeypatch, INTERFACES)
    hosts = ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.17.0.1"]
    assert addresses.network_urls("0.0.0.0", 80) == [f"http://{host}:80/" for host in hosts]
    assert addresses.network_urls("::", 80) == ["http://[fd00::7]:80/"]
    assert addresses.network_urls("10.1.2.3", 80) == ["http://10.1.2.3:80/"]
    assert addresses.network_urls("127.0.0.1", 80) == []


def test_lan_prints_an_address_and_a_code(start, monkeypatch):
    pretend_interfaces(monkeypatch, INTERFACES)
    result, config = start("--lan")
    assert config.lan_url.startswith("http://192.168.1.20:")
    assert f"Friends can open {config.lan_url} or " in result.stdout
    assert "█" in result.stdout


@pytest.mark.parametrize(("flags", "advice"), [((), "add --lan"), (["--lan"], "No network")])
def test_it_says_when_only_this_machine_can_play(start, monkeypatch, flags, advice):
    pretend_interfaces(monkeypatch, {"lo": INTERFACES["lo"]})
    result, config = start(*flags)
    assert "Only this machine can open it" in result.stdout
    assert advice in result.stdout
    assert config.lan_url is None


@pytest.mark.parametrize(
    ("password", "said"), [("hunter2-secret", "needs the password"), ("", "There is no password")]
)
def test_it_says_whether_it_has_a_password(start, monkeypatch, password, said):
    monkeypatch.setenv("MINDTABLE_PASSWORD", password)
    result, _ = start()
    assert result.stdout.startswith("Mindtable is at ")
    assert said in result.stdout
    assert "hunter2" not in result.output


def test_the_public_url_is_printed(start):
    result, config = start("--public-url", "https://example.org/cards")
    assert config.public_url == "https://example.org/cards/"
    assert f"Friends can open {config.public_url}\n" in result.stdout
    assert "█" in result.stdout


def test_the_browser_is_told_the_addresses(site, tmp_path):
    urls = {"public_url": "https://example.org/cards/", "lan_url": "http://192.168.1.20:8000/"}
    assert site.http.get("/api/site").json() == dict.fromkeys(urls)
    with threaded_server(tmp_path / "db", **urls) as told:
        assert told.http.get("/api/site").json() == urls


def test_flags_and_variables_change_or_lift_the_limits(start, monkeypatch):
    assert start()[1].rates == Rates(600, 300, 500)
    assert start()[1].delete_after_days is None
    for name, value in {"TABLES_AN_HOUR": 1, "MESSAGES_A_SECOND": 2, "OPEN_SOCKETS": 3}.items():
        monkeypatch.setenv(f"MINDTABLE_{name}", str(value))
    assert start()[1].rates == Rates(1, 2, 3)
    assert start("--tables-an-hour", 0, "--open-sockets", 9)[1].rates == Rates(0, 2, 9)
    assert start("--no-rate-limits")[1].rates == Rates(0, 0, 0)
    monkeypatch.setenv("MINDTABLE_NO_RATE_LIMITS", "1")
    monkeypatch.setenv("MINDTABLE_DELETE_AFTER", "30")
    _, config = start()
    assert (config.rates, config.delete_after_days) == (Rates(0, 0, 0), 30)


def test_the_settings_page_lists_every_flag_and_variable():
    page = (ROOT / "docs/settings.md").read_text()
    for name in inspect.signature(serve).parameters:
        assert f"| `--{name.replace('_', '-')}` | `MINDTABLE_{name.upper()}` |" in page


def assert_refused(result, why):
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert why in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("flag", "value", "why"),
    [
        ("--database", "mysql://me:hunter2@127.0.0.1/cards", "SQLite or PostgreSQL"),
        ("--database", "postgresql://me:hunter2/cards", "cannot be read"),
        ("--database", "postgresql:/me:hunter2@127.0.0.1/cards", "cannot be read"),
        ("--database", "host=127.0.0.1 password=hunter2", "cannot be read"),
        ("--database", "postgresql://me:a@hunter2@127.0.0.1/cards", "%40"),
        ("--database", "postgresql://me:a@hunter2?b@127.0.0.1/cards", "%40"),
        ("--database", "postgresql://me:hunter2@/cards?host=127.0.0.1&port=x", "cannot be read"),
        ("--database", ":memory:", "must be a file"),
        ("--database", "", "must be a file"),
        ("--database", ".", "cannot use"),
        ("--database", "~no-such-user/db", "home folder"),
        ("--database", "notes.txt", "not a database"),
        ("--database", "notes.txt/db", "notes.txt"),
        ("--public-url", "example.org", "--public-url"),
        ("--public-url", "ftp://example.org", "--public-url"),
        ("--public-url", "https://me:hunter2@example.org", "--public-url"),
        ("--public-url", "https://example.org/?a", "--public-url"),
        ("--public-url", "https://example.org:99999", "--public-url"),
        ("--public-url", "https://exa\nmple.org", "--public-url"),
        ("--trusted-proxies", "proxy.local", "--trusted-proxies"),
        ("--trusted-proxies", "10.0.0.1/8", "--trusted-proxies"),
        ("--delete-after", "0", "--delete-after"),
        ("--password", "hunter2", "--password"),
        ("--host", "", "--host"),
        ("--lan", "--host=127.0.0.1", "leave out --host"),
    ],
)
def test_a_bad_flag_gets_one_clear_line(start, tmp_path, monkeypatch, flag, value, why):
    monkeypatch.setattr("psycopg.connect", lambda *_, **__: pytest.fail("it tried to connect"))
    (tmp_path / "notes.txt").write_text("These are notes. " * 20)
    assert_refused(start(flag, value)[0], why)


def test_a_port_in_use_gets_one_clear_line(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_refused(start("--port", taken.getsockname()[1])[0], "is in use")


def test_a_second_server_on_one_file_gets_one_clear_line(start, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    with database.sole_server(database.locate(str(tmp_path / "db"))):
        assert_refused(start()[0], "another server is using")
    assert start()[0].exit_code == 0


def test_a_read_only_database_gets_a_warning(start, postgres, caplog):
    url = postgres.new_database()
    start("--database", url)
    assert caplog.text == ""
    start("--database", f"{url}?options=-c+default_transaction_read_only=on")
    assert "No move can be stored in the PostgreSQL database" in caplog.text


def test_postgresql_is_named_without_its_password(start, postgres):
    url = postgres.new_database()
    result, _ = start("--database", url)
    assert "Games are kept in the PostgreSQL database test_" in result.stdout
    assert PASSWORD not in result.output
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for wrong, why in (
            (url.replace(PASSWORD, PASSWORD + "x"), "authentication failed"),
            (postgres.url("missing"), "does not exist"),
            (url + "?colour=red", "colour"),
            (url.replace(f":{postgres.port}/", f":{closed.getsockname()[1]}/"), "cannot use"),
        ):
            assert_refused(start("--database", wrong)[0], why)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_sigterm_stops_it_cleanly(any_database, tmp_path):
    log, variables = tmp_path / "log", os.environ | {"MINDTABLE_DATABASE": any_database}
    with log.open("w") as errors, served(env=variables, stderr=errors) as site:
        people = site.full_table()
        with people[0].socket() as line:
            on_turn(people).move()
            hear(line, lambda it: it.get("seq") == 1)
            site.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                hear(line, lambda _: False)
        assert site.process.wait(30) == 0
    assert log.read_text() == ""
    with threaded_server(any_database) as site:
        assert at(site, people[0]).look()["seq"] == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_sigterm_while_starting_is_no_failure_either(tmp_path):
    with served("--database", tmp_path / "db") as site:
        site.process.terminate()
        assert site.process.wait(30) == 0
