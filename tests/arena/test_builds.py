"""A journal, and a cluster, take only the games of one build."""

import importlib
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from mindtable import MindtableError, arena
from mindtable.arena import builds, digests
from mindtable.arena.outside import Command
from tests.support.helpers import run_cli

SMALL = {"players": 4, "games": 2, "seed": 1, "rules": {"limit": 1}}
BOTS = """
from mindtable import mindwar
from taste import LEVEL

SHIFT = 0

def shifted(seed):
    return seed + SHIFT

def mine(seed, level=LEVEL):
    return mindwar.bot(level, seed=shifted(seed))
"""
OLDER = Path(__file__).parents[1] / "releases/87d5ccb/league-stopped.jsonl"


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def league(bots, **options):
    return arena.league("mind-war", bots, **SMALL | options, journal="league.jsonl")


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("my_bots.py").write_text(BOTS)
    Path("taste.py").write_text('LEVEL = "novice"\n')
    yield importlib.import_module("my_bots").mine
    del sys.modules["my_bots"], sys.modules["taste"]


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy that the digests are taken from, afresh each time."""
    skipped = shutil.ignore_patterns("__pycache__", "web", "server", "mindgame", "printing")
    copy = shutil.copytree(digests._PACKAGE, tmp_path / "copy", ignore=skipped)
    monkeypatch.setattr(digests, "_PACKAGE", copy)
    monkeypatch.setattr(builds, "of_game", digests.of_game.__wrapped__)
    return copy


@pytest.mark.parametrize(
    ("file", "old", "new", "part"),
    [
        ("my_bots.py", "= 0", "= 1", "my_bots.py"),
        ("taste.py", "novice", "random", "the module taste"),
    ],
)
def test_a_changed_bot_is_refused_until_that_is_allowed(mine, file, old, new, part):
    first = league([mine, "random"])
    league(["novice", "random"])  # it sits this one out
    edit(file, old, new)
    with pytest.raises(MindtableError, match=f'the bot "mine" differs in {part}.*allow-changes'):
        league([mine, "random"])
    assert league([mine, "random"], allow_changes=True) == first == league([mine, "random"])


def test_a_bot_may_join_but_not_under_a_used_name(mine):
    league([mine, "random"])
    bots = {"mine": mine, "random": "random", "bold": partial(mine, level="regular")}
    assert len(league(bots).pairs) == 3
    namesake = {"__name__": "other_bots"}
    exec(BOTS, namesake)
    for usurper in (
        {"random": "novice"},
        {"bold": partial(mine, level="novice")},
        {"mine": namesake["mine"]},
    ):
        with pytest.raises(MindtableError, match="differs in how it is entered"):
            league(bots | usurper)


@pytest.mark.parametrize("start", [f"{sys.executable} -u my_bots.py", "python3 -m my_bots"])
def test_a_program_is_known_by_the_files_that_it_names_and_imports(mine, start):
    Path("weights.bin").write_bytes(b"\0")
    command = Command(f"{start} --weights weights.bin {'x' * 300}")
    assert list(digests.of_bot(command))[1:] == ["my_bots.py", "the module taste", "weights.bin"]


def test_a_bot_with_no_file_is_said_to_be_unchecked(mine):
    bots = {"typed": eval("lambda seed: mine(seed)", {"mine": mine}), "random": "random"}
    league(bots)
    with pytest.warns(UserWarning, match='cannot be checked for changes to "typed"'):
        league(bots)


def test_only_what_decides_games_counts_and_line_endings_do_not(package):
    before = builds.build_of("literature", {})
    edit(package / "mindwar/coach/__init__.py", '"""', '"""More. ')
    game = package / "mindwar/engine/game.py"
    game.write_bytes(game.read_bytes().replace(b"\n", b"\r\n"))
    assert builds.build_of("literature", {}) == before
    (package / "mindwar/bots/networks/literature.npz").write_bytes(b"retrained")
    assert "literature.npz" in before.own_changes(builds.build_of("literature", {}))[0]


def test_after_an_upgrade_a_league_opens_but_gains_no_games(package, mine):
    first = league(["novice", "random"])
    edit(package / "mindwar/bots/novice.py", "return", "return  ")
    with pytest.warns(UserWarning, match="other code played"):
        assert league(["novice", "random"]) == first
    with pytest.raises(MindtableError, match=r"differs in mindwar/bots/novice\.py"):
        league(["novice", "random"], games=4)


def test_an_older_journal_goes_on_with_its_own_rules_and_says_that_it_is_unchecked(tmp_path):
    journal = shutil.copy(OLDER, tmp_path)
    edit(journal, '"limit":200', '"limit":1')
    options = ("--players", 4, "--games", 6, "--workers", 1, "--journal", journal, "--json")
    for _ in range(2):
        done = run_cli("league", "mind-war", "novice", "random", *options)
        assert (done.exit_code, '"limit": 1}' in done.stdout) == (0, True)
        assert "mindtable: warning: " in done.stderr
        assert "cannot be checked" in done.stderr


def test_a_worker_with_other_files_refuses_to_play(package, mine):
    alike, other_bot, other_code = (builds.checked(list, "mind-war", {"a": mine}) for _ in range(3))
    assert alike() == []
    edit("taste.py", "novice", "random")
    with pytest.raises(MindtableError, match='the bot "a" differs in the module taste'):
        other_bot()
    edit(package / "arena/match.py", '"deal"', '"shuffle"')
    with pytest.raises(MindtableError, match=r"differs in arena/match\.py.*restart it"):
        other_code()


def test_a_bots_digests_stay_as_journals_have_stored_them(mine):
    assert digests.of_bot(mine) == {
        "how it is entered": "2cd0783c1abe",
        "my_bots.py": "c9c722585224",
        "the module taste": "69923d235271",
    }
