"""The site's icons and link preview, drawn from the identity file."""

import io

import pygame

from tetris.host.icon import BACKDROP, draw_icon, draw_piece
from tetris.resources import font_path, identity

_PREVIEW = (1200, 630)
_CELL = 70
_MARGIN = 80
_TEXT_WIDTH = 580
# Pieces by colour, as (column, row).
_STACK = {
    "#39435a": [(0, 6), (0, 7), (0, 8), (1, 8)],
    "#2c3447": [(3, 8), (4, 8), (5, 8), (4, 7)],
    "#47536e": [(5, 4), (5, 5), (5, 6), (5, 7)],
}
_FALLING = [(1, 1), (2, 1), (3, 1), (2, 2)]


def icon_png(size: int) -> bytes:
    return _png(draw_icon(size))


def preview_png() -> bytes:
    pygame.font.init()
    picture = pygame.Surface(_PREVIEW)
    picture.fill(BACKDROP)
    for tint, cells in {**_STACK, identity()["accent"]: _FALLING}.items():
        draw_piece(picture, cells, (_PREVIEW[0] - 6 * _CELL - _MARGIN // 2, 0), _CELL, tint)
    title = pygame.Font(font_path(bold=True), 140).render(identity()["title"], True, "#e8ecf4")
    if title.width > _TEXT_WIDTH:
        title = pygame.transform.smoothscale_by(title, _TEXT_WIDTH / title.width)
    words = pygame.Font(font_path(bold=False), 36).render(identity()["description"], True, "#9aa5b8", None, _TEXT_WIDTH)
    top = (_PREVIEW[1] - title.height - words.height) // 2 - _MARGIN // 4
    picture.blit(title, (_MARGIN, top))
    picture.blit(words, (_MARGIN, top + title.height))
    return _png(picture)


def _png(surface: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(surface, buffer, "picture.png")
    return buffer.getvalue()
