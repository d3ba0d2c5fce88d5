"""Finesse: reaching a placement with the fewest presses that this player has."""

from collections.abc import Collection, Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.bits import shadow
from tetris.coach.retrace import retrace
from tetris.core.board import Board
from tetris.core.deal import below
from tetris.core.events import Event, Locked, Moved
from tetris.core.game import Game
from tetris.core.handling import DIRECTIONS
from tetris.core.kicks import QUARTERS, turned
from tetris.core.parts import ROTATIONS
from tetris.core.pieces import WIDTH, Piece
from tetris.core.rules import MODERN, Rules
from tetris.formats.file import Replay, of_seat

TURNS = ("cw", "ccw", "flip")
_TIME_TO_CROSS, _ON_THE_CONSOLE = 300, 570  # milliseconds from the middle to a wall, at the default handling

Drop = tuple[int, int]  # a shape's mask and its leftmost column: the same for turns that have the same cells


class Means(NamedTuple):
    """What a player can do with a piece."""

    turns: tuple[str, ...] = TURNS
    drags: bool = False  # one stroke reaches any column
    rules: Rules = MODERN

    def by_gestures(self) -> "Means":
        return self._replace(turns=tuple(turn for turn in self.turns if turn != "flip"), drags=True)


EVERY_KEY = Means()


class Verdict(NamedTuple):
    presses: int
    keys: list[str]  # a shortest sequence

    @property
    def fault(self) -> bool:
        return self.presses > len(self.keys)


def counts_in(rules: Rules) -> bool:
    """With the console's timing, tapping is quicker than holding."""
    return rules.timing != "console"


def means_in(replay: Replay, seat: int = 0, unbound: Collection[str] = ()) -> Means:
    """A replay holds no bindings, so the half turn, and any turn that is `unbound`, counts only if the game used it."""
    rules, used = replay.setup.rules, {entry for _, entry in replay.inputs}
    doubtful = {"flip", *unbound}
    missing = {turn for turn in doubtful if used.isdisjoint(of_seat(seat, edge + turn) for edge in ("", "+"))}
    return Means(tuple(turn for turn in TURNS if turn in rules.buttons - missing), rules=rules)


def shortest(piece: Piece, means: Means = EVERY_KEY) -> list[str]:
    """The fewest presses from the spawn to above `piece`, without the drop."""
    return list(_open_routes(piece.kind, means)[drop_of(piece)][1])


def targets(kind: str, means: Means = EVERY_KEY) -> list[Piece]:
    """Every placement of a kind that these means reach on an empty board."""
    return [Board(means.rules.height).dropped(piece) for piece, _ in _open_routes(kind, means).values()]


def drill(kind: str, seed: int, means: Means = EVERY_KEY) -> Piece:
    """One of the kind's targets, all equally likely."""
    pieces = targets(kind, means)
    return pieces[below(len(pieces), seed)[0]]


def drop_of(piece: Piece) -> Drop:
    return piece.shape.mask, piece.x + piece.shape.left


def hurried(game: Game) -> bool:
    """Whether the piece that has just appeared reaches the stack before it could be steered over it."""
    falling, rules = game.falling, game.rules
    if not falling or not rules.gravity:
        return False
    needed = _ON_THE_CONSOLE if rules.timing == "console" else _TIME_TO_CROSS
    return falling.interval * max(1, rules.visible - 2 - len(game.stack.board.rows)) < needed


