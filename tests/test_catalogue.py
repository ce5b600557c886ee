"""The catalogue and the code agree: no message is missing, unused, broken or short of a value."""

import ast
import re
from pathlib import Path
from typing import NamedTuple, get_args

import pytest
from fluent.runtime.errors import FluentReferenceError
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from mindtable.core.words import CATALOGUE, LANGUAGE, say
from mindtable.games import GAMES, folder_of, rulebook
from mindtable.mindgame.cardsets.wording import TOLD_AS_STEPS
from mindtable.mindgame.effects.operations import OPERATIONS
from mindtable.mindgame.effects.terms import fields_of
from mindtable.mindgame.effects.traits import Traits
from mindtable.server.api import client
from mindtable.server.model.notices import Reason
from mindtable.server.model.table import Unrated

ENGLISH = CATALOGUE / LANGUAGE
FILES = {
    path.relative_to(ENGLISH).with_suffix("").as_posix(): parse(path.read_text(encoding="utf-8"))
    for path in ENGLISH.rglob("*.ftl")
}
MESSAGES = {
    f"{file}:{entry.id.name}": entry
    for file, resource in FILES.items()
    for entry in resource.body
    if isinstance(entry, ftl.Message)
}
SETTINGS = {
    message
    for message, entry in MESSAGES.items()
    if [it.id.name for it in entry.attributes] == ["option", "help"]
}
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for path in client.PACKAGE.rglob("*.*")
    if path.suffix in (".py", ".js") and "vendor" not in path.parts
}
ID = re.compile(rf"""["'`]((?:{"|".join(FILES)}):[\w-]+)(["'`]|\$?\{{)""")
CALL = re.compile(r"""\b(?:say|rich|term|section)\(\s*(["'])([\w/]+:[\w-]+)\1""")

# Calls that give a message several values at once.
HELPERS = {
    "parties(": client.WEB / "shell/screen/state.js",
    "setting(": client.WEB / "shell/ui/setting.js",
    "people(": client.WEB / "shell/ui/elements.js",
    "point(": client.PACKAGE / "core/reasons.py",
    "heroWords": client.WEB / "shell/replay/page.js",
}
# The kinds of notice that `Table.told` is given by a variable, and the values that go with them.
INDIRECT_NOTICES = {
    "name": """came_back linked new_device conceding gave_up refused withdrew refused_as withdrew_as
        left removed sat reseated""",
    "name bot": "left_in_play removed_in_play",
    "name team": "sat_across reseated_across",
    "seconds": "timer grace",
    "": "no_timer no_grace",
}


class Use(NamedTuple):
    message: str
    path: Path
    words: set[str]
    """Those of the call; or of the whole file, if the values come from elsewhere in it."""


class Parts(Visitor):
    """What a message needs and holds, with the messages that it quotes."""

    def __init__(self, message):
        self.file = message.partition(":")[0]
        self.values, self.quoted, self.text = set(), set(), ""
        self.visit(MESSAGES[message])

    def visit_VariableReference(self, node):  # noqa: N802
        self.values.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.quoted.add(f"{self.file}:{node.id.name}")
        other = MESSAGES[f"{self.file}:{node.id.name}"]
        attributes = {it.id.name: it for it in other.attributes}
        self.visit(attributes[node.attribute.name] if node.attribute else other.value)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value


def words_in(text):
    return set(re.findall(r"\w+", text))


