"""The games that the player ended, and can bring back."""

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.words import age, lines, pieces, setup_name
from tetris.core.modes import MODES
from tetris.profile.record import Record
from tetris.profile.records import Records, setup_of
from tetris.text import N_, _
from tetris.text.numbers import clock
from tetris.ui.inputs import Button
from tetris.ui.labels import Label
from tetris.ui.sheet import Content


def ended_games(records: Records) -> list[Record]:
    """The latest first."""
    return sorted((game for mode in MODES for game in records.stopped(mode)), key=lambda game: -game.order)


class Ended(Screen):
    name, title = "ended", N_("Bring a game back")

    def content(self) -> Content:
        what = Label(_("Games that you ended, restarted or replaced. Choose one to play on."), tone="muted")
        return self.titled([what, *map(self._row, ended_games(self.app.records))])

    def _row(self, game: Record) -> Button:
        figures = " · ".join((pieces(game.pieces), lines(game.lines), clock(game.time, exact=False)))
        when = age(self.app.host.clock()[0], game.at)
        return Button(setup_name(setup_of(game)), self.app.link(routes.BringBack(game)), note=figures, value=when)
