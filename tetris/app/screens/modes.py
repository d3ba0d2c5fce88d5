"""The list of modes, and the page for a mode that has a choice."""

from collections.abc import Callable
from functools import partial

from tetris.app.screen import Screen
from tetris.app.screens.home import starter
from tetris.app.screens.settings import dial
from tetris.app.shell import App
from tetris.app.words import best_of, choice_name, chosen_setup
from tetris.core.modes import MODES
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget

_ELSEWHERE = ("endless", "practice")  # a choice within Marathon, and the ground for lessons


class Modes(Screen):
    name, title = "modes", "Modes"

    def content(self) -> Content:
        app, buttons = self.app, []
        for name, mode in MODES.items():
            if name not in _ELSEWHERE:
                action: Callable[[], None] = self.opens("modes.Options", name) if mode.option else starter(app, name)
                streak = app.records.streak(app.host.clock()[1]) if mode.dated else 0
                best = f"{streak}-day streak" if streak else best_of(app.records, chosen_setup(app.settings, name))
                buttons.append(Button(mode.title, action, note=mode.description, value=best))
        buttons.append(
            Button("Learn", self.opens("learn.Learn"), note="Short lessons, and a trainer for the fewest keys.")
        )
        half = (len(buttons) + 1) // 2
        return self.titled(buttons[half:], buttons[:half])


class Options(Screen):
    name = "options"

    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._mode, self.title = mode, MODES[mode].title

    def content(self) -> Content:
        settings, option = self.app.settings, MODES[self._mode].option
        assert option
        setup = chosen_setup(settings, self._mode)
        change = partial(settings.__setitem__, option.key)
        body: list[Widget] = [
            Label(MODES[setup.mode].description, tone="muted"),
            Button("Play", starter(self.app, self._mode), value=best_of(self.app.records, setup), primary=True),
            Dial(option.label, settings[option.key], option.values, change, partial(choice_name, option)),
        ]
        return self.titled(body + [dial(settings, "endless")] * (self._mode == "marathon"))
