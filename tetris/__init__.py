"""Tetris in Python, for the browser and the desktop."""

__version__ = "1.0.0"
