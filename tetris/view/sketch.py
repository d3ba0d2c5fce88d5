"""A flat picture as a list of shapes, any part of which can be painted in any place's colours."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface, draw

from tetris.profile.skins import Place
from tetris.view.canvas import Colour
from tetris.view.shapes import Point
from tetris.view.theme import mix

_SMOOTH_BELOW = 1100  # pixels on the shorter side; on a finer screen nobody sees the steps of an edge
_MULTIPLIER, _MODULUS = 48_271, 2**31 - 1  # Lehmer's generator, as the page has no `random`


class Tone(NamedTuple):
    """A colour, as shares of a place's four."""

    horizon: float
    light: float = 0
    land: float = 0


@lru_cache(maxsize=512)
def _colour(tone: Tone, place: Place) -> Colour:
    colour = mix(place.top, place.horizon, tone.horizon)
    if tone.light:
        colour = mix(colour, place.light, tone.light)
    return mix(colour, place.land, tone.land) if tone.land else colour


class Sketch:
    """Takes `x` and `y` in pixels. `unit` is a hundredth of the shorter side, or a little more on a tall screen."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.width, self.height, self._state = width, height, pow(_MULTIPLIER, seed + 2, _MODULUS)
        self.unit = min(height, (2 * width + height) / 3, 1.25 * width) / 100
        self._boxes: list[Rect] = []
        self._shapes: list[tuple[Tone, Sequence[Point], tuple[Point, float] | None, bool]] = []
        self._smooth = min(width, height) < _SMOOTH_BELOW

    def between(self, low: float, high: float) -> float:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return low + (high - low) * self._state / _MODULUS

    def box(self, tone: Tone, x: float, y: float, width: float, height: float) -> None:
        self._boxes.append(Rect(x, y, max(1, int(x + width) - int(x)), max(1, int(y + height) - int(y))))
        self._shapes.append((tone, (), None, False))

    def polygon(self, tone: Tone, points: Sequence[Point]) -> None:
        xs, ys = zip(*points, strict=True)
        self._boxes.append(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(6, 6))
        self._shapes.append((tone, [(int(x), int(y)) for x, y in points], None, self._smooth))

    def disc(
        self, tone: Tone, x: float, y: float, radius: float, top: float = 0, bottom: float = 1e5, faint: bool = False
    ) -> None:
        """Its part between two heights. The edge of a `faint` one is not worth smoothing."""
        box = Rect(x - radius - 2, y - radius - 2, 2 * radius + 4, 2 * radius + 4)
        if box := box.clip(0, int(top), self.width, int(bottom) - int(top)):
            self._boxes.append(box)
            self._shapes.append((tone, (), ((x, y), radius), self._smooth and not faint))

    def paint(self, surface: Surface, area: Rect, place: Place) -> None:
        for index in area.collidelistall(self._boxes):
            (tone, points, disc, smooth), box = self._shapes[index], area.clip(self._boxes[index])
            colour = _colour(tone, place)
            surface.set_clip(box)
            if disc and smooth:
                draw.aacircle(surface, colour, *disc)
            elif disc:
                draw.circle(surface, colour, *disc)
            elif points:
                draw.polygon(surface, colour, points)
                if smooth:
                    draw.aalines(surface, colour, True, points)
            else:
                surface.fill(colour, box)
        surface.set_clip(None)
