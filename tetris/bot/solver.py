"""Finds a perfect clear, or proves that there is none."""

from collections.abc import Iterator

from tetris.bot.bits import BUT_LAST_COLUMN, COLUMNS, area, cleared, full_rows, height, shadow
from tetris.bot.reach import Reach, piece_at
from tetris.bot.tilings import Tile, Tilings
from tetris.core.board import FULL_ROW
from tetris.core.pieces import WIDTH, Piece, Shape
from tetris.play.work import Work

MAX_PIECES = 15

_MOST_ROWS_TILED = 6  # in more, a piece can be split in too many ways
_TILINGS_BETWEEN_YIELDS = 8
_MOST_REMEMBERED = 100_000


def choices(pieces: str, holds: bool = True) -> list[tuple[str, str]]:
    """Each piece that can be played next, and those then left. `pieces` starts with the held one, if any."""
    if holds and len(pieces) > 1 and pieces[0] != pieces[1]:
        return [(pieces[0], pieces[1:]), (pieces[1], pieces[0] + pieces[2:])]
    return [(pieces[0], pieces[1:])] if pieces else []


class Solver:
    """`pieces` is the held piece, if any, and then the queue. With `first`, only that kind can be played first."""

    def __init__(self, reach: Reach, bits: int, pieces: str, first: str = "") -> None:
        self._reach, self._bits, self._pieces, self._first = reach, bits, pieces, first
        self._holds = reach.rules.hold
        self._landings: dict[tuple[int, str], dict[int, int]] = {}
        self._views: dict[int, tuple[int, int, int]] = {}
        cells, rows = bits.bit_count(), _rows_in_use(bits)
        counts = [
            n for n in range(1, len(pieces) + 1) if (cells + 4 * n) % WIDTH == 0 and cells + 4 * n >= rows * WIDTH
        ]
        self._counts = [count for count in counts if count <= MAX_PIECES]
        self.exhaustive = counts == self._counts  # if not, finding none proves nothing about longer solutions
        self.count, self.progress = 0, 0.0  # the length of solution being sought, and how far that has got

    def solve(self) -> Work[list[Piece] | None]:
        """One of the shortest solutions, each piece on the board as those before it leave it."""
        bits = self._bits
        for count in self._counts:
            rows, self.count, self.progress = (bits.bit_count() + 4 * count) // WIDTH, count, 0
            if rows <= _MOST_ROWS_TILED and _rows_in_use(bits) == height(bits):
                found = yield from self._by_tiling(rows)
            else:
                found = yield from self._by_trying(bits, self._pieces, rows, set(), 1)
            if found:
                return found
        return None

    def _choices(self, pieces: str) -> list[tuple[str, str]]:
        options = choices(pieces, self._holds)
        return (
            [each for each in options if each[0] == self._first] if self._first and pieces == self._pieces else options
        )

    def _reachable(self, bits: int, kind: str) -> dict[int, int]:
        """The anchors at which a piece can lock, by its shape's mask."""
        if (found := self._landings.get((bits, kind))) is None:
            if len(self._landings) > _MOST_REMEMBERED:
                self._landings.clear()
            found = self._landings[bits, kind] = {}
            start = self._reach.entering(kind, bits)
            for shape, _, anchors in self._reach.landings(bits, start) if start else ():
                found[shape.mask] = found.get(shape.mask, 0) | anchors
        return found

    # A few wide rows: fill them first, and then look for an order.

    def _by_tiling(self, rows: int) -> Work[list[Piece] | None]:
        usable = self._pieces[: self.count + 1 if self._holds else self.count]
        spares = reversed(range(len(usable))) if len(usable) > self.count else [self.count]
        sets = list(dict.fromkeys("".join(sorted(usable[:spare] + usable[spare + 1 :])) for spare in spares))
        for split in (False, True):  # most solutions need no split piece, and such tilings are few
            tilings = Tilings(self._bits, rows, usable, split)
            yield from tilings.survey()
            for index, pieces in enumerate(sets):
                for number, (tiles, done) in enumerate(tilings.each(pieces)):
                    if found := self._ordered(self._bits, self._pieces, tiles, set()):
                        return found
                    if not number % _TILINGS_BETWEEN_YIELDS:
                        self.progress = (index + done) / len(sets) if split else 0
                        yield
        return None

    def _ordered(
        self, filled: int, pieces: str, tiles: tuple[Tile, ...], failed: set[tuple[int, str]]
    ) -> list[Piece] | None:
        """Play these tiles, if the pieces allow it. `filled` keeps the rows that have been cleared."""
        bits, gone, covered = self._views.get(filled) or self._view(filled)
        for kind, later in self._choices(pieces):
            for tile in tiles:
                shape, cells, column, row, skipped, _, _ = tile
                if shape.kind != kind or cells & filled or skipped & gone != skipped:
                    continue
                anchor = (row - (gone & (1 << row) - 1).bit_count()) * WIDTH + column
                placed = shape.mask << anchor
                if anchor >= WIDTH and not placed >> WIDTH & bits:
                    continue
                if placed & covered and not self._reachable(bits, kind).get(shape.mask, 0) >> anchor & 1:
                    continue
                if len(self._pieces) - len(later) == len(tiles):
                    return [piece_at(shape, 1 << anchor)]
                if (filled | cells, later) not in failed:
                    if rest := self._ordered(filled | cells, later, tiles, failed):
                        return [piece_at(shape, 1 << anchor), *rest]
                    failed.add((filled | cells, later))
        return None

    def _view(self, filled: int) -> tuple[int, int, int]:
        """The board as it is, the rows that have gone, and the cells that a straight drop may not reach."""
        if len(self._views) > _MOST_REMEMBERED:
            self._views.clear()
        full = full_rows(filled)
        bits = cleared(filled, full)
        gone = sum(1 << y for y in range(_MOST_ROWS_TILED) if full >> y * WIDTH & FULL_ROW) if full else 0
        view = self._views[filled] = bits, gone, -1 if self._reach.instant else shadow(bits)
        return view

    # Any other board: try every move.

    def _by_trying(
        self, bits: int, pieces: str, rows: int, failed: set[tuple[int, str]], share: float
    ) -> Work[list[Piece] | None]:
        moves = [(*move, later) for kind, later in self._choices(pieces) for move in self._moves(bits, kind, rows)]
        yield
        before = self.progress
        for index, (shape, anchor, after, left, later) in enumerate(moves):
            if not after:
                return [piece_at(shape, anchor)]
            if (after, later) not in failed:
                self.progress = before + share * index / len(moves)
                if rest := (yield from self._by_trying(after, later, left, failed, share / len(moves))):
                    return [piece_at(shape, anchor), *rest]
                if len(failed) > _MOST_REMEMBERED:
                    failed.clear()
                failed.add((after, later))
        return None

    def _moves(self, bits: int, kind: str, rows: int) -> Iterator[tuple[Shape, int, int, int]]:
        """Each landing that might let `rows` more rows empty the board, with the board and the rows then left."""
        floating, start = _rows_in_use(bits) < height(bits), self._reach.entering(kind, bits)
        for shape, _, anchors in self._reach.landings(bits, start) if start else ():
            while anchors:
                anchor = anchors & -anchors
                anchors ^= anchor
                placed = bits | shape.mask * anchor
                if _rows_in_use(placed) <= rows if floating else height(placed) <= rows and _divides(placed, rows):
                    full = full_rows(placed)
                    yield shape, anchor, cleared(placed, full), rows - full.bit_count()


def _rows_in_use(bits: int) -> int:
    return (((bits & BUT_LAST_COLUMN) + BUT_LAST_COLUMN | bits) & COLUMNS[-1]).bit_count()


def _divides(bits: int, rows: int) -> bool:
    """Where no piece can cross from one column to the next, the cells on each side must make whole pieces."""
    empty, count = area(0, WIDTH - 1, rows) & ~bits, 0
    crossings = empty & empty >> 1
    for column in COLUMNS[:-1]:
        count += (empty & column).bit_count()
        if count % 4 and not crossings & column:
            return False
    return True
