"""The browser client's files: their version, and how a page gets them in few round trips."""

import hashlib
import html
import json
import mimetypes
import posixpath
import re
from functools import cache
from pathlib import Path

from mindtable.core import words

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "web"
MAIN = "shell/main.js"

_MODULE_IMPORT = re.compile(r'^import [^"]*"(\.[^"]+)";', re.MULTILINE)
_MESSAGE_ID = re.compile(r'["`]([a-z/]+):[a-z]')
_FLUENT_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:[^*]|\*(?!/))*\*/$", re.MULTILINE)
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
def scripts() -> dict[str, bytes]:
    """Each module, less the comments that are a fifth of its weight. Lines keep their numbers."""

    def bare(file: Path) -> str:
        text = file.read_text(encoding="utf-8")
        return _DOC_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)

    modules = {_name(file): bare(file) for file in WEB.rglob("*.js")} | _word_modules()
    return {name: text.encode() for name, text in modules.items()}


@cache
def _word_modules() -> dict[str, str]:
    """Each file of the catalogue as a module, so that it is fetched along with the others."""
    folder, modules = words.CATALOGUE / words.LANGUAGE, {}
    for path in folder.rglob("*.ftl"):
        file = path.relative_to(folder).with_suffix("").as_posix()
        module = _word_module(file)
        reader = posixpath.relpath("shell/lib/words.js", posixpath.dirname(module))
        given = json.dumps([file, _FLUENT_COMMENT.sub("", words.source(file))], ensure_ascii=False)
        modules[module] = f'import {{ learn }} from "{reader}";\nlearn(...{given});'
    return modules


@cache
def needs() -> dict[str, list[str]]:
    """For each module that no other imports, all that it does. A browser fetches them at once."""
    imports = {_name(file): _imports(file) for file in WEB.rglob("*.js")}

    @cache
    def reached(module: str) -> frozenset[str]:
        return frozenset({module}.union(*map(reached, imports.get(module, ()))))

    entries = imports.keys() - set().union(*imports.values())
    return {entry: sorted(reached(entry)) for entry in sorted(entries)}


def page(root: str, name: str) -> str:
    """`root` leads to the site's own. It is relative, so a proxy may serve it under any path."""
    web = f"{root}/web-{version()}"
    # The libraries are the largest files. Asked for last, they would keep the whole page waiting.
    own = sorted(needs()[f"shell/{name}/page.js"], key=lambda it: not it.startswith("vendor/"))
    modules = dict.fromkeys([*needs()[MAIN], *own])
    given = modules.keys() - _word_modules().keys()  # no module imports those, so a page must wait
    later = {entry: [it for it in its if it not in given] for entry, its in needs().items()}
    # Not `modulepreload`, which Safari gained only in 17. Only `MAIN` does anything when run.
    tags = (f'<script type="module" src="{web}/{module}"></script>' for module in modules)
    template = (WEB / "index.html").read_text(encoding="utf-8")
    return template.replace("<!-- modules -->", "".join(tags)).format(
        root=root, web=web, name=name, needs=html.escape(json.dumps(later))
    )


def _imports(file: Path) -> set[str]:
    """With the files of the catalogue whose messages it names."""
    text, folder = file.read_text(encoding="utf-8"), _name(file.parent)
    modules = {posixpath.normpath(f"{folder}/{other}") for other in _MODULE_IMPORT.findall(text)}
    return modules | (_word_modules().keys() & map(_word_module, _MESSAGE_ID.findall(text)))


def _word_module(file: str) -> str:
    return f"words/{words.LANGUAGE}/{file}.js"


def _name(file: Path) -> str:
    return file.relative_to(WEB).as_posix()
