"""Keeps the terminal clean while SDL looks for devices."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_STDERR = 2


@contextmanager
def quietly() -> Iterator[None]:
    """Wayland's and ALSA's libraries complain of whatever they do not find, straight to the file descriptor."""
    if sys.stderr is None:  # pythonw has no terminal
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        terminal = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(terminal, _STDERR)
            os.close(terminal)
