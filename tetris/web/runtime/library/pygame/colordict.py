"""Stands in for pygame's long table of colour names."""

THECOLORS = {"black": (0, 0, 0, 255), "white": (255, 255, 255, 255)}
