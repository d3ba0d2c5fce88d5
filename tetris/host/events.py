"""What a host reports. Times are milliseconds on the clock of `Host.now`, places are device pixels."""

from typing import Literal, NamedTuple

MAX_FILE_MB = 64  # a larger file is refused unread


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
    """A gamepad's state in the web's standard mapping, whenever it changes. Both tuples are empty once unplugged."""

    time: float
    id: int
    buttons: tuple[float, ...]
    axes: tuple[float, ...]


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
    "storage-full",  # the write to the key in `detail` was refused for lack of room
    "storage-off",  # nothing can be stored
    "claim-lost",  # another tab or window claimed the name in `detail`
    "message",  # `detail` tells the player how a request ended, such as "Copied"
]


class Notice(NamedTuple):
    time: float
    kind: NoticeKind
    detail: str = ""


Event = Key | Pointer | Wheel | Pad | Opened | Notice
