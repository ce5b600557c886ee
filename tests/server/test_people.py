"""What always holds, whatever several people do with several devices.

Set MINDTABLE_WALKS to a range, such as 100-200, to take other walks.
"""

import json
import math
import os
from collections import Counter, defaultdict
from random import Random

import msgspec
import pytest

from mindtable.core.coaching import Hint
from mindtable.server.model.tokens import digest
from mindtable.server.workers.bots import BotPool
from tests.support.crowd import Server
from tests.support.effort import by_effort, slow
from tests.support.players import play_out, table_of, verdict
from tests.support.serving import bot_move
from tests.support.walk import SIDES, WORD, Walk

STEPS = 350
SPARE_WALKS = 4
WANTED = Counter(
    {
        "a hand": 300,
        "a spectator's view": 10,
        "a signed-out device tries": 50,
        "a socket is closed: signed_out": 3,
        "a socket is closed: merged": 1,
        "a device joins": 8,
        "a sign-out": 4,
        "a new phrase signs a device out": 1,
        "a new name": 3,
        "a merge": 8,
        "refused: same_game": 1,
        "unrated: merged": 2,
        "unrated: twice": 1,
        "a deletion": 5,
        "a deleted player had spoken": 1,
        "a restart in play": 1,
        "a rated win": 4,
        "a rated loss": 10,
        "a game is played": 5,
        "a game is conceded": 5,
        "a game is called-off": 1,
        "a hint": 5,
        "a take-back": 2,
        "a rematch": 3,
        "leaving while playing": 1,
        "a leaver's side wins": 1,
        "a removal while playing": 1,
        "a hand in play changes hands": 2,
        "a seat is taken back": 1,
        "an owner leaves": 1,
        "a place is handed over": 3,
        "a place is taken back": 1,
        "a score goes to another place": 2,
        "a finished season is read": 1,
    }
)


def rating_after(own, seat, seats, sides, score):
    """Weng and Lin's update for first place. Each rating is its points and its doubt."""
    seats = [own if number == seat else it for number, it in enumerate(seats)]
    teams = [seats[side::sides] for side in range(sides)]
    variances = [sum(doubt**2 + 7.5**2 for _, doubt in team) for team in teams]
    c = math.sqrt(sum(it + (1250 / 6) ** 2 for it in variances))
    odds = [math.exp(sum(points for points, _ in team) / c) for team in teams]
    p, variance = odds[seat % sides] / sum(odds), own[1] ** 2 + 7.5**2
    shrink = math.sqrt(variances[seat % sides]) * variance / c**3 * p * (1 - p)
    return own[0] + variance / c * (score - p), math.sqrt(variance * (1 - shrink))


def holders(facts):
    return {(it.table_id, it.seat): it.player for it in facts.seats}


def standings(facts, club, season):
    tallies = defaultdict(Counter)
    for it in facts.scores:
        if (it.club, it.season) == (club, season):
            tallies[it.place][it.game, it.result] += 1
    return tallies


