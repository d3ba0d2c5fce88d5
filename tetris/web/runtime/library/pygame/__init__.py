"""Stands in for pygame's own __init__, which imports every part of pygame. These are the parts that the runtime has."""
# ruff: noqa: E402, F401, F403
# mypy: ignore-errors

import sys


class _Absent:
    """pygame.display starts and stops three other modules, none of which is needed without SDL's events."""

    _PYGAME_C_API = None
    init = quit = staticmethod(lambda: None)


sys.modules.update(dict.fromkeys(("pygame.event", "pygame.time", "pygame.window"), _Absent()))

from pygame import display, draw, font, transform
from pygame.base import *
from pygame.color import Color
from pygame.font import Font
from pygame.rect import Rect
from pygame.surface import Surface

# In place of pygame.constants, which is mostly the names of keys.
SRCALPHA = 0x10000
BLEND_RGB_ADD, BLEND_RGB_SUB, BLEND_RGB_MULT = 1, 2, 3
BLEND_RGBA_ADD, BLEND_RGBA_SUB, BLEND_RGBA_MULT = 6, 7, 8
