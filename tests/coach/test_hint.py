import pytest

from tests.bot.helpers import piece, started, tap
from tests.bot.test_solver import CASES
from tetris.bot.turn import reach_in, taps_into
from tetris.coach.hint import hint
from tetris.coach.perfect import known_pieces
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.formats.result import board_state
from tetris.play.work import finish

TALL_WELL = "#########. " * 16


def test_takes_the_quad_when_the_stack_is_high():
    found = finish(hint(started("zen", "IOOSZL", TALL_WELL)))
    assert (found.piece.bits, found.hold) == (piece("IR", 9, 0).bits, False)


def test_says_when_the_piece_comes_from_hold():
    found = finish(hint(started("zen", "OISZOL", TALL_WELL + "#########. " * 2)))
    assert (found.piece.bits, found.hold) == (piece("IR", 9, 0).bits, True)


def test_does_not_ask_for_a_second_hold():
    game = started("zen", "IOOSZL", TALL_WELL)
    tap(game, ["hold"])
    found = finish(hint(game))
    assert (found.piece.kind, found.hold) == ("O", False)


def test_stays_within_reach_of_a_piece_that_is_already_low():
    game = started("zen", "O", "...#...... " * 8)
    tap(game, ["hold", "hard", "hold", *["left"] * 4, *["soft"] * 18])
    assert all(x < 3 for x, _ in finish(hint(game)).piece.cells)


def test_leaves_the_game_alone_and_is_not_disturbed_by_it():
    game = started("zen")
    before, expected = board_state(game), finish(hint(game))
    assert board_state(game) == before
    work = hint(game)
    next(work)
    tap(game, ["hard"])
    assert finish(work) == expected


def test_there_is_none_without_a_piece():
    assert finish(hint(Game(Setup("sprint", 1)))) is None


def follow_hints(game, pieces):
    for _ in range(pieces):
        if tap(game, taps_into(game, reach_in(game), finish(hint(game)).piece)).clear.perfect:
            return True
    return False


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["queue"])
def test_leads_to_a_perfect_clear_that_the_known_pieces_allow(case):
    assert follow_hints(started("zen", case["queue"], " ".join(case["board"])), len(case["queue"]))


def test_knows_no_more_of_a_random_queue_than_is_shown():
    game = started("zen")
    tap(game, ["hold"])
    assert known_pieces(game) == game.stack.hold + game.piece.kind + game.stack.next
