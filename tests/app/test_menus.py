import pytest

from tests.app.helpers import calls, game_of
from tetris.host.events import Pad, Pointer, Wheel
from tetris.host.protocol import Display
from tetris.profile import skins
from tetris.profile.settings import Settings
from tetris.ui.inputs import Button
from tetris.view.theme import contrast
from tools.headless import DESKTOP, PHONE, Visit
from tools.pictures import tour

TINY = Display(320, 568, touch=True)
PAD = {"accept": 0, "back": 1, "up": 12, "down": 13, "left": 14, "right": 15}


def pad(visit, *actions):
    for action in actions:
        for pressed in (PAD[action], None):
            visit.send(Pad(visit.host.time, 0, tuple(float(index == pressed) for index in range(17)), (0.0,) * 4))
            visit.wait(50)


def drag(visit, start, end):
    for step, phase in enumerate(["down", *["move"] * 5, "up"]):
        share = min(step, 5) / 5
        visit.send(
            Pointer(visit.host.time, 1, phase, *(a + (b - a) * share for a, b in zip(start, end, strict=True)), True)
        )
        visit.wait(100)


@pytest.mark.parametrize("display", [TINY, Display(568, 320), DESKTOP])
def test_arrows_alone_reach_and_reveal_every_control_of_every_menu(display):
    visit = Visit(display)
    for name in tour(visit):
        page = visit.app.top.page
        if visit.screen in ("game", "countdown", "ending"):
            continue
        wanted = {tuple(area) for widget, area in page.sheet.places if widget.focusable}
        walk = ["down"] * (2 * len(wanted) + 12) + ["down", *["right"] * 3, *["left"] * 3] * (len(wanted) + 6)
        for action in walk + ["up", "right"] * len(wanted):
            if action in ("up", "down") or isinstance(page.focused, Button):
                page.act(action)
            if page.sheet.view.contains(page.focus_area()):
                wanted.discard(next(tuple(area) for widget, area in page.sheet.places if widget is page.focused))
        back = {tuple(area) for _, area in page.sheet.places[: page.sheet.fixed]}
        assert wanted <= back, name


def test_a_pad_alone_changes_a_setting_and_the_hints_follow_it():
    visit = Visit()
    pad(visit, "down", "down", "right", "accept", *["down"] * 5, "accept", "right")
    assert (visit.screen, Settings(visit.storage).theme, visit.app.kit.device) == ("look", "light", "pad")
    pad(visit, "back", "back")
    assert visit.screen == "home"


def test_a_finger_scrolls_without_pressing_and_then_presses_what_it_sees():
    visit = Visit(TINY)
    visit.choose("More modes")
    for _ in range(2):
        drag(visit, (160, 500), (160, 50))
    assert visit.screen == "modes"
    visit.tap(160, 500)
    assert visit.screen == "custom"


def test_a_mouse_scrolls_hovers_and_clicks():
    visit = Visit(Display(400, 500))
    visit.choose("More modes")
    visit.send(Wheel(visit.host.time, 5000), Pointer(visit.host.time, 0, "move", 200, 430, False))
    assert visit.app.top.page.focused.spoken.startswith("Custom")
    visit.tap(30, 30)
    assert visit.screen == "home"


def test_a_slider_follows_a_finger():
    visit = Visit(PHONE)
    visit.choose("Settings", "Sound")
    dial, area = visit.find("Music")
    track = dial.track(visit.app.kit, area)
    drag(visit, track.center, (track.right + 30, track.centery + 200))
    assert visit.app.settings.music == 100


def test_handling_is_tried_in_a_live_well():
    visit = Visit()
    visit.choose("Settings", "Handling", "Preset", "Competitive", "Try it")
    visit.press("ArrowLeft", hold=110)
    assert (visit.app.settings.arr, game_of(visit)["piece"]["cells"][0][0]) == (0, 0)
    visit.press("Escape")
    assert visit.screen == "handling"
    visit.press("Escape")
    assert (visit.screen, visit.app.saves.slots()) == ("settings", [])


def test_handling_changed_in_a_pause_is_in_the_replay():
    visit = Visit(link="#play=marathon")
    visit.press("Space", "Escape")
    visit.choose("Settings", "Handling", "SRS+")
    visit.press("Escape", "Escape", "Escape")
    assert visit.host.replay()["inputs"][-1][1] == "srs_plus=1"


def test_a_key_is_rebound_and_a_conflict_is_shown_and_resolved():
    visit = Visit()
    visit.choose("Settings", "Keyboard", "Hard drop", "Add a key")
    assert visit.host.claimed is None
    visit.press("KeyZ")
    assert "already used for “Turn counter-clockwise”" in calls(visit, "announce")[-1]
    visit.press("Enter", "Escape")
    assert visit.find("Turn counter-clockwise, Not set")
    visit.app.home()
    visit.choose("Help")
    assert "Hard drop: Space, Z" in visit.app.top.page.reading()
    visit.open("#play=zen")
    visit.press("KeyZ")
    assert game_of(visit)["pieces"] == 1


