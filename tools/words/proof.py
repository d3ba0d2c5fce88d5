"""Tours the screens in one language, and finds the words that a player could not read."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from pygame import Rect, Surface

from tetris import text
from tetris.app.room.names import made_up_name
from tetris.host.protocol import Display
from tetris.resources import identity
from tetris.text import catalogues, languages
from tetris.text.language import CONTEXT, ENGLISH
from tetris.ui.widget import Widget
from tetris.view import text as drawing
from tetris.view.canvas import Canvas, Layer
from tools import pictures
from tools.headless import DESKTOP, Visit
from tools.words import pseudo
from tools.words.extract import TEMPLATE
from tools.words.stops import tour

SMALL_PHONE = Display(640, 1136, 2, touch=True)  # 320 by 568
DISPLAYS = {"phone": SMALL_PHONE, "desktop": DESKTOP}
LEGIBLE = 9  # CSS pixels
_PADDING = 14  # so many menu units at the end of a page are empty

# The names of keys, pieces, games, servers and players.
_NOT_TRANSLATED = re.compile(
    "|".join(
        (
            r"Enter|Esc|Shift|Ctrl|Backspace|Num|Start|Back|Tab|Jstris|TETR\.IO|WASD|\b[IJLOSTZ]+\b",
            r"https?://\S+|relay\.example|^[A-Za-z ]+…$",
            *(re.escape(title) for title in (identity()["title"], identity()["title"].upper())),
            *(made_up_name(number) for number in range(256)),
        )
    )
)


class ForeignVisit(Visit):
    """It is told what to choose in English."""

    def find(self, words: str) -> tuple[Widget, Rect]:
        wanted = list(_translations(words))
        for widget, area in self.app.top.page.sheet.places:
            if widget.focusable and widget.elements(self.app.kit, area)[0].name in wanted:
                return widget, area
        for each in wanted:
            try:
                return super().find(each)
            except LookupError:
                continue
        return super().find(words)


def _translations(words: str) -> Iterator[str]:
    """Of each message that is these words, then that gives them once its one gap is filled, then that begins so."""
    messages = [(key.rpartition(CONTEXT)[2], each) for key, each in text.current().messages.items()]
    yield from (each for key, each in messages if key == words)
    for key, each in messages:
        gap = re.fullmatch(r"([^{]*)(\{\w+\})([^{]*)", key)
        if gap and (filled := re.fullmatch(f"{re.escape(gap[1])}(.+){re.escape(gap[3])}", words)):
            yield each.replace(gap[2], text._(filled[1]))
    yield from (each for key, each in messages if key.startswith(words))


@contextmanager
def speaking(code: str, display: Display) -> Iterator[Visit]:
    with ExitStack() as stack:
        if code == pseudo.CODE:
            made_up, offered = pseudo.language(catalogues.template_of(TEMPLATE.read_bytes())), languages.offered()
            stack.enter_context(patch.object(languages, "offered", lambda: (*offered, code)))
            stack.enter_context(patch.object(languages, "load", {code: made_up, "en": ENGLISH}.get))
            stack.enter_context(patch.object(languages, "own_names", lambda: {"en": "Éñğļíšĥ", code: "Þšéüðö"}))
        stack.callback(drawing.renew_faces)
        stack.callback(text.use, ENGLISH)
        visit = ForeignVisit(display, languages=[code])
        assert text.current().code == code, f"there is no language {code}"
        yield visit


def save_sheet(code: str, name: str) -> Path:
    path = pictures.SHEETS / f"{code}-{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    with speaking(code, DISPLAYS[name]) as visit:
        pictures.contact_sheet(visit, tour(visit), 0.5, 9 if name == "phone" else 4).save(path)
    return path


def faults(code: str, display: Display) -> list[str]:
    """Each once, with the first screen that shows it."""
    inked: dict[Surface, tuple[str, int]] = {}
    render = drawing._rendered

    def noted(string, size, colour, bold):
        sprite = render(string, size, colour, bold)
        inked[sprite[0]] = string, size
        return sprite

    noted.cache_clear = render.cache_clear
    found: dict[str, str] = {}
    unpainted = patch.object(Canvas, "show", lambda *_: [])  # which is much quicker
    with patch.object(drawing, "_rendered", noted), unpainted, speaking(code, display) as visit:
        for screen in tour(visit):
            for fault in _faults_on(visit, inked):
                found.setdefault(fault, screen)
    return [f"{screen}: {fault}" for fault, screen in found.items()]


def _faults_on(visit: Visit, inked: dict[Surface, tuple[str, int]]) -> Iterator[str]:
    app, screen = visit.app, visit.host.surface.get_rect()
    layers: list[tuple[Layer, Rect]] = [
        (layer, screen) for key, layer in app.scene.items() if not (isinstance(key, tuple) and key[0] == "widget")
    ]
    if any(isinstance(key, tuple) and key[0] == "widget" for key in app.scene):  # also those that are scrolled away
        layers += [(widget.draw(app.kit, area, False), area) for widget, area in app.top.page.sheet.places]
        if app.top.session and app.top.page.focus.scroll.limit > app.kit.px(_PADDING):
            yield f"the words under the game do not fit: {app.top.page.reading()!r}"
    said = [words for each in visit.elements for words in (each.name, each.value, each.note)]
    said += [str(call[1]) for call in visit.host.calls if call[0] == "announce"]
    visit.host.calls.clear()
    for layer, room in layers:
        drawn = [(*inked[source], Rect(box)) for source, box in layer if source in inked]
        said += [string for string, _size, _box in drawn]
        yield from _unreadable(drawn, room, visit.host.display.ratio)
    if text.current().code == pseudo.CODE:
        for words in said:
            yield from (f"English: {word!r}" for word in re.findall("[A-Za-z]{3,}", _NOT_TRANSLATED.sub("", words)))


def _unreadable(drawn: list[tuple[str, int, Rect]], room: Rect, ratio: float) -> Iterator[str]:
    for string, size, box in drawn:
        if drawing.current_faces().set(string)[1] != string:
            yield f"a missing glyph in {string!r}"
        if size < LEGIBLE * ratio and len(string) > 1:
            yield f"shrunk to {size / ratio:g} px: {string!r}"
        if box.left < room.left - 2 * ratio or box.right > room.right + 2 * ratio:
            yield f"clipped: {string!r}"
    middles = [(string, box.inflate(-2, -box.height // 2)) for string, _size, box in drawn]
    for (one, here), (other, there) in combinations(middles, 2):
        if here.colliderect(there) and one != other:
            yield f"{one!r} runs into {other!r}"
