"""The rules of play: one Markdown file a game, for readers and for the browser."""

import re

import msgspec
import pytest

from mindtable.core.rules_text import Node, read_rules_text
from mindtable.games import GAMES, rulebook


def read(tmp_path, text):
    (tmp_path / "rules.md").write_text(text)
    return read_rules_text(tmp_path / "rules.md")


def walk(nodes):
    for node in nodes:
        if isinstance(node, dict):
            yield node
            yield from walk(node["children"])


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("<!-- A note. -->\n\nA <i>b</i>", Node("p", ["A ", "b"])),
        ("> **Ours.** So", Node("blockquote", [Node("strong", ["Ours."]), " So"])),
        ("- One", Node("ul", [Node("li", ["One"])])),
        ("*Ours*", Node("small", ["Ours"])),
        ("At 9<!-- limit -->.", Node("p", ["At ", Node("value", ["9"], "limit"), "."])),
        (
            "Kept.\nUsual.<!-- if deck = 54:\nOther. -->",
            Node("p", ["Kept.", " ", Node("if", ["Usual."], "deck", {"54": ["Other."]})]),
        ),
        ("Caption.<!-- figure a-b -->", Node("figure", ["Caption."], "a-b")),
        ("For readers. <!-- figure a: Caption. -->", Node("figure", ["Caption."], "a")),
        ("<!-- figure a: Caption. -->", Node("figure", ["Caption."], "a")),
    ],
)
def test_markdown_and_its_comments_become_a_tree(tmp_path, text, tree):
    assert read(tmp_path, text) == [tree]


@pytest.mark.parametrize("game", GAMES)
def test_a_games_text_is_for_its_default_options_and_no_comment_is_lost(site, game):
    offered = {it["game"]: it["rules"] for it in site.http.get("/api/games").json()}
    defaults, file = offered[game], rulebook(game).rules_text
    tree = site.http.get(f"/rules/{game}.json").json()
    assert tree == msgspec.json.decode(msgspec.json.encode(read_rules_text(file)))
    marked = [node for node in walk(tree) if "name" in node]
    for node in marked:
        if node["tag"] == "value":
            assert node["children"] == [str(defaults[node["name"]])]
        elif node["tag"] == "if":
            assert str(defaults[node["name"]]) not in node["cases"]
    assert len(marked) == len(re.findall(r"<!-- [a-z]", file.read_text(encoding="utf-8")))


def test_an_unknown_game_has_no_rules(site):
    assert site.http.get("/rules/chess.json").status_code == 404
