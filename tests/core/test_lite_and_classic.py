import pytest

from tests.core.helpers import QUAD, board, corner, drawn, play, press, well
from tetris.core.scoring import Clear

GAP = "####..#### " * 2


def lite(script, queue, stack="", **handling):
    return play(script, queue, stack, "lite", **handling)


def classic(script, queue, stack="", **handling):
    return play(script, queue, stack, "classic", **handling)


def test_lite_has_room_to_turn_a_new_i():
    game = lite("cw", "I")
    assert (game.status, drawn(game)) == ("playing", ([".....i...."] * 4, 18))


def test_lite_restarts_its_tick_at_each_move_and_shows_nothing_ahead():
    game = lite("@599 left @1198", "O")
    assert (corner(game), game.stack.next) == ((3, 20), "")
    assert corner(press(game, "@1199")) == (3, 19)


def test_lite_locks_one_tick_after_landing():
    game = lite("@12599", "O")
    assert board(game) == []
    assert (board(press(game, "@12600")), game.stack.score) == (["....OO...."] * 2, 0)


def test_lite_soft_drop_shortens_the_fall_but_not_the_lock():
    game = lite("+soft @599", "O", sdf=0)
    assert corner(game) == (4, 0)
    assert press(game, "@600").stack.pieces == 1


def test_lite_lets_a_moving_piece_stay_up():
    assert lite("+soft " + " ".join(f"@{500 * move} cw" for move in range(50)), "O", sdf=0).stack.pieces == 0


def test_lite_has_no_kick_half_turn_or_hold():
    game = lite("cw left*4 ccw flip hold", "T")
    assert (game.stack.hold, drawn(game)) == (None, (["t.........", "tt........", "t........."], 19))


def test_lite_ends_on_a_cell_above_the_well_before_any_row_is_cleared():
    game = lite("hard", "O", "####..#### " + "....##.... " * 19)
    assert (game.status, game.stack.lines) == ("over", 0)


@pytest.mark.parametrize(("mode", "script"), [("lite", QUAD), ("classic", "soft soft cw right*5 hard @500")])
def test_only_modern_has_chains_and_empty_boards(mode, script):
    game = play(script, "II", well(8), mode)
    assert press(game, script.removesuffix("@500")).stack.last == Clear(4)


def test_classic_turns_an_i_about_its_second_cell_and_only_clockwise():
    game = classic("cw ccw flip hold", "II")
    assert (drawn(game), game.stack.next) == ((["....i....."] * 4, 16), "I")


def test_classic_takes_a_short_press_of_down_as_one_row_and_one_point():
    game = classic("+soft @249 -soft @999", "O")
    assert (corner(game), game.stack.score) == ((4, 17), 1)


def test_classic_takes_a_long_press_as_a_hard_drop_of_that_piece_alone():
    game = classic("+soft @1200", "OO")
    assert (game.stack.pieces, game.stack.score, corner(game)) == (1, 18, (4, 18))


def test_classic_forgets_a_long_press_when_its_piece_locks():
    assert classic("+soft @100 hard @900", "OO").stack.pieces == 1


def test_classic_pauses_half_a_second_after_a_clear():
    game = classic("hard @499", "OO", GAP)
    assert (game.stack.lines, game.stack.score, game.piece) == (2, 18 + 200, None)
    assert corner(press(game, "@500")) == (4, 18)


def test_classic_speeds_up_with_lines_and_points():
    game = classic("hard @1317", "OO", GAP)  # 500 + 10_000_000 // 12_218 is 1318
    assert corner(game) == (4, 18)
    assert corner(press(game, "@1318")) == (4, 17)


def test_classic_locks_when_a_fall_is_due_however_the_piece_moves():
    assert classic("soft*18 @999 left @1000", "O").stack.pieces == 1


@pytest.mark.parametrize(("top", "status"), [("###...####", "over"), ("####..####", "playing")])
def test_classic_ends_on_a_cell_above_the_well_after_the_clear(top, status):
    assert classic("hard", "O", top + " ....##...." * 17).status == status
