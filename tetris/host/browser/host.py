"""The page's canvas, input, storage and sound, behind the host protocol."""

from __future__ import annotations

import asyncio
import binascii
import json
from typing import TYPE_CHECKING, Any

import pygame

from tetris.host.browser.page import Bridge, parsed, runtime
from tetris.host.events import MAX_FILE_MB, Key, Notice, NoticeKind, Opened, Operated, Pad, Pointer, Typed, Wheel
from tetris.host.protocol import Display
from tetris.resources import identity
from tetris.text import _

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping, Sequence

    from tetris.host.events import Event
    from tetris.host.mirror import Mirror
    from tetris.host.network import Network
    from tetris.host.protocol import Audio
    from tetris.play.work import Worker
    from tetris.profile.storage import Disk, Edit

_NEVER = 1e15  # JavaScript cannot read Python's "inf"


def _notice(time: float, kind: NoticeKind, detail: str = "") -> Notice:
    return Notice(time, kind, _(detail).format(limit=MAX_FILE_MB) if kind == "message" else detail)


_PLAIN_EVENTS: dict[str, Callable[..., Event]] = {
    "key": Key,
    "pointer": Pointer,
    "wheel": Wheel,
    "operated": Operated,
    "typed": Typed,
    "opened": Opened,
    "notice": _notice,
}


class PageStorage:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def sizes(self, prefix: str) -> Any:
        return self._bridge.call("storedSizes", prefix)

    def texts(self, prefix: str) -> Any:
        return self._bridge.call("storedTexts", prefix)

    def read(self, key: str) -> Any:
        return self._bridge.call("read", key)

    def ends(self, prefix: str) -> Any:
        return self._bridge.call("storedEnds", prefix)

    def find(self, prefix: str, start: str) -> Any:
        return self._bridge.call("findLines", prefix, start)

    def commit(self, ticket: int, edits: Sequence[Edit]) -> None:
        self._bridge.call("commit", ticket, edits)

    def outcome(self, ticket: int) -> Any:
        return self._bridge.call("outcome", ticket)


class PageAudio:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def play(self, name: str, volume: float, pan: float = 0.0) -> None:
        self._bridge.play_effect(name, str(volume), str(pan))

    def music(self, name: str | None, volume: float) -> None:
        self._bridge.keep("setMusic", name, volume)


class PageWorker:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def start(self) -> None:
        self._bridge.call("startThread")

    def ask(self, question: str) -> Any:
        return self._bridge.call("askThread", question)

    def answer(self, ticket: int) -> Any:
        return self._bridge.call("answerOfThread", ticket)


