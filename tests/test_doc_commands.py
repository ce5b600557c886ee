"""The `mindtable` commands in the manual's shell examples run, in order, with fewer games."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from mindtable import mindwar
from mindtable.cli import app
from tests.mindwar.positions import play_out
from tests.support.effort import slow
from tests.support.helpers import ROOT, run_cli
from tests.support.serving import threaded_server

PAGES = {
    str(page.relative_to(ROOT)): commands
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    if (
        commands := [
            shlex.split(line.removesuffix("&"), comments=True)[1:]
            for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL)
            for line in block.splitlines()
            if line.startswith("mindtable ")
        ]
    )
}


def needs_a_service(words):
    """These have tests of their own, so here only their flags are checked."""
    return words[0] == "serve" or any("://" in word for word in words)


@pytest.mark.parametrize("page", [slow(it) if "first-bot" in it else it for it in PAGES])
def test_the_commands_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("MINDTABLE_DATABASE", str(tmp_path / "games.sqlite3"))
    Path("examples").symlink_to(ROOT / "examples")
    game = play_out(mindwar.deal(6, seed=7), [mindwar.bot("regular", seed=1)] * 6)
    game.record().save("friday.json")
    if not any("--export" in words for words in PAGES[page]):
        run_cli("cards", "--export", "mine.toml")
    if any(words[0] == "backup" for words in PAGES[page]):
        with threaded_server(tmp_path / "games.sqlite3") as site:
            site.create()

    for words in PAGES[page]:
        if needs_a_service(words):
            get_command(app).commands[words[0]].make_context(words[0], words[1:])
            continue
        fewer = ["--games", 2, "--workers", 1] if words[0] in ("arena", "balance", "league") else []
        result = run_cli(*words, *fewer)
        assert result.exit_code == 0, (words, result.stderr)
