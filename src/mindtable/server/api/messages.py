"""The bodies of requests and replies."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from mindtable.core.coaching import Reason
from mindtable.core.parts import Fault, Reading
from mindtable.core.workshop import Check, Draft
from mindtable.server.limits import (
    MAX_CARD_ID_LENGTH,
    MAX_CLAIMS,
    MAX_EDITS,
    MAX_KEY_LENGTH,
    MAX_PUZZLE_MOVES,
)
from mindtable.server.model.drafts import Edit
from mindtable.server.model.history import PuzzleProgress
from mindtable.server.model.table import Memory, Seconds, Speed
from mindtable.server.storage.players import Me

Secret = Annotated[str, Meta(max_length=MAX_KEY_LENGTH)]


class NewTable(Struct):
    game: str
    players: int
    name: str
    rules: dict[str, Any] | None = None
    memory: Memory = "log"
    club: str | None = None
    """Its link. You must be a member."""


class Knock(Struct):
    """A `namesake` is someone else than whoever has had that name at the table."""

    name: str
    namesake: bool = False


class Retake(Struct):
    code: Secret | None = None


class Name(Struct):
    name: str


class Mute(Struct):
    seat: int
    muted: bool = True


class Agree(Struct):
    """With `agree` false, turns down what others have asked for."""

    agree: bool = True


class Sit(Struct):
    seat: int


class PlaceBot(Struct):
    """A null `level` frees the seat."""

    seat: int
    level: str | None


class Settings(Struct):
    """What is left out stays as it is, within `rules` too."""

    game: str | UnsetType = UNSET
    players: int | UnsetType = UNSET
    rules: dict[str, Any] | UnsetType = UNSET
    memory: Memory | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    closed: bool | UnsetType = UNSET


class Swap(Struct):
    seats: tuple[int, int]


class AnswerKnock(Struct):
    """`latecomer` is a `number` from `waiting`. A null `seat` turns them away."""

    latecomer: int
    seat: int | None


class NewPace(Struct):
    """What is left out stays as it is."""

    speed: Speed | UnsetType = UNSET
    timer: Seconds | UnsetType = UNSET
    grace: Seconds | UnsetType = UNSET


class Pause(Struct):
    paused: bool


class Hold(Struct):
    held: bool


class Skip(Struct):
    until: Literal["end", "turn"] = "end"


class Text(Struct):
    text: str


class Rematch(Struct):
    """With `lobby`, the new table waits to be dealt."""

    lobby: bool = False


class Start(Struct):
    """The level for the empty seats, or a list with a level for every seat."""

    bots: str | list[str] = "regular"
    card: Annotated[str, Meta(max_length=MAX_CARD_ID_LENGTH)] | None = None
    """For a host who is alone: an unrated game, in which they can play that card at once."""


class Play(Struct):
    seq: int
    move: dict[str, Any]


class Answer(Struct):
    """To a puzzle. With a `clue`, the reply's `view` is as that move left the table."""

    moves: Annotated[list[dict[str, Any]], Meta(max_length=MAX_PUZZLE_MOVES)] = []
    give_up: bool = False
    clue: int | None = None


class NewPlayer(Struct):
    player: str
    key: str


class Enrol(Struct):
    """A repeat with the same `nonce` gets the same cookie, for a few minutes."""

    name: str
    nonce: Secret | None = None


class Browser(Struct):
    site: str
    """It differs from one database to another."""
    me: Me | None
    signed_out: bool
    locked: bool
    """Whether it lacks the site's password."""


class JoinPlayer(Struct):
    """A browser that is already a player is only told of both, unless `then` settles their fate."""

    secret: Secret
    then: Literal["join", "merge", "switch"] | None = None
    nonce: Secret | None = None
    remembered: bool = False
    """The phrase comes from the browser's storage, so its player may never have seen it."""


class Guest(Struct):
    """The player whom a browser is now, and what they have."""

    name: str
    games: int
    tables: int
    clubs: int
    puzzles: int
    sets: int
    other_devices: int
    can_switch: bool
    """Whether something other than this browser leads back to them."""
    obstacle: str | None
    """Why they cannot be merged just now."""


