"""The bar that shows a replay's clears and moves through it."""

from collections.abc import Callable

from pygame import Rect

from tetris.core.game import Game
from tetris.host.mirror import Element
from tetris.play.timeline import Timeline
from tetris.text import _
from tetris.text.numbers import clock
from tetris.ui.inputs import slider
from tetris.ui.widget import PAD, Kit, Widget, box_of, card
from tetris.view.canvas import Layer
from tetris.view.text import figures


class Scrubber(Widget):
    """Left and right step by a piece."""

    focusable = True

    def __init__(
        self, timeline: Timeline, game: Game, playing: bool, seek: Callable[[int], None], step: Callable[[int], None]
    ) -> None:
        self._timeline, self._time, self._seek, self._step = timeline, game.time, seek, step
        self._length, self._playing = max(1, timeline.length), playing
        # In play it stands still, with a step to either side: a screen reader would say every change.
        self._piece, self._last = (1, 2) if playing else (game.stack.pieces, len(timeline.marks) - 1)
        self.spoken = _("Position")

    def elements(self, kit: Kit, area: Rect) -> list[Element]:
        value = _("Playing") if self._playing else _("Piece {piece} at {time}")
        value = value.format(piece=self._piece + 1, time=clock(self._time, exact=False))
        note = _("Left and right step by a piece.")
        return [Element("position", "slider", self.spoken, box_of(area), value, note, self._piece, (0, self._last, 1))]

    def set_position(self, position: float) -> None:
        self._step(round(position) - self._piece)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        track, marks = self.track(kit, area), self._timeline.marks
        tallest: dict[int, int] = {}
        for mark in marks[:: 1 + len(marks) // 2000]:
            if mark.rows:
                x = track.width * mark.place.time // self._length // kit.px(2) * kit.px(2)
                tallest[x] = max(tallest.get(x, 0), mark.rows)
        items = card(kit, area, focused)
        for x, rows in tallest.items():
            height = kit.px(3 * rows)
            colour = kit.theme.accent if rows == 4 else kit.theme.muted
            items.append((colour, (track.left + x, track.centery - kit.px(4) - height, kit.px(1), height)))
        shown = figures(
            clock(self._time, exact=False), area.right - kit.px(10), area.centery, kit.px(14), kit.theme.text, "right"
        )
        return items + slider(kit, track, self._time / self._length) + shown

    def track(self, kit: Kit, area: Rect) -> Rect:
        return Rect(area.left + kit.px(PAD), area.top, area.width - kit.px(PAD + 66), area.height)

    def slide(self, share: float) -> None:
        self._seek(round(share * self._length))

    def act(self, action: str) -> bool:
        if action != "accept":
            self._step(1 if action == "right" else -1)
        return action != "accept"
