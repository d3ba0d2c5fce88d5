"""The way to the page's JavaScript."""

import asyncio
import json
import platform
from typing import Any

runtime: Any = platform  # both runtimes add `window` to this module
_DECODER = json.JSONDecoder()


async def connect() -> None:
    """Load the bridge, unless the page has: pygbag's stock page knows nothing of it."""
    if hasattr(runtime, "exports"):
        return
    from tetris.host.browser.script import opening_script

    runtime.window.eval(opening_script())
    while not runtime.window.eval("window.tetrisBridge ? 1 : 0"):
        await asyncio.sleep(0)


def parsed(text: str) -> Any:
    """The page's own JSON, which needs none of the checks of `json.loads`."""
    return _DECODER.raw_decode(text)[0]


class Bridge:
    """Calls the functions that bridge.js lists. Values cross as JSON, since pygbag's runtime rounds numbers."""

    def __init__(self) -> None:
        self._bridge = runtime.window.tetrisBridge
        self._call = self._bridge.call
        self._told: dict[str, tuple[object, ...]] = {}
        # These run in most frames, so they take and give plain strings.
        self.play_effect = self._bridge.playEffect
        self.now = self._bridge.now
        self.take_events = self._bridge.takeEvents
        self.sleep_until = self._bridge.sleepUntil
        self.is_between_frames = self._bridge.isBetweenFrames

    def call(self, name: str, *arguments: object) -> Any:
        answer = self._call(name, json.dumps(arguments))
        return parsed(answer) if answer else None

    def keep(self, name: str, *arguments: object) -> None:
        """Call a function that sets something, unless it is already set so."""
        if self._told.get(name) != arguments:
            self._told[name] = arguments
            self.call(name, *arguments)
