import pytest

from tests.app.helpers import calls, game_of
from tests.games import bot_game
from tetris.host.events import Pad, Pointer, Wheel
from tetris.host.protocol import Display
from tetris.profile.settings import SETTINGS, Settings
from tetris.replay import link
from tetris.ui.inputs import Button
from tools.headless import DESKTOP, PHONE, Session
from tools.pictures import tour

TINY = Display(320, 568, touch=True)
PAD = {"accept": 0, "back": 1, "up": 12, "down": 13, "left": 14, "right": 15}


def pad(session, *actions):
    for action in actions:
        for pressed in (PAD[action], None):
            session.send(Pad(session.host.time, 0, tuple(float(index == pressed) for index in range(17)), (0.0,) * 4))
            session.wait(50)


def drag(session, start, end):
    for step, phase in enumerate(["down", *["move"] * 5, "up"]):
        share = min(step, 5) / 5
        session.send(
            Pointer(session.host.time, 1, phase, *(a + (b - a) * share for a, b in zip(start, end, strict=True)), True)
        )
        session.wait(100)


@pytest.mark.parametrize("display", [TINY, Display(568, 320), DESKTOP])
def test_arrows_alone_reach_and_reveal_every_control_of_every_menu(display):
    session = Session(display)
    for name in tour(session):
        page = session.app.top.page
        if session.screen in ("game", "countdown", "ending"):
            continue
        wanted = {tuple(area) for widget, area in page.sheet.places if widget.focusable}
        for action in ["down"] * (2 * len(wanted) + 12) + ["down", *["right"] * 3, *["left"] * 3] * (len(wanted) + 6):
            if action == "down" or isinstance(page.focused, Button):
                page.act(action)
            if page.sheet.view.contains(page.focus_area()):
                wanted.discard(next(tuple(area) for widget, area in page.sheet.places if widget is page.focused))
        back = {tuple(area) for _, area in page.sheet.places[: page.sheet.fixed]}
        assert wanted <= back, name


def test_a_pad_alone_changes_a_setting_and_the_hints_follow_it():
    session = Session()
    pad(session, "down", "down", "down", "right", "accept", *["down"] * 5, "accept", "right")
    assert (session.screen, Settings(session.storage)["theme"], session.app.kit.device) == ("look", "light", "pad")
    pad(session, "back", "back")
    assert session.screen == "home"


def test_a_finger_scrolls_without_pressing_and_then_presses_what_it_sees():
    session = Session(TINY)
    session.choose("More modes")
    drag(session, (160, 500), (160, 50))
    assert session.screen == "modes"
    session.tap(160, 500)
    assert session.screen == "learn"


def test_a_mouse_scrolls_hovers_and_clicks():
    session = Session(Display(400, 500))
    session.choose("More modes")
    session.send(Wheel(session.host.time, 5000), Pointer(session.host.time, 0, "move", 200, 430, False))
    assert session.app.top.page.focused.spoken.startswith("Learn")
    session.tap(30, 30)
    assert session.screen == "home"


def test_a_slider_follows_a_finger():
    session = Session(PHONE)
    session.choose("Settings", "Sound")
    dial, area = session.find("Music")
    track = dial.track(session.app.kit, area)
    drag(session, track.center, (track.right + 30, track.centery + 200))
    assert session.app.settings["music"] == 100


def test_a_time_can_be_typed_and_shows_as_frames_too():
    session = Session()
    session.choose("Settings", "Handling")
    session.press("ArrowDown", "ArrowDown", "Digit1", "Digit2", "Digit5")
    assert calls(session, "announce")[-1].startswith("DAS, 125 ms · 7.5 f")
    session.wait(2000)
    session.press("Digit9", "Digit9", "Digit9")
    assert session.app.settings["das"] == 500
    session.press("Backspace", "Backspace", "Digit0")
    assert session.app.settings["das"] == 90


