"""`mindtable print`."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.helpers import run_cli
from tests.support.pdfs import faces, read, renamed, small_set


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_designers_set_prints_with_the_options_given():
    Path("mine.toml").write_text(small_set(), encoding="utf-16")
    flags = ("--cards", "mine.toml", "--paper", "Letter", "--no-backs", "--ink-saving")
    result = run_cli("print", "Mind Game", "-o", "mine.pdf", *flags)
    pages = read(Path("mine.pdf").read_bytes())
    assert "with 13 cards" in result.stdout
    assert [(page.size, len(page.cards)) for page in pages] == [
        ((215.9, 279.4), count) for count in (9, 4, 0, 0)
    ]


def test_only_prints_every_copy_of_the_cards_named_and_checks_no_others():
    Path("mine.toml").write_text(renamed("城"), encoding="utf-8")
    only = ("--only", "Rip, seer,", "--only", "rip")
    result = run_cli("print", "mind-game", "-o", "some.pdf", "--cards", "mine.toml", *only)
    front, back = read(Path("some.pdf").read_bytes())
    assert result.exit_code == 0
    assert [card.text.split()[1] for card in faces([front])] == ["Seer"] * 2 + ["Rip"] * 3
    assert len(back.forms) == 5


def test_tabletop_writes_a_zip():
    result = run_cli("print", "mind-war", "-o", "war.zip", "--tabletop", "--only", "ruby king")
    assert "with 1 card." in result.stdout
    with ZipFile("war.zip") as archive:
        assert archive.namelist() == ["faces-1.jpg", "back.jpg", "README.txt"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["literature"], "Literature is played with an ordinary deck"),
        (["poker"], 'unknown game "poker"'),
        (["mind-game", "--paper", "a3"], "use a4 or letter"),
        (["mind-game", "--only", "rip,fortres"], 'did you mean "fortress"'),
        (["mind-game", "--only", ""], "name at least one card"),
        (["mind-game", "--cards", "none.toml"], "none.toml"),
        (["mind-game", "--cards", "mine.toml"], 'Being "城"'),
        (["mind-war", "--cards", "mine.toml"], "takes no card set"),
        (["mind-war", "--tabletop"], ".zip"),
        (["mind-war", "-o", "deck.png"], "writes a PDF"),
        (["mind-game", "--cards", "mine.toml", "-o", "mine.toml"], "is the card file"),
        (["mind-game", "--only", "rip", "-o", "nowhere/deck.pdf"], "nowhere/deck.pdf"),
        (["mind-game", "--only", "rip", "-o", "."], "directory"),
    ],
)
def test_bad_input_gets_a_message_and_leaves_the_files_as_they_were(arguments, message):
    before = {"deck.pdf": b"earlier", "mine.toml": renamed("城").encode()}
    for name, data in before.items():
        Path(name).write_bytes(data)
    result = run_cli("print", "-o", "deck.pdf", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == before


def test_a_full_disk_leaves_the_earlier_file(monkeypatch):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    Path("deck.pdf").write_text("earlier")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = run_cli("print", "mind-game", "-o", "deck.pdf", "--only", "rip")
    assert (result.exit_code, result.stderr) == (
        2,
        "mindtable: deck.pdf: No space left on device\n",
    )
    assert [path.read_text() for path in Path().iterdir()] == ["earlier"]


def test_neither_the_command_line_nor_the_server_loads_the_drawing_libraries():
    code = "import sys, mindtable.cli, mindtable.server.api.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"reportlab", "svglib", "PIL", "pypdfium2"}.isdisjoint(loaded)
