"""Firefox and WebKit as Debian ships them. Playwright drives only builds of its own."""

import base64
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.support.helpers import unavailable
from tests.support.serving import http_client, wait_for

PATIENCE = 240
# No name resolves, so nothing leaves this machine. One process is enough for one page.
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 10,
}


def program(package, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"needs {names[0]}, from Debian's {package}")


@contextmanager
def running(command, home, env=(), **popen):
    """With a home of its own. Its children end with it."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    env = kept | {"HOME": str(home)} | dict(env)
    with (
        (home / f"{Path(command[0]).name}.log").open("w") as log,
        subprocess.Popen(command, env=env, stderr=log, start_new_session=True, **popen) as process,
    ):
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Firefox:
    """By WebDriver BiDi, which it speaks itself."""

    def __init__(self, socket):
        self.socket, self.ids = socket, itertools.count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def go(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, body):
        """What an async function with that body returns, if it is a string or a number."""
        expression, target = f"(async () => {{ {body} }})()", {"context": self.tab}
        done = self.send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"].get("value")

    def screenshot(self, path):
        picture = self.send("browsingContext.captureScreenshot", context=self.tab)
        path.write_bytes(base64.b64decode(picture["data"]))


@contextmanager
def firefox(home):
    path = program("firefox-esr", "firefox-esr", "firefox")
    settings = (f'user_pref("{key}", {json.dumps(it)});' for key, it in FIREFOX_SETTINGS.items())
    (home / "user.js").write_text("\n".join(settings))
    command = [path, "--headless", "--profile", home, "--remote-debugging-port=0", "about:blank"]
    announced = home / "WebDriverBiDiServer.json"
    with running(command, home):
        port = json.loads(wait_for(lambda: announced.exists() and announced.read_text()))["ws_port"]
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)


class WebKit:
    """By WebDriver, through WebKitGTK's driver and its MiniBrowser."""

    def __init__(self, http, display):
        self.http, self.display, self.session = http, display, "/session"
        wishes = {"timeouts": {"script": PATIENCE * 1000}}
        self.session += "/" + self.send("", capabilities={"alwaysMatch": wishes})["sessionId"]

    def send(self, path, **body):
        reply = self.http.post(self.session + path, json=body, timeout=PATIENCE)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def resize(self, width, height):
        self.size = width, height
        self.send("/window/rect", width=width, height=height)

    def go(self, url):
        self.send("/url", url=url)

    def run(self, body):
        return self.send("/execute/sync", script=f"return (async () => {{ {body} }})()", args=[])

    def screenshot(self, path):
        """From the display, since the driver's own command sometimes never answers."""
        ImageGrab.grab((0, 0, *self.size), xdisplay=self.display).save(path)


@contextmanager
def webkit(home):
    driver, xvfb = program("webkit2gtk-driver", "WebKitWebDriver"), program("xvfb", "Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # With no animations, GTK tells pages to reduce motion.
    (settings := home / ".config/gtk-3.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")

    def answers():
        try:
            return http.get("/status")
        except httpx.ConnectError:
            return None

    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with running(screen, home, stdout=subprocess.PIPE, text=True) as display:
        env = {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # which is slow without a GPU
        }
        with (
            running([driver, f"--port={port}"], home, env),
            http_client(base_url=f"http://127.0.0.1:{port}") as http,
        ):
            wait_for(answers)
            yield WebKit(http, env["DISPLAY"])
