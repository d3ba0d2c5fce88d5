"""A beam search over the pieces that a player can see. It counts nodes and never reads a clock."""

from heapq import heappush, heapreplace
from typing import NamedTuple

from tetris.bot.bits import cleared, full_rows
from tetris.bot.judge import board_judge, clear_value
from tetris.bot.reach import Landings, Placement, Reach, piece_at
from tetris.bot.weights import Weights
from tetris.core.game import Game
from tetris.core.kicks import Spin
from tetris.core.pieces import Shape
from tetris.core.scoring import attack, judged
from tetris.play.work import Work

_LOWEST = -1 << 29

# The board's bits, the spare piece, the back-to-back chain, the streak of clears and the rows of garbage on their way.
# The spare is what may be played instead of the queue's first: the held piece or, while hold is empty, the one in play.
State = tuple[int, str, bool, int, int]
Move = tuple[Shape, int, Spin]  # the number is an anchor


class Line(NamedTuple):
    """Some moves and where they lead. Lines compare by worth, and then the one found first wins."""

    worth: int
    order: int
    earned: int  # the part of its worth that comes from the moves, not from the board that they leave
    state: State
    steps: tuple[tuple[Move, State], ...] = ()

    @property
    def first(self) -> Placement:
        shape, anchor, spin = self.steps[0][0]
        return Placement(piece_at(shape, anchor), spin)


def seen_in(game: Game, holds: bool = True) -> tuple[State, str]:
    """All that the bot learns of a game with a piece in play: the state, and the queue as far as it is shown."""
    assert game.piece
    stack = game.stack
    spare, queue = "", game.piece.kind + stack.next
    if holds and game.rules.hold and (stack.hold or stack.next):
        spare, queue = (stack.hold, queue) if stack.hold else (queue[0], queue[1:])
    incoming = min(sum(stack.garbage.incoming), game.rules.visible)
    return (stack.board.bits, spare, bool(stack.chain), stack.streak, incoming), queue


class Search:
    def __init__(self, reach: Reach, weights: Weights) -> None:
        self.reach, self.weights = reach, weights
        self._judge = board_judge(weights, reach.rules.visible)
        self._spares = {"T": weights.spare_t, "I": weights.spare_i}
        self._order = 0
        self._kept: list[Line] = []
        self._kept_queue = ""

    def ranked(self, state: State, queue: str, landings: dict[str, Landings], budget: int) -> Work[list[Line]]:
        """A line for each of `landings`, the best first, after extending about `budget` lines.

        Lines from the last call that the game has followed are kept. Then only the newly shown piece is left to
        search, and the whole budget goes on width.
        """
        openings = yield from self.openings(state, queue[0], landings)
        possible = {line.steps[0][0] for line in openings}
        beam = [
            Line(line.worth, line.order, line.earned, line.state, line.steps[1:])
            for line in (self._kept if queue.startswith(self._kept_queue) else ())
            if len(line.steps) > 1 and line.steps[0][1] == state and line.steps[1][0] in possible
        ] or openings
        yield
        if beam:
            rest = queue[len(beam[0].steps) :]
            beam = yield from self.extended(beam, rest, max(1, budget // max(1, len(rest))), budget)
        self._kept, self._kept_queue = beam, queue[1:]
        best: dict[Move, Line] = {}
        for line in beam + openings:
            best.setdefault(line.steps[0][0], line)
        return list(best.values())

    def openings(self, state: State, upcoming: str, landings: dict[str, Landings]) -> Work[list[Line]]:
        """A line of one move for each of `landings`, which are by kind; the best first."""
        lines: list[Line] = []
        for kind, spare in _choices(state[1], upcoming):
            for landing in landings.get(kind, ()):
                self._branch(Line(0, 0, 0, state), spare, [landing], lines, {}, -_LOWEST)
                yield
        return sorted(lines, reverse=True)

    def extended(self, beam: list[Line], queue: str, width: int, keep: int = 1) -> Work[list[Line]]:
        """Play `queue` on from the best `width` lines at each step. Stop short if none of them survives."""
        for depth, upcoming in enumerate(queue, 1):
            heap: list[Line] = []
            worths: dict[State, int] = {}
            for line in beam[:width]:
                bits = line.state[0]
                for kind, spare in _choices(line.state[1], upcoming):
                    if start := self.reach.entering(kind, bits):
                        landings = self.reach.landings(bits, start)
                        yield
                        self._branch(line, spare, landings, heap, worths, width if depth < len(queue) else keep)
                        yield
            if not heap:
                break
            beam = sorted(heap, reverse=True)
        return beam

    def _branch(
        self, line: Line, spare: str, landings: Landings, heap: list[Line], worths: dict[State, int], size: int
    ) -> None:
        """Offer each landing after `line` to a heap of the best `size` lines."""
        weights, judge = self.weights, self._judge
        board, _, chain, streak, incoming = line.state
        in_hand = self._spares.get(spare, 0)
        floor = heap[0].worth if len(heap) >= size else _LOWEST
        for shape, spin, anchors in landings:
            mask = shape.mask
            waste = weights.wasted_t if shape.kind == "T" else 0
            quietly_earned = line.earned + waste
            quiet_worth = quietly_earned + in_hand + (weights.chain if chain else 0)
            while anchors:
                anchor = 1 << anchors.bit_length() - 1
                anchors ^= anchor
                bits = board | mask * anchor
                if full := full_rows(bits):
                    bits, rows = cleared(bits, full), full.bit_count()
                    clear = judged(rows, spin, chain, streak, not bits)
                    difficult = clear.difficult
                    earned = line.earned + clear_value(weights, clear) + (waste if spin == "none" else 0)
                    left = incoming and max(0, incoming - attack(clear))
                    worth = earned + in_hand + (weights.chain if difficult else 0) + judge(bits, left, _LOWEST)
                    state = bits, spare, difficult, streak + 1, left
                else:
                    earned, worth = quietly_earned, quiet_worth + judge(bits, incoming, floor - quiet_worth)
                    state = bits, spare, chain, 0, incoming
                if worth > floor and worth > worths.get(state, _LOWEST):
                    worths[state] = worth
                    self._order -= 1
                    child = Line(worth, self._order, earned, state, (*line.steps, ((shape, anchor, spin), state)))
                    (heappush if len(heap) < size else heapreplace)(heap, child)
                    if len(heap) >= size:
                        floor = heap[0].worth


def _choices(spare: str, upcoming: str) -> list[tuple[str, str]]:
    """The piece to play and the spare that is left, for each use of hold."""
    return [(upcoming, spare)] if spare in ("", upcoming) else [(upcoming, spare), (spare, upcoming)]
