"""Stands in for main.py: it records what the host reports, and runs the Python that a test hands it."""

import asyncio
import marshal
import platform

from tetris.host import open_host, reach_host

RELEASE = "first"
events = []  # each as [type, *fields]
reactions = {}  # bytecode to run inside the frame that brings this key, or this kind of notice
frames = 0
wake_at = float("inf")
work = 0  # slices that are left to do between frames
hurried = False  # while there is work, each frame asks for the next


def execute(bytecode):
    return eval(marshal.loads(bytes.fromhex(bytecode)), globals())


def evaluate():
    return {"value": execute(platform.window.probeCode)}


def draw(host):
    host.surface.fill((10, 20, 30))
    host.surface.fill((255, len(events) % 256, 0), (0, 0, 1, 1))
    host.present([host.surface.get_rect()])


async def main():
    global first_batch, frames, host, wake_at, woke_at, work
    await reach_host()
    host = open_host()
    host.expose(state=evaluate, replay=lambda: {"inputs": len(events)})
    host.set_at_home(True)
    while True:
        frames += 1
        woke_at = host.now()
        for event in host.poll():
            events.append([type(event).__name__, *event])
            if reaction := reactions.get(getattr(event, "code", None) or getattr(event, "kind", None)):
                execute(reaction)
        if frames == 1:
            first_batch = list(events)
        draw(host)
        due, wake_at = wake_at, float("inf")
        while not await host.next_frame(0 if hurried and work else due, work > 0):
            work -= 1


asyncio.run(main())
