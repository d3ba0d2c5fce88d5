"""Which keys are down, and which presses are the browser's shortcuts."""

from collections.abc import Callable, Container

from tetris.controls.switches import Edge, Switch
from tetris.host.events import Key

SHORTCUT_KEYS = {name + side for name in ("Control", "Alt", "Meta") for side in ("Left", "Right")}


class Keyboard:
    def __init__(self) -> None:
        self._down: set[str] = set()

    @property
    def shifted(self) -> bool:
        return "ShiftLeft" in self._down or "ShiftRight" in self._down

    def edges(self, event: Key, bound: Callable[[], Container[str]]) -> list[Edge]:
        if event.down:
            shortcut = any(code not in bound() and code != event.code for code in self._down & SHORTCUT_KEYS)
            self._down.add(event.code)
            return [] if shortcut else [Edge(Switch("keyboard", 0, event.code), True)]
        self._down.discard(event.code)
        return [Edge(Switch("keyboard", 0, event.code), False)]
