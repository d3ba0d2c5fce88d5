"""A match of two on one device. It is saved like any game, and is unranked."""

from tetris.app.companions.saving import Saving
from tetris.app.duel.seats import Seats
from tetris.app.screen import Screen
from tetris.app.screens.game.pause import Pause
from tetris.app.screens.game.screen import GameScreen
from tetris.app.shell import App
from tetris.controls import Command
from tetris.controls.seating import Seating
from tetris.core.events import Changed, Locked
from tetris.host.events import Key, Pad, Pointer, Wheel
from tetris.layout import Needs
from tetris.play.session import Phase, Session
from tetris.profile.saves import Save
from tetris.text import _


def screens_of(app: App, save: Save, countdown: int | None, again: bool) -> list[Screen]:
    """Only a rematch starts without showing the controls."""
    again = again and app.seating is not None
    seating = app.seating = app.seating or Seating(app.settings)
    session = Session(save.run, lambda: (seating.held(0), seating.handling_of(0)), countdown)
    screen = DuelScreen(_Pair(app, session, save, countdown is not None, seating))
    if again or save.run.finished:
        return [screen]
    return [screen, screen.seats()] if countdown is not None else [screen, screen.pause_menu(), screen.seats()]


class _Pair(Saving):
    def __init__(self, app: App, session: Session, save: Save, new: bool, seating: Seating) -> None:
        super().__init__(app, session, save, new)
        self.seating = seating

    def needs(self, needs: Needs) -> Needs:
        return needs._replace(even=True, buttons=())

    def entered(self, phase: Phase, now: float) -> None:
        """The session takes up the first seat's handling and held buttons; this does so for the second's."""
        if phase == "game":
            self.session.run.take_hold(self.seating.held(1), self.seating.handling_of(1), seat=1)
        super().entered(phase, now)

    def _is_untouched(self) -> bool:
        return super()._is_untouched() and not self.session.run.match.games[1].keys


class DuelScreen(GameScreen):
    def __init__(self, pair: _Pair) -> None:
        super().__init__(pair)
        self._seating = pair.seating

    def seats(self) -> Seats:
        return Seats(self.app, self._seating, self.session)

    def pause_menu(self) -> Pause:
        return Pause(self.director, self._leave_for, lambda: self.app.push(self.seats()))

    def claimed_keys(self) -> set[str]:
        return super().claimed_keys() | self._seating.shared_codes()

    def enter(self, now: float) -> None:
        self._pads = list(self._seating.pads)
        self.app.guard.other_keys = self._seating.shared_codes()
        super().enter(now)

    def handle(self, event: Key | Pointer | Pad | Wheel) -> None:
        app, session = self.app, self.session
        if isinstance(event, Pointer):
            self._press_tool(event)
        if not isinstance(event, Key | Pad):
            return
        app.guard.played(event)
        for seat, entry in self._seating.latest:
            if seat:
                session.run.press(event.time, entry, seat)
            else:
                session.press(event.time, entry)
        entries = app.controls.play(event, session.game, self.stage.layout)
        if not (isinstance(event, Key) and event.code in self._seating.shared_codes()):
            for command in entries:
                if isinstance(command, Command) and app.top is self:
                    self.command(command.name, event.time)
        if self._pads != self._seating.pads and isinstance(app.top, Pause):
            app.tell(_("A pad was unplugged."))
            app.push(self.seats())

    def tick(self, now: float) -> None:
        events = self.games[1].events
        self.app.sound.hear([event for event in events if not isinstance(event, Changed)])
        if any(isinstance(event, Locked) for event in events):
            self.director.locked()
        super().tick(now)
