"""A good placement for the piece in play, or for the one that hold would bring."""

from typing import NamedTuple

from tetris.bot.search import Search
from tetris.bot.solver import Solver
from tetris.bot.turn import ranked, reach_in, taps_into, taps_to
from tetris.bot.weights import weights_for
from tetris.coach.perfect import forced, known_pieces
from tetris.core.game import Game
from tetris.core.pieces import Piece
from tetris.play.work import Work, bounded

_BUDGET = 30
_SOLVER_SIGHT, _SOLVER_STEPS = 11, 1000  # a hint cannot wait long


class Hint(NamedTuple):
    piece: Piece
    hold: bool
    perfect: bool = False  # it leads to a perfect clear


def hint(game: Game, half_turns: bool = True) -> Work[Hint | None]:
    """For the game as it is at the first step; None if no piece is in play then."""
    game = game.copy()
    if not game.piece:
        return None
    reach = reach_in(game, half_turns=half_turns)
    solver = Solver(reach, game.stack.board.bits, known_pieces(game)[:_SOLVER_SIGHT], forced(game))
    pieces = yield from bounded(solver.solve(), _SOLVER_STEPS, None)
    if pieces and (taps := taps_into(game, reach, pieces[0])):
        return Hint(pieces[0], taps[0] == "hold", perfect=True)
    search = Search(reach, weights_for(game.setup))
    for line in (yield from ranked(game, search, _BUDGET)):
        yield
        if taps := taps_to(game, reach, line.first):
            return Hint(line.first.piece, taps[0] == "hold")
    return None
