"""The lag: how soon an input is drawn, and how long frames take on a slow phone."""

import random
import time
from statistics import median, quantiles

from playwright.sync_api import Playwright

from benchmarks.rivals import OURS
from benchmarks.tab import Tab, new_tab
from tests.browser.pages import DESKTOP, PHONE
from tests.games import KEYS
from tetris.bot.player import SKILLS, Player
from tetris.replay import file


def latency(playwright: Playwright, url: str, count: int = 300) -> None:
    """In Zen, where nothing is drawn unless an input causes it."""
    for name, screen, event in (("Keys", DESKTOP, "keydown"), ("Taps", PHONE, "pointerup")):
        with new_tab(playwright, OURS.playable, screen) as tab:
            tab.load(url + "#play=zen&seed=1")
            tab.page.evaluate("type => probe.watchInputs(type)", event)
            for index in range(count):
                if name == "Keys":
                    tab.page.keyboard.press(("ArrowLeft", "ArrowRight")[index % 2])
                else:
                    tab.page.touchscreen.tap(250, 600)
                time.sleep(random.uniform(0.04, 0.07))
            waits = tab.page.evaluate("probe.waits")
        print(f"{name}: {sum(wait <= 1 for wait in waits)} of {count} drawn by the next frame")


def play_for(tab: Tab, seconds: float) -> dict:
    """Let the bot choose each piece's keys, and press them in the page."""
    until, state = time.monotonic() + seconds, {}
    while time.monotonic() < until and state.get("status", "playing") == "playing":
        state, replay = tab.page.evaluate("[tetris.state(), tetris.replay()]")
        if state["screen"] == "paused":
            tab.press("Enter")
        elif state["screen"] == "game":
            game, player = file.play(file.from_data(replay)), Player(5, SKILLS[4]._replace(pace=0))
            while player.think(game):
                pass
            game.advance(max(game.time, min(player.due(), game.time + 200)))
            for tap in player.press(game):
                tab.page.keyboard.press(KEYS[tap], delay=15)
        time.sleep(0.2)
    return state


def slow_phone(playwright: Playwright, url: str, seconds: int = 60) -> None:
    for link in ("#play=marathon&seed=21", "#play=versus&opponent=4&seed=21"):
        with new_tab(playwright, OURS.playable, PHONE) as tab:
            tab.load(url + link)
            tab.page.wait_for_timeout(500)
            tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tab.page.evaluate("probe.frames = []")
            state = play_for(tab, seconds)
            frames = tab.page.evaluate("probe.frames")
        under = sum(frame < 16 for frame in frames) / len(frames)
        print(
            f"{state['mode']}, 390×844 at 3×, CPU slowed 4×: {under:.1%} of {len(frames)} frames under 16 ms; "
            f"median {median(frames):.1f}, 99th percentile {quantiles(frames, n=100)[-1]:.1f} ms "
            f"({state['pieces']} pieces, {state['clears'].get('Quad', 0)} quads)"
        )


def top_opponent(playwright: Playwright, url: str) -> None:
    with new_tab(playwright, OURS.playable) as tab:
        tab.load(url + "#play=versus&opponent=5&seed=21")
        tab.page.wait_for_function("tetris.state().status != 'playing' || tetris.state().time > 20000", polling=1000)
        rival = tab.page.evaluate("tetris.state().rival")
    print(f"The top opponent: {rival['pieces'] * 1000 / rival['time']:.2f} pieces a second")
