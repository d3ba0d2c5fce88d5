"""The game's icon, for the window and the site."""

import pygame

from tetris.resources import identity

BACKDROP = "#0b0e14"


def draw_piece(
    surface: pygame.Surface, cells: list[tuple[int, int]], at: tuple[int, int], cell: int, tint: str
) -> None:
    """Joined cells with a lit top edge."""
    colour = pygame.Color(tint)
    gap = max(1, cell // 16)
    for column, row in cells:
        box = pygame.Rect(at[0] + column * cell, at[1] + row * cell, cell, cell)
        surface.fill(colour.lerp(BACKDROP, 0.25), box)
        surface.fill(colour, box.inflate(-2 * gap, -2 * gap))
        if (column, row - 1) not in cells:
            surface.fill(colour.lerp("white", 0.55), (box.topleft, (cell, 2 * gap)))


def draw_icon(size: int) -> pygame.Surface:
    """A T piece, inside the circle that Android may crop an icon to."""
    icon = pygame.Surface((size, size))
    icon.fill(BACKDROP)
    cell = round(size * 0.22)
    corner = (size - 3 * cell) // 2, (size - 2 * cell) // 2
    draw_piece(icon, [(0, 0), (1, 0), (2, 0), (1, 1)], corner, cell, identity()["accent"])
    return icon
