"""A round on the screen, played or watched."""

from collections.abc import Iterator
from math import inf

from tetris.app.companions import Director
from tetris.app.room import words
from tetris.app.room.menu import Menu
from tetris.app.screens.game.screen import GameScreen
from tetris.app.shell import App
from tetris.controls import CommandName
from tetris.core.events import Changed, Event
from tetris.core.game import START
from tetris.formats.file import Replay
from tetris.layout import Well
from tetris.memo import memo
from tetris.online.bots import Bots
from tetris.online.room import Room
from tetris.online.round import Round
from tetris.online.table import Table
from tetris.play.match import Match
from tetris.play.session import Session
from tetris.text import _
from tetris.view.canvas import Layer
from tetris.view.crowd import banner

_LINGER = 1500  # on a board that is out, and on the end of the round
_MISSED_AFTER = 3000


class Referee(Director):
    """Plays the bots, and says what the player cannot see on the boards."""

    def __init__(self, app: App, room: Room, table: Table) -> None:
        super().__init__(app, Session(table, app.grip, -START, pauses=False))
        self.title = words.game(table.round.plan.game)
        self.table, self._room, self._bots = table, room, Bots(table.round, app.host.worker)
        self._out_at = inf
        self._banner = memo(banner)

    def allows(self, entry: str) -> bool:
        """One who is out, or only watches, moves among the boards."""
        if self.table.playing:
            return True
        if self.table.watching and entry in ("+left", "left", "+right", "right", "cw", "ccw", "+cw", "+ccw"):
            self.table.watch_next(-1 if entry.endswith(("left", "ccw")) else 1)
        return False

    def tick(self, now: float) -> None:
        if self.session.game.status == "playing":
            self._out_at = inf
        elif now > self._out_at + _LINGER:
            self.table.watch_next(1)
        else:
            self._out_at = min(self._out_at, now)
        if not self.session.jobs and self._bots.busy():
            self.session.jobs.append(self._play_bots())

    def wake_at(self) -> float:
        return self.session.ended_at + _LINGER if self.app.top.session is self.session else inf

    def notes(self, well: Well) -> Layer:
        return self._banner(self.news(), well, self.app.style.theme)

    def news(self) -> str:
        current, room, game = self.table.round, self._room, self.session.game
        if current.outcome:
            return words.winner(current.outcome, room.state, room.me)
        for seat in current.standing():
            player = current.plan.players[seat]
            if seat not in current.own and not player.bot and self.app.now - current.grew_at[seat] > _MISSED_AFTER:
                return _("No word from {name}").format(name=player.name)
        return _("Watching {name}").format(name=game.setup.seats[game.seat].name) if self.table.watching else ""

    def _play_bots(self) -> Iterator[None]:
        while self._bots.step(self.app.now):
            yield


class RoundScreen(GameScreen):
    director: Referee

    def __init__(self, app: App, room: Room, current: Round) -> None:
        self._room, self._table = room, Table(current)
        super().__init__(Referee(app, room, self._table))
        self._watched = self.session.game.seat

    def in_hand(self) -> tuple[Replay, Match]:
        return self._table.replay(), self._table.in_seat_order()

    def enter(self, now: float) -> None:
        super().enter(now)
        self._table.start(now, 0, *self.app.grip())  # the handling may have been changed under a menu

    def back(self, time: float) -> None:
        self.interrupt(time)
        if self.session.phase != "ending":
            self.app.push(Menu(self.app, self._room))

    def command(self, name: CommandName, time: float) -> None:
        if name != "restart":
            super().command(name, time)

    def carry_on(self, now: float) -> float:
        app = self.app
        if now >= self.session.ended_at + _LINGER and (app.top is self or isinstance(app.top, Menu)):
            app.pop(app.above(self) + 1)
        return inf

    def tick(self, now: float) -> None:
        if self._watched != self.session.game.seat:
            self._watched = self.session.game.seat
            self.stage.clear_effects()
        if self._table.watching:  # or another player's end would be called out as this one's
            self.session.news = [event for event in self.session.news if not _is_an_end(event)]
        super().tick(now)

    def spoken(self) -> str:
        return self.director.news() or super().spoken()


def _is_an_end(event: Event) -> bool:
    return isinstance(event, Changed) and event.what in ("won", "over")
