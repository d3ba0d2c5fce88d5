"""Shows the steps of a build, and turns a failed one into a line that names it and its log."""

import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TimeElapsedColumn

from tetris.web.errors import BuildError


class Step(NamedTuple):
    log: TextIO
    report: Callable[[int, int], None]  # how many of how many parts are done


@contextmanager
def step(title: str, log_path: Path) -> Iterator[Step]:
    """A moving bar on a terminal; elsewhere a line at the start and one for each quarter."""
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    columns = SpinnerColumn(), "{task.description}", BarColumn(), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(title, total=None)

    def report(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        if not console.is_terminal and done < total and 4 * done // total > 4 * (done - 1) // total:
            console.print(f"  {done} of {total}")

    if not console.is_terminal:
        console.print(f"{title} ...")
    started = time.monotonic()
    with log_path.open("a", encoding="utf-8", buffering=1) as log:
        log.write(f"== {title}\n")
        try:
            with bar:
                yield Step(log, report)
        except Exception as error:
            traceback.print_exc(file=log)
            reason = str(error).strip().partition("\n")[0] or type(error).__name__
            raise BuildError(f"{title} failed: {reason} (log: {log_path})") from error
    console.print(f"{title}: done in {time.monotonic() - started:.0f} s")
