import pytest
from pygame import Rect

from tetris.app.screen import Screen
from tetris.host.events import Key, Pointer, Typed
from tetris.profile.settings import Settings
from tetris.ui.inputs import Dial, Field
from tools.headless import PHONE, Visit


class Form(Screen):
    name, title = "form", "Form"
    player, limit = "Ada", 120_000

    def content(self):
        name = Field("Name", self.player, lambda text: setattr(self, "player", text), limit=12)
        limits = range(0, 600_001, 500)
        return self.titled([name, Dial("Limit", self.limit, limits, lambda ms: setattr(self, "limit", ms), scale=1000)])


def at_das(display=None):
    visit = Visit(display) if display else Visit()
    visit.choose("Settings", "Handling")
    visit.operate(visit.element("slider", "DAS"), "focus")
    return visit


def at_form():
    visit = Visit()
    visit.app.push(form := Form(visit.app))
    visit.frame()
    return visit, form


def type_keys(visit, words):
    for letter in words:
        code = "Space" if letter == " " else ("Digit" if letter.isdigit() else "Key") + letter.upper()
        visit.send(Key(visit.host.time, code, True, letter), Key(visit.host.time, code, False))


def write(visit, role, name, words):
    visit.send(Typed(visit.host.time, visit.element(role, name).id, words, len(words), len(words)))


def hover(visit, label):
    visit.send(Pointer(visit.host.time, 0, "move", *visit.find(label)[1].center, False))


@pytest.mark.parametrize(("words", "das"), [("100", 100), ("16.7", 17), ("16,4", 16), ("999", 500), ("1x", 167)])
@pytest.mark.parametrize("end", ["Enter", "Escape", "ArrowDown", "Tab"])
def test_a_typed_time_is_stored_however_the_typing_ends(words, das, end):
    visit = at_das()
    type_keys(visit, words)
    assert visit.host.mirrored.editing.text == words
    visit.press(end)
    assert (Settings(visit.storage).das, visit.screen, visit.host.mirrored.editing) == (das, "handling", None)


def test_slow_typing_is_one_number_and_shows_as_frames_too():
    visit = at_das()
    type_keys(visit, "19")
    visit.wait(5000)
    visit.press("Backspace")
    type_keys(visit, "25")
    visit.press("Enter")
    assert visit.focus.startswith("DAS, 125 ms · 7.5 f")


@pytest.mark.parametrize("move", [lambda visit: visit.press("ArrowDown"), lambda visit: hover(visit, "ARR")])
def test_digits_for_one_dial_never_reach_the_next(move):
    visit = at_das()
    type_keys(visit, "83")
    move(visit)
    type_keys(visit, "0")
    assert (visit.app.settings.das, visit.app.settings.arr) == (83, 0)


def test_a_mouse_that_rests_on_another_row_or_passes_an_opened_field_does_not_end_typing():
    visit = at_das()
    hover(visit, "ARR")
    visit.press("ArrowUp")
    type_keys(visit, "1")
    hover(visit, "ARR")
    type_keys(visit, "2")
    visit.press("Enter", "Enter")
    hover(visit, "SDF")
    assert (visit.app.settings.das, visit.focus.split(", ")[:2]) == (12, ["DAS", "12"])


def test_what_is_no_number_is_marked_and_changes_nothing():
    visit = at_das()
    write(visit, "number field", "DAS", "9")
    write(visit, "number field", "DAS", "9 frames")
    assert (visit.app.settings.das, visit.host.mirrored.editing.readable) == (167, False)
    assert "from 1 to 500" in visit.focus
    write(visit, "number field", "DAS", "")
    assert (visit.app.settings.das, visit.host.mirrored.editing.readable) == (167, True)


def test_a_finger_opens_the_box_and_the_arrows_beside_it_still_step():
    visit = at_das(PHONE)
    visit.send(Pointer(visit.host.time, 1, "down", 0, 0, True))
    x, y, width, height = visit.element("number field", "DAS").area
    y += height / 2 - visit.host.mirrored.offset
    visit.tap(x + width / 2, y)
    assert visit.host.mirrored.editing[:2] == ("167", True)
    visit.tap(x - 20, y)
    assert (visit.app.settings.das, visit.host.mirrored.editing) == (166, None)


def test_letters_go_into_a_field_and_do_nothing_else():
    visit, form = at_form()
    type_keys(visit, "mp q is much too long")
    assert (form.player, visit.app.settings.muted, visit.screen) == ("mp q is much", False, "form")


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("  Zoë \t X ", "Zoë X"),
        ("<b>{0}</b>", "<b>{0}</b>"),
        ("a\0\ud800\u202eb", "ab"),
        ("名前😀", "名前😀"),
    ],
)
def test_a_name_is_kept_as_printable_text(words, name):
    visit, form = at_form()
    write(visit, "field", "Name", words)
    visit.press("Enter")
    assert (form.player, visit.element("field", "Name").value) == (name, name)


def test_a_dial_is_typed_in_the_unit_that_it_shows():
    visit, form = at_form()
    assert visit.element("number field", "Limit").value == "120"
    write(visit, "number field", "Limit", "90.4")
    assert form.limit == 90_500


def test_a_custom_games_time_is_typed_as_it_is_shown():
    visit = Visit()
    visit.choose("More modes", "Custom", "Goal", "Goal")
    visit.operate(visit.element("number field", "Time"))
    type_keys(visit, "2:30")
    assert visit.element("slider", "Time").value == "2:30"


def test_an_open_field_stays_in_sight_when_a_keyboard_shrinks_the_window():
    visit = at_das(PHONE)
    write(visit, "number field", "Drop guard", "5")
    visit.resize(PHONE._replace(height=900))
    mirror, field = visit.host.mirrored, visit.element("number field", "Drop guard")
    assert mirror.focus == field.id
    assert Rect(mirror.view).contains(Rect(field.area).move(0, -mirror.offset))
