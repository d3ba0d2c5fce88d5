"""Turns a pad's analogue state into presses and releases of named controls."""

from tetris.controls.switches import Edge, Switch
from tetris.host.events import Pad

DPAD = ("DpadUp", "DpadDown", "DpadLeft", "DpadRight")
STANDARD_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", *DPAD, "Home")

# A control goes down at one value and up at a lower one, so trembling at either is not a second press.
_BUTTON_DOWN, _BUTTON_UP = 0.5, 0.25
_STICK_DOWN, _STICK_UP = 0.6, 0.4


class Pads:
    def __init__(self) -> None:
        self._down: dict[int, list[str]] = {}

    def edges(self, event: Pad) -> list[Edge]:
        """Releases come before presses."""
        before = self._down.get(event.id, [])
        now = [
            name
            for name, value in zip(STANDARD_BUTTONS, event.buttons, strict=False)
            if value >= (_BUTTON_UP if name in before else _BUTTON_DOWN)
        ]
        on_dpad = any(name in now for name in DPAD)
        for stick, x, y in zip(("LeftStick", "RightStick"), event.axes[::2], event.axes[1::2], strict=False):
            tilts = {stick + "Left": -x, stick + "Right": x, stick + "Up": -y, stick + "Down": y}
            now += [name for name, tilt in tilts.items() if name in before and tilt >= _STICK_UP]
            main = max(tilts, key=tilts.__getitem__)
            if tilts[main] >= _STICK_DOWN and main not in now and not (on_dpad and stick == "LeftStick"):
                now.append(main)
        self._down[event.id] = now
        changed = [name for name in before if name not in now] + [name for name in now if name not in before]
        # A direction that arrives in the same poll as a drop was meant to come first.
        changed.sort(key=lambda name: (name in now, not name.endswith(("Left", "Right"))))
        return [Edge(Switch("pad", event.id, name), name in now) for name in changed]
