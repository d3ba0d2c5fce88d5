"""A game being played live: its log, and the mapping from the host's time to the game's."""

from collections.abc import Container, Iterable

from tetris.core.game import Game
from tetris.core.handling import LASTING, Handling, changes
from tetris.core.modes import Earlier, Setup
from tetris.formats.file import MAX_SEED, MAX_TIME, Input, Replay, of_seat
from tetris.play.checkpoints import Checkpoints
from tetris.play.match import Match
from tetris.play.timeline import Place

MAX_LIVE_INPUTS = 700_000  # so that the file stays within its limits


class Playthrough:
    """It begins paused, at the end of `replay`. Pass `match` if that is known, or a `cache` of its checkpoints."""

    def __init__(self, replay: Replay, match: Match | None = None, cache: str = "") -> None:
        self.unranked, self.was_paused = replay.unranked, replay.paused
        self.inputs: list[Input] = list(replay.inputs)  # another list takes its place whenever the setup changes
        self.unchanged = 0  # whoever saves the log raises this; it falls to the length at which the log is cut
        self.checkpoints = Checkpoints(replay.setup, self.inputs, replay.end, cache)
        fresh = not replay.end and all(time < 0 for time, _ in replay.inputs)
        self.match = match or (Match(replay.setup) if fresh else self.checkpoints.match_at_end(replay.end))
        self.go_at: float | None = None  # the host's time when play starts or goes on; None while paused
        self._origin = 0.0  # the host's time at game time 0
        self._held_for_go: list[str] | None = None  # during the countdown after a pause

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def finished(self) -> bool:
        return not self.match.playing or (self._full() and not self.game.rules.wipes)

    def replay(self) -> Replay:
        """The game so far. Its inputs are the live log."""
        return Replay(self.match.setup, self.inputs, max(0, self.match.time), self.unranked, self.was_paused)

    def host_time(self, game_time: int) -> float:
        return self._origin + game_time

    def start(self, now: float, countdown: int, held: Container[str], handling: Handling) -> None:
        """Start, or go on after a pause, `countdown` milliseconds from now."""
        self.go_at = now + countdown
        if self.match.time < 0:
            self._begin_log(self.match.setup._replace(handling=handling))
            self._origin, self._held_for_go = self.go_at, None
            self.match.advance(-max(1, countdown))
            self.take_hold(held, handling)
        else:
            self._origin = self.go_at - self.match.time
            self._held_for_go = [button for button in LASTING if button in held]
            self.release_all()
            self.take_hold((), handling)
        self.advance(now)

    def take_hold(self, held: Container[str], handling: Handling, seat: int = 0) -> None:
        """Bring a board's handling, and the buttons that it holds, up to its player's."""
        game = self.match.games[seat]
        presses = ["+" + button for button in LASTING if button in held and button not in game.held]
        for entry in changes(game.handling, handling) + presses:
            self._log(of_seat(seat, entry))

    def pause(self, now: float) -> None:
        self.advance(now)
        self.release_all()
        self.was_paused |= self.game.setup.timed and self.match.time > 0 and not self.finished
        self.go_at = None

    def advance(self, now: float) -> None:
        if self.go_at is None:
            return
        if self._held_for_go is not None:
            if now < self.go_at:
                return
            held, self._held_for_go = self._held_for_go, None
            for button in held:
                self._log("+" + button)
        # A whisker is added because, in floating point, (origin + t) - origin can fall just short of t.
        self.match.advance(min(MAX_TIME, int((now - self._origin + 1e-6) // 1)))
        self.checkpoints.note(self.match, len(self.inputs))
        if self._full() and not self.finished:
            self._turn_over()

    def press(self, now: float, entry: str, seat: int = 0) -> None:
        """Take an input stamped with the host's time; the game never goes back for a late one."""
        if self.go_at is None:
            return
        self.advance(now)
        if entry.lstrip("+-") == "hard" and not self.game.rules.hard_drop:
            entry = "-soft" if entry[0] == "-" else "+soft"  # a flick has no release, so it pushes all the way
        edge, button = entry[0], entry[1:]
        if edge in "+-" and button not in LASTING:  # it is logged as a tap
            if edge == "-":
                return
            entry = button
        if self._held_for_go is None:
            if entry[0] != "-" or button in self.match.games[seat].held:
                self._log(of_seat(seat, entry))
        elif seat == 0:
            self._held_for_go = [other for other in self._held_for_go if other != button]
            if entry[0] == "+":
                self._held_for_go.append(button)

    def release_all(self) -> None:
        # The active direction goes last, or letting it go would wake the other.
        for seat, game in enumerate(self.match.games):
            active = ("", "right", "left")[game.shift.direction]
            for _, button in sorted((button == active, button) for button in game.held):
                self._log(of_seat(seat, "-" + button))

    def splice(self, kept: int, inputs: Iterable[Input], match: Match) -> None:
        """Carry on, paused, from another point of this game: `match`, after the first `kept` inputs and then these."""
        self.inputs[kept:] = inputs
        self.checkpoints.forget_after(Place(self.inputs[kept][0] if kept < len(self.inputs) else match.time, kept))
        self.match, self.unchanged, self.unranked, self.go_at = match, min(self.unchanged, kept), True, None

    def _log(self, entry: str) -> None:
        if not self.finished:
            self.inputs.append((self.match.time, entry))
            self.match.apply(self.match.time, entry)

    def _full(self) -> bool:
        return self.match.time >= MAX_TIME or len(self.inputs) >= MAX_LIVE_INPUTS

    def _begin_log(self, setup: Setup) -> None:
        self.match, self.inputs, self.unchanged = Match(setup), [], 0
        edition, self.checkpoints = self.checkpoints.edition, Checkpoints(setup, self.inputs)
        self.checkpoints.edition = edition + 1

    def _turn_over(self) -> None:
        """A game with no end goes on in a new log, from its position. The piece in play enters again."""
        game, stack = self.game, self.game.stack
        self._begin_log(
            game.setup._replace(
                seed=stack.deal.state & MAX_SEED,
                handling=game.handling,
                queue=(game.piece.kind if game.piece else "") + stack.deal.letters[stack.deal.taken :],
                board=tuple(stack.board.text()),
                hold=stack.hold or "",
                earlier=Earlier(game.elapsed, stack.score, stack.lines, stack.pieces, game.keys),
            )
        )
        self._origin += game.time
        self.game.events = game.events
        self.match.advance(0)
