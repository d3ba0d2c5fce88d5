"""The runtime's cache and progress, with a toolchain and a build that take no time."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tetris.web import runtime as package
from tetris.web.errors import BuildError
from tetris.web.runtime import ensure_runtime, recipe_key
from tetris.web.runtime.build import Build
from tetris.web.runtime.progress import step
from tetris.web.runtime.toolchain import Toolchain

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="the runtime is not built on Windows")


@pytest.fixture
def builds(monkeypatch):
    """Replaces the toolchain's packages and the build's steps with instant ones, and lists the builds."""
    started = []

    async def install(toolchain, limit):
        toolchain.prefix.mkdir()

    def first_step(build, current):
        started.append(build)
        (build.files / "python.wasm").write_bytes(b"wasm")

    monkeypatch.setattr(Toolchain, "_install_packages", install)
    monkeypatch.setattr(Build, "fetch_sources", first_step)
    for name in ("compile", "link", "shrink", "pack_library", "compress", "collect_licences"):
        monkeypatch.setattr(Build, name, lambda build, current: None)
    return started


def folders_in(cache):
    return sorted(path.name.partition("-")[0] for path in cache.iterdir() if path.is_dir())


@not_on_windows
class TestCache:
    def test_builds_at_the_same_time_share_one_and_a_later_one_is_silent(self, builds, tmp_path, capsys):
        with ThreadPoolExecutor(4) as pool:
            runtimes = list(pool.map(ensure_runtime, [tmp_path] * 4))
        capsys.readouterr()
        runtimes.append(ensure_runtime(tmp_path))
        assert len(builds) == 1
        assert [(runtime.files / "python.wasm").read_bytes() for runtime in runtimes] == [b"wasm"] * 5
        assert capsys.readouterr().err == ""

    def test_a_failed_step_is_named_with_its_log_and_leaves_nothing(self, builds, tmp_path, monkeypatch):
        def link(build, current):
            program = build.toolchain.prefix / "bin" / "linker"
            program.parent.mkdir()
            program.write_text("#!/bin/sh\necho undefined symbol >&2\nexit 3\n")
            program.chmod(0o755)
            build.toolchain.run("linker", cwd=build.work, log=current.log)

        monkeypatch.setattr(Build, "link", link)
        with pytest.raises(BuildError) as failure:
            ensure_runtime(tmp_path)
        log = tmp_path / "build.log"
        assert str(failure.value) == f"Linking failed: linker ended with status 3 (log: {log})"
        assert "undefined symbol" in log.read_text()
        assert folders_in(tmp_path) == ["toolchain"]

    @pytest.mark.parametrize(
        ("owner", "name", "left"), [(Build, "shrink", ["toolchain"]), (Toolchain, "_install_packages", [])]
    )
    def test_an_interrupted_build_leaves_nothing_and_can_be_run_again(self, builds, tmp_path, owner, name, left):
        def interrupt(*arguments):
            Toolchain(tmp_path).prefix.mkdir(exist_ok=True)
            raise KeyboardInterrupt

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(owner, name, interrupt)
            with pytest.raises(KeyboardInterrupt):
                ensure_runtime(tmp_path)
        assert folders_in(tmp_path) == left
        assert (ensure_runtime(tmp_path).files / "python.wasm").exists()

    def test_what_a_killed_build_left_is_not_used(self, builds, tmp_path):
        for folder in (tmp_path / "work/result/files", Toolchain(tmp_path).prefix):
            folder.mkdir(parents=True)
            (folder / "half-made").touch()
        ensure_runtime(tmp_path)
        assert not list(tmp_path.rglob("half-made"))

    def test_a_cache_that_cannot_be_made_gets_one_line(self, builds, tmp_path):
        (tmp_path / "file").touch()
        with pytest.raises(BuildError, match=r"^Cannot build the runtime in .*: Not a directory\.$"):
            ensure_runtime(tmp_path / "file" / "cache")


@pytest.mark.parametrize(
    ("file", "rebuilds"),
    [
        ("recipe.py", True),
        ("compress.py", True),
        ("omissions.py", True),
        ("omit.py", True),
        ("sources.py", True),
        ("toolchain.lock", True),
        ("native/pyconfig.h", True),
        ("native/javascript.js", True),
        ("library/pygame/__init__.py", True),
        ("download.py", False),
        ("start.js", False),
    ],
)
def test_the_key_follows_the_recipe_and_not_its_place(tmp_path, file, rebuilds):
    copy = shutil.copytree(Path(package.__file__).parent, tmp_path / "copy")
    assert recipe_key(copy) == recipe_key()
    with (copy / file).open("a") as edited:
        edited.write("\n")
    assert (recipe_key(copy) != recipe_key()) == rebuilds


def test_progress_in_a_log_is_a_few_plain_lines(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    with step("Compiling", tmp_path / "log") as current:
        for done in range(1, 201):
            current.report(done, 200)
    *lines, last = capsys.readouterr().err.splitlines()
    assert lines == ["Compiling ...", "  50 of 200", "  100 of 200", "  150 of 200"]
    assert last.startswith("Compiling: done in ")
