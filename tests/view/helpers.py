"""A game drawn without the app around it, and ways to look at the picture."""

from collections import Counter
from pathlib import Path

import pygame

from tests.core.helpers import press
from tetris.host.protocol import Display
from tetris.layout import Needs
from tetris.layout.arranging import arrange
from tetris.profile import skins
from tetris.view.backdrop import Backdrop
from tetris.view.canvas import Canvas
from tetris.view.hud import Hud
from tetris.view.style import Style
from tetris.view.theme import Theme
from tetris.view.well import WellView

WINDOW = Display(640, 486)
BARE_TEXT = Path(__file__).with_name("bare.ini").read_text("utf-8")
BARE = Theme(skins.parse(BARE_TEXT, "bare.ini"), False, "#4cc9f0")
STILL = {"motion": False, "shake": False, "particles": False}


class Shown:
    def __init__(self, game, display=WINDOW, theme=BARE, buttons=(), **style):
        self.game, self.now, self.held = game, 0.0, ()
        self.stats = [("Score", "1,234", None)]
        self.theme = theme
        self.style = Style(theme, **style)
        self.backdrop = Backdrop(display[:2])
        rules = game.rules
        needs = Needs(rules.visible, rules.previews, "hold" in rules.buttons, 1, buttons=buttons)
        self.layout = arrange(display, needs)
        self.well = self.layout.well
        self.callouts = self.layout.callouts or self.well.area.inflate(-2 * self.well.cell, -10 * self.well.cell)
        self.view = WellView("well", self.well, self.style, self.callouts)
        self.hud = Hud(self.layout, self.theme, ["pause"])
        self.surface = pygame.Surface(display[:2])
        self.canvas = Canvas(self.surface, self.theme.background)
        self.play("")

    def play(self, script):
        self.view.watch(press(self.game, script).events, self.game, self.now)
        self.game.events.clear()
        return self.draw()

    def wait(self, milliseconds):
        """For the effects and the game alike."""
        self.now += milliseconds
        return self.play(f"@{self.game.time + milliseconds}")

    def draw(self, target=None):
        self.scene = {}
        changes_at = self.backdrop.add_to(self.scene, self.style, self.layout, self.game, self.now)
        self.hud.add_to(self.scene, self.game, self.stats, self.held)
        self.wake_at = min(changes_at, self.view.add_to(self.scene, self.game, self.now, target))
        self.dirty = self.canvas.show(self.scene)
        return self

    def frames(self, milliseconds):
        """Each sixtieth of a second."""
        for _ in range(milliseconds // 16):
            yield self.wait(16)

    def cell(self, x, y):
        return pygame.Rect(self.well.corner(x, y), (self.well.cell,) * 2)

    def pixels(self, area=None):
        return pygame.image.tobytes(self.surface.subsurface(area or self.surface.get_rect()), "RGB")

    def colours(self, area):
        pixels = self.pixels(area)
        return Counter(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))

    def kinds(self, area):
        """The pieces whose colours are there."""
        colours = self.colours(area)
        return {kind for kind, colour in self.theme.pieces.items() if colours[colour]}

    def commonest(self, area):
        return self.colours(area).most_common(1)[0][0]

    def cells_of(self, kind):
        places = ((x, y) for x in range(10) for y in range(self.game.rules.visible + 2))
        return {place for place in places if kind in self.kinds(self.cell(*place))}
