"""Changes to a table before the deal, and the lobby of a rematch."""

import time
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, takewhile
from random import SystemRandom

import msgspec
from msgspec.structs import replace

from mindtable.core.errors import MalformedError
from mindtable.core.parts import STAND_IN
from mindtable.core.rulebook import check_players
from mindtable.games import AnyRulebook, rulebook
from mindtable.server.errors import wrong_moment
from mindtable.server.model import door, hosting, stakes
from mindtable.server.model.names import bot_name, clean_name, distinct_name
from mindtable.server.model.places import Caller, Seat
from mindtable.server.model.table import Memory, Table
from mindtable.server.model.tokens import new_table_id

Outside = Mapping[str, Collection[str]]
"""For each game, the names of the operator's own bots."""


def new_table(game: str, players: int, rules: object, memory: Memory) -> Table:
    table = Table(id=new_table_id(), game=rulebook(game).name, rules={}, memory=memory, seats=())
    return set_up(table, players, rules)


def free_seat(table: Table) -> int:
    table.require_lobby()
    if None not in table.seats:
        raise wrong_moment("full", "Every seat at this table is taken.")
    return table.seats.index(None)


def join(table: Table, name: str, newcomer: Caller) -> Table:
    number = free_seat(table)
    before = hosting.check_newcomer(table, newcomer.player)
    name, first = distinct_name(clean_name(name), table.names), not table.people
    seat = Seat(
        name,
        token_hash=newcomer.token_hash,
        host=first,
        owner=first,
        muted=before.muted,
        wins=before.wins,
        player=newcomer.player,
    )
    table = door.stop_waiting(table, Caller(player=newcomer.player))
    table = table.seated(number, seat).rescored(newcomer.player).settled(newcomer.player)
    return table if first else table.told("joined", name=seat)


def swap(table: Table, one: int, other: int, notice: str = "reseated") -> Table:
    first, second = table.at(one), table.at(other)
    table = table.seated(one, second).seated(other, first)
    teams = table.book.teams
    for number, seat in table.people.items():
        if number not in (one, other) or one == other or not table.has_company:
            continue
        if teams and (one - other) % len(teams):
            team = teams[number % len(teams)].title()
            table = table.told(f"{notice}_across", name=seat, team=team)
        else:
            table = table.told(notice, name=seat)
    return table


def sit(table: Table, old: int, new: int) -> Table:
    """A person moves to a free seat, or changes places with a bot."""
    if new != old:
        require_no_person(table, new)
    return swap(table, old, new, "sat")


def shuffle(table: Table) -> Table:
    seats = SystemRandom().sample(table.seats, len(table.seats))
    return replace(table, seats=tuple(seats)).told("shuffled")


