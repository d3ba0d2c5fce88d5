"""A game in the player's hands: its phase, whether it can be paused, its jobs, and whoever follows it."""

from collections.abc import Callable, Container, Sequence
from math import ceil, inf
from typing import Literal

from tetris.core.events import Event, Locked
from tetris.core.game import Game
from tetris.core.handling import Handling
from tetris.play.jobs import Jobs
from tetris.play.playthrough import Playthrough

Phase = Literal["paused", "countdown", "game", "ending"]
Grip = Callable[[], tuple[Container[str], Handling]]  # the buttons that the player holds now, and their handling

COUNTDOWN, SHORT_COUNTDOWN = 1500, 750
_LONGEST_SLEEP = 250  # keeps the start of a stall known to within this


class Follower:
    """Hears what becomes of a session."""

    def tick(self, now: float) -> None:
        """The game is running, and has been advanced to `now`."""

    def allows(self, entry: str) -> bool:
        """Asked just before each of the player's inputs."""
        return True

    def happened(self, events: Sequence[Event], now: float) -> None:
        """These are the events of the player's own board."""

    def locked(self) -> None:
        """Those events held at least one lock."""

    def entered(self, phase: Phase, now: float) -> None: ...

    def closed(self) -> None: ...

    def wake_at(self) -> float:
        return inf


class Session:
    """It begins paused, and needs no screen to go on. Unless it `pauses`, an interruption only lets go of the keys."""

    def __init__(self, run: Playthrough, grip: Grip, countdown: int | None = None, pauses: bool = True) -> None:
        self.run, self.pauses = run, pauses
        self.phase: Phase = "paused"
        self.ended_at = inf  # the host's time when the phase became "ending"
        self.count = 0  # 3, 2 or 1 in a countdown
        self.followers: list[Follower] = []
        self.jobs = Jobs(3.5)
        self.news: list[Event] = []  # of the player's own board; whoever shows them empties this
        self.rewinds = 0
        self._grip, self._first_countdown, self._countdown = grip, countdown, 0

    @property
    def game(self) -> Game:
        return self.run.game

    def start(self, now: float) -> None:
        """Start, or go on from a pause or a rewind."""
        hurried = self.game.rules.gravity or self.game.setup.timed
        usual, first, self._first_countdown = SHORT_COUNTDOWN if hurried else 0, self._first_countdown, None
        self._countdown = usual if first is None else first
        self.run.start(now, self._countdown, *self._grip())
        self._follow(now)

    def interrupt(self, time: float) -> bool:
        """Let go of every key and, if the game pauses, stop its clock as of `time`. True if that paused it."""
        if self.phase in ("paused", "ending"):
            return False
        if self.pauses:
            self.run.pause(time)
        else:
            self.run.release_all()
        self._follow(time)
        return self.run.go_at is None and not self.run.finished

    def advance(self, now: float) -> None:
        self.run.advance(now)
        if self.phase == "game":
            for follower in self.followers:
                follower.tick(now)
        self._follow(now)

    def press(self, time: float, entry: str) -> None:
        self.run.advance(time)
        self._report(time)
        if all(follower.allows(entry) for follower in self.followers):
            self.run.press(time, entry)
            self._report(time)

    def rewound(self, now: float) -> None:
        """`run` has been taken to another point of the game: play on from there."""
        self.rewinds, self.news = self.rewinds + 1, []
        if self.phase != "paused":
            self.start(now)

    def close(self, now: float) -> None:
        self.run.pause(now)
        self._follow(now)
        for follower in self.followers:
            follower.closed()

    def wake_at(self, now: float) -> float:
        """When it next has something to do without an input."""
        wake_at = inf
        if self.phase == "game":
            wake_at = min(now + _LONGEST_SLEEP, self.run.host_time(self.run.match.next_due()))
        elif self.phase == "countdown" and self.run.go_at is not None:
            wake_at = min(now + _LONGEST_SLEEP, self.run.go_at - (self.count - 1) * self._countdown / 3)
        for follower in self.followers:
            wake_at = min(wake_at, follower.wake_at())
        return wake_at

    def _report(self, now: float) -> None:
        game = self.run.game
        if events := game.events:
            game.events = []
            self.news += events
            for follower in self.followers:
                follower.happened(events, now)
            if any(isinstance(event, Locked) for event in events):
                for follower in self.followers:
                    follower.locked()

    def _follow(self, now: float) -> None:
        """Tell the followers what has happened, and of any new phase."""
        self._report(now)
        go_at, before = self.run.go_at, self.phase
        counting = go_at is not None and self._countdown and now < go_at
        self.count = min(3, ceil(3 * ((go_at or 0) - now) / self._countdown)) if counting else 0
        self.phase = (
            "ending" if self.run.finished else "paused" if go_at is None else "countdown" if counting else "game"
        )
        if self.phase != before:
            self.ended_at = now if self.phase == "ending" else inf
            for follower in self.followers:
                follower.entered(self.phase, now)
