"""Seat simple_bot at a live Mind War or Literature table, through the HTTP routes.

python examples/live_table.py http://127.0.0.1:8000/t/TABLE    join by an invite link
python examples/live_table.py http://127.0.0.1:8000            open a table against bots
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from simple_bot import JSON, choose

NAME = "Simple bot"


def call(url: str, body: JSON | None = None, token: str | None = None) -> JSON:
    """A POST if there is a body, or else a GET."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=30) as reply:
        answer: JSON = json.load(reply)
        return answer


def sit_down(link: str) -> tuple[str, str]:
    """The table's address, and the seat's token."""
    site, _, name = link.rstrip("/").partition("/t/")
    if name:
        table = f"{site}/api/tables/{name}"
        return table, call(f"{table}/join", {"name": NAME})["token"]
    seat = call(f"{site}/api/tables", {"game": "mind-war", "players": 4, "name": NAME})
    table = f"{site}/api/tables/{seat['table']}"
    call(f"{table}/start", {"bots": "novice"}, seat["token"])
    print(f"Watch at {site}/t/{seat['table']}", flush=True)
    return table, seat["token"]


def play(table: str, token: str) -> JSON:
    """Play to the end, and return the last view. Looking also keeps the seat present."""
    chance = random.Random()
    while (now := call(table, token=token))["status"] != "over":
        view = now["view"]
        if not view or view["turn"] != now["seat"] or now["paused"]:
            time.sleep(0.1)
            continue
        try:
            call(f"{table}/moves", {"seq": now["seq"], "move": choose(view, chance)}, token)
        except HTTPError as error:
            if error.code != 409:  # 409: the table has moved on, so look again
                raise
    last: JSON = now["view"]
    return last


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        print("Winner:", play(*sit_down(sys.argv[1]))["winner"])
    except HTTPError as error:
        sys.exit(f"The server refused: {error.read().decode()}")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot reach the server: {error}")
