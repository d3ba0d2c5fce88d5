"""The boards that a screen shows, with their figures and buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from tetris.app.words import name_of
from tetris.core.handling import NEVER
from tetris.layout import Layout, Needs
from tetris.layout.arranging import arrange
from tetris.memo import memo
from tetris.play.stats import STATS
from tetris.text import _
from tetris.view.attacks import Attacks
from tetris.view.crowd import Crowd, name_tag
from tetris.view.hud import Hud
from tetris.view.rehearsal import rehearsal
from tetris.view.well import WellView

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterator, Sequence

    from tetris.controls import CommandName
    from tetris.core.events import Event
    from tetris.core.game import Game
    from tetris.core.pieces import Piece
    from tetris.host.protocol import Display
    from tetris.view.canvas import Layer, Scene
    from tetris.view.hud import Stat
    from tetris.view.style import Style

_EXACT_CLOCKS = ("time", "remaining")
_STATS_EVERY, _TENTH = 250, 100
_CLOCK_SLACK = 70  # a clock waits this long for a frame that is drawn anyway
_LEAST_LETTERING = 14  # CSS pixels


def needs_of(games: Sequence[Game], panel: int) -> Needs:
    rules, stats = games[0].rules, len(games[0].setup.stats)
    crowd = len(games) - 1 if len(games) > 2 else 0
    return Needs(rules.visible, rules.previews, rules.hold, stats, len(games) == 2, 0, panel=panel, crowd=crowd)


def stats_of(game: Game) -> list[Stat]:
    return [(_(STATS[name][0]), STATS[name][1](game), None) for name in game.setup.stats]


def clock_due(game: Game) -> int:
    """The game's time by which its clock has to be drawn again."""
    if not _has_exact_clock(game) and "clock" not in game.setup.stats:
        return NEVER
    step = _TENTH if _has_exact_clock(game) else 1000
    return game.time + -game.elapsed % step + _CLOCK_SLACK


def _has_exact_clock(game: Game) -> bool:
    stats = game.setup.stats
    return bool(stats) and stats[0] in _EXACT_CLOCKS


class Stage:
    """The first of the games is the large one, and `stats` gives its figures."""

    def __init__(self, stats: Callable[[], list[Stat]]) -> None:
        self.stats, self.running = stats, True
        self._arrange = memo(self._rearrange)

    def fit(self, display: Display, style: Style, needs: Needs, tools: Sequence[CommandName] = ()) -> None:
        self._arrange(display, style, needs._replace(tools=len(tools)), tools)

    def clear_effects(self) -> None:
        layout, style = self.layout, self._style
        self.view = WellView("well", layout.well, style, _callouts_of(layout))
        self._second = layout.second and _Second(layout.second, style, self._even)
        self._crowd = Crowd(layout.crowd, style, layout.ratio, name_of) if layout.crowd else None
        self._attacks = Attacks([layout.well, *filter(None, [layout.rival]), *layout.crowd], style)
        self._tag = memo(_tag_of)
        self._stats_at: Callable[[object], list[Stat]] = memo(lambda moment: self.stats())

    def rehearsal(self, game: Game) -> Iterator[None]:
        well, style = self.layout.well, self._style
        return rehearsal(game, WellView("", well, style, _callouts_of(self.layout)), self._hud, well, style.theme)

    def watch(self, events: Sequence[Event], games: Sequence[Game], now: float) -> None:
        """`events` are the first game's. Those of the others are taken from them."""
        if games[0].rules.seats > 1:
            self._attacks.watch([events, *(game.events for game in games[1:])], games, now)
        if events:
            self.view.watch(events, games[0], now)
        if self._second and games[1].events:
            self._second.view.watch(games[1].events, games[1], now)
            games[1].events = []
        if self._crowd:
            self._crowd.watch(games[1:], now)

    def add_to(
        self, scene: Scene, games: Sequence[Game], now: float, held: Collection[str] = (), target: Piece | None = None
    ) -> float:
        game, stack = games[0], games[0].stack
        stats = self._stats_at((game.time // _STATS_EVERY, stack.pieces, stack.score, game.status))
        if _has_exact_clock(game) and game.status == "playing":  # it runs in tenths, and stops on the millisecond
            clock = STATS[game.setup.stats[0]][1](game)
            stats[0] = (stats[0][0], clock[:-2] if self.running else clock, None)
        self._hud.add_to(scene, game, stats, held)
        if self._second:
            scene["name"] = self._tag(self.layout, self._style, game, game.status, "")
            self._second.add_surroundings_to(scene, games[1])
        wake_at = min(self._attacks.add_to(scene, now), self.view.add_to(scene, game, now, target))
        if self._crowd:
            wake_at = min(wake_at, self._crowd.add_to(scene, games, now))
        return min(wake_at, self._second.view.add_to(scene, games[1], now)) if self._second else wake_at

    def _rearrange(self, display: Display, style: Style, needs: Needs, tools: Sequence[CommandName]) -> None:
        self.layout, self._style, self._even = arrange(display, needs), style, needs.even
        self._hud = Hud(self.layout, style.theme, tools)
        self.clear_effects()


class _Second:
    """The other board of two: an opponent's or a ghost's. Only one that is `played` here has all the effects."""

    def __init__(self, layout: Layout, style: Style, played: bool) -> None:
        self._layout, self._style, self._hud = layout, style, Hud(layout, style.theme, ())
        lettering = max(layout.well.cell, round(_LEAST_LETTERING * layout.ratio))
        self.view = WellView("rival", layout.well, style, _callouts_of(layout), 0 if played else lettering)
        self._surroundings, self._tag = memo(self._layers), memo(_tag_of)

    def add_surroundings_to(self, scene: Scene, game: Game) -> None:
        stack, moment = game.stack, game.time // _STATS_EVERY
        scene.update(self._surroundings(game, game.status, stack.deal, stack.hold, stack.may_hold, moment))

    def _layers(self, game: Game, status: str, *state: object) -> Scene:
        scene: Scene = {"name": self._tag(self._layout, self._style, game, status, _("Ghost"))}
        stats = stats_of(game)[: len(self._layout.stats)]
        if stats and _has_exact_clock(game) and status == "playing":  # it is not redrawn often enough for fractions
            stats[0] = (_(STATS["clock"][0]), STATS["clock"][1](game), None)
        self._hud.add_to(scene, game, stats, ())
        return {("rival", "around", key): layer for key, layer in scene.items()}


def _callouts_of(layout: Layout) -> Rect:
    area, cell = layout.well
    return layout.callouts or Rect(area.left + cell, area.top + 5 * cell, area.width - 2 * cell, 4 * cell)


def _tag_of(layout: Layout, style: Style, game: Game, status: str, if_alone: str) -> Layer:
    name = name_of(game) if game.rules.seats > 1 else if_alone
    return name_tag(name, layout.tag, style.theme, status) if layout.tag and name else []