class CheckedWalk(Walk):
    def step(self):
        super().step()
        self.devices_are_those_not_signed_out()
        self.seats_change_hands_only_by_consent()
        self.sockets_show_only_their_own()
        if (self.now.placings, self.now.ratings) != (self.before.placings, self.before.ratings):
            self.no_loss_gains()
            self.ratings_follow_from_results()
            self.results_stand()
            self.count_results()
        self.standings_stand()
        self.lost_places_can_be_taken_back()
        self.clubs_have_owners()
        if self.deed == "delete":
            self.only_their_words_are_gone()

    # What is shown

    def heard(self, device, path, reply):
        if "seats" in reply and "view" in reply:
            self.shows_only_their_own(device.player, reply, reply["view"])
        elif isinstance(reply, dict) and reply.get("season"):
            self.club_page_is_true(device, reply)
        elif path == "device" and reply["me"] and device.player:
            rated = {it.game: round(it.points) for it in self.now.ratings if it[0] == device.player}
            assert reply["me"]["player"] == device.player
            assert {game: it["rating"] for game, it in reply["me"]["ratings"].items()} == rated

    def shows_only_their_own(self, player, table, view):
        """The view is the game's own for the seat that is stored as theirs, or a spectator's."""
        seats, seat = holders(self.now), table["seat"]
        theirs = [n for (at, n), who in seats.items() if at == table["table"] and who == player]
        assert seat in ((player and theirs) or [None])
        assert table["status"] == "over" or table["ending"] is None
        assert seat is not None or not any(line["name"] for line in table["talk"])
        if view:
            assert view["seat"] == seat
            seq, game = self.server.game(table["table"])
            if seq == table["seq"]:
                true = json.loads(msgspec.json.encode(game.view(seat)))
                assert view | {"events": None} == true | {"events": None}
                self.reached["a spectator's view" if seat is None else "a hand"] += 1

    def sockets_show_only_their_own(self):
        for socket in [*self.server.sockets]:
            state, seats = socket.state, {None}
            for facts in (self.before, self.now):
                own = (socket.table, socket.player)
                seats |= {it.seat for it in facts.seats if (it.table_id, it.player) == own}
            news = socket.news()
            for message in news:
                view = message.get("view") and (state.get("view") or {}) | message["view"]
                state |= message | {"view": view or state.get("view")}
                assert state["seat"] in seats
                assert not view or view["seat"] == state["seat"]
            if socket.device.signed_out or socket.device.player != socket.player:
                assert socket.ended == ("signed_out" if socket.device.signed_out else "merged")
                self.reached[f"a socket is closed: {socket.ended}"] += 1
            elif socket.table in {it.id for it in self.now.tables}:
                assert socket.ended is None
                if news:
                    self.shows_only_their_own(socket.player, state, state["view"])
                continue
            socket.close()
            self.server.sockets.remove(socket)

    def club_page_is_true(self, device, page):
        """It is kept from one request to the next, so this finds one that was kept too long."""
        club = next(it for it in self.now.clubs if it.link == page["link"])
        places = {it.id: it for it in self.now.places if it.club == club.id}
        members = {it.player: it.name for it in places.values() if it.status == "member"}
        assert {it["player"]: it["name"] for it in page["members"]} == members
        assert device.player in members
        assert page["owner"] == club.owner
        shown, number = defaultdict(Counter), page["season"]["number"]
        for row in page["season"]["standings"]:
            assert row["name"] == places[row["place"]].name
            for game, tally in row["games"].items():
                for fate, name in (("win", "wins"), ("loss", "losses"), ("draw", "draws")):
                    shown[row["place"]][game, fate] = tally[name]
        assert shown == standings(self.now, club.id, number)
        self.reached["a finished season is read"] += bool(shown) and number < club.season

    # What is stored

    def devices_are_those_not_signed_out(self):
        known = {digest(it.cookie.partition("=")[2]): it.player for it in self.live}
        assert dict(self.now.devices) == known
        assert not any(it.retired for it in self.now.players)

    def seats_change_hands_only_by_consent(self):
        before, tables = holders(self.before), {it.id: it for it in self.before.tables}
        watching = {(it.table, it.player) for it in self.server.sockets if it.state}
        for (table, seat), player in holders(self.now).items():
            old = before.get((table, seat))
            if table not in tables or player == old or (old and old == self.retired):
                continue
            assert player in self.seated
            assert self.deed == "retake_seat" or (table, old) not in watching
            in_play = tables[table].dealt and not tables[table].how
            self.reached["a hand in play changes hands"] += bool(in_play and old)
        seated = Counter((it.table_id, it.player) for it in self.now.seats if it.player)
        finished = {it.id for it in self.now.tables if it.how or it.next}
        assert all(count == 1 or table in finished for (table, _), count in seated.items())

    def no_loss_gains(self):
        for it in self.now.placings:
            if it.change is not None:
                assert {"loss": it.change <= 0, "win": it.change >= 0, "draw": True}[it.result]
            if (it.table_id, it.player) in self.quitters and not it.repeated:
                assert it.result == "loss"
            if it.unrated in ("hints", "host", "stand-in") and it.points and not it.repeated:
                assert it.result != "loss", "help spares no loss"

    def ratings_follow_from_results(self):
        seated = defaultdict(dict)
        for it in self.now.placings:
            if not it.left_early:
                seated[it.table_id][it.seat] = it
        ratings, games = defaultdict(lambda: (1000, 200)), Counter()
        for it in self.now.placings:
            if it.player and it.score is not None:
                seats = [placing for _, placing in sorted(seated[it.table_id].items())]
                sides, old = SIDES[it.game], ratings[key := (it.player, it.game)]
                drew = len({seat.side for seat in seats if seat.result == "draw"})
                score = {"win": 1, "loss": 0, "draw": 1 / max(2, drew)}[it.result]
                faced = [(seat.points, seat.doubt) for seat in seats]
                ratings[key] = new = rating_after(old, it.seat, faced, sides, score)
                games[key] += 1
                assert (it.rating, it.change) == (round(new[0]), round(new[0]) - round(old[0]))
        assert {(it.player, it.game): it.games for it in self.now.ratings} == games
        for it in self.now.ratings:
            assert (it.points, it.doubt) == pytest.approx(ratings[it.player, it.game])

    def results_stand(self):
        """But for those of someone who has just deleted themselves, or merged."""
        now = {(it.table_id, it.number): it for it in self.now.placings}
        for it in self.before.placings:
            later = now.get((it.table_id, it.number))
            if it.player and it.player not in (self.retired, self.heir):
                assert later == it
            elif it.player and self.heir:
                assert (later.player, later.result) == (self.heir, it.result)
                if it.score == 0 and later.score is None:
                    assert later.unrated == "merged", "a loss goes only with its whole rating"
                assert later.score is None or not later.repeated
        listed = Counter((it.table_id, it.player) for it in now.values() if not it.repeated)
        assert all(count == 1 for (_, player), count in listed.items() if player)

    def count_results(self):
        how, before = {it.id: it.how for it in self.now.tables}, {*self.before.placings}
        ended = {it.table_id for it in before}
        won = {(it.table_id, it.side) for it in self.now.placings if it.result == "win"}
        for it in self.now.placings:
            is_new = it.table_id not in ended
            self.reached[f"a game is {how[it.table_id]}"] += is_new and it.number == 0
            if it.player and it not in before:
                has_left = is_new and (it.table_id, it.player) in self.quitters
                self.reached["a leaver's side wins"] += has_left and (it.table_id, it.side) in won
                self.reached[f"a rated {it.result}"] += is_new and it.change is not None
                self.reached[f"unrated: {it.unrated}"] += it.unrated is not None

    def standings_stand(self):
        """A finished season's stay as they are. Nobody loses a game from the one under way."""
        if self.now.scores == self.before.scores:
            return
        clubs = {it.id for it in self.now.clubs}
        for club in self.before.clubs:
            for season in range(1, club.season if club.id in clubs else 0):
                assert standings(self.now, club.id, season) == standings(
                    self.before, club.id, season
                )
        was = Counter(
            (it.table_id, it.side, it.result, self.heir if it.player == self.retired else it.player)
            for it in self.before.scores
            if it.club in clubs
        )
        assert was <= Counter(
            (it.table_id, it.side, it.result, it.player) for it in self.now.scores
        )
        owners = {it.id: it.player for it in self.before.places}
        acting = (self.retired, self.heir, self.retaker)
        for it in {*self.before.scores} - {*self.now.scores}:
            if it.club in clubs and self.deed not in ("ask_for_place", "answer_for_place"):
                assert it.player in (*acting, owners[it.place]) or not self.may_retake(it)
                self.reached["a score goes to another place"] += 1

    def may_retake(self, score):
        return any((it.place, it.player) == (score.place, score.player) for it in self.now.claims)

    def lost_places_can_be_taken_back(self):
        """Until they do, or someone who had it before them does."""
        places, clubs = {it.id: it for it in self.now.places}, {it.id for it in self.now.clubs}
        for claim in {*self.before.claims} - {*self.now.claims}:
            was = next(it for it in self.before.places if it.id == claim.place)
            if (
                claim.lost_at
                and was.club in clubs
                and claim.player not in (self.retired, self.heir)
            ):
                assert claim.place in places
                assert places[claim.place].player in (claim.player, self.retaker)

    def clubs_have_owners(self):
        players = {it.id for it in self.now.players}
        for club in self.now.clubs:
            places = [it for it in self.now.places if it.club == club.id]
            own = [it.player for it in places if it.player and it.status != "merged"]
            assert club.owner in self.members(club)
            assert {*self.members(club), *own} <= players
            assert len({*own}) == len(own)
            assert len({it.name for it in places}) == len(places)

    def only_their_words_are_gone(self):
        stored = self.server.everything()
        for name, rows in stored.items():
            for row in rows:
                assert self.erased.isdisjoint(WORD.findall(text := repr(row))), name
                assert self.retired not in text or name == "attendance"
        had = {*WORD.findall(repr(self.stored_before))}
        self.reached["a deleted player had spoken"] += bool(had & self.erased & self.said)
        # A full talk drops its oldest line to say that they have left.
        talks = [
            it.talk for it in self.stored_before["tables"] if str(it.talk).count("number") < 90
        ]
        kept = ({*WORD.findall(repr(talks))} & self.said) - self.erased
        assert kept <= {*WORD.findall(repr(stored))}


