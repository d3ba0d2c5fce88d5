"""A board that this page plays, for its player or for a bot."""

from bisect import bisect_left

from tetris.core.game import Game
from tetris.formats.file import MOST_GARBAGE, Replay
from tetris.online.log import MOST_AT_ONCE, Chunk, garbage_in, most_inputs, target_of
from tetris.play.match import Match
from tetris.play.playthrough import Playthrough


class OwnBoard(Playthrough):
    """It never waits for another page, never pauses, and runs on the round's clock."""

    def __init__(self, game: Game, past: Chunk) -> None:
        super().__init__(Replay(game.setup), Match(game.setup, [game]))
        self.inputs += past.inputs
        self._garbage = garbage_in(past.inputs)
        for each in past.inputs:
            game.apply(*each)
        game.advance(past.until)
        game.forget_events()
        game.take_attack()
        self.release_all()

    def follow(self, origin: float, now: float) -> None:
        self.go_at = self._origin = origin
        self.advance(now)

    def press(self, now: float, entry: str, seat: int = 0) -> None:
        """Presses past what other pages accept are ignored, so that a mad keyboard costs nobody their seat."""
        self.advance(now)
        inputs, time = self.inputs, self.game.time
        crowded = len(inputs) >= MOST_AT_ONCE and inputs[-MOST_AT_ONCE][0] == time
        if entry[0] == "-" or not (crowded or len(inputs) >= most_inputs(time)):
            super().press(now, entry)

    def take_garbage(self, total: int) -> None:
        """Enter whatever of `total` rows, counted from the start of the round, is not entered yet."""
        while (rows := min(MOST_GARBAGE, total - self._garbage)) > 0:
            self._garbage += rows
            self._log(f"garbage={rows}")

    def aim(self, targets: list[int]) -> None:
        """Attacks go to each of those still standing in turn."""
        before = target_of(self.game)
        if targets and (self.game.take_attack() or before not in targets):
            target = next((each for each in targets if each > before), targets[0])
            if target != before:
                self._log(f"target={target}")

    def forfeit(self) -> None:
        self._log("forfeit")

    def chunk_from(self, start: int) -> Chunk:
        """More inputs may yet come in the present millisecond, so that one waits."""
        until = self.game.time if self.game.status == "playing" else self.game.time + 1
        inputs = self.inputs
        return Chunk(start, until, inputs[bisect_left(inputs, (start, "")) : bisect_left(inputs, (until, ""))])