class Joining(Struct):
    player: str
    name: str
    joined: bool
    guest: Guest | None = None


class Code(Struct):
    code: str
    seconds: int


class SignOut(Struct):
    device: str


class Profile(Struct):
    """What is left out stays as it is. `puzzles` are added to those that are known."""

    name: str | UnsetType = UNSET
    face: str | UnsetType = UNSET
    puzzles: dict[str, PuzzleProgress] = {}


class Held(Struct):
    table: str
    token: str


class Claims(Struct):
    seats: Annotated[list[Held], Meta(max_length=MAX_CLAIMS)]


class Claimed(Me):
    unknown: list[str]
    """The tables that this site does not have."""


class ClubJoin(Struct):
    member: str | None = None


class ClubAnswer(Struct):
    """`player` is from the club's `claims`."""

    player: str
    agree: bool = True


class ClubLink(Struct):
    link: str


class ClubChange(Struct):
    """`owner`, `remove` and `restore` are players' ids. `season` may only be the next one."""

    name: str | UnsetType = UNSET
    owner: str | UnsetType = UNSET
    remove: str | UnsetType = UNSET
    restore: str | UnsetType = UNSET
    season: int | UnsetType = UNSET
    new_link: bool = False


class Hello(Struct):
    """A socket's first message."""

    token: str | None = None
    since: int = 0
    spectator: bool = False


class Seated(Struct):
    table: str
    seat: int | None
    token: str | None
    """A device gets none: the seat is its player's."""


class Done(Struct):
    seq: int


class Advice(Struct):
    """`seq` and `move` are the body that would play it."""

    seq: int
    move: dict[str, Any]
    why: str
    chance: float | None
    reasons: tuple[Reason, ...]


class ReviewWish(Struct):
    seat: Annotated[int, Meta(ge=0)] | None = None
    """The seat whose verdicts are wanted before the rest."""


class Try(Struct):
    """A move for the coach to judge, in the position after `at` moves."""

    at: int
    move: dict[str, Any]


class Explanation(Struct):
    seq: int
    why: str


class NextTable(Struct):
    table: str


class SiteInfo(Struct):
    public_url: str | None
    lan_url: str | None


class QRCode(Struct):
    """Rows of modules, top first: 1 for dark, 0 for light."""

    rows: list[str]


class Problem(Struct):
    code: str
    detail: str


class GameInfo(Struct):
    game: str
    folder: str
    title: str
    players: list[int]
    bots: list[str]
    ladder: list[str]
    """The levels that the page offers, weakest first."""
    outside: list[str]
    """Those of `bots` that are the operator's own programs. The page offers them too."""
    rules: Any
    tutorial: bool
    printable: bool
    puzzles: bool
    workshop: bool
    ratings: dict[str, int]
    card_sets: dict[str, Any]
    """The built-in sets that the option `cards` takes, by name. The page starts with the first."""


class CardFile(Struct, forbid_unknown_fields=True):
    game: str
    cards: Any


class NewSet(CardFile):
    """`cards` is as a table's option of that name."""

    name: str = ""


class Edits(Struct):
    edits: Annotated[list[Edit], Meta(max_length=MAX_EDITS)]
    revision: int | None = None
    """If it is given, the edits are refused unless the set is still at that revision."""


class Share(Struct):
    shared: bool


class KeptSet(Struct):
    id: str
    game: str
    revision: int
    link: str | None
    draft: Draft
    check: Check


class Made(Struct):
    set: KeptSet | None
    """Null if there are `faults`."""
    faults: list[Fault]
    warnings: list[str]
    readings: list[Reading]


class SetSummary(Struct):
    id: str
    game: str
    name: str
    changed_at: str
    cards: int
    """How many kinds."""
    cover: list[dict[str, Any]]
    """A few of its draft's cards, those with pictures first."""


class Shared(Struct):
    game: str
    name: str
    check: Check


class Picture(Struct):
    photo: str


class Uploaded(Struct):
    replay: str
