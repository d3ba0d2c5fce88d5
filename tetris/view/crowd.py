"""The small boards of a match of three or more, each with its name."""

from collections.abc import Callable, Sequence
from math import inf

from pygame import Rect

from tetris.core.game import Game
from tetris.layout import Well, name_height
from tetris.memo import memo
from tetris.play.match import receiver_of
from tetris.view.canvas import Layer, Scene, fill
from tetris.view.style import Style
from tetris.view.text import cut_to, text
from tetris.view.theme import Theme
from tetris.view.well import WellView


class Crowd:
    def __init__(self, wells: Sequence[Well], style: Style, ratio: float, name_of: Callable[[Game], str]) -> None:
        self._wells, self._theme, self._ratio, self._name_of = wells, style.theme, ratio, name_of
        self._views = [WellView(f"crowd {index}", well, style, None) for index, well in enumerate(wells)]
        self._names = [memo(self._name) for _ in wells]

    def watch(self, games: Sequence[Game], now: float) -> None:
        for view, game in zip(self._views, games, strict=False):
            if game.events:
                view.watch(game.events, game, now)
                game.events = []

    def add_to(self, scene: Scene, games: Sequence[Game], now: float) -> float:
        """The first of the games is the large one, which is not drawn here."""
        racing = games[0].rules.goal_lines or games[0].status != "playing"
        wake_at, aimed_at = inf, None if racing else receiver_of(games[0], games)
        for view, name, well, game in zip(self._views, self._names, self._wells, games[1:], strict=False):
            wake_at = min(wake_at, view.add_to(scene, game, now))
            scene[view, "name"] = name(game, well, game.status, game is aimed_at)
        return wake_at

    def _name(self, game: Game, well: Well, status: str, aimed_at: bool) -> Layer:
        whole = well.extent
        strip = Rect(whole.left, whole.bottom, whole.width, name_height(well.cell, self._ratio))
        return name_tag(self._name_of(game), strip, self._theme, status, aimed_at)


def name_tag(name: str, strip: Rect, theme: Theme, status: str = "playing", aimed_at: bool = False) -> Layer:
    """The large board's next attack goes to the one that is `aimed_at`."""
    size = strip.height * 3 // 4
    colour = theme.background if aimed_at else {"won": theme.good, "over": theme.muted}.get(status, theme.text)
    words = text(cut_to(name, size, strip.width - 2), *strip.center, size, colour, "centre")
    return [fill(theme.accent if aimed_at else theme.panel, strip), words]


def banner(words: str, well: Well, theme: Theme) -> Layer:
    """A line above a well, where it hides no cell of the stack."""
    area, cell = well
    strip = Rect(area.left, well.extent.top, area.width, cell)
    line = text(words, *strip.center, cell * 3 // 4, theme.text, "centre", True, strip.width - cell)
    return [fill(theme.raised, strip), line] if words else []