def test_handling_is_tried_in_a_live_well():
    session = Session()
    session.choose("Settings", "Handling", "Preset", "Competitive", "Try it")
    session.press("ArrowLeft", hold=110)
    assert (session.app.settings["arr"], game_of(session)["piece"]["cells"][0][0]) == (0, 0)
    session.press("Escape")
    assert session.screen == "handling"
    session.press("Escape")
    assert (session.screen, session.app.saves.slots()) == ("settings", [])


def test_handling_changed_in_a_pause_is_in_the_replay():
    session = Session(link="#play=marathon")
    session.press("Space", "Escape")
    session.choose("Settings", "Handling", "SRS+")
    session.press("Escape", "Escape", "Escape")
    assert session.host.replay()["inputs"][-1][1] == "srs_plus=1"


def test_a_key_is_rebound_and_a_conflict_is_shown_and_resolved():
    session = Session()
    session.choose("Settings", "Keyboard", "Hard drop", "Add a key")
    assert session.host.claimed is None
    session.press("KeyZ")
    assert "already used for “Turn counter-clockwise”" in calls(session, "announce")[-1]
    session.press("Enter", "Escape")
    assert session.find("Turn counter-clockwise, Not set")
    session.app.home()
    session.choose("Help")
    assert "Hard drop: Space or Z" in session.app.top.page.reading()
    session.open("#play=zen")
    session.press("KeyZ")
    assert game_of(session)["pieces"] == 1


def test_waiting_for_a_key_is_no_dead_end_for_a_pad():
    session = Session()
    session.choose("Settings", "Keyboard", "Hold", "Add a key")
    pad(session, "back", "back")
    assert session.screen == "keyboard"


@pytest.mark.parametrize("name", [name for name, setting in SETTINGS.items() if setting.page])
def test_every_setting_is_on_its_page_and_is_stored(name):
    session, setting = Session(), SETTINGS[name]
    session.choose("Settings", setting.page, setting.label)
    assert Settings(session.storage)[name] != setting.default


def test_a_screen_reader_hears_the_screen_the_item_and_its_value():
    session = Session()
    session.choose("Settings", "Look")
    session.press("ArrowDown", "ArrowDown", "Enter")
    assert calls(session, "announce")[-4::3] == ["Look. Theme, Dark", "Ghost piece, off"]


def test_how_to_play_has_the_modes_own_rules_and_buttons():
    session = Session(link="#play=classic")
    session.press("Escape", "KeyQ")
    words = session.app.top.page.reading()
    assert ("Hold soft drop" in words, "Half turn" in words) == (True, False)


def test_a_finger_that_never_lifts_does_not_deafen_a_menu():
    session = Session(PHONE)
    session.send(Pointer(session.host.time, 7, "down", 5, 5, True))
    session.notice("blur")
    session.tap(*session.find("More modes")[1].center)
    assert session.screen == "modes"


def test_no_stray_key_replaces_a_players_own_bindings():
    session = Session()
    session.choose("Settings", "Keyboard", "Hold", "Remove")
    own = session.app.settings.keys
    session.press("Escape", "Escape")
    session.choose("Keyboard")
    session.press("ArrowRight", "Enter", "Enter")
    assert session.app.settings.keys == own
    session.choose("Preset", "TETR.IO")
    assert (session.app.settings.keys["restart"], session.app.settings["quick_restart"]) == (["KeyR"], True)


def test_pause_cannot_lose_its_last_button():
    session = Session()
    session.choose("Settings", "Gamepad", "Pause", "Remove")
    assert session.app.settings.pad["pause"] == ["Start"]


def test_a_screen_reader_hears_a_shared_result_and_the_viewers_position():
    session = Session(link=link.to_replay(bot_game()))
    session.settle()
    assert all(words in calls(session, "announce")[-1] for words in ("Sprint", "Finished", "Pieces/s", "Watch"))
    session.choose("Watch", "Next piece")
    session.press("ArrowUp", "ArrowRight")
    assert calls(session, "announce")[-1].startswith("Position, piece 3")
