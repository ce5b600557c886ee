"""The manual's examples run, and its links lead somewhere."""

import re

import pytest

from tests.helpers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = {
    f"{page.name}-{number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_python_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[name], {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]


def test_every_route_and_error_code_is_documented(site):
    page = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("http", "replay"))
    routes = {path.rpartition("/")[2] for path in site.http.get("/openapi.json").json()["paths"]}
    source = "".join(path.read_text() for path in (ROOT / "src/mindtable/server").rglob("*.py"))
    codes = set(re.findall(r'wrong_moment\(\s*"(\w+)"', source))
    assert [word for word in routes | codes if word not in page] == []
