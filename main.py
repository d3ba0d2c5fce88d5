# /// script
# dependencies = ["pygame-ce", "fontpkg-titillium-web"]
# ///
"""The entry for pygbag and for `python main.py`. pygbag wants bare names in the header above."""

import asyncio

from tetris.app.loop import run
from tetris.host import open_host, reach_host


async def main() -> None:
    await reach_host()
    await run(open_host())


asyncio.run(main())
