"""The widgets of the editor: the board that is painted, and the brushes."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from tetris.app.screens.practice.sketch import GARBAGE_ROW
from tetris.core.board import Board
from tetris.core.pieces import DOWN, KINDS, SHAPES, UP, WIDTH, Cell, Piece
from tetris.core.position import Position
from tetris.core.rules import MODERN
from tetris.layout import Well
from tetris.text import N_, _, pgettext
from tetris.ui.widget import Kit, Widget, card
from tetris.view.blocks import ground_items, miniature, outline_items, rim_items, stack_items
from tetris.view.canvas import Colour, Layer, centred
from tetris.view.shapes import icon, panel
from tetris.view.text import text
from tetris.view.theme import Theme, contrast, mix

BRUSHES = "#" + GARBAGE_ROW + KINDS + "."
_NAMES = {"#": N_("Grey"), GARBAGE_ROW: N_("Garbage row"), ".": N_("Eraser")}
_BESIDE = 2.2  # the room for hold, and for the queue, in cells
SPAN = WIDTH + 2 * _BESIDE


def brush_name(brush: str) -> str:
    return _(_NAMES[brush]) if brush in _NAMES else brush


def board_of(rows: tuple[str, ...]) -> Board:
    """Like colours join up and down as well, so that pieces look whole."""
    board, letters = Board.from_text(MODERN.height, rows), ["." * WIDTH, *reversed(rows), "." * WIDTH]
    joined = [
        bytes(
            code | sum(side for side, other in ((DOWN, under), (UP, over)) if letter == other and letter in KINDS)
            for code, under, letter, over in zip(row, *letters[y : y + 3], strict=True)
        )
        for y, row in enumerate(board.rows)
    ]
    return board._replace(rows=tuple(joined))


def piece_row(kinds: str, area: Rect, theme: Theme, ground: Colour) -> Layer:
    step = area.width // len(kinds)
    cell = max(1, min(step * 2 // 9, area.height // 3))
    sprites = (miniature(SHAPES[kind], cell, theme.pieces[kind], ground, theme) for kind in kinds)
    return [centred(each, area.left + index * step + step // 2, area.centery) for index, each in enumerate(sprites)]


def _grid(well: Well, colour: Colour) -> Layer:
    (left, top, width, height), cell = well.area, well.cell
    upright: Layer = [(colour, (x, top, 1, height)) for x in range(left + cell, left + width, cell)]
    return upright + [(colour, (left, y, width, 1)) for y in range(top, top + height, cell)]


class Easel(Widget):
    """Its screen moves the cursor and follows pointers, since neither keeps to a page's rules."""

    focusable = True

    def __init__(
        self, position: Position, piece: Piece | None, size: tuple[int, float], cursor: Cell, dab: Callable[[], object]
    ) -> None:
        """`size` is how many rows it shows, and the most menu units for a cell."""
        self._position, self._piece, self._cursor, self._dab = position, piece, cursor, dab
        self._rows, self._cell = size
        self.spoken = _("Board; the arrows move over it, and choosing paints a cell")

    def height(self, kit: Kit, width: int) -> int:
        return self.well(kit, Rect(0, 0, width, 0)).area.height + kit.px(6)

    def well(self, kit: Kit, area: Rect) -> Well:
        cell = max(1, int(min(area.width / SPAN, self._cell * kit.unit)))
        return Well(Rect(area.centerx - WIDTH * cell // 2, area.top + kit.px(2), WIDTH * cell, self._rows * cell), cell)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, well = kit.theme, self.well(kit, area)
        items = ground_items(well, theme, False) + _grid(well, mix(theme.well, theme.rim, 0.4))
        items += rim_items(well, theme.rim) + stack_items(board_of(self._position.board), well, theme)
        if self._piece and all(0 <= x < WIDTH and 0 <= y < self._rows for x, y in self._piece.cells):
            items += outline_items(self._piece, well, theme.pieces[self._piece.kind], theme, 0.45)
        gap = well.rim + kit.px(3)
        side = Rect(well.area.right + gap, well.area.top, int(_BESIDE * well.cell) - gap, well.area.height)
        items += self._column(
            kit, pgettext("box", "Hold"), self._position.hold, side.move(well.area.left - gap - side.right, 0)
        )
        items += self._column(kit, pgettext("box", "Next"), self._position.queue, side)
        if focused and kit.device in ("keyboard", "pad"):
            (x, y), cell, line = well.corner(*self._cursor), well.cell, kit.px(2)
            sides = (x, y, cell, line), (x, y + cell - line, cell, line), (x, y, line, cell)
            items += rim_items(well, theme.accent)
            items += [(theme.text, each) for each in (*sides, (x + cell - line, y, line, cell))]
        return items

    def act(self, action: str) -> bool:
        if action == "accept":
            self._dab()
        return action == "accept"

    def _column(self, kit: Kit, label: str, kinds: str, area: Rect) -> Layer:
        theme, step, top = kit.theme, area.width * 2 // 3, area.top + kit.px(18)
        room = (area.height - kit.px(22)) // max(1, step)
        shown = kinds if len(kinds) <= room else kinds[: max(0, room - 1)]
        box = Rect(area.topleft, (area.width, kit.px(22) + step * max(1, min(room, len(kinds)))))
        items = panel(box, kit.px(5), theme.panel)
        items.append(
            text(label, box.centerx, box.top + kit.px(10), kit.px(11), theme.muted, "centre", within=box.width)
        )
        for index, kind in enumerate(shown):
            slot = Rect(area.left + kit.px(3), top + index * step, area.width - kit.px(6), step)
            items += piece_row(kind, slot, theme, theme.panel)
        if more := len(kinds) - len(shown):
            y = top + len(shown) * step + step // 2
            items.append(text(f"+{more}", area.centerx, y, kit.px(12), theme.muted, "centre"))
        return items


class Palette(Widget):
    focusable = True

    def __init__(self, brush: str, choose: Callable[[str], object]) -> None:
        self._brush, self._choose = brush, choose
        self.spoken = _("Brush, {brush}; left and right change it").format(brush=brush_name(brush))

    def height(self, kit: Kit, width: int) -> int:
        return kit.px(44)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, items, step = kit.theme, card(kit, area, focused), (area.width - kit.px(8)) / len(BRUSHES)
        for index, brush in enumerate(BRUSHES):
            box = Rect(0, 0, *[int(min(step - kit.px(6), kit.px(28)))] * 2)
            box.center = round(area.left + kit.px(4) + (index + 0.5) * step), area.centery
            if brush == self._brush:
                items += panel(box.inflate(kit.px(8), kit.px(8)), kit.px(7), theme.text)
                items += panel(box.inflate(kit.px(4), kit.px(4)), kit.px(5), theme.panel)
            if brush == ".":
                items.append(icon("erase", *box.center, box.width, theme.text))
            elif brush == GARBAGE_ROW:
                third, y, grey = box.width // 4, box.centery - box.width // 6, theme.pieces["#"]
                items += [(grey, (box.left, y, 2 * third, box.width // 3))]
                items += [(grey, (box.right - third, y, third, box.width // 3))]
            else:
                items += panel(box, kit.px(4), theme.pieces[brush])
                if brush != "#":
                    ink = max((0, 0, 0), (255, 255, 255), key=partial(contrast, theme.pieces[brush]))
                    items.append(text(brush, *box.center, box.height * 2 // 3, ink, "centre", True))
        return items

    def act(self, action: str) -> bool:
        self._choose(BRUSHES[(BRUSHES.index(self._brush) + (-1 if action == "left" else 1)) % len(BRUSHES)])
        return True

    def tap(self, kit: Kit, area: Rect, x: float) -> bool:
        share = (x - area.left - kit.px(4)) / (area.width - kit.px(8))
        self._choose(BRUSHES[max(0, min(len(BRUSHES) - 1, int(share * len(BRUSHES))))])
        return True
