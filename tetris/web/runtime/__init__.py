"""The browser runtime: CPython, SDL and pygame-ce as WebAssembly, built once per recipe and cached per user."""

import hashlib
import shutil
import sys
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from tetris.web.errors import BuildError
from tetris.web.runtime.build import Build
from tetris.web.runtime.packages import check_platform
from tetris.web.runtime.progress import step
from tetris.web.runtime.toolchain import Toolchain

HERE = Path(__file__).parent
RECIPE_FILES = (
    *("build.py", "bytecode.py", "compress.py", "omi*.py", "recipe.py", "sources.py", "toolchain.*"),
    *("native/*.*", "library/**/*.py"),
)


class Runtime:
    def __init__(self, folder: Path, toolchain: Toolchain) -> None:
        self.files = folder / "files"  # see docs/runtime.md
        self.licences = folder / "licences"
        self.python = toolchain.python
        self._toolchain = toolchain

    def compile(self, source_dir: Path, archive: Path) -> None:
        """Byte-compile a tree's .py files into an archive that this runtime can import from."""
        self._toolchain.compile_bytecode(source_dir, archive)


def recipe_key(folder: Path = HERE) -> str:
    """A name that changes whenever anything that shapes the runtime does."""
    digest = hashlib.sha256()
    for file in sorted(file for pattern in RECIPE_FILES for file in folder.glob(pattern)):
        digest.update(file.relative_to(folder).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def ensure_runtime(cache: Path | None = None) -> Runtime:
    """The runtime for this recipe, built first unless it is in the cache."""
    check_platform()
    cache = (cache or user_cache_path("tetris-wasm")).absolute()
    toolchain = Toolchain(cache)
    folder = cache / f"runtime-{recipe_key()}"
    if not (folder.exists() and toolchain.is_installed()):
        try:
            with _wait_for_lock(cache):
                _make_missing(folder, toolchain, cache)
        except OSError as error:
            raise BuildError(f"Cannot build the runtime in {cache}: {error.strerror}.") from error
    return Runtime(folder, toolchain)


def _wait_for_lock(cache: Path) -> AbstractContextManager[object]:
    cache.mkdir(parents=True, exist_ok=True)
    lock = FileLock(cache / "build.lock")
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for another build of the runtime ...", file=sys.stderr)
        return lock.acquire()


def _make_missing(folder: Path, toolchain: Toolchain, cache: Path) -> None:
    log = cache / "build.log"
    log.unlink(missing_ok=True)
    if not toolchain.is_installed():
        with step("Installing Emscripten (a 470 MB download)", log) as current:
            toolchain.install(current.log)
    if not folder.exists():
        print(f"Building the browser runtime in {cache}. This happens once and takes a minute or two.", file=sys.stderr)
        work = cache / "work"
        shutil.rmtree(work, ignore_errors=True)  # left by a build that was killed
        try:
            Build(toolchain, cache / "sources", work).run(log).rename(folder)
        finally:
            shutil.rmtree(work, ignore_errors=True)
