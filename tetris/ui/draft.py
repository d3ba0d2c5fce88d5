"""What is being typed into a widget, and how it looks meanwhile."""

from pygame import Rect

from tetris.host.events import Key
from tetris.host.mirror import Editing
from tetris.text import printable
from tetris.text.editing import TextLine
from tetris.ui.widget import PAD, Entry, Kit, Widget, inset
from tetris.view.canvas import Layer, fill
from tetris.view.text import text, width_of
from tetris.view.theme import mix

_SIZE, _MARGIN = 16, 8


class Draft:
    """Its widget takes it at every change, so however the typing ends, nothing is lost."""

    def __init__(self, entry: Entry, pinned: bool) -> None:
        self._entry = entry
        self.pinned = pinned  # it was opened on purpose, so a passing mouse leaves it open
        self.state, self._readable = TextLine(entry.text, 0, len(entry.text)), True

    def write(self, words: str, start: int, end: int) -> None:
        if words != self.state.text:
            self._readable = self._entry.take(words)
        self.state = TextLine(words, start, end)

    def type(self, key: Key) -> None:
        """For the characters and Backspaces that come before the host has opened its own field."""
        line = self.state if key.typed else self.state.reaching(-1)
        self.write(*line.inserting(key.typed, self._entry.limit))

    def editing(self, kit: Kit) -> Editing:
        theme, (words, start, end) = kit.theme, self.state
        return Editing(words, start < end, self._readable, kit.px(_SIZE), theme.text, theme.background)

    def draw(self, kit: Kit, widget: Widget, area: Rect) -> Layer:
        theme, box = kit.theme, widget.box(kit, area)
        items = inset(kit, box, theme.accent if self._readable else theme.danger, 2)
        if track := widget.track(kit, area):
            ink, room = theme.muted if self._readable else theme.danger, track.inflate(kit.px(16), -kit.px(12))
            left = area.left + kit.px(PAD)
            hint = text(self._entry.hint, left, room.centery, kit.px(13), ink, within=room.right - left)
            items += [fill(theme.raised, room), hint]
        return items + self._draw_text(kit, box.inflate(-2 * kit.px(_MARGIN), -kit.px(12)))

    def _draw_text(self, kit: Kit, room: Rect) -> Layer:
        """As much as fits around the caret."""
        theme, size, first = kit.theme, kit.px(_SIZE), 0
        words = printable(self.state.text)
        while width_of(words[first : self.state.end], size) > room.width:
            first += 1
        while width_of(words[first:], size) > room.width:
            words = words[:-1]
        start, end = (room.left + width_of(words[first:place], size) for place in self.state[1:])
        return [
            fill(mix(theme.background, theme.accent, 0.35), Rect(start, room.top, end - start, room.height)),
            text(words[first:], *room.midleft, size, theme.text),
            fill(theme.accent, Rect(end, room.top, kit.px(1.5), room.height)),
        ]
