"""A board to set up."""

from collections.abc import Sequence

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.practice.easel import BRUSHES, Easel, Palette, brush_name
from tetris.app.screens.practice.pieces import Pieces
from tetris.app.screens.practice.progress import Progress
from tetris.app.screens.practice.sharing import SharePages, position_link
from tetris.app.screens.practice.sketch import GARBAGE_ROW, Sketch
from tetris.app.screens.practice.solving import Solving
from tetris.app.shell import App
from tetris.app.words import out_of
from tetris.controls import Command, CommandName, MenuAction
from tetris.core.pieces import KINDS, WIDTH, Cell
from tetris.core.position import Position
from tetris.formats import fumen
from tetris.formats.fumen import FumenError, Page
from tetris.host.events import Key, Opened, Pad, Pointer, Wheel
from tetris.text import N_, _, pgettext, printable
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_BRUSH_KEYS = {kind: kind for kind in KINDS} | {"G": "#", "R": GARBAGE_ROW, "E": "."}
_FEWEST_ROWS, _HANDY_CELL = 10, 21


def open_editor(app: App, start: Position | Opened | None) -> list[Screen]:
    """With nothing to start from, it has the board that the player last left."""
    if isinstance(start, Position):
        return [Editor(app, [Page.of(start)])]
    try:
        pages = fumen.read(start.text if start else Progress(app).note("board"))
    except FumenError as error:
        if not start:
            return [Editor(app, [Page()])]
        app.go(routes.Message(_("Cannot open that fumen"), str(error)))
        return []
    if editor := next((screen for screen in app.screens if isinstance(screen, Editor)), None):
        app.pop(app.above(editor))
        editor.load(pages)
        return []
    if start:
        app.home()
    return [Editor(app, pages, start.text if start else "")]


