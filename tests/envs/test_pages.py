"""Layouts are for ever, and the pages describe them."""

import re

import pytest

from mindtable import mindwar
from mindtable.envs import mind_game_v0
from tests.support.helpers import ROOT


def section(page, heading):
    return (ROOT / "docs" / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize(
    ("page", "encoding"),
    [("envs/mind-war.md", mindwar.Encoding()), ("envs/mind-game.md", mind_game_v0.Encoding())],
)
def test_a_page_lists_the_parts_in_order(page, encoding):
    for heading, layout in (("Observation", encoding.observation), ("Actions", encoding.action)):
        table = section(page, heading).split("| Part |")[1].split("\n\n")[0]
        names = " ".join(re.findall(r"^\| (.*?) \|", table, re.MULTILINE))
        assert re.findall(r"`(\w+)`", names) == list(layout.shapes)


@pytest.mark.parametrize(
    ("page", "tables"),
    [
        ("envs/mind-war.md", [(players, {}) for players in (4, 6, 8)]),
        (
            "envs/literature.md",
            [
                (players, {"preset": "literature", "deck": deck})
                for players, deck in ((4, 48), (6, 48), (8, 48), (6, 54))
            ],
        ),
    ],
)
def test_a_page_gives_the_sizes(page, tables):
    encodings = [mindwar.Encoding(players, mindwar.Rules(**options)) for players, options in tables]
    text = (ROOT / "docs" / page).read_text()
    assert " | ".join(f"{it.observation.size:,}" for it in encodings) in text
    assert " | ".join(str(it.action.size) for it in encodings) in text
