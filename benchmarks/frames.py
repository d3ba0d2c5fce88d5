"""The lag: how soon an input is drawn, and how long frames take on a slow phone."""

import random
import time
from itertools import count, takewhile
from statistics import median, quantiles

from playwright.sync_api import Playwright
from rich import print as show
from rich.table import Table

from benchmarks.rivals import OURS, SOLO
from benchmarks.tab import Tab, new_tab
from tests.browser.pages import DESKTOP, PHONE
from tests.browser.playing import follow, wait_for_screen
from tests.games import KEYS
from tetris.bot.player import SKILLS, Player
from tetris.formats import file
from tetris.play import playback
from tetris.profile import skins


def latency(playwright: Playwright, url: str, presses: int = 300) -> None:
    """In Zen, where nothing is drawn unless an input causes it."""
    for name, screen, event in (("Keys", DESKTOP, "keydown"), ("Taps", PHONE, "pointerup")):
        with new_tab(playwright, OURS.playable, screen) as tab:
            tab.load(url + "#play=zen&seed=1")
            tab.page.evaluate("type => probe.watchInputs(type)", event)
            for index in range(presses):
                if name == "Keys":
                    tab.page.keyboard.press(("ArrowLeft", "ArrowRight")[index % 2])
                else:
                    tab.page.touchscreen.tap(250, 600)
                time.sleep(random.uniform(0.04, 0.07))
            waits = tab.page.evaluate("probe.waits")
        print(f"{name}: {sum(wait <= 1 for wait in waits)} of {presses} drawn by the next frame")


def play_until(tab: Tab, until: float) -> dict:
    """Let the bot choose each piece's keys, and press them in the page."""
    state: dict = {}
    while not state or (time.monotonic() < until and state["status"] == "playing"):
        state, replay = tab.page.evaluate("[tetris.state(), tetris.replay()]")
        if state["screen"] == "paused":
            tab.press("Enter")
        elif state["screen"] == "game":
            game, player = playback.play(file.from_data(replay)).game, Player(5, SKILLS[4]._replace(pace=0))
            while player.think(game):
                pass
            game.advance(max(game.time, min(player.due(), game.time + 200)))
            for tap in player.press(game):
                if tap == "+soft":  # in place of a hard drop
                    rows = max(0, game.piece.y - len(game.stack.board.rows))
                    tab.page.keyboard.press(KEYS["soft"], delay=34 * (rows + 4))
                else:
                    tab.page.keyboard.press(KEYS[tap], delay=15)
        time.sleep(0.2)
    return state


def slow_phone(playwright: Playwright, url: str, seconds: int) -> None:
    default, *others = skins.files()
    games = [(mode, default) for mode in (*SOLO, "versus&opponent=4")] + [("marathon", skin) for skin in others]
    table = Table("390×844 at 3×, CPU slowed 4×", "Under 16 ms", "Frames", "Median", "99%", "Pieces", "Quads")
    for mode, skin in games:
        with new_tab(playwright, OURS.playable, PHONE) as tab:
            tab.load(url)
            _wear(tab, skin)
            tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            table.add_row(f"{mode}, {skin}", *_frames_of_play(tab, mode, seconds))
    show(table)


def _wear(tab: Tab, skin: str) -> None:
    for name in ("Settings", "Look"):
        tab.page.get_by_role("button", name=name).click()
    for _ in range(list(skins.files()).index(skin)):
        tab.page.get_by_role("slider", name="Theme").press("ArrowRight")
    tab.page.wait_for_timeout(2000)  # for the skin, and the sounds


def _frames_of_play(tab: Tab, mode: str, seconds: int) -> list[str]:
    """Game after game, from each one's first piece to its last."""
    frames: list[float] = []
    pieces = quads = 0
    until = time.monotonic() + seconds
    for seed in takewhile(lambda _: time.monotonic() < until, count(21)):
        follow(tab.page, f"#play={mode}&seed={seed}")
        wait_for_screen(tab.page, "game", "paused")
        tab.page.evaluate("probe.frames = []")
        state = play_until(tab, until)
        frames += tab.page.evaluate("probe.frames")
        pieces, quads = pieces + state["pieces"], quads + state["clears"].get("Quad", 0)
    under, high = sum(frame < 16 for frame in frames) / len(frames), quantiles(frames, n=100)[-1]
    return [f"{under:.1%}", str(len(frames)), f"{median(frames):.1f}", f"{high:.1f}", str(pieces), str(quads)]


def top_opponent(playwright: Playwright, url: str) -> None:
    with new_tab(playwright, OURS.playable) as tab:
        tab.load(url + "#play=versus&opponent=5&seed=21")
        tab.page.wait_for_function("tetris.state().status != 'playing' || tetris.state().time > 20000", polling=1000)
        rival = tab.page.evaluate("tetris.state().rival")
    print(f"The top opponent: {rival['pieces'] * 1000 / rival['time']:.2f} pieces a second")
