"""One round as this page knows it: every seat's log, the boards that it plays itself, and the result."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tetris.core.game import START, Game
from tetris.core.modes import Seat, Setup
from tetris.formats.file import Input, Replay, of_seat
from tetris.online.clock import RoundClock
from tetris.online.log import Chunk, Log, read_chunk
from tetris.online.own import OwnBoard
from tetris.online.state import Plan
from tetris.play.match import Match
from tetris.play.verdict import Ending, Verdict, ending_of, verdict

_UNSEEN_EVENTS = 200  # a board that nobody has looked at for so many is not being shown


class Outcome(NamedTuple):
    replay: Replay
    match: Match  # at its end
    winners: tuple[int, ...]  # their ids
    played: bool  # the first board is this page's player's


class Round:
    """Seats are numbered as in the plan. In `setup` and the replay they are turned so that this page's comes first."""

    def __init__(
        self, plan: Plan, me: int | None, clock: RoundClock, now: float, past: Mapping[int, list[object]]
    ) -> None:
        """`past` holds the logs of this page's boards from before a reload."""
        self.plan, self.clock = plan, clock
        self.seats = range(len(plan.players))
        self.seat = next((seat for seat in self.seats if plan.players[seat].id == me), None)
        self.order = [*self.seats[self.seat or 0 :], *self.seats[: self.seat or 0]]
        players = [plan.players[seat] for seat in self.order]
        seats = tuple(Seat(player.name, handicap=player.handicap) for player in players)
        self.setup = Setup(plan.game, plan.seed, seats=seats, online=True)
        self.is_battle = not self.setup.rules.goal_lines  # in a race, nobody attacks
        self.logs = [Log(self._new_game(seat)) for seat in self.seats]
        self.own = {
            seat: OwnBoard(self._new_game(seat), self.read(past.get(seat, [START, 1])))
            for seat in self.seats
            if plan.owner(seat) == me
        }
        self.grew_at = [now for _ in self.seats]
        self.kept_up_at = [now for _ in self.seats]  # when each log was last anywhere near the clock
        self.outcome: Outcome | None = None
        self.advance(now)

    def read(self, data: Sequence[object]) -> Chunk:
        return read_chunk(data, self.setup, self.order[0])

    def written(self, chunk: Chunk) -> list[object]:
        return chunk.to_data(self.setup, self.order[0])

    def board(self, seat: int) -> Game:
        return self.own[seat].game if seat in self.own else self.logs[seat].game

    def is_open(self, seat: int) -> bool:
        """Whether more of this seat's log is still needed."""
        log, cut = self.logs[seat], self.plan.cuts[seat]
        return not log.ended and (cut is None or log.until <= cut)

    def standing(self) -> list[int]:
        return [seat for seat in self.seats if not self.logs[seat].ended and self.plan.cuts[seat] is None]

    def extend(self, seat: int, chunk: Chunk, now: float) -> None:
        if self.logs[seat].extend(chunk):
            self.grew_at[seat] = now

    def owed(self, seat: int, have: Sequence[int]) -> int:
        """The garbage that a seat must have entered once it has the logs up to these times."""
        if not self.is_battle:
            return 0
        place = self.order.index(seat)
        rows = sum(self.logs[other].rows_sent(place, have[other]) for other in self.seats)
        return rows * (100 - self.plan.players[seat].handicap) // 100

    def have(self) -> list[int]:
        return [log.until for log in self.logs]

    def advance(self, now: float) -> None:
        """Move this page's boards on, and enter the attacks that have arrived."""
        if self.outcome:
            return
        playing = {seat: board for seat, board in self.own.items() if self.plan.cuts[seat] is None}
        for seat, board in playing.items():
            board.follow(self.clock.origin, now)
            self.extend(seat, board.chunk_from(self.logs[seat].until), now)
        have, standing = self.have(), self.standing()
        for seat, board in playing.items():
            if self.is_battle:
                board.take_garbage(self.owed(seat, have))
                board.aim(sorted(self.order.index(other) for other in standing if other != seat))
        for game in [*(log.game for log in self.logs), *(board.game for board in self.own.values())]:
            if len(game.events) > _UNSEEN_EVENTS:
                game.forget_events()

    def decided(self) -> Verdict | None:
        """How the round ends, once nothing that could still arrive would change that."""
        found = verdict([self._ending(seat) for seat in self.seats])
        if found and all(self.logs[seat].until >= found.time for seat in self.seats if self.is_open(seat)):
            return found
        return None

    def conclude(self, found: Verdict) -> None:
        logs, games = [], []
        for seat in self.order:
            cut = self.plan.cuts[seat]
            forfeits = cut is not None and cut < found.time
            own, game = self.logs[seat].up_to(cut if cut is not None and forfeits else found.time - 1)
            if game.status == "playing" and forfeits:
                own.append((game.time, "forfeit"))
                game.apply(*own[-1])
            elif game.status == "playing":
                game.end("won" if seat in found.winners else "over", found.time)
            game.forget_events()
            logs.append(own)
            games.append(game)
        replay = self._merged(logs, found.time)
        winners = tuple(self.plan.players[seat].id for seat in found.winners)
        self.outcome = Outcome(replay, Match(self.setup, games), winners, self.seat is not None)

    def replay(self) -> Replay:
        """As far as it is known."""
        if self.outcome:
            return self.outcome.replay
        logs = [(self.own.get(seat) or self.logs[seat]).inputs for seat in self.order]
        return self._merged(logs, max(self.board(seat).time for seat in self.seats))

    def _merged(self, logs: Sequence[Sequence[Input]], end: int) -> Replay:
        inputs = [(time, of_seat(place, entry)) for place, log in enumerate(logs) for time, entry in log]
        return Replay(self.setup, sorted(inputs, key=lambda each: each[0]), max(0, end))

    def _ending(self, seat: int) -> Ending | None:
        ending, cut = ending_of(self.logs[seat].game), self.plan.cuts[seat]
        return ending if cut is None or (ending and ending.time <= cut) else Ending(cut, False)

    def _new_game(self, seat: int) -> Game:
        return Game(self.setup, self.order.index(seat))
