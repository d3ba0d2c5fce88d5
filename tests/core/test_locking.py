"""Modern: the lock delay, the limit on moves, and the guard against a late hard drop."""

import pytest

from tests.core.helpers import DROP, board, corner, drawn, play, press, rows

LEDGE = "#####....."


def shuffle(moves):
    """Right and left in turn, every 400 ms."""
    return " ".join(f"@{400 * (move + 1)} {('right', 'left')[move % 2]}" for move in range(moves))


@pytest.mark.parametrize(("level", "delay"), [(1, 500), (19, 500), (20, 450), (26, 195), (29, 151), (30, 150)])
def test_a_grounded_piece_locks_one_delay_after_its_last_move(level, delay):
    game = play(f"{DROP} @100 left @{99 + delay}", "O", mode="endless", choice=level, sdf=0)
    assert game.stack.pieces == 0
    assert press(game, f"@{100 + delay}").stack.pieces == 1


def test_an_input_at_the_moment_of_the_lock_goes_to_the_next_piece():
    game = play(f"{DROP} @500 left", "OT", sdf=0)
    assert board(game) == ["....OO...."] * 2
    assert drawn(game) == (["...t......", "..ttt....."], 19)


def test_a_blocked_shift_does_not_delay_the_lock():
    assert play(f"left*4 {DROP} @499 left @500", "O", sdf=0).stack.pieces == 1


def test_the_fifteenth_move_on_the_ground_locks_even_if_it_turns_an_o():
    game = play(f"cw*20 {DROP} cw*14", "O", sdf=0)
    assert game.stack.pieces == 0
    assert press(game, "cw").stack.pieces == 1


def test_the_fifteenth_move_does_not_lock_in_the_air():
    game = play(f"{DROP} {shuffle(15)} @6900", "O", LEDGE, sdf=0)
    assert (game.stack.pieces, corner(game)) == (0, (5, 1))


def test_stepping_back_onto_a_ledge_after_fifteen_moves_locks_at_once():
    assert board(play(f"{DROP} {shuffle(16)}", "O", LEDGE, sdf=0)) == rows("""
        ....OO....
        ....OO....
        #####.....
    """)


def test_a_new_lowest_row_gives_fifteen_more_moves():
    game = play(f"{DROP} cw*13 right soft cw*14", "O", LEDGE, sdf=0)
    assert game.stack.pieces == 0
    assert press(game, "cw").stack.pieces == 1


def test_a_piece_that_leaves_a_ledge_at_the_last_moment_falls_before_it_locks():
    game = play(f"{DROP} @499 right @1498", "O", LEDGE, sdf=0)
    assert corner(game) == (5, 1)
    assert board(press(game, "@1999")) == rows("""
        .....OO...
        #####OO...
    """)


def test_the_columns_of_a_slide_are_not_counted():
    game = play("+left @101 +right @202 -left +left @400", "I", mode="endless", choice=20, das=100, arr=0)
    assert (game.stack.pieces, drawn(game)) == (0, (["iiii......"], 0))


@pytest.mark.parametrize(("time", "pieces"), [(619, 1), (620, 2)])
def test_a_hard_drop_is_ignored_just_after_a_piece_locked_by_itself(time, pieces):
    assert play(f"{DROP} @{time} hard", "OO", sdf=0).stack.pieces == pieces


def test_a_hard_drop_does_not_start_the_guard():
    assert play("hard hard", "OO").stack.pieces == 2


def test_a_lock_wholly_above_the_well_ends_the_game_and_stops_its_clock():
    game = play("@5 hard @900 left", "O", "....##.... " * 20)
    assert (game.status, game.time, game.piece) == ("over", 5, None)


def test_a_lock_partly_above_the_well_does_not():
    assert play("left*4 hard", "OO", "##........ " * 19).status == "playing"


def test_a_lock_above_the_well_that_clears_a_row_does_not():
    game = play("hard", "IO", "###....### " + "....##.... " * 20)
    assert (game.status, game.stack.lines) == ("playing", 1)