def even_teams(table: Table, ratings: Sequence[float]) -> Table:
    """Reseat as few as it takes to make the two teams' ratings as near as they can be."""
    seats = range(len(table.seats))
    if len(table.book.teams) != 2:
        raise wrong_moment("no_teams", f"{table.book.title} has no teams.")

    def flaws(team: Sequence[int]) -> tuple[int, int]:
        gap = abs(sum(ratings) - 2 * sum(ratings[seat] for seat in team))
        return round(gap), sum(seat % 2 for seat in team)

    team, order = min(combinations(seats, len(seats) // 2), key=flaws), list(table.seats)
    going = (seat for seat in seats[::2] if seat not in team)
    for one, other in zip(going, (seat for seat in team if seat % 2), strict=True):
        order[one], order[other] = order[other], order[one]
    return replace(table, seats=tuple(order)).told("evened")


def place_bot(table: Table, number: int, level: str | None, outside: Outside) -> Table:
    """Put a bot in a seat, or free the seat if `level` is None."""
    old = require_no_person(table, number)
    if level is None:
        return table.seated(number, None)
    seat = old or Seat(bot_name(number, table.names))
    return table.seated(number, replace(seat, bot=read_levels(table.book, level, 1, outside)[0]))


def require_no_person(table: Table, number: int) -> Seat | None:
    seat = table.at(number)
    if seat and not seat.bot:
        raise wrong_moment("seat_taken", f"{seat.name} is sitting there.")
    return seat


def change_game(table: Table, game: str) -> Table:
    """The same company at another game, with its default options and the nearest table size."""
    book = rulebook(game)
    if book.name == table.game:
        return table
    seats = tuple(
        seat if not seat or seat.bot in (None, *book.bots.levels) else _stand_in(seat, book)
        for seat in table.seats
    )
    size = min(book.player_counts, key=lambda n: (n < len(table.people), abs(n - len(seats)), -n))
    return set_up(replace(table, game=book.name, seats=seats), size, None)


def _stand_in(bot: Seat, book: AnyRulebook) -> Seat | None:
    return replace(bot, bot=STAND_IN) if book.bots else None


def set_up(table: Table, players: int, rules: object) -> Table:
    book, people = table.book, table.people
    check_players(players, book.player_counts, book.title)
    if len(people) > players:
        raise wrong_moment("too_many_people", f"{len(people)} people are already seated.")
    seats = [*table.seats, *[None] * players][:players]
    for person in (person for number, person in people.items() if number >= players):
        # A smaller table keeps everyone: in a free seat, or else in a bot's.
        spare = [number for number, seat in enumerate(seats) if not seat or seat.bot]
        seats[min(spare, key=lambda number: seats[number] is not None)] = person
    options = msgspec.json.decode(msgspec.json.encode(book.read_rules(rules, players)))
    return replace(table, game=book.variant(options), seats=tuple(seats), rules=options)


def tell_changes(old: Table, table: Table) -> Table:
    """Of the game, its size, its rules and its memory."""
    players = str(len(table.seats))
    if not table.has_company:
        return table
    if table.game != old.game:
        table = table.told("game", game=table.book.title, players=players)
    else:
        if len(table.seats) != len(old.seats):
            table = table.told("players", players=players)
        if table.rules.get("cards") != old.rules.get("cards"):
            table = table.told("cards", name=table.rules["cards"]["name"])
        if table.rules | {"cards": None} != old.rules | {"cards": None}:
            table = table.told("rules")
    return table if table.memory == old.memory else table.told("memory", memory=table.memory)


def read_levels(
    book: AnyRulebook, bots: str | Sequence[str], players: int, outside: Outside
) -> list[str]:
    """A level for each seat, from one for all or a list."""
    levels = [bots] * players if isinstance(bots, str) else bots
    if len(levels) != players:
        raise MalformedError(f'"bots" must be one level, or a list of {players}')
    return [book.bots.read_level(level, outside.get(book.name, ())) for level in levels]


def deal(
    table: Table,
    bots: str | Sequence[str],
    outside: Outside,
    present: Collection[str],
    card: str | None = None,
) -> Table:
    """Fill the free seats with bots, of one level or of a level for each seat, and deal."""
    book, players = table.book, len(table.seats)
    if book.bots or None in table.seats:
        for number, level in enumerate(read_levels(book, bots, players, outside)):
            if not table.seats[number]:
                table = place_bot(table, number, level, outside)
    rules = book.read_rules(table.rules, players)
    if card is None:
        game = book.deal(players, rules, SystemRandom(), table.people)
    elif book.workshop:
        table.require_alone("not_alone")
        game = book.workshop.trial(players, rules, card, table.host, SystemRandom())
    else:
        raise MalformedError(f'{book.title} has no cards to try, so leave out "card"')
    opening = msgspec.json.decode(game.record(table.names[:players]).to_json())
    now = time.time()
    return stakes.lay(replace(table, opening=opening, trial=card, clock_from=now), present, now)


def ask_for_rematch(table: Table, number: int) -> Table:
    if number in table.asking or table.next:
        return table
    table = replace(table, asking=(*table.asking, number))
    return table.told("asks_rematch", name=table.people[number])


def rematch_lobby(table: Table, winners: Collection[int]) -> Table:
    """A new table for those who stay and those who wait, with the score brought up to date."""
    seats = tuple(
        _carried_over(seat, number in winners) if seat and not seat.went_home else None
        for number, seat in enumerate(table.seats)
    )
    again = Table(
        id=new_table_id(),
        game=table.game,
        rules=table.rules,
        memory=table.memory,
        seats=seats,
        pace=table.pace,
        hints=table.hints,
        waiting=tuple(replace(guest, had=None, offer=None) for guest in table.waiting),
        closed=table.closed,
        departed=tuple(replace(gone, seat=None) for gone in table.departed),
        talk=table.talk,
        borrowed=table.borrowed,
        club=table.club,
        earlier_games=table.earlier_games + (not table.called_off),
    )
    return door.seat_the_waiting(_one_seat_each(again))


def _carried_over(seat: Seat, won: bool) -> Seat:
    """Once another person has had it for a game, it is no longer anyone else's to take back."""
    earlier = [*takewhile(lambda it: it.reason == "moved", reversed(seat.earlier))][::-1]
    seat = replace(seat, stand_in=False, no_pause_until=0.0)
    return replace(seat, wins=seat.wins + won, earlier=tuple(earlier))


def _one_seat_each(table: Table) -> Table:
    """After a merge. Nobody could move for a player's second seat, unless it has a token."""
    for number, seat in table.people.items():
        own = table.place_of(Caller(player=seat.player))
        if own is not None and own != number and not seat.token_hash:
            kept = table.people[own]
            joined = {"owner": kept.owner or seat.owner, "muted": kept.muted or seat.muted}
            table = table.amended(own, wins=max(kept.wins, seat.wins), **joined)
            table = table.seated(number, None)
    return table
