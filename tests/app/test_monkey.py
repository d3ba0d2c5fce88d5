from tests.monkey import antics
from tetris.host.events import Pointer
from tetris.host.protocol import Display
from tools.headless import Session

SCREENS = {
    *("home", "modes", "options", "countdown", "game", "paused", "ending", "result", "share", "viewer", "review"),
    *("records", "table", "settings", "handling", "keyboard", "gamepad", "binding", "touch", "sound", "look", "data"),
    *("help", "about", "learn", "passed", "message", "presets"),
}
# Places that are too deep to be stumbled on often.
PATHS = [("Records",), ("More modes", "Learn"), *(("Settings", page) for page in ("Handling", "Gamepad", "Your data"))]


def go_home(session):
    """By Back and the pause menu alone, as any player can."""
    for _ in range(12):
        if session.screen == "home":
            return
        if session.screen == "paused":
            session.choose("Quit")
        else:
            session.notice("back")
            session.wait(500)
    raise AssertionError(f"{session.screen} is a dead end")


def swipe(session, start, end, cancelled):
    width, height = session.host.display[:2]
    for step, phase in enumerate(["down", "move", "move", "move", "cancel" if cancelled else "up"]):
        x, y = (a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
        session.host.time += 16
        session.send(Pointer(session.host.time, 1, phase, x * width, y * height, True))


def test_20_000_random_events_raise_nothing_trap_nobody_and_lose_nothing():
    session, screens, records = Session(Display(390, 844)), set(), set()
    for index, (name, arguments) in enumerate(antics(1, 20_000)):
        if name == "key":
            session.press(*arguments)
        elif name == "hold key":
            session.key(*arguments, True)
        elif name in ("tap", "swipe"):
            swipe(session, *(arguments if name == "swipe" else (*arguments * 2, False)))
        elif name == "wait":
            session.wait(*arguments)
        elif name == "resize":
            session.resize(Display(*arguments))
        elif name == "hide":
            session.notice("blur")
        elif name == "home":
            go_home(session)
            session.choose(*PATHS[index % len(PATHS)] * (index % 3 == 0))
        elif name == "link":
            session.open(*arguments)
        else:
            session.notice("blur")
            before, slot = session.host.state(), session.app.saves.left_open()
            session = Session(session.host.display, session.storage, seed=index)
            assert not slot or "status" not in before or session.host.state()["board"] == before["board"]
        screens.add(session.screen)
        assert records <= (records := set(session.storage.keys("v1/record/")))
    assert screens | {"passed"} == SCREENS  # a monkey solves no lesson
    assert records
    assert not session.storage.keys("kept/")
