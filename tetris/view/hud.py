"""What stands around the well: hold, the queue, statistics and buttons."""

from collections.abc import Collection, Sequence

from pygame import Rect

from tetris.core.deal import Deal
from tetris.core.game import Game
from tetris.layout import Layout
from tetris.memo import memo
from tetris.text import capitals, pgettext
from tetris.view.blocks import miniature
from tetris.view.canvas import Colour, Layer, Scene, centred
from tetris.view.shapes import icon, panel
from tetris.view.text import figures, fitting, text
from tetris.view.theme import Theme

Stat = tuple[str, str, Colour | None]  # label, value and, unless it is plain, the value's colour


class Hud:
    def __init__(self, layout: Layout, theme: Theme, tools: Sequence[str]) -> None:
        self._layout, self._theme = layout, theme
        self._radius = max(2, layout.well.cell // 3) if theme.skin.rounded else 0
        self._label_size = max(round(11 * layout.ratio), layout.well.cell * 4 // 9)
        box = layout.next or layout.hold
        self._in_a_row = bool(box and box.bottom <= layout.well.extent.top)  # as above a small well
        self._frames = self._box(pgettext("box", "Hold"), layout.hold) + self._box(pgettext("box", "Next"), layout.next)
        if layout.stats:
            self._frames += panel(layout.stats[0].unionall(layout.stats), self._radius, theme.panel)
        for name, area in zip(tools, layout.tools, strict=True):
            self._frames += self._button(name, area, False)
        self._boxes = memo(self._box_layers)
        self._stats = [memo(self._stat) for area in layout.stats]
        self._buttons = {name: memo(self._button) for name in layout.buttons}
        self._size_for: dict[tuple[int, int], int] = {}

    def add_to(self, scene: Scene, game: Game, stats: Sequence[Stat], held: Collection[str]) -> None:
        stack = game.stack
        scene.update(self._boxes(game, stack.hold, stack.may_hold, stack.deal))
        for index, stat in enumerate(stats):
            scene[index] = self._stats[index](index, stat)
        for name, area in self._layout.buttons.items():
            scene["button", name] = self._buttons[name](name, area, name in held)

    def rehearse(self, game: Game, kind: str) -> None:
        """Draw a piece as the boxes may come to show it."""
        layout = self._layout
        if layout.next:
            self._pieces(game, kind, game.rules.previews, layout.next, True)
        if layout.hold:
            for usable in (True, False):
                self._pieces(game, kind, 1, layout.hold, usable)

    def _box_layers(self, game: Game, hold: str | None, may_hold: bool, deal: Deal) -> Scene:
        layout, previews = self._layout, game.rules.previews
        return {
            "frames": self._frames,
            "hold": self._pieces(game, hold or "", 1, layout.hold, may_hold) if layout.hold else [],
            "next": self._pieces(game, deal.ahead(previews), previews, layout.next, True) if layout.next else [],
        }

    def _box(self, label: str, area: Rect | None) -> Layer:
        if not area:
            return []
        if self._in_a_row:
            return panel(area, min(self._radius, area.height // 4), self._theme.panel)
        size = min(self._label_size, area.height // 4)
        title = text(
            capitals(label),
            area.centerx,
            area.top + size * 6 // 5,
            size,
            self._theme.muted,
            "centre",
            within=area.width,
        )
        return [*panel(area, self._radius, self._theme.panel), title]

    def _pieces(self, game: Game, kinds: str, slots: int, area: Rect, usable: bool) -> Layer:
        cell, places = self._across(slots, area) if self._in_a_row else self._down(slots, area)
        theme = self._theme
        return [
            centred(
                miniature(game.rules.shapes[kind], cell, theme.pieces[kind if usable else "#"], theme.panel, theme),
                *place,
            )
            for kind, place in zip(kinds, places, strict=False)
        ]

    def _down(self, slots: int, area: Rect) -> tuple[int, list[tuple[int, int]]]:
        """The size of a piece's cells, and the middle of each piece."""
        top = area.top + min(self._label_size, area.height // 4) * 7 // 4
        step = (area.bottom - top - self._layout.well.cell // 6) // slots
        cell = max(1, min(self._layout.well.cell * 7 // 8, area.width * 2 // 9 - 1, step * 2 // 5))
        return cell, [(area.centerx, top + index * step + step // 2) for index in range(slots)]

    def _across(self, slots: int, area: Rect) -> tuple[int, list[tuple[int, int]]]:
        """As many as fit."""
        slots = max(1, min(slots, area.width * 5 // (6 * area.height)))
        step = area.width // slots
        cell = max(1, min(area.height // 3, step * 2 // 9))
        return cell, [(area.left + index * step + step // 2, area.centery) for index in range(slots)]

    def _stat(self, index: int, stat: Stat) -> Layer:
        (label, value, colour), area, theme = stat, self._layout.stats[index], self._theme
        room = area.width * 9 // 10
        if (index, len(value)) not in self._size_for:
            widest = "".join("0" if character.isdigit() else character for character in value)
            widest = max(widest + ".", "00,000.", key=len)  # so that short values share one size
            self._size_for[index, len(value)] = fitting(widest, area.height // 2, room, bold=True)
        x, size, label_size = area.centerx, self._size_for[index, len(value)], min(self._label_size, area.height // 3)
        return [
            text(capitals(label), x, area.top + area.height * 2 // 7, label_size, theme.muted, "centre", within=room),
            *figures(value, x, area.top + area.height * 11 // 16, size, colour or theme.text, "centre"),
        ]

    def _button(self, name: str, area: Rect, down: bool) -> Layer:
        theme = self._theme
        ink = theme.background if down else theme.text if name in self._layout.buttons else theme.muted
        return [
            *panel(area, self._radius, theme.accent if down else theme.panel),
            icon(name, *area.center, min(area.size) // 2, ink),
        ]
