"""What the game asks of the place where it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping, Sequence

    from pygame import Rect, Surface

    from tetris.host.events import Event
    from tetris.host.mirror import Mirror
    from tetris.host.network import Network
    from tetris.play.work import Worker
    from tetris.profile.storage import Disk


class Display(NamedTuple):
    """The screen in device pixels, and what its owner prefers."""

    width: int
    height: int
    ratio: float = 1.0  # device pixels to a CSS pixel
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)  # the unsafe top, right, bottom and left edges
    touch: bool = False  # the main pointer is a finger
    reduced_motion: bool = False


class Audio(Protocol):
    """Plays the files in assets/sounds, named without their ending. With no device, or no file yet, it is silent."""

    def play(self, name: str, volume: float, pan: float = 0.0) -> None:
        """Start an effect; `volume` is 0 to 1 and `pan` -1 (left) to 1."""

    def music(self, name: str | None, volume: float) -> None:
        """Loop `name` from where it last stopped, or stop the music."""


class Host(Protocol):
    display: Display
    surface: Surface
    storage: Disk
    audio: Audio
    worker: Worker | None  # a notice tells of each answer
    address: str  # the site's address without a `#`, to build links on; empty on the desktop
    source: str  # where the source is published; empty if that is not known

    def now(self) -> float:
        """Milliseconds on a clock that never goes back."""

    def clock(self) -> tuple[int, int]:
        """Milliseconds since 1970, and the player's calendar date as YYYYMMDD."""

    def new_seed(self) -> int:
        """An unpredictable number from 0 to 2**31 - 1."""

    def poll(self) -> list[Event]:
        """The events since the last call, in order."""

    def present(self, areas: Sequence[Rect]) -> None:
        """Show these parts of `surface`."""

    async def next_frame(self, not_before: float, has_work: bool = False) -> bool:
        """Yield until the first frame from `not_before` on (which may be infinity), or until there is an event.

        A game that `has_work` is resumed as soon as there is time to spare before that, with False.
        """

    def claim_keys(self, codes: Collection[str] | None) -> None:
        """Keep these keys (None: all of them) from the browser. A chord is kept only if its modifier is listed too."""

    def key_labels(self) -> Mapping[str, str]:
        """What the player's layout prints on each key, as far as that is known."""

    def languages(self) -> list[str]:
        """The player's, best first, such as "pt-BR"."""

    def set_language(self, spoken: str, chosen: str) -> None:
        """Tell screen readers which is `spoken`, and the next loading page which was `chosen` in Settings, if any."""

    def set_backdrop(self, colour: tuple[int, int, int]) -> None:
        """Match the browser's own bars and margins to the theme."""

    def set_at_home(self, at_home: bool) -> None:
        """At home, Back leaves the site and a new release may take over. Elsewhere Back is a notice."""

    def mirror(self, mirror: Mirror) -> None:
        """Offer these elements from now on. A screen reader says the one with the focus whenever that changes."""

    def announce(self, text: str) -> None:
        """Say this through a screen reader."""

    def show_pointer(self, shown: bool) -> None:
        """Show or hide the mouse's pointer."""

    def can_vibrate(self) -> bool: ...

    def vibrate(self, milliseconds: int) -> None: ...

    def bookmark(self) -> str | None:
        """What this tab set before it was reloaded; None in a new tab or window."""

    def set_bookmark(self, text: str) -> None: ...

    def share(self, text: str) -> None:
        """Offer a link, with any words before it, to the share sheet; without one, copy it."""

    def share_picture(self, name: str, png: bytes) -> None:
        """Offer it to the share sheet; without one that takes files, save it."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> None:
        """Ask for the clipboard, which arrives as `Opened`."""

    def save_file(self, name: str, text: str) -> None: ...

    def pick_file(self) -> None:
        """Ask for a file, which arrives as `Opened`."""

    def visit(self, page: str) -> None:
        """Open an address, or the site's own "licences.txt", beside the game."""

    def has_part(self, name: str) -> bool:
        """Whether this late part of the game is here. If not, it is fetched, and a notice says how that ends."""

    def has_rooms(self) -> bool: ...

    def network(self) -> Network:
        """Only if it `has_rooms`, and once the part "online" is here."""

    def can_install(self) -> bool:
        """Whether `install` has anything to offer."""

    def install(self) -> None:
        """Show the browser's install prompt or, where there is none (iOS), a message that says how."""

    def expose(self, **hooks: Callable[[], object]) -> None:
        """Name the sources of `window.tetris.state()`, `.profile()` and `.replay()`; a crash report holds the last."""
