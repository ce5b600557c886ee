"""Writes what the browser takes from Python: the types of what the server sends, and the decks.

Run it after changing one of them. With --check it writes nothing, and fails if a file is stale.
It needs the tools that `npm ci` installs.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec.structs import fields

from mindtable.core import coaching, parts
from mindtable.mindgame import rulebook as game_rulebook
from mindtable.mindgame.balance import outcome
from mindtable.mindgame.cardsets import cards as game_cards
from mindtable.mindgame.cardsets import menus
from mindtable.mindgame.effects import terms
from mindtable.mindgame.engine import events as game_events
from mindtable.mindgame.engine import facts
from mindtable.mindgame.engine import moves as game_moves
from mindtable.mindgame.engine import view as game_view
from mindtable.mindgame.inference import sightings
from mindtable.mindwar import rulebook as war_rulebook
from mindtable.mindwar.engine import cards as war_cards
from mindtable.mindwar.engine import moves as war_moves
from mindtable.mindwar.engine import view as war_view
from mindtable.mindwar.inference import notes as war_notes
from mindtable.mindwar.inference import odds as war_odds
from mindtable.server.api import messages
from mindtable.server.model import drafts, history, snapshot, table
from mindtable.server.replays import frames, puzzles, reviews
from mindtable.server.storage import clubs, devices

ROOT = Path(__file__).parent.parent
WEB = Path("src/mindtable/web")
BANNER = "/** Written by scripts/web_types.py: change the Python, and run that. */"

# By folder. Each class that these contain is written too, under its own name.
SCHEMAS: dict[str, dict[str, Any]] = {
    "shell/lib": {
        "Snapshot": snapshot.Snapshot,
        "Memory": table.Memory,
        "GameInfo": messages.GameInfo,
        "CardReport": parts.CardReport,
        "KeptSet": messages.KeptSet,
        "Made": messages.Made,
        "SetSummary": messages.SetSummary,
        "Shared": messages.Shared,
        "Edit": drafts.Edit,
        "Seated": messages.Seated,
        "Browser": messages.Browser,
        "Joining": messages.Joining,
        "Code": messages.Code,
        "Device": devices.Device,
        "Meeting": history.Meeting,
        "Unrated": table.Unrated,
        "Form": history.Form,
        "ClubPage": clubs.ClubPage,
        "Advice": messages.Advice,
        "SiteInfo": messages.SiteInfo,
        "QRCode": messages.QRCode,
    },
    "shell/puzzle": {"Shelf": puzzles.Shelf, "Attempt": puzzles.Attempt},
    "shell/replay": {
        "Missed": puzzles.Missed,
        "Playback": frames.Playback,
        "Progress": reviews.Progress,
        "Review": coaching.Review,
        "Grade": coaching.Grade,
    },
    "mindwar": {
        "View": war_view.View,
        "GameEvent": war_moves.Event,
        "Move": war_moves.Move,
        "Team": war_cards.Team,
        "Owner": war_cards.Owner,
        "Notes": war_notes.Notes,
        "OddsReport": war_odds.OddsReport,
        "Summary": war_rulebook.Summary,
    },
    "mindgame": {
        "View": game_view.View,
        "GameEvent": game_events.Event,
        "Fact": facts.Fact,
        "Move": game_moves.Move,
        "Card": game_cards.Card,
        "Kind": terms.Kind,
        "Notes": list[list[sightings.Note]],
        "Summary": game_rulebook.Summary,
    },
    "mindgame/workshop/playtest": {"PlayTest": outcome.PlayTest},
    "mindgame/workshop": {"Menus": menus.Menus},
}


def declarations(types: Mapping[str, Any]) -> str:
    roots, named = msgspec.json.schema_components(types.values())
    for struct in set(structs_in(*types.values())):
        named[struct.__name__]["required"] = list(always_sent(struct))
    for definition in named.values():
        definition.pop("description", None)  # or rewording a docstring would make a file stale
        for field in definition["properties"].values():
            field.pop("default", None)  # or json2ts would take an `Any` for an object
    named = dict(zip(types, roots, strict=True)) | named
    schema = {"title": "Schema", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in types]}
    options = ("--no-additionalProperties", "--no-unknownAny", "--bannerComment", BANNER)
    text = npx("json2ts", *options, given=json.dumps(schema | {"$defs": named}))
    return text.replace(": {}", ": Record<string, any>")  # as a `dict[str, Any]` is


def structs_in(*types: Any) -> Iterator[type[msgspec.Struct]]:
    for shape in types:
        if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
            yield shape
            yield from structs_in(*(field.type for field in fields(shape)))
        else:
            yield from structs_in(*get_args(shape))


def always_sent(struct: type[msgspec.Struct]) -> Iterator[str]:
    """msgspec's schemas are for reading, where any field with a default may be missing."""
    config = struct.__struct_config__
    if config.tag_field:
        yield config.tag_field
    for field in fields(struct):
        omitted = config.omit_defaults or msgspec.UnsetType in get_args(field.type)
        if field.required or not omitted:
            yield field.encode_name


def decks() -> str:
    houses = war_cards.HOUSE_CARDS
    halves = {half: [it for it in houses if it.startswith(half)] for half in war_cards.HALVES}
    constants = {
        "TEAMS": ('import("../schema.js").Team[]', war_cards.TEAMS),
        "REALMS": ("Record<string, string[]>", war_cards.REALMS),
        "HALF_SUITS": ("Record<string, string[]>", halves),
        "HOUSE_CARDS": ("Record<string, string[]>", houses),
    }
    parts = (
        f"/** @type {{{shape}}} */\nexport const {name} = {json.dumps(value)};"
        for name, (shape, value) in constants.items()
    )
    return "\n\n".join([BANNER, *parts])


def npx(*command: str, given: str) -> str:
    return subprocess.run(
        [shutil.which("npx") or "npx", "--no", "--", *command],
        input=given,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        check=True,
    ).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    files = {WEB / folder / "schema.d.ts": declarations(it) for folder, it in SCHEMAS.items()}
    files[WEB / "mindwar/cards/decks.js"] = decks()
    for name, unformatted in files.items():
        path = ROOT / name
        text = npx("biome", "format", f"--stdin-file-path={name}", given=unformatted)
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is stale: run scripts/web_types.py")


if __name__ == "__main__":
    main()
