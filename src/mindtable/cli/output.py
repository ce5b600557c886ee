"""How every command prints JSON and reports bad input."""

import errno
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import printable

AsJSON = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")]


def print_json(value: object) -> None:
    # ASCII only, so that it reads the same whatever the console's encoding.
    print(json.dumps(msgspec.to_builtins(value)), flush=True)


def warn(message: object) -> None:
    print(printable(f"mindtable: warning: {message}"), file=sys.stderr)


def check_destination(html: Path, inputs: Mapping[Path | None, str]) -> None:
    """Before the games, so that a slip costs neither minutes nor one of those files."""
    if html.is_dir() or not html.parent.is_dir():
        code = errno.EISDIR if html.is_dir() else errno.ENOENT
        raise OSError(code, os.strerror(code), str(html))
    for path, what in inputs.items():
        if path and (html.samefile(path) if html.exists() and path.exists() else html == path):
            raise MalformedError(f"--html would overwrite the {what} {html}")


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """Turn bad input into a line on standard error and exit status 2."""
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has gone, as with `| head`; Typer exits quietly
    except (MindtableError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}"
        lines = map(printable, message.split("\n"))  # a list of faults has a line for each
        print("mindtable:", "\n  ".join(lines), file=sys.stderr)
        raise typer.Exit(2) from None
