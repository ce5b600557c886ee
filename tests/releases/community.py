"""For `capture`: players, their games and a club, each case by a name."""

import msgspec

from mindtable.games import rulebook
from tests.support.players import Person, table_of
from tests.support.serving import Player, hasty_move, wait_for

SEATS = {"mind-war": 4, "literature": 4, "mind-game": 2}
NAMES = {
    "zoe": "Zoë",  # the browser's player
    "ada": "Ada",  # the club's owner
    "bo": "Bo",
    "sam": "Sam",
    "other-sam": "Sam",
    "removed": "Rex",
    "left": "Lea",
    "deleted": "Deirdre",
    "guest": "Gus",
    "outclassed": "Otto",
    "drawn": "Drew",
    "twice": "Tess",
}
MEMBERS = ("bo", "zoe", "sam", "other-sam", "removed", "left", "deleted")
PUZZLES = {"level": 2.02, "solved": 3, "tried": 4, "streak": 2, "day": "", "seen": []}


class Community:
    def __init__(self, site):
        self.site = site
        self.people = {who: Person.new(site, name) for who, name in NAMES.items()}
        self.link = _post(self.people["ada"], "clubs", name="Tuesdays")["link"]
        self._cases = {}

    def live(self):
        self._rated_games()
        self._odd_games()
        self._evening()
        self._club()
        for who, game in (("zoe", "mind-war"), ("ada", "mind-war"), ("ada", "mind-game")):
            shelf = self.site.http.get(f"/api/puzzles/{game}").json()
            progress = PUZZLES | {"day": shelf["day"], "seen": shelf["by_difficulty"][0][:4]}
            _post(self.people[who], "me", puzzles={game: progress})

    def _note(self, case, everyone, seats):
        self._cases[case] = dict(zip(everyone, seats, strict=True))
        return seats

    def _table(self, case, *everyone, game="mind-war", players=4, seq=2, **more):
        """A game of `seq` moves or more, with them in the first seats and bots in the rest."""
        people = [self.people[who] for who in everyone]
        return self._note(case, everyone, _play(table_of(people, game, players, **more), seq))

    def _result(self, who, seat):
        return self.people[who].read("me/games", table=seat.table)["games"][0]

    def _rated_games(self):
        for game, players in SEATS.items():
            size = {"game": game, "players": players}
            while True:  # until it is no draw
                seats = _play_out(self._table(f"{game}-played", "ada", "bo", **size))
                if self._result("ada", seats[0])["result"] != "draw":
                    break
            _post(self._table(f"{game}-conceded-by-ada", "ada", "bo", **size)[0], "concede")
            _post(self._table(f"{game}-conceded-by-bo", "ada", "bo", **size)[1], "concede")
            _post(self._table(f"{game}-conceded-to-bots", "bo", **size)[0], "concede")

    def _odd_games(self):
        for case, who in (("lost-to-two-masters", "outclassed"), ("conceded-to-two-masters", "bo")):
            seat = self.people[who].sit("tables", game="mind-game", players=3)
            _post(seat, "start", bots="master")
            self._note(case, [who], [seat])
        _post(_play([seat], 2)[0], "concede")
        (seat,) = _play_out([self._cases["lost-to-two-masters"]["outclassed"]], _random_move)
        assert self._result("outclassed", seat)["result"] == "loss"

        brief = {"game": "mind-game", "players": 2, "rules": {"round_limit": 1}}
        (seat,) = _play_out(self._table("drawn-at-round-limit-1", "drawn", **brief))
        assert self._result("drawn", seat)["result"] == "draw"

        both = _play(table_of([self.people["twice"]] * 2, "mind-game", 2), 2)
        _post(self._note("one-key-in-both-seats", ["twice", "twice-again"], both)[1], "concede")

        _post(self._table("conceded-before-a-move", "ada", "bo", seq=0)[1], "concede")

        (seat,) = self._table("hinted", "ada")
        seat.await_turn()
        _post(seat, "hint")
        _post(seat, "concede")

        (seat,) = self._table("taken-back-from", "ada", game="mind-game", players=2)
        seat.await_turn()
        seat.move()
        again = Player(self.site, _post(seat, "undo")["table"], seat.token)
        self._note("taken-back", ["ada"], [again])
        _post(again, "concede")

        seats = self._table("left-in-play", "ada", "zoe")
        _post(seats[1], "leave")
        _post(seats[0], "concede")

        _post(self._table("called-off", "ada", "bo")[0], "end")

        seats = self._table("rated-in-play", "ada", "bo", game="mind-game", players=2)
        _post(seats[0], "pace", grace=0)  # or a bot would stand in while a test starts
        _play(seats, 4)

        host = self.people["ada"].sit("tables", game="mind-war", players=4)
        guest = self.people["bo"].sit(f"tables/{host.table}/join")
        self._note("lobby", ["ada", "bo"], [host, guest])

    def _evening(self):
        seats = self._table("chatted", "ada", "bo")
        _post(_play(seats, 6)[1], "concede")
        _post(seats[0], "chat", text="Bad luck, Bo")
        _post(seats[1], "chat", text="Well played, Ada")
        rematch = _post(seats[0], "rematch")["table"]
        again = [Player(self.site, rematch, seat.token) for seat in seats]
        self._note("chatted-rematch", ["ada", "bo"], again)
        _post(_play(again, 2)[0], "concede")
        _post(again[1], "chat", text="Said only at the rematch")

        practice = self.people["sam"].sit(f"replays/{seats[0].table}/tables", at=6, seat=2)
        self._note("practice-from-chatted", ["sam"], [practice])
        practice.await_turn()

    def _club(self):
        ada, club = self.people["ada"], f"clubs/{self.link}"

        def game(case, *everyone):
            """The second's side concedes."""
            for seat in self._table(case, *everyone, club=self.link)[1::2]:
                _post(seat, "concede")

        for who in MEMBERS:
            _post(self.people[who], f"{club}/join")
        game("club-two-sams", "ada", "sam", "other-sam", "bo")
        game("club-with-removed", "removed", "ada")
        game("club-with-left", "left", "bo", "zoe", "sam")
        game("club-with-deleted", "deleted", "ada", "bo", "zoe")
        game("club-with-guest", "ada", "guest")
        game("club-alone-with-bots", "bo")
        _post(self._cases["club-alone-with-bots"]["bo"], "concede")
        _post(ada, f"{club}/settings", season=2)
        game("club-second-season", "zoe", "ada", "sam", "other-sam")
        _post(ada, f"{club}/settings", remove=self.people["removed"].id)
        _post(self.people["left"], f"{club}/leave")
        _post(self.people["deleted"], "me/delete")

    def cases(self):
        def kept(seats):
            first = next(iter(seats.values()))
            snapshot = first.spectator.look()
            del snapshot["view"], snapshot["rules"]  # long, and other tables vouch for them
            tokens = {who: seat.token for who, seat in seats.items()}
            return {"table": first.table, "tokens": tokens, "snapshot": snapshot}

        return {case: kept(seats) for case, seats in self._cases.items()}

    def players(self):
        def kept(who, person):
            paths = () if who == "deleted" else ("me", "me/games", "me/form")
            said = {path: person.read(path) for path in paths}
            return {"name": person.name, "player": person.id, "key": person.key, "said": said}

        return {who: kept(who, person) for who, person in self.people.items()}

    def clubs(self):
        pages = {n: self.people["ada"].read(f"clubs/{self.link}", season=n) for n in "12"}
        for page in pages.values():
            del page["tables"]  # those of the last few hours
        return {"tuesdays": {"link": self.link, "seen_by": "ada", "seasons": pages}}


def _post(sender, route, **body):
    return sender.post(route, **body).raise_for_status().json()


def _random_move(view):
    book = rulebook(view["game"])
    return msgspec.to_builtins(book.bots.make("random", 0).choose(book.read_view(view)))


def _play(seats, seq):
    wait_for(lambda: not seq or [seat.move() for seat in seats][-1]["seq"] >= seq)
    return seats


def _play_out(seats, choose=hasty_move):
    wait_for(lambda: [seat.move(choose) for seat in seats][-1]["status"] == "over", 600)
    return seats
