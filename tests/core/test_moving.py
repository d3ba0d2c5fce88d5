"""Modern: appearing, turning, holding and falling."""

import pytest

from tests.core.helpers import DROP, board, corner, drawn, play, press, rows
from tetris.core.events import Moved


@pytest.mark.parametrize(
    ("kind", "picture"),
    [
        ("I", "...iiii..."),
        ("J", "...j...... ...jjj...."),
        ("L", ".....l.... ...lll...."),
        ("O", "....oo.... ....oo...."),
        ("S", "....ss.... ...ss....."),
        ("T", "....t..... ...ttt...."),
        ("Z", "...zz..... ....zz...."),
    ],
)
def test_a_new_piece_steps_into_view_for_no_score(kind, picture):
    game = play("", kind + "IJLOSTZ")
    assert drawn(game) == (rows(picture), 19)
    assert (game.stack.next, game.stack.score) == ("IJLOS", 0)


def test_a_new_piece_stays_above_the_well_if_it_cannot_step_down():
    game = play("", "T", "....#..... " * 20)
    assert corner(game) == (3, 20)
    assert game.events == [Moved(0, "appear", game.piece, grounded=True)]


def test_a_new_piece_that_overlaps_the_stack_ends_the_game_and_leaves_the_queue():
    game = play("@100", "TIJLOS", "....#..... " * 21)
    assert (game.status, game.time, game.piece, game.stack.next) == ("over", 0, None, "IJLOS")


def test_a_half_turn_on_the_floor_kicks_up():
    assert drawn(play(f"{DROP} flip", "T", sdf=0)) == (["...ttt....", "....t....."], 0)


def test_an_upright_i_kicks_away_from_the_wall():
    assert drawn(play("cw left*5 cw", "I")) == (["iiii......"], 18)


def test_a_turn_with_no_room_does_nothing():
    game = play(f"cw {DROP} cw ccw", "I", "#####.#### " * 8, sdf=0)
    assert drawn(game) == (["#####i####"] * 4, 0)


def test_a_piece_has_only_fifteen_kicks_that_go_up():
    # Each round kicks the I up two rows and soft drops it back, for two points and no time.
    game = play("soft*18 left*3 " + "ccw cw soft soft " * 100 + "@500", "I")
    assert (game.stack.pieces, game.stack.score) == (1, 49)


def test_hold_brings_the_next_piece_and_works_once_between_locks():
    game = play("hold hold", "TSZIJLO")
    assert (game.stack.hold, game.stack.next) == ("T", "ZIJLO")
    assert drawn(game) == (["....ss....", "...ss....."], 19)


def test_a_piece_comes_out_of_hold_as_a_new_one():
    game = play("cw left soft hold hard @700 hold @1699", "TSZ")
    assert game.stack.hold == "Z"
    assert drawn(game) == (["....t.....", "...ttt...."], 19)


@pytest.mark.parametrize(("level", "interval"), [(1, 1000), (2, 793), (5, 355), (10, 64), (15, 7), (19, 1)])
def test_the_level_sets_the_interval(level, interval):
    game = play(f"@{3 * interval - 1}", "O", mode="marathon", choice=level)
    assert corner(game) == (4, 17)
    assert corner(press(game, f"@{3 * interval}")) == (4, 16)


def test_from_level_20_a_piece_lands_at_once_and_can_still_move():
    game = play("@100 left @549 right @998", "O", mode="endless", choice=20)
    assert (drawn(game), board(game)) == ((["....oo...."] * 2, 0), [])


def test_turning_against_a_wall_does_not_delay_a_fall():
    turns = " ".join(f"@{time} cw" for time in range(300, 2700, 100))
    assert drawn(play(f"@0 +left {turns} @3000", "T")) == ([".t........", "ttt......."], 16)
