"""Writing a file whole, or not at all."""

import os
import secrets
from pathlib import Path


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """A failed write leaves an earlier file at `path` as it was."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(Path(path).resolve(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
