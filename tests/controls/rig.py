"""Controls wired to a real game, as the app wires them."""

from tests.core.helpers import setup_of
from tetris.controls import Controls
from tetris.core.console import new_game
from tetris.host.events import Key, Pointer
from tetris.host.protocol import Display
from tetris.layout import Needs
from tetris.layout.arranging import arrange
from tetris.profile.settings import Settings

PHONE = Display(1170, 2532, 3.0, touch=True)


class NoStorage:
    def texts(self, prefix):
        return {}

    def read(self, key):
        return None

    def change(self, values):
        pass


class Rig:
    """Places are CSS pixels. `now` is the time of the latest event."""

    def __init__(self, mode="practice", queue="TTTT", board=(), display=PHONE, buttons=(), choice=0, **settings):
        self.settings = Settings(NoStorage())
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self.controls = Controls(self.settings)
        self.game = new_game(setup_of(mode, 1, choice=choice, queue=queue, board=tuple(board)))
        self.game.advance(0)
        self.layout = arrange(display, Needs(buttons=buttons, hold="hold" in self.game.rules.buttons))
        self.cell = self.layout.well.cell / display.ratio
        self.now = 0
        self.log = []
        self.places = {}

    def play(self, event):
        self.now = event.time
        self.game.advance(int(event.time))
        entries = self.controls.play(event, self.game, self.layout)
        for entry in entries:
            if isinstance(entry, str):
                self.game.apply(int(event.time), entry)
        self.log += entries
        return entries

    def key(self, code, down=True, after=50):
        return self.play(Key(self.now + after, code, down))

    def touch(self, phase, place=None, finger=1, after=8, touch=True):
        x, y = self.places[finger] = place or self.places[finger]
        return self.play(Pointer(self.now + after, finger, phase, x * self.layout.ratio, y * self.layout.ratio, touch))

    def glide(self, columns, rows, milliseconds, finger=1):
        """Move a finger steadily, by this many cells."""
        (x, y), steps = self.places[finger], round(milliseconds / 8)
        places = [(x + columns * self.cell * i / steps, y + rows * self.cell * i / steps) for i in range(1, steps + 1)]
        return [entry for place in places for entry in self.touch("move", place, finger)]

    def wait(self, milliseconds):
        self.now += milliseconds
        self.game.advance(int(self.now))

    def centre(self, area):
        return area.centerx / self.layout.ratio, area.centery / self.layout.ratio
