"""The browser client's files: their version, and how a page gets them in few round trips."""

import hashlib
import html
import json
import mimetypes
import posixpath
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "web"
MAIN = "shell/main.js"

_MODULE_IMPORT = re.compile(r'^import [^"]*"(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)

# Windows takes these from its registry, where other programs often set them wrong.
for _suffix, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}.items():
    mimetypes.add_type(_type, _suffix)


@cache
def version() -> str:
    """Of the whole package, since Python draws the art. Addresses that hold it never go stale."""
    digest = hashlib.sha256()
    for file in sorted(PACKAGE.rglob("*.*")):
        if "__pycache__" not in file.parts and file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


@cache
def styles() -> dict[str, str]:
    """Each style sheet, with those that it imports in place."""

    def whole(file: Path) -> str:
        text = file.read_text(encoding="utf-8")
        return _STYLE_IMPORT.sub(lambda found: whole(file.parent / found[1]), text)

    return {_name(file): whole(file) for file in WEB.rglob("*.css")}


@cache
def needs() -> dict[str, list[str]]:
    """For each module that no other imports, all that it does. A browser fetches them at once."""
    imports = {
        _name(file): {
            posixpath.normpath(f"{_name(file.parent)}/{other}")
            for other in _MODULE_IMPORT.findall(file.read_text(encoding="utf-8"))
        }
        for file in WEB.rglob("*.js")
    }

    @cache
    def reached(module: str) -> frozenset[str]:
        return frozenset({module}.union(*map(reached, imports[module])))

    entries = imports.keys() - set().union(*imports.values())
    return {entry: sorted(reached(entry)) for entry in sorted(entries)}


def page(root: str, name: str) -> str:
    """`root` leads to the site's own. It is relative, so a proxy may serve it under any path."""
    web = f"{root}/web-{version()}"
    modules = dict.fromkeys([*needs()[MAIN], *needs()[f"shell/{name}/page.js"]])
    later = {entry: [it for it in its if it not in modules] for entry, its in needs().items()}
    # Not `modulepreload`, which Safari gained only in 17. Only `MAIN` does anything when run.
    scripts = (f'<script type="module" src="{web}/{module}"></script>' for module in modules)
    template = (WEB / "index.html").read_text(encoding="utf-8")
    return template.replace("<!-- modules -->", "".join(scripts)).format(
        root=root, web=web, needs=html.escape(json.dumps(later))
    )


def _name(file: Path) -> str:
    return file.relative_to(WEB).as_posix()
