"""The package as users get it, away from the checkout."""

import re
import subprocess
import sys
import venv
from zipfile import ZipFile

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


def test_a_wheel_with_the_oldest_versions_allowed_and_a_git_url_serve_a_playable_game(tmp_path):
    venv.create(tmp_path / "env")
    python, command = tmp_path / "env/bin/python", [tmp_path / "env/bin/mindtable"]
    pip = (sys.executable, "-m", "pip", "--python", python, "--quiet")
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}

    uv = (sys.executable, "-m", "uv", "--quiet")
    run(*uv, "build", "--wheel", "--python", python, "--out-dir", tmp_path, ROOT)
    oldest = ("--python", python, "--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml")
    run(*uv, "pip", "install", *oldest, "--extra", "envs", "--extra", "cluster")
    (wheel,) = tmp_path.glob("*.whl")
    catalogue = {it.relative_to(ROOT / "src").as_posix() for it in ROOT.glob("src/**/*.ftl")}
    assert catalogue
    assert catalogue <= set(ZipFile(wheel).namelist())
    run(*pip, "install", "--no-compile", wheel)
    with served("--bot-delay", 0, command=command, cwd=tmp_path, env=home) as site:
        assert_playable(site)
        assert site.http.get("/readyz").is_success
        with with_bots(site, "mind-game").socket() as socket:
            assert '"snapshot"' in socket.recv(30)
    misused = subprocess.run([*command, "replay"], capture_output=True, text=True, env=home)
    assert (misused.returncode, "Missing argument" in misused.stderr) == (2, True)
    run(python, "-c", "import mindtable.envs.mind_war_v0, distributed", env=home)
    run(*command, "arena", "mind-war", "expert", "novice", "--games", 2, "--workers", 1, env=home)

    run(*pip, "uninstall", "--yes", "mindtable")
    run(*pip, "install", "--no-compile", f"git+{ROOT.as_uri()}")
    with served("--bot-delay", 0, command=command, cwd=tmp_path, env=home) as site:
        assert_playable(site)
    assert list(tmp_path.glob("**/mindtable/mindtable.sqlite3"))


def test_the_readme_command_sets_itself_up_in_a_fresh_clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    command = [sys._base_executable, tmp_path / "clone/run.py"]
    with served("--bot-delay", 0, "--database", tmp_path / "db", command=command) as site:
        assert_playable(site)