def test_waiting_for_a_key_is_no_dead_end_for_a_pad():
    visit = Visit()
    visit.choose("Settings", "Keyboard", "Hold", "Add a key")
    pad(visit, "back", "back")
    assert visit.screen == "keyboard"


@pytest.mark.parametrize("name", [name for name, setting in Settings.table().items() if setting.section])
def test_every_setting_is_on_its_page_and_is_stored(name):
    visit, setting = Visit(PHONE), Settings.table()[name]
    visit.choose("Settings", setting.section.title(), setting.label)
    assert getattr(Settings(visit.storage), name) != setting.default


def test_how_to_play_has_the_modes_own_rules_and_buttons():
    visit = Visit(link="#play=classic")
    visit.press("Escape", "KeyQ")
    words = visit.app.top.page.reading()
    assert ("Hold soft drop" in words, "Half turn" in words) == (True, False)


def test_a_finger_that_never_lifts_does_not_deafen_a_menu():
    visit = Visit(PHONE)
    visit.send(Pointer(visit.host.time, 7, "down", 5, 5, True))
    visit.notice("blur")
    visit.tap(*visit.find("More modes")[1].center)
    assert visit.screen == "modes"


def test_no_stray_key_replaces_a_players_own_bindings():
    visit = Visit()
    visit.choose("Settings", "Keyboard", "Hold", "Remove")
    own = visit.app.settings.keys
    visit.press("Escape", "Escape")
    visit.choose("Keyboard")
    visit.press("ArrowRight", "Enter", "Enter")
    assert visit.app.settings.keys == own
    visit.choose("Preset", "TETR.IO")
    assert (visit.app.settings.keys["restart"], visit.app.settings.quick_restart) == (["KeyR"], True)


def test_pause_cannot_lose_its_last_button():
    visit = Visit()
    visit.choose("Settings", "Gamepad", "Pause", "Remove")
    assert visit.app.settings.pad["pause"] == ["Start"]


@pytest.mark.parametrize("display", [TINY, PHONE, DESKTOP])
def test_a_switch_that_rebuilds_its_page_keeps_the_focus_and_its_place(display):
    visit = Visit(display)
    visit.choose("Marathon")
    visit.press("Space", "Escape")
    visit.choose("Quit", "Marathon options")
    page = visit.app.top.page
    visit.operate(visit.element("switch", "Endless"), "focus")
    place, count = page.focus_area(), len(page.sheet.places)
    page.act("accept")
    assert (page.focused.name, len(page.sheet.places)) == ("Endless", count - 1)
    assert page.focus_area().collidepoint(place.center)


def test_a_finger_gets_no_focus_ring_until_a_key_is_used():
    visit = Visit(PHONE)
    visit.choose("Settings")
    assert visit.focus.startswith("Touch")
    edge = visit.app.top.page.focus_area().midleft
    assert visit.host.surface.get_at(edge)[:3] == visit.app.style.theme.panel
    visit.press("ArrowLeft")
    assert visit.host.surface.get_at(edge)[:3] == visit.app.style.theme.accent


def test_a_short_page_stands_near_the_middle_of_the_window():
    visit = Visit()
    visit.choose("Settings", "Sound")
    first, *others = (area for _, area in visit.app.top.page.sheet.places)
    assert first.unionall(others).centery == pytest.approx(360, abs=50)


@pytest.mark.parametrize("display", [TINY, Display(568, 320), Display(844, 390), PHONE, DESKTOP])
def test_the_home_screen_fits_without_scrolling_even_with_a_saved_game(display):
    visit = Visit(display, link="#play=zen")
    visit.press("Space", "Escape")
    visit.choose("Quit for now, Saves the game")
    assert (visit.focus, visit.app.top.page.focus.scroll.limit) == ("Continue Zen", 0)


@pytest.mark.parametrize("display", [TINY, Display(568, 320), Display(640, 360), DESKTOP])
def test_the_pause_menu_fits_without_scrolling(display):
    visit = Visit(display, link="#play=marathon")
    visit.press("Space", "Escape")
    assert visit.focus.startswith("Resume")
    assert visit.app.top.page.focus.scroll.limit == 0


@pytest.mark.taste
@pytest.mark.parametrize("skin", skins.files())
def test_a_switchs_two_states_are_well_apart(skin):
    visit, seen = Visit(PHONE), []
    visit.app.settings.theme = skin
    visit.choose("Marathon options")
    for _ in range(2):
        area = visit.find("Endless")[1]
        seen.append(visit.host.surface.get_at((area.right - visit.app.kit.px(36), area.centery))[:3])
        visit.choose("Endless")
    assert contrast(*seen) >= 4.5
