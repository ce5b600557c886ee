"""A card set as TOML, with messages for the slips that people make in it."""

import json
import re
import tomllib
from collections.abc import Iterable
from typing import Any

from mindtable.core.errors import MalformedError
from mindtable.core.reading import quote
from mindtable.mindgame.cardsets.sheets import DASHES, NO_HEADINGS

MAX_LINE_LENGTH = 1000
MAX_DOTS = 2000
# A string or a comment, or else a minus sign as a word processor writes it.
_WORDS_OR_MINUS = re.compile(rf""""(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*|([{DASHES}] ?)(?=\d)""")


def parse(text: str) -> dict[str, Any]:
    lines = re.split(r"\r*\n|\r", text.replace("\xa0", " "))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise MalformedError(f"line {number} is over {MAX_LINE_LENGTH} characters long")
    _check_headings(lines)
    text = _WORDS_OR_MINUS.sub(lambda it: "-" if it[1] else it[0], "\n".join(lines))
    if _WORDS_OR_MINUS.sub("", text).count(".") > MAX_DOTS:  # tomllib takes quadratic time on them
        raise MalformedError(f"the card file has over {MAX_DOTS:,} dots outside its quotes")
    try:
        return tomllib.loads(text, parse_float=_number)
    except tomllib.TOMLDecodeError as error:
        raise MalformedError(_syntax_message(str(error), lines)) from None
    except RecursionError:
        raise MalformedError("the card file is nested too deeply") from None


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() and abs(number) < 1e9 else number


def _check_headings(lines: list[str]) -> None:
    """TOML would blame a later line for it, or the card before."""
    for number, line in enumerate(lines, 1):
        if lone := re.match(r"\s*\[\s*(chi|affinity|being|attack)\s*\]", line, re.IGNORECASE):
            raise MalformedError(
                f"line {number}: each card begins with [[{lone[1].lower()}]], in double brackets"
            )


def _syntax_message(problem: str, lines: list[str]) -> str:
    message = f"not valid TOML: {problem[0].lower()}{problem[1:200]}"
    place = re.search(r"at line (\d+)", problem)
    if not place:
        return f"{message}: is the file cut short?"
    *before, line = lines[: int(place[1])]
    is_first = all(it.strip()[:1] in ("", "#") for it in before) and "=" not in line
    is_cardless = not any(it.lstrip().startswith("[") for it in lines)
    if is_first and is_cardless and any(re.search("[,;\t]", it) for it in lines):
        return NO_HEADINGS
    message += f", in {quote(line.strip())}"
    if re.search("[\u201c\u201d\u2018\u2019]", line):
        message += ': use straight quotes (")'
    elif line.count("{") > line.count("}"):
        message += ": keep all that is between { and } on one line"
    elif line.lstrip().startswith("["):
        message += ": every card's heading has double brackets, as in [[being]]"
    elif problem.startswith("Invalid value"):
        message += ": words go in quotes, except true and false in lower case"
    for earlier in reversed([*before, line]):
        if earlier.lstrip().startswith("["):
            break
        if name := re.match(r'\s*name\s*=\s*"(.*?)"', earlier, re.IGNORECASE):
            in_card = any(other.lstrip().startswith("[[") for other in before)
            return f"card {quote(name[1])}: {message}" if in_card else message
    return message


def write(name: str, cards: Iterable[dict[str, Any]]) -> str:
    lines = ["format = 1", f"name = {inline(name)}"]
    for card in cards:
        lines += ["", f"[[{card['kind']}]]"]
        lines += (
            f"{key} = {inline(it)}" for key, it in card.items() if key not in ("kind", "text")
        )
    return "\n".join([*lines, ""])


def inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {inline(it)}' for key, it in value.items())} }}"
    if isinstance(value, list):
        return "".join(["[\n", *(f"  {inline(it)},\n" for it in value), "]"])
    return json.dumps(value, ensure_ascii=False)
