"""Six people at a table, each with a socket, on either server. They play alike on both."""

import asyncio
import time
from abc import ABC, abstractmethod
from functools import partial
from random import Random
from typing import Any, ClassVar

from msgspec.json import decode, encode

from mindtable.mindwar.engine.cards import HOUSE_DECK, HOUSES, mask_of
from mindtable.mindwar.engine.legal import askable, opponents_with_cards

from .wire import Http, LoadError, Socket

PLAYERS = 6
ASKS_BETWEEN_CLAIMS = 20

Json = dict[str, Any]

_chance = Random(0)


class Table(ABC):
    def __init__(self, port: int) -> None:
        self.port = port
        self.seq = 0
        """The moves that all six have seen."""
        self.over = False
        self.asks_between_claims = ASKS_BETWEEN_CLAIMS
        self._asks = 0
        self._sockets = [
            Socket(partial(self._hear, seat), partial(self._fail, "a socket was closed"))
            for seat in range(PLAYERS)
        ]
        self._behind = set(range(PLAYERS))
        self._all_seen: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    @property
    def bytes_in(self) -> int:
        return sum(socket.bytes_in for socket in self._sockets)

    async def sit_down(self) -> None:
        """Make the table, start its game, and wait until everyone has their cards."""
        await self._open()
        await self._all_seen

    async def move(self) -> float:
        """Make the next move. Returns the time at which the last of the six saw it."""
        self._behind = set(range(PLAYERS))
        self._all_seen = asyncio.get_running_loop().create_future()
        self.seq += 1
        await self._send_move()
        return await self._all_seen

    async def play(self, until: float = float("inf")) -> None:
        """Move with no pause, to the end of the game or to that number of moves."""
        while not self.over and self.seq < until:
            await self.move()

    def leave(self) -> None:
        for socket in self._sockets:
            socket.close()

    def _choose(self, ask: Json | None, houses: list[str]) -> Json:
        """A random ask; now and then a claim, so that a game lasts about as long as a real one."""
        if houses and (not ask or self._asks >= self.asks_between_claims):
            self._asks = 0
            return {"type": "claim", "house": _chance.choice(houses)}
        assert ask
        self._asks += 1
        target, card = _chance.choice(ask["targets"]), _chance.choice(ask["cards"])
        return {"type": "ask", "target": target, "card": card}

    def _saw(self, seat: int, seq: int) -> None:
        if seq == self.seq and not self._all_seen.done():
            self._behind.discard(seat)
            if not self._behind:
                self._all_seen.set_result(time.perf_counter())

    def _fail(self, why: str) -> None:
        if not self._all_seen.done():
            self._all_seen.set_exception(LoadError(why))

    @abstractmethod
    async def _open(self) -> None: ...

    @abstractmethod
    async def _send_move(self) -> None: ...

    @abstractmethod
    def _hear(self, seat: int, message: bytes) -> None: ...


class OurTable(Table):
    """Sends moves on the sockets, as the browser does."""

    def __init__(self, port: int, **settings: object) -> None:
        super().__init__(port)
        self._settings = settings
        self._views: list[Json] = [{} for _ in range(PLAYERS)]

    async def _open(self) -> None:
        http = await Http.open(self.port)
        wish = {"game": "mind-war", "players": PLAYERS, "name": "Host", **self._settings}
        host = await http.post("/api/tables", wish)
        self._path, self._tokens = f"/api/tables/{host['table']}", [host["token"]]
        for seat in range(1, PLAYERS):
            guest = await http.post(f"{self._path}/join", {"name": f"Guest {seat}"})
            self._tokens.append(guest["token"])
        await http.post(f"{self._path}/start", {}, host["token"])
        http.close()
        for socket, token in zip(self._sockets, self._tokens, strict=True):
            await socket.open(self.port, f"{self._path}/live")
            socket.send(encode({"token": token, "since": 0}))

    async def _send_move(self) -> None:
        seat = self._views[0]["turn"]
        legal = self._views[seat]["legal"]
        if legal["lead"]:
            move = {"type": "lead", "target": seat}
        else:
            move = self._choose(legal["ask"], legal["claim"]["houses"] if legal["claim"] else [])
        await self._deliver(seat, {"seq": self.seq - 1, "move": move | {"seat": seat}})

    async def _deliver(self, seat: int, play: Json) -> None:
        self._sockets[seat].send(encode(play | {"type": "move"}))

    def _hear(self, seat: int, message: bytes) -> None:
        news = decode(message)
        if "view" in news:
            self._views[seat] |= news["view"]
            self.over = self._views[seat]["phase"] == "over"
            self._saw(seat, news["seq"])
        elif "detail" in news:
            self._fail(news["detail"])


