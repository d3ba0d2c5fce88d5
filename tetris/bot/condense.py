"""A game against the clock in far fewer inputs: each piece goes where it did, by the shortest way.

The last locks at the same millisecond, and the others at most a moment early.
"""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise

from tetris.bot.reach import Placement, Reach
from tetris.bot.turn import reach_in, taps_to
from tetris.core.events import Event, Locked, Moved
from tetris.core.game import Game
from tetris.core.handling import Handling
from tetris.core.kicks import QUARTERS
from tetris.formats.file import Input, Replay
from tetris.play.work import Work

_MOST_PIECES = 500  # more would fit in no link
_BETWEEN_TAPS = 100  # always the same, so that it costs a link next to nothing
_GRAIN = 128  # a wait that is a multiple of this costs a link a byte less

_Turn = tuple[list[Moved], Locked]
_Way = Callable[[Game, Reach, list[Moved], Locked, int], Iterator[Input]]


def can_condense(game: Game) -> bool:
    """Of a finished game. Drops earn points, so one that is ranked by score would come out differently."""
    rules, plain = game.rules, game.rules.seats == 1 and game.stack.pieces <= _MOST_PIECES
    return plain and game.status == "won" and game.setup.ranked_by == "time" and rules.hard_drop


def condensed(replay: Replay) -> Work[Replay | None]:
    """None if some piece cannot be made to lock as it did."""
    handling = Handling(guard=0, srs_plus=replay.setup.handling.srs_plus)
    game = Game(replay.setup._replace(handling=handling, condensed=True))
    game.advance(0)
    if not game.falling:
        return None
    inputs: list[Input] = []
    reach = reach_in(game)
    for turn, following in pairwise(chain(_turns(replay), [None])):
        assert turn
        yield
        done = following and _played(game, reach, turn, _shortest, _GRAIN)
        yield
        if not (done and following and _played(done[0], reach, following, _shortest)):
            done = _played(game, reach, turn, _shortest) or _played(game, reach, turn, _as_played)
        if not done:
            return None
        game, inputs = done[0], inputs + done[1]
    return replay._replace(setup=game.setup, inputs=inputs, end=game.time)


def _played(game: Game, reach: Reach, turn: _Turn, way: _Way, grain: int = 1) -> tuple[Game, list[Input]] | None:
    """A copy of the game after that turn, and its inputs. The piece may lock less than `grain` early."""
    (moves, lock), trial, inputs = turn, game.copy(), []
    trial.advance(trial.time if trial.falling else trial.appear_at)
    if not trial.falling:
        return None
    for tap in way(trial, reach_in(trial, reach), moves, lock, grain):
        inputs.append(tap)
        trial.apply(*tap)
    locks = [event for event in trial.events if isinstance(event, Locked)]
    alike = [(each.piece.kind, each.piece.bits, each.clear) for each in (lock, *locks)]
    return (trial, inputs) if alike[1:] == alike[:1] and 0 <= lock.time - locks[0].time < grain else None


def _turns(replay: Replay) -> Iterator[_Turn]:
    moves: list[Moved] = []
    for event in _events(replay):
        if isinstance(event, Locked):
            yield moves, event
            moves = []
        elif isinstance(event, Moved):
            moves.append(event)


def _events(replay: Replay) -> Iterator[Event]:
    game = Game(replay.setup)
    for time, entry in replay.inputs:
        game.apply(time, entry)
        events, game.events = game.events, []
        yield from events
    game.advance(replay.end)
    yield from game.events


def _shortest(game: Game, reach: Reach, moves: list[Moved], lock: Locked, grain: int) -> Iterator[Input]:
    """It moves at once, and drops at the last moment. Each tap is to be applied before the next is asked for."""
    target, pieces = Placement(lock.piece, lock.clear.spin), game.stack.pieces
    taps = taps_to(game, reach, target) or []
    if any(move.how == "hold" for move in moves) and taps[:1] != ["hold"]:
        taps = ["hold"]  # it swapped two of a kind
    for tap in taps:
        if tap in ("soft", "hard"):
            break
        yield min(game.time + _BETWEEN_TAPS, lock.time), tap
    drop_at = lock.time - (lock.time - game.time) % grain
    game.advance(drop_at)
    if game.stack.pieces == pieces:
        yield from ((drop_at, tap) for tap in taps_to(game, reach, target) or ())


def _as_played(game: Game, reach: Reach, moves: list[Moved], lock: Locked, grain: int) -> Iterator[Input]:
    """For a piece that was kept from locking: a tap for each of its moves."""
    pieces, before = game.stack.pieces, lock.piece
    for time, how, piece, _grounded in moves:
        if how == "hold":
            yield time, "hold"
        elif how == "shift":
            yield time, "left" if piece.x < before.x else "right"
        elif how == "soft":
            yield from [(time, "soft")] * (before.y - piece.y)
        elif how == "turn":
            quarters = piece.shape.turn - before.shape.turn
            yield time, next(button for button, turn in QUARTERS.items() if (turn - quarters) % 4 == 0)
        before = piece
    game.advance(lock.time)
    if game.stack.pieces == pieces:
        yield lock.time, "hard"
