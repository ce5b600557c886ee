"""Where compiled code is kept, and when it is made again."""

import errno
import runpy
import shutil
import sys

import numba
import pytest

from mindtable.core.edition import Edition, digest
from mindtable.core.kernels import compile_kernel


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "home")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    numba.config.reload_config()
    yield tmp_path / "cache"
    monkeypatch.undo()
    numba.config.reload_config()


def install(root, value=1):
    root.mkdir(exist_ok=True)
    (root / "constant.py").write_text(f"VALUE = {value}")
    (root / "kernels.py").write_text("def add(n): return VALUE + n\ndef get(): return add(0)")
    return root


def edition_of(root):
    return Edition(root, ("*.py",))


def run(root, edition=None):
    """As in a new process: the kernel's value, and whether it was loaded."""
    edition, names = edition or edition_of(root), {"__name__": __name__}
    names["VALUE"] = runpy.run_path(str(root / "constant.py"))["VALUE"]
    exec(compile((root / "kernels.py").read_text(), str(root / "kernels.py"), "exec"), names)
    with edition.compiling("master"):
        names["add"], get = (compile_kernel(names[it], edition) for it in ("add", "get"))
        value = get()
    assert all(types == (numba.int64,) for types in names["add"].signatures)
    return value, bool(get.stats.cache_hits)


def test_a_changed_constant_is_compiled_again_and_only_old_folders_go(tmp_path, cache):
    ours, other, gone = (install(tmp_path / name) for name in ("ours", "other", "gone"))
    assert all(edition_of(root).folder for root in (other, gone))
    assert [run(ours), run(ours)] == [(1, False), (1, True)]
    assert edition_of(ours).is_compiled("master")

    shutil.rmtree(gone)
    install(ours, 2)
    assert not edition_of(ours).is_compiled("master")
    assert run(ours) == (2, False)
    assert {it.name for it in cache.iterdir()} == {edition_of(it).name for it in (ours, other)}
    assert str(cache) == numba.config.CACHE_DIR  # which a user's own kernels go by


def test_a_kernel_outside_the_package_follows_both_its_own_folder_and_the_package(tmp_path):
    package, outside = install(tmp_path / "package"), install(tmp_path / "outside")
    assert [run(outside, edition_of(package)) for _ in range(2)] == [(1, False), (1, True)]
    for changed in (outside, package):
        install(changed, 2)
        assert run(outside, edition_of(package)) == (2, False)


@pytest.mark.parametrize("kind", ["*.nbc", "*.nbi"])
def test_a_damaged_file_is_made_again(tmp_path, cache, kind):
    run(root := install(tmp_path / "ours"))
    for file in cache.rglob(kind):
        file.write_bytes(file.read_bytes()[:40])
    assert [run(root), run(root)] == [(1, False), (1, True)]


def test_a_full_disk_stops_nothing(tmp_path, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    root = install(tmp_path / "ours")
    monkeypatch.setattr("os.replace", full)
    assert run(root) == (1, False)
    assert not edition_of(root).is_compiled("master")
    assert caplog.text.count("No space left on device") == 1


def test_it_is_kept_in_the_first_place_that_can_be_written_to(tmp_path, cache):
    root = install(tmp_path / "ours")
    for place in (cache, root / "__pycache__", tmp_path / "home"):
        assert edition_of(root).folder.parent == place
        shutil.rmtree(place)
        place.touch()  # which stops even the superuser
    assert [run(root), run(root)] == [(1, False), (1, False)]


def test_a_digest_goes_by_what_files_hold(tmp_path):
    for name, text in {"a": b"x\n", "b": b"x\r\n", "c": b"y\n"}.items():
        (tmp_path / name).write_bytes(text)
    a, b, c = (digest([tmp_path / name]) for name in "abc")
    assert a == b != c
