"""Only the page imports this, while it waits for the rest of the game.

The browser compiles each function of the runtime as it is first called, which the first frame would otherwise wait for.
The theme and the list of languages also stay in the snapshot.
"""

import pygame.font
from pygame import Rect, Surface

from tetris.profile import skins
from tetris.resources import font_path
from tetris.text import languages
from tetris.view.backdrop import postcard
from tetris.view.blocks import picture_items
from tetris.view.canvas import Canvas, sprite
from tetris.view.theme import theme_named

_SIZE = 48, 32


def _warm_up() -> None:
    languages.offered()
    theme = theme_named(skins.default_name(), False)
    pygame.font.init()
    letter = pygame.font.Font(font_path(True), 16).render("Aé", True, theme.text)  # no font may stay open
    place, blocks = postcard(theme.place_of(skins.OTHER), *_SIZE), picture_items(("T",), Rect((0, 0), _SIZE), theme)
    Canvas(Surface(_SIZE), theme.background).show({"all": [sprite(place, 0, 0), *blocks, sprite(letter, 0, 0)]})


_warm_up()
