"""The package as users get it, away from the checkout."""

import re
import subprocess
import sys
import venv

import pytest

from mindtable.games import GAMES, read_record
from tests.support.helpers import ROOT
from tests.support.operating import with_bots
from tests.support.serving import served

pytestmark = pytest.mark.install


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def assert_playable(site):
    web = ROOT / "src/mindtable/web"
    tracked = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", "HEAD"], cwd=web)
    for name in tracked.decode().split():
        assert site.http.get(f"/web/{name}").status_code == 200, name
    assert re.search(r"<script[^>]+main\.js", site.http.get("/").text)
    for game in GAMES:
        assert site.http.get(f"/art/{game}/back.svg").text.startswith("<svg")
        assert site.http.get(f"/rules/{game}.json").json()
        host = with_bots(site, game)
        host.play_out()
        assert read_record(host.get("record").text)[0].name == game


def test_a_package_installed_from_a_wheel_or_from_git_serves_a_playable_game(tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    pip = (tmp_path / "env/bin/python", "-m", "pip", "--quiet")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    command = [tmp_path / "env/bin/mindtable"]
    for source in (next(tmp_path.glob("*.whl")), f"git+{ROOT.as_uri()}"):
        run(*pip, "install", "--no-compile", source)
        with served("--bot-delay", 0, command=command, cwd=tmp_path, env=home) as site:
            assert_playable(site)
        run(*pip, "uninstall", "--yes", "mindtable")
    assert list(tmp_path.glob("**/mindtable/mindtable.sqlite3"))


def test_the_readme_command_sets_itself_up_in_a_fresh_clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    command = [sys._base_executable, tmp_path / "clone/run.py"]
    with served("--bot-delay", 0, "--database", tmp_path / "db", command=command) as site:
        assert_playable(site)
