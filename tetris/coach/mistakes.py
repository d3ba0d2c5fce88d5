"""The player's own mistakes, kept until they are put right."""

import json
from typing import Protocol

from tetris.coach.exercise import Exercise, Step, from_data, name_of, to_data
from tetris.core.board import Board
from tetris.core.rules import MODERN
from tetris.formats.file import from_data as replay_from

MOST = 50
_PUT_RIGHT = "put right"  # stays in a mistake's place, so that Review does not bring it back


class Shelf(Protocol):
    def items(self) -> dict[str, str]: ...
    def put(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Mistakes:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def waiting(self) -> list[Exercise]:
        """The one that has waited longest comes first."""
        return [exercise for name, text in self._shelf.items().items() if (exercise := _read(name, text))]

    def add(self, exercise: Exercise) -> None:
        """Unless it is waiting already, or has been put right."""
        if name_of(exercise.position) not in self._shelf.items():
            self._queue(exercise)

    def tried(self, exercise: Exercise, right: bool) -> None:
        self._shelf.remove(exercise.name)
        if right:
            self._shelf.put(name_of(exercise.position), _PUT_RIGHT)
        else:
            self._queue(exercise)

    def _queue(self, exercise: Exercise) -> None:
        self._shelf.put(name_of(exercise.position), json.dumps(to_data(exercise._replace(name=""))))
        for name in [name for name, text in self._shelf.items().items() if text != _PUT_RIGHT][:-MOST]:
            self._shelf.remove(name)


def _read(name: str, text: str) -> Exercise | None:
    """A backup can hold anything, so the position is checked as a replay's would be."""
    try:
        exercise = from_data(json.loads(text))
        board, queue, hold = exercise.position
        start = {"board": list(board), "queue": queue, "held": hold}
        setup = replay_from({"version": 2, "mode": "practice", "seed": 0, "inputs": []} | start).setup
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None
    sound = (setup.board, setup.queue, setup.hold) == exercise.position and isinstance(exercise.about, str)
    return exercise._replace(name=name, title="", goal=None) if sound and queue and _usable(exercise.steps) else None


def _usable(steps: tuple[Step, ...]) -> bool:
    return bool(steps) and all(
        Board(MODERN.height).fits(*step.target)
        and not (step.text or step.buttons)
        and (not step.then or _usable(step.then))
        for step in steps
    )
