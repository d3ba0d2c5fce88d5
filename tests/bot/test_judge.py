from hypothesis import given, settings

from tests.bot.helpers import bits, caves, piece
from tetris.bot.bits import FIRST_COLUMN, cleared, full_rows, gaps, shadow, well
from tetris.bot.judge import board_judge, t_slot
from tetris.bot.weights import ATTACK, DIG, LINES, QUADS, Weights, weights_for
from tetris.core.board import Board
from tetris.core.modes import MODES, Setup

ZERO = Weights(*[0] * len(Weights._fields))
ANYTHING = -(10**9)


def count(feature, board, incoming=0):
    return board_judge(ZERO._replace(**{feature: 1}), visible=20)(bits(board), incoming, ANYTHING)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(caves())
def test_clearing_agrees_with_the_engine(text):
    rows = ["#" * 10 if row.count(".") < 3 else row for row in text.split()]
    board = Board.from_text(40, rows)
    full = full_rows(board.bits)
    assert full.bit_count() == len(board.full_rows())
    assert cleared(board.bits, full) == board.without(board.full_rows()).bits


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(caves())
def test_a_board_is_given_up_early_only_if_it_could_not_have_won(text):
    for weights in (ATTACK, DIG, LINES, QUADS):
        judge = board_judge(weights, visible=20)
        value = judge(bits(text), 0, ANYTHING)
        assert judge(bits(text), 0, value - 1) == value
        assert judge(bits(text), 0, value + 5000) == value + 5000


def test_features_count_what_they_name():
    board = """
        ##......#.
        #.......#.
        ##.###..#.
        #.####.##.
        """
    assert count("height", board) == 4
    assert count("hole", board) == 2
    assert count("hole_row", board) == 2
    assert count("overhang", board) == 1
    assert count("cover", board) == 2
    assert count("bump", board) == 3 + 1 + 2 + 1 + 3 + 4 - 2  # less the well's own two sides
    assert count("gap", board) == 3
    assert count("shaft", board) == 2


def test_the_well_is_the_lowest_column():
    board = bits("##.####### ##.###.### ##.####### #########.")
    assert well(board, shadow(board)) == (2, 1)
    board = bits("##.#...### ##.####### ##.####### #########.")
    assert well(board, shadow(board)) == (2, 2)
    assert gaps(shadow(board)) == (FIRST_COLUMN << 2) & bits("########## " * 3 + "..........")


def test_garbage_on_its_way_counts_as_height():
    assert count("danger", "#......... " * 8) == 0
    assert count("danger", "#......... " * 8, incoming=5) == 9


def test_a_slot_needs_exactly_one_roof():
    def slot(top):
        board = bits(top + " ###...#### ####.#####")
        return t_slot(board, shadow(board))

    assert slot("####......") == slot(".....#....") == piece("T2", 3, 0).bits
    assert slot("..........") == slot("####.#####") == slot("#####.....") == 0


def test_each_mode_has_its_aim():
    aims = {name: weights_for(Setup(name, 1)) for name in MODES}
    assert all(aims[name] is ATTACK for name in ("marathon", "endless", "ultra", "versus", "zen"))
    assert all(aims[name] is LINES for name in ("sprint", "daily", "lite", "classic"))
    assert aims["dig"] is DIG
