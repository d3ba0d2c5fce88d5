"""The whole game with no window and a clock that is turned by hand, for tests, pictures and benchmarks."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf

from pygame import Rect, Surface

from tetris.app.loop import open_app
from tetris.host.events import Event, Key, Notice, Opened, Operated, Pointer
from tetris.host.mirror import Element, Mirror
from tetris.host.protocol import Display
from tetris.profile.storage import Edit, Outcome, ends_of, is_addition, lines_starting
from tetris.ui.widget import Widget

DESKTOP = Display(1280, 720)
PHONE = Display(780, 1688, 2, (94, 0, 68, 0), touch=True)
LANDSCAPE = Display(1688, 780, 2, (0, 94, 42, 94), touch=True)
FRAME = 1000 / 60


class MemoryStorage(dict[str, str]):
    """A disk that answers at once, unless a commit would take it past `quota` characters. Tabs may share one."""

    quota = inf
    edition = 0  # rises with each commit that a host gives notice of

    def keys(self, prefix: str = "") -> list[str]:  # type: ignore[override]
        return [key for key in self if key.startswith(prefix)]

    def texts(self, prefix: str) -> dict[str, str]:
        return {key: self[key] for key in self.keys(prefix)}

    def sizes(self, prefix: str) -> dict[str, int]:
        return {key: len(self[key]) for key in self.keys(prefix)}

    def ends(self, prefix: str) -> dict[str, tuple[str, str]]:
        return {key: ends_of(self[key]) for key in self.keys(prefix)}

    def find(self, prefix: str, start: str) -> list[str]:
        return [line for key in self.keys(prefix) for line in lines_starting(self[key], start)]

    def read(self, key: str) -> str | None:
        return self.get(key)

    def change(self, values: Mapping[str, str]) -> None:
        self.update(values)

    def commit(self, ticket: int, edits: Sequence[Edit]) -> Outcome:
        if any(len(self.get(key, "")) != offset for key, offset, _ in filter(is_addition, edits)):
            return "failed"
        edits = [edit for edit in edits if edit[2] is not None or not 0 < edit[1] < len(self.get(edit[0], ""))]
        growth = sum((0 if text is None else at + len(text)) - len(self.get(key, "")) for key, at, text in edits)
        if growth > 0 and self.quota < inf and sum(map(len, self.values())) + growth > self.quota:
            return "full"
        for key, offset, text in edits:
            before = self.pop(key, "")
            if text is not None:
                self[key] = before[:offset] + text
        if not all(map(is_addition, edits)):
            self.edition += 1
        return "stored"


class HeadlessHost:
    """Requests that would leave the game, such as `share` or `announce`, are listed in `calls`."""

    address, source = "https://example.org/tetris/", "https://example.org/source"
    worker = None

    def __init__(self, display: Display, storage: MemoryStorage, seed: int = 0) -> None:
        self.display, self.surface, self.storage, self.audio = display, Surface(display[:2]), storage, self
        self.time, self.date = 0.0, 20270102
        self.events: list[Event] = []
        self.calls: list[tuple[object, ...]] = []
        self.presented: list[Rect] = []
        self._seeds = random.Random(seed)
        self._edition = storage.edition
        self.bookmarked: str | None = None
        self.preferred = ["en"]

    def now(self) -> float:
        self.time += 0.01  # so that a slice of work ends, after the same number of steps on any machine
        return self.time

    def clock(self) -> tuple[int, int]:
        return 1_798_880_400_000 + int(self.time), self.date

    def new_seed(self) -> int:
        return self._seeds.getrandbits(31)

    def poll(self) -> list[Event]:
        events, self.events = self.events, []
        notices = [Notice(self.time, "storage")] * self.is_behind
        self._edition = self.storage.edition
        return [*notices, *events]

    @property
    def is_behind(self) -> bool:
        """Whether storage has changed since the last frame."""
        return self._edition != self.storage.edition

    def bookmark(self) -> str | None:
        return self.bookmarked

    def set_bookmark(self, text: str) -> None:
        self.bookmarked = text

    def present(self, areas: Sequence[Rect]) -> None:
        self.presented = list(areas)

    def key_labels(self) -> Mapping[str, str]:
        return {}

    def languages(self) -> list[str]:
        return self.preferred

    def set_language(self, spoken: str, chosen: str) -> None:
        self.spoken = spoken

    def can_vibrate(self) -> bool:
        return self.display.touch

    def has_part(self, name: str) -> bool:
        return True

    def has_rooms(self) -> bool:
        return "network" in vars(self)

    def can_install(self) -> bool:
        return True

    def claim_keys(self, codes: Collection[str] | None) -> None:
        self.claimed = codes

    def mirror(self, mirror: Mirror) -> None:
        self.mirrored = mirror

    def expose(self, **hooks: Callable[[], object]) -> None:
        vars(self).update(hooks)

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: self.calls.append((name, *arguments))


def _said(element: Element) -> str:
    return ", ".join(filter(None, (element.name, element.value, element.note)))


class Visit:
    """One visit by a player."""

    def __init__(
        self,
        display: Display = DESKTOP,
        storage: MemoryStorage | None = None,
        link: str = "",
        seed: int = 0,
        languages: Sequence[str] = ("en",),
    ) -> None:
        self.storage = MemoryStorage() if storage is None else storage
        self.host = HeadlessHost(display, self.storage, seed)
        self.host.events += [Opened(0, link, "address")] * bool(link)
        self.host.preferred = list(languages)
        self.app = open_app(self.host)
        self.wake_at = self.app.frame()
        self.after_frame: Callable[[], object] = lambda: None

    @property
    def screen(self) -> str:
        return self.app.top.name

    def frame(self) -> None:
        self.host.presented = []
        self.wake_at = self.app.frame()
        if self.app.chores:
            self.wake_at = self.app.work()
        self.after_frame()

    def reload(self) -> None:
        """The tab keeps its bookmark."""
        self.app = open_app(self.host)
        self.frame()

    def send(self, *events: Event) -> None:
        self.host.events += events
        self.frame()

    def wait(self, milliseconds: float) -> None:
        """Frames come only when the game asks for them, as on a real host."""
        end = self.host.time + milliseconds
        while True:
            soonest = self.host.time + FRAME
            while self.app.has_work and self.host.time < min(self.wake_at, end):
                self.wake_at = self.app.work()
            if (due := max(self.wake_at, soonest, self.host.time)) > end:
                break
            self.host.time = due
            self.frame()
        self.host.time = max(self.host.time, end)

    def settle(self) -> None:
        """Wait for the screen's background work."""
        while self.app.top.jobs:
            self.wait(2 * FRAME)
        self.wait(2 * FRAME)

    def key(self, code: str, down: bool, typed: str = "") -> None:
        self.send(Key(self.host.time, code, down, typed))

    def press(self, *codes: str, hold: float = 20) -> None:
        for code in codes:
            self.key(code, True, code[-1] * code.startswith("Digit"))
            self.wait(hold)
            self.key(code, False)
            self.wait(40)

    def tap(self, x: float, y: float) -> None:
        for phase in ("down", "up"):
            self.send(Pointer(self.host.time, 1, phase, x, y, self.host.display.touch))
            self.wait(40)

    def notice(self, kind: str, detail: str = "") -> None:
        self.send(Notice(self.host.time, kind, detail))

    def open(self, text: str, source: str = "address") -> None:
        self.send(Opened(self.host.time, text, source))

    def resize(self, display: Display) -> None:
        self.host.display, self.host.surface = display, Surface(display[:2])
        self.notice("display")

    def find(self, words: str) -> tuple[Widget, Rect]:
        places = self.app.top.page.sheet.places
        for widget, area in places:
            if widget.focusable and _said(widget.elements(self.app.kit, area)[0]).startswith(words):
                return widget, area
        raise LookupError(f"no {words!r} on {self.screen}: {[widget.spoken for widget, _ in places]}")

    @property
    def elements(self) -> list[Element]:
        return [*self.host.mirrored.fixed, *self.host.mirrored.scrolling]

    @property
    def focus(self) -> str:
        """What a screen reader says of the element with the focus."""
        return next((_said(element) for element in self.elements if element.id == self.host.mirrored.focus), "")

    def element(self, role: str, name: str) -> Element:
        return next(element for element in self.elements if (element.role, element.name) == (role, name))

    def operate(self, element: Element, action: str = "press", amount: float = 0) -> None:
        self.send(Operated(self.host.time, element.id, action, amount))

    def choose(self, *labels: str) -> None:
        """Accept the widgets with these labels, one screen after another."""
        for label in labels:
            page = self.app.top.page
            widget = self.find(label)[0]
            widget.act("right" if widget.entry else "accept")
            page.refresh()
            self.frame()