@pytest.fixture
def quick_hints(monkeypatch):
    """From a bot in this process, since each restart would have to start the coach's workers."""

    async def hint(self, address, book, question, view, names):
        return msgspec.json.encode(
            Hint(bot_move(msgspec.to_builtins(view)), "It will do.", None, ())
        )

    monkeypatch.setattr(BotPool, "ask_coach", hint)


def take_walk(seed, where, caplog):
    with pytest.MonkeyPatch.context() as patch, Server(where, patch) as server:
        chance = Random(seed)  # so that a walk is the same without those before it
        patch.setattr("mindtable.server.model.lobby.SystemRandom", lambda: chance)
        patch.setattr("mindtable.server.live.table._CHANCE", chance)
        walk = CheckedWalk(server, seed)
        try:
            for _ in range(STEPS):
                walk.step()
        except BaseException as error:
            error.add_note("\n".join([f"In walk {seed}, after:", *walk.log[-25:]]))
            raise
    assert not [it.getMessage() for it in caplog.records if it.levelname == "ERROR"]
    return walk.reached


@pytest.mark.parametrize("kind", ["sqlite", slow("postgresql")])
@pytest.mark.usefixtures("seeded", "quick_hints")
def test_whatever_people_do(kind, new_database, caplog):
    least = by_effort(2, 3) if kind == "sqlite" else 2
    first, last = map(int, os.environ.get("MINDTABLE_WALKS", f"1-{least}").split("-"))
    reached = Counter()
    # Any change to the server may send a walk another way, so a few more can make up for it.
    for seed in range(first, last + SPARE_WALKS + 1):
        reached += take_walk(seed, new_database(kind), caplog)
        if seed >= last and not WANTED - reached:
            break
    assert not WANTED - reached


