"""Turns the events of keyboards, fingers, mice and pads into game buttons, commands and menu actions."""

from tetris.controls.controls import Controls, Device

__all__ = ["Controls", "Device"]
