"""The one object that the app feeds with device events."""

from math import hypot
from typing import Literal

from tetris.controls.buttons import ScreenButtons
from tetris.controls.commands import COMMANDS, Command, MenuAction
from tetris.controls.gestures import Gestures
from tetris.controls.keyboard import SHORTCUT_KEYS, Keyboard
from tetris.controls.menus import MENU_KEYS, Repeater, menu_action
from tetris.controls.pads import Pads
from tetris.controls.switches import Edge, Holds, Switch
from tetris.core.game import Game
from tetris.host.events import Key, Pad, Pointer
from tetris.layout import Layout
from tetris.profile.bindings import Bindings
from tetris.profile.settings import Settings

Device = Literal["keyboard", "mouse", "touch", "pad"]

_MOUSE_JITTER = 40  # device pixels


class Controls:
    """Give each event to one of `play`, `menu` and `capture`; all three keep track of what is down."""

    def __init__(self, settings: Settings, keys: Bindings | None = None) -> None:
        """Any `keys` take the place of the player's own."""
        self.device: Device = "keyboard"  # the one last used
        self._settings, self._keys = settings, keys
        self._keyboard, self._pads = Keyboard(), Pads(self._action)
        self._buttons, self._gestures = ScreenButtons(), Gestures(settings)
        self._holds, self._repeater = Holds(), Repeater()
        self._mouse_rest: Pointer | None = None

    def play(self, event: Key | Pointer | Pad, game: Game, layout: Layout) -> list[str | Command]:
        """Replay inputs and commands, to apply in order to `game` at the event's time."""
        self._repeater.stop()
        if not isinstance(event, Pointer):
            return self.inputs(event)
        self._notice_pointer(event)
        if self._settings.touch != "buttons" or not layout.buttons:
            return [*self._gestures.play(event, game, layout)]
        return [entry for edge in self._buttons.edges(event, layout) for entry in self._hold(edge, event.time)]

    def inputs(self, event: Key | Pad) -> list[str | Command]:
        """The part of `play` that needs no game."""
        inputs = [entry for edge in self._edges(event, playing=True) for entry in self._hold(edge, event.time)]
        if isinstance(event, Pad) and event.unplugged:
            inputs.append(Command("pause"))
        return inputs

    def menu(self, event: Key | Pointer | Pad) -> list[MenuAction | Command]:
        """Menu actions, each followed by any command bound to the same control. A pointer only sets `device`."""
        actions: list[MenuAction | Command] = []
        for edge in self._edges(event):
            action = menu_action(edge.switch, self._keyboard.shifted) if edge.down else None
            if action:
                self._repeater.press(edge.switch, action, event.time)
                actions.append(action)
            elif not edge.down:
                self._repeater.release(edge.switch)
            entries = self._hold(edge, event.time)
            commands = [entry for entry in entries if isinstance(entry, Command)]
            if action in ("accept", "back") and not commands:
                self._holds.release(edge.switch, event.time)  # it may start play, and must not act there too
            actions += commands
        return actions

    def capture(self, event: Key | Pointer | Pad) -> str | None:
        """The key or pad control just pressed, which does nothing else until it is pressed again."""
        self._repeater.stop()
        edges = self._edges(event)
        for switch, down in edges:
            if not down:
                self._holds.release(switch, event.time)
        return next((switch.code for switch, down in edges if down), None)

    def repeats(self, now: float) -> list[MenuAction]:
        return self._repeater.repeats(now)

    def next_repeat(self) -> float:
        return self._repeater.due

    def held(self) -> set[str]:
        """Those of left, right and soft that are down. Pressing any other button anew would make it act twice."""
        return self._holds.held()

    def release_all(self) -> None:
        """A pad's state is kept: it is reported whole, so a button that is still down would seem a new press."""
        self._keyboard = Keyboard()
        self._holds.forget()
        self._repeater.stop()
        self.lift_fingers()

    def lift_fingers(self) -> None:
        self._buttons, self._gestures = ScreenButtons(), Gestures(self._settings)
        self._holds.forget("screen")

    def claimed_keys(self, playing: bool = False) -> set[str]:
        """Outside play, a Ctrl that turns the piece is only Ctrl, so that its chords are the browser's."""
        keys = set(MENU_KEYS)
        for action, codes in (self._keys or self._settings.keys).items():
            keys.update(codes if playing or action in COMMANDS else set(codes) - SHORTCUT_KEYS)
        return keys

    def _edges(self, event: Key | Pointer | Pad, playing: bool = False) -> list[Edge]:
        if isinstance(event, Pointer):
            self._notice_pointer(event)
            return []
        if isinstance(event, Key):
            edges = self._keyboard.edges(event, lambda: self.claimed_keys(playing))
        else:
            edges = self._pads.edges(event)
        if any(edge.down for edge in edges):
            self.device, self._mouse_rest = "keyboard" if isinstance(event, Key) else "pad", None
        return edges

    def _notice_pointer(self, event: Pointer) -> None:
        if event.phase == "down":
            self.device, self._mouse_rest = "touch" if event.touch else "mouse", None
        elif not event.touch:
            rest = self._mouse_rest = self._mouse_rest or event
            if hypot(event.x - rest.x, event.y - rest.y) > _MOUSE_JITTER:
                self.device = "mouse"

    def _hold(self, edge: Edge, time: float) -> list[str | Command]:
        if edge.down:
            return self._holds.press(edge.switch, self._action(edge.switch), time)
        return self._holds.release(edge.switch, time)

    def _action(self, switch: Switch) -> str | None:
        if switch.device == "screen":
            return switch.code
        bindings = self._settings.pad if switch.device == "pad" else self._keys or self._settings.keys
        return next((action for action, codes in bindings.items() if switch.code in codes), None)
