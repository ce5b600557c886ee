"""Fixtures that add High Card to a copy of Mindtable."""

import os
import shutil
from pathlib import Path

import pytest

import mindtable
from tests.support.serving import served

HERE = Path(__file__).parent
LINE = '    "high-card": "highcard.rulebook:HighCard",\n'


@pytest.fixture(scope="session")
def with_toy(tmp_path_factory):
    """The environment for a copy of Mindtable that has gained a package, a line and a folder."""
    root = tmp_path_factory.mktemp("toy")
    copy = root / "mindtable"
    shutil.copytree(Path(mindtable.__file__).parent, copy, ignore=shutil.ignore_patterns("*.nb?"))
    shutil.copytree(HERE / "highcard", copy / "highcard")
    shutil.copytree(HERE / "web", copy / "web" / "highcard")
    games = copy / "games.py"
    games.write_text(games.read_text().replace("GAMES = {\n", "GAMES = {\n" + LINE))
    return os.environ | {"PYTHONPATH": str(root)}


@pytest.fixture(scope="session")
def toy_site(with_toy, tmp_path_factory):
    database = tmp_path_factory.mktemp("toy-site") / "db"
    with served("--database", database, "--bot-delay", 0, env=with_toy) as site:
        yield site
