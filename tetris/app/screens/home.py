"""The first screen."""

from collections.abc import Callable, Iterator

from pygame import Rect

from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.app.words import best_of, chosen_setup, setup_name
from tetris.core.modes import MODES
from tetris.core.pieces import SHAPES, Piece
from tetris.layout import Well
from tetris.profile.saves import Slot
from tetris.resources import identity
from tetris.ui.inputs import Button
from tetris.ui.labels import Picture
from tetris.ui.sheet import Content
from tetris.ui.widget import ROW, Kit, Row, Widget
from tetris.view.blocks import tile
from tetris.view.canvas import Layer
from tetris.view.text import text

# A T about to complete its slot: kind, clockwise turns, x and y.
_EMBLEM = (("L", 1, 0, 1), ("Z", 0, 2, 0), ("S", 0, 6, 0), ("J", 3, 8, 1), ("T", 2, 4, 3))


def starter(screen: Screen, mode: str, afresh: bool = False) -> Callable[[], None]:
    """Unless `afresh`, a mode with a saved game first asks what to do with it."""

    def action() -> None:
        from tetris.app.launch import start

        setup = chosen_setup(screen.app.settings, mode)
        if screen.app.saves.own(setup.mode) and not afresh:
            screen.opens("modes.Options", mode)()
        else:
            start(screen.app, setup)

    return action


def resumer(app: App, slot: Slot, go_on: bool = False) -> Callable[[], None]:
    def action() -> None:
        from tetris.app.launch import resume

        resume(app, slot)
        app.pop(go_on and app.top.name == "paused")

    return action


class Home(Screen):
    name = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = identity()["title"]
        self._settled = False  # records are read, and the game's code loaded, after the first frame
        self._frames = 0

    def enter(self, now: float) -> None:
        self.page.refresh(refocus=True)

    def tick(self, now: float) -> None:
        super().tick(now)
        self._frames += 1
        if self._frames == 2:
            self.jobs.append(self._settle())

    def work(self) -> bool:
        return super().work() or self._frames < 2

    def back(self, time: float) -> None:
        pass

    def content(self) -> Content:
        app = self.app
        saved = next(iter(app.saves.slots()), None)
        body: list[Widget] = []
        if saved:
            body.append(Button(f"Continue {MODES[saved.mode].title}", resumer(app, saved, go_on=True), primary=True))
        options = Button("Marathon options", self.opens("modes.Options", "marathon"), symbol="options", width=ROW)
        places = (
            ("Records", "records.Records"),
            ("Settings", "settings.Settings"),
            ("Help", "help.Help"),
            ("About", "about.About"),
        )
        body += [
            Row(self._mode("marathon", primary=not saved), options),
            self._mode("sprint"),
            Button("More modes", self.opens("modes.Modes")),
            Row(*(Button(label, self.opens(screen), centred=True) for label, screen in places)),
        ]
        room = app.safe.height / app.kit.unit - (0 if app.safe.width > app.safe.height else 340)
        return Content(body, [Picture(max(90, min(260, room - 60)), self._emblem)], centred=True)

    def _mode(self, mode: str, primary: bool = False) -> Button:
        setup = chosen_setup(self.app.settings, mode)
        best = best_of(self.app.records, setup) if self._settled else ""
        note = MODES[setup.mode].description
        return Button(setup_name(setup), starter(self, mode), note=note, value=best, primary=primary)

    def _emblem(self, kit: Kit, area: Rect) -> Layer:
        theme, cell = kit.theme, min(area.height // 8, area.width // 12)
        well = Well(Rect(area.centerx - 9 * cell // 2, area.centery - 7 * cell // 2, 9 * cell, 4 * cell), cell)
        items = [
            text(
                self.title.upper(),
                area.centerx,
                well.area.bottom + 2 * cell,
                cell * 11 // 4,
                theme.text,
                "centre",
                True,
                area.width,
            )
        ]
        for kind, turn, x, y in _EMBLEM:
            piece = Piece(SHAPES[kind].turns[turn], x, y)
            for place, joins in zip(piece.cells, piece.shape.joins, strict=True):
                surface = tile(kind, joins, cell, theme.pieces[kind], theme.background, theme.patterned)
                items.append((surface, (*well.corner(*place), cell, cell)))
        return items

    def _settle(self) -> Iterator[None]:
        self._settled = True
        self.page.refresh()
        yield
        __import__("tetris.app.launch")
