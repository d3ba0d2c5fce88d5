"""The three rule sets, as data and small functions for the one engine."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.core.board import Board
from tetris.core.deal import Randomizer, bag, independent
from tetris.core.falling import Falling
from tetris.core.handling import NEVER
from tetris.core.kicks import NO_KICKS, SRS, SRS_PLUS, Kicks
from tetris.core.pieces import CLASSIC_SHAPES, SHAPES, Piece, Shape
from tetris.core.scoring import Clear, modern_points

_INTERVALS = (1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1)
_LOCK_DELAYS = (500,) * 19 + (450, 400, 350, 300, 250, 200, 195, 184, 167, 151, 150)

MAX_CLIMBS = 15


class Rules(NamedTuple):
    name: str
    visible: int
    height: int
    randomizer: Randomizer
    previews: int
    buttons: frozenset[str]  # which of the turns and hold there are
    interval: Callable[[int, int, int], int]  # between falls, from level, lines and score
    lock_delay: Callable[[int], int]  # from the level
    due: Callable[[Falling, int], int]  # when the piece locks if it is grounded, or else falls at this interval
    points: Callable[[Clear, int], int]  # from the clear and the level
    fall_points: tuple[int, int, int]  # for a row fallen by itself, by soft drop and by hard drop
    ends_before_clear: Callable[[Piece, int], bool] = lambda piece, rows: False
    ends_after_clear: Callable[[Board], bool] = lambda board: False
    shapes: dict[str, Shape] = SHAPES
    kicks: tuple[Kicks, Kicks] = (NO_KICKS, NO_KICKS)  # without and with `srs_plus`
    ghost: bool = True
    steps_in: bool = False  # a new piece moves down a row at once
    bonuses: bool = False  # spins, back-to-back, combos and empty boards
    move_limit: int = NEVER
    long_press: int = 0  # if set, holding `soft` this long is a hard drop, and `sdf` does nothing
    gravity: bool = True  # without it, a piece falls only while `soft` is held

    def entering(self, kind: str, board: Board) -> Piece | None:
        """Where a new piece is before the player can act, or None if it overlaps the stack."""
        shape = self.shapes[kind]
        if not board.fits(shape, 4, self.visible):
            return None
        return Piece(shape, 4, self.visible - (self.steps_in and board.fits(shape, 4, self.visible - 1)))


def _modern_due(falling: Falling, interval: int) -> int:
    if falling.grounded:
        return falling.moved_at + falling.lock_delay
    return max(falling.fell_at, falling.lifted_at) + interval


MODERN = Rules(
    name="Modern",
    visible=20,
    height=40,
    randomizer=bag,
    previews=5,
    buttons=frozenset({"cw", "ccw", "flip", "hold"}),
    interval=lambda level, lines, score: _INTERVALS[level - 1] if level <= len(_INTERVALS) else 0,
    lock_delay=lambda level: _LOCK_DELAYS[min(level, len(_LOCK_DELAYS)) - 1],
    due=_modern_due,
    points=modern_points,
    fall_points=(0, 1, 2),
    ends_before_clear=lambda piece, rows: not rows and piece.y + piece.shape.bottom > 19,
    kicks=(SRS, SRS_PLUS),
    steps_in=True,
    bonuses=True,
    move_limit=15,
)

LITE = Rules(
    name="Lite",
    visible=20,
    height=22,
    randomizer=bag,
    previews=0,
    buttons=frozenset({"cw", "ccw"}),
    interval=lambda level, lines, score: 600,
    lock_delay=lambda level: 600,
    due=lambda falling, interval: falling.moved_at + (falling.lock_delay if falling.grounded else interval),
    points=lambda clear, level: 0,
    fall_points=(0, 0, 0),
    ends_before_clear=lambda piece, rows: piece.y + piece.shape.top > 19,
    ghost=False,
)

CLASSIC = Rules(
    name="Classic",
    visible=18,
    height=22,
    randomizer=independent,
    previews=1,
    buttons=frozenset({"cw"}),
    interval=lambda level, lines, score: max(1, 10_000_000 // (10_000 + 1000 * lines + score)),
    lock_delay=lambda level: NEVER,  # it locks when a fall is due
    due=lambda falling, interval: falling.fell_at + interval,
    points=lambda clear, level: 100 * clear.rows,
    fall_points=(1, 1, 1),
    ends_after_clear=lambda board: len(board.rows) > 18,
    shapes=CLASSIC_SHAPES,
    long_press=250,
)
