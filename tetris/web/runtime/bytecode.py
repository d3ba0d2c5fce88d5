"""A script for the toolchain's Python: `bytecode.py FOLDER ZIP` compiles a tree into a stored, reproducible zip."""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# Flags that say "do not look for the source", and an empty place for its hash.
HEADER = importlib.util.MAGIC_NUMBER + b"\x01" + bytes(11)
# The interpreter leaves the frames of the import system out of tracebacks, and knows them by this name.
FILE_NAMES = {"importlib/_bootstrap.py": "<frozen importlib._bootstrap>"}


def compile_tree(folder: Path) -> dict[str, bytes]:
    modules = {}
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py")):
        code = compile((folder / name).read_bytes(), FILE_NAMES.get(name, name), "exec", optimize=2)
        modules[f"{name}c"] = HEADER + marshal.dumps(code)
    return modules


def main(folder: str, destination: str) -> None:
    try:
        modules = compile_tree(Path(folder))
    except SyntaxError as error:
        sys.exit(f"{error.filename}, line {error.lineno}: {error.msg}")
    with zipfile.ZipFile(destination, "w") as archive:
        for name, content in modules.items():
            archive.writestr(zipfile.ZipInfo(name), content)


if __name__ == "__main__":
    main(*sys.argv[1:])
