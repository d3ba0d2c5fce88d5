"""The battery in every mode and in a room of four, each beside Marathon's and any other game's."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from statistics import mean, median

from playwright.sync_api import Playwright
from rich import print as show
from rich.table import Table

from benchmarks import rooms
from benchmarks.rivals import KEYS, NO_GL_DRAWING, OURS, SOLO, battery
from benchmarks.tab import Entrant, Tab, new_tab, serving
from tests.browser.playing import follow, state, wait_for_screen
from tetris.bot.player import TOP_LEVEL

_ROUNDS = 5  # of all the keys, which take three seconds


def load_in_play(tab: Tab, begin: Callable[[], object]) -> float:
    """These keys soon lose some games. A round of them in which that happens is left out, and another game begun."""
    loads: dict[str, float] = {}
    begin()
    while len(loads) < _ROUNDS:
        with tab.load_on_main_thread(loads, name := str(len(loads))):
            tab.type_steadily(KEYS, len(KEYS) / 10)
        if (now := state(tab.page))["screen"] != "game" or now["status"] != "playing":
            del loads[name]
            begin()
    return mean(loads.values())


def load_in_mode(playwright: Playwright, url: str, mode: str) -> float:
    seeds = count(1)

    def begin() -> None:
        follow(tab.page, f"#play={mode}&seed={next(seeds)}")
        tab.page.wait_for_timeout(300)
        wait_for_screen(tab.page, "game")

    with new_tab(playwright, OURS.playable, flags=NO_GL_DRAWING) as tab:
        tab.load(url)
        tab.page.wait_for_timeout(3000)
        return load_in_play(tab, begin)


def load_in_room(playwright: Playwright, side: int) -> float:
    """Of the host or the guest, with two bots. The other person leaves the keys alone."""
    with rooms.two_in_a_lobby(playwright, bots=2) as tabs:
        return load_in_play(tabs[side], lambda: rooms.next_round(tabs))


def survey(playwright: Playwright, url: str, others: dict[str, Entrant], runs: int) -> None:
    figures: dict[str, list[float]] = defaultdict(list)
    with ExitStack() as servers:
        urls = {name: servers.enter_context(serving(entrant.folder)) for name, entrant in others.items()}
        for _ in range(runs):
            for name, entrant in others.items():
                figures[name].append(battery(playwright, entrant, urls[name])["Main thread, 10 keys a second (ms/s)"])
            for mode in (*SOLO, "versus", f"versus&opponent={TOP_LEVEL}"):
                figures[mode].append(load_in_mode(playwright, url, mode))
            for side, name in enumerate(("room of four, host", "room of four, guest")):
                figures[name].append(load_in_room(playwright, side))
    beside = ["marathon", *others]
    table = Table("Ten keys a second", "ms/s", *(f"× {name}" for name in beside))
    for name, values in figures.items():
        table.add_row(name, f"{median(values):.1f}", *(f"{median(values) / median(figures[o]):.2f}" for o in beside))
    show(table)
