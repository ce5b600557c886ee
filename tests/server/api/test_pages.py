import re
from io import BytesIO

import httpx
import pytest
from PIL import Image

from mindtable.server.api.client import WEB

OURS = [it for it in WEB.rglob("*.*") if "vendor" not in it.parts and it.suffix != ".png"]

# `tsc` holds the language to ES2021. These are the browser features that it cannot judge.
TOO_NEW = {
    ".css": r":has\(|\d[dsl]v[hw]\b|color-mix|@container|@layer|accent-color|light-dark|oklch"
    r"|subgrid|text-wrap|^\s*&|^\s*(translate|rotate|scale):|\(width *[<>]",
    ".js": r'structuredClone|randomUUID\(|showModal|"dialog", [{n]|\binert\b|popover'
    r"|clipboard\.|AbortSignal\.timeout|requestSubmit|requestIdleCallback|\(\?<[=!]|^await ",
}


@pytest.mark.parametrize("path", ["/", "/t/anything", "/rules/mind-war", "/art/mind-war/back.svg"])
def test_pages_carry_a_strict_content_security_policy(site, path):
    reply = site.http.get(path)
    policy = reply.headers["content-security-policy"]
    assert reply.status_code == 200
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert not re.search(r"unsafe|\*|data:", policy)
    assert policy.endswith(f"'self' ws://127.0.0.1:{site.port} wss://127.0.0.1:{site.port}")


def test_a_strange_host_header_does_not_reach_the_policy(site):
    reply = site.http.get("/", headers={"Host": "x; script-src *"})
    assert reply.headers["content-security-policy"].endswith("connect-src 'self'")


@pytest.mark.parametrize("path", ["/art/mind-war/joker.svg", "/art/chess/back.svg", "/web/none.js"])
def test_a_missing_file_is_a_404(site, path):
    assert site.http.get(path).status_code == 404


def test_a_table_is_never_cached(site):
    assert site.create().get().headers["cache-control"] == "no-store"


def test_the_client_needs_nothing_newer_than_safari_15_or_a_secure_origin():
    found = [
        (path.name, match[0])
        for path in OURS
        if path.suffix in TOO_NEW
        for match in re.finditer(TOO_NEW[path.suffix], path.read_text(), re.MULTILINE)
    ]
    assert found == []


def test_the_client_never_writes_html_from_text():
    assert [path.name for path in OURS if "innerhtml" in path.read_text().lower()] == []


def files_of(site, path):
    page = site.http.get(path).text
    return [
        str(site.http.base_url.join(path).join(it))
        for it in re.findall(r'(?:src|href)="([^"]+)"', page)
    ]


@pytest.mark.parametrize("path", ["/", "/t/any", "/replay/any", "/learn/any", "/rules/any"])
def test_a_pages_files_are_compressed_and_kept_until_an_upgrade(site, path):
    replies = {url: site.http.get(url) for url in files_of(site, path) if "/web-" in url}
    assert len(replies) > 15
    for url, reply in replies.items():
        assert f"/web-{reply.headers['mindtable-version']}/" in url
        assert "immutable" in reply.headers["cache-control"]
        assert (
            len(reply.content) < 1000
            or ".png" in url
            or reply.headers["content-encoding"] == "gzip"
        )
        assert "@import" not in reply.text or ".css" not in url


def test_a_script_is_served_without_its_doc_comments_and_keeps_its_line_numbers(site):
    (url,) = [it for it in files_of(site, "/") if it.endswith("/lib/draw.js")]
    served, written = site.http.get(url).text, (WEB / "shell/lib/draw.js").read_text()
    lines = list(zip(served.split("\n"), written.split("\n"), strict=True))
    assert {line == "" for line, own in lines if own.startswith("/**")} == {True}
    assert [
        own for line, own in lines if line != own and not own.lstrip().startswith(("/**", "*"))
    ] == []
    assert site.http.get(url.replace("draw.js", "none.js")).status_code == 404


def test_another_versions_files_are_never_served_or_kept(site):
    reply = site.http.get("/web-0123456789/shell/main.js")
    assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-store")
    assert site.http.get("/").headers["cache-control"] == "no-cache"


def test_the_site_can_be_added_to_a_home_screen(site):
    (url,) = [httpx.URL(it) for it in files_of(site, "/t/any") if it.endswith(".webmanifest")]
    manifest = site.http.get(url).json()
    assert url.join(manifest["start_url"]).path == "/"
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(site.http.get(url.join(icon["src"])).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
