"""Long work, written as generators and run for a slice of each frame."""

from collections.abc import Callable, Iterator

from tetris.play.timeline import Timeline


class Jobs(list[Iterator[object]]):
    """They run in order, until `until` milliseconds into a frame, so a heavy frame has no time for them."""

    def __init__(self, until: float) -> None:
        self._until = until
        self._starved = False  # the last frame left them no time, so the next gives them some whatever it costs

    def run(self, frame_began: float, clock: Callable[[], float]) -> bool:
        """True if a job has ended."""
        ended = False
        deadline = frame_began + self._until
        if self._starved:
            deadline = max(deadline, clock() + self._until / 2)
        self._starved = clock() >= deadline
        while self and clock() < deadline:
            job = self[0]
            if next(job, job) is job:
                self.remove(job)
                ended = True
        return ended


def indexing(timeline: Timeline) -> Iterator[None]:
    while all(timeline.work() for _ in range(8)):
        yield
