"""Puts a scene on the screen, redrawing only where it differs from the one before."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from pygame import Rect, Surface, transform

Colour = tuple[int, int, int]
Box = tuple[int, int, int, int]


class Tint(NamedTuple):
    """A fill that changes what is under it, as one of pygame's BLEND flags says."""

    colour: Colour
    blend: int


Item = tuple[Surface | Colour | Tint | None, Box]  # what is drawn, and exactly what it covers; None bares the backdrop
Layer = list[Item]  # never changed once it is in a scene, so the same list means the same picture
Scene = dict[object, Layer]  # from back to front

BACKDROP = "backdrop"  # if a scene has this layer, it comes first and covers everything
_NOWHERE, _ONLY_SPRITES = Rect(0, 0, 0, 0), {Surface}
_COST_OF_AN_AREA = 20_000  # in pixels: two areas are drawn as one if that wastes less
_BAND = 250_000  # pixels that are drawn between two looks at the clock


def sprite(surface: Surface, x: int, y: int) -> Item:
    return surface, (x, y, *surface.get_size())


def centred(surface: Surface, x: int, y: int) -> Item:
    width, height = surface.get_size()
    return surface, (x - width // 2, y - height // 2, width, height)


def fill(colour: Colour, area: Rect) -> Item:
    return colour, (area.x, area.y, area.width, area.height)


def shifted(layer: Layer, right: int, down: int) -> Layer:
    if not right and not down:
        return layer
    return [(source, (x + right, y + down, width, height)) for source, (x, y, width, height) in layer]


def scaled(layer: Layer, x: int, y: int, factor: float) -> Layer:
    """About a point, and roughly: it is for a picture that shows for a frame or two."""
    items: Layer = []
    for source, (left, top, width, height) in layer:
        right, bottom = x + round((left + width - x) * factor), y + round((top + height - y) * factor)
        left, top = x + round((left - x) * factor), y + round((top - y) * factor)
        size = right - left, bottom - top
        items.append((transform.scale(source, size) if isinstance(source, Surface) else source, (left, top, *size)))
    return items


def _bands(area: Rect) -> list[Rect]:
    step = max(1, _BAND // area.w)
    return [area.clip(area.left, top, area.w, step) for top in range(area.top, area.bottom, step)]


class Canvas:
    """Most of a frame's time is spent here, so whatever can be is left to loops that run in C."""

    def __init__(self, surface: Surface, background: Colour) -> None:
        self._surface, self._background = surface, background
        self._whole = surface.get_rect()
        self._scene: Scene = {}
        self._bounds: dict[object, Rect] = {}
        self._parts: dict[object, tuple[list[Rect], bool]] = {}  # the areas, and if all are sprites
        self.owed = [self._whole]  # what the next frame has to draw, whatever it costs

    def show(
        self, scene: Scene, urgent: Collection[object] = (), is_late: Callable[[], bool] = lambda: False
    ) -> list[Rect]:
        """Draw what changed, and return where. The scene is not to be changed afterwards.

        What is owed and any changes to `urgent` layers come first. If there are such layers, the rest is drawn only
        until the frame `is_late`, and is then owed.
        """
        before, self._scene = self._scene, scene
        if scene == before and not self.owed:
            return []
        drawn, self.owed, others = self.owed, [], []
        for key in [key for key in before if key not in scene]:
            del self._parts[key]
            others.append(self._bounds.pop(key))
        for key in [key for key, layer in scene.items() if (old := before.get(key)) is not layer and old != layer]:
            changes = self._replace(key, before.get(key), scene[key])
            if key in urgent:
                self._merge(drawn, changes)
            else:
                others += changes
        if urgent and others and (sum([area.w * area.h for area in others]) > _BAND or is_late()):
            self._draw_all(drawn)
            return self._draw_in_bands(others, drawn, is_late)
        self._draw_all(self._merge(drawn, others))
        return drawn

    def _draw_in_bands(self, areas: list[Rect], drawn: list[Rect], is_late: Callable[[], bool]) -> list[Rect]:
        """A frame always draws something. Returns `drawn` with what it has added."""
        self.owed = [band for area in self._merge([], areas) for band in _bands(area)]
        while self.owed and not (drawn and is_late()):
            drawn.append(self.owed.pop(0))
            self._draw_all(drawn[-1:])
        return drawn

    def _draw_all(self, areas: list[Rect]) -> None:
        keys = list(self._scene)
        bounds = list(map(self._bounds.__getitem__, keys))
        for area in areas:
            self._draw(area, list(map(keys.__getitem__, area.collidelistall(bounds))))
        self._surface.set_clip(None)

    def _replace(self, key: object, old: Layer | None, layer: Layer) -> list[Rect]:
        """Returns where something has gone and where something has come, which may be far apart."""
        if not layer:
            was = self._bounds.get(key, _NOWHERE)
            self._bounds[key], self._parts[key] = _NOWHERE, ([], False)
            return [was]
        sources, boxes = zip(*layer, strict=True)
        areas = list(map(Rect, boxes))
        self._parts[key] = areas, set(map(type, sources)) == _ONLY_SPRITES
        bounds = self._bounds[key] = areas[0].unionall(areas)
        if not old:
            return [bounds]
        had, has = set(old), set(layer)
        changes = [[box for _, box in items] for items in (had - has, has - had) if items]
        return [Rect(boxes[0]).unionall(boxes) for boxes in changes] or [bounds]

    def _merge(self, dirty: list[Rect], areas: list[Rect]) -> list[Rect]:
        """Adds to `dirty`, and returns it."""
        for area in filter(None, map(self._whole.clip, areas)):
            for other in dirty:
                both = other.union(area)
                if both.w * both.h <= other.w * other.h + area.w * area.h + _COST_OF_AN_AREA:
                    dirty.remove(other)
                    self._merge(dirty, [both])
                    break
            else:
                dirty.append(area)
        return dirty

    def _draw(self, area: Rect, keys: list[object]) -> None:
        surface, scene = self._surface, self._scene
        surface.set_clip(area)
        if BACKDROP not in scene:
            surface.fill(self._background, area)
        for key in keys:
            layer: list[Any] = scene[key]
            areas, only_sprites = self._parts[key]
            if only_sprites:
                surface.fblits(map(layer.__getitem__, area.collidelistall(areas)))
                continue
            for index in area.collidelistall(areas):
                source = layer[index][0]
                if type(source) is tuple:
                    surface.fill(source, area.clip(areas[index]))
                elif type(source) is Tint:
                    surface.fill(source.colour, area.clip(areas[index]), source.blend)
                elif source is None:
                    self._draw(area.clip(areas[index]), [BACKDROP] if BACKDROP in scene else [])
                    surface.set_clip(area)
                else:
                    surface.blit(source, areas[index])
