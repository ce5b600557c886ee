"""What a table tells its people. It is stored as a kind and its values, and worded only here."""

from typing import Literal

from msgspec import Struct

_NOTICES = {
    "joined": "{name} has joined.",
    "knocked": "{name} would like a seat.",
    "asked_back": "Someone on a new device says that they are {name}, and asks for that seat.",
    "withdrew": "{name} no longer asks for a seat.",
    "refused": "{name} was given no seat.",
    "withdrew_as": "Someone who asked for a seat as {name} no longer does.",
    "refused_as": "Someone who asked for a seat as {name} was turned away.",
    "seated": "{name} takes a seat.",
    "took_over": "{name} takes over from {old}.",
    "took_over_away": "{old} is away, so the host gave that seat to {name}.",
    "came_back": "The host let {name} back in on a new device.",
    "linked": "{name} is back on a new device, by a link from whoever runs this site.",
    "retaken": "{name} took their seat back, on a device that had it before.",
    "new_device": "{name} moved their seat to another device.",
    "left": "{name} left.",
    "left_in_play": "{name} left, and has seen the hand that {bot}, a bot, now plays.",
    "removed": "The host removed {name}.",
    "removed_in_play": "The host removed {name}, who saw the hand that {bot}, a bot, now plays.",
    "pardoned": "The host lets {name} ask for a seat again.",
    "renamed": "{old} is now called {name}.",
    "sat": "{name} moved to another seat.",
    "sat_across": "{name} moved to team {team}.",
    "reseated": "The host moved {name} to another seat.",
    "reseated_across": "The host moved {name} to team {team}.",
    "shuffled": "The host shuffled the seats.",
    "evened": "The host made the teams as even as their ratings allow.",
    "host_given": "{old} made {name} the host.",
    "host_away": "{old} is away, so {name} is the host for now.",
    "host_left": "{old} has left, so {name} is now the host.",
    "host_back": "{name} is back, and is the host again.",
    "muted": "The host muted {name}.",
    "unmuted": "The host unmuted {name}.",
    "game": "The host changed the game to {game}, for {players} players.",
    "players": "The host changed the table to {players} players.",
    "rules": "The host changed the rules.",
    "memory": "The host changed the memory to {memory}.",
    "speed": "The host changed the bots’ speed to {speed}.",
    "timer": "The host set a turn timer of {seconds} s.",
    "no_timer": "The host turned the turn timer off.",
    "grace": "The host lets a bot step in once a player has been away for {seconds} s.",
    "no_grace": "The host lets the game wait for any player who is away.",
    "asks_rematch": "{name} asks for a rematch.",
    "closed": "The host closed the table to newcomers.",
    "opened": "The host opened the table to newcomers.",
    "stand_in": "{name} is away, so a bot plays for them until they return.",
    "stand_down": "A bot no longer plays for {name}.",
    "timed_out": "{name} ran out of time: a bot moved.",
    "paused": "{name} paused the game.",
    "resumed": "{name} resumed the game.",
    "hints_on": "The host turned hints on.",
    "hints_off": "The host turned hints off.",
    "hinted": "{name} took a hint.",
    "conceding": "{name} would like to concede, if their team agrees.",
    "playing_on": "{name} would rather play on than concede.",
    "gave_up": "{name} conceded. A bot plays their cards to the end.",
    "conceded": "{name} conceded the game.",
    "team_conceded": "Team {team} conceded the game.",
    "forfeited": "{name} loses, as their side kept the table waiting.",
    "lapsed": "Nobody moved for two weeks, so the game has ended.",
    "calling_off": "{name} would like to call the game off, if every side agrees.",
    "keeps_playing": "{name} would rather play on than call the game off.",
    "not_called_off": "Not every side agreed to call the game off, so it goes on.",
    "called_off": "{name} called the game off.",
    "erased": "A player has deleted their name from this site.",
    "from_replay": "This game is taken up from a replay, which shows every card.",
}

Reason = Literal[
    "refused",
    "withdrew",
    "left",
    "removed",
    "pardoned",
    "moved",
    "replaced",
    "retaken",
    "signed_out",
]

PARTING_WORDS: dict[Reason, str] = {
    "refused": "There is no seat for you just now.",
    "withdrew": "You took back your request for a seat.",
    "left": "You left this table.",
    "removed": "The host removed you from this table.",
    "pardoned": "The host removed you, but lets you ask for a seat again.",
    "moved": "Your seat has moved to another device.",
    "replaced": "While you were away, the host gave your seat to someone who asked for it.",
    "retaken": "The player who had your seat before has taken it back.",
    "signed_out": "That token stopped working when its player signed a device out.",
}


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of chat; with no `name`, a notice from the table itself."""

    number: int
    name: str | None
    text: str
    kind: str | None = None
    """Of a notice. The oldest have only their `text`."""
    values: dict[str, str] | None = None


class StoredLine(Line, frozen=True, omit_defaults=True):
    players: dict[str, str] = {}
    """Whose `name` it holds, and whose each name in `values` is."""


def worded(line: StoredLine) -> Line:
    text = _NOTICES[line.kind].format_map(line.values or {}) if line.kind else line.text
    return Line(line.number, line.name, text, line.kind, line.values)
