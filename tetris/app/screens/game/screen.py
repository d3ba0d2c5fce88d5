"""Shows a session, and gives it the player's presses."""

from collections.abc import Sequence
from math import inf

from pygame import Rect

from tetris.app.companions import Companion, Director
from tetris.app.routes import Route
from tetris.app.screen import Screen
from tetris.app.screens.game.pause import Pause
from tetris.app.stage import Stage, clock_due, needs_of, stats_of
from tetris.controls import CommandName
from tetris.core.events import Locked
from tetris.core.game import Game
from tetris.formats.file import Replay
from tetris.host.events import Key, Operated, Pad, Pointer, Wheel
from tetris.host.mirror import Element, Mirror
from tetris.memo import memo
from tetris.play.danger import in_danger
from tetris.play.match import Match
from tetris.play.session import Session
from tetris.profile.bindings import ACTIONS
from tetris.text import N_, _
from tetris.ui.sheet import Content
from tetris.ui.widget import box_of
from tetris.view.canvas import Layer, Scene, fill
from tetris.view.hud import Stat
from tetris.view.text import text

RESTART_HOLD = 450
_IN_PLAY = {("well", layer) for layer in ("stack", "ghost", "piece")}
_TOOL_NAMES = ACTIONS | {"done": N_("Done trying")}


