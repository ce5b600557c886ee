"""The manual's examples run, its links lead somewhere, and it lists what the server does."""

import re
import subprocess

import pytest

from tests.support.helpers import ROOT

PAGES = {
    str(page.relative_to(ROOT)): page
    for pattern in ("*.md", "docs/**/*.md", "src/**/*.md", "training/*.md")
    for page in sorted(ROOT.glob(pattern))
}
EXAMPLES = {
    f"{name}-{number}": code
    for name, page in PAGES.items()
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
}
HTTP = (ROOT / "docs/http.md").read_text()


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        yield (page.parent / path).resolve() if path else page, anchor


def section(heading):
    return HTTP.split(f"\n## {heading}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_python_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[name], {})


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_a_file_and_a_heading(name):
    for target, anchor in links(PAGES[name]):
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]


def test_a_link_leads_to_every_page():
    linked = {target for page in PAGES.values() for target, _ in links(page) if target != page}
    assert [name for name, page in PAGES.items() if page not in linked] == ["README.md"]


def test_the_documented_routes_are_the_servers(site):
    short = {"T": "/api/tables/{table}", "R": "/api/replays/{replay}", "C": "/api/clubs/{link}"}
    short["S"] = "/api/sets/{set_id}"
    documented = {
        (method, short.get(start, "") + path)
        for method, start, path in re.findall(r"`(GET|POST) ([TRCS]?)([^`\[?]*)", HTTP)
    }
    for names in re.findall(r"^\| (`.*?) \|", section("Running the table"), re.MULTILINE):
        documented |= {("POST", f"{short['T']}/{name}") for name in re.findall(r"[\w-]+", names)}
    paths = site.http.get("/openapi.json").json()["paths"]
    served = {(method.upper(), path) for path in paths for method in paths[path]}
    assert documented == served | {("GET", "/metrics")}


def test_every_error_code_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "src/mindtable/server").rglob("*.py"))
    codes = set(re.findall(r'(?:wrong_moment\(|\(\s*[45]\d\d,)\s*"(\w+)"', source))
    codes |= set(re.findall(r'"(too_many_\w+|\w+_busy)"', source))
    assert {"stale", "no_table", "too_many_decks"} <= codes, "the search still finds each kind"
    assert codes - set(re.findall(r"`(\w+)`", section("Errors"))) == set()


def test_the_files_and_modules_that_pages_and_comments_name_exist():
    """A name may leave out any leading folders."""
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    files = subprocess.check_output(listed, cwd=ROOT, text=True).splitlines()
    known = "".join(f"/{file}\n" for file in files)
    missing = []
    for file in files:
        if re.fullmatch(r"(?!tests/|.*/vendor/).*\.(md|py|js|toml)", file):
            text = (ROOT / file).read_text(encoding="utf-8")
            names = re.findall(r"(?:`|[Ss]ee |python (?=\w+/))([\w/-]+\.(?:py|js|css|md))\b", text)
            names += re.findall(r"`(\w[\w/]*/)`", text)
            modules = re.findall(r"python -m ([a-z_.]*[a-z])\b(?!\.[A-Z])", text)
            names += [module.replace(".", "/") for module in modules]
            missing += [f"{file}: {name}" for name in names if f"/{name}" not in known]
    assert not missing, "\n".join(missing)
