"""What a game keeps of a set's play-tests."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from mindtable.core.words import say
from mindtable.server.errors import wrong_moment
from mindtable.server.storage import card_sets, queries
from mindtable.server.storage.schema import playtests


class Tests(NamedTuple):
    revision: int = 0
    state: Any = None


def read(connection: Connection, set_id: str) -> Tests:
    query = select(*playtests.c[Tests._fields]).where(playtests.c.set_id == set_id)
    return Tests(*(connection.execute(query).first() or ()))


def write(connection: Connection, player: str, set_id: str, tests: Tests) -> None:
    """Only onto the revision that they were read at, so that no server undoes another's games."""
    card_sets.own(connection, player, set_id, lock=True)
    if read(connection, set_id).revision != tests.revision:
        raise wrong_moment("stale", say("refusals:test-elsewhere"))
    queries.put(
        connection, playtests, set_id=set_id, revision=tests.revision + 1, state=tests.state
    )
