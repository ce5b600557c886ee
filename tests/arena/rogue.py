"""An outside bot that misbehaves as told: `rogue.py HOW [FOLDER]`. It leaves its pid in FOLDER."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

how, *folder = sys.argv[1:]


def sign(pid, text=""):
    for path in folder:
        with Path(path, str(pid)).open("a") as file:
            file.write(text)


sign(os.getpid())
for line in sys.stdin:
    view = json.loads(line)
    sign(os.getpid(), line)
    seat, legal = view["seat"], view["legal"]
    if how == "crash":
        raise KeyError("\x1b[2Jlost my cards")
    if how == "hang":
        sign(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(90)"]).pid)
        time.sleep(90)
    while how == "flood":
        sys.stdout.write("x" * 4096)
    if how == "noisy":
        sys.stderr.write("thinking\n" * 100_000)
    if how == "rubbish":
        sys.stdout.buffer.write(b"hello \xff\n")
    elif how == "shapeless":
        print("[1, 2]")
    elif how == "illegal":
        print(json.dumps({"type": "lead", "seat": seat, "target": seat ^ 1}))
    elif legal["lead"]:
        print(json.dumps({"type": "lead", "seat": seat, "target": seat}))
    else:
        print(json.dumps({"type": "claim", "seat": seat, "house": legal["claim"]["houses"][0]}))
    sys.stdout.flush()
sign(os.getpid(), "bye\n")
