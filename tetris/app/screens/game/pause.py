"""The pause menu, which hides the board."""

from collections.abc import Callable

from tetris.app import routes
from tetris.app.companions import Director
from tetris.app.screen import Screen
from tetris.app.stage import stats_of
from tetris.app.words import setup_name
from tetris.controls import Command, CommandName, MenuAction
from tetris.text import _
from tetris.ui.inputs import Button
from tetris.ui.labels import Facts, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget

_LOW = 340  # menu units: too little for six rows


class Pause(Screen):
    name = "paused"

    def __init__(
        self,
        director: Director,
        leave_for: Callable[[routes.Route | None], None],
        explain: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(director.app)
        self._director, self._leave_for = director, leave_for
        self._help = explain or self.app.link(routes.Help(director.session.game.setup))

    def content(self) -> Content:
        app, director, game = self.app, self._director, self._director.session.game
        head: list[Widget] = [
            Label(_("Paused"), 40, centred=True),
            Label(director.title or setup_name(game.setup), 17, "muted", True),
        ]
        if stats := stats_of(game):
            head.append(Facts([stat[:2] for stat in stats]))
        body: list[Widget] = [
            Button(_("Resume"), app.pop, keys=app.first_label("pause"), primary=True),
            Button(_("Restart"), lambda: self._leave_for(director.restart())),
            Button(_("How to play"), self._help, keys=app.first_label("help")),
        ]
        if director.kept:
            body += [
                Button(_("Quit for now"), lambda: app.pop(2), value=_("Saves the game")),
                Button(_("End the game"), lambda: self._leave_for(director.end()), value=_("Shows its result")),
            ]
        else:
            body.append(Button(_("Quit"), lambda: app.pop(2)))
        settings = Button(_("Settings"), app.link("settings"), centred=True)
        others = Row(settings, Button(_("About"), app.link("about"), centred=True))
        if app.safe.height < app.kit.px(_LOW):
            return Content(body, head, [others], centred=True, first=body[0])
        return Content([*body, others], head, centred=True)

    def act(self, action: MenuAction | Command, time: float) -> None:
        super().act(Command("pause") if action == "back" else action, time)

    def back(self, time: float) -> None:
        """The browser's Back never leaves a game, nor sets one running."""

    def command(self, name: CommandName, time: float) -> None:
        if name == "pause":
            self.app.pop()
        elif name == "help":
            self._help()
        elif name == "restart" and self.app.settings.quick_restart:
            self._leave_for(self._director.restart())
        else:
            super().command(name, time)
