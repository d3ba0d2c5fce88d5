"""A script for the toolchain's Python: `bytecode.py FOLDER ARCHIVE` compiles a tree, always to the same bytes.

An archive holds what `marshal` would, but sorted into columns of like data, which compress a fifth better. It is the
number of modules, the size of each one's share of each column, and the columns. native/columns.c reads it.
"""

import ast
import dis
import marshal
import struct
import sys
from pathlib import Path
from types import CodeType
from typing import Any

TEXT, CODE, TUPLE, MARSHALLED = range(4)  # the kinds of constant; the size is added to the last
CACHE = dis.opmap["CACHE"]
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


def compile_module(path: str, source: bytes) -> CodeType:
    return compile(without_extras(ast.parse(source, path)), FILE_NAMES.get(path, path), "exec", optimize=2)


class Columns:
    """One module's share of each."""

    def __init__(self, path: str, code: CodeType) -> None:
        self.all = [bytearray() for _ in range(6)]
        self._names, self._constants, self._numbers, self._instructions, self._lines, self._handlers = self.all
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self._names += MODULE_NAMES.get(name, name).encode() + b"\0" + _text(code.co_filename)
        self._numbers.append(path.endswith("/__init__.py"))
        self._add_code(code)

    def _add_code(self, code: CodeType) -> None:
        names = code.co_varnames, code.co_cellvars, code.co_freevars, code.co_names
        self._numbers += _numbers(code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount)
        self._numbers += _numbers(code.co_stacksize, code.co_flags, code.co_firstlineno, *map(len, names))
        self._numbers += _numbers(len(code.co_code) // 2, len(code.co_linetable), len(code.co_exceptiontable))
        self._names += b"".join(_text(name) for group in ((code.co_name,), *names) for name in group)
        pairs = zip(code.co_code[::2], code.co_code[1::2], strict=True)
        self._instructions += bytes(byte for pair in pairs if pair[0] != CACHE for byte in pair)
        self._lines += code.co_linetable
        self._handlers += code.co_exceptiontable
        self._add_constant(code.co_consts)

    def _add_constant(self, value: Any) -> None:
        if isinstance(value, str):
            self._constants += _numbers(TEXT) + _text(value)
        elif isinstance(value, CodeType):
            self._constants += _numbers(CODE)
            self._add_code(value)
        elif isinstance(value, tuple):
            self._constants += _numbers(TUPLE, len(value))
            for item in value:
                self._add_constant(item)
        else:
            marshalled = marshal.dumps(value, 2)  # later versions depend on reference counts
            self._constants += _numbers(MARSHALLED + len(marshalled)) + marshalled


def _text(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass") + b"\xff"


def _numbers(*numbers: int) -> bytes:
    """Seven bits to a byte, the lowest first."""
    return b"".join(bytes([n]) if n < 128 else bytes([128 + n % 128]) + _numbers(n // 128) for n in numbers)


def main(folder: Path, archive: Path) -> None:
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py"))
    try:
        modules = [Columns(path, compile_module(path, (folder / path).read_bytes())).all for path in paths]
    except SyntaxError as error:
        sys.exit(f"{error.filename}, line {error.lineno}: {error.msg}")
    index = [len(modules), *(len(share) for module in modules for share in module)]
    columns = (b"".join(shares) for shares in zip(*modules, strict=True))
    archive.write_bytes(struct.pack(f"<{len(index)}I", *index) + b"".join(columns))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
