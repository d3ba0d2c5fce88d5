"""A skin's file as headings, names and words, each of which knows its line."""

from collections.abc import Collection, Iterator

from tetris.core.pieces import KINDS
from tetris.resources import IdentityError

Colour = tuple[int, int, int]


class SkinError(IdentityError):
    """What is wrong with a skin's file, and on which line."""


class Line:
    """The words after a name, each with the number of the line that it stands on."""

    def __init__(self, path: str, number: int) -> None:
        self._path, self._number = path, number
        self.words: list[tuple[str, int]] = []

    def mistake(self, problem: str, index: int | None = None) -> SkinError:
        number = self.words[index][1] if index is not None and index < len(self.words) else self._number
        return SkinError(f"{self._path}, line {number}: {problem}")

    def word(self, index: int, choices: Collection[str]) -> str:
        if (word := self._at(index)) not in choices:
            raise self.mistake(f"expected one of {', '.join(choices)}, not {word!r}", index)
        return word

    def only(self, choices: Collection[str]) -> str:
        self._end(1)
        return self.word(0, choices)

    def rest(self, start: int, choices: Collection[str]) -> tuple[str, ...]:
        """One word or more."""
        return tuple(self.word(index, choices) for index in range(start, max(start + 1, len(self.words))))

    def colour(self, index: int) -> Colour:
        word = self._at(index)
        if len(word) != 7 or word.rstrip("0123456789abcdef") != "#":
            raise self.mistake(f"expected a colour such as #4cc9f0, not {word!r}", index)
        red, green, blue = bytes.fromhex(word[1:])
        return red, green, blue

    def colours(self, count: int, after: int = 0) -> list[Colour]:
        self._end(after + count)
        return [self.colour(after + index) for index in range(count)]

    def picture(self) -> tuple[str, ...]:
        rows = tuple(word.upper() for word, _ in self.words) or ("",)
        for index, row in enumerate(rows):
            if row.strip(KINDS + ".") or not 0 < len(row) == len(rows[0]) <= 40 or index == 12:
                raise self.mistake(f"expected up to 12 rows of one length, each up to 40 of {KINDS} and dots", index)
        return rows

    def _at(self, index: int) -> str:
        return self.words[index][0] if index < len(self.words) else ""

    def _end(self, count: int) -> None:
        if len(self.words) > count:
            raise self.mistake(f"{self._at(count)!r} is one word too many", count)


class File:
    """`name = words` under `[headings]`. An indented line without `=` carries on the one before."""

    _HEADINGS = ("colours", "pieces", "style", "places", "modes", "borrow", "logo")

    def __init__(self, text: str, path: str) -> None:
        self._headings = {heading: Line(path, text.rstrip().count("\n") + 1) for heading in self._HEADINGS}
        self._sections: dict[str, dict[str, Line]] = {heading: {} for heading in self._HEADINGS}
        section = line = None
        for number, content in _contents(text):
            here, (name, equals, words) = Line(path, number), content.rpartition("=")
            if content.lstrip()[0] == "[":
                here.words = [(content.strip("[] \t").replace("colors", "colours"), number)]
                heading = here.word(0, self._HEADINGS)
                self._headings[heading], section, line = here, self._sections[heading], None
                continue
            if equals and section is not None:
                if name.strip() in section:
                    raise here.mistake(f"{name.strip()!r} is given twice")
                line = section[name.strip()] = here
            if line is None or not (equals or content[0].isspace()):
                raise here.mistake("expected a heading such as [colours], and under it lines such as text = #ffffff")
            line.words += [(word, number) for word in words.replace(",", " ").split()]

    def lines(self, heading: str) -> dict[str, Line]:
        return self._sections[heading]

    def section(self, heading: str, needed: Collection[str], optional: Collection[str] = ()) -> dict[str, Line]:
        lines = self._sections[heading]
        for name, line in lines.items():
            if name not in needed and name not in optional:
                raise line.mistake(f"{name!r} is not one of {', '.join((*needed, *optional))}")
        for name in needed:
            if name not in lines:
                raise self._headings[heading].mistake(f"[{heading}] needs a line for {name!r}")
        return lines


def _contents(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.lower().splitlines(), 1):
        if content := line.partition(";")[0].rstrip():
            yield number, content
