"""What every screen is: a page of widgets, and what the shell tells it."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from tetris.controls import Command
from tetris.host.events import Key, Pointer, Wheel
from tetris.play.jobs import Jobs
from tetris.text import _
from tetris.ui.page import Page
from tetris.ui.sheet import Content, is_wide

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from tetris.app.shell import App
    from tetris.app.stage import Stage
    from tetris.controls import CommandName, MenuAction
    from tetris.core.game import Game
    from tetris.formats.file import Replay
    from tetris.host.events import Operated, Pad
    from tetris.host.mirror import Mirror
    from tetris.play.match import Match
    from tetris.play.session import Session
    from tetris.ui.widget import Widget
    from tetris.view.canvas import Scene


class Screen:
    """Only the top screen is fitted, fed, drawn and given time for its jobs. A session goes on wherever it is."""

    title = ""  # marked with N_
    stage: Stage | None = None  # the boards that it shows
    session: Session | None = None  # the game that is played on it
    bookmark = ""  # the text that it was opened from, for a reload to open again
    bold = False  # its backdrop is brighter, since only plain text stands on it
    urgent_layers: Collection[object] = ()  # if it names any, its others may be drawn a frame late
    edition = 0  # rises when the page has become another, and is to be read out again

    def __init__(self, app: App, job_time: float = 14) -> None:
        self.app = app
        self.page = Page(self.content, app.sound.cue)
        self.jobs = Jobs(job_time)

    @property
    def name(self) -> str:
        """As `window.tetris.state()` gives it."""
        raise NotImplementedError

    @property
    def musical(self) -> bool:
        return False

    @property
    def featured(self) -> Game | None:
        """The game whose mode and level the backdrop follows, on this screen and the menus above it."""
        return self.session.game if self.session else None

    @property
    def wide(self) -> bool:
        """Whether its page has room for two columns."""
        return is_wide(self.app.kit, self.page.area)

    def content(self) -> Content:
        raise NotImplementedError

    def titled(self, body: Sequence[Widget], head: Sequence[Widget] = (), foot: Sequence[Widget] = ()) -> Content:
        return Content(body, head, foot, _(self.title), lambda: self.back(self.app.now))

    def turn_page(self) -> None:
        """Call when `content` has become something else altogether."""
        self.edition += 1
        self.page.refresh(refocus=True)

    def fit(self) -> None:
        """The display, the settings or the device may have changed."""
        area = self.stage.layout.panel if self.stage else self.app.safe
        self.page.fit(self.app.kit, area, self.app.host.surface.get_rect())

    def enter(self, now: float) -> None:
        """It has become the top screen, for the first time or again."""

    def carry_on(self, now: float) -> float:
        """Called in every frame, wherever it is in the stack. Returns when it next needs one."""
        return inf

    def closed(self) -> None: ...

    def back(self, time: float) -> None:
        self.app.sound.cue("back")
        self.app.pop()

    def interrupt(self, time: float) -> None:
        """The player's attention left it at `time`."""

    def claimed_keys(self) -> Collection[str] | None:
        return self.app.controls.claimed_keys()

    def in_hand(self) -> tuple[Replay, Match] | None:
        return None

    def handle(self, event: Key | Pointer | Pad | Wheel) -> None:
        if isinstance(event, Wheel):
            self.page.wheel(event.down)
            return
        actions = self.app.controls.menu(event)
        moves = [action for action in actions if isinstance(action, str)]
        if isinstance(event, Pointer):
            self.page.point(event)
        elif not self.app.guard.admits(event, moves):
            actions = [action for action in actions if isinstance(action, Command)]
        elif isinstance(event, Key) and event.down and self.page.type(event):
            actions = []
        elif isinstance(event, Key) and event.down and not moves:
            self.page.key(event)
        for action in actions:
            if self.app.top is self:
                self.act(action, event.time)

    def operate(self, event: Operated) -> None:
        self.page.operate(event)

    def act(self, action: MenuAction | Command, time: float) -> None:
        if isinstance(action, Command):
            self.command(action.name, time)
        elif action != "back":
            self.page.act(action)
        elif not self.page.stop_typing():
            self.back(time)

    def command(self, name: CommandName, time: float) -> None:
        self.app.command(name)

    def tick(self, now: float) -> None:
        for action in self.app.controls.repeats(now):
            if self.app.guard.admits_repeat(now):
                self.act(action, now)

    def add_to(self, scene: Scene, now: float) -> float:
        """Add the screen's layers, and return when it next needs a frame."""
        return min(self.page.add_to(scene, now), self.app.controls.next_repeat())

    def mirror(self) -> Mirror:
        return self.page.mirror()

    def introduction(self) -> str:
        return ". ".join(filter(None, (_(self.title), self.page.reading())))

    def spoken(self) -> str:
        """Words to announce whenever they change. The mirror says what has the focus."""
        return ""
