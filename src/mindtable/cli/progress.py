"""A progress bar on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LINE_SECONDS = 2.0


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[..., None]]:
    """Gives the function to call after each step. Lines printed meanwhile go above the bar."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda *_: bar.advance(task)


@contextmanager
def share_done(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Gives the function to call with the work done and its total. A log gets a line at times."""
    shown, due = 0, time.monotonic() + LINE_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal shown, due
        percent = 100 * done // max(total, 1)
        for _ in range(shown, percent):
            advance()
        shown = percent
        if not sys.stderr.isatty() and time.monotonic() >= due:
            due = time.monotonic() + LINE_SECONDS
            print(f"{doing}: {percent}%", file=sys.stderr, flush=True)

    with progress(doing, 100) as advance:
        yield report
