"""A resizable window that meets the host protocol."""

import asyncio
import datetime
import os
import secrets
import sys
import time
import webbrowser
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

import platformdirs
import pygame

from tetris.host.desktop.audio import MixerAudio
from tetris.host.desktop.field import Field
from tetris.host.desktop.files import save_new
from tetris.host.desktop.inputs import Inputs
from tetris.host.desktop.pads import PAD_EVENTS, Pads
from tetris.host.desktop.quiet import quietly
from tetris.host.desktop.storage import Database
from tetris.host.events import Event, Notice, NoticeKind, Opened
from tetris.host.icon import draw_icon
from tetris.host.licences import game_licences
from tetris.host.mirror import Mirror
from tetris.host.protocol import Audio, Display
from tetris.play.work import Worker
from tetris.profile import skins
from tetris.profile.storage import Disk
from tetris.resources import IdentityError, identity
from tetris.text import _

_SMALLEST = (320, 320)
_SHARE_OF_DESKTOP = 0.8
_PASTE_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_GUI
# SDL's events carry no time in pygame, so they are stamped as they are collected. These are the gaps, in ms.
_COLLECT_IN_PLAY, _COLLECT_AT_REST, _COLLECT_UNFOCUSED = 1.0, 10.0, 50.0


def _open_window(title: str) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # else Windows stretches the window, blurred
    with quietly():
        pygame.display.init()
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("there is no display")  # SDL would run the game unseen
    height = round(pygame.display.get_desktop_sizes()[0][1] * _SHARE_OF_DESKTOP)
    window = pygame.Window(title, (height * 5 // 4, height), resizable=True, allow_high_dpi=True)
    window.minimum_size = _SMALLEST
    window.set_icon(draw_icon(128))
    pygame.key.stop_text_input()  # SDL starts with it on, and then an IME takes the letters
    return window


class DesktopHost:
    address = ""
    source = ""
    worker: Worker | None = None

    def __init__(self) -> None:
        try:
            skins.check_all()
            self._window = _open_window(identity()["title"])
        except IdentityError as error:
            sys.exit(f"tetris: {error}")
        except pygame.error as error:
            sys.exit(f"tetris: cannot open a window: {error}. Run it on a desktop, or use `tetris serve` and a browser")
        pygame.font.init()
        self._frame_gap = 1000 / (max(pygame.display.get_desktop_refresh_rates()) or 60)
        self._last_frame = 0.0
        self._focused = True
        self._closing = False
        self._events: list[Event] = []
        self._inputs, self._pads, self._field = Inputs(), Pads(), Field()
        self._folder = Path(os.environ.get("TETRIS_DATA") or platformdirs.user_data_dir("tetris-wasm", appauthor=False))
        self._database = Database(self._folder, self._notify)
        self.storage: Disk = self._database
        self.audio: Audio = MixerAudio()
        self.display = self._measure()
        self.surface = self._window.get_surface()

    def now(self) -> float:
        return time.perf_counter() * 1000

    def clock(self) -> tuple[int, int]:
        return time.time_ns() // 1_000_000, int(f"{datetime.date.today():%Y%m%d}")

    def new_seed(self) -> int:
        return secrets.randbits(31)

    def poll(self) -> list[Event]:
        self._collect()
        events, self._events = self._events, []
        return events

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        if areas:
            self._window.flip()  # a high-DPI window can only be shown whole

    async def next_frame(self, not_before: float, has_work: bool = False) -> bool:
        if self._closing:
            not_before = 0.0  # no further event may come
        earliest = self._last_frame + self._frame_gap
        gap = _COLLECT_IN_PLAY if not_before < self.now() + 1000 else _COLLECT_AT_REST
        await asyncio.sleep(0)
        if has_work:
            self._collect()
            if not self._events and self.now() < not_before:
                return False
        while (wait := (earliest if self._events else max(earliest, not_before)) - self.now()) > 0:
            await asyncio.sleep(min(wait, gap if self._focused else _COLLECT_UNFOCUSED) / 1000)
            self._collect()
        # Counting from when the frame was due keeps oversleeping from lowering the frame rate.
        self._last_frame = earliest if self.now() < earliest + self._frame_gap else self.now()
        return True

    def key_labels(self) -> Mapping[str, str]:
        return self._inputs.labels

    def languages(self) -> list[str]:
        return [f"{each['language']}-{each['country'] or ''}" for each in pygame.system.get_pref_locales()]

    def mirror(self, mirror: Mirror) -> None:
        self._field.follow(mirror, self.display.ratio)

    def share(self, text: str) -> None:
        self.copy(text)

    def share_picture(self, name: str, png: bytes) -> None:
        self._notify("message", save_new(platformdirs.user_downloads_path(), name, png))

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self._notify("message", _("Copied"))

    def paste(self) -> None:
        if text := pygame.scrap.get_text():
            self._events.append(Opened(self.now(), text, "clipboard"))
        else:
            self._notify("message", _("The clipboard holds no text"))

    def save_file(self, name: str, text: str) -> None:
        self._notify("message", save_new(platformdirs.user_downloads_path(), name, text))

    def pick_file(self) -> None:
        self._notify("message", _("Drop the file on this window"))

    def visit(self, page: str) -> None:
        if page == "licences.txt":
            self.save_file(page, game_licences())
        elif not webbrowser.open(page):
            self.copy(page)

    def show_pointer(self, shown: bool) -> None:
        pygame.mouse.set_visible(shown)

    def can_vibrate(self) -> bool:
        return False

    def has_part(self, name: str) -> bool:
        return True

    def has_rooms(self) -> bool:
        return False

    def network(self) -> NoReturn:
        raise NotImplementedError("a window has no WebRTC")

    def can_install(self) -> bool:
        return False

    # The rest concerns only a browser or a phone.
    def claim_keys(self, codes: Collection[str] | None) -> None: ...
    def set_language(self, spoken: str, chosen: str) -> None: ...
    def set_backdrop(self, colour: tuple[int, int, int]) -> None: ...
    def set_at_home(self, at_home: bool) -> None: ...
    def announce(self, text: str) -> None: ...
    def vibrate(self, milliseconds: int) -> None: ...
    def install(self) -> None: ...
    def bookmark(self) -> None: ...
    def set_bookmark(self, text: str) -> None: ...
    def expose(self, **hooks: Callable[[], object]) -> None: ...

    def _notify(self, kind: NoticeKind, detail: str = "") -> None:
        self._events.append(Notice(self.now(), kind, detail))

    def _measure(self) -> Display:
        width, height = self._window.get_surface().size
        return Display(width, height, width / self._window.size[0])

    def _collect(self) -> None:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closing = True
                self._notify("close")
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
                self.display = self._measure()
                self.surface = self._window.get_surface()
                self._notify("display")
            elif event.type == pygame.WINDOWEXPOSED:
                self._window.flip()
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self._focused = False
                self._notify("blur")
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self._focused = True
                self._database.catch_up()
            elif typed := self._field.take(event, self.now()):
                self._events.append(typed)
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & _PASTE_MODIFIERS:
                self.paste()
            elif event.type in PAD_EVENTS:
                self._events += self._pads.take(event, self.now(), self._focused)
            elif translated := self._inputs.translate(event, self.now(), self.display):
                self._events.append(translated)
        self._events += self._pads.reports(self.now(), self._focused)
