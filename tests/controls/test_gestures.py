from collections import Counter

import pytest

from tests.controls.rig import Rig
from tests.controls.trials import trial
from tetris.core.events import Locked

LEFT_HALF, RIGHT_HALF = (60, 400), (260, 400)


def dragging(**options):
    rig = Rig(**options)
    rig.touch("down", RIGHT_HALF)
    return rig


def locked_columns(rig):
    return [event.piece.x for event in rig.game.events if isinstance(event, Locked)]


def test_generated_strokes_do_what_was_meant_and_never_drop_by_mistake():
    verdicts = Counter(trial(seed)[1] for seed in range(1100))
    assert verdicts["wrong drop"] == 0
    assert verdicts["right"] >= 0.99 * verdicts.total()


@pytest.mark.parametrize(
    ("options", "turns"),
    [({}, ["ccw", "cw"]), ({"left_handed": True}, ["cw", "ccw"]), ({"mode": "classic"}, ["cw", "cw"])],
)
@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_tap_turns_by_its_half(options, turns, touch):
    rig = Rig(**options)
    for place in (LEFT_HALF, RIGHT_HALF):
        rig.touch("move", place, touch=touch)
        rig.touch("down", place, touch=touch)
        rig.touch("up", (place[0] + 6, place[1] + 6), after=200, touch=touch)
    assert rig.log == turns


def test_a_long_press_or_a_wandering_touch_is_no_tap():
    rig = dragging()
    rig.touch("up", after=260)
    rig.touch("down", RIGHT_HALF)
    rig.glide(0.5, 0, 40)
    rig.glide(-0.5, 0, 40)
    rig.touch("up")
    assert rig.log == []


def test_a_tap_on_the_hold_box_or_a_swipe_up_holds():
    rig = Rig()
    assert rig.touch("down", rig.centre(rig.layout.hold)) + rig.touch("up") == ["hold"]
    assert rig.touch("down", RIGHT_HALF) + rig.glide(0.5, -2, 300) + rig.touch("up", after=200) == ["hold"]


def test_the_piece_follows_the_finger_at_once_and_keeps_the_remainder():
    rig = dragging()
    assert [rig.glide(-0.4, 0, 8) for _ in range(5)] == [[], ["left"], [], [], ["left"]]


def test_a_finger_trembling_on_the_line_shifts_once():
    rig = dragging()
    rig.glide(0.75, 0, 100)
    for _ in range(5):
        rig.glide(-0.1, 0, 16)
        rig.glide(0.1, 0, 16)
    assert rig.log == ["right"]


def test_the_way_back_from_a_wall_starts_at_once():
    rig = dragging()
    assert rig.glide(-8, 0, 400) == ["left"] * 3
    assert rig.glide(0.8, 0, 80) == ["right"]


@pytest.mark.parametrize(("drag", "shifts"), [(50, 1), (100, 2), (200, 4)])
def test_drag_sensitivity(drag, shifts):
    assert dragging(drag=drag).glide(2, 0, 200) == ["right"] * shifts


@pytest.mark.parametrize(("flick", "speed", "drops"), [(100, 0.7, 0), (100, 0.9, 1), (150, 0.7, 1), (50, 1.4, 0)])
def test_flick_sensitivity(flick, speed, drops):
    rig = dragging(flick=flick)
    rig.glide(0, 6, 6 * rig.cell / speed)
    rig.touch("up")
    assert rig.game.stack.pieces == drops


@pytest.mark.parametrize(("columns", "rows"), [(0, 1.3), (4, 4)], ids=["too short", "diagonal"])
def test_a_fast_move_that_is_no_flick(columns, rows):
    rig = dragging()
    rig.glide(columns, rows, 24)
    rig.touch("up")
    assert rig.game.stack.pieces == 0


def test_a_second_finger_turns_while_the_first_drags():
    rig = dragging()
    rig.glide(1, 0, 100)
    rig.touch("down", LEFT_HALF, finger=2)
    rig.glide(1, 0, 48)
    rig.touch("up", finger=2)
    rig.glide(1, 0, 100)
    assert rig.log == ["right", "right", "ccw", "right"]


def test_one_drag_lowers_the_piece_and_tucks_it():
    rig = dragging(queue="I", board=["###.......", ".........."])
    assert rig.glide(1, 19, 2000) == ["soft"] * 19
    rig.glide(-3, 0, 300)
    rig.touch("up")
    assert rig.game.piece.cells == [(0, 0), (1, 0), (2, 0), (3, 0)]


