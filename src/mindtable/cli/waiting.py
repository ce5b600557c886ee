"""Saying on standard error what a command is waiting for."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from mindtable.core.parts import Bots

LINE_SECONDS = 2.0


def warm_up(bots: Bots, *levels: str | None) -> None:
    """Compile what these levels need, if that has yet to be done on this machine."""
    cold = [it for it in bots.compiled_levels if it in levels and not bots.is_warm(it)]
    if cold:
        print("mindtable: compiling, for up to half a minute. This happens once.", file=sys.stderr)
    for level in cold:
        bots.warm_up(level)


@contextmanager
def progress(doing: str, *, logged: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives the function to call with the work done and its total. A terminal shows a bar."""
    due = monotonic() + LINE_SECONDS

    def log(done: int, total: int) -> None:
        nonlocal due
        if logged and monotonic() >= due:
            due = monotonic() + LINE_SECONDS
            print(f"{doing}: {100 * done // max(total, 1)}%", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield log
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
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
