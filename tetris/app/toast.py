"""A line of news that shows for a moment over any screen."""

from math import inf

from pygame import Rect

from tetris.ui.labels import Label
from tetris.ui.widget import GAP, PAD, RADIUS, Kit
from tetris.view.canvas import Scene
from tetris.view.shapes import panel
from tetris.view.text import width_of


class Toast:
    def __init__(self) -> None:
        self._words, self._until = "", 0.0
        self.unspoken = ""

    def show(self, words: str, now: float) -> None:
        self._words, self._until = words, now + 1500 + 60 * len(words)
        self.unspoken = words

    def add_to(self, scene: Scene, kit: Kit, safe: Rect, well: Rect | None, now: float) -> float:
        if now >= self._until:
            return inf
        label, pad = Label(self._words, centred=True), kit.px(PAD)
        width = min(width_of(self._words, kit.px(15)) + pad, safe.width - 3 * pad, kit.px(480))
        top = well.top + well.height // 6 if well else safe.top  # clear of the score, the buttons and the stack
        area = Rect(safe.centerx - width // 2, top + 2 * kit.px(GAP), width, label.height(kit, width))
        card, line = area.inflate(2 * pad, 2 * kit.px(GAP)), kit.px(1)
        scene["toast"] = [
            *panel(card.inflate(2 * line, 2 * line), kit.px(RADIUS) + line, kit.theme.muted),
            *panel(card, kit.px(RADIUS), kit.theme.raised),
            *label.draw(kit, area, False),
        ]
        return self._until
