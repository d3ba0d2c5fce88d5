"""The widgets that can be pressed: a button, a dial for any value, and a field for text."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from tetris.host.mirror import Element
from tetris.text import _
from tetris.text.numbers import numeral
from tetris.ui.numbers import nearest, read_number
from tetris.ui.widget import PAD, ROW, Entry, Kit, Widget, box_of, card, inset, keycaps
from tetris.view.canvas import Layer
from tetris.view.shapes import icon, panel
from tetris.view.text import text, text_or_two, width_of, wrapped

_NOTE, _NOTE_LINE = 13, 17
_ARROW = 40
_BOX = 32  # the height of what is typed into
_SLIDES_FROM = 12  # values
_LONGEST_NUMBER = 16  # characters


def _note_lines(kit: Kit, note: str, width: int) -> tuple[str, ...]:
    return wrapped(note, kit.px(_NOTE), width - 2 * kit.px(PAD))


def _note(kit: Kit, note: str, area: Rect, colour: tuple[int, int, int], boxed: bool = False) -> Layer:
    top = ROW + 2 if boxed else ROW - 4
    return [
        text(line, area.left + kit.px(PAD), area.top + kit.px(top + index * _NOTE_LINE), kit.px(_NOTE), colour)
        for index, line in enumerate(_note_lines(kit, note, area.width))
    ]


def _height(kit: Kit, note: str, width: int, boxed: bool = False) -> int:
    lines = len(_note_lines(kit, note, width))
    return kit.px(ROW + lines * _NOTE_LINE + (2 if boxed else -3) if lines else ROW)


class Button(Widget):
    """With a `symbol`, it shows that icon and only speaks its label. `trailing` is an icon after the label."""

    focusable = True

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        *,
        note: str = "",
        value: str = "",
        keys: Sequence[str] = (),
        symbol: str = "",
        trailing: str = "",
        primary: bool = False,
        centred: bool = False,
        shortcut: str = "",
        width: int = 0,
    ) -> None:
        self._label, self._action, self._note, self._value, self._keys = label, action, note, value, keys
        self._symbol, self._trailing, self._primary, self._centred = symbol, trailing, primary, centred
        self.shortcut, self.width = shortcut, width
        self.spoken = ", ".join(filter(None, (label, value, *keys, note)))

    @property
    def name(self) -> str:
        return self._label

    def height(self, kit: Kit, width: int) -> int:
        return _height(kit, self._note, width)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, pad = kit.theme, kit.px(PAD)
        ink, soft = (theme.background,) * 2 if self._primary else (theme.text, theme.muted)
        items = card(kit, area, focused, theme.accent if self._primary else None)
        if self._symbol:
            return [*items, icon(self._symbol, *area.center, kit.px(24), ink)]
        if self._centred:
            size, bold = kit.px(18 if self._primary else 16), self._primary
            caps, right = keycaps(kit, self._keys, area.right - pad // 2, area.centery, 0.8)
            room = Rect(area.topleft, (right - area.left if caps else area.width, area.height))
            if width_of(self._label, size, bold) + 2 * (area.right - right) < area.width:
                room = area
            return [*items, *caps, *text_or_two(self._label, *room.center, size, ink, "centre", bold, room.width - pad)]
        y = area.top + kit.px(ROW / 2 - 1 if self._note else ROW / 2)
        caps, right = keycaps(kit, self._keys, area.right - pad, y, 1 if len(self._keys) < 4 else 0.8)
        if self._trailing:
            caps.append(icon(self._trailing, right - kit.px(12), y, kit.px(24), ink))
            right -= kit.px(30)
        if self._value:
            value = text_or_two(self._value, right, y, kit.px(15), soft, "right", False, area.width // 2)
            caps, right = caps + value, min(box[0] for _sprite, box in value) - kit.px(6)
        room_left = max(1, right - area.left - pad)
        label = text_or_two(self._label, area.left + pad, y, kit.px(18), ink, "left", self._primary, room_left)
        return [*items, *caps, *label, *_note(kit, self._note, area, soft)]

    def elements(self, kit: Kit, area: Rect) -> list[Element]:
        note = ", ".join(filter(None, (self._value, *self._keys, self._note)))
        return [Element(self.spoken, "button", self._label, box_of(area), note=note)]

    def act(self, action: str) -> bool:
        if action == "accept":
            self._action()
        return action == "accept"


class Dial(Widget):
    """One of `values`: a switch for yes or no, arrows for a few, and a slider and typing as well for many."""

    focusable = adjusts = True

    def __init__(
        self,
        label: str,
        value: Any,
        values: Sequence[Any],
        change: Callable[[Any], object],
        written: Callable[[Any], str] = lambda value: str(value).capitalize(),
        note: str = "",
        width: int = 0,
        scale: float = 1,
    ) -> None:
        """With a `width`, it is only its arrows and value. `scale` is the value that a typed 1 stands for."""
        self.width, self.spoken, self._scale = width, label, scale
        self._label, self._value, self._values, self._change = label, value, values, change
        self._written, self._note = written, note
        self._switch, self._slides = isinstance(value, bool), len(values) >= _SLIDES_FROM
        self._index = values.index(value) if value in values else -1
        if self._slides and isinstance(value, int | float):
            ends = (values[0], values[-1]) if isinstance(values, range) else values
            hint = _("Type a number from {least} to {most}.")
            hint = hint.format(least=self._number(min(ends)), most=self._number(max(ends)))
            self.entry = Entry(self._number(value), _LONGEST_NUMBER, self._take, _starts_number, hint)

    def height(self, kit: Kit, width: int) -> int:
        return _height(kit, self._note, width, bool(self.entry)) + (kit.px(24) if self._slides else 0)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, pad, y = kit.theme, kit.px(PAD), area.top + kit.px(ROW / 2)
        items = card(kit, area, focused) + _note(kit, self._note, area, theme.muted, bool(self.entry))
        if self._switch:
            control = Rect(area.right - pad - kit.px(44), y - kit.px(12), kit.px(44), kit.px(24))
            knob = Rect(control.right - control.height if self._value else control.left, control.top, *[kit.px(24)] * 2)
            items += panel(control, control.height, theme.accent if self._value else theme.muted)
            if not self._value:  # hollow, so that the two states differ in more than hue
                items += panel(control.inflate(-2 * kit.px(2), -2 * kit.px(2)), control.height, theme.panel)
            shrink = -2 * kit.px(3 if self._value else 6)
            items += panel(knob.inflate(shrink, shrink), control.height, theme.panel if self._value else theme.muted)
        else:
            control, half = self._arrows(kit, area), kit.px(_ARROW / 2)
            if len(self._values) > 1:
                items.append(icon("back", control.left + half, y, kit.px(20), theme.muted))
                items.append(icon("more", control.right - half, y, kit.px(20), theme.muted))
            shown = self._written(self._value)
            room = control.width - 3 * half
            if self.entry:
                box = self.box(kit, area)
                items, room = items + inset(kit, box, theme.muted if focused else theme.rim), box.width - kit.px(8)
            items += text_or_two(shown, control.centerx, y, kit.px(16), theme.accent, "centre", False, room)
        if track := self.track(kit, area):
            items += slider(kit, track, self._index / (len(self._values) - 1))
        if self.width:
            return items
        room = control.left - area.left - (2 * pad if self._switch else pad)
        return items + text_or_two(self._label, area.left + pad, y, kit.px(17), theme.text, "left", False, room)

    def elements(self, kit: Kit, area: Rect) -> list[Element]:
        label, values = self._label, self._values
        if self._switch:
            return [Element(label, "switch", label, box_of(area), note=self._note, position=int(self._value))]
        dial = Element(label, "slider", label, box_of(area), self._written(self._value), self._note)
        if isinstance(values, range):
            dial = dial._replace(position=self._value, span=(values[0], values[-1], values.step))
        else:
            dial = dial._replace(position=self._index, span=(0, len(values) - 1, 1))
        if not self.entry:
            return [dial]
        box, entry = box_of(self.box(kit, area)), self.entry
        field = Element(label, "number field", label, box, entry.text, entry.hint, span=(0, entry.limit, 1))
        return [dial._replace(area=(area.x, area.y, self._arrows(kit, area).x - area.x, area.height)), field]

    def act(self, action: str) -> bool:
        if action == "accept" and self.entry:
            return False
        index = self._index + (-1 if action == "left" else 1)
        wraps = not self._slides
        self._change(self._values[index % len(self._values) if wraps else max(0, min(index, len(self._values) - 1))])
        return True

    def tap(self, kit: Kit, area: Rect, x: float) -> bool:
        arrows, box = self._arrows(kit, area), self.box(kit, area)
        if self.entry and box.left <= x < box.right:
            return False
        if x >= arrows.left or not self._slides:
            self.act("left" if arrows.left <= x < arrows.centerx else "right")
        return True

    def track(self, kit: Kit, area: Rect) -> Rect | None:
        edge, height = kit.px(PAD + 6), kit.px(32)
        return Rect(area.left + edge, area.bottom - height, area.width - 2 * edge, height) if self._slides else None

    def slide(self, share: float) -> None:
        self._change(self._values[round(share * (len(self._values) - 1))])

    def set_position(self, position: float) -> None:
        values = self._values
        self._change(nearest(values, position) if isinstance(values, range) else values[round(position)])

    def box(self, kit: Kit, area: Rect) -> Rect:
        arrows, edge = self._arrows(kit, area), kit.px(_ARROW - 4)
        return Rect(arrows.left + edge, area.top + kit.px((ROW - _BOX) / 2), arrows.width - 2 * edge, kit.px(_BOX))

    def _number(self, value: float) -> str:
        return numeral(value / self._scale, ".12g")

    def _take(self, words: str) -> bool:
        number = read_number(words, self._written(self._value))
        self._change(self._value if number is None else nearest(self._values, number * self._scale))
        return number is not None or not words.strip()

    def _arrows(self, kit: Kit, area: Rect) -> Rect:
        """As wide as the widest value, so that the arrows stay under a tapping finger."""
        samples = (self._values[0], self._values[-1]) if self._slides else self._values
        widest = max(width_of(self._written(value), kit.px(16)) for value in samples)
        if self.entry:
            widest = max(widest + kit.px(8), kit.px(56))
        width = min(widest + 2 * kit.px(_ARROW), area.width * 2 // 3)
        return area if self.width else Rect(area.right - width, area.top, width, area.height)


def _starts_number(character: str) -> bool:
    return character.isdecimal() or character in ".,"


class Field(Widget):
    """One line of text. `change` hears of it as it is typed: printable, trimmed, and perhaps empty."""

    focusable = adjusts = True

    def __init__(
        self,
        label: str,
        value: str,
        change: Callable[[str], object],
        *,
        limit: int = 24,
        note: str = "",
        placeholder: str = "",
    ) -> None:
        self.spoken, self._value, self._change, self._limit = label, value, change, limit
        self._note, self._placeholder = note, placeholder
        self.entry = Entry(value, limit, self._take, lambda character: not character.isspace())

    def height(self, kit: Kit, width: int) -> int:
        return _height(kit, self._note, width, boxed=True)

    def draw(self, kit: Kit, area: Rect, focused: bool) -> Layer:
        theme, pad, box = kit.theme, kit.px(PAD), self.box(kit, area)
        words, ink = (self._value, theme.text) if self._value else (self._placeholder or _("Type here"), theme.muted)
        return [
            *card(kit, area, focused),
            *_note(kit, self._note, area, theme.muted, boxed=True),
            text(self.spoken, area.left + pad, box.centery, kit.px(17), theme.text, within=box.x - area.x - 2 * pad),
            *inset(kit, box, theme.muted if focused else theme.rim),
            text(words, box.left + kit.px(8), box.centery, kit.px(16), ink, within=box.width - kit.px(16)),
        ]

    def elements(self, kit: Kit, area: Rect) -> list[Element]:
        box = box_of(self.box(kit, area))
        return [Element(self.spoken, "field", self.spoken, box, self._value, self._note, span=(0, self._limit, 1))]

    def box(self, kit: Kit, area: Rect) -> Rect:
        left = area.left + min(area.width // 2, max(1, width_of(self.spoken, kit.px(17))) + 2 * kit.px(PAD))
        return Rect(left, area.top + kit.px((ROW - _BOX) / 2), area.right - kit.px(8) - left, kit.px(_BOX))

    def _take(self, words: str) -> bool:
        printable = "".join(letter for letter in words if letter.isprintable() or letter.isspace())
        self._change(" ".join(printable.split())[: self._limit].rstrip())
        return True


def slider(kit: Kit, track: Rect, share: float) -> Layer:
    bar = Rect(track.left, track.centery - kit.px(2), track.width, kit.px(4))
    done = Rect(bar.topleft, (round(bar.width * share), bar.height))
    knob = Rect(0, 0, 2 * kit.px(7), 2 * kit.px(7))
    knob.center = done.midright
    return (
        panel(bar, bar.height, kit.theme.rim)
        + panel(done, bar.height, kit.theme.accent)
        + panel(knob, knob.width, kit.theme.text)
    )
