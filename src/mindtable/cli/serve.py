"""`mindtable serve`."""

from typing import Annotated

import typer

from mindtable.cli.output import refusing_bad_input


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL", help="A SQLite file.", show_default="in your data folder"
        ),
    ] = None,
    bot_delay: Annotated[
        float, typer.Option(min=0, max=60, metavar="SECONDS", help="The pause before a bot moves.")
    ] = 2.5,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Lift the rate limits, for load tests.")
    ] = False,
) -> None:
    """Run the game server, and print its address."""
    from mindtable.server.config import Config
    from mindtable.server.run import run

    with refusing_bad_input():
        run(host, port, Config(database, bot_delay, rate_limits=not no_rate_limits))
