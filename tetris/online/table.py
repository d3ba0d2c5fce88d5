"""A round as a session sees it: the player's board, or the one that they watch, and then the others."""

from collections.abc import Container

from tetris.core.events import Changed
from tetris.core.game import Game
from tetris.core.handling import NEVER, Handling
from tetris.formats.file import Replay
from tetris.online.round import Round
from tetris.play.match import Match
from tetris.play.playthrough import Playthrough


class _Boards(Match):
    """The round moves them; of their own accord, only this page's do."""

    own: list[Game]

    def next_due(self) -> int:
        return min((game.next_due() for game in self.own if game.status == "playing"), default=NEVER)


class Table(Playthrough):
    def __init__(self, current: Round) -> None:
        self.round = current
        self._mine = None if current.seat is None else current.own[current.seat]
        self._games = [current.board(seat) for seat in current.order]
        self._first = 0
        super().__init__(Replay(current.setup), self._arranged())
        self._follow()

    @property
    def finished(self) -> bool:
        return self.round.outcome is not None

    @property
    def playing(self) -> bool:
        return self._mine is not None and self._games[0].status == "playing"

    @property
    def watching(self) -> bool:
        return self._mine is None or self._first != 0

    def replay(self) -> Replay:
        return self.round.replay()

    def in_seat_order(self) -> Match:
        return Match(self.round.setup, list(self._games))

    def watch_next(self, step: int) -> None:
        count = len(self._games)
        places = [(self._first + step * distance) % count for distance in range(1, count)]
        standing = [place for place in places if self._games[place].status == "playing"]
        if standing:
            self._first = standing[0]
            self.match = self._arranged()

    def host_time(self, game_time: int) -> float:
        return self.round.clock.origin + game_time

    def start(self, now: float, countdown: int, held: Container[str], handling: Handling) -> None:
        self.advance(now)
        if self._mine and self.playing:
            self._mine.take_hold(held, handling)

    def pause(self, now: float) -> None:
        self.release_all()

    def advance(self, now: float) -> None:
        self.go_at = self.round.clock.origin
        self._follow()
        if self._mine and self.playing:
            self._mine.advance(now)

    def press(self, now: float, entry: str, seat: int = 0) -> None:
        if self._mine and self.playing:
            self._mine.press(now, entry)

    def release_all(self) -> None:
        if self._mine and self.playing:
            self._mine.release_all()

    def _follow(self) -> None:
        """A forfeit, and the end of the round, are in no log."""
        current = self.round
        for place, seat in enumerate(current.order):
            shown = self._games[place]
            if current.outcome:
                game = current.outcome.match.games[place]
            elif current.plan.cuts[seat] is None:
                game = current.board(seat)
            elif shown.status == "playing":
                game = shown.copy()
                game.end("over", game.time)
            else:
                continue
            if game is not shown:
                if game.status != "playing" and game.status != shown.status:
                    game.events = [Changed(game.time, game.status)]
                self._games[place] = game
                self.match = self._arranged()

    def _arranged(self) -> Match:
        games = self._games
        boards = _Boards(self.round.setup, [games[self._first], *games[: self._first], *games[self._first + 1 :]])
        boards.own = [games[0]] if self._mine else []
        return boards
