"""Sending a game to someone."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.replays.challenge import condensed_link, same_pieces, wants_condensing, whole_link
from tetris.app.screens.replays.outcome import other_figures
from tetris.app.screens.replays.poster import HEIGHT, WIDTH, png, poster
from tetris.app.shell import App
from tetris.app.words import measure, setup_name
from tetris.core.game import Game
from tetris.formats import file
from tetris.formats.file import Replay
from tetris.memo import memo
from tetris.profile.records import record_of
from tetris.text import N_, _
from tetris.ui.inputs import Button
from tetris.ui.labels import Label, Picture
from tetris.ui.sheet import Content
from tetris.ui.widget import Kit, Widget
from tetris.view.canvas import Layer, centred
from tetris.view.theme import Theme


class Share(Screen):
    name, title = "share", N_("Share")

    def __init__(self, app: App, replay: Replay, game: Game) -> None:
        super().__init__(app)
        self._replay, self._game, self._preview = replay, game, memo(self._poster)
        self._whole, self._short = whole_link(app, replay), ""
        self._condensing = wants_condensing(self._whole, game)
        if self._condensing:
            self.jobs.append(self._condense())

    def content(self) -> Content:
        host, setup = self.app.host, self._replay.setup
        name = f"{setup.mode}-{setup.seed}.json"
        return self.titled(
            [
                *self._links(),
                Button(_("Send as a picture"), self._send_picture),
                Button(
                    _("Save as a file"),
                    lambda: host.save_file(name, file.dumps(self._replay)),
                    note=_("Drop it on the game to open it."),
                ),
                Button(_("As a fumen"), self.app.link(routes.Fumen(self._replay)), note=_("A page for each piece.")),
            ],
            [Picture(110, self._show_picture, _("The result as a picture"), stretch=110)],
        )._replace(centred=True)

    def _links(self) -> list[Widget]:
        host, words = self.app.host, self._whole or self._short
        short_note = _("Each piece’s place and time, to watch or race.")
        if words:
            share, copy = _("Share the link"), _("Copy the link")
            note = _("The link holds the whole game, to watch or race.") if self._whole else short_note
        elif self._condensing:
            return [Label(_("Making the link…"), tone="muted")]
        else:
            words = same_pieces(self.app, self._replay, self._game)
            share, copy = _("Share the result"), _("Copy the result")
            note = _("This game is too long for a link, so this sends your result and a link to the same pieces.")
        buttons: list[Widget] = [
            Button(share, partial(host.share, words), note=note, primary=True),
            Button(copy, partial(host.copy, words)),
        ]
        if self._whole and self._short:
            buttons.append(Button(_("Share a shorter link"), partial(host.share, self._short), note=short_note))
        return buttons

    def _condense(self) -> Iterator[object]:
        self._short, self._condensing = (yield from condensed_link(self.app, self._replay)), False
        self.page.refresh(refocus=not self._whole)

    def _send_picture(self) -> None:
        setup = self._replay.setup
        self.app.host.share_picture(f"{setup.mode}-{setup.seed}.png", png(self._poster(self.app.style.theme, WIDTH)))

    def _show_picture(self, kit: Kit, area: Rect) -> Layer:
        return [centred(self._preview(kit.theme, min(area.width, area.height * WIDTH // HEIGHT)), *area.center)]

    def _poster(self, theme: Theme, width: int) -> Surface:
        game, record = self._game, record_of(self._replay, self._game)
        words = (setup_name(game.setup), measure(record), self.app.host.address.split("://")[-1].rstrip("/"))
        return poster(theme, width, game, words, other_figures(game, record))
