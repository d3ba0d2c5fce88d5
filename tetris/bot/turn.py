"""The bridge between a running game and the search: what the piece in play can do now, and by which taps."""

from tetris.bot.reach import KICKED, SLID, TURNED, Landings, Placement, Reach
from tetris.bot.search import Line, Search, seen_in
from tetris.core.events import Locked
from tetris.core.game import Game
from tetris.core.kicks import Spin
from tetris.core.pieces import Piece
from tetris.core.rules import MAX_CLIMBS
from tetris.play.work import Work


def reach_in(game: Game, known: Reach | None = None, half_turns: bool = True) -> Reach:
    """The moves of the piece in play; `known` if that still describes them."""
    assert game.falling
    facts = game.rules, game.handling.srs_plus, not game.falling.interval, half_turns
    return known if known and (known.rules, known.srs_plus, known.instant, known.half_turns) == facts else Reach(*facts)


def ranked(game: Game, search: Search, budget: int, sight: int = 6, holds: bool = True) -> Work[list[Line]]:
    """Every placement open to the player now, the best first, looking `sight` pieces deep."""
    state, queue = seen_in(game, holds)
    landings: dict[str, Landings] = {}
    for kind in dict.fromkeys(queue[0] + state[1]):
        yield
        landings[kind] = landings_in(game, search.reach, kind)
    return (yield from search.ranked(state, queue[:sight], landings, budget))


def landings_in(game: Game, reach: Reach, kind: str) -> Landings:
    """Where a piece of this kind can lock, if it is in play or hold would bring it."""
    start = _start(game, reach, kind)
    return reach.landings(game.stack.board.bits, *start) if start else []


def taps_to(game: Game, reach: Reach, target: Placement) -> list[str] | None:
    """The fewest taps that make `target` if they share a stamp, hold and the hard drop included; None if none do."""
    falling, kind = game.falling, target.piece.kind
    start = _start(game, reach, kind)
    route = start and reach.route(game.stack.board.bits, start[0], target, start[1])
    if not falling or route is None:
        return None
    taps = route if kind == falling.piece.kind else ["hold", *route]
    moves = len(route) - route.count("soft")
    near_a_limit = falling.counted + moves >= game.rules.move_limit or falling.climbs + moves > MAX_CLIMBS
    return None if near_a_limit and not _works(game, taps, target) else [*taps, "hard"]


def taps_into(game: Game, reach: Reach, piece: Piece) -> list[str] | None:
    """Likewise, to these cells with or without a spin."""
    spins: tuple[Spin, ...] = ("none", "mini", "full")
    return next(filter(None, (taps_to(game, reach, Placement(piece, spin)) for spin in spins)), None)


def _start(game: Game, reach: Reach, kind: str) -> tuple[Piece, int] | None:
    """Where a piece of this kind sets out from, in play or after a hold, and how it got there."""
    falling, stack = game.falling, game.stack
    if not falling:
        return None
    if kind == falling.piece.kind:
        return falling.piece, (KICKED if falling.last_kick else TURNED) if falling.turned else SLID
    swaps = stack.may_hold and game.rules.hold and kind == (stack.hold or stack.next[:1])
    piece = reach.entering(kind, stack.board.bits) if swaps else None
    return (piece, SLID) if piece else None


def _works(game: Game, taps: list[str], target: Placement) -> bool:
    """Ask the engine, which alone counts moves on the ground and kicks that climb. The last tap must leave it free."""
    trial = game.copy()
    trial.handling = trial.handling._replace(guard=0)
    for tap in taps:
        trial.apply(game.time, tap)
    if trial.stack.pieces != game.stack.pieces:
        return False
    if not game.rules.hard_drop:
        return trial.piece is not None and trial.stack.board.dropped(trial.piece).bits == target.piece.bits
    trial.apply(game.time, "hard")
    locked = next(event for event in trial.events if isinstance(event, Locked))
    return (locked.piece.bits, locked.clear.spin) == (target.piece.bits, target.spin)
