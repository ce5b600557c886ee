"""The check of the client against Safari 15, which `.ci/run` runs."""

import shutil
import subprocess

import pytest

from tests.support.helpers import ROOT, unavailable

TOO_NEW = {
    "a { overflow-wrap: anywhere }": "overflow-wrap:anywhere",
    "a { text-decoration: underline red }": "text-decoration-shorthand",
    "a { accent-color: red }": "accent-color",
    "a { user-select: none }": "user-select",
    "a { height: 100dvh }": "dvh",
    "a { --tone: color-mix(in srgb, red, blue) }": "color-mix()",
    "a:has(b) { color: red }": ":has",
    "a { & b { color: red } }": "nesting",
    "a { .b { color: red } }": "nesting",
    "@layer one { a { color: red } }": "@layer",
    "@media (width > 1px) { a { color: red } }": "range-syntax",
    "structuredClone(1);": "structuredClone",
    "new Notification('');": "Notification",
    "navigator.wakeLock.request();": "wakeLock",
    "AbortSignal.timeout(1);": "timeout",
    "Object.hasOwn({}, '');": "hasOwn",
    "(view) => view.events.at(-1);": "at",
    "(form) => form.requestSubmit();": "requestSubmit",
    "h('dialog', null);": "<dialog>",
    "h('div', { inert: true });": "inert",
    "/(?<=a)b/;": "lookbehind",
    "class A { static {} };": "static-block",
    "/[a]/v;": "cannot read",
    "/* Not in Safari 15: wakeLock. Stale. */ 1;": "needs no allowance",
}
FINE = (
    "a { -webkit-user-select: none; user-select: none; inset: 0; aspect-ratio: 1 }",
    "@supports (height: 1dvh) { a { height: 1dvh } }",
    "/* Not in Safari 15: wakeLock, Notification. Why. */ navigator.wakeLock, Notification.foo;",
    "const Notification = { at: 1 }; Notification.at, 'a'.replaceAll('a', 'b');",
)


@pytest.mark.slow
def test_what_is_too_new_is_found_unless_it_is_guarded_or_allowed(tmp_path):
    if not shutil.which("node") or not (ROOT / "node_modules/@mdn").exists():
        unavailable("needs Node.js and `npm ci`")
    files = {
        source: tmp_path / f"{n}.{'js' if source.endswith(';') else 'css'}"
        for n, source in enumerate([*TOO_NEW, *FINE])
    }
    for source, path in files.items():
        path.write_text(source)
    command = ["node", ROOT / "scripts/old_safari/check.js", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (1, "")
    for source, path in files.items():
        said = [it.split(": ", 1)[1] for it in run.stdout.splitlines() if f"{path}:" in it]
        assert len(said) == (source in TOO_NEW), source
        assert all(TOO_NEW[source] in it for it in said)
