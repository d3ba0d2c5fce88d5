"""Colours. A new theme is one more entry in THEMES, and its name in the setting."""

from functools import lru_cache

from tetris.resources import identity
from tetris.view.canvas import Colour

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
TEXT_CONTRAST = 4.5

# The pieces are I J L O S T Z, then garbage.
_BRIGHT = "2fd0ee 4f7dfb ff9838 ffd53d 52d869 bc6bf7 f9536a 707b8e"
_BRIGHT_SAFE = "99e6ff 2768e6 e69207 fff362 17ae88 c276c1 cc3825 707b8e"
_DEEP = "089db9 3563e9 e4700c b38a00 1f9e45 9b45dd e3324d 848d9e"
_DEEP_SAFE = "0f95dd 1d2793 c7680f 8e834e 056752 a04290 89120e 848d9e"

# Background, panel, raised panel, well, rim, text, muted text, danger and good; the pieces; the colour-blind pieces.
THEMES = {
    "dark": ("0b0e14 151a25 232b3c 06080c 3b465e f0f4fa 9aa6bc ff7484 62dd8b", _BRIGHT, _BRIGHT_SAFE),
    "light": ("edf0f6 ffffff dde3ee ffffff a3aec2 141a26 4f5a70 b81630 0d6e35", _DEEP, _DEEP_SAFE),
    "high contrast": (
        "000000 1a1a1a 333333 000000 ffffff ffffff e6e6e6 ff9aa6 70ff9c",
        "00f0ff 6690ff ffa030 ffff30 40ff60 e070ff ff5060 a0a0a0",
        _BRIGHT_SAFE,
    ),
}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def contrast(first: Colour, second: Colour) -> float:
    """The ratio that WCAG defines."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else float(((part / 255 + 0.055) / 1.055) ** 2.4) for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _colours(words: str) -> list[Colour]:
    return [(red, green, blue) for red, green, blue in map(bytes.fromhex, words.split())]


class Theme:
    def __init__(self, name: str, colour_blind: bool, accent: str) -> None:
        surfaces, *palettes = THEMES[name]
        colours = _colours(surfaces)
        self.background, self.panel, self.raised, self.well, self.rim = colours[:5]
        self.text, self.muted, self.danger, self.good = colours[5:]
        self.pieces = dict(zip("IJLOSTZ#", _colours(palettes[colour_blind]), strict=True))
        self.patterned = colour_blind
        self.dots = mix(self.well, self.rim, 0.75)
        self.contour = mix(self.well, self.text, 0.6)
        # The accent is the publisher's choice, so it is moved towards the text's colour until it can be read.
        [self.accent] = _colours(accent.strip().removeprefix("#"))
        while contrast(self.accent, self.raised) < TEXT_CONTRAST:
            self.accent = mix(self.accent, self.text, 0.1)


@lru_cache
def theme_named(name: str, colour_blind: bool = False) -> Theme:
    return Theme(name, colour_blind, identity()["accent"])
