"""The picture behind everything: a place that follows the mode and the level, with a dim window for each well."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from pygame import Rect, Surface

from tetris.core.game import Game
from tetris.core.pieces import WIDTH
from tetris.layout import Layout, Well
from tetris.memo import memo
from tetris.profile.skins import OTHER, Place
from tetris.view.canvas import BACKDROP, Colour, Layer, Scene
from tetris.view.scenery import sketched
from tetris.view.sketch import Sketch
from tetris.view.style import Style

_STRIPS = 24
_SWEEP_AFTER, _SWEEP_STEP = 400, 16  # once the clear that caused it is over, and then a strip a frame


def _sketch(place: Place, size: tuple[int, int]) -> Sketch:
    return sketched(place.scenery, *size, sum(place.top + place.horizon))


@lru_cache(maxsize=32)
def postcard(place: Place, width: int, height: int) -> Surface:
    """A small picture of a place, such as `theme.place_of(mode)`."""
    surface = Surface((width, height))
    _sketch(place, (width, height)).paint(surface, surface.get_rect(), place)
    return surface


class _Setting(NamedTuple):
    """All that a picture depends on but its place."""

    style: Style
    wells: list[Well]
    with_text: bool
    bold: bool
    mode: str


class Backdrop:
    """A new level's place rises from the bottom in strips, since all of it is too much for one frame."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = Surface(size)
        width, height = size
        step = -(-height // _STRIPS)
        self._strips = [Rect(0, top, width, min(step, height - top)) for top in range(0, height, step)]
        self._follow, self._colours = memo(self._change), memo(_outside_and_inside)
        self._shown: tuple[_Setting, Place] | None = None
        self._layer: Layer = [(None, (0, 0, 0, 0))] * len(self._strips)
        self._stage = 0
        self._left = 0  # strips, from the top, that still show the last place
        self._now, self._next_at = 0.0, inf

    def add_to(
        self, scene: Scene, style: Style, layout: Layout | None, game: Game | None, now: float, bold: bool = False
    ) -> float:
        """Behind a game if there is a `layout`, and else behind a menu. Returns when it next changes."""
        self._now = now
        if game:
            self._follow(style, layout, bold, game.setup.mode, max(game.stack.level - 1, game.stack.lines // 10))
        else:
            self._follow(style, layout, bold, OTHER, 0)
        if now >= self._next_at and self._shown:
            self._left -= 1
            self._paint(*self._shown, self._left, self._left + 1)
            self._next_at = now + _SWEEP_STEP if self._left else inf
        scene[BACKDROP] = self._layer
        return self._next_at

    def _change(self, style: Style, layout: Layout | None, bold: bool, mode: str, stage: int) -> None:
        wells = [well for well in (layout.well, layout.rival, *layout.crowd) if well] if layout else []
        setting = _Setting(style, wells, not layout or bool(layout.panel), bold, mode)
        before, self._shown = self._shown, (setting, style.theme.place_of(mode, stage))
        risen, self._stage = stage == self._stage + 1, stage  # and not sought in a replay
        if before == self._shown:
            return
        if style.motion and risen and before and before[0] == setting:
            self._left, self._next_at = len(self._strips), self._now + _SWEEP_AFTER
        else:
            self._left, self._next_at = 0, inf
            self._paint(*self._shown, 0, len(self._strips))

    def _paint(self, setting: _Setting, place: Place, first: int, end: int) -> None:
        surface, strips = self._surface, self._strips[first:end]
        area, sketch = strips[0].unionall(strips), _sketch(place, surface.get_size())
        outside, inside = self._colours(setting, place)
        sketch.paint(surface, area, outside)
        for well in setting.wells:
            if window := area.clip(well.area):
                sketch.paint(surface, window, inside)
                if setting.style.grid and well.cell >= 8:
                    self._dot(well, window, setting.style.theme.dots)
        fresh: Layer = [(surface.subsurface(strip), (*strip.topleft, *strip.size)) for strip in strips]
        self._layer = self._layer[:first] + fresh + self._layer[end:]

    def _dot(self, well: Well, within: Rect, colour: Colour) -> None:
        (left, top, _, height), cell, size = well.area, well.cell, max(1, well.cell // 14)
        for y in range(top, top + height, cell):
            if within.top - size < y < within.bottom:
                for x in range(1, WIDTH):
                    self._surface.fill(colour, (left + x * cell - size // 2, y, size, size))


def _outside_and_inside(setting: _Setting, place: Place) -> tuple[Place, Place]:
    theme = setting.style.theme
    outside = theme.behind_text(place, setting.bold) if setting.with_text else place
    return outside, theme.behind_pieces(place) if setting.wells else place