class BrowserHost:
    display: Display
    surface: pygame.Surface

    def __init__(self) -> None:
        pygame.display.init()
        pygame.display.set_caption(identity()["title"])  # on pygbag's runtime SDL writes this in the tab
        pygame.font.init()
        self._bridge = Bridge()
        self.storage: Disk = PageStorage(self._bridge)
        self.audio: Audio = PageAudio(self._bridge)
        self.worker: Worker | None = PageWorker(self._bridge)
        self._events: list[Event] = []
        self._labels: dict[str, str] = {}
        self._last_now = 0.0
        self._shown = False
        self._laid: object = None
        self.address, self.source, screen = self._bridge.call("start", MAX_FILE_MB)
        self._fit(screen)
        self._collect()

    def now(self) -> float:
        self._last_now = float(self._bridge.now())
        return self._last_now

    def clock(self) -> tuple[int, int]:
        since_1970, date = self._bridge.call("clock")
        return since_1970, date

    def new_seed(self) -> int:
        return int(self._bridge.call("newSeed"))

    def poll(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        if not areas:
            return
        pygame.display.update(areas)
        if not self._shown:
            self._shown = True
            self._bridge.call("shown")

    async def next_frame(self, not_before: float, has_work: bool = False) -> bool:
        while True:  # our page resumes this only when it is due, but pygbag's does so every frame
            sleeping = not_before > self._last_now and not self._events
            if sleeping or has_work:
                self._bridge.sleep_until(str(min(not_before, _NEVER) if sleeping else 0), "work" if has_work else "")
            await asyncio.sleep(0)
            if has_work and self._bridge.is_between_frames():
                return False
            self._collect()
            if not sleeping or self._events or self.now() >= not_before:
                return True
            if has_work:
                return False

    def claim_keys(self, codes: Collection[str] | None) -> None:
        self._bridge.keep("claimKeys", None if codes is None else sorted(codes))

    def key_labels(self) -> Mapping[str, str]:
        return self._labels

    def languages(self) -> list[str]:
        return list(self._bridge.call("languages"))

    def set_language(self, spoken: str, chosen: str) -> None:
        self._bridge.keep("setLanguage", spoken, chosen)

    def set_backdrop(self, colour: tuple[int, int, int]) -> None:
        self._bridge.keep("setBackdrop", *colour)

    def set_at_home(self, at_home: bool) -> None:
        self._bridge.keep("setAtHome", at_home)

    def mirror(self, mirror: Mirror) -> None:
        before, self._laid = self._laid, mirror[:4]
        self._bridge.call("showMirror", None if self._laid == before else self._laid, *mirror[4:])

    def announce(self, text: str) -> None:
        self._bridge.call("announce", text)

    def show_pointer(self, shown: bool) -> None:
        self._bridge.keep("showPointer", shown)

    def can_vibrate(self) -> bool:
        return bool(self._bridge.call("canVibrate"))

    def vibrate(self, milliseconds: int) -> None:
        self._bridge.call("vibrate", milliseconds)

    def bookmark(self) -> str | None:
        text: str | None = self._bridge.call("bookmark")
        return text

    def set_bookmark(self, text: str) -> None:
        self._bridge.keep("setBookmark", text)

    def share(self, text: str) -> None:
        self._bridge.call("share", text)

    def share_picture(self, name: str, png: bytes) -> None:
        self._bridge.call("sharePicture", name, binascii.b2a_base64(png, newline=False).decode())

    def copy(self, text: str) -> None:
        self._bridge.call("copy", text)

    def paste(self) -> None:
        self._bridge.call("paste")

    def save_file(self, name: str, text: str) -> None:
        self._bridge.call("saveFile", name, text)

    def pick_file(self) -> None:
        self._bridge.call("pickFile")

    def visit(self, page: str) -> None:
        self._bridge.call("visit", page)

    def has_part(self, name: str) -> bool:
        return bool(self._bridge.call("hasPart", name))

    def has_rooms(self) -> bool:
        return bool(self._bridge.call("hasScript", "online"))

    def network(self) -> Network:
        from tetris.host.browser.network import PageNetwork

        return PageNetwork(self._bridge)

    def can_install(self) -> bool:
        return bool(self._bridge.call("canInstall"))

    def install(self) -> None:
        self._bridge.call("install")

    def expose(self, **hooks: Callable[[], object]) -> None:
        if hasattr(runtime, "exports"):  # on pygbag's runtime the page cannot call Python
            runtime.exports.update({name: lambda hook=hook: json.dumps(hook()) for name, hook in hooks.items()})

    def _fit(self, screen: list[Any]) -> None:
        width, height, ratio, insets, touch, reduced_motion = screen
        self.display = Display(width, height, float(ratio), tuple(insets), touch, reduced_motion)
        self.surface = pygame.display.set_mode((width, height))

    def _collect(self) -> None:
        batch = self._bridge.take_events()
        if not batch:
            return
        screen = None
        for kind, time, *values in parsed(batch):
            if kind in _PLAIN_EVENTS:
                self._events.append(_PLAIN_EVENTS[kind](time, *values))
            elif kind == "pad":
                self._events.append(Pad(time, values[0], tuple(values[1]), tuple(values[2]), *values[3:]))
            elif kind == "repaint":
                pygame.display.update([self.surface.get_rect()])
            elif kind == "labels":
                self._labels.update(values[0])
            elif kind == "screen":
                screen = values[0]
                self._events.append(Notice(time, "display"))
        if screen:
            self._fit(screen)
