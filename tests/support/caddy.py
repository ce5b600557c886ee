"""`deploy/Caddyfile` on loopback, with a certificate that Caddy makes up."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.support.helpers import ROOT, unavailable
from tests.support.serving import HOST, wait_for

ON_LOOPBACK = """{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
"""


@contextmanager
def caddy(folder, port, site, **popen):
    if not (program := shutil.which("caddy")):
        unavailable("needs Caddy: put it on the PATH")
    shipped = (ROOT / "deploy/Caddyfile").read_text()
    assert shipped.startswith("{\n"), "the options above must join the file's global ones"
    (folder / "Caddyfile").write_text(ON_LOOPBACK + shipped.removeprefix("{\n"))

    def answers():
        assert process.poll() is None, "Caddy did not start"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return any(folder.rglob(f"{HOST}.json"))  # written after its certificate

    names = {"DOMAIN": f"{HOST}:{port}", "UPSTREAM": f"127.0.0.1:{site.port}"}
    names |= {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with subprocess.Popen([program, "run"], cwd=folder, env=names, **popen) as process:
        try:
            wait_for(answers)
            yield
        finally:
            process.kill()
