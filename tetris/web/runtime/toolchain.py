"""Installs conda-forge's Emscripten and Python into a folder, without conda or root, and runs their programs."""

import asyncio
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import TextIO

from tetris.web.errors import BuildError

EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"  # the runtime's own minor version, so that it can write the runtime's bytecode


class Toolchain:
    def __init__(self, cache: Path) -> None:
        self.prefix = cache / f"toolchain-emscripten-{EMSCRIPTEN}-python-{PYTHON}"
        self.emscripten = self.prefix / "lib" / f"emscripten-{EMSCRIPTEN}"
        self.python = self.prefix / "bin" / f"python{PYTHON}"
        # An install holds its own path, so it cannot be made elsewhere and renamed: this file vouches for it instead.
        self._seal = self.prefix / "complete"

    def is_installed(self) -> bool:
        return self._seal.exists()

    def install(self) -> None:
        shutil.rmtree(self.prefix, ignore_errors=True)
        try:
            asyncio.run(self._install_packages())
        except BaseException:
            shutil.rmtree(self.prefix, ignore_errors=True)
            raise
        self._seal.touch()

    async def _install_packages(self) -> None:
        from rattler import VirtualPackage, install, solve  # slow to import, and a warm build needs none of it

        specs = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"]
        packages = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
        await install(packages, self.prefix, show_progress=False)

    def run(self, program: str, *arguments: str | Path, cwd: Path, log: TextIO) -> str:
        """Run one of the toolchain's programs and return what it printed."""
        command = [str(self.prefix / "bin" / program), *map(str, arguments)]
        # Nothing is inherited, because variables such as EMCC_CFLAGS, CPATH and LLVM would change the result.
        environment = {"PATH": f"{self.prefix / 'bin'}:{os.defpath}", "HOME": str(cwd), "PYTHONUTF8": "1"}
        result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, errors="replace")
        log.write(f"$ {shlex.join(command)}\n{result.stdout}{result.stderr}")
        if result.returncode:
            raise BuildError(f"{program} ended with status {result.returncode}")
        return result.stdout

    def compile_bytecode(self, folder: Path, archive: Path) -> None:
        script = Path(__file__).with_name("bytecode.py")
        command: list[str | Path] = [self.python, "-I", "-X", "no_debug_ranges", script, folder, archive]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode:
            raise BuildError(result.stderr.strip().rpartition("\n")[2] or f"could not compile {folder}")