class GameScreen(Screen):
    session: Session
    stage: Stage

    def __init__(self, director: Director, others: Sequence[Companion] = ()) -> None:
        super().__init__(director.app)
        self.director, self.companions = director, [director, *others]
        self.session, self.jobs, self.stage = director.session, director.session.jobs, Stage(self._stats)
        self.title = director.title or self.session.game.setup.title or _(self.session.game.mode.title)
        self._tools = [tool for companion in self.companions for tool in companion.tools]
        self._beside = [board for companion in self.companions for board in companion.boards]
        self._rehearse = memo(lambda layout, style: self.jobs.append(self.stage.rehearsal(self.session.game)))
        self._restart_at = inf
        self._tool_presses: dict[int, int] = {}  # by pointer
        self._endangered = False
        self._count = self._rewinds = self._edition = 0  # as last shown

    @property
    def name(self) -> str:
        return self.session.phase

    @property
    def musical(self) -> bool:
        return self.session.phase == "game" and not self.director.casual

    @property
    def games(self) -> list[Game]:
        return self.session.run.match.games + self._beside

    def claimed_keys(self) -> set[str]:
        return self.app.controls.claimed_keys(playing=True)

    def in_hand(self) -> tuple[Replay, Match]:
        return self.session.run.replay(), self.session.run.match

    def content(self) -> Content:
        return self.director.content()

    def fit(self) -> None:
        app = self.app
        needs = needs_of(self.games, self.director.panel)._replace(left_handed=app.settings.left_handed)
        if app.settings.touch == "buttons" and app.controls.device in ("touch", "mouse"):
            rules = self.session.game.rules
            drops = ("soft", "hard") if rules.hard_drop else ("soft",)
            needs = needs._replace(buttons=("left", "right", *drops, *sorted(rules.buttons)))
        needs = self.director.needs(needs)
        self.urgent_layers = () if needs.panel or needs.even else _IN_PLAY
        self.stage.fit(app.host.display, app.style, needs, self._tools)
        self._rehearse(self.stage.layout, app.style)
        tools = zip(self._tools, self.stage.layout.tools, strict=True)
        self._tool_mirror = Mirror([Element(tool, "button", _(_TOOL_NAMES[tool]), box_of(at)) for tool, at in tools])
        super().fit()

    def enter(self, now: float) -> None:
        self.session.news, self._count = [], 0  # what happened under a menu is no longer news
        if self.session.phase == "paused":
            self.session.start(now)

    def interrupt(self, time: float) -> None:
        paused = self.session.interrupt(time)
        self.app.controls.lift_fingers()
        self._restart_at, self._tool_presses = inf, {}
        self._show_news(self.app.now)
        if paused:
            self.app.push(self.pause_menu())

    def pause_menu(self) -> Pause:
        return Pause(self.director, self._leave_for)

    def back(self, time: float) -> None:
        if self.director.casual:
            self.app.pop()
        else:
            self.interrupt(time)

    def handle(self, event: Key | Pointer | Pad | Wheel) -> None:
        for_panel = not isinstance(event, Key | Pad) or (isinstance(event, Key) and event.code == "Escape")
        if isinstance(event, Wheel) or (for_panel and self.director.panel and self.page.focused):
            super().handle(event)
        elif not (isinstance(event, Pointer) and self._press_tool(event)):
            self.session.run.advance(event.time)
            entries = self.app.controls.play(event, self.session.game, self.stage.layout)
            self.app.guard.played(event)
            for entry in entries:
                if isinstance(entry, str):
                    self.session.press(event.time, entry)
                elif self.app.top is self:
                    self.command(entry.name, event.time)

    def operate(self, event: Operated) -> None:
        super().operate(event)
        for tool in self._tools:
            if (event.id, event.action) == (tool, "press"):
                self.command(tool, event.time)

    def command(self, name: CommandName, time: float) -> None:
        if name in ("pause", "done"):
            self.back(time)
        elif name == "restart" and not self.director.casual:
            at_once = self.app.settings.quick_restart or self.session.run.finished or self.session.game.time < 0
            self._restart_at = time if at_once else time + RESTART_HOLD
        elif name == "restart-up" and time < self._restart_at:
            self._restart_at = inf
        else:
            super().command(name, time)
            for companion in self.companions:
                companion.command(name, time)

    def tick(self, now: float) -> None:
        self._show_news(now)
        if self.session.count != self._count:
            self._count = self.session.count
            self.app.sound.cue("tick" if self._count else "go")
        self._leave_for(self.director.restart() if now >= self._restart_at else self.director.sequel(now))

    def add_to(self, scene: Scene, now: float) -> float:
        stage, session, target = self.stage, self.session, None
        for companion in self.companions:
            target = target or companion.target
        wake_at = super().add_to(scene, now) if self.director.panel else inf  # first, as it bares what it scrolls over
        held = self.app.controls.held() if stage.layout.buttons else ()
        wake_at = min(wake_at, stage.add_to(scene, self.games, now, held, target))
        for companion in self.companions:
            if notes := companion.notes(stage.layout.well):
                scene["notes"] = notes
        if self._restart_at != inf:
            scene["restart"] = self._restart_bar(1 - (self._restart_at - now) / RESTART_HOLD)
            return now
        if session.count:
            (area, cell), colour = stage.layout.well, self.app.style.theme.colour_of(session.game.setup.mode)
            scene["count"] = [text(str(session.count), *area.center, 4 * cell, colour, "centre", True)]
        return min(wake_at, session.run.host_time(clock_due(session.game))) if session.phase == "game" else wake_at

    def mirror(self) -> Mirror:
        if not self.director.panel:
            return self._tool_mirror
        panel = super().mirror()
        return panel._replace(fixed=[*self._tool_mirror.fixed, *panel.fixed])

    def introduction(self) -> str:
        return self.title

    def spoken(self) -> str:
        return self.page.reading() if self.director.panel else str(self.session.count or _("Go"))

    def _leave_for(self, route: Route | None) -> None:
        if route:
            self.app.go(route, instead_of=self)

    def _stats(self) -> list[Stat]:
        stats = stats_of(self.session.game)
        figures = [figure for companion in self.companions if (figure := companion.figure())]
        return [*stats[:-1], figures[-1]] if stats and figures else stats

    def _show_news(self, now: float) -> None:
        app, session = self.app, self.session
        if session.rewinds != self._rewinds:
            self._rewinds = session.rewinds
            self.stage.clear_effects()
        if self.director.edition != self._edition:
            self._edition = self.director.edition
            self.page.refresh()
        events, session.news = session.news, []
        self.stage.watch(events, self.games, now)
        if events:
            app.sound.hear(events)
        for event in events:
            if isinstance(event, Locked):
                if app.controls.device == "touch" and app.settings.vibration:
                    app.host.vibrate(8 + 10 * len(event.rows))
                endangered, self._endangered = self._endangered, in_danger(session.game)
                if self._endangered and not endangered:
                    app.sound.cue("danger")
        for companion in self.companions:
            if companion.remark:
                self.stage.view.say([companion.remark], now)
                companion.remark = None

    def _press_tool(self, pointer: Pointer) -> bool:
        """A tool acts when the finger that went down on it lifts there, so a gesture may pass over one."""
        under = Rect(pointer.x, pointer.y, 1, 1).collidelist(self.stage.layout.tools)
        if pointer.phase == "down" and under >= 0:
            self._tool_presses[pointer.id] = under
            self.app.controls.menu(pointer)
        if pointer.id not in self._tool_presses:
            return False
        if pointer.phase in ("up", "cancel") and self._tool_presses.pop(pointer.id) == under and pointer.phase == "up":
            self.command(self._tools[under], pointer.time)
        return True

    def _restart_bar(self, share: float) -> Layer:
        (area, cell), theme = self.stage.layout.well, self.app.style.theme
        card = Rect(area.left + cell, area.centery - cell, area.width - 2 * cell, 2 * cell)
        done = Rect(card.left, card.bottom - cell // 5, card.width * max(0, min(1, share)), cell // 5)
        words = text(_("Hold to restart"), *card.center, cell * 3 // 4, theme.text, "centre", within=card.width)
        return [fill(theme.raised, card), fill(theme.accent, done), words]