def arc(rig):
    """A flick that sets off at 40°, which is far enough sideways to shift the piece."""
    rig.glide(2.5, 3, 64)
    rig.glide(0.5, 4, 64)
    rig.touch("up")


@pytest.mark.parametrize(
    "board",
    [[], ["......#..."] * 20, [".......#.."] * 20, ["....#....."] * 17],
    ids=["open", "blocked", "partly blocked", "beside a tower"],
)
def test_a_flick_drops_in_the_column_where_it_began(board):
    rig = dragging(queue="O", board=board)
    landing = rig.game.stack.board.dropped(rig.game.piece)
    arc(rig)
    assert [event.piece for event in rig.game.events if isinstance(event, Locked)] == [landing]


def test_a_flick_keeps_the_slide_before_it_and_ignores_the_hook_after_it():
    rig = dragging()
    rig.glide(-2, 0, 100)
    rig.glide(0, 4, 64)
    assert rig.glide(1.5, 0.5, 24)[0] == "right"
    rig.touch("up")
    assert locked_columns(rig) == [2]


def test_a_shift_made_in_the_corner_between_a_slide_and_a_flick_is_kept():
    rig = dragging()
    rig.glide(1.6, 0, 100)
    assert rig.glide(0.25, 0.3, 8) == ["right"]
    rig.glide(0, 4, 64)
    rig.touch("up")
    assert locked_columns(rig) == [6]


def test_a_short_flick_is_not_missed_for_its_slow_run_up():
    rig = dragging()
    rig.glide(0, 0.4, 48)
    rig.glide(0, 1.3, 32)
    rig.touch("up")
    assert locked_columns(rig) == [4]


def test_a_flick_that_cannot_get_back_to_its_column_does_not_drop():
    rig = dragging(mode="marathon", choice=20, queue="O", board=["#####..###"] * 4)
    arc(rig)
    assert (rig.game.piece.x, locked_columns(rig)) == (5, [])


@pytest.mark.parametrize("rows", [0, 4, -4], ids=["tap", "flick", "swipe up"])
def test_a_cancelled_touch_does_nothing(rows):
    rig = dragging()
    rig.glide(0, rows, 48)
    assert rig.touch("cancel") + rig.touch("up") == []


def test_a_thumb_left_down_steers_the_next_piece_only_afresh_and_cannot_drop_it():
    rig = dragging()
    rig.glide(2.5, 0, 200)
    rig.key("Space", after=0)
    assert rig.glide(2, 0, 160) == []
    rig.wait(200)
    assert rig.glide(2, 0, 160) == ["right", "right"]
    assert rig.glide(0, 5, 64) + rig.touch("up") == []


def test_a_resting_thumb_loses_none_of_its_fresh_move():
    rig = dragging()
    rig.key("Space")
    assert rig.glide(-2, 0, 160) == ["left", "left"]


def test_a_tap_does_not_outlive_its_piece():
    rig = dragging()
    rig.key("Space")
    assert rig.touch("up") == []


def test_a_gesture_begun_between_pieces_belongs_to_the_coming_one():
    rig = Rig(mode="marathon", queue="IT", board=["###....###"])
    rig.key("Space")
    rig.touch("down", RIGHT_HALF)
    rig.glide(-1.5, 0, 150)
    assert rig.game.piece is None
    rig.glide(-1.5, 0, 150)
    rig.glide(0, 4, 64)
    rig.touch("up")
    assert locked_columns(rig) == [4, 1]


def test_a_finger_goes_on_with_the_piece_from_hold():
    rig = dragging()
    rig.glide(2, 0, 160)
    rig.touch("down", rig.centre(rig.layout.hold), finger=2)
    rig.touch("up", finger=2, after=80)
    rig.glide(-1, 0, 100)
    rig.glide(0, 4, 64)
    rig.touch("up")
    assert locked_columns(rig) == [3]


def test_a_flick_begun_before_a_hold_does_not_drop_the_other_piece():
    rig = dragging()
    rig.glide(0, 2, 32)
    rig.key("KeyC", after=0)
    rig.glide(0, 3, 48)
    rig.touch("up")
    assert locked_columns(rig) == []


def test_a_mouse_that_reports_every_millisecond_flicks():
    rig = dragging()
    for step in range(1, 100):
        rig.touch("move", (RIGHT_HALF[0] + step // 4, RIGHT_HALF[1] + step * 3 // 2), after=1, touch=False)
    rig.touch("up", touch=False)
    assert locked_columns(rig) == [4]


def test_stopping_play_drops_the_gesture():
    rig = dragging()
    rig.controls.lift_fingers()
    assert rig.glide(2, 0, 100) + rig.touch("up") == []
