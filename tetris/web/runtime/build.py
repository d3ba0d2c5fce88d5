"""Follows the recipe: from archives to the runtime's files and their licences."""

import os
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from pathlib import Path

from tetris.web.runtime import omissions, recipe
from tetris.web.runtime.compress import compress
from tetris.web.runtime.download import fetch
from tetris.web.runtime.omit import is_among, omit_from_c, omit_from_python
from tetris.web.runtime.progress import Step, step
from tetris.web.runtime.sources import SOURCES, unpack
from tetris.web.runtime.toolchain import Toolchain

HERE = Path(__file__).parent


class Build:
    """Every program runs in `work` and is given relative paths, so the result does not depend on where that is."""

    def __init__(self, toolchain: Toolchain, downloads: Path, work: Path) -> None:
        self.toolchain = toolchain
        self.downloads = downloads
        self.work = work
        self.result = work / "result"
        self.files = self.result / "files"

    def run(self, log: Path) -> Path:
        """Build, and return the folder that holds `files` and `licences`."""
        self.files.mkdir(parents=True)
        for title, action in (
            ("Fetching the sources", self.fetch_sources),
            ("Compiling CPython, SDL and pygame-ce", self.compile),
            ("Linking", self.link),
            ("Shrinking", self.shrink),
            ("Packing the library", self.pack_library),
            ("Compressing", self.compress),
            ("Collecting the licences", self.collect_licences),
        ):
            with step(title, log) as current:
                action(current)
        return self.result

    def fetch_sources(self, current: Step) -> None:
        for done, source in enumerate(SOURCES, 1):
            unpack(fetch(source, self.downloads, current.log), self.work / source.name)
            current.report(done, len(SOURCES))
        shutil.copytree(HERE / "native", self.work / "native")

    def compile(self, current: Step) -> None:
        # Asking emcc for its flags once and running clang saves emcc's start-up for each file.
        common = shlex.split(self._tool(current, "emcc", "--cflags")) + recipe.COMPILE.split()
        units = self._units(recipe.PARTS + recipe.UNPACKER)

        def compile_unit(file: Path) -> None:
            flags, source = [*common, *units[file].split()], file
            if applying := [each for each in omissions.IN_C if _is_one_of(file, each.files)]:
                source = file.with_suffix(".i")
                self._tool(current, "clang", *flags, "-E", "-P", file, "-o", source)
                preprocessed = (self.work / source).read_text("utf-8")
                (self.work / source).write_text(reduce(omit_from_c, applying, preprocessed), "utf-8")
                flags += recipe.AFTER_OMITTING.split()
            self._tool(current, "clang", *flags, "-c", source, "-o", file.with_suffix(".o"))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done, _ in enumerate(pool.map(compile_unit, units), 1):
                current.report(done, len(units))

    def link(self, current: Step) -> None:
        self._tool(current, "emcc", *self._objects(recipe.PARTS), *recipe.LINK.split(), "-o", "python.js")
        self._tool(
            current, "wasm-ld", *self._objects(recipe.UNPACKER), "--no-entry", "--stack-first", "-o", "unpack.wasm"
        )

    def shrink(self, current: Step) -> None:
        for name in ("python.wasm", "unpack.wasm"):
            self._tool(current, "wasm-opt", *recipe.OPTIMISE.split(), name, "-o", self.files / name)
        minifier = self.toolchain.emscripten / "node_modules/terser/bin/terser"
        options = "--module", "--compress", "--mangle"
        self._tool(current, "node", minifier, "python.js", *options, "-o", self.files / "python.js")

    def pack_library(self, current: Step) -> None:
        library = self.work / "library"
        shutil.copytree(HERE / "library", library)
        (library / "_constructors.py").write_text(recipe.CONSTRUCTORS, "utf-8")
        for folder, patterns in recipe.LIBRARY.items():
            package = library / "pygame" if folder.startswith("pygame") else library
            for file in self._matches(folder, patterns, ".py"):
                target = package / file.relative_to(folder)
                target.parent.mkdir(exist_ok=True)
                shutil.copyfile(self.work / file, target)
        for name, omitted in omissions.IN_LIBRARY.items():
            module = library / f"{name}.py"
            module.write_text(omit_from_python(module.read_text("utf-8"), omitted), "utf-8")
        (boot := self.work / "boot").mkdir()
        for path in [path for path in library.iterdir() if is_among(path.stem, recipe.BOOT)]:
            path.rename(boot / path.name)
        for tree in (boot, library):
            self.toolchain.compile_bytecode(tree, self.files / f"{tree.name}.bin")

    def compress(self, current: Step) -> None:
        sections = ((self.files / name).read_bytes() for name in recipe.SECTIONS)
        (self.files / "runtime.bin").write_bytes(compress(*sections))

    def collect_licences(self, current: Step) -> None:
        originals = {source.name: [self.work / source.name / file for file in source.licences] for source in SOURCES}
        originals["Emscripten"] = [self.toolchain.emscripten / "LICENSE"]
        originals["musl"] = [self.toolchain.emscripten / "system/lib/libc/musl/COPYRIGHT"]
        licences = self.result / "licences"
        licences.mkdir()
        for name, files in originals.items():
            (licences / f"{name}.txt").write_bytes(b"\n".join(file.read_bytes() for file in files))

    def _objects(self, parts: tuple[recipe.Part, ...]) -> list[Path]:
        return [file.with_suffix(".o") for file in self._units(parts)]

    def _units(self, parts: tuple[recipe.Part, ...]) -> dict[Path, str]:
        """Each C file with its flags."""
        units: dict[Path, str] = {}
        for part in parts:
            for file in self._matches(part.folder, part.files, ".c"):
                if not _is_one_of(file, part.without):
                    units.setdefault(file, part.flags)
        return units

    def _matches(self, folder: str, patterns: str, suffix: str) -> list[Path]:
        found = []
        for pattern in patterns.split():
            files = [file.relative_to(self.work) for file in (self.work / folder).glob(pattern + suffix)]
            if not files:
                raise FileNotFoundError(f"the recipe names {folder}/{pattern}{suffix}, which does not exist")
            found += sorted(files)
        return found

    def _tool(self, current: Step, program: str, *arguments: str | Path) -> str:
        return self.toolchain.run(program, *arguments, cwd=self.work, log=current.log)


def _is_one_of(file: Path, patterns: str) -> bool:
    return any(file.match(f"{pattern}.c") for pattern in patterns.split())
