"""Where a card file's pictures lie: in its folder, or with it in a ZIP."""

import posixpath
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from mindtable.core.errors import MalformedError
from mindtable.core.reading import all_of, quote, read_file, size_words
from mindtable.core.workbook import MAX_UNPACKED_BYTES, MAX_ZIPPED_FILES, is_crowded

MAX_PICTURE_BYTES = 32 << 20
_CARD_FILES = (".toml", ".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

Album = Callable[[str], bytes]
"""The file that a card's `picture` names."""


def no_album(name: str) -> bytes:
    raise MalformedError("it did not come with the card file: send both together, in one ZIP")


def in_folder(folder: Path, name: str) -> bytes:
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise MalformedError("it must be in the card file's folder, or in one beneath it")
        if not path.is_file():
            raise MalformedError("it is not there: give its path from the card file's folder")
        return read_file(path, MAX_PICTURE_BYTES)
    except (OSError, RuntimeError) as error:  # the latter for a link to itself
        raise MalformedError(f"it cannot be read: {error}") from None


def unzip(data: bytes) -> tuple[bytes, Album]:
    """The card file in a ZIP, and its pictures. Nothing is written to disk."""
    if is_crowded(data):
        raise MalformedError(f"a ZIP may hold at most {MAX_ZIPPED_FILES:,} files")
    try:
        archive = ZipFile(BytesIO(data))
    except Exception:  # `zipfile` has no one error for a damaged file
        raise MalformedError("the ZIP or workbook is damaged or cut short: save it again") from None
    if sum(it.file_size for it in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise MalformedError(f"a ZIP may unpack to at most {size_words(MAX_UNPACKED_BYTES)}")
    members = {_key(_spelt(it)): it for it in archive.infolist()}
    sheet = _card_file(members)

    def album(name: str) -> bytes:
        if member := members.get(_key(posixpath.join(posixpath.dirname(sheet), name))):
            return _unpacked(archive, member)
        raise MalformedError("it is not in the ZIP: give its path from the card file's folder")

    return _unpacked(archive, members[sheet]), album


def _spelt(member: ZipInfo) -> str:
    """A Mac writes names in UTF-8, but does not say so."""
    with suppress(UnicodeError):
        return member.filename.encode("cp437").decode()
    return member.filename


def _key(name: str) -> str:
    """As Windows and a Mac find a file, in any letter case."""
    return unicodedata.normalize("NFC", posixpath.normpath(name.replace("\\", "/")).casefold())


def _card_file(members: Mapping[str, ZipInfo]) -> str:
    """The one nearest the top, leaving aside what systems and editors keep for themselves."""
    found = [it for it in members if it.endswith(_CARD_FILES)]
    found = [it for it in found if not any(p.startswith((".", "~$")) for p in it.split("/"))]
    depth = min((it.count("/") for it in found), default=0)
    found = [it for it in found if it.count("/") == depth]
    if not found:
        raise MalformedError("this is a ZIP with no TOML, CSV, .xlsx or .ods card file in it")
    if len(found) > 1:
        both = all_of(quote(posixpath.basename(it)) for it in found[:2])
        raise MalformedError(f"the ZIP holds both {both}: leave just one card file in it")
    return found[0]


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    # Python would unpack the other methods with no regard to the size that was declared.
    if member.compress_type in (ZIP_STORED, ZIP_DEFLATED):
        with suppress(Exception), archive.open(member) as file:
            return file.read(member.file_size + 1)
    raise MalformedError("the ZIP is damaged, has a password, or is packed in an unusual way")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same set gives the same bytes."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data)
    return file.getvalue()
