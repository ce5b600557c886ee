"""What an operator can see: the database's rows, the metrics, and a socket's messages."""

import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import select

from mindtable.server.storage import database, schema
from tests.support.serving import wait_for


@contextmanager
def opened(where):
    """One transaction, from outside the server."""
    engine = database.connect(database.locate(str(where)))
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def everything_in(where):
    """But who is present, which lapses in seconds."""
    lasting = (it for it in schema.metadata.sorted_tables if it is not schema.attendance)
    with opened(where) as connection:
        return str([connection.execute(select(it)).all() for it in lasting])


def stored_moves(connection, table):
    moves = schema.moves.c
    query = select(moves.number, moves.move).where(moves.table_id == table).order_by(moves.number)
    return dict(connection.execute(query).all())


def metrics(site):
    families = text_string_to_metric_families(site.http.get("/metrics").raise_for_status().text)
    samples = (sample for family in families for sample in family.samples)
    return {sample.name.removeprefix("mindtable_"): sample.value for sample in samples}


def at(site, player):
    """The same person, through another server."""
    return replace(player, site=site)


def with_bots(site, game="mind-war", bots="regular", players=4):
    host = site.create(game, players, rules=brief_rules(game))
    host.post("start", bots=bots).raise_for_status()
    return host


def brief_rules(game):
    """Options under which `play_out` needs tens of moves, not hundreds."""
    return {"round_limit": 3} if game == "mind-game" else {}


@contextmanager
def present(*players):
    """Each has a socket open, and the server knows it."""
    with ExitStack() as stack:
        for player in players:
            stack.enter_context(player.socket()).recv(60)
        yield


def play_until_bots_have_moved(host, moves):
    """Or until the game is over. The host is the only person, in seat 0."""

    def by_bots(table):
        return sum(event["seat"] != 0 for event in table["view"]["events"])

    wanted = by_bots(host.look()) + moves
    wait_for(lambda: by_bots(table := host.move()) >= wanted or table["status"] == "over", 90)


def among_bots(site, game="mind-war", bots="regular", after=0, **options):
    """A host who is on turn, `after` that many moves by bots.

    Bots may finish a game without the turn ever coming to the host. It is then dealt again.
    """

    def attempt():
        host = site.create(game, 4, rules=brief_rules(game), **options)
        host.post("start", bots=bots).raise_for_status()
        if after:
            play_until_bots_have_moved(host, after)
        return host.await_turn()["status"] != "over" and host

    return wait_for(attempt)


def hear(socket, wanted):
    """The next message for which `wanted` is true."""

    def listen():
        message = json.loads(socket.recv(timeout=30))
        return wanted(message) and message

    return wait_for(listen)
