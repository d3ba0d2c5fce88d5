"""One line of text that is being typed."""

from typing import NamedTuple


class TextLine(NamedTuple):
    text: str = ""
    start: int = 0  # of the selection; with none, both are the caret
    end: int = 0

    def reaching(self, step: int) -> "TextLine":
        """With the character before or after the caret selected, unless something is already."""
        if self.start < self.end:
            return self
        beside = max(0, min(self.start + step, len(self.text)))
        return TextLine(self.text, min(self.start, beside), max(self.end, beside))

    def inserting(self, words: str, limit: int) -> "TextLine":
        """As much of `words` as the limit allows, in place of the selection."""
        head, tail = self.text[: self.start], self.text[self.end :]
        head += words[: max(0, limit - len(head + tail))]
        return TextLine(head + tail, len(head), len(head))