def test_a_loss_cannot_be_voided_by_merging_in_a_guest_who_was_at_the_table(friends):
    ada, guest, *_ = friends
    table_of([guest, ada])[1].post("concede").raise_for_status()
    table_of([ada])[0].post("concede").raise_for_status()
    rating, changes = ada.rating, [it["change"] for it in ada.games]
    guest.join(ada.code(), "merge").raise_for_status()
    assert (ada.rating, [it["change"] for it in ada.games]) == (rating, changes)


@pytest.mark.parametrize(
    ("has_left", "expected"), [(True, ("loss", -1)), (False, ("win", "merged"))]
)
def test_a_guest_whom_the_host_removed_brings_no_win_to_a_merge(friends, has_left, expected):
    ada, guest, cy, di = friends
    table_of([ada])[0].post("concede").raise_for_status()
    host, rival, _ = table_of([cy, ada if has_left else di, guest])
    host.post("remove", seat=2).raise_for_status()
    rival.post("leave").raise_for_status()
    guest.join(ada.code(), "merge").raise_for_status()
    play_out(host)
    assert verdict(ada) == expected


def test_a_place_can_be_taken_back_after_whoever_got_it_was_merged_into_a_member(friends):
    ada, bo, cy, di = friends
    link = ada.post("clubs", name="Tuesdays").json()["link"]
    for member in (bo, cy):
        member.post(f"clubs/{link}/join").raise_for_status()
    play_out(table_of([bo, ada], club=link)[0])
    di.post(f"clubs/{link}/join", member=bo.id).raise_for_status()
    ada.post(f"clubs/{link}/admit", player=di.id).raise_for_status()
    di.join(ada.code(), "merge").raise_for_status()
    bo.post(f"clubs/{link}/retake").raise_for_status()
    page = bo.read(f"clubs/{link}")
    wins = {it["name"]: it["tally"]["wins"] for it in page["season"]["standings"]}
    assert (wins, page["owner"], len(page["members"])) == ({"Bo": 1, "Ada": 0}, ada.id, 3)