class Editor(Screen):
    name, title = "editor", N_("Set up a board")

    def __init__(self, app: App, pages: Sequence[Page], link: str = "") -> None:
        super().__init__(app)
        self.sketch, self._brush, self._cursor = Sketch(pages), BRUSHES[0], (0, 0)
        self.bookmark = link or position_link([self.sketch.page])
        self._kept = self.sketch.pages
        self._stroke: tuple[int, str, Cell, bool] | None = None  # the pointer, its brush, its cell, whether it painted
        self._rows = _FEWEST_ROWS
        self._news = ""

    def load(self, pages: Sequence[Page]) -> None:
        self.sketch.load(pages)
        self._changed()
        self.turn_page()

    def content(self) -> Content:
        app, sketch = self.app, self.sketch
        head: list[Widget] = [Easel(sketch.position, sketch.page.piece, self._size(), self._cursor, self._dab)]
        body: list[Widget] = [
            Palette(self._brush, self._choose),
            Row(
                Button(_("Undo"), lambda: self.command("undo", app.now), symbol="undo"),
                Button(_("Redo"), lambda: self.command("redo", app.now), symbol="redo"),
                Button(_("Mirror"), lambda: self._change(sketch.position.mirrored()), symbol="mirror"),
                Button(_("Clear the board"), lambda: self._change(sketch.position._replace(board=())), symbol="bin"),
            ),
            Row(
                Button(pgettext("which come", "Pieces"), lambda: self._open(Pieces(app, sketch)), centred=True),
                Button(_("Solve"), lambda: self._open(Solving(app, sketch.position)), centred=True),
                Button(_("Play"), self._play, centred=True, primary=True),
            ),
            Row(
                Button(_("Share"), lambda: self._open(SharePages(app, sketch.pages)), centred=True),
                Button(_("Paste a fumen"), app.host.paste, centred=True),
            ),
        ]
        if app.controls.device in ("keyboard", "mouse"):
            keys = _("Type a piece’s letter for its brush, G for grey, R for a garbage row or E to erase.")
            body.append(Label(keys, 13, "muted"))
        if sketch.remark:
            body.insert(0, Label(printable(sketch.remark)))
        if (count := len(sketch.pages)) > 1:
            pages = range(1, count + 1)
            body.insert(0, Dial(_("Page"), sketch.index + 1, pages, self._turn_to, lambda page: out_of(page, count)))
        return self.titled(body, head)._replace(hints=app.controls.device != "touch")

    def enter(self, now: float) -> None:
        if self.sketch.pages is not self._kept:
            self._changed()

    def back(self, time: float) -> None:
        self.interrupt(time)
        super().back(time)

    def interrupt(self, time: float) -> None:
        self._stroke = None
        if self.sketch.pages is not self._kept:
            self._kept = self.sketch.pages
            Progress(self.app).keep("board", fumen.write([Page.of(self.sketch.position)]))

    def spoken(self) -> str:
        return self._news

    def handle(self, event: Key | Pointer | Pad | Wheel) -> None:
        if isinstance(event, Pointer) and self._follow(event):
            self.app.controls.menu(event)
            return
        if isinstance(event, Key) and event.down and event.typed.upper() in _BRUSH_KEYS:
            self._choose(_BRUSH_KEYS[event.typed.upper()])
        super().handle(event)

    def act(self, action: MenuAction | Command, time: float) -> None:
        if isinstance(action, str) and action in _STEPS and isinstance(self.page.focused, Easel):
            x, y = (at + step for at, step in zip(self._cursor, _STEPS[action], strict=True))
            if 0 <= x < WIDTH and 0 <= y < self._rows:
                self._cursor = x, y
                self._describe()
                return
        super().act(action, time)

    def command(self, name: CommandName, time: float) -> None:
        if name not in ("undo", "redo"):
            super().command(name, time)
        elif self.sketch.undo() if name == "undo" else self.sketch.redo():
            self._changed()

    def _size(self) -> tuple[int, float]:
        """As many rows as fit at a size for a finger, but always two above the stack. Not while painting, though."""
        safe, unit, piece = self.app.safe, self.app.kit.unit, self.sketch.page.piece
        room = max(100, safe.height / unit - (126 if safe.width > safe.height else 290))
        if not self._stroke:
            top = max(len(self.sketch.page.board), piece.y + piece.shape.top + 1 if piece else 0)
            needed = min(fumen.ROWS, top + 2 + top % 2)
            self._rows = max(needed, _FEWEST_ROWS, min(20, int(room // _HANDY_CELL)))
            self._cursor = self._cursor[0], min(self._cursor[1], self._rows - 1)
        return self._rows, room / self._rows

    def _follow(self, pointer: Pointer) -> bool:
        """Paint, if this is a stroke that began on the board."""
        focus = self.page.focus
        stop, easel = focus.sheet.fixed, focus.sheet.places[focus.sheet.fixed][0]
        assert isinstance(easel, Easel)
        area, size = easel.well(self.app.kit, focus.area(stop))
        cell = int((pointer.x - area.left) // size), int((area.bottom - 1 - pointer.y) // size)
        if pointer.phase == "down" and area.clip(focus.sheet.view).collidepoint(pointer.x, pointer.y):
            cell = cell[0], max(0, cell[1])
            focus.stop, self._stroke = stop, (pointer.id, self._brush_at(cell), cell, False)
        if not self._stroke or self._stroke[0] != pointer.id:
            return False
        _id, brush, last, painted = self._stroke
        steps = max(1, abs(cell[0] - last[0]), abs(cell[1] - last[1]))
        for step in range(steps + 1) if pointer.phase != "cancel" else ():  # a quick stroke skips cells
            x, y = (round(start + (end - start) * step / steps) for start, end in zip(last, cell, strict=True))
            if 0 <= x < WIDTH and 0 <= y < self._rows and self.sketch.paint((x, y), brush, same_stroke=painted):
                self._cursor, painted = (x, y), True
                self.page.refresh()
        self._stroke = (pointer.id, brush, cell, painted) if pointer.phase in ("down", "move") else None
        if not self._stroke:
            self._changed()
        return True

    def _brush_at(self, cell: Cell) -> str:
        """Starting on a cell of the brush's own colour rubs out."""
        return "." if self.sketch.at(cell) == self._brush else self._brush

    def _dab(self) -> None:
        self.sketch.paint(self._cursor, self._brush_at(self._cursor))
        self._changed()
        self._describe()

    def _describe(self) -> None:
        (x, y), letter = self._cursor, self.sketch.at(self._cursor)
        content = _("empty") if letter == "." else brush_name(letter)
        self._news = _("Column {column}, row {row}: {content}").format(column=x + 1, row=y + 1, content=content)
        self.page.refresh()

    def _choose(self, brush: str) -> None:
        self._brush, self._news = brush, brush_name(brush)
        self.page.refresh()

    def _turn_to(self, number: int) -> None:
        self.sketch.index = number - 1

    def _change(self, position: Position) -> None:
        self.sketch.change(position)
        self._changed()

    def _changed(self) -> None:
        self.bookmark = position_link([Page.of(self.sketch.position)])
        self.app.host.set_bookmark(self.bookmark)
        self.page.refresh()

    def _open(self, screen: Screen) -> None:
        self.interrupt(self.app.now)
        self.app.push(screen)

    def _play(self) -> None:
        self.interrupt(self.app.now)
        self.app.go(routes.Sandbox(self.sketch.position))
