"""Setting hold and the queue, by typing or by pressing."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from tetris.app.screen import Screen
from tetris.app.screens.practice.easel import piece_row
from tetris.app.screens.practice.sketch import LONGEST_QUEUE, Sketch
from tetris.app.shell import App
from tetris.core.deal import bag
from tetris.core.pieces import KINDS
from tetris.text import NP_, _, pgettext
from tetris.ui.inputs import Button, Dial, Field
from tetris.ui.sheet import Content
from tetris.ui.widget import Kit, Row, card
from tetris.view.canvas import Layer


class _PieceButton(Button):
    def __init__(self, kind: str, action: Callable[[], object]) -> None:
        super().__init__(_("Add {piece}").format(piece=kind), action)
        self._kind = kind

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        ground = kit.theme.raised if focused else kit.theme.panel
        return card(kit, area, focused) + piece_row(
            self._kind, area.inflate(-kit.px(12), -kit.px(12)), kit.theme, ground
        )


class Pieces(Screen):
    name, title = "pieces", NP_("which come", "Pieces")

    def __init__(self, app: App, sketch: Sketch) -> None:
        super().__init__(app)
        self._sketch = sketch

    def content(self) -> Content:
        _board, queue, hold = self._sketch.position
        adders = [_PieceButton(kind, partial(self._set_queue, queue + kind)) for kind in KINDS]
        one_bag = Button(
            _("A bag"), lambda: self._set_queue(queue + bag(self.app.host.new_seed(), "")[0]), centred=True
        )
        note = _("The first is in play. Random pieces follow the last.")
        return self.titled(
            [
                Field(_("Queue"), queue, self._set_queue, limit=LONGEST_QUEUE, note=note, placeholder="TIOSZ"),
                Row(*adders[:4]),
                Row(*adders[4:], one_bag),
                Row(
                    Button(_("Remove the last"), partial(self._set_queue, queue[:-1]), centred=True),
                    Button(_("Remove all"), partial(self._set_queue, ""), centred=True),
                ),
                Dial(pgettext("box", "Hold"), hold, ["", *KINDS], self._set_hold, lambda kind: kind or _("Empty")),
                Button(_("Done"), self.app.pop, primary=True, centred=True),
            ]
        )

    def _set_queue(self, letters: str) -> None:
        queue = "".join(letter for letter in letters.upper() if letter in KINDS)[:LONGEST_QUEUE]
        self._sketch.change(self._sketch.position._replace(queue=queue))

    def _set_hold(self, kind: str) -> None:
        self._sketch.change(self._sketch.position._replace(hold=kind))
