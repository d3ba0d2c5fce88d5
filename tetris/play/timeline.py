"""Finding one's way in a replay: an index of its locks, with snapshots that make any seek short."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from tetris.core.events import Locked
from tetris.formats.file import Input, Replay
from tetris.play.match import Match
from tetris.play.playback import catch_up

_STEP_TIME = 1000  # a step is one input, or this long without one
_STEPS_BETWEEN_SNAPSHOTS = 200
_MOST_AT_ONCE = 100  # inputs


class Place(NamedTuple):
    time: int
    played: int  # how many inputs; several can share a time


class Mark(NamedTuple):
    """Just after a lock."""

    place: Place
    rows: int
    lines: int
    score: int


class Cursor:
    """A replay being watched."""

    def __init__(self, match: Match, inputs: Sequence[Input], played: int) -> None:
        self.match, self.game, self.inputs, self.played = match, match.game, inputs, played

    @property
    def place(self) -> Place:
        return Place(self.match.time, self.played)

    def step(self, to: int) -> bool:
        """Take the next input up to `to`, if there is one."""
        if not self.match.playing or self.played == len(self.inputs) or self.inputs[self.played][0] > to:
            return False
        self.match.apply(*self.inputs[self.played])
        self.played += 1
        return True

    def advance(self, to: int) -> bool:
        """Go towards `to`, by no more inputs than fit in a frame. True once there."""
        for _ in range(_MOST_AT_ONCE):
            if not self.step(to):
                self.match.advance(to)
                return True
        return False

    def to_next_lock(self, end: int) -> bool:
        """Stop just after the first seat's next lock. False if there is none by `end`."""
        match, game, pieces = self.match, self.game, self.game.stack.pieces
        while game.stack.pieces == pieces and game.status == "playing":
            match.forget_events()
            upcoming = self.inputs[self.played][0] if self.played < len(self.inputs) else end
            if (due := match.next_due()) <= upcoming:
                match.advance(due, quiet_until=upcoming)
            elif not self.step(end):
                break
        return game.stack.pieces > pieces


class Timeline:
    """Indexed a step at a time by `work`. Seeks past what is indexed do that work first."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        start = Place(0, bisect_left(replay.inputs, (0, "")))
        self.marks = [Mark(start, 0, 0, 0)]  # marks[n] is after n locks
        self._snapshots = [(start, catch_up(Match(replay.setup), replay.inputs[: start.played], 0))]
        self._head = self._restore(start)
        self._steps = 0

    @property
    def reached(self) -> Match:
        """The match as far as it is indexed: once `work` is done, the result."""
        return self._head.match

    @property
    def length(self) -> int:
        """The replay's, or the game's once that is found to end sooner."""
        return self.replay.end if self.reached.playing else self.reached.time

    def work(self) -> bool:
        """Index a little more; False once there is nothing left."""
        head, match = self._head, self._head.match
        to = min(self.replay.end, match.time + _STEP_TIME)
        upcoming = head.inputs[head.played][0] if head.played < len(head.inputs) else to + 1
        if not match.playing or (match.time >= to and upcoming > to):
            return False
        match.advance(min(to, upcoming))
        self._mark()
        head.step(to)
        self._mark()
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_SNAPSHOTS == 0:
            self._snapshots.append((head.place, match.copy()))
        return True

    def at_time(self, time: int) -> Cursor:
        time = max(0, min(time, self.replay.end))
        while self.reached.time < time and self.work():
            pass
        return self._restore(Place(time, bisect_right(self.replay.inputs, time, key=lambda entry: entry[0])))

    def at_piece(self, locks: int) -> Cursor:
        """Just after that many locks, or after the last there is."""
        while len(self.marks) <= locks and self.work():
            pass
        return self._restore(self.marks[max(0, min(locks, len(self.marks) - 1))].place)

    def cut(self, pieces: int) -> tuple[Replay, Match]:
        """The replay cut short once that many pieces have locked, to be played on from there, and its match."""
        cursor = self.at_piece(pieces - self.replay.setup.earlier.pieces)
        inputs = self.replay.inputs[: cursor.played]
        return self.replay._replace(inputs=inputs, end=cursor.match.time, unranked=True), cursor.match

    def _mark(self) -> None:
        game = self._head.game
        for event in game.events:
            if isinstance(event, Locked):
                rows = len(event.rows)
                place = Place(event.time, self._head.played)
                self.marks.append(Mark(place, rows, self.marks[-1].lines + rows, game.stack.score))
        self._head.match.forget_events()

    def _restore(self, place: Place) -> Cursor:
        known, match = self._snapshots[bisect_right(self._snapshots, place, key=lambda snapshot: snapshot[0]) - 1]
        inputs = self.replay.inputs
        return Cursor(catch_up(match.copy(), inputs[known.played : place.played], place.time), inputs, place.played)
