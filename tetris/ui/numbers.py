"""Numbers as people type them."""

from collections.abc import Sequence
from math import floor

from tetris.text import current

_FROM_AN_IME = str.maketrans("\uff0e\u3002\uff0c\u3001\uff0d\u2212\uff05\uff1a", "..,,--%:")
_SWAPPED = str.maketrans(",.", ".,")


def read_number(words: str, example: str) -> float | None:
    """With a point or a comma, and perhaps the unit that follows the number in `example`. None if it is no number.

    If `example` is a clock's minutes and seconds, it may be too, and is read as seconds.
    """
    words = words.translate(_FROM_AN_IME)
    if ":" in words and ":" in example:
        parts = [part.strip() or "0" for part in words.split(":")]
        return sum(int(part) * 60**at for at, part in enumerate(parts[::-1])) if "".join(parts).isdecimal() else None
    number, unit = _split(words.translate(_SWAPPED) if current().decimal == "," else words)
    if not _split(example)[1].startswith(unit):
        return None
    whole, *groups = number.split(",")
    thousands = whole.strip("-0") and all(len(group.partition(".")[0]) == 3 for group in groups)
    try:
        return float(number.replace(",", "" if thousands else "."))
    except ValueError:
        return None


def nearest(values: Sequence[float], number: float) -> float:
    """The greater of two that are as near."""
    if isinstance(values, range):  # which may be too long to go through
        return values[max(0, min(floor((number - values.start) / values.step + 0.5), len(values) - 1))]
    return min(values, key=lambda value: (abs(value - number), -value))


def _split(words: str) -> tuple[str, str]:
    words = "".join(words.lower().split())
    end = next((at for at, sign in enumerate(words) if not (sign.isdecimal() or sign in "-.,")), len(words))
    return words[:end], words[end:]
