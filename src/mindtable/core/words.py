"""The catalogue of what is said to players: Fluent files, in a folder for each language.

The id `notices:paused` names the message `paused` in the file `notices.ftl`. The browser reads the
same files: see `web/shell/lib/words.js`.
"""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

CATALOGUE = Path(__file__).parents[1] / "words"
LANGUAGE = "en"

_LINE_BREAK = re.compile(r"(?<!\n)\n(?!\n)")


def say(message: str, /, **values: str | int) -> str:
    """A blank line in the message stays, and any other line break becomes a space."""
    file, _, name = message.partition(":")
    bundle = _bundle(file)
    pattern = bundle.get_message(name).value
    assert pattern
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise errors[0]
    return _LINE_BREAK.sub(" ", str(text))


def source(file: str) -> str:
    return (CATALOGUE / LANGUAGE / f"{file}.ftl").read_text(encoding="utf-8")


@cache
def _bundle(file: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow to import

    # Isolation marks would reach terminals, PDFs and programs. Pages isolate names with <bdi>.
    bundle = FluentBundle([LANGUAGE], use_isolating=False)
    bundle.add_resource(FluentResource(source(file)))
    return bundle
