"""Watching a replay."""

from bisect import bisect_right
from functools import partial

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.replays.scrubber import Scrubber
from tetris.app.shell import App
from tetris.app.stage import Stage, needs_of, stats_of
from tetris.controls import CommandName
from tetris.core.game import Game
from tetris.core.position import Position
from tetris.formats.file import Replay
from tetris.play.jobs import indexing
from tetris.play.match import Match
from tetris.play.timeline import Cursor, Timeline
from tetris.text import N_, _, pgettext
from tetris.text.numbers import numeral
from tetris.ui.inputs import Button, Dial
from tetris.ui.sheet import Content
from tetris.ui.widget import ROW, Row
from tetris.view.canvas import Scene

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_LONGEST_FRAME = 100  # a slow frame holds the replay up instead of skipping part of it
_PANEL_EVERY = 200
_BEFORE_THE_END = 8  # pieces; where a takeover is first offered


def race_of(replay: Replay) -> routes.NewGame | None:
    """A game on the same pieces with this one alongside, if it had one board."""
    return routes.NewGame(replay.setup, seeded=True, ghost=replay) if replay.setup.rules.seats == 1 else None


class Viewer(Screen):
    name, title = "viewer", N_("Replay")
    stage: Stage

    def __init__(self, app: App, timeline: Timeline, to_take_over: bool = False) -> None:
        super().__init__(app, job_time=8)
        self.stage = Stage(lambda: stats_of(self.game))
        self._timeline, self._to_take_over = timeline, to_take_over
        self._cursor = timeline.at_piece(len(timeline.marks) - 1 - _BEFORE_THE_END if to_take_over else 0)
        self._time, self._speed = float(self.game.time), 1.0
        self._playing = not to_take_over
        self._ticked_at = self._panel_at = app.now
        self.jobs.append(indexing(timeline))

    @property
    def game(self) -> Game:
        return self._cursor.game

    @property
    def featured(self) -> Game:
        return self.game

    def in_hand(self) -> tuple[Replay, Match]:
        replay = self._timeline.replay
        return replay._replace(inputs=replay.inputs[: self._cursor.played], end=self.game.time), self._cursor.match

    def fit(self) -> None:
        self.stage.fit(self.app.host.display, self.app.style, needs_of(self._cursor.match.games, panel=176))
        super().fit()

    def content(self) -> Content:
        toggle = Button(
            _("Pause") if self._playing else pgettext("playback", "Play"),
            self._toggle,
            symbol="pause" if self._playing else "play",
        )
        transport = Row(
            Button(_("Previous piece"), lambda: self._step(-1), symbol="previous"),
            toggle,
            Button(_("Next piece"), lambda: self._step(1), symbol="next"),
            Dial(_("Speed"), self._speed, SPEEDS, self._set_speed, lambda speed: numeral(speed, "g") + "×", width=124),
        )
        take_over = Button(_("Play from here"), self._take_over, primary=True, centred=True)
        ways = [] if self.game.setup.online else [take_over]
        if race := race_of(self._timeline.replay):
            ways.append(Button(_("Race it"), self.app.link(race), centred=True, width=80))
        edit = partial(Button, _("Open in the editor"), self._edit)
        ways.append(edit(symbol="edit", width=ROW) if ways else edit(centred=True))
        scrubber = Scrubber(self._timeline, self.game, self._playing, self._seek, self._step)
        body = [Row(Button(_("Back"), self.app.pop, symbol="back", width=ROW), scrubber), transport, Row(*ways)]
        return Content(body, centred=True, hints=False, first=take_over if self._to_take_over else toggle)

    def interrupt(self, time: float) -> None:
        self._playing = False
        self.page.refresh()

    def command(self, name: CommandName, time: float) -> None:
        if name == "pause":
            self._toggle()
        else:
            super().command(name, time)

    def tick(self, now: float) -> None:
        super().tick(now)
        elapsed, self._ticked_at = min(now - self._ticked_at, _LONGEST_FRAME), now
        if self._playing:
            self._time = min(self._time + elapsed * self._speed, self._timeline.replay.end)
            there = self._cursor.advance(int(self._time))
            self._time = self._time if there else self._cursor.match.time
            events, self.game.events = self.game.events, []
            self.stage.watch(events, self._cursor.match.games, now)
            if self._speed <= 2:
                self.app.sound.hear(events)
            self._playing = not (there and self._at_end())
            if now - self._panel_at > _PANEL_EVERY or not self._playing:
                self._panel_at = now
                self.page.refresh()

    def add_to(self, scene: Scene, now: float) -> float:
        self.stage.running = self._playing
        wake_at = min(self.stage.add_to(scene, self._cursor.match.games, now), super().add_to(scene, now))
        return now if self._playing else wake_at

    def _at_end(self) -> bool:
        return not self._cursor.match.playing or self._cursor.match.time >= self._timeline.replay.end

    def _toggle(self) -> None:
        if self._at_end():
            self._seek(0)
        self._playing, self._ticked_at = not self._playing, self.app.now
        self.page.refresh()

    def _set_speed(self, speed: float) -> None:
        self._speed = speed

    def _seek(self, time: int) -> None:
        self._jump(self._timeline.at_time(time))

    def _step(self, pieces: int) -> None:
        """Back goes first to the start of the piece in play."""
        place, marks = self._cursor.place, self._timeline.marks
        current = bisect_right(marks, place, key=lambda mark: mark.place) - 1
        self._playing = False
        if pieces < 0 and marks[current].place != place:
            pieces += 1
        self._jump(self._timeline.at_piece(current + pieces))

    def _jump(self, cursor: Cursor) -> None:
        self._cursor, self._time = cursor, cursor.match.time
        self.stage.clear_effects()

    def _edit(self) -> None:
        self.interrupt(self.app.now)
        self.app.go(routes.Editor(Position.of(self.game)))

    def _take_over(self) -> None:
        locks = self.game.stack.pieces
        while locks and self._timeline.at_piece(locks).game.status != "playing":
            locks -= 1
        self.app.go(routes.TakeOver(*self._timeline.cut(locks)))
