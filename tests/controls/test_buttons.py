import pytest

from tests.controls.rig import Rig
from tetris.core.handling import BUTTONS


@pytest.fixture
def rig():
    return Rig(buttons=BUTTONS, touch="buttons")


def on(rig, button):
    return rig.centre(rig.layout.buttons[button])


def test_several_fingers_press_and_a_held_button_repeats(rig):
    rig.touch("down", on(rig, "left"))
    rig.touch("down", on(rig, "cw"), finger=2)
    rig.touch("up", finger=2)
    rig.wait(400)
    assert rig.game.piece.x == 0
    rig.touch("cancel")
    assert rig.log == ["+left", "+cw", "-cw", "-left"]


def test_a_thumb_rolls_to_the_next_button_without_fluttering(rig):
    left, right = rig.layout.buttons["left"], rig.layout.buttons["right"]
    between, y = (left.right + right.left) / 2 / rig.layout.ratio, on(rig, "left")[1]
    rig.touch("down", on(rig, "left"))
    for offset in (-3, 3, -3, 3, 12, 3, -3, 3):
        rig.touch("move", (between + offset, y))
    rig.touch("up")
    assert rig.log == ["+left", "-left", "+right", "-right"]


def test_hard_drop_takes_a_press_of_its_own(rig):
    rig.touch("down", on(rig, "cw"))
    rig.touch("move", on(rig, "hard"))
    rig.touch("up")
    assert rig.game.stack.pieces == 0
    rig.touch("down", on(rig, "hard"))
    assert rig.game.stack.pieces == 1


def test_a_near_miss_goes_to_the_nearest_and_a_far_one_nowhere(rig):
    x, top = on(rig, "soft")[0], rig.layout.buttons["soft"].top / rig.layout.ratio
    assert rig.touch("down", (x, top - 20)) == ["+soft"]
    assert rig.touch("down", (x, top - 120), finger=2) + rig.touch("up", finger=2) == []


def test_the_hold_box_holds(rig):
    rig.touch("down", rig.centre(rig.layout.hold))
    assert rig.game.stack.hold == "T"


def test_a_hovering_mouse_presses_nothing(rig):
    assert rig.touch("move", on(rig, "left"), touch=False) == []


def test_lifted_fingers_are_forgotten_but_keys_are_not(rig):
    rig.touch("down", on(rig, "left"))
    rig.key("ArrowDown")
    assert rig.controls.held() == {"left", "soft"}
    rig.controls.lift_fingers()
    assert rig.controls.held() == {"soft"}
    assert rig.touch("move", on(rig, "right")) + rig.touch("up") == []


def test_without_buttons_in_the_layout_gestures_play():
    rig = Rig(touch="buttons")
    assert rig.touch("down", (300, 400)) + rig.touch("up") == ["cw"]
