"""Long work inside other long work."""

from collections.abc import Callable, Generator
from typing import TypeVar

_Step = TypeVar("_Step")
_Report = TypeVar("_Report")
_Result = TypeVar("_Result")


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
