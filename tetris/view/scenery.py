"""The kinds of scenery that a skin can name. What matters most stands at the sides, clear of the well."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import cos, pi, sin

from tetris.view.shapes import Point
from tetris.view.sketch import Sketch, Tone

_MOST_BANDS, _THINNEST_BAND = 56, 5
_ALL_STARS_FROM = 400  # pixels of sky
_LIGHT = Tone(1, 1)


@lru_cache(maxsize=2)
def sketched(scenery: str, width: int, height: int, seed: int) -> Sketch:
    sketch = Sketch(width, height, seed)
    SCENERIES[scenery](sketch)
    return sketch


def _bands(horizon: float) -> Iterator[tuple[float, float, float]]:
    """The top, the bottom and the share of the horizon's colour of each band of the sky."""
    bands = min(_MOST_BANDS, 1 + int(horizon / _THINNEST_BAND))
    for band in range(bands):
        yield band * horizon / bands, (band + 1) * horizon / bands, (band / bands) ** 2


def _sky(on: Sketch, horizon: float, stars: int = 60) -> None:
    for top, bottom, glow in _bands(horizon):
        on.box(Tone(glow), 0, top, on.width, bottom - top)
    on.box(Tone(1), 0, horizon, on.width, on.height + 1 - horizon)
    for _ in range(int(stars * min(1, horizon / _ALL_STARS_FROM))):
        depth, size = on.between(0, 0.85) ** 1.5, on.unit * on.between(0.14, 0.36)
        on.box(Tone(depth**2, on.between(0.3, 0.9) * (1 - depth)), on.between(0, on.width), depth * horizon, size, size)


def _sun(on: Sketch, horizon: float, above: float, size: float) -> Point:
    """With rings of haze. On an upright screen it keeps right, where there is room beside the well."""
    side = 0.11 if on.width > on.height and on.between(0, 1) < 0.5 else 0.9
    x, y, radius = side * on.width, horizon - min(above, 0.2 * on.width / on.unit + 4) * on.unit, size * on.unit
    for top, bottom, glow in _bands(horizon):
        for reach, haze in ((2.7, 0.05), (1.95, 0.11), (1.4, 0.2)):
            if top < y + reach * radius and y - reach * radius < bottom:
                on.disc(Tone(glow, haze), x, y, reach * radius, top, bottom, faint=True)
    on.disc(_LIGHT, x, y, radius, 0, horizon)
    return x, y


def _steps(on: Sketch, low: float, high: float) -> Iterator[float]:
    """Across the whole width, in strides of these many units."""
    x = -on.between(0, low) * on.unit
    while x < on.width + low * on.unit:
        yield x
        x += on.between(low, high) * on.unit


def _hill(on: Sketch, tone: Tone, level: float, swell: float) -> Callable[[float], float]:
    """Returns its height at any `x`."""
    phase, length = on.between(0, 7), on.between(13, 20) * on.unit

    def height(x: float) -> float:
        return level - swell * on.unit * (sin(x / length + phase) + 0.45 * sin(x / length * 1.9 + 3 * phase))

    foot = level + 1.5 * swell * on.unit
    on.polygon(tone, [(0, foot), *((x := on.width * n / 48, height(x)) for n in range(49)), (on.width, foot)])
    on.box(tone, 0, foot, on.width, on.height + 1 - foot)
    return height


def _pine(on: Sketch, tone: Tone, x: float, foot: float, tall: float) -> None:
    side = ((0.13, 0.66), (0.06, 0.66), (0.2, 0.36), (0.1, 0.36), (0.27, 0.04), (0.2, -0.2))
    outline = [(0, 1), *side, *((-across, up) for across, up in reversed(side))]
    on.polygon(tone, [(x + across * tall, foot - (up - 0.1) * tall) for across, up in outline])


def _peaks(on: Sketch) -> None:
    horizon = 0.72 * on.height
    _sky(on, horizon)
    _sun(on, horizon, 24, 8)
    for depth, land in enumerate((0.3, 0.52, 0.74)):
        foot = horizon + (3 + 7 * depth) * on.unit
        for x in _steps(on, 17, 30):
            tall = on.between(13, 25 - 3 * depth) * on.unit
            apex, wide, bend = (x, foot - tall), tall * on.between(1.1, 1.5), on.between(0.3, 0.55)
            east = [(x + wide * bend, foot - tall * (0.9 - bend)), (x + wide, foot)]
            on.polygon(Tone(0.9, 0, land), [(x - wide, foot), (x - wide * bend, foot - tall * 0.55), apex, *east])
            crease = [(x + wide * 0.3, foot), (x + wide * 0.02, foot - tall * 0.4), (x + wide * 0.1, foot - tall * 0.6)]
            on.polygon(Tone(1, 0.06, land - 0.09), [apex, *east, *crease])
        on.box(Tone(0.9, 0, land), 0, foot, on.width, on.height + 1 - foot)
    ground = _hill(on, Tone(1, 0, 1), on.height - 6 * on.unit, 2)
    for x in _steps(on, 2, 11):
        _pine(on, Tone(1, 0, 1), x, ground(x), on.between(4, 10) * on.unit)


