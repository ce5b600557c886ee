"""Outside bots for the arena's tests, and a look at what became of them."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil


def program(*arguments):
    return "exec:" + shlex.join([sys.executable, *map(str, arguments)])


def rogue(how, *folder):
    return program("-S", Path(__file__).with_name("rogue.py"), how, *folder)


def pids(folder):
    return [int(path.name) for path in folder.iterdir()]


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
