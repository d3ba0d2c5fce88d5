"""A board with the timing of the 1989 console game, which has its own handling and counts in frames.

Spans are added up in nanoseconds and only then rounded, so that a run of frames never drifts.
"""

from tetris.core.falling import Falling
from tetris.core.game import Game
from tetris.core.handling import DIRECTIONS, LASTING, NEVER, changed
from tetris.core.modes import Setup
from tetris.core.parts import FRAME, frames_a_row, in_milliseconds

_MILLISECOND = 1_000_000
_DAS, _REPEAT, _PUSH = 16 * FRAME, 6 * FRAME, 2 * FRAME


class ConsoleGame(Game):
    """Here `shift.sliding` means that a blocked shift has charged the direction, which moves once it has room."""

    timing = "console"

    def __init__(self, setup: Setup, seat: int = 0) -> None:
        super().__init__(setup, seat)
        self.uncharged = _DAS  # what was left to wait when the count last stopped
        self.repeat_at = self.row_from = self.row_time = self.push_from = 0
        self.pushed = 0  # rows, in the present press of `soft`

    @property
    def _now(self) -> int:
        return self.time * _MILLISECOND

    def _tune(self, entry: str) -> None:
        self.handling = changed(self.handling, entry)

    def _press(self, button: str) -> None:
        if button in self.held:
            return
        self.held.add(button)
        if button not in LASTING:
            self._tap(button)
            return
        self.shift.direction = DIRECTIONS.get(button, self.shift.direction)
        if self.time >= 0:
            self.keys += 1
        if not self.falling:
            return
        if button == "soft":
            self.soft, self.push_from = True, self._now
        else:
            self._count_to(self._now + _DAS)
            if not self._shift(self.falling, self.shift.direction):
                self._charge()

    def _release(self, button: str) -> None:
        self.held.discard(button)
        if button == "soft":
            self.soft, self.pushed = False, 0
        elif DIRECTIONS.get(button) == self.shift.direction:
            self.shift.direction = 0 if self.held.isdisjoint(DIRECTIONS) else -self.shift.direction
            if not self.shift.direction:
                self._stop_count()

    def _tap(self, button: str) -> None:
        """Between pieces only a finger's shifts wait, since it cannot hold a direction as a key can."""
        if self.falling or button in DIRECTIONS:
            super()._tap(button)
        elif self.time >= 0:
            self.keys += 1

    def _take_up_held_buttons(self) -> None:
        assert self.falling
        framed = self.rules.speed == "retro"
        self.row_time = frames_a_row(self.stack.level) * FRAME if framed else self.falling.interval * _MILLISECOND
        self.row_from = self._now
        self._let_go_of_soft()
        self._stop_count()
        if self.shift.direction:
            self._count_to(self._now + self.uncharged)

    def _repeat(self, horizon: int) -> None:
        assert self.falling
        self._count_to(self.repeat_at + _REPEAT)
        if not self._shift(self.falling, self.shift.direction):
            self._charge()

    def _fall_or_lock(self) -> None:
        due = self._next_fall()
        super()._fall_or_lock()
        if in_milliseconds(due) == self.time:
            self.row_from = due

    def _fall(self, falling: Falling, rows: int, soft: bool) -> None:
        self.row_from = self._now
        if self.soft:
            self.pushed += rows
        super()._fall(falling, rows, soft)

    def _settle(self) -> None:
        while falling := self.falling:
            if not falling.interval and not falling.grounded:
                self._fall(falling, falling.piece.y - self.stack.board.dropped(falling.piece).y, False)
            elif self.shift.sliding and self._shift(falling, self.shift.direction, counts=False):
                self._count_to(self._now + _REPEAT)
            else:
                waits = falling.grounded and (falling.lock_delay != NEVER or not falling.interval)
                due = self._due(falling, 0) if waits else in_milliseconds(self._next_fall())
                self.piece_due = max(self.time, min(due, NEVER))
                break

    def _lock(self, falling: Falling, dropped: int | None) -> None:
        self.stack.score += self.pushed
        self._stop_count()
        self._let_go_of_soft()
        super()._lock(falling, dropped)
        frames = 10 + 2 * min(4, (falling.piece.y + 2) // 4)
        if self.stack.streak:  # the rows go in five steps, each on a fourth frame of the game
            frames += 20 - self._now // FRAME % 4
        self.appear_at = self.time + in_milliseconds(frames * FRAME)

    def _next_fall(self) -> int:
        by_itself = self.row_from + self.row_time if self._gravity else NEVER * _MILLISECOND
        return min(by_itself, max(self.row_from, self.push_from) + _PUSH) if self.soft else by_itself

    def _let_go_of_soft(self) -> None:
        self.held.discard("soft")
        self.soft, self.pushed = False, 0

    def _count_to(self, repeat_at: int) -> None:
        self.repeat_at, self.shift.due, self.shift.sliding = repeat_at, in_milliseconds(repeat_at), False

    def _charge(self) -> None:
        self.shift.due, self.shift.sliding = NEVER, True

    def _stop_count(self) -> None:
        """The count keeps its place while no direction is held, and between pieces."""
        if self.shift.sliding or self.shift.due != NEVER:
            self.uncharged = 0 if self.shift.sliding else max(0, self.repeat_at - self._now)
        self.shift.due, self.shift.sliding = NEVER, False


def new_game(setup: Setup, seat: int = 0) -> Game:
    """A board of the timing that its rules name."""
    return {kind.timing: kind for kind in (Game, ConsoleGame)}[setup.rules.timing](setup, seat)