def arguments(text, start):
    """The rest of the call that is open at `start`."""
    depth = 1
    for bracket in re.compile(r"[()]").finditer(text, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            break
    return text[start : bracket.start()]


def named_uses():
    for path, text in SOURCES.items():
        calls = {call.start(2): arguments(text, call.end()) for call in CALL.finditer(text)}
        for found in ID.finditer(text):
            if "{" in found[2] or path.stem == "words":  # chosen from data, or an example
                continue
            given = calls.get(found.start(1))
            is_whole = given is not None and not re.search(r"\*\*|\.\.\.|^,\s*[\w.]+(\(|$)", given)
            if not is_whole:
                given = text + "".join(SOURCES[it] for name, it in HELPERS.items() if name in text)
            yield Use(found[1], path, words_in(given))


def notice_uses():
    path = client.PACKAGE / "server/model/notices.py"
    yield from (Use(f"notices:parting-{reason}", path, set()) for reason in get_args(Reason))
    for values, kinds in INDIRECT_NOTICES.items():
        yield from (Use(f"notices:told-{kind}", path, words_in(values)) for kind in kinds.split())
    yield Use("notices:told-erased", path, set())
    for path, text in SOURCES.items():
        for node in ast.walk(ast.parse(text if path.suffix == ".py" and ".told(" in text else "")):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "told":
                first, values = node.args[0], {it.arg for it in node.keywords}
                for kind in (first.body, first.orelse) if isinstance(first, ast.IfExp) else [first]:
                    if isinstance(kind, ast.Constant):
                        yield Use(f"notices:told-{kind.value}", path, values)


def card_uses():
    """Each operation and trait has the message of its name."""
    for file, names in (
        ("sentences.py", [f"do-{word}" for word in OPERATIONS]),
        ("wording.py", [f"trait-{key}" for key in fields_of(Traits) if key not in TOLD_AS_STEPS]),
    ):
        path = client.PACKAGE / "mindgame/cardsets" / file
        yield from (Use(f"mindgame/cards:{it}", path, words_in(SOURCES[path])) for it in names)


USES = [*named_uses(), *notice_uses(), *card_uses()]


@pytest.mark.parametrize("file", FILES)
def test_a_file_parses_and_has_each_message_once(file):
    entries = FILES[file].body
    assert [it.content for it in entries if isinstance(it, ftl.Junk)] == []
    names = [it.id.name for it in entries if isinstance(it, ftl.Message)]
    assert len(names) == len(set(names))


def test_no_message_is_missing():
    assert [(it.path.name, it.message) for it in USES if it.message not in MESSAGES] == []


def test_no_message_is_unused():
    used = {it.message for it in USES} & MESSAGES.keys()
    quoted = {other for it in used for other in Parts(it).quoted}
    assert MESSAGES.keys() - used - quoted == set()


def test_an_id_is_written_whole_unless_this_file_knows_its_choices():
    stems = {it[1] for text in SOURCES.values() for it in ID.finditer(text) if "{" in it[2]}
    of_cards = {"mindgame/cards:do-", "mindgame/cards:trait-"}
    assert stems == {"notices:told-", "notices:parting-", *of_cards}


def test_no_id_names_a_file_that_the_catalogue_lacks():
    named = {call[2].partition(":")[0] for text in SOURCES.values() for call in CALL.finditer(text)}
    assert named <= FILES.keys()


def test_each_use_gives_its_message_every_value():
    lacking = {
        (it.path.name, it.message): Parts(it.message).values - it.words
        for it in USES
        if it.message in MESSAGES
    }
    assert {use: values for use, values in lacking.items() if values} == {}


def test_every_tag_is_closed_and_none_is_in_a_message_that_a_page_takes_as_text():
    for message in MESSAGES:
        text = Parts(message).text
        assert re.findall(r"<(\w+)>", text) == re.findall(r"</(\w+)>", text), message
    plain = [it for it in MESSAGES if re.match(r"notices:(told|parting)-|.*:term-", it)]
    for path, text in SOURCES.items():
        if path.suffix == ".js":
            plain += [call[2] for call in CALL.finditer(text) if call[0].startswith("say")]
    assert [it for it in plain if "<" in Parts(it).text] == []


def test_a_setting_has_options_and_help():
    for text in SOURCES.values():
        assert set(re.findall(r'setting\(\s*"([^"]+)"', text)) <= SETTINGS


def test_a_term_has_a_meaning_and_forms_that_are_only_words():
    for message, entry in MESSAGES.items():
        if message in SETTINGS:
            continue
        is_term = ":term-" in message
        assert [it.id.name for it in entry.attributes] == ["forms", "means"] * is_term, message
        for part in entry.attributes[0].value.elements if is_term else []:
            assert re.fullmatch(r"[\w, -]*", getattr(part, "value", "")), message


def test_shared_messages_name_no_game():
    names = "|".join(it for game in GAMES for it in (game, folder_of(game), rulebook(game).title))
    shared = [it for it in MESSAGES if "/" not in it]
    assert [it for it in shared if re.search(names, Parts(it).text, re.IGNORECASE)] == []


def test_each_reason_for_no_rating_has_words_of_its_own():
    reasons = get_args(Unrated)
    assert len({say("table:unrated", why=why) for why in reasons}) == len(reasons)


def test_a_name_is_told_as_it_was_typed():
    name = "<b>{ $old }</b> 1000"
    assert say("notices:told-joined", name=name) == f"{name} has joined."


def test_a_missing_value_is_an_error():
    with pytest.raises(FluentReferenceError, match="name"):
        say("notices:told-joined")


def test_a_page_fetches_only_the_files_that_its_modules_name():
    def files(entry):
        return {it for it in client.needs()[entry] if it.startswith("words/")}

    assert files("mindwar/game.js") == {"words/en/mindwar/rules.js"}
    assert "words/en/mindwar/story.js" in files("mindwar/table/screen.js")
    assert [it for entry in client.needs() for it in files(entry) if "leaflet" in it] == []
