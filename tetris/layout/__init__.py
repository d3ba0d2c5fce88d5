"""Where everything is during play, in device pixels. `arranging` finds that, as a pure function of the screen."""

from typing import NamedTuple

from pygame import Rect

from tetris.host.protocol import Display

SKY = 2  # rows drawn above the well, where a piece enters
MIN_TARGET = 48  # CSS pixels, for anything a finger presses in play
TAG = 14  # the least height of a name, and of a small well's row of pieces


class Needs(NamedTuple):
    """What a game has to show."""

    rows: int = 20
    previews: int = 5
    hold: bool = True
    stats: int = 4
    rival: bool = False  # a second well
    tools: int = 1  # pause, and any others such as undo
    buttons: tuple[str, ...] = ()  # on-screen game buttons
    left_handed: bool = False
    panel: int = 0  # the height, in menu units, of a panel below the game; in landscape it may go beside it
    crowd: int = 0  # small wells, each with a name below it
    even: bool = False  # the second well is played too, so it is as large as the first at any cost


class Well(NamedTuple):
    area: Rect  # the visible rows
    cell: int

    def corner(self, x: int, y: int) -> tuple[int, int]:
        """The top left of a cell."""
        return self.area.left + x * self.cell, self.area.bottom - (y + 1) * self.cell

    @property
    def rim(self) -> int:
        return max(2, self.cell // 10)

    @property
    def extent(self) -> Rect:
        """With its rim and the rows above it."""
        area, rim, sky = self.area, self.rim, SKY * self.cell
        return Rect(area.left - rim, area.top - sky, area.width + 2 * rim, area.height + sky + rim)


class Layout(NamedTuple):
    ratio: float
    well: Well
    hold: Rect | None
    next: Rect | None
    stats: tuple[Rect, ...]
    tools: tuple[Rect, ...]  # pause comes first
    buttons: dict[str, Rect]
    second: "Layout | None"  # the second well, and what stands around that
    panel: Rect
    callouts: Rect | None = None  # room for words about a clear; without it they go behind the stack
    crowd: tuple[Well, ...] = ()
    tag: Rect | None = None  # for the player's name

    @property
    def rival(self) -> Well | None:
        return self.second.well if self.second else None


def safe_area(display: Display) -> Rect:
    top, right, bottom, left = display.insets
    return Rect(left, top, display.width - left - right, display.height - top - bottom)


def menu_unit(display: Display) -> float:
    """Device pixels to one unit of the menus: a CSS pixel, or more on a big screen, or less in a tiny window."""
    across, down = display.width / display.ratio, display.height / display.ratio
    return display.ratio * max(min(1, across / 320, down / 320), min(across / 520, down / 640))


def name_height(cell: int, ratio: float) -> int:
    """Of the strip below one of a crowd's wells."""
    return max(round(TAG * ratio), cell * 3 // 2)
