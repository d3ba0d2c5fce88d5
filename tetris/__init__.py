"""Tetris in Python, for the browser and the desktop."""

import os

__version__ = "2.0.0"

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # every entry passes here before it imports pygame
