"""Workers that fail."""

import os
from functools import partial
from multiprocessing.connection import Connection

import pytest

from mindtable import MindtableError
from mindtable.jobs.local import Plain, run_all


def test_a_worker_that_dies_is_reported():
    with pytest.raises(MindtableError, match="a worker process died"):
        list(run_all(partial(Plain, os._exit), 2, workers=2))


def die_half_way_through_the_reply(number):
    def send(pipe, reply):
        os.write(pipe.fileno(), b"\0\0")
        os._exit(1)

    Connection.send = send  # from its next batch on


def test_so_is_one_that_dies_while_it_answers():
    with pytest.raises(MindtableError, match="a worker process died"):
        list(run_all(partial(Plain, die_half_way_through_the_reply), 3, workers=2))