class OurHttpTable(OurTable):
    """Posts its moves, and hears of them on the sockets."""

    _http: Http | None = None

    async def _deliver(self, seat: int, play: Json) -> None:
        # Opened late, because the server closes a connection that is left idle.
        self._http = self._http or await Http.open(self.port)
        await self._http.post(f"{self._path}/moves", play, self._tokens[seat])

    def leave(self) -> None:
        super().leave()
        if self._http:
            self._http.close()


class LoneTable(OurTable):
    """What *Play now* makes: one person, two regular partners and three novice opponents."""

    _BOTS: ClassVar = ["regular", "novice"] * 3

    async def _open(self) -> None:
        http = await Http.open(self.port)
        wish = {"game": "mind-war", "players": PLAYERS, "name": "Host", "memory": "assisted"}
        host = await http.post("/api/tables", wish)
        self._path, self._tokens = f"/api/tables/{host['table']}", [host["token"]]
        http.close()

    async def sit_down(self) -> None:
        await self._open()

    async def play(self, until: float = float("inf")) -> None:
        """The deal is part of it, since bots would move as soon as it was made."""
        http = await Http.open(self.port)
        await http.post(f"{self._path}/start", {"bots": self._BOTS}, self._tokens[0])
        http.close()
        await self._sockets[0].open(self.port, f"{self._path}/live")
        self._sockets[0].send(encode({"token": self._tokens[0]}))
        await self._all_seen
        while not self.over:
            await self.move()

    def leave(self) -> None:
        self._sockets[0].close()

    def _saw(self, seat: int, seq: int) -> None:
        self.seq = seq
        if self._views[0]["turn"] in (0, None) and not self._all_seen.done():
            self._all_seen.set_result(time.perf_counter())


class MasterTable(LoneTable):
    """One person and five `master` bots, whose moves are timed."""

    _BOTS: ClassVar = ["master"] * PLAYERS

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.bot_seconds: list[float] = []
        self._waiting_since: tuple[int, float] | None = None

    def _saw(self, seat: int, seq: int) -> None:
        now = time.perf_counter()
        if self._waiting_since and (moves := seq - self._waiting_since[0]):
            self.bot_seconds += [(now - self._waiting_since[1]) / moves] * moves
        self._waiting_since = (seq, now) if self._views[0]["turn"] else None
        super()._saw(seat, seq)


class PeerTable(Table):
    """Sends what boardgame.io's own client sends: Socket.IO events, here over WebSocket only."""

    _NAMESPACE = b"/mind-war,"
    _ENGINE_OPEN, _ENGINE_PING, _ENGINE_PONG, _CONNECT, _EVENT = b"0", b"2", b"3", b"40", b"42"

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self._states: list[Json] = [{} for _ in range(PLAYERS)]
        self._credentials: list[str] = []

    async def _open(self) -> None:
        http = await Http.open(self.port)
        made = await http.post("/games/mind-war/create", {"numPlayers": PLAYERS})
        self._match = made["matchID"]
        for seat in range(PLAYERS):
            guest = {"playerID": str(seat), "playerName": f"Guest {seat}"}
            joined = await http.post(f"/games/mind-war/{self._match}/join", guest)
            self._credentials.append(joined["playerCredentials"])
        http.close()
        for socket in self._sockets:
            await socket.open(self.port, "/socket.io/?EIO=4&transport=websocket")

    async def _send_move(self) -> None:
        seat = int(self._states[0]["ctx"]["currentPlayer"])
        view = self._states[seat]["G"]
        cards = HOUSE_DECK.cards_in(askable(mask_of(view["hand"])))
        targets = opponents_with_cards(seat, view["counts"])
        ask = {"cards": cards, "targets": targets} if cards and targets else None
        move = self._choose(ask, [house for house in HOUSES if house not in view["houses"]])
        payload = {
            "type": move.pop("type"),
            "args": list(move.values()),
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit(seat, "update", action, self.seq - 1, self._match, str(seat))

    def _emit(self, seat: int, *event: object) -> None:
        self._sockets[seat].send(self._EVENT + self._NAMESPACE + encode(event))

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(self._EVENT):
            name, _, body, *_ = decode(message.partition(self._NAMESPACE)[2])
            if name in ("sync", "update"):
                state = self._states[seat] = body["state"] if name == "sync" else body
                self.over = "gameover" in state["ctx"]
                self._saw(seat, state["_stateID"])
        elif message.startswith(self._CONNECT):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], PLAYERS)
        elif message.startswith(self._ENGINE_OPEN):
            self._sockets[seat].send(self._CONNECT + self._NAMESPACE)
        elif message == self._ENGINE_PING:
            self._sockets[seat].send(self._ENGINE_PONG)