def _dunes(on: Sketch) -> None:
    horizon = 0.7 * on.height
    _sky(on, horizon, 30)
    _sun(on, horizon, 13, 10)
    for depth in range(5):
        level = horizon + (on.height - horizon) * (depth / 5) ** 1.2
        _hill(on, Tone(1, 0, 0.2 + 0.19 * depth), level, 2 + 0.6 * depth)


def _pines(on: Sketch) -> None:
    horizon = 0.76 * on.height
    _sky(on, horizon, 90)
    _sun(on, horizon, 36, 6)
    for depth, land in enumerate((0.35, 0.62, 1)):
        tone = Tone(1, 0, land)
        ground = _hill(on, tone, horizon + (on.height - horizon) * 0.4 * depth, 2.5)
        for x in _steps(on, 2.5 + 2 * depth, 4 + 6 * depth):
            _pine(on, tone, x, ground(x), on.between(5, 9) * (1 + 0.9 * depth) * on.unit)


def _sea(on: Sketch) -> None:
    horizon = 0.68 * on.height
    deep = on.height + 1 - horizon
    _sky(on, horizon, 30)
    x, _ = _sun(on, horizon, 6, 10)
    for band in range(20):
        on.box(Tone(0.8, 0, 0.3 + 0.033 * band), 0, horizon + deep * band / 20, on.width, deep / 20)
    for step in range(16):
        near = (step / 16) ** 1.4
        y, thick = horizon + on.unit / 2 + deep * near, on.unit * (0.3 + 0.5 * near)
        half = on.between(3, 11) * on.unit * (1.1 - near)
        on.box(Tone(1, 0.9, 0.75 * near), x - half + on.between(-3, 3) * on.unit, y, 2 * half, thick)
        for _ in range(4):
            on.box(Tone(1, 0.1, 0.2 + 0.6 * near), on.between(-0.1, 1) * on.width, y, half, thick / 2)
    for land, wide, tall in ((0.45, 44, 8), (0.75, 27, 11)):
        shore = ((-1, 0), (-0.6, 0.45), (-0.4, 0.5), (-0.15, 1), (0.1, 0.85), (0.35, 0.4), (0.6, 0.3), (1, 0))
        on.polygon(
            Tone(0.8, 0, land), [(on.width - x + a * wide * on.unit, horizon - b * tall * on.unit) for a, b in shore]
        )


def _city(on: Sketch) -> None:
    horizon = 0.8 * on.height
    _sky(on, horizon, 40)
    _sun(on, horizon, 42, 7)
    for depth, land in enumerate((0.35, 0.65, 0.97)):
        on.box(Tone(0.9, 0, land), 0, horizon + (8 * depth - 3) * on.unit, on.width, on.height)
        for x in _steps(on, 5 + 2 * depth, 8 + 3 * depth):
            wide, pane = on.between(6, 8 + 2 * depth) * on.unit, (0.5 + 0.25 * depth) * on.unit
            top = horizon + (12 * depth - on.between(4, 30)) * on.unit
            on.box(Tone(0.9, 0, land), x, top, wide, on.height + 1 - top)
            on.box(Tone(0.9, 0, land), x + wide / 3, top - 2 * on.unit, on.between(0.02, 0.3) * wide, 3 * on.unit)
            for _ in range(4 * depth):
                across, down = int(on.between(0, wide / pane / 2 - 1)), int(on.between(0, 7))
                lit = Tone(1, 1, on.between(0, 0.6))
                on.box(lit, x + pane * (1 + 2 * across), top + pane * (2 + 3 * down), pane, 1.4 * pane)


