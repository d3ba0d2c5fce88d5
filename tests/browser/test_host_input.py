"""What the browser's host reports, and when it lets the game run."""

from itertools import groupby

import pytest

from tests.browser.compiler import bytecode
from tests.browser.pages import wait_until_playable
from tests.browser.playing import CLOCK, run

RECORD_KEYS = """
window.seen = [];
addEventListener("keydown", (event) => seen.push(event), true);
"""
COUNT_WAKE_UPS = """
window.wakeUps = 0;
for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
  const original = window[name];
  window[name] = (...values) => (wakeUps++, original(...values));
}
"""
FAKE_PAD = """
window.pads = [null];
window.padPolls = 0;
navigator.getGamepads = () => (padPolls++, pads);
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def kept_from_browser(probe, chord):
    probe.page.keyboard.press(chord)
    return probe.page.evaluate("seen.at(-1).defaultPrevented")


def test_keys_keep_their_own_time_and_order_and_do_not_repeat(open_probe):
    probe = open_probe(script=RECORD_KEYS)
    keyboard = probe.page.keyboard
    for step, key in [("down", "a"), ("down", "a"), ("down", "ArrowLeft"), ("up", "a"), ("up", "ArrowLeft")]:
        getattr(keyboard, step)(key)
    probe.wait_for_event("Key", "ArrowLeft", False)

    assert probe.events("Key") == [
        ["KeyA", True, "a"],
        ["ArrowLeft", True, ""],
        ["KeyA", False, ""],
        ["ArrowLeft", False, ""],
    ]
    stamps = probe.page.evaluate("seen.filter(event => !event.repeat).map(event => event.timeStamp)")
    assert probe.run("[e[1] for e in events if e[0] == 'Key' and e[3]]") == stamps
    assert probe.run("host.now()") > stamps[-1]
    assert probe.run("host.key_labels()['KeyA']") == "a"


def test_the_browser_keeps_its_shortcuts_unless_they_are_bound(open_probe):
    probe = open_probe(script=RECORD_KEYS)
    probe.run("host.claim_keys({'Space', 'KeyR', 'ShiftLeft'})")
    assert all(kept_from_browser(probe, chord) for chord in ("Space", "r", "Shift+Space"))
    assert not any(kept_from_browser(probe, chord) for chord in ("F5", "F12", "Control+r", "Control+Shift+r", "Alt+r"))
    probe.settle()
    assert [event[:2] for event in probe.events("Key")].count(["KeyR", True]) == 1

    probe.run("host.claim_keys({'KeyR', 'ControlLeft'})")
    assert kept_from_browser(probe, "Control+r")
    assert not kept_from_browser(probe, "Control+Equal")
    probe.run("host.claim_keys(None)")
    assert kept_from_browser(probe, "F5")


def test_command_cannot_leave_a_key_stuck(open_probe):
    probe = open_probe()
    probe.page.keyboard.down("ArrowLeft")
    probe.page.keyboard.press("Meta")  # macOS would now swallow the arrow's release
    probe.wait_for_event("Key", "ArrowLeft", False)
    probe.page.keyboard.up("ArrowLeft")
    probe.settle()
    assert [down for code, down, _ in probe.events("Key") if code == "ArrowLeft"] == [True, False]


def test_right_shift_works_without_its_code(open_probe):
    probe = open_probe()
    devtools = probe.page.context.new_cdp_session(probe.page)
    for kind in ("rawKeyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": "Shift", "code": ""})
    probe.wait_for_event("Key", "ShiftRight", False)
    assert probe.events("Key") == [["ShiftRight", True, ""], ["ShiftRight", False, ""]]


def test_a_sleeping_game_costs_nothing_and_shows_an_input_in_the_next_frame(open_probe):
    probe = open_probe(script=COUNT_WAKE_UPS, service_workers="block")
    page = probe.page
    page.wait_for_timeout(1000)  # for the timers of the start to run out
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    before = page.evaluate("wakeUps"), probe.run("frames")
    page.wait_for_timeout(500)
    assert (page.evaluate("wakeUps"), probe.run("frames")) == before

    page.evaluate("""() => {
      const shown = () => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[1];
      addEventListener("keydown", () => {
        const before = shown();
        window.changed = new Promise(done => requestAnimationFrame(() => done(shown() !== before)));
      }, true);
    }""")
    page.keyboard.down("x")
    assert page.evaluate("changed")


def test_a_sleeping_game_wakes_when_it_is_due_and_not_before(open_probe):
    probe = open_probe()
    probe.react("KeyX", "due_at = wake_at = host.now() + 150; asleep_in = frames")
    probe.page.keyboard.down("x")
    probe.wait_for("frames > globals().get('asleep_in', frames)")
    assert probe.run("woke_at >= due_at")


def test_work_is_done_between_frames_and_a_key_still_gets_its_frame(open_probe):
    probe = open_probe(script=COUNT_WAKE_UPS, service_workers="block")
    probe.react("KeyX", "work = 5000; busy_in = frames")
    probe.page.keyboard.down("x")
    probe.wait_for("'busy_in' in globals() and work == 0")
    assert probe.run("frames - busy_in") < 10

    probe.react("KeyZ", "work = 10**9")
    probe.page.keyboard.down("z")
    probe.wait_for("0 < work < 10**9")
    probe.page.keyboard.down("c")
    probe.wait_for_event("Key", "KeyC", True)


def test_work_gets_one_slice_after_each_frame_even_if_the_next_is_due(open_probe):
    probe = open_probe()
    probe.react("KeyX", "work = 20; hurried = True; busy_in = frames")
    probe.page.keyboard.down("x")
    probe.wait_for("'busy_in' in globals() and work == 0")
    assert probe.run("frames - busy_in") >= 19


def test_only_the_last_keys_release_waits_and_only_for_a_frame_that_is_near(open_probe):
    probe = open_probe(script=CLOCK)
    page = probe.page
    page.evaluate("clock.start(60)")
    for code in ("KeyX", "KeyZ"):
        probe.react(code, "wake_at = host.now() + 200")

    def heard_after(action, key, milliseconds):
        action(key)
        run(page, milliseconds)
        return probe.events("Key")[-1][:2]

    page.keyboard.down("x")
    assert heard_after(page.keyboard.down, "z", 20) == ["KeyZ", True]
    assert heard_after(page.keyboard.up, "z", 20) == ["KeyZ", False]
    released_at = page.evaluate("performance.now()")
    assert heard_after(page.keyboard.up, "x", 20) == ["KeyZ", False]
    run(page, 220)
    assert probe.run("events")[-1][1:4] == [released_at, "KeyX", False]
    assert heard_after(page.keyboard.down, "c", 20) == ["KeyC", True]
    assert heard_after(page.keyboard.up, "c", 20) == ["KeyC", False]


def test_a_hidden_tab_tells_the_game_at_once(open_probe):
    probe = open_probe()
    hide_and_ask = f"code => (({HIDE})(), window.probeCode = code, tetris.state().value)"
    heard = probe.page.evaluate(hide_and_ask, bytecode("events[-1]"))
    assert heard[2] == "blur"


def test_fingers_arrive_in_device_pixels_and_a_cancel_is_not_a_lift(open_probe):
    probe = open_probe(phone=True)
    devtools = probe.page.context.new_cdp_session(probe.page)
    for kind, places in [
        ("Start", [(10, 20)]),
        ("Move", [(100, 300)]),
        ("Cancel", []),
        ("Start", [(5, 5)]),
        ("End", []),
    ]:
        points = [{"x": x, "y": y} for x, y in places]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    probe.wait_for("events[-1][3] == 'up'")

    touches = probe.events("Pointer")
    assert [touch[1] for touch in touches] == ["down", "move", "cancel", "down", "up"]
    assert [touch[2:] for touch in touches[:2]] == [[30, 60, True], [300, 900, True]]
    assert probe.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    assert probe.run("host.display") == [1170, 2532, 3, [0, 0, 0, 0], True, False]


def test_only_the_main_mouse_button_presses(open_probe):
    probe = open_probe()
    mouse = probe.page.mouse
    mouse.move(40, 50)
    mouse.down(button="right")
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    mouse.click(40, 50)
    mouse.wheel(0, 120)
    probe.wait_for_event("Wheel", 120)
    assert [event[1] for event in probe.events("Pointer") if event[1] != "move"] == ["down", "up", "down", "up"]


@pytest.mark.parametrize("ratio", [1, 1.25, 2.625])
def test_the_canvas_follows_the_window_in_device_pixels(open_probe, ratio):
    probe = open_probe(device_scale_factor=ratio, reduced_motion="reduce")
    probe.page.set_viewport_size({"width": 400, "height": 800})
    size = [400 * ratio, 800 * ratio]
    probe.wait_for(f"list(host.surface.size) == {size}")
    assert probe.page.evaluate("[canvas.width, canvas.height]") == size
    assert probe.page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": 400, "height": 800}
    assert ["display", ""] in probe.events("Notice")
    assert probe.run("host.display.reduced_motion")


def test_safe_areas_are_reported(open_probe):
    probe = open_probe(phone=True)
    devtools = probe.page.context.new_cdp_session(probe.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    probe.wait_for_event("Notice", "display")
    assert probe.run("host.display.insets") == [141, 0, 102, 0]


def test_a_gamepad_is_polled_only_while_it_is_connected(open_probe):
    probe = open_probe(script=FAKE_PAD)
    probe.page.evaluate("""() => {
      pads[0] = { index: 0, connected: true, timestamp: 0, buttons: [{ value: 0, pressed: false }], axes: [0.001] };
      dispatchEvent(new Event("gamepadconnected"));
    }""")
    probe.wait_for_event("Pad", 0)
    probe.page.evaluate("pads[0].axes[0] = -0.002")
    probe.settle()
    probe.page.evaluate("pads[0].buttons[0] = { value: 1, pressed: true }")
    probe.settle()
    probe.page.evaluate("pads[0] = null")
    probe.wait_for_event("Pad", 0, (), ())
    states = [state for state, _ in groupby(event[:3] for event in probe.events("Pad"))]
    assert states == [[0, [0], [0]], [0, [1], [0]], [0, [], []]]

    polls = probe.page.evaluate("padPolls")
    probe.settle()
    assert probe.page.evaluate("padPolls") == polls


def test_a_fragment_is_delivered_once(open_probe):
    probe = open_probe("#play=sprint&seed=1")
    assert probe.run("first_batch")[0][2:] == ["play=sprint&seed=1", "address"]
    assert "#" not in probe.page.url
    probe.page.evaluate("location.hash = 'second%20link'")
    probe.wait_for_event("Opened", "second link", "address")
    assert probe.events("Notice") == []
    probe.page.wait_for_function("history.state === null")
    probe.page.reload()
    wait_until_playable(probe.page)
    assert probe.events("Opened") == []
