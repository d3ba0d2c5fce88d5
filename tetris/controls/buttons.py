"""Which on-screen button each finger is pressing."""

from math import hypot

from pygame import Rect

from tetris.controls.switches import Edge, Switch
from tetris.host.events import Pointer
from tetris.layout import Layout

NEAR_MISS = 32  # CSS pixels
_ROLL = 6  # how much nearer another button must be, so that a thumb resting between two does not flutter


class ScreenButtons:
    def __init__(self) -> None:
        self._fingers: dict[int, str | None] = {}

    def edges(self, event: Pointer, layout: Layout) -> list[Edge]:
        if event.phase != "down" and event.id not in self._fingers:
            return []
        before, now = self._fingers.pop(event.id, None), None
        if event.phase == "down":
            now = self._fingers[event.id] = _pressed(event, layout)
        elif event.phase == "move":
            now = self._fingers[event.id] = _rolled(event, layout, before)
            if now == before:
                return []
        return [Edge(Switch("screen", event.id, name), down) for name, down in ((before, False), (now, True)) if name]


def _pressed(event: Pointer, layout: Layout) -> str | None:
    gap, nearest = min((_gap(event, area), name) for name, area in layout.buttons.items())
    if gap and layout.hold and not _gap(event, layout.hold):
        return "hold"
    return nearest if gap <= NEAR_MISS * layout.ratio else None


def _rolled(event: Pointer, layout: Layout, pressed: str | None) -> str | None:
    """A thumb keeps its button until it is on another. Hard drop cannot be undone, so it takes a press of its own."""
    if pressed in layout.buttons and _gap(event, layout.buttons[pressed]) < _ROLL * layout.ratio:
        return pressed
    return next((name for name, area in layout.buttons.items() if name != "hard" and not _gap(event, area)), pressed)


def _gap(event: Pointer, area: Rect) -> float:
    return hypot(max(area.left - event.x, 0, event.x - area.right), max(area.top - event.y, 0, event.y - area.bottom))
