"""Every way to fill the empty cells of some rows with pieces, whatever order they would have to come in.

A piece may lie across rows that are cleared before it is placed, so its parts need not touch.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tetris.core.pieces import KINDS, SHAPES, WIDTH, Shape
from tetris.play.work import Work

_STEPS_BETWEEN_YIELDS = 40


class Tile(NamedTuple):
    shape: Shape
    cells: int  # as in `Board.bits`, before any row is cleared
    column: int
    row: int  # its lowest
    skipped: int  # the rows between its parts, one bit each
    implies: int  # which rows must be cleared before which, one bit for each pair
    forbids: int  # the same pairs the other way round


# A region is empty cells, a column after another: the cell at (x, y) is bit x * rows + y. Filling it from its lowest
# bit leaves few different regions. A stock is how many there are of each kind, as one number of mixed radix, and a
# set of stocks has one bit for each.
_Move = tuple[Tile, int, int, int]  # its kind's stride, the stocks that can start with it, and the region left


class Tilings:
    """Of the lowest `rows` rows of `bits`, by some of `pieces`. Unless `split`, every piece is whole."""

    def __init__(self, bits: int, rows: int, pieces: str, split: bool) -> None:
        self._region = sum(
            1 << x * rows + y for x in range(WIDTH) for y in range(rows) if not bits >> y * WIDTH + x & 1
        )
        self._strides, count = {}, 1
        for kind in KINDS:
            self._strides[kind], count = count, count * (pieces.count(kind) + 1)
        having = {
            kind: sum(1 << stock for stock in range(count) if stock // stride % (pieces.count(kind) + 1))
            for kind, stride in self._strides.items()
        }
        self._choices = [
            [
                (mask, tile, self._strides[tile.shape.kind], having[tile.shape.kind])
                for mask, tile in tiles
                if mask & self._region == mask and tile.shape.kind in pieces and (split or not tile.skipped)
            ]
            for tiles in _tiles(rows)
        ]
        self._stocks = {0: 1}  # by region, those that fill it
        self._moves: dict[int, list[_Move]] = {}

    def survey(self) -> Work[None]:
        """Find which stocks fill which regions, so that `each` meets no dead end."""
        stocks, pending, steps = self._stocks, [self._region], 0
        while pending:
            region = pending[-1]
            if region in stocks:
                pending.pop()
                continue
            fitting = [
                each for each in self._choices[(region & -region).bit_length() - 1] if each[0] & region == each[0]
            ]
            if unknown := [region ^ each[0] for each in fitting if region ^ each[0] not in stocks]:
                pending += unknown
                continue
            found, moves = 0, []
            for mask, tile, stride, having in fitting:
                if more := stocks[region ^ mask] << stride & having:
                    found |= more
                    moves.append((tile, stride, more, region ^ mask))
            stocks[region] = found
            if moves:
                self._moves[region] = moves
            if not (steps := steps + 1) % _STEPS_BETWEEN_YIELDS:
                yield

    def each(self, pieces: str) -> Iterator[tuple[tuple[Tile, ...], float]]:
        """The tilings by exactly these pieces, each with how far the list has got, from 0 to 1."""
        stock = sum(self._strides[kind] for kind in pieces)
        pending: list[tuple[int, int, int, tuple[Tile, ...], float, float]] = []
        if self._stocks[self._region] >> stock & 1:
            pending.append((self._region, stock, 0, (), 0, 1))
        while pending:
            region, stock, order, tiles, done, share = pending.pop()
            if not region:
                yield tiles, done
                continue
            moves = [move for move in self._moves[region] if move[2] >> stock & 1 and not move[0].forbids & order]
            share /= len(moves) or 1
            done += share * len(moves)
            for tile, stride, _, rest in reversed(moves):
                done -= share
                pending.append((rest, stock - stride, order | tile.implies, (*tiles, tile), done, share))


@cache
def _tiles(rows: int) -> list[list[tuple[int, Tile]]]:
    """Each tile with its cells as a region, under the first of them."""
    found: list[list[tuple[int, Tile]]] = [[] for _ in range(WIDTH * rows)]
    for kind in KINDS:
        for shape in {shape.mask: shape for shape in reversed(SHAPES[kind].turns)}.values():
            for used in combinations(range(rows), shape.top - shape.bottom + 1):
                cells = [(x - shape.left, used[y - shape.bottom]) for x, y in shape.cells]
                region, bits = sum(1 << x * rows + y for x, y in cells), sum(1 << y * WIDTH + x for x, y in cells)
                skipped = [y for y in range(used[0], used[-1]) if y not in used]
                between = sum(1 << y for y in skipped)
                implies = sum(1 << first * rows + then for first in skipped for then in used)
                forbids = sum(1 << then * rows + first for first in skipped for then in used)
                for x in range(WIDTH - shape.right + shape.left):
                    tile = Tile(shape, bits << x, x, used[0], between, implies, forbids)
                    found[x * rows + cells[0][1]].append((region << x * rows, tile))
    return [sorted(tiles, key=lambda each: each[1].skipped.bit_count()) for tiles in found]
