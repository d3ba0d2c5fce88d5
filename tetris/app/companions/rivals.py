"""Whom a game is measured against: the computer, another game's ghost, or the best game's splits."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import inf

from tetris.app.companions import Companion
from tetris.app.shell import App
from tetris.core.events import Event, Locked
from tetris.core.game import Game
from tetris.formats.file import Replay
from tetris.play.jobs import indexing
from tetris.play.match import Match
from tetris.play.session import Session
from tetris.play.timeline import Cursor, Timeline
from tetris.text import _
from tetris.text.numbers import numeral
from tetris.view.hud import Stat


class Opponent(Companion):
    def __init__(self, app: App, session: Session, seat: int) -> None:
        from tetris.bot.player import Player

        super().__init__(app, session)
        self._seat, self._player = seat, Player(session.game.rules.opponent, worker=app.host.worker)
        self._thinking = False

    def tick(self, now: float) -> None:
        run = self.session.run
        game = run.match.games[self._seat]
        if self._thinking or any(isinstance(event, Locked) for event in self.session.news):
            return  # the player's lock is enough for one frame
        for tap in self._player.press(game):
            run.press(now, tap, self._seat)
        if self._player.think(game):
            self._thinking = True
            self.session.jobs.append(self._think(game))

    def wake_at(self) -> float:
        return self.session.run.host_time(self._player.due()) if self.session.phase == "game" else inf

    def _think(self, game: Game) -> Iterator[None]:
        while self._player.think(game):
            yield
        self._thinking = False


class Race(Companion):
    def __init__(self, app: App, session: Session, ghost: Replay) -> None:
        super().__init__(app, session)
        self._cursor, self._end = Cursor(Match(ghost.setup), ghost.inputs, 0), ghost.end
        self.boards = [self._cursor.game]
        self._behind = session.game.time > 0
        if self._behind:
            session.jobs.append(self._catch_up())

    def tick(self, now: float) -> None:
        if not self._behind:
            self._cursor.advance(min(self.session.game.time, self._end))

    def figure(self) -> Stat:
        game, theirs, theme = self.session.game, self._cursor.game.stack, self.app.style.theme
        lead = game.stack.score - theirs.score if game.setup.ranked_by == "score" else game.stack.lines - theirs.lines
        return (
            _("Lead"),
            numeral(lead, "+,") if lead else "0",
            theme.good if lead > 0 else theme.danger if lead else None,
        )

    def _catch_up(self) -> Iterator[None]:
        while self._cursor.step(self.session.game.time):
            self._cursor.match.forget_events()
            yield
        self._behind = False


class Split(Companion):
    """How far ahead of the best game this one was at its latest clear."""

    def __init__(self, app: App, session: Session, best: Replay) -> None:
        super().__init__(app, session)
        self._best = Timeline(best)
        self._behind: int | None = None
        session.jobs.append(indexing(self._best))

    def happened(self, events: Sequence[Event], now: float) -> None:
        game, marks = self.session.game, self._best.marks
        for event in events:
            if isinstance(event, Locked) and event.rows:
                lines = min(game.stack.lines, game.rules.goal_lines)
                index = bisect_left(marks, lines, key=lambda mark: mark.lines)
                self._behind = event.time - marks[index].place.time if index < len(marks) else None

    def figure(self) -> Stat:
        theme, behind = self.app.style.theme, self._behind
        colour = None if behind is None else theme.danger if behind > 0 else theme.good
        return _("To best"), "–" if behind is None else numeral(behind / 1000, "+.2f"), colour
