"""Each feature through the page, the desktop window and the command, on a small input and one ten times its size."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from playwright.sync_api import Playwright
from rich import print as show
from rich.table import Table

from benchmarks.rivals import OURS
from benchmarks.solver import positions
from benchmarks.tab import Tab, new_tab
from tests.profile.helpers import exported, merged, old_backup, old_record, open_profile
from tetris.app.loop import open_app
from tetris.bot.player import SKILLS, Player, play_game
from tetris.core.handling import Handling
from tetris.core.modes import Setup
from tetris.core.position import Position
from tetris.formats import file, fumen
from tetris.formats.file import Replay
from tetris.host.desktop.host import DesktopHost
from tetris.host.events import Key, Opened, Pointer
from tetris.play.pages import pages_of
from tetris.play.playthrough import Playthrough
from tetris.ui.widget import Widget

SIZES = (1, 10)  # six minutes of play and 200 records; an hour and 2,000
_PIECES, _RECORDS, _REVIEWED = 1080, 200, 100
_SOLVED = {1: 7, 10: 10}  # pieces


def played(pieces: int) -> Replay:
    return play_game(Setup("zen", 77), pieces, player=Player(2, SKILLS[2]._replace(pace=333)))


def backup_of(replay: Replay, records: int) -> str:
    """The replay as an unfinished game, stored as live play stores it, and that many Sprints."""
    profile, run = open_profile(), Playthrough(Replay(replay.setup))
    run.start(0, 0, (), Handling())
    save = profile.saves.start(run)
    for stamp, entry in replay.inputs:
        run.press(stamp, entry)
        if entry == "hard":
            save.write()
            run.game.forget_events()
    merged(profile, old_backup({f"v1/record/sprint/g{n}": old_record(at=n, time=60_000 + n) for n in range(records)}))
    return exported(profile)


class InPage:
    """Each action returns the main thread's milliseconds until the game was at rest again."""

    def __init__(self, tab: Tab, url: str) -> None:
        self._tab, self._page, self._url = tab, tab.page, url
        self.start()

    def start(self) -> float:
        return self._tab.load(self._url)

    def keys(self, *codes: str) -> float:
        return max(self._timed(lambda code=code: self._page.keyboard.press(code)) for code in codes)

    def open(self, text: str) -> float:
        self._page.evaluate("text => { window.pasted = new DataTransfer(); pasted.setData('text/plain', text); }", text)
        return self._timed(
            lambda: self._page.evaluate("dispatchEvent(new ClipboardEvent('paste', {clipboardData: pasted}))")
        )

    def choose(self, label: str) -> float:
        self._page.get_by_role("button", name=re.compile(f"^{label}")).first.focus()
        self._page.wait_for_timeout(300)
        return self.keys("Enter")

    def seek(self, share: float) -> float:
        box = self._page.get_by_role("slider", name="Position").bounding_box()
        return self._timed(
            lambda: self._page.mouse.click(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        )

    def resize(self, width: int, height: int) -> float:
        return self._timed(lambda: self._page.set_viewport_size({"width": width, "height": height}))

    def state(self) -> dict:
        return self._page.evaluate("tetris.state()")

    def _timed(self, action: Callable[[], object]) -> float:
        before = settled = self._tab.busy()
        action()
        while True:
            time.sleep(0.25)
            settled, earlier = self._tab.busy(), settled
            if settled - earlier < 5 and earlier != before:
                return settled - before


class InWindow:
    def __init__(self) -> None:
        self._events: list = []
        self.start()

    def start(self) -> float:
        began = time.perf_counter()
        self._host = host = DesktopHost()
        host.expose = lambda state, **others: setattr(self, "state", state)
        polled = host.poll
        host.poll = lambda: [*polled(), *(self._events.pop(0) for _ in self._events[:])]
        self._app = open_app(host)
        self._app.frame()
        took = 1000 * (time.perf_counter() - began)
        self.resize(1280, 720)
        return took

    def keys(self, *codes: str) -> float:
        return max(self._timed(*(Key(self._host.now(), code, down) for down in (True, False))) for code in codes)

    def open(self, text: str) -> float:
        return self._timed(Opened(self._host.now(), text, "clipboard"))

    def choose(self, label: str) -> float:
        began = time.perf_counter()
        self._find(label)[0].act("accept")
        return 1000 * (time.perf_counter() - began) + self._timed()

    def seek(self, share: float) -> float:
        area = self._find("Position")[1]
        place = area.left + share * area.width, area.centery
        return self._timed(*(Pointer(self._host.now(), 0, phase, *place, False) for phase in ("down", "up")))

    def resize(self, width: int, height: int) -> float:
        self._host._window.size = (width, height)
        pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
        return self._timed()

    def _find(self, label: str) -> tuple[Widget, pygame.Rect]:
        places = self._app.top.page.sheet.places
        return next(place for place in places if place[0].focusable and place[0].spoken.startswith(label))

    def _timed(self, *events: object) -> float:
        began, self._events = time.perf_counter(), list(events)
        while self._app.frame() <= self._host.now():
            pass
        return 1000 * (time.perf_counter() - began)


def use(
    game: InPage | InWindow, long: Replay, stored: str, short: Replay, unsolved: Position
) -> Iterator[tuple[str, float]]:
    def on(screen: str, took: float) -> float:
        assert game.state()["screen"] == screen, f"{game.state()} instead of {screen}"
        return took

    yield "Import a backup", game.open(stored)
    game.start()
    yield "Resize", game.resize(1000, 700)
    game.resize(1280, 720)
    yield "Open Modes", on("modes", game.choose("More modes"))
    game.keys("Escape")
    yield "Open Settings", on("settings", game.choose("Settings"))
    game.keys("Escape")
    yield "Open Practice", on("practice", game.choose("Practice"))
    yield "Open the puzzles", game.choose("Puzzles")
    game.keys("Escape", "Escape")
    yield "Open Language", on("language", game.choose("Language"))
    yield "Change the language", game.choose("Deutsch")
    game.choose("English")
    game.keys("Escape")
    yield "Open Records", on("records", game.choose("Records"))
    yield "Open a mode's records", on("table", game.choose("Sprint"))
    game.keys("Escape")
    yield "Resume an imported game", on("paused", game.choose("Zen"))
    yield "Start, and resume a game", on("paused", game.start())
    yield "Open and index a replay", on("result", game.open(file.dumps(long)))
    yield "Open the viewer", on("viewer", game.keys("KeyT"))
    yield "Seek (the slowest of 7)", max(game.seek(tenths / 10) for tenths in range(7, 0, -1))
    assert game.state()["time"] < long.end / 2, "the clicks missed the scrubber"
    game.open(file.dumps(short))
    yield "Review", on("review", game.keys("KeyV"))
    game.keys("Escape")
    yield "Open Share", on("share", game.choose("Share"))
    game.keys("Escape", "Escape")
    yield "Open a fumen", on("editor", game.open(fumen.write(list(pages_of(short)))))
    yield "Open a position", on("editor", game.open(fumen.write([fumen.Page.of(unsolved)])))
    yield "Solve", on("solved", game.choose("Solve"))
    yield "Start a custom game", game.open("#play=custom&seed=1")


def command(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("tetris"), *arguments], check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - began)


