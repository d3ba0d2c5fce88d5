"""The frame loop."""

import gc

from tetris.app.router import follow
from tetris.app.shell import App
from tetris.host.protocol import Host

# The collector would start in the frames that make most objects, which are the longest. So it waits for a light one.
_MANY_OBJECTS, _LIGHT_FRAME = 50_000, 5


def open_app(host: Host) -> App:
    app = App(host, follow)
    app.go("home")
    return app


async def run(host: Host) -> None:
    app = open_app(host)
    gc.freeze()  # what is loaded by now stays for good, so no collection during play need look at it
    usual = gc.get_threshold()[0]
    while app.running:
        gc.set_threshold(_MANY_OBJECTS)
        due = app.frame()
        if host.now() < app.now + _LIGHT_FRAME:
            gc.set_threshold(usual)
        while not await host.next_frame(due, app.has_work):
            due = app.work()
