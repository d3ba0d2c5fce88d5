"""Before a match of two on one device: each side's controls, and pads choosing their sides."""

from functools import partial

from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.app.words import name_of, setup_description
from tetris.controls.seating import Seating
from tetris.core.handling import BUTTONS
from tetris.host.events import Key, Pad, Pointer, Wheel
from tetris.play.session import Session
from tetris.profile.bindings import ACTIONS
from tetris.profile.settings import HANDLING_PRESETS
from tetris.text import N_, _
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Heading, Label, Legend
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget

_SIDES = {"left": 0, "right": 1}


class Seats(Screen):
    name, title = "seats", N_("Two players")

    def __init__(self, app: App, seating: Seating, session: Session) -> None:
        super().__init__(app)
        self._seating, self._session = seating, session

    def claimed_keys(self) -> set[str]:
        return self.app.controls.claimed_keys() | self._seating.shared_codes()

    def content(self) -> Content:
        start = Button(
            _("Start") if self._session.game.time < 0 else _("Resume"), self._play, primary=True, centred=True
        )
        body: list[Widget] = [start, Label(_("With a pad, press left or right to take that side."), 15, "muted", True)]
        if self.app.controls.device == "touch":  # which plays neither side
            body.insert(0, Label(setup_description(self._session.game.setup), centred=True))
        first, second = self._side(0), self._side(1)
        if self.wide:
            body += [Row(left, _Gutter(), right) for left, right in zip(first, second, strict=True)]
        else:
            body += first + second
        if any(pad is not None for pad in self._seating.pads):
            body.append(Button(_("Both on the keyboard"), self._drop_pads, centred=True))
        return self.titled(body)._replace(column=720 if self.wide else 440)

    def handle(self, event: Key | Pointer | Pad | Wheel) -> None:
        """The app's own controls hear it first, so a pad that is listed twice takes only one side."""
        if not isinstance(event, Pad):
            super().handle(event)
            return
        pads = self._seating.pads
        for action in self.app.controls.menu(event):
            if action in _SIDES:
                self._seating.take(event.id, _SIDES[action])
            elif action == "accept" and event.id not in pads and None in pads:
                self._seating.take(event.id, 1 if pads[1] is None else 0)
            elif self.app.top is self:
                self.act(action, event.time)
        self.page.refresh()

    def tick(self, now: float) -> None:
        """A held direction does not repeat here: it would turn a dial of the pad that had only chosen its side."""
        self.app.controls.repeats(now)

    def back(self, time: float) -> None:
        """With no pause menu between, that is out of the game."""
        self.app.sound.cue("back")
        self.app.pop(2 if self.app.screens[-2].session else 1)

    def _side(self, seat: int) -> list[Widget]:
        app, seating, game = self.app, self._seating, self._session.run.match.games[seat]
        has_pad, keys = seating.pads[seat] is not None, seating.keys_of(seat)
        widgets: list[Widget] = [
            Heading((_("{name}: pad") if has_pad else _("{name}: keys")).format(name=name_of(game)))
        ]
        for button in BUTTONS:
            labels = app.labels(button, "pad") if has_pad else [app.key_name(code) for code in keys[button]]
            widgets.append(Legend(button, _(ACTIONS[button]), labels[:2], "" if labels else _("Not set")))
        label = _("Handling {number}").format(number=seat + 1)
        choose = partial(seating.presets.__setitem__, seat)
        return [*widgets, Dial(label, seating.presets[seat], ("", *HANDLING_PRESETS), choose, _preset_name)]

    def _drop_pads(self) -> None:
        self._seating.pads = [None, None]
        self.turn_page()

    def _play(self) -> None:
        self.app.pop(1 if self.app.screens[-2].session else 2)


class _Gutter(Widget):
    width = 24

    def height(self, kit: object, width: int) -> int:
        return 0


def _preset_name(preset: str) -> str:
    return _(preset) if preset else _("As set")
