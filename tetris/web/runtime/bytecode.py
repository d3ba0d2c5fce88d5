"""A script for the toolchain's Python: `bytecode.py FOLDER ARCHIVE` compiles a tree, always to the same bytes.

An archive is its modules and then a zero. A module is its name, a zero, a flag for a package, its size and its code.
"""

import ast
import marshal
import struct
import sys
from pathlib import Path

MODULE_NAMES = {"importlib._bootstrap": "_frozen_importlib"}
# The interpreter leaves the frames of the import system out of tracebacks, and knows them by this name.
FILE_NAMES = {"importlib/_bootstrap.py": "<frozen importlib._bootstrap>"}


def without_extras(tree: ast.Module) -> ast.Module:
    """Drop the types, which nothing reads, and the columns, so that a line's instructions share their line entries."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):  # a NamedTuple still needs the name
            node.annotation = ast.copy_location(ast.Constant(None), node)
    for node in ast.walk(tree):
        if "col_offset" in vars(node):
            vars(node).update(col_offset=0, end_col_offset=0)
    return tree


def compile_module(path: str, source: bytes) -> bytes:
    tree = without_extras(ast.parse(source, path))
    code = marshal.dumps(compile(tree, FILE_NAMES.get(path, path), "exec", optimize=2))
    name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    head = struct.pack("<x?I", path.endswith("/__init__.py"), len(code))
    return MODULE_NAMES.get(name, name).encode() + head + code


def main(folder: Path, archive: Path) -> None:
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py"))
    try:
        modules = [compile_module(path, (folder / path).read_bytes()) for path in paths]
    except SyntaxError as error:
        sys.exit(f"{error.filename}, line {error.lineno}: {error.msg}")
    archive.write_bytes(b"".join(modules) + b"\0")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
