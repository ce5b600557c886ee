"""Controls are found by role or id, so that the same tests and tutorials work in any language."""

import ast
import re

import pytest

from tests.support.helpers import ROOT

pytestmark = pytest.mark.quick

BY_WORDS = re.compile(
    r"\[(aria-label|title|alt|placeholder)[~|^$*]?=|:(has-)?text(-is|-matches)?\(|(^|>> *)text="
)
READS_WORDS = re.compile(r"""\.(textContent|innerText|ariaLabel)\b(?! = )|\(["']aria-label["']\)""")
READING = {"heading", "img", "row", "cell", "columnheader"}
"""Roles that are no control, so that a test may assert that one has these words."""
BY_ID = {"button", "click", "press", "region", "field", "radio", "submit", "get_by_test_id"}


def _has_words(node):
    """Text in a variable, such as a player's name, is a user's own."""
    texts = (it.value for it in ast.walk(node) if isinstance(it, ast.Constant))
    return any(re.search("[A-Za-z]", str(text)) for text in texts)


def _is_by_words(call, asserted):
    method = getattr(call.func, "attr", "")
    options = {it.arg: it.value for it in call.keywords}
    first = getattr(call.args[0], "value", None) if call.args else None
    if method == "get_by_role" and "name" in options:
        return not (asserted and first in READING)
    if method in ("get_by_text", "get_by_alt_text"):
        return not asserted
    if method == "select_option":
        return "label" in options
    if method in BY_ID and isinstance(first, str) and "keyboard" not in ast.unparse(call.func):
        return first != first.lower()
    filters = (options[it] for it in ("has_text", "has_not_text") if it in options)
    return method in ("get_by_label", "get_by_placeholder", "get_by_title") or (
        not asserted and any(map(_has_words, filters))
    )


def finds_by_words(source):
    """The lines that use words to find something, other than to assert what the page says."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [it for it in nodes if isinstance(it, ast.Call)]
    asserted = {it for call in calls if ast.unparse(call.func) == "expect" for it in ast.walk(call)}
    texts = [it for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)]
    found = [it for it in calls if _is_by_words(it, it in asserted)]
    return sorted({it.lineno for it in found + [it for it in texts if BY_WORDS.search(it.value)]})


@pytest.mark.parametrize(
    ("line", "refused"),
    [
        ('expect(page.get_by_role("button", name="Deal")).to_be_visible()', True),
        ('page.get_by_label("Your name").fill("Ada")', True),
        ('page.get_by_text("Deal").click()', True),
        ('page.locator("button", has_text="Deal").click()', True),
        ("page.locator(\"[aria-label^='Sit in']\").click()", True),
        ('page.click(".targets >> text=Fox")', True),
        ('menu.select_option(label="No bot")', True),
        ('visitor.click("Deal")', True),
        ('expect(page.get_by_role("heading", name="Solved!")).to_be_visible()', False),
        ('expect(visitor.button("deal")).to_have_text("Deal")', False),
        ("rows.filter(has_text=player).click()", False),
    ],
)
def test_the_check_tells_finding_from_asserting(line, refused):
    assert bool(finds_by_words(line)) == refused


def test_no_test_or_script_finds_a_control_by_its_words():
    paths = [it for top in ("tests", "benchmarks", "scripts") for it in (ROOT / top).rglob("*.py")]
    sources = {it: it.read_text(encoding="utf-8") for it in paths if it.name != "test_ids.py"}
    assert [
        f"{path.relative_to(ROOT)}:{line}"
        for path, source in sources.items()
        if "playwright" in source or path.is_relative_to(ROOT / "tests/browser")
        for line in finds_by_words(source)
    ] == []


def test_no_page_or_tutorial_finds_a_control_by_its_words():
    """A tutorial's targets are plain selectors, and these cannot see an element's text."""
    web = ROOT / "src/mindtable/web"
    paths = [it for kind in ("js", "css") for it in web.rglob(f"*.{kind}")]
    assert [
        f"{path.relative_to(web)}: {line.strip()}"
        for path in paths
        if path.parent.name != "vendor"
        for line in path.read_text(encoding="utf-8").splitlines()
        if BY_WORDS.search(line) or READS_WORDS.search(line)
    ] == []
