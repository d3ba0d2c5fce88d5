"""Pieces and boards as layers of tiles."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import SRCALPHA, Rect, Surface

from tetris.core.board import FULL_ROW, LETTERS, Board
from tetris.core.pieces import DOWN, LEFT, RIGHT, UP, WIDTH, Piece, Shape
from tetris.layout import SKY, Well
from tetris.view.canvas import Colour, Layer
from tetris.view.shapes import corners
from tetris.view.theme import Theme
from tetris.view.tiles import CORNERS, STYLES, outline_tile, seam_of, tile


def _placed(piece: Piece, well: Well) -> list[tuple[int, int, tuple[int, int, int, int]]]:
    """The joins, row and box of each cell that is low enough to show."""
    cell, (left, top, _, height) = well.cell, well.area
    shape, x, y = piece
    return [
        (joins, y + dy, (left + (x + dx) * cell, top + height - (y + dy + 1) * cell, cell, cell))
        for (dx, dy), joins in zip(shape.cells, shape.joins, strict=True)
        if y + dy < height // cell + SKY
    ]


def piece_items(piece: Piece, well: Well, theme: Theme) -> Layer:
    kind, cell, rows = piece.kind, well.cell, well.area.height // well.cell
    colour = theme.pieces[kind]
    return [
        (tile(kind, joins, cell, colour, theme.well, theme) if y < rows else _cut_out(kind, joins, cell, theme), box)
        for joins, y, box in _placed(piece, well)
    ]


@lru_cache(maxsize=200)
def _cut_out(kind: str, joins: int, cell: int, theme: Theme) -> Surface:
    """A tile for where the backdrop is bright. A square one keeps its dark edge."""
    solid = tile(kind, joins, cell, theme.pieces[kind], theme.well, theme)
    if not STYLES[theme.skin.blocks].rounding:
        return solid
    solid = solid.copy()
    solid.set_colorkey(theme.well)
    surface = Surface((cell, cell), SRCALPHA)
    surface.blit(solid, (0, 0))
    return surface


def picture_items(rows: Sequence[str], area: Rect, theme: Theme) -> Layer:
    """Rows of letters, such as a skin's logo, as large as fits. Like neighbours are joined."""
    cell = max(1, min(area.width // len(rows[0]), area.height // len(rows)))
    left, top = area.centerx - len(rows[0]) * cell // 2, area.centery - len(rows) * cell // 2
    kinds = {(x, y): kind for y, row in enumerate(rows) for x, kind in enumerate(row) if kind != "."}
    items: Layer = []
    for (x, y), kind in kinds.items():
        beside = {UP: (x, y - 1), RIGHT: (x + 1, y), DOWN: (x, y + 1), LEFT: (x - 1, y)}
        joins = sum(side for side, place in beside.items() if kinds.get(place) == kind)
        items.append((_cut_out(kind, joins, cell, theme), (left + x * cell, top + y * cell, cell, cell)))
    return items


def outline_items(piece: Piece, well: Well, colour: Colour, theme: Theme, tint: float = 0.14) -> Layer:
    return [
        (outline_tile(piece.kind, joins, well.cell, colour, tint, theme), box) for joins, _, box in _placed(piece, well)
    ]


def covering(piece: Piece, well: Well, surface: Surface) -> Layer:
    return [(surface, box) for _, _, box in _placed(piece, well)]


@lru_cache(maxsize=64)
def miniature(shape: Shape, cell: int, colour: Colour, ground: Colour, theme: Theme) -> Surface:
    """A whole piece in one sprite, for the queue and the hold box."""
    surface = Surface(((shape.right - shape.left + 1) * cell, (shape.top - shape.bottom + 1) * cell))
    surface.fill(ground)
    for (x, y), joins in zip(shape.cells, shape.joins, strict=True):
        place = (x - shape.left) * cell, (shape.top - y) * cell
        surface.blit(tile(shape.kind, joins, cell, colour, ground, theme), place)
    return surface


@lru_cache(maxsize=128)
def _row_items(row: bytes, left: int, top: int, cell: int, theme: Theme, grey: bool) -> Layer:
    items: Layer = []
    for x, code in enumerate(row):
        if code:
            kind = LETTERS[code >> 4]
            surface = tile(kind, code & 15, cell, theme.pieces["#" if grey else kind], theme.well, theme)
            items.append((surface, (left + x * cell, top, cell, cell)))
    return items


def stack_items(board: Board, well: Well, theme: Theme, grey_rows: int = 0) -> Layer:
    cell, rows = well.cell, well.area.height // well.cell
    items: Layer = []
    for y, row in enumerate(board.rows[: rows + SKY]):
        items += _row_items(row, *well.corner(0, y), cell, theme, y < grey_rows)
    return items + _contour(board, well, theme, min(len(board.rows), rows + SKY))


def _contour(board: Board, well: Well, theme: Theme, rows: int) -> Layer:
    """A line in the seam wherever the stack meets empty space."""
    items: Layer = []
    below = FULL_ROW
    for y in range(rows if seam_of(well.cell) and STYLES[theme.skin.blocks].contour else 0):
        row, above = board.bits >> y * WIDTH & FULL_ROW, board.bits >> (y + 1) * WIDTH & FULL_ROW
        items += _row_contour(below, row, above, *well.corner(0, y), well.cell, theme)
        below = row
    return items


@lru_cache(maxsize=128)
def _row_contour(below: int, row: int, above: int, left: int, top: int, cell: int, theme: Theme) -> Layer:
    seam, walled = seam_of(cell), row << 1 | 1 | 2 << WIDTH
    up, down, west, east = row & ~above, row & ~below, row & ~walled, row & ~(walled >> 2)
    *bends, level, upright = _contour_parts(cell, theme)
    size, far = bends[0].get_width(), cell - bends[0].get_width()
    parts = (
        (up, level, 0, 0, cell, seam),
        (down, level, 0, cell - seam, cell, seam),
        (west, upright, 0, 0, seam, cell),
        (east, upright, cell - seam, 0, seam, cell),
        (up & west, bends[0], 0, 0, size, size),
        (up & east, bends[1], far, 0, size, size),
        (down & west, bends[2], 0, far, size, size),
        (down & east, bends[3], far, far, size, size),
    )
    return [
        (source, (left + x * cell + dx, top + dy, width, height))
        for exposed, source, dx, dy, width, height in parts
        if exposed
        for x in range(WIDTH)
        if exposed >> x & 1
    ]


@lru_cache(maxsize=8)
def _contour_parts(cell: int, theme: Theme) -> list[Surface]:
    """The bend round each corner, then a level and an upright line. A layer of nothing but sprites is drawn faster."""
    radius, seam, bends = cell // 7, seam_of(cell), []
    for index, (_, right, low) in enumerate(CORNERS):
        bend = Surface((radius + seam, radius + seam), SRCALPHA)
        bend.fill((*theme.contour, 0))
        bend.blit(corners(radius, theme.contour, outside=True)[index], (0 if right else seam, 0 if low else seam))
        bend.blit(corners(radius + seam, theme.well, outside=True)[index], (0, 0))
        bends.append(bend)
    lines = [Surface((cell, seam)), Surface((seam, cell))]
    for line in lines:
        line.fill(theme.contour)
    return bends + lines


@lru_cache(maxsize=8)
def _dotted_row(cell: int, ground: Colour, dots: Colour) -> Surface:
    surface = Surface((WIDTH * cell, cell))
    surface.fill(ground)
    size = max(1, cell // 14)
    for x in range(1, WIDTH):
        surface.fill(dots, (x * cell - size // 2, 0, size, size))
    return surface


def ground_items(well: Well, theme: Theme, grid: bool) -> Layer:
    left, top, width, height = well.area
    if not grid or well.cell < 8:
        return [(theme.well, (left, top, width, height))]
    row = _dotted_row(well.cell, theme.well, theme.dots)
    return [(row, (left, y, width, well.cell)) for y in range(top, top + height, well.cell)]


def rim_items(well: Well, colour: Colour) -> Layer:
    (left, top, width, height), rim = well.area, well.rim
    return [
        (colour, (left - rim, top, rim, height)),
        (colour, (left + width, top, rim, height)),
        (colour, (left - rim, top + height, width + 2 * rim, rim)),
    ]


def still_life(board: Board, well: Well, theme: Theme, muted: bool = False) -> Layer:
    """A board in its well, for a picture in a menu."""
    shown = Board.from_rows(board.height, board.rows[: well.area.height // well.cell])
    return (
        ground_items(well, theme, True)
        + rim_items(well, theme.rim)
        + stack_items(shown, well, theme, board.height if muted else 0)
    )
