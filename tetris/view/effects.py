"""Short animations. Each is a fixed number of pictures, so the loop knows when it next has to draw."""

from collections.abc import Callable, Sequence
from math import cos, inf, sin

from pygame import Rect

from tetris.core.events import Locked
from tetris.core.pieces import WIDTH, Piece
from tetris.layout import Well
from tetris.view.blocks import covering
from tetris.view.canvas import Colour, Layer, Scene
from tetris.view.shapes import faded, veil
from tetris.view.text import text
from tetris.view.theme import WHITE, Theme, mix

STREAK, GLINT, CLEAR, BURST, CALLOUT, FADE = 110, 125, 200, 400, 900, 150
_GOLDEN_ANGLE = 2.39996  # spreads sparks evenly without a random generator


class Effect:
    def __init__(self, start: float, duration: float, pictures: int, draw: Callable[[float], Layer]) -> None:
        self.start, self.step, self.pictures, self.draw = start, duration / pictures, pictures, draw
        self.changes_at = start
        self.layer: Layer = []


class Effects:
    """The effects that run at one depth of the scene."""

    def __init__(self) -> None:
        self.running: list[Effect] = []

    def add_to(self, scene: Scene, now: float) -> float:
        """Return when the picture next changes."""
        wake_at = inf
        for effect in self.running[:]:
            if now >= effect.changes_at:
                index = int((now - effect.start) / effect.step + 1e-6)
                if index >= effect.pictures:
                    self.running.remove(effect)
                    continue
                effect.layer = effect.draw(index / effect.pictures)
                effect.changes_at = effect.start + (index + 1) * effect.step
            scene[effect] = effect.layer
            wake_at = min(wake_at, effect.changes_at)
        return wake_at


def streak(now: float, piece: Piece, rows: int, well: Well, theme: Theme) -> Effect:
    """The wake of a hard drop."""
    shape, cell = piece.shape, well.cell
    left, top = well.corner(piece.x + shape.left, piece.y + shape.top)
    length = min(min(rows, 7) * cell, top - well.area.top)
    width, bands = (shape.right - shape.left + 1) * cell, 10
    tops = dict(piece.cells)

    def draw(progress: float) -> Layer:
        band = max(0, int(length * (1 - progress / 2)) // bands)
        shades = [mix(theme.well, theme.pieces[piece.kind], 0.034 * (1 - progress) * (bands - n)) for n in range(bands)]
        items: Layer = [(shade, (left, top - (n + 1) * band, width, band)) for n, shade in enumerate(shades)]
        for x, y in tops.items():
            at, reach = well.corner(x, y)
            if well.area.top <= top < reach:
                items.append((shades[0], (at, top, cell, reach - top)))
        return items

    return Effect(now, STREAK, 4, draw)


def glint(now: float, piece: Piece, well: Well) -> Effect:
    return Effect(
        now,
        GLINT,
        4,
        lambda progress: covering(piece, well, veil(well.cell, well.cell, WHITE, int(130 * (1 - progress)))),
    )


def wipe(now: float, rows: Sequence[int], well: Well, theme: Theme, duration: int, bright: bool) -> Effect:
    """Full rows that still stand, while the game waits, leave from the middle outwards."""
    left, _, width, _ = well.area

    def draw(progress: float) -> Layer:
        gone = min(width // 2, int(width * 0.62 * progress))
        edge = min(well.cell, width // 2 - gone) * bright
        items: Layer = []
        for y in rows:
            top = well.corner(0, y)[1]
            ground = theme.well if top >= well.area.top else theme.background
            items.append(
                (mix(theme.well, theme.text, 0.9), (left + width // 2 - gone - edge, top, 2 * (gone + edge), well.cell))
            )
            items.append((ground, (left + width // 2 - gone, top, 2 * gone, well.cell)))
        return items

    return Effect(now, duration, duration // 21, draw)


def afterglow(now: float, rows: Sequence[int], well: Well, theme: Theme) -> Effect:
    """Where rows were, when the next piece is already in play: thin, so that every cell still shows."""

    def draw(progress: float) -> Layer:
        height = max(1, int(well.cell * 0.3 * (1 - progress) ** 2))
        bar = veil(well.area.width, height, mix(theme.accent, theme.text, 0.5), 210)
        return [
            (bar, (well.area.left, well.corner(0, y)[1] + (well.cell - height) // 2, *bar.get_size())) for y in rows
        ]

    return Effect(now, CLEAR, 6, draw)


def burst(now: float, cells: Sequence[tuple[int, int, Colour]], well: Well, power: float = 1) -> Effect:
    sparks = [
        (*well.corner(x, y), colour, cos(n * _GOLDEN_ANGLE) * 1.6, (2.6 + sin(n * _GOLDEN_ANGLE)) * power)
        for n, (x, y, colour) in enumerate(cells)
    ]
    cell, inside = well.cell, well.area.contains

    def draw(progress: float) -> Layer:
        size, reach = max(1, int(cell * 0.34 * (1 - progress))), cell * progress * (2 - progress)
        boxes = (
            (colour, (int(x + cell // 3 + across * reach), int(y - rise * reach), size, size))
            for x, y, colour, across, rise in sparks
        )
        return [(colour, box) for colour, box in boxes if inside(box)]

    return Effect(now, BURST, 12, draw)


def clear_sparks(lock: Locked, theme: Theme) -> list[tuple[int, int, Colour]]:
    """Coloured like the rows that went, rising from where the stack's top now is."""
    top, kinds = len(lock.board.rows) - len(lock.rows), lock.board.text()[::-1]
    return [(x, max(0, top - 1), theme.pieces[kinds[y][x]]) for y in lock.rows for x in range(y % 2, WIDTH, 2)]


def callout(now: float, lines: Sequence[tuple[str, Colour]], area: Rect, size: int, motion: bool) -> list[Effect]:
    """Words that stand for a moment and fade. The first line is the largest."""
    items: Layer = []
    y = area.top + size
    for index, (words, colour) in enumerate(lines):
        line = size * 2 // 3 if index else size
        items.append(text(words, area.centerx, y, line, colour, "centre", bold=True, within=area.width))
        y += size if index else size * 5 // 4

    def fading(progress: float) -> Layer:
        alpha = int(190 * (1 - progress))
        return [(source if isinstance(source, tuple) else faded(source, alpha), box) for source, box in items]

    return [Effect(now, CALLOUT, 1, lambda _: items), *[Effect(now + CALLOUT, FADE, 3, fading)] * motion]
