"""The solver, put to a game."""

from tetris.bot.solver import MAX_PIECES, Solver
from tetris.bot.turn import reach_in, taps_into
from tetris.core.console import new_game
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.formats.file import Input, Replay, ReplayError
from tetris.play.work import finish


def known_pieces(game: Game) -> str:
    """The held piece, the one in play, and then those shown or, if they are more, the rest of a prepared queue."""
    stack, setup = game.stack, game.setup
    dealt = stack.pieces - setup.earlier.pieces + 1 + (1 if stack.hold and not setup.hold else 0)
    return (stack.hold or "") + (game.piece.kind if game.piece else "") + max(stack.next, setup.queue[dealt:], key=len)


def forced(game: Game) -> str:
    """The kind that must be played next, if hold has been used."""
    return game.piece.kind if game.piece and not game.stack.may_hold else ""


def emptied(setup: Setup) -> Replay | None:
    """A replay that empties the setup's board with its own pieces, or None if there is none."""
    game = new_game(setup)
    bits = game.stack.board.bits
    game.advance(0)
    if not game.piece or game.stack.board.bits != bits:  # the first piece had no room
        return None
    reach = reach_in(game)
    solver = Solver(reach, bits, setup.hold + setup.queue)
    pieces = finish(solver.solve())
    if not pieces and not solver.exhaustive:
        raise ReplayError(f"there is no perfect clear of up to {MAX_PIECES} pieces, and longer ones are not searched")
    if not pieces:
        return None
    inputs: list[Input] = []
    for piece in pieces:
        while game.status == "playing" and not game.piece:
            game.advance(game.next_due())
        for tap in taps_into(game, reach, piece) or ():
            inputs.append((game.time, tap))
            game.apply(*inputs[-1])
    if game.stack.board.bits or game.stack.pieces - setup.earlier.pieces != len(pieces):
        raise ReplayError(f"there is a perfect clear, but the rules of {setup.mode} get in its way; try mode practice")
    return Replay(setup, inputs, game.time, unranked=True)
