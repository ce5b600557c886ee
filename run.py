#!/usr/bin/env python3
"""Runs Mindtable from this folder, after installing what it needs into `.venv`.

python3 run.py               start the game (flags go to `mindtable serve`)
python3 run.py test          run the quick tests (further arguments go to pytest)
python3 run.py test --full   run the long ones too
python3 run.py COMMAND       any other `mindtable` command
"""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"
NEEDS = """It needs the internet, and Python's pip or venv.
It runs on Windows with an x64 Python, on macOS, and on 64-bit Linux with glibc (so not Alpine)."""


def works(*arguments: str) -> bool:
    command = [str(PYTHON), *arguments]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def pip() -> "list[str]":
    """A pip that installs into `.venv`. Debian and Ubuntu ship Python without `ensurepip`."""
    if works("-m", "pip", "--version") or works("-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    zipapp = VENV / "pip.pyz"
    print(f"This Python has no pip. Fetching {PIP_ZIPAPP}", file=sys.stderr)
    with urllib.request.urlopen(PIP_ZIPAPP, timeout=60) as reply:
        zipapp.write_bytes(reply.read())
    return [str(PYTHON), str(zipapp)]


def install(extra: str) -> None:
    """Does nothing, and needs no network, if this folder is already installed as it stands."""
    if not works("-c", ""):
        venv.create(VENV, symlinks=os.name != "nt", clear=VENV.exists())
    stamp = VENV / f"installed{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This happens once, and takes a minute.", file=sys.stderr)
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"]
    command += ["--prefer-binary", "--only-binary=llvmlite"]  # which would need LLVM to build
    subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
    for covered in {"", extra}:
        (VENV / f"installed{covered}").write_text(wanted)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Mindtable needs Python 3.11 or later, but this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The set-up failed: {error}\n{NEEDS}")

    if testing:
        os.chdir(ROOT)
        # By file, in the order that tests/conftest.py gives.
        command = ["pytest", "-n", "logical", "--maxprocesses", "4", "--dist", "loadfile"]
        command += ["--no-loadscope-reorder", *arguments[1:]]
    elif arguments and (arguments[0] in ("--help", "--version") or arguments[0][:1] != "-"):
        command = ["mindtable", *arguments]
    else:
        command = ["mindtable", "serve", *arguments]
    command = [str(PYTHON), "-m", *command]
    # So that a bot given as "exec:python bot.py" can import Mindtable.
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    if os.name == "nt":  # where exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
