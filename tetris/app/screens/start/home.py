"""The first screen."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from pygame import Rect

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.start.cards import mode_card
from tetris.app.screens.start.modes import Modes, Options, start
from tetris.app.screens.start.versus import Versus
from tetris.app.shell import App
from tetris.app.words import game_name
from tetris.core.modes import MODES, Setup
from tetris.profile.skins import logo
from tetris.resources import identity
from tetris.text import _
from tetris.ui.cards import Card
from tetris.ui.inputs import Button
from tetris.ui.labels import Picture
from tetris.ui.sheet import Content
from tetris.ui.widget import GAP, PAD, ROW, Kit, Row, Widget
from tetris.view.blocks import picture_items
from tetris.view.canvas import Layer, Scene
from tetris.view.text import text, width_of

_LOW = 480  # menu units: a phone on its side
_GLOBE = 44
_SETTLES_IN = 3  # the frame. A browser paints the first picture only after the second has run.
_TALL = 110  # an emblem this high has its logo above its title
_MIXED = ("....SS.", "L..SS.J", "L.TTT.J", "LL.T.JJ")


class _Masthead(Row):
    """The emblem, with a button in its upper corner. A tall emblem stays in the middle."""

    def parts(self, kit: Kit, area: Rect) -> list[tuple[Widget, Rect]]:
        (emblem, room), (button, corner) = super().parts(kit, area)
        corner.height = kit.px(ROW)
        if area.height >= kit.px(_TALL):
            room = area.inflate(2 * (room.width - area.width), 0)
        else:
            corner.centery = area.centery
        return [(emblem, room), (button, corner)]


class Home(Screen):
    name = "home"
    bold = True

    def __init__(self, app: App, preload: Callable[[], object]) -> None:
        super().__init__(app)
        self.title = identity()["title"]
        self._settled = self._painted = False
        self._preload, self._frames = preload, 0

    def enter(self, now: float) -> None:
        self.page.refresh(refocus=True)

    def tick(self, now: float) -> None:
        super().tick(now)
        self._frames += 1
        if self._frames == _SETTLES_IN:
            self.jobs.append(self._settle())

    def add_to(self, scene: Scene, now: float) -> float:
        return min(super().add_to(scene, now), now if self._frames < _SETTLES_IN else inf)

    def back(self, time: float) -> None:
        pass

    def content(self) -> Content:
        app, wide = self.app, self.wide
        low = wide and app.safe.height < app.kit.px(_LOW)
        emblem = Picture(ROW, self._emblem, stretch=10 if low else 170)
        globe = Button(_("Language"), app.link("language"), symbol="globe", width=_GLOBE)
        body: list[Widget] = [_Masthead(emblem, globe)]
        if saved := next(iter(app.saves.slots()), None):
            label = _("Continue {mode}").format(mode=game_name(saved.mode, saved.seed))
            go_on = Button(label, app.link(routes.Continue(saved, paused=False)), primary=True, centred=True)
            body = [Row(emblem, go_on, globe)] if low else [*body, go_on]
        marathon, sprint = self._with_options("marathon", primary=not saved), self._with_options("sprint")
        tiles = self._tiles(90 if wide else 56)
        for card in (marathon[0], sprint[0], *tiles):
            card.plain = not self._painted
        if wide:
            body += [Row(*marathon, *sprint), Row(*tiles)]
        else:
            body += [Row(*marathon), Row(*sprint), Row(*tiles[:2]), Row(*tiles[2:])]
        places: dict[str, routes.Route] = {
            _("Records"): "records",
            _("Settings"): "settings",
            _("Help"): routes.Help(Setup("marathon", 0)),
            _("About"): "about",
        }
        body.append(self._last_row(places))
        return Content(body, column=860 if wide else 440, first=go_on if saved else marathon[0])

    def _last_row(self, places: dict[str, routes.Route]) -> Row:
        """On a narrow screen, a longer word has a wider button."""
        app, kit = self.app, self.app.kit
        buttons = [Button(label, app.link(route), centred=True) for label, route in places.items()]
        room = app.safe.width / kit.unit - 2 * PAD - (len(buttons) - 1) * GAP
        needs = [width_of(label, kit.px(16)) / kit.unit + PAD for label in places]
        if max(needs) * len(needs) > room and not self.wide:
            for button, need in zip(buttons[:-1], needs, strict=False):
                button.width = max(_GLOBE, int(need * min(room, 400) / sum(needs)))
        return Row(*buttons)

    def _with_options(self, mode: str, primary: bool = False) -> tuple[Card, Button]:
        app, options = self.app, _("{mode} options").format(mode=_(MODES[mode].title))
        return (
            mode_card(app, mode, lambda: start(app, mode), primary=primary, blank=not self._settled),
            Button(options, lambda: app.push(Options(app, mode)), symbol="options", width=44),
        )

    def _tiles(self, stretch: int) -> list[Card]:
        app, card = self.app, partial(mode_card, stretch=stretch, blank=not self._settled)
        return [
            card(app, "daily", lambda: start(app, "daily"), note=_("One Sprint for all")),
            card(
                app,
                "versus",
                lambda: app.push(Versus(app)),
                label=_("Versus"),
                note=_("Computer or friend"),
                with_best=False,
            ),
            Card(_("Practice"), app.link("practice"), "practice", note=_("Lessons, puzzles"), stretch=stretch),
            Card(_("More modes"), lambda: app.push(Modes(app)), "ultra", note=_("Ultra, Dig, Zen…"), emblem=_MIXED),
        ]

    def _emblem(self, kit: Kit, area: Rect) -> Layer:
        """The logo stands above the title or, where there is no room for that, before it."""
        theme, title, rows = kit.theme, self.title.upper(), logo(kit.theme.skin, "title")
        if area.height < kit.px(_TALL):
            size = min(area.height * 4 // 5, kit.px(48))
            box = Rect(0, 0, min(area.width // 3, size * 2), size)
            words = min(width_of(title, size, True), area.width - box.width - kit.px(12))
            box.midleft = area.centerx - (box.width + kit.px(12) + words) // 2, area.centery
            name = text(title, box.right + kit.px(12), area.centery, size, theme.text, bold=True, within=words)
        else:
            cell = min(area.height // 8, area.width // 12)
            box = Rect(area.left, area.centery - 15 * cell // 4, area.width, 4 * cell)
            y, size = box.bottom + 7 * cell // 4, cell * 11 // 4
            name = text(title, area.centerx, y, size, theme.text, "centre", True, area.width)
        return [name, *picture_items(rows, box, theme)]

    def _settle(self) -> Iterator[None]:
        """Records are read, the game's code loaded and the cards' scenery drawn only after the first frame."""
        self._settled = True
        self.page.refresh()
        yield
        self._preload()
        for widget, area in self.page.sheet.places:
            if isinstance(widget, Card):
                yield
                widget.prepare(self.app.kit, area)
        self._painted = True
        self.page.refresh()