class Finesse:
    """Follows a game. Tell it of inputs and events in the order in which they happen.

    A press counts for the piece that it moves, so one made between pieces counts for the next. Hold starts the count
    afresh. A direction still held from before counts as one press if it moves the piece.
    """

    def __init__(self, means: Means = EVERY_KEY) -> None:
        self.means = means
        self.faults = 0
        self.verdict: Verdict | None = None  # of the latest lock; None if it was exempt
        self._buttons = {*DIRECTIONS, *means.rules.buttons}
        self._held: dict[str, int] = {}  # since when
        self._let_go: dict[str, int] = {}  # when
        self._presses: list[str] = []
        self._shifted: set[str] = set()
        self._column: int | None = None  # None during the countdown
        self._dragged = self._exempt = False

    def pressed(self, entry: str, time: int) -> None:
        button = entry.lstrip("+-")
        if entry[0] == "-":
            if self._held.pop(button, time) < time:
                self._let_go[button] = time
            return
        if entry[0] == "+":
            if button in self._held:
                return
            self._held[button] = time
            # A pause lets go of a direction and takes it up again at the same game time, which also moves the piece.
            self._exempt |= button in DIRECTIONS and self._let_go.get(button) == time
        if self._column is not None and button in self._buttons:
            self._presses.append(button)
            self._dragged |= entry in DIRECTIONS  # a key goes down and up; a finger's steps are bare taps

    def watch(self, event: Event) -> None:
        if isinstance(event, Locked):
            self.verdict = None if self._exempt else self._judge(event)
            self.faults += bool(self.verdict and self.verdict.fault)
            self._presses, self._shifted = [], set()
            self._dragged = self._exempt = False
        elif isinstance(event, Moved):
            if event.how == "hold":  # presses that were waiting behind it go to the piece that it brings
                self._presses = self._presses[self._presses.index("hold") :] if "hold" in self._presses else []
                self._shifted = set()
            elif event.how == "shift" and self._column is not None:
                self._shifted.add("left" if event.piece.x < self._column else "right")
            self._column = event.piece.x

    def step(self, game: Game, entry: str) -> None:
        """Take one step of `retrace`."""
        if entry:
            self.pressed(entry, game.time)
        for event in game.events:
            self.watch(event)
        self._exempt |= hurried(game) or not counts_in(game.rules)

    def _judge(self, locked: Locked) -> Verdict | None:
        keys = _keys_for(locked, self.means.by_gestures() if self._dragged else self.means)
        if keys is None:
            return None
        if self._dragged:  # a finger that wavers makes no more strokes
            strokes = sum(key not in TURNS for key in keys)
            return Verdict(sum(press in TURNS for press in self._presses) + strokes, keys)
        presses = len(self._presses) - self._presses.count("hold") + len(self._shifted.difference(self._presses))
        return Verdict(presses, keys)


def count_faults(replay: Replay, unbound: Collection[str] = ()) -> Generator[float, None, int]:
    """Of the first seat. Yields the share done."""
    finesse = Finesse(means_in(replay, unbound=unbound))
    for done, game, entry in retrace(replay):
        finesse.step(game, entry)
        yield done
    return finesse.faults


def _keys_for(locked: Locked, means: Means) -> list[str] | None:
    piece, rules = locked.piece, means.rules
    before = Board(rules.height, locked.board.bits ^ piece.bits, locked.board.rows)
    if locked.clear.spin != "none" or shadow(before.bits) & piece.bits:
        return None
    if before.bits >> (rules.visible - 3) * WIDTH:  # the stack may be in the way of the usual keys
        routes = _routes(piece.kind, before, means)
        return next((list(keys) for end, keys in routes if drop_of(end) == drop_of(piece)), None)
    return shortest(piece, means) if drop_of(piece) in _open_routes(piece.kind, means) else None


@lru_cache(maxsize=28)
def _open_routes(kind: str, means: Means) -> dict[Drop, tuple[Piece, tuple[str, ...]]]:
    routes: dict[Drop, tuple[Piece, tuple[str, ...]]] = {}
    for piece, keys in _routes(kind, Board(means.rules.height), means):
        routes.setdefault(drop_of(piece), (piece, keys))
    return routes


def _routes(kind: str, board: Board, means: Means) -> Iterator[tuple[Piece, tuple[str, ...]]]:
    """Each position that presses alone lead to, the nearest first, with those presses."""
    start = means.rules.entering(kind, board)
    found: list[tuple[Piece, tuple[str, ...]]] = [(start, ())] if start else []
    seen = {start}
    for piece, keys in found:
        yield piece, keys
        turns, shifts = _turns_from(piece, board, means), _shifts_from(piece, board, means)
        for key, moved in (*turns, *shifts) if means.drags else (*shifts, *turns):
            if moved not in seen:
                seen.add(moved)
                found.append((moved, (*keys, key)))


def _shifts_from(piece: Piece, board: Board, means: Means) -> Iterator[tuple[str, Piece]]:
    shape, x, y = piece
    for name, direction in DIRECTIONS.items():
        end = x
        while board.fits(shape, end + direction, y):
            end += direction
            if means.drags:
                yield f"drag {name}", Piece(shape, end, y)
        if end != x and not means.drags:
            yield name, Piece(shape, x + direction, y)
            yield f"hold {name}", Piece(shape, end, y)


def _turns_from(piece: Piece, board: Board, means: Means) -> Iterator[tuple[str, Piece]]:
    for name in means.turns:
        if result := turned(board, piece, QUARTERS[name], ROTATIONS[means.rules.rotation].kicks[0]):
            yield name, result[0]
