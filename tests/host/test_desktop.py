import asyncio
import gc
import math
from threading import get_ident

import platformdirs
import pygame
import pytest

from tests.controls.rig import Rig
from tests.host.sdl import SDL, VirtualPad
from tetris import resources
from tetris.host import open_host
from tetris.host.desktop.keys import WEB_CODES
from tetris.host.events import MAX_FILE_MB, Pad
from tetris.host.mirror import Editing, Element, Mirror
from tetris.profile import skins


@pytest.fixture
def open_window(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # a dummy window has no focus
    monkeypatch.setenv("TETRIS_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "downloads")

    def open_with(audio="dummy"):
        monkeypatch.setenv("SDL_AUDIODRIVER", audio)
        pygame.mixer.quit()
        gc.collect()  # closes earlier windows, whose events would arrive here
        host = open_host()
        host.poll()
        return host

    yield open_with
    pygame.mixer.quit()


@pytest.fixture
def host(open_window):
    return open_window()


@pytest.fixture
def plug_in(host):
    pads = []

    def plug(controller):
        pads.append(VirtualPad(controller))
        asyncio.run(host.next_frame(math.inf))  # until it has reported its state at rest
        host.poll()
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()


def after(host, kind, **fields):
    """What the host reports of this SDL event, without the time."""
    pygame.event.post(pygame.Event(kind, **fields))
    return [event[1:] for event in host.poll()]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[("A", "KeyA"), ("Z", "KeyZ"), ("1", "Digit1"), ("0", "Digit0"), ("SPACE", "Space"), ("SLASH", "Slash")],
        *[("BACKSLASH", "Backslash"), ("F12", "F12"), ("F13", "F13"), ("LEFT", "ArrowLeft"), ("UP", "ArrowUp")],
        *[("KP_ENTER", "NumpadEnter"), ("KP_0", "Numpad0"), ("KP_EQUALS", "NumpadEqual"), ("RGUI", "MetaRight")],
    ],
)
def test_scancodes_have_the_webs_names(name, code):
    assert WEB_CODES[getattr(pygame, f"KSCAN_{name}")] == code


def test_a_key_is_known_by_its_place_and_labelled_by_the_layout(host):
    azerty_a = {"scancode": pygame.KSCAN_Q, "key": pygame.K_a, "unicode": "a", "mod": 0}
    assert after(host, pygame.KEYDOWN, **azerty_a) == [("KeyQ", True, "a")]
    assert after(host, pygame.KEYUP, **azerty_a) == [("KeyQ", False, "")]
    assert host.key_labels() == {"KeyQ": "a"}


def test_only_the_main_button_of_a_real_mouse_presses(host):
    assert after(host, pygame.MOUSEBUTTONDOWN, pos=(3, 4), button=1, touch=False) == [(-1, "down", 3, 4, False)]
    assert after(host, pygame.MOUSEBUTTONDOWN, pos=(3, 4), button=3, touch=False) == []
    assert after(host, pygame.MOUSEBUTTONDOWN, pos=(3, 4), button=1, touch=True) == []


def test_text_input_is_off_so_that_no_ime_takes_the_keys(host):
    assert not SDL.SDL_IsTextInputActive()


def test_the_pointer_can_be_hidden(host):
    for shown in (False, True):
        host.show_pointer(shown)
        assert pygame.mouse.get_visible() == shown


def pad_states(host):
    return [event for event in host.poll() if isinstance(event, Pad)]


def down(state):
    return [index for index, value in enumerate(state.buttons) if value]


def test_a_controller_has_the_standard_mapping_and_reports_a_poll_whole(host, plug_in):
    pad = plug_in(controller=True)
    pad.set("Button", pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1)
    pad.set("Axis", pygame.CONTROLLER_AXIS_LEFTY, -32768)
    pad.set("Axis", pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32767)
    pad.set("Button", pygame.CONTROLLER_BUTTON_A, 1)
    state = pad_states(host)[-1]
    assert (down(state), state.axes, state.standard) == ([0, 7, 14], (0, -1, 0, 0), True)

    pad.set("Button", pygame.CONTROLLER_BUTTON_B, 1)
    pad.set("Button", pygame.CONTROLLER_BUTTON_A, 0)
    [state] = pad_states(host)
    asyncio.run(host.next_frame(math.inf))
    assert list(map(down, [state, *pad_states(host)])) == [[1, 7, 14]] * 2
    pad.unplug()
    assert pad_states(host)[-1].unplugged


def test_a_tap_within_one_slow_frame_is_not_lost(host, plug_in):
    pad = plug_in(controller=True)
    for value in (1, 0):
        pad.set("Button", pygame.CONTROLLER_BUTTON_B, value)
        pygame.event.pump()
    assert list(map(down, pad_states(host))) == [[1], []]


def test_a_joystick_that_sdl_cannot_map_plays_with_its_hat(host, plug_in):
    pad, rig = plug_in(controller=False), Rig()
    for change in [("Button", 11, 1), ("Hat", 0, pygame.HAT_LEFT), ("Hat", 0, pygame.HAT_UP), ("Button", 1, 1)]:
        pad.set(*change)
        for state in pad_states(host):
            assert not state.standard
            rig.play(state._replace(time=rig.now + 16))
    assert rig.log == ["+left", "-left", "+hard", "+cw"]


def test_a_pad_says_when_the_window_has_no_focus(host, plug_in):
    pad = plug_in(controller=True)
    after(host, pygame.WINDOWFOCUSLOST)
    pad.set("Button", pygame.CONTROLLER_BUTTON_START, 1)
    assert [state.focused for state in pad_states(host)] == [False]


