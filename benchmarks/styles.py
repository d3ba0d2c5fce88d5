"""Generated players for benchmarks/review.py. None of them uses Review's weights, plans or reasons."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tetris.bot.bits import COLUMNS, area, cleared, full_rows, shadow
from tetris.bot.reach import Placement, placements
from tetris.bot.search import Search, seen_in
from tetris.bot.turn import landings_in, ranked, reach_in, taps_to
from tetris.bot.weights import ATTACK, Weights
from tetris.core.game import Game
from tetris.core.pieces import SHAPES, WIDTH, Piece
from tetris.play.work import finish

Choose = Callable[[Game], Placement | None]


def options(game: Game) -> list[Placement]:
    """Every placement of the piece in play and of the one that hold would bring."""
    state, queue = seen_in(game)
    reach = reach_in(game)
    return [each for kind in dict.fromkeys(queue[0] + state[1]) for each in placements(landings_in(game, reach, kind))]


def after(bits: int, piece: Piece) -> int:
    return cleared(bits | piece.bits, full_rows(bits | piece.bits))


def heights_of(bits: int) -> list[int]:
    solid = shadow(bits)
    return [(solid & column).bit_count() for column in COLUMNS]


def holes_of(bits: int) -> int:
    return shadow(bits) ^ bits


def _pairs(spare: str, upcoming: str) -> list[tuple[str, str]]:
    return list(dict.fromkeys([(upcoming, spare), (spare or upcoming, upcoming if spare else "")]))


_FORMS = {
    kind: [
        (shape, [(x, min(y for cx, y in shape.cells if cx == x)) for x in range(shape.left, shape.right + 1)])
        for shape in {turn.mask: turn for turn in first.turns}.values()
    ]
    for kind, first in SHAPES.items()
}


class Stacker:
    """Drops pieces straight down, four pieces ahead, by rules of thumb about column heights.

    It keeps `well` open for an I, or, if that is wider than a column, until the stack is tall enough for a combo.
    """

    def __init__(self, well: Sequence[int] = ()) -> None:
        self._well, self._cells = well, sum(COLUMNS[x] for x in well)
        self._others = [x for x in range(WIDTH) if x not in well]
        self._neighbours = [(a, b) for a, b in pairwise(self._others) if b == a + 1]

    def __call__(self, game: Game) -> Placement | None:
        (bits, spare, *_), queue = seen_in(game)
        beam: list[tuple[float, float, int, str, Piece | None]] = [(0, 0, bits, spare, None)]
        for upcoming in queue[:4]:
            grown = {}
            for _, spent, bits, spare, first in beam:
                for kind, left in _pairs(spare, upcoming):
                    for price, piece in self._drops(bits, kind):
                        board = after(bits, piece)
                        mess = self._mess(board)
                        grown[board, left] = (
                            spent + price + mess,
                            spent + price + mess / 2,
                            board,
                            left,
                            first or piece,
                        )
            beam = sorted(grown.values(), key=lambda line: line[0])[:3] or beam
        return beam[0][4] and Placement(beam[0][4])

    def _drops(self, bits: int, kind: str) -> list[tuple[float, Piece]]:
        """With a price for each; only those that cover nothing, if there are any."""
        heights, troubled = heights_of(bits), holes_of(bits)
        flush, rest = [], []
        for shape, feet in _FORMS[kind]:
            for x in range(-shape.left, WIDTH - shape.right):
                rests = [heights[x + dx] - dy for dx, dy in feet]
                piece = Piece(shape, x, max(rests))
                rows = full_rows(bits | piece.bits).bit_count()
                intrudes = bool(piece.bits & self._cells) and not troubled and rows < 4
                price = -12 if rows == 4 else (15 if rows else 30) if intrudes else 0
                if len(self._well) > 1 and rows:
                    price = 0 if max(heights) < 8 else -10
                (flush if min(rests) == max(rests) or rows else rest).append((price, piece))
        return flush or rest

    def _mess(self, bits: int) -> float:
        heights, holes = heights_of(bits), holes_of(bits)
        steps = sum(abs(heights[a] - heights[b]) ** 1.5 for a, b in self._neighbours)
        lids = sum(
            heights[x] - (holes & column).bit_length() // WIDTH for x, column in enumerate(COLUMNS) if holes & column
        )
        return steps + 25 * holes.bit_count() + 5 * lids + (max(heights) / 4) ** 2 + max(0, max(heights) - 12) ** 2


class Spinner:
    """The bot's search for T-spins, with each of its weights changed at random by up to a sixth.

    With more, some come to like holes, and their games are not clean.
    """

    def __init__(self, draw: random.Random) -> None:
        self._weights = Weights(*(round(weight * draw.uniform(5 / 6, 7 / 6)) for weight in ATTACK))
        self._search: Search | None = None

    def __call__(self, game: Game) -> Placement | None:
        search = self._search = self._search or Search(reach_in(game), self._weights)
        lines = finish(ranked(game, search, 40))
        return next((line.first for line in lines if taps_to(game, search.reach, line.first)), None)


class Stage(NamedTuple):
    """Of an opener: cells to fill, cells that may be filled, and then a T to spin in."""

    needed: int
    allowed: int
    slot: int

    def takes(self, bits: int, cells: int) -> bool:
        missing, board = self.needed & ~bits, bits | cells
        spoils = self.slot and (full_rows(board) or holes_of(board) & self.allowed)
        return not (cells & ~self.allowed or spoils) and bool(cells & missing or not missing)


def _stage(picture: str) -> Stage:
    """`#` is needed and `+` allowed, and the top row goes on upwards."""
    rows = picture.split()[::-1]
    rows += [rows[-1]] * 6
    needed, spare, slot = (
        sum(1 << index for index, mark in enumerate("".join(rows)) if mark == wanted) for wanted in "#+T"
    )
    return Stage(needed, needed | spare, slot)


OPENERS = {
    "TKI": [_stage("+..+++++++ +..#++++++ #TTT###### ##T#######")],
    "flat-top TSD": [_stage("++++..++++ +++#..++++ ###TTT#### ####T#####")],
    "DT cannon": [
        _stage("....++++++ ..##++++++ ...#++++++ ##.####### #..####### #TTT###### ##T####### ##.#######"),
        _stage("....++++++ ..##++++++ ...#++++++ ##T####### #TT####### ##T#######"),
    ],
    "perfect clear": [
        _stage(".......... ####....## ####...### ####..#### ####...###"),
        _stage(".......... " + "########## " * 4),
    ],
}


def opening(game: Game, stages: Sequence[Stage], pieces: str) -> list[Placement] | None:
    """Moves that build the stages from these pieces with hold, if a short search finds any."""
    reach, seen = reach_in(game), set()

    def grow(bits: int, spare: str, queue: str, stage: Stage, later: Sequence[Stage]) -> Iterator[list[Placement]]:
        missing = stage.needed & ~bits
        if not missing and not stage.slot:
            yield from grow(bits, spare, queue, later[0], later[1:]) if later else [[]]
            return
        if not queue or (bits, spare, queue) in seen or len(seen) > 1500:
            return
        seen.add((bits, spare, queue))
        for kind, left in _pairs(spare, queue[0]):
            start = reach.entering(kind, bits)
            assert start
            for move in sorted(placements(reach.landings(bits, start)), key=lambda move: move.piece.bits):
                cells, full = move.piece.bits, full_rows(bits | move.piece.bits)
                if cells == stage.slot and move.spin == "full" and not missing:
                    rest = Stage(0, 0, 0)
                elif not stage.takes(bits, cells):
                    continue
                else:
                    rest = Stage(*(cleared(mask, full) for mask in stage))
                for moves in grow(after(bits, move.piece), left, queue[1:], rest, later):
                    yield [move, *moves]

    return next(grow(0, pieces[0], pieces[1:], stages[0], stages[1:]), None)


def sealed(bits: int) -> int:
    """The holes that no piece can slide into from the side."""
    holes, reached = holes_of(bits), ~shadow(bits)
    for _ in range(2):
        reached |= holes & (reached << 1 & area(1, 9) | reached >> 1 & area(0, 8))
    return holes & ~reached
