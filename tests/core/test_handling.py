"""Held buttons, waiting inputs, the countdown and the player's handling."""

import pytest

from tests.core.helpers import DROP, board, corner, drawn, play, press, start
from tetris.core.handling import Handling, changes


def columns(game, *times):
    return [corner(press(game, f"@{time}"))[0] for time in times]


def test_a_held_direction_shifts_at_once_after_das_and_then_every_arr():
    assert columns(play("+right", "O"), 0, 166, 167, 199, 200, 232, 233) == [5, 5, 6, 6, 7, 7, 8]


def test_repeats_keep_their_schedule_while_the_piece_is_blocked():
    assert columns(play("+right @900 hard", "OO", das=100, arr=70), 939, 940, 1009, 1010) == [4, 5, 5, 6]


def test_a_second_press_of_a_held_button_and_a_stray_release_do_nothing():
    assert columns(play("+right @100 +right -left", "O"), 166, 167) == [5, 6]


def test_a_tap_leaves_what_is_held_alone():
    assert columns(play("+right @100 left", "O"), 166, 167) == [4, 5]


def test_releasing_a_direction_hands_over_to_the_other_with_a_fresh_das():
    assert columns(play("+right @50 +left @80 -left", "O", das=100, arr=0), 179, 180) == [4, 8]


def test_inputs_with_one_stamp_act_in_order():
    game = play("@16 left hard right", "OO")
    assert (board(game), corner(game)) == (["...OO....."] * 2, (5, 19))


def test_a_charged_direction_slides_the_next_piece():
    assert corner(play("+left @150 hard", "OO", das=100, arr=0)) == (0, 19)


def test_the_countdown_charges_a_direction_and_forgets_a_turn():
    game = play("@-400 +left @-200 cw +hard @0", "T", das=100, arr=0)
    assert drawn(game) == ([".t........", "ttt......."], 19)


def test_dcd_gives_time_to_let_go():
    assert corner(play("+left @150 hard @180 -left @400", "OO", das=100, arr=0, dcd=50)) == (4, 19)


@pytest.mark.parametrize("new_piece", ["hard", "hold"])
def test_dcd_ends_on_time(new_piece):
    assert columns(play(f"+left @150 {new_piece}", "OO", das=100, arr=0, dcd=50), 199, 200) == [4, 0]


def test_shifts_and_turns_wait_for_the_next_piece_but_drops_do_not():
    game = play("hard @10 cw @20 right @30 hard soft @50", "OT", mode="marathon")
    assert game.stack.pieces == 1
    assert drawn(game) == ([".....t....", ".....tt...", ".....t...."], 18)


def test_waiting_shifts_act_before_an_instant_fall():
    game = play("hard left*4 @50", "OO", "..#....... " * 10, "endless", 20)
    assert corner(game) == (0, 0)


def test_waiting_inputs_left_over_after_a_lock_go_to_the_piece_after():
    game = play("right*4 hard @10 left*2 cw*13 right @100", "OOO", "..####.... " * 19, "marathon")
    assert (board(game)[0], corner(game)) == ("..OO......", (5, 19))


def test_a_sliding_piece_that_falls_instantly_drops_into_the_first_gap():
    game = play("+soft +left @100", "O", "#..####### " * 2, das=100, arr=0, sdf=0)
    assert drawn(game) == (["#oo#######"] * 2, 0)


def test_soft_drop_moves_at_once_and_then_sdf_times_as_fast():
    game = play("+soft @149", "O")
    assert (corner(game), game.stack.score) == ((4, 16), 3)


def test_releasing_soft_drop_lengthens_the_wait_already_running():
    game = play("+soft @70 -soft @1049", "O")
    assert corner(game) == (4, 17)
    assert (corner(press(game, "@1050")), game.stack.score) == ((4, 16), 2)


@pytest.mark.parametrize(("keep_charge", "column"), [(False, 7), (True, 8)])
def test_keep_charge_resumes_the_other_direction_without_a_new_das(keep_charge, column):
    game = play("+right @200 +left @220 -left", "O", das=100, arr=0, keep_charge=keep_charge)
    assert corner(game) == (column, 19)


def test_keep_charge_still_waits_out_a_das_that_had_not_passed():
    assert columns(play("+right @50 +left @80 -left", "O", das=100, arr=0, keep_charge=True), 99, 100) == [4, 8]


@pytest.mark.parametrize(("fresh_soft", "row"), [(False, 0), (True, 19)])
def test_fresh_soft_spares_the_next_piece(fresh_soft, row):
    game = play("left*4 +soft hard", "OO", sdf=0, fresh_soft=fresh_soft)
    assert corner(game) == (4, row)
    assert corner(press(game, "-soft +soft")) == (4, 0)


@pytest.mark.parametrize(("srs_plus", "after_ccw", "after_cw"), [(False, 3, 3), (True, 3, 6)])
def test_srs_plus_makes_an_i_kick_alike_on_both_sides(srs_plus, after_ccw, after_cw):
    post = "....##.... " * 3
    turned = [corner(play(f"{DROP} {turn}", "I", post, sdf=0, srs_plus=srs_plus)) for turn in ("ccw", "cw")]
    assert turned == [(after_ccw, 1), (after_cw, 1)]


def test_a_change_of_handling_is_an_input_that_applies_from_its_stamp():
    game = play("+right @200 -right das=20 arr=0 +left", "O")
    assert columns(game, 219, 220) == [6, 0]
    assert game.setup.handling == Handling()


def test_a_change_of_handling_restarts_the_das_of_a_held_direction():
    assert columns(play("+right @100 das=300", "O"), 399, 400) == [5, 6]


def test_a_change_of_sdf_acts_on_a_held_soft_drop():
    assert corner(play("+soft @10 sdf=0", "O")) == (4, 0)


def test_the_listed_changes_turn_one_handling_into_another():
    wanted = Handling(1, 2, 3, 4, 5, True, True, True)
    game = press(start(), " ".join(changes(Handling(), wanted)))
    assert game.handling == wanted
    assert press(game, " ".join(changes(wanted, Handling()))).handling == Handling()


def test_presses_and_taps_count_as_keys_but_repeats_releases_and_the_countdown_do_not():
    assert play("@-10 +right @0 +left @900 -left cw hard").keys == 3
