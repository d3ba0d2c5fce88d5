"""A theme's colours by what they are for, and arithmetic on colours."""

from functools import lru_cache

from tetris.profile.themes import THEMES
from tetris.resources import identity
from tetris.view.canvas import Colour

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
TEXT_CONTRAST = 4.5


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
