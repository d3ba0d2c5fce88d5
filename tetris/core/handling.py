"""The buttons, how the player tunes them, and what holding them does over time."""

from typing import Any, NamedTuple

NEVER = 1 << 29  # later than any game time, yet still a small integer to CPython

BUTTONS = ("left", "right", "soft", "hard", "cw", "ccw", "flip", "hold")
LASTING = ("left", "right", "soft")  # the other buttons have done all they do once pressed
DIRECTIONS = {"left": -1, "right": 1}


class Handling(NamedTuple):
    das: int = 167
    arr: int = 33
    sdf: int = 20
    dcd: int = 0
    guard: int = 120
    keep_charge: bool = False
    srs_plus: bool = False
    fresh_soft: bool = False


RANGES = {"das": (1, 500), "arr": (0, 200), "sdf": (0, 40), "dcd": (0, 200), "guard": (0, 300)}
SWITCHES = ("keep_charge", "srs_plus", "fresh_soft")


def changed(handling: Handling, change: str) -> Handling:
    """Apply an input such as "das=120" or "srs_plus=1"."""
    name, value = change.split("=")
    values: dict[str, Any] = {name: value == "1" if name in SWITCHES else int(value)}
    return handling._replace(**values)


def changes(old: Handling, new: Handling) -> list[str]:
    """The inputs that turn `old` into `new`."""
    return [f"{name}={int(now)}" for name, was, now in zip(Handling._fields, old, new, strict=True) if was != now]


class AutoShift:
    """Which held direction is active, and when it next repeats."""

    def __init__(self) -> None:
        self.direction = 0
        self.due = NEVER
        self.sliding = False  # `das` has passed and `arr` is 0
        self.left_charged_at = self.right_charged_at = 0

    def press(self, direction: int, now: int, handling: Handling) -> None:
        self._activate(direction, now + handling.das)
        if direction < 0:
            self.left_charged_at = self.due
        else:
            self.right_charged_at = self.due

    def release(self, direction: int, other_is_held: bool, now: int, handling: Handling) -> None:
        if direction != self.direction:
            return
        if not other_is_held:
            self._activate(0, NEVER)
        elif handling.keep_charge:
            self._activate(-direction, max(now, self.right_charged_at if direction < 0 else self.left_charged_at))
        else:
            self.press(-direction, now, handling)

    def delay(self, until: int) -> None:
        """Let nothing that is held now repeat before `until`."""
        self.left_charged_at = max(self.left_charged_at, until)
        self.right_charged_at = max(self.right_charged_at, until)
        self._activate(self.direction, until if self.sliding else max(self.due, until))

    def reschedule(self, arr: int, not_before: int = 0) -> None:
        """Go on to the next repeat, or to the first one from `not_before` on."""
        if arr:
            self.due += arr * max(1, -((self.due - not_before) // arr))
        else:
            self.due, self.sliding = NEVER, True

    def _activate(self, direction: int, due: int) -> None:
        self.direction, self.due, self.sliding = direction, due, False
