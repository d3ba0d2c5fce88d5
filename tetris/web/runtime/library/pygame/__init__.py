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
from pygame.constants import *
from pygame.font import Font
from pygame.rect import FRect, Rect
from pygame.surface import Surface
