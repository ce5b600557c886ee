"""`mindtable serve`, `mindtable backup` and `mindtable seat-link`."""

import os
import re
from typing import Annotated, Any

import typer

from mindtable.cli.waiting import progress
from mindtable.core.errors import MindtableError
from mindtable.core.reading import counted


def _option(name: str, meaning: str, **more: Any) -> Any:
    """A flag that a MINDTABLE_* variable can also set."""
    variable = f"MINDTABLE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=meaning, envvar=variable, show_envvar=False, **more)


def _rate(name: str, meaning: str) -> Any:
    return _option(
        name, meaning, min=0, metavar="N", rich_help_panel="Limits for each address (0: none)"
    )


Database = Annotated[
    str | None,
    _option(
        "database",
        "A SQLite file, or a postgresql:// URL.",
        metavar="PATH_OR_URL",
        show_default="a file in your data folder",
    ),
]


def serve(
    host: Annotated[
        str | None, _option("host", "The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, _option("port", "0 picks a free one.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, _option("lan", "Let in phones on your network; show a QR code.")] = False,
    public_url: Annotated[
        str | None, _option("public-url", "The address for invite links and codes.", metavar="URL")
    ] = None,
    database: Database = None,
    bot_delay: Annotated[
        float,
        _option("bot-delay", "A bot's pause before a move.", min=0, max=3600, metavar="SECONDS"),
    ] = 2.5,
    delete_after: Annotated[
        float | None,
        _option(
            "delete-after",
            "Delete tables untouched this long.",
            metavar="DAYS",
            show_default="never",
        ),
    ] = None,
    workshop_space: Annotated[
        int, _option("workshop-space", "For all card sets and pictures.", min=0, metavar="MIB")
    ] = 1024,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "Whose X-Forwarded-For is believed.", metavar="ADDRESSES")
    ] = "127.0.0.1,::1",
    password: Annotated[
        str | None, _option("password", "Needed to make tables, not to follow an invite.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GAME:NAME=COMMAND",
            help="Offer a program of your own as a bot. Repeatable.",
        ),
    ] = None,
    tables_an_hour: Annotated[int, _rate("tables-an-hour", "New tables.")] = 600,
    messages_a_second: Annotated[int, _rate("messages-a-second", "Requests and messages.")] = 300,
    open_sockets: Annotated[int, _rate("open-sockets", "Sockets at once.")] = 500,
    no_rate_limits: Annotated[
        bool, _option("no-rate-limits", "Lift all limits but those on guesses, for load tests.")
    ] = False,
) -> None:
    """Run the game server, and print its address.

    Each flag can also be set by a variable: --bot-delay by MINDTABLE_BOT_DELAY, and so on.
    """
    from mindtable.server.config import Config, Rates, read_outside_bots
    from mindtable.server.runtime.run import run

    # Typer would split it at every space.
    from_variable = os.environ.get("MINDTABLE_BOT", "").splitlines()
    rates = Rates(tables_an_hour, messages_a_second, open_sockets)
    if lan and host not in (None, "0.0.0.0"):
        raise MindtableError("--lan listens on every address, so leave out --host")
    config = Config(
        bot_delay=bot_delay,
        rates=Rates() if no_rate_limits else rates,
        public_url=public_url and public_url.strip().rstrip("/") + "/",
        delete_after_days=delete_after,
        workshop_bytes=workshop_space << 20,
        trusted_proxies=trusted_proxies,
        password=password,
        compile_ahead=True,
        outside_bots=read_outside_bots(bot or filter(str.strip, from_variable)),
    )
    run("0.0.0.0" if lan else "127.0.0.1" if host is None else host, port, database, config)


def backup(
    target: Annotated[
        str,
        typer.Argument(
            metavar="TARGET", help="A new SQLite file, or an empty PostgreSQL database."
        ),
    ],
    database: Database = None,
) -> None:
    """Copy every game to another database. It is safe while the server runs."""
    from mindtable.server.storage.backup import copy
    from mindtable.server.storage.database import describe, locate

    with progress("Copying", logged=True) as report:
        count = copy(locate(database), locate(target), report)
    print(f"Copied {counted(count, 'table')} to {describe(locate(target))}")


def seat_link(
    invite: Annotated[str, typer.Argument(metavar="INVITE", help="A table's link, or a club's.")],
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="Whose it is.", show_default="the host or owner"),
    ] = None,
    database: Database = None,
) -> None:
    """Make a private link to a seat or a place in a club. It is safe while the server runs."""
    from mindtable.server.storage.database import locate
    from mindtable.server.storage.rescue import private_link

    site, _, table = re.sub("/c/(?=[^/]*$)", "/t/", invite.strip()).rpartition("/t/")
    who, path = private_link(locate(database), table.lower(), name)
    print(
        f"Send this to {who} alone. It works once, within a day.\n{site or 'http://127.0.0.1:8000'}/{path}"
    )
