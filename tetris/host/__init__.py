"""The only part that knows where the game runs: one protocol, met by `browser` and `desktop`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tetris.host.protocol import Host


IN_BROWSER = sys.platform == "emscripten"


async def reach_host() -> None:
    """Wait until `open_host` can be called, which takes a few frames on pygbag's stock runtime."""
    if IN_BROWSER:
        from tetris.host.browser.page import connect

        await connect()


def open_host() -> Host:
    """Open the page's canvas in a browser, and a window anywhere else."""
    if IN_BROWSER:
        from tetris.host.browser.host import BrowserHost

        return BrowserHost()
    from tetris.host.desktop.host import DesktopHost

    return DesktopHost()
