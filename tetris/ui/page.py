"""A menu in use: its focus and scrolling, and what actions and pointers do to it."""

from collections.abc import Callable
from math import hypot, inf
from typing import Literal

from pygame import Rect

from tetris.host.events import Key, Pointer
from tetris.ui.scroll import Scroll
from tetris.ui.sheet import Content, Sheet
from tetris.ui.widget import GAP, Kit, Widget
from tetris.view.canvas import Layer, Scene, shifted
from tetris.view.shapes import panel

_DRAG_FROM = 10  # menu units
_TYPING_PAUSE = 1500


class Page:
    """`content` is asked again after anything that may have changed it; `cue` plays a sound."""

    def __init__(self, content: Callable[[], Content], cue: Callable[[Literal["move", "accept"]], object]) -> None:
        self._content, self._cue = content, cue
        self._sheet: Sheet | None = None
        self._scroll = Scroll()
        self._focus = -1  # among the widgets that can have it
        self._press: Pointer | None = None
        self._last_y = 0.0
        self._grip = "tap"  # or "scroll" or "slide"
        self._typed, self._typed_at = "", 0.0
        self._drawn: dict[tuple[int, bool], Layer] = {}
        self._scene: Scene = {}
        self._scene_of: object = None

    def fit(self, kit: Kit, area: Rect, screen: Rect) -> None:
        self._kit, self.area, self._screen = kit, area, screen
        self.refresh()

    def refresh(self, refocus: bool = False) -> None:
        self._sheet = None
        if refocus:
            self._focus, self._scroll.offset = -1, 0

    @property
    def sheet(self) -> Sheet:
        if not self._sheet:
            sheet = self._sheet = Sheet(self._content(), self._kit, self.area)
            self._stops = [index for index, (widget, _) in enumerate(sheet.places) if widget.focusable]
            if self._focus < 0:
                widgets = [sheet.places[index][0] for index in self._stops]
                self._focus = widgets.index(sheet.content.first) if sheet.content.first else sheet.fixed
            self._focus = min(self._focus, len(self._stops) - 1)
            self._scroll.limit = max(0, sheet.height - sheet.view.height)
            self._scroll.move(0)
            self._drawn, self._scene_of = {}, None
        return self._sheet

    @property
    def focused(self) -> Widget | None:
        places = self.sheet.places
        return places[self._stops[self._focus]][0] if self._stops else None

    def focus_area(self) -> Rect:
        """Where the focused widget is on the screen."""
        return self._stop(self._focus)

    def reading(self) -> str:
        """The words on the page that the focus never reaches."""
        return ". ".join(
            widget.spoken.rstrip(".") for widget, _ in self.sheet.places if widget.spoken and not widget.focusable
        )

    def act(self, action: str) -> None:
        widget, self._typed = self.focused, ""
        if action in ("up", "down"):
            self._go(1 if action == "down" else -1)
        elif not widget:
            return
        elif action in ("next", "previous"):
            self._move_to((self._focus + (1 if action == "next" else -1)) % len(self._stops))
        elif widget.act(action):
            self._cue("accept" if action == "accept" else "move")
            self.refresh()
        elif action != "accept":
            self._go_sideways(1 if action == "right" else -1)

    def key(self, key: Key) -> bool:
        """Take a digit, Backspace after one, or a widget's shortcut."""
        if self.focused and key.typed.isascii() and key.typed.isdigit():
            self._typed = (self._typed * (key.time - self._typed_at < _TYPING_PAUSE) + key.typed)[-3:]
            self._typed_at = key.time
            self.focused.enter_number(int(self._typed))
        elif self.focused and self._typed and key.code == "Backspace":
            self._typed, self._typed_at = self._typed[:-1], key.time
            self.focused.enter_number(int(self._typed or 0))
        elif widget := next((widget for widget, _ in self.sheet.places if widget.shortcut == key.code), None):
            self._cue("accept")
            widget.act("accept")
        else:
            return False
        self.refresh()
        return True

    def wheel(self, down: float) -> None:
        self._scroll.move(down)

    def point(self, pointer: Pointer) -> None:
        under = self._stop_at(pointer)
        if pointer.phase == "down":  # replaces any earlier press, whose lift may have gone to another screen
            self._press, self._last_y = pointer, pointer.y
            self._grip = "scroll" if self._scroll.gliding else "tap"
            self._scroll.grab(pointer.time)
        press = self._press
        if press and press is not pointer and press.id == pointer.id:
            if pointer.phase == "cancel":
                self._press = None
            else:
                self._follow(press, pointer, under)
        elif under is not None and (press is pointer or not pointer.touch):
            self._focus = under

    def add_to(self, scene: Scene, now: float) -> float:
        sheet, scroll = self.sheet, self._scroll
        if scroll.gliding:
            scroll.glide(now)
        if (scene_of := (self._focus, round(scroll.offset))) != self._scene_of:
            self._scene_of, self._scene = scene_of, {}
            for index in range(sheet.fixed, len(sheet.places)):
                if self._on_screen(index).colliderect(sheet.view):
                    self._scene["widget", index] = shifted(self._draw(index), 0, -round(scroll.offset))
            self._scene["frame"] = sheet.frame(self._screen) + (self._draw(0) if sheet.fixed else [])
            self._scene["scroll bar"] = self._scroll_bar()
        scene.update(self._scene)
        return now if scroll.gliding else inf

    def _follow(self, press: Pointer, pointer: Pointer, under: int | None) -> None:
        widget = self.focused if self._stop_at(press) == self._focus else None
        area = self.focus_area() if widget else self.area
        track = widget.track(self._kit, area) if widget else None
        on_track = bool(track and track.top <= press.y < track.bottom)
        across, down = pointer.x - press.x, pointer.y - press.y
        if self._grip == "tap" and hypot(across, down) > self._kit.px(_DRAG_FROM):
            if on_track and abs(across) > abs(down):
                self._grip = "slide"
            elif self._scroll.limit:
                self._grip = "scroll"
        lifted = pointer.phase == "up"
        if self._grip == "scroll" and lifted:
            self._scroll.let_go(pointer.time)
        elif self._grip == "scroll":
            self._scroll.drag(self._last_y - pointer.y, pointer.time)
        elif widget and track and (self._grip == "slide" or (lifted and on_track)):
            widget.slide(max(0, min(1, (pointer.x - track.left) / track.width)))
            self.refresh()
        elif widget and lifted and under == self._focus:
            self._cue("accept")
            widget.tap(self._kit, area, pointer.x)
            self.refresh()
        self._last_y, self._press = pointer.y, None if lifted else press

    def _go(self, step: int) -> None:
        """To the next row that can be focused; if that is far off, or there is none, scroll instead."""
        view, stops = self.sheet.view, range(len(self._stops))
        stride, before = view.height // 3, self._scroll.offset
        here = self.focus_area() if stops else view
        onward = [stop for stop in stops[self._focus :: step] if self._stop(stop).top != here.top]
        if onward:
            row = [stop for stop in onward if self._stop(stop).top == self._stop(onward[0]).top]
            target = min(row, key=lambda stop: abs(self._stop(stop).left - here.left))
            hidden_above = self._stops[target] < self.sheet.fixed and before > 0
            if not hidden_above and view.inflate(0, 2 * stride).colliderect(self._stop(target)):
                self._move_to(target)
                return
        self._scroll.move(step * stride)
        if self._scroll.offset == before and stops:
            far_end = self._stop(min(self.sheet.fixed, stops[-1]) if step > 0 else stops[-1])
            self._move_to(next(iter(onward or [stop for stop in stops if self._stop(stop).top == far_end.top])))

    def _go_sideways(self, step: int) -> None:
        """To the nearest neighbour in the row, or in the other column."""
        here = self.focus_area()
        places = {stop: self._stop(stop) for stop in range(self.sheet.fixed, len(self._stops))}
        gaps = {
            stop: area.left - here.right if step > 0 else here.left - area.right
            for stop, area in places.items()
            if area.top < here.bottom and here.top < area.bottom
        }
        if beside := [(gap, abs(places[stop].top - here.top), stop) for stop, gap in gaps.items() if gap >= 0]:
            self._move_to(min(beside)[2])

    def _move_to(self, stop: int) -> None:
        self._focus = stop
        self._cue("move")
        if self._stops[stop] >= self.sheet.fixed:
            area, view = self._stop(stop).inflate(0, 2 * self._kit.px(GAP)), self.sheet.view
            self._scroll.move(min(0, area.top - view.top) + max(0, area.bottom - view.bottom))

    def _on_screen(self, index: int) -> Rect:
        area = self.sheet.places[index][1]
        return area if index < self.sheet.fixed else area.move(0, -round(self._scroll.offset))

    def _stop(self, stop: int) -> Rect:
        return self._on_screen(self._stops[stop])

    def _stop_at(self, pointer: Pointer) -> int | None:
        sheet, place = self.sheet, (pointer.x, pointer.y)
        stops = range(len(self._stops) if sheet.view.collidepoint(place) else sheet.fixed)
        return next((stop for stop in stops if self._stop(stop).collidepoint(place)), None)

    def _draw(self, index: int) -> Layer:
        widget, area = self.sheet.places[index]
        key = (index, widget is self.focused)
        if key not in self._drawn:
            self._drawn[key] = widget.draw(self._kit, area, key[1])
        return self._drawn[key]

    def _scroll_bar(self) -> Layer:
        view, whole, width = self.sheet.view, self.sheet.height, self._kit.px(4)
        if not self._scroll.limit:
            return []
        right = min(view.right - width // 2, max(area.right for _, area in self.sheet.places) + 3 * width)
        top = view.top + view.height * self._scroll.offset / whole
        return panel(Rect(right - width, top, width, view.height * view.height // whole), width, self._kit.theme.rim)
