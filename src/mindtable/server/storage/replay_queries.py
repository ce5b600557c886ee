"""The statements for uploads and reviews. Each runs inside a transaction that the store opens."""

import time
from collections.abc import Mapping
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, delete, insert, select, update

from mindtable.server.storage.queries import put
from mindtable.server.storage.schema import placings, reviewing, reviews, tables, uploads


def is_json(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except msgspec.DecodeError:
        return False
    return True


def keep_upload(
    connection: Connection, upload_id: str, game: str, length: int, record: msgspec.Raw
) -> None:
    facts = {"game": game, "length": length, "uploaded_at": time.time()}
    put(connection, uploads, id=upload_id, record=bytes(record).decode(), **facts)


def find_upload(connection: Connection, upload_id: str) -> Row[Any, Any] | None:
    query = select(uploads.c.game, uploads.c.length).where(uploads.c.id == upload_id)
    return connection.execute(query).first()


def read_upload(connection: Connection, upload_id: str) -> str | None:
    record: str | None = connection.scalar(
        select(uploads.c.record).where(uploads.c.id == upload_id)
    )
    return record


def delete_old_uploads(connection: Connection, before: float, most: int) -> int:
    old = select(uploads.c.id).where(uploads.c.uploaded_at < before).limit(most)
    return connection.execute(delete(uploads).where(uploads.c.id.in_(old))).rowcount


def find_review(connection: Connection, replay: str, version: int) -> tuple[str | None, Any]:
    """The review, if it is made; and its progress, if a process has it in hand."""
    # Progress first: it is deleted only as the review is stored, so one of the two is seen.
    fresh = (reviewing.c.replay == replay) & (reviewing.c.expires_at > time.time())
    progress = connection.scalar(select(reviewing.c.progress).where(fresh))
    current = (reviews.c.replay == replay) & (reviews.c.version >= version)
    review = connection.scalar(select(reviews.c.review).where(current))
    return review if review and is_json(review) else None, progress  # else it is made again


def claim_review(connection: Connection, replay: str, progress: object, seconds: float) -> None:
    """The table's key refuses a second claim."""
    now = time.time()
    connection.execute(delete(reviewing).where(reviewing.c.expires_at <= now))
    row = {"replay": replay, "progress": progress, "expires_at": now + seconds}
    connection.execute(insert(reviewing), row)


def report_progress(connection: Connection, progress: Mapping[str, object], seconds: float) -> None:
    for replay in sorted(progress):  # in one order everywhere, against deadlock
        until = time.time() + seconds
        put(connection, reviewing, replay=replay, progress=progress[replay], expires_at=until)


def keep_review(
    connection: Connection, replay: str, rewrites: int | None, version: int, review: str
) -> bool:
    """False if a name was erased since `rewrites` was read of its table. An upload has none."""
    uploaded = rewrites is None
    latest = select(tables.c.rewrites).where(tables.c.id == replay).with_for_update(read=True)
    if not uploaded and connection.scalar(latest) != rewrites:
        return False
    parent = {"upload_id" if uploaded else "table_id": replay}
    put(connection, reviews, replay=replay, version=version, review=review, **parent)
    connection.execute(delete(reviewing).where(reviewing.c.replay == replay))
    for seat, accuracy in enumerate(msgspec.json.decode(review).get("accuracy", ())):
        own = (placings.c.table_id == replay) & (placings.c.number == seat)
        connection.execute(update(placings).where(own).values(accuracy=accuracy))
    return True
