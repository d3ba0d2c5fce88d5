"""Takes what omissions.py names out of a file on its way to the compiler."""

import ast
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from tetris.web.runtime.omissions import Omission

_C_PUNCTUATION = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([{}(),;])""")
_FUNCTION = re.compile(r"(\w+)\s*\(.*\)\s*$", re.DOTALL)
_ATTRIBUTE = re.compile(r"^#.*|__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)", re.MULTILINE)  # or a pragma
_TABLE = re.compile(r"(\w+)\s*\[\s*\]\s*=\s*$")
_ENTRY = re.compile(r'\s*(?:\{\s*"|&)(\w+)')


def is_among(name: str, patterns: str) -> bool:
    """A pattern that begins with "!" makes an exception."""
    matching = [word for word in patterns.split() if fnmatchcase(name, word.removeprefix("!"))]
    return bool(matching) and not any(word.startswith("!") for word in matching)


def omit_from_c(preprocessed: str, omission: Omission) -> str:
    pieces, done = [], 0
    for head, start, end in _blocks(preprocessed):
        body = preprocessed[start:end]
        if table := _TABLE.search(head):
            names = " ".join(names for pattern, names in omission.entries.items() if is_among(table[1], pattern))
            body = ",".join(_entries_but(body, names))
        elif "inline" not in head and (function := _FUNCTION.search(_ATTRIBUTE.sub("", head))):
            if is_among(function[1], omission.skipped):
                body = "return (PyStatus){0};" if head.split()[0] == "PyStatus" else "return 0;"
            elif is_among(function[1], omission.unreachable):
                body = "__builtin_trap();"
        pieces += [preprocessed[done:start], body]
        done = end
    return "".join(pieces) + preprocessed[done:]


def _punctuation(source: str) -> Iterator[tuple[str, int, int]]:
    """Each mark outside a literal, its place, and how many brackets are around it."""
    depth = 0
    for found in _C_PUNCTUATION.finditer(source):
        if mark := found[1]:
            depth -= mark in "})"
            yield mark, found.start(), depth
            depth += mark in "{("


def _blocks(source: str) -> Iterator[tuple[str, int, int]]:
    """For each outermost pair of braces: what leads up to it, and where its inside begins and ends."""
    statement = opening = 0
    for mark, place, depth in _punctuation(source):
        if depth == 0 and mark == "{":
            opening = place
        elif depth == 0 and mark in "};":
            if mark == "}":
                yield source[statement:opening], opening + 1, place
            statement = place + 1


def _entries_but(table: str, names: str) -> Iterator[str]:
    commas = [place for mark, place, depth in _punctuation(table) if mark == "," and depth == 0]
    for before, end in zip([-1, *commas], [*commas, len(table)], strict=True):
        named = _ENTRY.match(table, before + 1)
        if not (named and is_among(named[1], names)):
            yield table[before + 1 : end]


def _names_needed(node: ast.AST) -> Iterator[ast.Name]:
    """What follows an `or` is only a fallback."""
    if isinstance(node, ast.Name):
        yield node
    elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
        yield from _names_needed(node.values[0])
    else:
        for child in ast.iter_child_nodes(node):
            yield from _names_needed(child)


def omit_from_python(source: str, names: str) -> str:
    """Blanks those functions, classes, constants and `Class.method`s, and the plain statements that need one.

    Lines stay put.
    """
    lines, tree = source.split("\n"), ast.parse(source)
    definitions = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef

    def blank(node: ast.stmt) -> None:
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ()))) - 1
        count = (node.end_lineno or node.lineno) - first
        lines[first : first + count] = [" " * node.col_offset + "pass", *[""] * (count - 1)]

    def blank_within(body: list[ast.stmt], prefix: str) -> None:
        gone = {node.name for node in body if isinstance(node, definitions) and is_among(prefix + node.name, names)}
        gone.add("__all__")  # which may list them
        for node in body:
            if isinstance(node, ast.Assign | ast.Expr | ast.Delete):
                mentions = list(_names_needed(node))
                made = {part.id for part in mentions if isinstance(part.ctx, ast.Store)}
                if any(part.id in gone for part in mentions) or made & set(names.split()):
                    gone |= made
                    blank(node)
            elif isinstance(node, definitions) and node.name in gone:
                blank(node)
            elif isinstance(node, ast.ClassDef) and not prefix:
                blank_within(node.body, f"{node.name}.")

    blank_within(tree.body, "")
    return "\n".join(lines)
