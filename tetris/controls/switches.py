"""Keys, pad controls and on-screen buttons are all switches. This keeps track of what each one is holding."""

from math import inf
from typing import NamedTuple

from tetris.controls.commands import COMMANDS, Command
from tetris.core.handling import LASTING

BOUNCE_MS = 30
PAD_REDROP_MS = 100  # a rubber contact may close twice; in real replays the closest drops are 140 ms apart


class Switch(NamedTuple):
    device: str
    owner: int  # which pad or finger
    code: str


class Edge(NamedTuple):
    switch: Switch
    down: bool


class Holds:
    def __init__(self) -> None:
        self._actions: dict[Switch, str] = {}  # fixed at the press, so rebinding cannot strand a held button
        self._released_at: dict[str, float] = {}
        self._pad_dropped_at = -inf

    def held(self) -> set[str]:
        return {action for action in self._actions.values() if action in LASTING}

    def press(self, switch: Switch, action: str | None, time: float) -> list[str | Command]:
        if action is None or (action == "hard" and self._bounced(switch, time)):
            return []
        if action == "hard" and switch.device == "pad":
            self._pad_dropped_at = time
        self._actions.pop(switch, None)
        shared = action in self._actions.values()
        self._actions[switch] = action
        if action in COMMANDS:
            return [COMMANDS[action]]
        return [action if shared else "+" + action]  # a tap acts without disturbing the other switch's hold

    def release(self, switch: Switch, time: float) -> list[str | Command]:
        self._released_at[switch.code] = time
        action = self._actions.pop(switch, None)
        if action is None or action in self._actions.values():
            return []
        if action not in COMMANDS:
            return ["-" + action]
        return [Command("restart-up")] if action == "restart" else []

    def forget(self, device: str | None = None) -> None:
        """Let go of one device's switches, or of all."""
        self._actions = {key: action for key, action in self._actions.items() if device not in (None, key.device)}

    def _bounced(self, switch: Switch, time: float) -> bool:
        """Contacts chatter both as they close and as they open; either way, a press comes just after a release."""
        if switch.device == "pad" and time - self._pad_dropped_at < PAD_REDROP_MS:
            return True
        return time - self._released_at.get(switch.code, -inf) <= BOUNCE_MS
