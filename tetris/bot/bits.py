"""Whole-board questions, asked of `Board.bits` a few integer operations at a time."""

from tetris.core.pieces import WIDTH
from tetris.core.rules import MODERN

ROWS = MODERN.height
FIRST_COLUMN = sum(1 << y * WIDTH for y in range(ROWS))
COLUMNS = tuple(FIRST_COLUMN << x for x in range(WIDTH))
LAST_COLUMN = COLUMNS[-1]
BUT_LAST_COLUMN = LAST_COLUMN - FIRST_COLUMN


def area(left: int, right: int, rows: int = ROWS) -> int:
    """Columns `left` to `right` inclusive, as far as they are on the board, in the lowest `rows` rows."""
    return (FIRST_COLUMN & (1 << rows * WIDTH) - 1) * ((2 << min(right, WIDTH - 1)) - (1 << max(left, 0)))


def height(bits: int) -> int:
    return (bits.bit_length() + WIDTH - 1) // WIDTH


def shadow(bits: int) -> int:
    """The cells and everything below them."""
    bits |= bits >> 10
    bits |= bits >> 20
    bits |= bits >> 40
    bits |= bits >> 80
    bits |= bits >> 160
    return bits | bits >> 320


def full_rows(bits: int) -> int:
    """The last cell of each full row: adding one to a row carries that far only if nothing is missing."""
    return (bits & BUT_LAST_COLUMN) + FIRST_COLUMN & bits & LAST_COLUMN


def cleared(bits: int, full: int) -> int:
    """Remove the rows that `full_rows` found."""
    while full:
        above = full.bit_length()
        below = above - WIDTH
        bits = bits >> above << below | bits & (1 << below) - 1
        full ^= 1 << above - 1
    return bits


def gaps(solid: int) -> int:
    """The cells above a shadow that have it or a wall on both sides."""
    return ((solid << 1 | FIRST_COLUMN) & (solid >> 1 | LAST_COLUMN) | solid) ^ solid


def well(bits: int, solid: int) -> tuple[int, int]:
    """The lowest column, and how many rows from its floor up lack that column alone."""
    floor, column = divmod((solid ^ solid + 1).bit_length() - 1, WIDTH)
    plugged = (bits | COLUMNS[column]) >> floor * WIDTH
    return column, ((plugged ^ plugged + 1).bit_length() - 1) // WIDTH
