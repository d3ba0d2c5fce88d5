"""The few placements of a game that cost most, each with a better one, and where the time went.

Every placement gets a quick look, and the worst few a deep one.
"""

from collections import deque
from collections.abc import Collection, Generator, Iterator
from typing import NamedTuple, TypeVar

from tetris.bot.reach import Placement
from tetris.coach.finesse import Means, means_in
from tetris.coach.hindsight import SPAN, paid_off
from tetris.coach.pace import Pace
from tetris.coach.plan import plan_of
from tetris.coach.reasons import Reason
from tetris.coach.turns import Sight, Turn, turns
from tetris.coach.weigh import DEEP, QUICK, Case, Scales, Weighed
from tetris.core.board import Board
from tetris.core.kicks import Spin
from tetris.core.pieces import Piece
from tetris.core.position import Position
from tetris.formats.file import Replay
from tetris.play.work import Work, relayed

MOST_SHOWN = 5
_SHORTLIST = 10
_QUICK_SHARE = 0.6  # of the progress bar
_LAST_DASH = 3  # the last turns of a won game, whose shape no longer matters

_T = TypeVar("_T")


class Move(NamedTuple):
    board: Board  # before it
    piece: Piece
    spin: Spin = "none"


class Finding(NamedTuple):
    sight: Sight
    reason: Reason
    played: list[Move]  # the move, and those that the player made next
    better: list[Move]  # the better move, and those that prove it
    others: list[Placement]  # moves that also lack the fault

    @property
    def position(self) -> Position:
        return Position(tuple(self.sight.board.text()), self.sight.pieces, self.sight.hold)


class Report(NamedTuple):
    findings: list[Finding]  # in the order of the game
    pace: Pace
    unjudged: int  # pieces that fell too fast to say where else they could have gone


def review(replay: Replay, seat: int = 0, unbound: Collection[str] = ()) -> Generator[float, None, Report]:
    """Yields the share done. `unbound` is as in `means_in`."""
    means = means_in(replay, seat, unbound)
    scales, pace, unjudged = Scales(means), Pace(), 0
    shortlist: list[tuple[float, Case]] = []
    for done, window in _windows(replay, seat, means):
        yield done * _QUICK_SHARE
        if not window:
            continue
        before, turn, after, ending = window
        pace.add(turn)
        piece, sight = turn.locked.piece, turn.sight
        if sight.hurried and replay.setup.rules.lock_delay == "fall":
            unjudged += 1
        elif not ending and piece.y + piece.shape.bottom < sight.lines_left and not paid_off(turn, after):
            case = Case(turn, after, plan_of(replay.setup, before, turn, after))
            if weighed := (yield from _at(done * _QUICK_SHARE, scales.weigh(case, QUICK))):
                shortlist = sorted([*shortlist, (weighed.cost, case)], key=lambda pair: -pair[0])[:_SHORTLIST]
    findings: list[Finding] = []
    for index, (_, case) in enumerate(shortlist):
        done = _QUICK_SHARE + (1 - _QUICK_SHARE) * index / len(shortlist)
        if len(findings) < MOST_SHOWN and (weighed := (yield from _at(done, scales.weigh(case, DEEP)))):
            findings.append(_finding(case, weighed))
    yield 1.0
    return Report(sorted(findings, key=lambda finding: finding.sight.number), pace, unjudged)


class _Window(NamedTuple):
    before: list[Turn]
    turn: Turn
    after: list[Turn]
    ending: bool


def _windows(replay: Replay, seat: int, means: Means) -> Iterator[tuple[float, _Window | None]]:
    """The share done after each small step, with each turn once those around it are known."""
    past: deque[Turn] = deque(maxlen=SPAN)
    ahead: list[Turn] = []
    done, won = 0.0, False

    def take() -> _Window:
        turn = ahead.pop(0)
        window = _Window(list(past), turn, list(ahead), won and len(ahead) < _LAST_DASH)
        past.append(turn)
        return window

    for done, game, turn in turns(replay, seat, means):
        won = game.status == "won"
        if turn:
            ahead.append(turn)
        yield done, take() if len(ahead) > SPAN else None
    while ahead:
        yield done, take()


def _finding(case: Case, weighed: Weighed) -> Finding:
    board, better = case.turn.sight.board, []
    for piece, spin in weighed.line:
        better.append(Move(board, piece, spin))
        board = board.after(piece)
    played = [Move(turn.sight.board, *turn.played) for turn in (case.turn, *case.after[: len(better) - 1])]
    return Finding(case.turn.sight, weighed.reason, played, better, weighed.others)


def _at(done: float, work: Work[_T]) -> Generator[float, None, _T]:
    """The same work, reporting this progress at each step."""
    return relayed(work, lambda _step: done)
