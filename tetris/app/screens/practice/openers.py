"""Choosing an opener, and dealing its drills."""

from pygame import Rect

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.practice.easel import board_of, piece_row
from tetris.app.screens.practice.menus import Listing
from tetris.app.screens.practice.progress import TOP_LEVEL, Progress
from tetris.app.shell import App
from tetris.app.words import out_of
from tetris.coach.openers import Opener, openers
from tetris.core.deal import bag
from tetris.text import N_, _
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label, Picture
from tetris.ui.pictures import board_picture
from tetris.ui.sheet import Content
from tetris.ui.widget import Kit, Row, card
from tetris.view.canvas import Layer

_SIDES = {"either": N_("Either"), "usual": N_("Usual"), "mirrored": N_("Mirrored")}


def _side(progress: Progress) -> str:
    return progress.note("side") if progress.note("side") in _SIDES else "either"


def drill(app: App, opener: Opener, first_bag: str) -> routes.Exercise | None:
    """On a side that the player has chosen and this bag allows."""
    progress, seed = Progress(app), app.host.new_seed()
    sides = {"usual": [False], "mirrored": [True]}.get(_side(progress), [seed % 2 == 0, seed % 2 == 1])
    for mirrored in sides:
        if exercise := (opener.mirrored() if mirrored else opener).drill(first_bag, seed):
            heading = (_("{opener}, mirrored") if mirrored else "{opener}").format(opener=_(opener.title))
            return routes.Exercise(exercise, "opener", heading, progress.outline(opener.name))
    return None


def deal(app: App, opener: Opener, any_bag: bool = True) -> None:
    """Drill it on a random bag, or say that the bag does not allow it."""
    while not (route := drill(app, opener, first_bag := bag(app.host.new_seed(), "")[0])):
        if any_bag:
            app.push(Refusal(app, opener, first_bag))
            return
    app.go(route)


class Openers(Listing):
    name, title = "openers", N_("Openers")

    def content(self) -> Content:
        return self.in_halves([self._opens(opener) for opener in openers()])

    def _opens(self, opener: Opener) -> Button:
        level = self.progress.level(opener.name)
        value = _("Learnt") if level == TOP_LEVEL else out_of(level, TOP_LEVEL)
        return Button(
            _(opener.title), lambda: self.app.push(OpenerPage(self.app, opener)), note=_(opener.about), value=value
        )


class OpenerPage(Listing):
    name = "opener"

    def __init__(self, app: App, opener: Opener) -> None:
        super().__init__(app)
        self._opener, self.title = opener, opener.title

    def content(self) -> Content:
        side = _side(self.progress)
        shown = self._opener.mirrored() if side == "mirrored" else self._opener
        pictures = [board_picture(board_of(tuple(map(str.upper, stage[0]))), 8, 13) for stage in shown.stages]
        fading = _("The outlines fade with each clean run, and come back after a slip.")
        body = [
            Button(_("Drill it"), lambda: deal(self.app, self._opener, any_bag=False), note=fading, primary=True),
            Dial(_("Side"), side, [*_SIDES], lambda new: self.progress.keep("side", new), lambda it: _(_SIDES[it])),
        ]
        return self.titled(body, [Row(*pictures), Label(_(shown.about), tone="muted")])


class Refusal(Screen):
    name = "wrong-bag"

    def __init__(self, app: App, opener: Opener, first_bag: str) -> None:
        super().__init__(app)
        self._opener, self._bag, self.title = opener, first_bag, opener.title
        self._others = [(other, route) for other in openers() if (route := drill(app, other, first_bag))]

    def content(self) -> Content:
        def paint(kit: Kit, area: Rect) -> Layer:
            return card(kit, area, False) + piece_row(self._bag, area, kit.theme, kit.theme.panel)

        verdict = _("This bag does not allow {opener}.").format(opener=_(self._opener.title))
        head = [Picture(48, paint, ", ".join(self._bag)), Label(verdict, 17, centred=True)]
        others = [self._instead(_(other.title), route) for other, route in self._others]
        return self.titled([Button(_("Next bag"), self._next, primary=True), *others], head)

    def _instead(self, title: str, route: routes.Exercise) -> Button:
        return Button(_("It allows {opener}").format(opener=title), lambda: self.app.go(route, instead_of=self))

    def _next(self) -> None:
        self.app.pop()
        deal(self.app, self._opener, any_bag=False)
