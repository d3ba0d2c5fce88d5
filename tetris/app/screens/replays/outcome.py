"""The head of a result: the final board beside the figure that counts, and confetti for a best."""

from collections.abc import Sequence
from math import sin

from pygame import Rect

from tetris.app.standings import compared_by
from tetris.app.words import measured_by
from tetris.core.game import Game
from tetris.play.stats import summary
from tetris.profile.record import Record
from tetris.ui.labels import Tone
from tetris.ui.medals import METALS
from tetris.ui.pictures import board_picture
from tetris.ui.widget import RADIUS, Kit, Widget
from tetris.view.canvas import Layer
from tetris.view.shapes import panel
from tetris.view.text import text, wrapped

CONFETTI_MS = 1800
_GOLD = METALS[2]
_INSET, _REMARK, _REMARK_LINE = 10, 14, 18
_FLAKES = 44


def other_figures(game: Game, record: Record) -> list[tuple[str, str]]:
    """All but the one that it is measured by, and those in a match's standings."""
    return summary(game, without=(measured_by(record), *(compared_by(game) if game.rules.seats > 1 else ())))


class Outcome(Widget):
    def __init__(
        self, game: Game, verdict: str, figure: str, remarks: Sequence[tuple[str, Tone]], best: bool, units: int
    ) -> None:
        """It is at least so many menu `units` high."""
        self._units = units
        self._game, self._verdict, self._figure, self._remarks, self._best = game, verdict, figure, remarks, best
        self.spoken = ". ".join((verdict, figure, *(words for words, _tone in remarks)))

    def height(self, kit: Kit, width: int) -> int:
        return kit.px(max(self._units, 84 + _REMARK_LINE * len(self._lines(kit, width * 3 // 5))))

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, rows, edge, board = kit.theme, self._game.rules.visible, kit.px(2), self._board(kit, area)
        items = panel(area, kit.px(RADIUS), theme.readable(_GOLD) if self._best else theme.panel)
        items += panel(area.inflate(-2 * edge, -2 * edge), kit.px(RADIUS) - edge, theme.panel)
        items += board_picture(self._game.stack.board, rows, 0).draw(kit, board, False)
        return items + self.words(kit, area)

    def words(self, kit: Kit, area: Rect) -> Layer:
        theme, left, items = kit.theme, self._board(kit, area).right, Layer()
        x, room = (left + area.right) // 2, area.right - left - 2 * kit.px(_INSET)
        lines, size = self._lines(kit, room), min(kit.px(52), area.height * 3 // 10)
        y = area.centery - (kit.px(24 + _REMARK_LINE * len(lines)) + size) // 2
        items.append(text(self._verdict, x, y + kit.px(8), kit.px(16), theme.muted, "centre", within=room))
        ink = theme.readable(_GOLD) if self._best else theme.text
        items.append(text(self._figure, x, y + kit.px(22) + size // 2, size, ink, "centre", True, room))
        for row, (line, tone) in enumerate(lines):
            level = y + size + kit.px(26 + _REMARK_LINE * (row + 0.5))
            items.append(text(line, x, level, kit.px(_REMARK), getattr(theme, tone), "centre", tone == "good", room))
        return items

    def _board(self, kit: Kit, area: Rect) -> Rect:
        inset, rows = kit.px(_INSET), self._game.rules.visible
        cell = max(1, min((area.height - 2 * inset) // rows, area.width * 3 // 100))
        return Rect(area.left + inset, area.centery - rows * cell // 2, 11 * cell, rows * cell + kit.px(4))

    def _lines(self, kit: Kit, width: int) -> list[tuple[str, Tone]]:
        return [(line, tone) for words, tone in self._remarks for line in wrapped(words, kit.px(_REMARK), width)]


def confetti(kit: Kit, area: Rect, age: float) -> Layer:
    """Small blocks thrown up from the foot of `area`, which fall back through it."""
    colours, items = [colour for kind, colour in kit.theme.pieces.items() if kind != "#"], Layer()
    for index in range(_FLAKES):
        across, power, late = (index * 0.618 % 1, index * 0.377 % 1, index * 0.213 % 1)
        share = (age / CONFETTI_MS - 0.3 * late) / 0.7
        if 0 < share < 1:
            x = area.centerx + area.width * (across - 0.5) * (0.3 + 0.65 * share)
            y = area.bottom - area.height * (0.55 + 0.45 * power) * 4 * share * (1 - share)
            size = kit.px(4 + 3 * late)
            height = max(1, round(size * abs(sin(index + 9 * share))))
            items.append((colours[index % len(colours)], (round(x), round(y) - height, size, height)))
    return items