def _road(on: Sketch) -> None:
    horizon = 0.66 * on.height
    deep, middle = on.height + 1 - horizon, on.width / 2
    _sky(on, horizon)
    x, y = _sun(on, horizon, 13, 12)
    for slat in range(5):
        top = y + 2.4 * slat * on.unit
        on.disc(Tone((top / horizon) ** 2, 0.2), x, y, 12.3 * on.unit, top, top + (0.4 + 0.25 * slat) * on.unit)
    ridge = [(x, horizon - on.between(0.5, 7) * on.unit) for x in _steps(on, 4, 9)]
    on.polygon(Tone(0.8, 0, 0.62), [(-9 * on.unit, horizon), *ridge, (on.width + 9 * on.unit, horizon)])
    for band in range(12):
        on.box(Tone(1, 0, 0.72 + 0.025 * band), 0, horizon + deep * band / 12, on.width, deep / 12)
    line, lanes = Tone(1, 0.1, 0.25), int(middle / on.unit / 7) + 1
    for lane in range(-lanes, lanes + 1):
        far, near = middle + 7 * lane * on.unit, middle + 30 * lane * on.unit
        on.polygon(line, [(far, horizon), (near - on.unit / 4, on.height), (near + on.unit / 4, on.height)])
    for step in range(8):
        on.box(line, 0, horizon + deep * (step / 7.5) ** 2, on.width, on.unit * (0.15 + step / 28))


def _cave(on: Sketch) -> None:
    _sky(on, 0.8 * on.height, 25)
    for depth, land in enumerate((0.3, 0.62, 1)):
        for edge, inwards in ((0, 1), (on.height, -1)):
            rock: list[Point] = [(-20 * on.unit, edge)]
            for index, x in enumerate(_steps(on, 2, 6)):
                reach = on.between(12, 38) if index % 3 == 1 else on.between(11, 16)
                rock.append((x, edge + inwards * reach * (1.15 - 0.36 * depth) * on.unit))
            on.polygon(Tone(0.8, 0, land), [*rock, (on.width + 20 * on.unit, edge)])
    for x in _steps(on, 14, 30):
        for lean in (-0.45, 0.5, 0.05):
            tall, foot = on.between(5, 13) * on.unit, on.height - 2 * on.unit
            tip, neck, half = (x + lean * tall, foot - tall), x + 0.75 * lean * tall, tall / 7
            for side, tone in ((-half, Tone(1, 0.9, 0.1)), (half, Tone(1, 0.6, 0.4))):
                on.polygon(tone, [(x, foot), (x + side / 2, foot), (neck + side, foot - 0.75 * tall), tip])


def _orbit(on: Sketch) -> None:
    _sky(on, on.height, 170)
    x, y, radius = 0.88 * on.width, 0.68 * on.height, 17 * on.unit

    def ring(start: float) -> None:
        for outer, inner, tone in ((1.9, 1.62, Tone(1, 0.45)), (1.55, 1.35, Tone(1, 0.75))):
            arc = [(cos(start + pi * n / 24), sin(start + pi * n / 24)) for n in range(25)]
            edge = [(a * reach, b * reach / 4) for reach, way in ((outer, 1), (inner, -1)) for a, b in arc[::way]]
            on.polygon(tone, [(x + a * radius, y + (b - a / 4) * radius) for a, b in edge])

    ring(pi)
    for belt in range(12):
        tone = Tone(1, on.between(0.55, 0.9), belt / 16)
        on.disc(tone, x, y, radius, y + radius * (belt / 6 - 1), y + radius * (belt / 6 - 0.8))
    ring(0)
    for across, down, size in ((0.1, 0.66, 4), (0.2, 0.1, 1.6)):
        on.disc(Tone(0.8, 0.6), across * on.width, down * on.height, size * on.unit)
    wide = 1.2 * on.width
    for lift, tone in ((1.6, Tone(1, 0.15)), (0.5, Tone(1, 0.6)), (0, Tone(1, 0, 0.85))):
        on.disc(tone, 0.3 * on.width, on.height - (11 + lift) * on.unit + wide, wide)


def _bricks(on: Sketch) -> None:
    pixel = max(1, round(0.6 * on.unit))
    wide, tall = 20 * pixel, 10 * pixel
    on.box(Tone(0, 0, 1), 0, 0, on.width, on.height)
    for row, y in enumerate(range(0, on.height, tall)):
        for x in range(-wide // 2 * (row % 2), on.width, wide):
            shade = round(min(1, y / on.height * 0.8 + on.between(0, 0.3)), 1)
            on.box(Tone(shade, 0.22), x, y, wide - pixel, tall - pixel)
            on.box(Tone(shade), x + pixel, y + pixel, wide - 2 * pixel, tall - 2 * pixel)


SCENERIES: dict[str, Callable[[Sketch], None]] = {
    "plain": lambda on: _sky(on, on.height, 0),
    "peaks": _peaks,
    "dunes": _dunes,
    "sea": _sea,
    "pines": _pines,
    "city": _city,
    "road": _road,
    "cave": _cave,
    "orbit": _orbit,
    "bricks": _bricks,
}
