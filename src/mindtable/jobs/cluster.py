"""Running numbered jobs on a Dask cluster. Dask runs a lost worker's batches again elsewhere."""

import asyncio
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from importlib import import_module
from pickle import loads
from time import monotonic
from typing import Any, TypeVar

from mindtable.core.errors import MalformedError, MindtableError
from mindtable.core.reading import quote
from mindtable.jobs.batches import Batch, Batches, run_batch
from mindtable.jobs.local import Job

T = TypeVar("T")

MAX_ADDRESS_LENGTH = 500
SECONDS_TO_ANSWER = 4
SECONDS_WITHOUT_WORKERS = 60
_BATCH_SECONDS = 2.0


def run_on_cluster(
    make_job: Callable[[], Job[T]], count: int, address: str
) -> Generator[T, None, None]:
    """`play(0)`, `play(1)` and so on, in order. Each batch makes a job of its own."""
    client = _connect(address)
    from distributed import KilledWorker

    # Dask ends a worker that cannot load a task. Loaded by the task itself, it is only an error.
    packed = import_module("cloudpickle").dumps(partial(_run, make_job))

    batches: Batches[T] = Batches(count, _BATCH_SECONDS)
    running: set[Future[Batch[T]]] = set()
    last_staffed = monotonic()
    with closing(client):
        executor = client.get_executor(pure=False)
        try:
            while True:
                # Asked each time, as workers come and go.
                if lanes := sum(client.nthreads().values()):
                    last_staffed = monotonic()
                elif monotonic() - last_staffed > SECONDS_WITHOUT_WORKERS:
                    raise MindtableError(
                        f"the cluster has had no workers for {SECONDS_WITHOUT_WORKERS} seconds"
                    )
                while len(running) <= 2 * lanes and (numbers := batches.take(lanes or 1)):
                    running.add(executor.submit(lambda it: loads(packed)(it), numbers))
                if not running:
                    return
                done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
                for future in done:
                    batches.finish(future.result())
                yield from batches.in_order()
        except KilledWorker:
            raise MindtableError("the same games killed one worker after another") from None
        except (OSError, CancelledError):
            raise MindtableError(f"lost the cluster at {quote(address)}") from None
        except (ImportError, AttributeError, RuntimeError) as error:
            raise MindtableError(
                f"the cluster cannot run the games ({str(error)[:200]}): its workers need the "
                "same Mindtable as this machine, and the files of your bots"
            ) from None


def _run(make_job: Callable[[], Job[T]], numbers: range) -> Batch[T]:
    with closing(make_job()) as job:
        return run_batch(job.play, numbers)


def _connect(address: str) -> Any:
    # With no address, Dask would start a cluster of its own.
    if not isinstance(address, str) or not 0 < len(address.strip()) <= MAX_ADDRESS_LENGTH:
        raise MalformedError("a cluster's address looks like tcp://HOST:8786")
    try:
        dask: Any = import_module("distributed")
    except ImportError:
        raise MindtableError('a cluster needs Dask: pip install "dask[distributed]"') from None
    address = address.strip()

    async def knock() -> None:
        security = dask.Security().get_connection_args("client")
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            line = await dask.comm.connect(address, timeout=SECONDS_TO_ANSWER, **security)
            await line.close()

    try:
        # A client would wait for ever on a port that is open but silent, such as a web server's.
        with ThreadPoolExecutor(1) as thread:  # in a notebook, this thread already has a loop
            thread.submit(asyncio.run, knock()).result()
        return dask.Client(address, timeout=2 * SECONDS_TO_ANSWER, set_as_default=False)
    except OSError:
        raise MindtableError(f"no Dask scheduler answers at {quote(address)}") from None
    except Exception as error:
        raise MalformedError(f"cannot use the cluster at {quote(address)}: {error}") from None
