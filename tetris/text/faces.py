"""The fonts: the plain one, and others that are cut for letters which it lacks. One string is drawn in one face."""

import os.path
import sys
from collections.abc import Iterator
from typing import NamedTuple

from tetris.resources import asset, font_path
from tetris.text import current

_SIGNS = frozenset("–—‘’‚“”„•…‹›€−≈≠≤≥∞")  # noqa: RUF001
PLAIN_LETTERS = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) - {"\xad"} | _SIGNS
LETTERS = "letters"  # the face, and the late part, with the rest of the Latin alphabet and the Cyrillic one
TITLE, NAMES = "title", "languages"  # for the game's title, and for what the languages call themselves
STAND_IN = "?"

_END_OF_ALPHABETS = "\u04ff"


class Face(NamedTuple):
    letters: frozenset[str]
    regular: str  # a path
    bold: str


class Faces:
    """Those that are here now, for the language in use."""

    def __init__(self) -> None:
        self.lacks_letters = False  # a string has been drawn that the face LETTERS would help
        self._plain = plain_face()
        self._others: dict[str, Face | None] = {}

    def set(self, string: str) -> tuple[Face, str]:
        """The face that has most of its letters, and the string with a stand-in for each of the rest."""
        if string.isascii() and "\0" not in string:  # which no font can be asked for
            return self._plain, string
        wanted, best = set(string), self._plain
        for face in self._all():
            if wanted <= face.letters:
                return face, string
            best = max(best, face, key=lambda each: len(wanted & each.letters))
        if not self._others[LETTERS] and min(wanted - best.letters) <= _END_OF_ALPHABETS:
            self.lacks_letters = True
        return best, "".join(letter if letter in best.letters else STAND_IN for letter in string)

    def _all(self) -> Iterator[Face]:
        yield self._plain
        for name in filter(None, (current().face, TITLE, LETTERS, NAMES)):
            if name not in self._others:
                self._others[name] = _find(name)
            if face := self._others[name]:
                yield face


def file_names(name: str) -> tuple[str, str, str]:
    """Of a face's letters and its two weights. The second weight may be missing."""
    return f"{name}.txt", f"{name}.ttf", f"{name}-bold.ttf"


def plain_face() -> Face:
    return Face(PLAIN_LETTERS, font_path(False), font_path(True))


def _find(name: str) -> Face | None:
    if sys.platform == "emscripten":
        return face_in(asset("fonts"), name)
    from tetris.text.installed import face_folder

    return face_in(face_folder(name), name)


def face_in(folder: str, name: str) -> Face | None:
    letters, regular, bold = (os.path.join(folder, each) for each in file_names(name))
    if not os.path.exists(letters):
        return None
    with open(letters, "rb") as file:
        return Face(frozenset(file.read().decode()), regular, bold if os.path.exists(bold) else regular)
