"""What a board and a clear are worth. The search spends most of its time here."""

from collections.abc import Callable

from tetris.bot.bits import (
    BUT_LAST_COLUMN,
    COLUMNS,
    LAST_COLUMN,
    ROWS,
    area,
    cleared,
    full_rows,
    gaps,
    shadow,
    well,
)
from tetris.bot.weights import Weights
from tetris.core.pieces import SHAPES, WIDTH
from tetris.core.scoring import Clear, attack

_INNER = area(1, WIDTH - 2)
_LEFT_PAIR, _RIGHT_PAIR = area(0, 1), area(WIDTH - 2, WIDTH - 1)
_T_DOWN = SHAPES["T"].turns[2].mask
_OVERFLOW = -5000  # for each row above the visible ones


def t_slot(bits: int, solid: int) -> int:
    """The cells of the lowest T that could spin in pointing down: a notch, with a roof over one arm only."""
    holes = solid ^ bits
    roofed = holes & bits >> WIDTH
    notches = (roofed >> 9 ^ roofed >> 11) & bits << 1 & bits >> 1 & _INNER
    if notches:
        notches &= ~(solid | bits >> 9 | bits >> 11 | solid >> 9 & solid >> 11)
    return notches and _T_DOWN * (notches & -notches) >> 1


def board_judge(weights: Weights, visible: int) -> Callable[[int, int, int], int]:
    """A function of a board's bits, the rows of garbage on their way to it, and a value that it has to beat.

    It may give that value for a board that does not.
    """
    hole, hole_row, overhang, cover = weights.hole, weights.hole_row, weights.overhang, weights.cover
    bump, step, cliff, gap, shaft = weights.bump, weights.step, weights.cliff, weights.gap, weights.shaft
    well_depth, ready_row = weights.well_depth, weights.ready
    slots = (weights.slot, weights.slot_single, weights.slot_double)
    sides = (weights.well_at_wall, weights.well_by_wall)
    by_column = (*sides, *[0] * (WIDTH - 4), *sides[::-1])
    best_surface = max(by_column) + 4 * max(0, ready_row)  # every aim counts the other features against a board
    by_height = [
        weights.height * rows + weights.danger * max(0, rows - visible // 2) ** 2 + _OVERFLOW * max(0, rows - visible)
        for rows in range(ROWS + visible + 1)
    ]

    def judge(bits: int, incoming: int, to_beat: int) -> int:
        value = by_height[(bits.bit_length() + 9) // 10 + incoming]
        solid = shadow(bits)
        if solid != bits and slots[2] and (slot := t_slot(bits, solid)):
            full = full_rows(bits | slot)
            value += slots[full.bit_count()]
            if full & full - 1:  # judge the rest as the double would leave it
                bits = cleared(bits | slot, full)
                solid = shadow(bits)
        if holes := solid ^ bits:
            closed_left = solid << 1 | solid << 2 | _LEFT_PAIR
            closed_right = solid >> 1 | solid >> 2 | _RIGHT_PAIR
            over = holes << 10 | holes << 20
            count = holes.bit_count()
            value += (
                hole * count
                + overhang * (count - (holes & closed_left & closed_right).bit_count())
                + hole_row * (((holes & BUT_LAST_COLUMN) + BUT_LAST_COLUMN | holes) & LAST_COLUMN).bit_count()
                + cover * ((over | over << 20) & bits).bit_count()
            )
        if value + best_surface <= to_beat:
            return to_beat
        column, ready = well(bits, solid)
        value += by_column[column] + ready_row * (ready if ready < 4 else 4)
        if narrow := gaps(solid):
            sunk = narrow & COLUMNS[column]
            value += well_depth * sunk.bit_count()
            solid |= sunk
            narrow ^= sunk
            if narrow := narrow & narrow >> 10:
                value += gap * narrow.bit_count() + shaft * (narrow & narrow >> 10).bit_count()
        edges = (solid ^ solid >> 1) & BUT_LAST_COLUMN
        value += bump * edges.bit_count()
        if edges := edges & edges >> 10:
            value += step * edges.bit_count() + cliff * (edges & edges >> 10).bit_count()
        return value

    return judge


def clear_value(weights: Weights, clear: Clear) -> int:
    value = weights.attack * attack(clear) + (weights.mini if clear.spin == "mini" else 0)
    return value if clear.difficult else value + weights.burn + weights.burn_row * clear.rows