def test_face_buttons_go_by_position_as_on_the_web(host):
    assert not SDL.SDL_GetHintBoolean(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", True)


def test_the_window_reports_blur_and_close(host):
    assert after(host, pygame.WINDOWFOCUSLOST) == [("blur", "")]
    assert after(host, pygame.QUIT) == [("close", "")]


def test_a_dropped_file_is_opened_unless_it_cannot_be(host, tmp_path):
    file = tmp_path / "replay.json"
    file.write_bytes("\ufeffé".encode())
    assert after(host, pygame.DROPFILE, file=str(file)) == [("é", "file")]
    with file.open("wb") as huge:
        huge.truncate(MAX_FILE_MB * 2**20 + 1)
    assert after(host, pygame.DROPFILE, file=str(file)) == [("message", "That file is over 256 MB")]
    assert after(host, pygame.DROPFILE, file=str(tmp_path)) == [("message", "That is not a file")]


def test_saving_replaces_no_file_and_says_where(host, tmp_path):
    host.save_file("all.json", "first")
    host.save_file("all.json", "second")
    assert {path.name: path.read_text() for path in (tmp_path / "downloads").iterdir()} == {
        "all.json": "first",
        "all (1).json": "second",
    }
    assert host.poll()[-1].detail == f"Saved to {tmp_path / 'downloads' / 'all (1).json'}"


def test_a_game_with_work_gets_the_time_before_a_frame(host):
    asyncio.run(host.next_frame(0))
    host.poll()
    while asyncio.run(host.next_frame(math.inf, has_work=True)):
        host.poll()  # the window's own first events
    assert asyncio.run(host.next_frame(host.now(), has_work=True))
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert asyncio.run(host.next_frame(math.inf, has_work=True))


def test_sleep_lasts_until_it_is_due_or_there_is_an_event(host):
    due = host.now() + 30
    asyncio.run(host.next_frame(due))
    assert host.now() >= due
    pygame.event.post(pygame.Event(pygame.QUIT))
    asyncio.run(host.next_frame(math.inf))
    assert host.poll()[-1].kind == "close"
    asyncio.run(asyncio.wait_for(host.next_frame(math.inf), 60))  # once closing, it sleeps no more


def test_the_music_loops_without_its_margins_and_changes_off_the_main_thread(host, monkeypatch):
    threads, sound = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda *a, **k: threads.append(get_ident()) or sound(*a, **k))
    for name, seconds, channel in (("music-arcade", 40, 1), ("music-brink", 24, 0)):
        host.audio.music(name, 0.5)
        host.audio._player.submit(int).result()
        assert pygame.mixer.Channel(channel).get_sound().get_length() == seconds
    assert threads
    assert get_ident() not in threads


def test_without_a_display_the_game_does_not_run_unseen(host, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")  # SDL keeps the dummy driver, as if it had fallen back on it
    with pytest.raises(SystemExit, match="there is no display"):
        open_host()


def test_a_damaged_identity_gets_one_line(open_window, monkeypatch, tmp_path):
    monkeypatch.setattr(resources, "ROOT", str(tmp_path))
    resources.identity.cache_clear()
    with pytest.raises(SystemExit, match=r"identity\.json cannot be read"):
        open_window()


def test_a_mistake_in_a_skin_gets_one_line(open_window, monkeypatch):
    monkeypatch.setattr(skins, "BLOCKS", ("none",))
    with pytest.raises(SystemExit, match=r"^tetris: assets/skins/.*, line \d+: expected one of none"):
        open_window()


def test_without_a_device_sound_is_silent(open_window):
    host = open_window(audio="no-such-driver")
    host.audio.play("drop", 1.0)
    host.audio.music("music-stroll", 1.0)
    host.audio.music(None, 1.0)
    assert pygame.mixer.get_init() is None


def test_text_input_is_on_only_while_a_field_is_edited(host):
    def key(code, mod=0):
        return after(host, pygame.KEYDOWN, key=code, scancode=pygame.KSCAN_RETURN, mod=mod, unicode="")

    field = Element("name", "field", "Name", (0, 0, 99, 30), span=(0, 6, 1))
    editing = Editing("Ada", True, True, 16, (0, 0, 0), (0, 0, 0))
    host.mirror(Mirror(scrolling=[field], focus="name"))
    assert not SDL.SDL_IsTextInputActive()
    host.mirror(Mirror(scrolling=[field], focus="name", editing=editing))
    assert SDL.SDL_IsTextInputActive()
    assert after(host, pygame.TEXTINPUT, text="Zo") == [("name", "Zo", 2, 2)]
    assert key(pygame.K_LEFT) == [("name", "Zo", 1, 1)]
    assert after(host, pygame.TEXTEDITING, text="な") == [("name", "Zなo", 1, 2)]
    assert key(pygame.K_RETURN) == [("name", "Zなo", 1, 2)]
    assert after(host, pygame.TEXTINPUT, text="名") == [("name", "Z名o", 2, 2)]
    assert [key(pygame.K_BACKSPACE), key(pygame.K_DELETE)] == [[("name", "Zo", 1, 1)], [("name", "Z", 1, 1)]]
    pygame.scrap.put_text("one\ntwo three")
    key(pygame.K_a, pygame.KMOD_LCTRL)
    assert key(pygame.K_v, pygame.KMOD_LCTRL) == [("name", "one tw", 6, 6)]
    shift = after(host, pygame.KEYDOWN, key=pygame.K_LSHIFT, scancode=pygame.KSCAN_LSHIFT, mod=0, unicode="")
    assert shift + key(pygame.K_RETURN) == [("ShiftLeft", True, ""), ("Enter", True, "")]
    assert not SDL.SDL_IsTextInputActive()
