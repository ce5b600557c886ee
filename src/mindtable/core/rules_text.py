"""A game's rules of play: Markdown that reads well by itself, and that the browser also draws.

The text is for the default options. Comments, which a reader does not see, mark what else a
table shows:

    200<!-- limit -->                the option's value, in place of that number
    Words. <!-- if deck = 54: ... -->  with that option, other words in place of that line
    Words. <!-- figure NAME -->      one of the game's figures, with that paragraph as its caption
    <!-- figure NAME: ... -->        the same with another caption, in place of any paragraph

A quotation is a ruling, and a paragraph in italics is small print.
"""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

_VALUE = re.compile(r"<!-- (\w+) -->")
_IF = re.compile(r"<!-- if (\w+) = (\S+):(.*)-->")
_FIGURE = re.compile(r"<!-- figure ([\w-]+)(?::(.*)| )-->")
_MARKDOWN = MarkdownIt()


class Node(Struct, omit_defaults=True):
    tag: str
    """An HTML tag, or `value`, `if` or `figure`."""
    children: "list[Node | str]"
    name: str = ""
    """Of the option or the figure."""
    cases: "dict[str, list[Node | str]]" = {}
    """What stands in for `children`, by the option's value."""


@cache
def read_rules_text(file: Path) -> list[Node | str]:
    return _nodes(SyntaxTreeNode(_MARKDOWN.parse(file.read_text(encoding="utf-8"))))


def _inline(text: str) -> list[Node | str]:
    return _nodes(SyntaxTreeNode(_MARKDOWN.parseInline(text.strip())))


def _nodes(parent: SyntaxTreeNode) -> list[Node | str]:
    nodes: list[Node | str] = []
    line = 0  # where the source's present line begins
    for child in parent.children:
        comment = " ".join(child.content.split()) if child.type.startswith("html") else ""
        if child.type == "softbreak":
            nodes.append(" ")
            line = len(nodes)
        elif found := _VALUE.fullmatch(comment):
            before, _, default = str(nodes.pop()).rpartition(" ")
            nodes += [f"{before} ", Node("value", [default], found[1])]
        elif found := _IF.fullmatch(comment):
            nodes[line:] = [Node("if", nodes[line:], found[1], {found[2]: _inline(found[3])})]
        elif found := _FIGURE.fullmatch(comment):
            caption = nodes if found[2] is None else _inline(found[2])
            figure = Node("figure", caption, found[1])
            nodes = [figure] if parent.type == "inline" else [*nodes, figure]
        elif child.type in ("text", "code_inline"):
            nodes += filter(None, [child.content])
        elif not comment:
            nodes += _element(child, parent)
    return nodes


def _element(node: SyntaxTreeNode, parent: SyntaxTreeNode) -> list[Node | str]:
    children = _nodes(node)
    match node.type, children:
        case "paragraph", [Node("figure")]:
            return children
        case "paragraph", [Node("em", words)]:
            return [Node("small", words)]
    is_wrapper = node.type == "inline" or (node.type == "paragraph" and not parent.is_root)
    return children if is_wrapper else [Node(node.tag, children)]
