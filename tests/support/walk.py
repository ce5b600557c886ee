"""A seeded random walk of people, who do what they may and now and then what they may not.

It keeps its own account of whose each device is, and of who has used which name. What must always
hold is left to a subclass.
"""

import json
import re
from collections import Counter, defaultdict
from random import Random

from tests.support.crowd import Device, Socket
from tests.support.serving import hasty_move

PLAYERS = 7
SOCKETS = 4
TABLES = 3
SIDES = {"mind-war": 2, "mind-game": 3}
WORD = re.compile(r"Zq[a-z]{6}")
"""Every name and every line of chat is one of these, so that it can be found anywhere."""

ACTS = {}


def act(weight):
    def note(method):
        ACTS[method.__name__] = weight
        return method

    return note


class NobodyError(Exception):
    """There is nobody who could do that now."""


class Walk:
    def __init__(self, server, seed):
        self.server, self.chance = server, Random(seed)
        self.devices, self.phrases, self.log = [], {}, []
        self.users = defaultdict(set)
        """The players who have gone by each name, or said each word."""
        self.said, self.erased, self.quitters = set(), set(), set()
        self.reached = Counter()
        self.now = server.facts()

    def step(self):
        self.before, self.deed = self.now, None
        self.retired, self.heir, self.seated, self.retaker = None, None, set(), None
        while not self.deed:
            (name,) = self.chance.choices([*ACTS], [*ACTS.values()])
            self.deed, sent = name, len(self.log)
            try:
                getattr(self, name)()
            except NobodyError:
                self.deed = name if len(self.log) > sent else None
        self.server.clock.advance(self.chance.choice([0.5, 1, 4]))
        self.now = self.server.facts()

    def heard(self, device, path, reply):
        raise NotImplementedError

    # Choosing

    def pick(self, options):
        if not (options := list(options)):
            raise NobodyError
        return self.chance.choice(options)

    def often(self, share):
        return self.chance.random() < share

    def word(self, player=None):
        word = "Zq" + "".join(self.chance.choices("abcdefghkpstuxyz", k=6))
        return self.using(word, player) if player else word

    def using(self, name, player):
        for word in WORD.findall(name):
            self.users[word].add(player)
        return name

    @property
    def live(self):
        return [it for it in self.devices if not it.signed_out]

    @property
    def players(self):
        return [*dict.fromkeys(it.player for it in self.live)]

    def device(self, *players):
        return self.pick(it for it in self.live if it.player in players)

    def mostly(self, *players):
        """One of theirs; or anyone's, which the server may have to refuse."""
        return self.device(*players) if self.often(0.93) else self.pick(self.live)

    def name_of(self, device):
        return next(it.name for it in self.now.players if it.id == device.player)

    def people(self, table):
        return [it for it in self.now.seats if it.table_id == table.id and it.player]

    def tables(self, *statuses):
        """The latest that someone can still sit at."""
        going = [it for it in self.now.tables if not it.next and self.people(it)]
        unfinished = [it for it in going if not it.how][-TABLES:]
        found = unfinished + [it for it in going if it.how][-2:]
        return [it for it in found if not statuses or status_of(it) in statuses]

    def someone(self, table):
        return self.mostly(*(it.player for it in self.people(table)))

    def host(self, table):
        return self.mostly(*(it.player for it in self.people(table) if it.host))

    def outsider(self, table):
        seated = {it.player for it in self.people(table)}
        return self.mostly(*(it for it in self.players if it not in seated))

    def members(self, club, status="member"):
        return [it.player for it in self.now.places if it.club == club.id and it.status == status]

    # Asking

    def ask(self, device, path, body=None):
        """The reply, or None if it was refused. A signed-out device often tries the same first."""
        ghosts = [it for it in self.devices if it.signed_out and it.player == device.player]
        if ghosts and not path.startswith("device") and self.often(0.3):
            self._send(self.pick(ghosts), path, body)
        return self._send(device, path, body)

    def _send(self, device, path, body):
        status, text, cookie = self.server.send(device, path, body)
        reply = json.loads(text)
        self.log.append(f"{self.deed}: {device.player} {path} {body} {status} {text[:90]}")
        assert status < 500
        assert self.erased.isdisjoint(WORD.findall(text))
        if device.signed_out and not path.startswith("device"):
            assert (status, reply.get("code")) == (401, "signed_out")
            self.reached["a signed-out device tries"] += 1
        elif status == 200:
            device.cookie = cookie if cookie and not cookie.endswith('""') else device.cookie
            self.heard(device, path, reply)
        else:
            assert reply["code"] != "signed_out"
            self.reached[f"refused: {reply['code']}"] += 1
        return reply if status == 200 else None

    def do(self, device, path, note="", /, **body):
        if (reply := self.ask(device, path, body)) is not None and note:
            self.reached[note] += 1
        return reply

    def at(self, table, device, route, note="", **body):
        return self.do(device, f"tables/{table.id}/{route}", note, **body)

    def look(self, table, device):
        return self.ask(device, f"tables/{table.id}")

    # Players and devices

    @act(12)
    def enrol(self):
        if len(self.players) >= PLAYERS:
            raise NobodyError
        namesake = self.live and self.often(0.15)
        name = self.name_of(self.pick(self.live)) if namesake else self.word()
        device = Device()
        device.player = self.do(device, "device", name=name)["me"]["player"]
        self.using(name, device.player)
        self.devices.append(device)

    def secret_of(self, device):
        if device.player in self.phrases and self.often(0.5):
            return self.phrases[device.player]
        return self.do(device, "me/code")["code"]

    @act(3)
    def add_device(self):
        old, new = self.pick(self.live), Device()
        secret = self.secret_of(old)
        joined = self.do(new, "device/join", "a device joins", secret=secret, then="join")
        new.player = joined["player"]
        assert new.player == old.player
        self.devices.append(new)
        if secret != self.phrases.get(old.player):
            assert self.do(Device(), "device/join", secret=secret, then="join") is None

    @act(3)
    def merge(self):
        """Most often with someone whom they have met, since that is the hard case."""
        watching = [it.device for it in self.server.sockets if self.often(0.3)]
        guest = (device := self.pick(watching or self.live)).player
        games = {it.table_id for it in self.now.placings if it.player == guest}
        met = [it.player for it in self.now.placings if it.table_id in games]
        others = [it for it in self.players if it != guest]
        heir = self.pick([it for it in others if it in met and self.often(0.8)] or others)
        secret = self.secret_of(self.device(heir))
        assert not self.do(device, "device/join", secret=secret)["joined"]
        if self.do(device, "device/join", "a merge", secret=secret, then="merge"):
            device.player, self.heir = heir, heir
            self.retire(guest)
            for users in self.users.values():
                if guest in users:
                    users.remove(guest)
                    users.add(heir)
            playing = {it.id for it in self.now.tables if not it.how}
            self.quitters = {
                (table, heir if who == guest else who)
                for table, who in self.quitters
                if table in playing
            }

    @act(0.7)
    def switch(self):
        device = self.pick(self.live)
        heir = self.pick(it for it in self.live if it.player != device.player)
        if self.do(device, "device/join", "a switch", secret=self.secret_of(heir), then="switch"):
            device.player = heir.player

    def retire(self, player):
        self.retired = player
        self.sign_out_all(player)

    def sign_out_all(self, player, but=None):
        for device in self.live:
            device.signed_out = device.player == player and device is not but

    @act(2)
    def sign_out(self):
        counts = Counter(it.player for it in self.live)
        watching = [it.device for it in self.server.sockets if counts[it.player] > 1]
        gone = self.pick(watching or (it for it in self.live if counts[it.player] > 1))
        listed = next(it["device"] for it in self.ask(gone, "me/devices") if it["this"])
        by = self.mostly(gone.player)
        self.do(by, "me/sign-out", "a sign-out", device=listed)
        gone.signed_out = by.player == gone.player

    @act(2.5)
    def replace_phrase(self):
        counts = Counter(it.player for it in self.live)
        device = self.mostly(*[it for it in counts if counts[it] > 1] or counts)
        old = self.phrases.get(device.player)
        self.phrases[device.player] = self.do(device, "me/key")["key"]
        if old:
            self.sign_out_all(device.player, but=device)
            assert self.do(Device(), "device/join", secret=old, then="join") is None
            self.reached["a new phrase signs a device out"] += counts[device.player] > 1

    @act(1.5)
    def rename(self):
        device = self.pick(self.live)
        self.do(device, "me", "a new name", name=self.word(device.player))

    @act(1.7)
    def delete(self):
        if len(self.players) < PLAYERS - 1:
            raise NobodyError
        device = self.pick(self.live)
        self.stored_before = self.server.everything()
        assert self.do(device, "me/delete", "a deletion")
        self.retire(device.player)
        for word, users in self.users.items():
            users.discard(device.player)
            if not users:
                self.erased.add(word)

    @act(3)
    def read_own_pages(self):
        device = self.pick(self.live)
        for path in ("device", "me/games", self.pick(["me/form", "me/export"])):
            assert self.ask(device, path) is not None

    @act(0.5)
    def come_back_signed_out(self):
        browser = self.ask(self.pick(it for it in self.devices if it.signed_out), "device")
        assert (browser["me"], browser["signed_out"]) == (None, True)

    @act(0.5)
    def restart(self):
        self.server.restart()
        self.reached["a restart in play" if self.tables("playing") else "a restart"] += 1

    @act(4)
    def open_socket(self):
        table, sockets = self.pick(self.tables()), self.server.sockets
        device = self.someone(table) if self.often(0.7) else self.pick(self.devices)
        if len(sockets) == SOCKETS:
            sockets.pop(0).close()
        sockets.append(Socket(self.server.site.port, device, table.id))

    # Clubs

    def in_club(self, club, device, route, note="", **body):
        return self.do(device, f"clubs/{club.link}/{route}", note, **body)

    @act(3)
    def found_club(self):
        if len(self.now.clubs) >= 2:
            raise NobodyError
        self.do(self.pick(self.live), "clubs", name="Club")

    @act(4)
    def join_club(self):
        club = self.pick(self.now.clubs)
        if len(members := self.members(club)) >= PLAYERS - 3:
            raise NobodyError
        self.in_club(club, self.mostly(*(it for it in self.players if it not in members)), "join")

    @act(1.5)
    def leave_club(self):
        club = self.pick(self.now.clubs)
        if len(members := self.members(club)) == 1 and self.often(0.8):
            raise NobodyError
        device = self.device(club.owner) if self.often(0.4) else self.mostly(*members)
        self.in_club(club, device, "leave", "an owner leaves" * (device.player == club.owner))

    @act(3)
    def ask_for_place(self):
        club = self.pick(self.now.clubs)
        members = self.members(club)
        device = self.mostly(*(it for it in self.players if it not in members))
        if self.in_club(club, device, "join", member=self.pick(members)) and self.often(0.7):
            self.give_place(club, device.player)
        self.retaker = device.player  # asking for a place that one has lost takes it back

    @act(2)
    def answer_for_place(self):
        claim = self.pick(it for it in self.now.claims if it.lost_at is None)
        self.give_place(self.club_of(claim), claim.player)

    def give_place(self, club, player):
        agree = self.often(0.85)
        note = "a place is handed over" * agree
        self.in_club(club, self.mostly(club.owner), "admit", note, player=player, agree=agree)

    def club_of(self, claim):
        place = next(it for it in self.now.places if it.id == claim.place)
        return next(it for it in self.now.clubs if it.id == place.club)

    @act(1.2)
    def retake_place(self):
        claim = self.pick(it for it in self.now.claims if it.lost_at)
        device = self.mostly(claim.player)
        self.retaker = device.player
        note = "a place is taken back" * (device.player == claim.player)
        self.in_club(self.club_of(claim), device, "retake", note)

    @act(2)
    def start_season(self):
        club = self.pick(self.now.clubs)
        self.pick(it for it in self.now.scores if (it.club, it.season) == (club.id, club.season))
        self.in_club(club, self.mostly(club.owner), "settings", "a season", season=club.season + 1)

    @act(2)
    def manage_club(self):
        club = self.pick(self.now.clubs)
        member = self.pick(self.members(club))
        changes = [{"owner": member}, {"remove": member}, {"new_link": True}]
        changes += [{"restore": it} for it in self.members(club, "removed") if it]
        self.in_club(club, self.mostly(club.owner), "settings", **self.pick(changes))

    @act(8)
    def read_club(self):
        club = self.pick(self.now.clubs)
        device, season = self.mostly(*self.members(club)), self.chance.randint(1, club.season)
        self.ask(device, f"clubs/{club.link}")
        page = self.ask(device, f"clubs/{club.link}?season={season}")
        if page["season"] and page["season"]["standings"] and self.often(0.3):
            place = self.pick(page["season"]["standings"])["place"]
            self.ask(device, f"clubs/{club.link}/meetings?season={season}&place={place}")

    # Tables

    @act(14)
    def open_table(self):
        if len(self.tables("lobby", "playing")) >= TABLES - 1:
            raise NobodyError
        club = self.pick(self.now.clubs) if self.now.clubs and self.often(0.7) else None
        host = self.mostly(*self.members(club)) if club else self.pick(self.live)
        game, size = self.pick([("mind-war", 4), ("mind-war", 4), ("mind-game", 3)])
        wish = {"game": game, "players": size, "club": club and club.link}
        if not (made := self.do(host, "tables", name=self.name_of(host), **wish)):
            return
        path, others = f"tables/{made['table']}", [it for it in self.players if it != host.player]
        count = min(self.pick([0, 1, 2, 2, 3, 3]), size - 1, len(others))
        for guest in map(self.device, self.chance.sample(others, count)):
            self.do(guest, f"{path}/join", name=self.name_of(guest))
        if self.often(0.8):
            self.do(host, f"{path}/settings", hints=True)
        if self.often(0.8):
            self.do(host, f"{path}/start")

    @act(3)
    def join_table(self):
        device = self.outsider(table := self.pick(self.tables("lobby")))
        self.seated = {device.player}
        self.at(table, device, "join", name=self.name_of(device))

    @act(8)
    def deal(self):
        table = self.pick(self.tables("lobby"))
        self.at(table, self.host(table), "start")

    def turn(self, table):
        """A device of the player on turn, and what it sees."""
        seen = self.look(table, self.someone(table))
        on_turn = [it.player for it in self.people(table) if it.seat == seen["view"]["turn"]]
        if seen["status"] != "playing":
            raise NobodyError
        return (device := self.device(*on_turn)), self.look(table, device)

    def move(self, table):
        device, seen = self.turn(table)
        if seen["view"]["turn"] != seen["seat"]:
            raise NobodyError
        move = hasty_move(seen["view"])
        done = self.at(table, device, "moves", "a move", seq=seen["seq"], move=move)
        self.server.clock.advance(0)
        return done

    @act(6)
    def play_a_little(self):
        self.move(self.pick(self.tables("playing")))

    @act(3)
    def play_to_the_end(self):
        table = self.pick(self.tables("playing"))
        for _ in range(12):
            if not self.move(table):
                break

    @act(4)
    def hint(self):
        table = self.pick(self.tables("playing"))
        self.at(table, self.turn(table)[0], "hint", "a hint")

    @act(2)
    def take_back(self):
        table = self.pick(it for it in self.tables("playing") if len(self.people(it)) == 1)
        self.move(table)
        self.at(table, self.someone(table), "undo", "a take-back")

    @act(3)
    def concede(self):
        table = self.pick(self.tables("playing"))
        people = self.people(table)
        side = self.pick(people).seat % 2
        for it in people:
            if it.seat % 2 == side and self.often(0.9):
                self.at(table, self.device(it.player), "concede", agree=self.often(0.95))

    @act(1.5)
    def call_off(self):
        table = self.pick(self.tables("playing"))
        self.at(table, self.host(table), "end")
        for it in self.people(table):
            if self.often(0.7):
                self.at(table, self.device(it.player), "end", agree=self.often(0.9))

    @act(3)
    def leave_table(self):
        device = self.someone(table := self.pick(self.tables()))
        seen = self.look(table, device)
        left = self.at(table, device, "leave", f"leaving while {seen['status']}")
        if left and seen["status"] == "playing" and seen["stake"]:
            self.quitters.add((table.id, device.player))
            for it in self.people(table) if self.often(0.6) else ():  # their bot may yet win
                if (it.seat - seen["seat"]) % SIDES[seen["game"]]:
                    self.at(table, self.device(it.player), "concede")

    @act(1.5)
    def remove(self):
        table = self.pick(self.tables("lobby", "playing"))
        seat = self.pick(it.seat for it in self.people(table) if not it.host)
        note = f"a removal while {status_of(table)}"
        self.at(table, self.host(table), "remove", note, seat=seat)

    @act(1)
    def manage_table(self):
        table = self.pick(self.tables())
        who = self.pick(self.people(table))
        self.at(table, self.host(table), self.pick(["host", "mute"]), seat=who.seat)

    @act(5)
    def knock(self):
        table = self.pick(self.tables("playing") if self.often(0.6) else self.tables())
        device, guests = self.outsider(table), [it for it in self.people(table) if not it.host]
        was = self.pick(guests if self.often(0.8) else self.people(table))
        name = was.name if self.often(0.8) else self.name_of(device)
        if self.at(table, device, "knock", name=name, namesake=self.often(0.1)):
            self.using(name, device.player)

    @act(20)
    def admit(self):
        table = self.pick(it for it in self.tables() if it.waiting != "[]")
        guest, people = self.pick(json.loads(table.waiting)), self.people(table)
        own = next((it.seat for it in people if it.name == guest["was"]), None)
        seat = self.pick([None, *range(table.players)]) if own is None or self.often(0.2) else own
        by = self.host(table)
        if guest["offer"]:
            seat, by = guest["offer"][0], self.someone(table)
        elif self.often(0.85):  # so that whoever has the seat is away, and the others are not
            self.server.clock.advance(16)
            for it in people:
                if it.seat != seat and it.player in self.players:
                    self.look(table, self.device(it.player))
        self.seated = {guest["player"]}
        if not self.at(table, by, "admit", latecomer=guest["number"], seat=seat):
            self.at(table, by, "admit", latecomer=guest["number"], seat=None)

    @act(12)
    def retake_seat(self):
        table = self.pick(self.tables())
        earlier = [who["player"] for it in self.people(table) for who in json.loads(it.earlier)]
        device = self.mostly(self.pick(earlier))
        self.seated = {device.player} & {*earlier}
        self.at(table, device, "retake", "a seat is taken back" * bool(self.seated))

    @act(2)
    def rematch(self):
        table = self.pick(self.tables("over"))
        if len(self.tables("lobby", "playing")) >= TABLES:
            raise NobodyError
        self.at(table, self.someone(table), "ask-rematch")
        self.at(table, self.host(table), "rematch", "a rematch", lobby=self.often(0.3))

    @act(0.5)
    def practise(self):
        table, device = self.pick(self.tables("over")), self.pick(self.live)
        wish = {"at": min(self.look(table, device)["seq"], 2), "seat": 0}
        path = f"replays/{table.replay}/tables"
        self.do(device, path, "practice from a replay", name=self.name_of(device), **wish)

    @act(1)
    def wait_and_claim(self):
        """One person stays, and the others go away for six minutes."""
        device = self.someone(table := self.pick(self.tables("playing")))
        for _ in range(2):
            socket = Socket(self.server.site.port, device, table.id)
            socket.news()
            self.server.clock.advance(16)
            self.server.clock.advance(170)
            socket.close()
        self.at(table, device, "claim-win", "a win is claimed")

    @act(5)
    def chat(self):
        device = self.someone(table := self.pick(self.tables()))
        self.said.add(word := self.word(device.player))
        self.at(table, device, "chat", "chat", text=word)

    @act(1)
    def rename_seat(self):
        device = self.someone(table := self.pick(self.tables("lobby", "playing")))
        self.at(table, device, "rename", name=self.word(device.player))

    @act(3)
    def watch(self):
        self.look(self.pick(self.now.tables[-6:]), self.pick([*self.live, Device()]))


def status_of(table):
    return "over" if table.how else "playing" if table.dealt else "lobby"
