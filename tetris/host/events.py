"""What a host reports. Times are milliseconds on the clock of `Host.now`, places are device pixels."""

from typing import Literal, NamedTuple

MAX_FILE_MB = 256  # a larger file is refused unread
PAD_SETTLE_MS = 30  # also in bridge/pads.js
# A hat is one axis. Its positions, as (right, down), are spread evenly from -1 to 1, and it rests above 1.
HAT_WAYS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Key(NamedTuple):
    """A key going down or up. The system's key repeat is never reported."""

    time: float
    code: str  # the physical position, named as the web's KeyboardEvent.code names it
    down: bool
    typed: str = ""  # the character that it types, if any


class Pointer(NamedTuple):
    """One sample of a finger, a pen or the mouse and its main button. The mouse also moves while it is up."""

    time: float
    id: int
    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    touch: bool


class Wheel(NamedTuple):
    time: float
    down: float  # how far the content should scroll


class Pad(NamedTuple):
    """A gamepad's state whenever it changes, and once more when it has stood for `PAD_SETTLE_MS`."""

    time: float
    id: int
    buttons: tuple[float, ...]
    axes: tuple[float, ...]
    standard: bool = True  # it has the web's standard mapping; otherwise the order is its maker's
    focused: bool = True  # unlike a keyboard, a pad also reports to a window that is not in use

    @property
    def unplugged(self) -> bool:
        return not (self.buttons or self.axes)


class Operated(NamedTuple):
    """Something was done to an element of the mirror with no pointer or key behind it, as by a screen reader."""

    time: float
    id: str
    action: Literal["focus", "press", "set", "leave", "scroll"]  # an open field is left; scrolling has no id
    amount: float = 0  # the slider's new position, or the new offset


class Typed(NamedTuple):
    """All the text of a field, whenever that or its selection changes."""

    time: float
    id: str
    text: str
    start: int
    end: int


class Opened(NamedTuple):
    """Text from outside: the address after its `#`, a dropped or picked file, or the clipboard."""

    time: float
    text: str
    source: Literal["address", "file", "clipboard"]


NoticeKind = Literal[
    "display",  # `Host.display` and `Host.surface` are new, and everything must be drawn again
    "blur",  # the window lost focus or was hidden, so every key and finger counts as released
    "back",  # the browser's or the phone's Back
    "close",  # the desktop window is closing
    "network",  # a room's `Network` has news
    "answer",  # the `Worker` has one
    "part",  # the late part named in `detail` has arrived
    "part-missing",  # it could not be fetched
    "storage",  # what is stored has changed, or a commit has ended
    "storage-off",  # what is stored could not be read
    "message",  # `detail` tells the player how a request ended, such as "Copied"
]


class Notice(NamedTuple):
    time: float
    kind: NoticeKind
    detail: str = ""


Event = Key | Pointer | Wheel | Pad | Operated | Typed | Opened | Notice
