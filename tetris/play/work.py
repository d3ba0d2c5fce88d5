"""Long work as a generator, and ways to do it: inside other work, at once, up to a limit, or on another thread."""

from collections.abc import Callable, Generator
from typing import Protocol, TypeVar

_Step = TypeVar("_Step")
_Report = TypeVar("_Report")
_Result = TypeVar("_Result")
Work = Generator[None, None, _Result]  # yields often, so that its caller can stop for the frame


class Worker(Protocol):
    """Another thread, which runs `bot.planner.answer`."""

    def start(self) -> None:
        """Questions are coming."""

    def ask(self, question: str) -> int | None:
        """A ticket, or None if it is not ready."""

    def answer(self, ticket: int) -> str | None:
        """None until it comes, and empty if it never will."""


def relayed(
    work: Generator[_Step, None, _Result], report: Callable[[_Step], _Report]
) -> Generator[_Report, None, _Result]:
    """Like `yield from work`, but what each step yields first passes through `report`."""
    while True:
        try:
            step = next(work)
        except StopIteration as done:
            result: _Result = done.value
            return result
        yield report(step)


def finish(work: Generator[object, None, _Result]) -> _Result:
    """Do sliced work in one go."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _Result = done.value
            return result


def bounded(work: Work[_Result], steps: int, otherwise: _Result) -> Work[_Result]:
    """Give the work up after so many steps."""
    try:
        for _ in range(steps):
            yield next(work)
    except StopIteration as done:
        result: _Result = done.value
        return result
    return otherwise
