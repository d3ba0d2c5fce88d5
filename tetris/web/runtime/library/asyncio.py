"""Stands in for asyncio, which imports about a hundred modules: one coroutine, resumed once a frame."""

from __future__ import annotations

import time

TYPE_CHECKING = False  # typing is not imported unless the game wants it
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator

_main: Coroutine[None, None, object] | None = None


class _NextFrame:
    def __await__(self) -> Generator[None]:
        yield


async def sleep(delay: float) -> None:
    """Wait for the next frame, and then for any more that begin within `delay` seconds."""
    end = time.monotonic() + delay if delay > 0 else 0
    await _NextFrame()
    while end and time.monotonic() < end:
        await _NextFrame()


def run(main: Coroutine[None, None, object]) -> None:
    """Return at once, as on pygbag; `main` starts with the first frame."""
    global _main
    _main = main


def step() -> None:
    """Run the coroutine to its next `sleep`. Once it has returned or raised there is nothing to do."""
    global _main
    if _main is not None:
        running, _main = _main, None
        try:
            running.send(None)
        except StopIteration:
            return
        _main = running