def survey(playwright: Playwright, url: str) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    rows: dict[str, dict[tuple[str, int], float]] = {}
    for size in SIZES:
        long = played(size * _PIECES)
        short, unsolved = played(size * _REVIEWED), next(positions(_SOLVED[size]))
        inputs = long, backup_of(long, size * _RECORDS), short, unsolved
        with new_tab(playwright, OURS.playable) as tab, tempfile.TemporaryDirectory() as scratch:
            os.environ["TETRIS_DATA"] = scratch
            texts = file.dumps(long), file.dumps(short), fumen.write([fumen.Page.of(unsolved)])
            replay, reviewed, position = paths = [Path(scratch, name) for name in ("long", "short", "position")]
            for path, text in zip(paths, texts, strict=True):
                path.write_text(text)
            commands = {
                "verify": ("verify", str(replay)),
                "Review": ("review", str(reviewed)),
                "Open a fumen": ("fumen", str(reviewed)),
                "Solve": ("solve", str(position)),
                "bot, 100 and 1,000 pieces": ("bot", "--mode", "zen", "--pieces", str(size * _REVIEWED)),
                "build": ("build", "--out", str(Path(scratch, "site"))),
            }
            for where, steps in (
                ("Page", lambda tab=tab, inputs=inputs: use(InPage(tab, url), *inputs)),
                ("Window", lambda inputs=inputs: use(InWindow(), *inputs)),
                ("Command", lambda commands=commands: ((name, command(*words)) for name, words in commands.items())),
            ):
                for name, took in steps():
                    rows.setdefault(name, {})[where, size] = took
    table = Table("ms, small → large", "Page", "Window", "Command")
    for name, row in rows.items():
        cells = (
            " → ".join(f"{row[where, size]:,.0f}" for size in SIZES if (where, size) in row)
            for where in ("Page", "Window", "Command")
        )
        table.add_row(name, *cells)
    show(table)
