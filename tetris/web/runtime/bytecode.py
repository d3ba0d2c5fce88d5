"""A script for the toolchain's Python: `bytecode.py FOLDER ZIP` compiles a tree into a stored, reproducible zip."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# Flags that say "do not look for the source", and an empty place for its hash.
HEADER = importlib.util.MAGIC_NUMBER + b"\x01" + bytes(11)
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


def compile_tree(folder: Path) -> dict[str, bytes]:
    modules = {}
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py")):
        tree = without_extras(ast.parse((folder / name).read_bytes(), name))
        code = compile(tree, FILE_NAMES.get(name, name), "exec", optimize=2)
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
