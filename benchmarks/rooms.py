"""Rooms, through a relay on loopback: the time to join, the traffic, and the frames of eight boards."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import Page, Playwright

from benchmarks.frames import play_until
from benchmarks.rivals import OURS
from benchmarks.tab import Tab, new_tab
from tests.browser.pages import DESKTOP, published
from tests.browser.playing import state, wait_for_screen
from tests.browser.rooms import (
    FIRST_BUTTON,
    KEEP_CONNECTIONS,
    PLAIN_ADDRESSES,
    button,
    join,
    new_room,
    wait_for_players,
)
from tetris.web.online.relay import local_relay
from tetris.web.online.settings import with_only
from tetris.web.site import make_site, read_sources

_HEADERS = 28  # of UDP and IPv4, which the browser does not count
_SENT = """async () => {
  const stats = await made.find(each => each.connectionState === "connected").getStats();
  const { bytesSent, packetsSent } = [...stats.values()].find(each => each.type === "transport");
  return [bytesSent, packetsSent, performance.now()];
}"""
# The page presses Enter by itself as soon as it can, and gives its own time when it lists two players.
_JOIN = """() => {
  if (window.tetris?.state().screen === "invitation") {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "Enter", key: "Enter" }));
  }
  return document.body?.textContent.includes("Players: 2") && (window.joinedAt = performance.now());
}"""


def survey(playwright: Playwright, runs: int, seconds: int = 30) -> None:
    waits = []
    for bots in [None] * runs + [0, 6]:
        with two_in_a_lobby(playwright, bots or 0) as (host, guest):
            waits.append(guest.page.evaluate("joinedAt"))
            if bots is not None:
                _round(host, guest, bots, seconds)
    print(f"Link to lobby, first visit: median {median(waits):.0f} ms, slowest {max(waits):.0f} of {len(waits)}")


@contextmanager
def two_in_a_lobby(playwright: Playwright, bots: int) -> Iterator[tuple[Tab, Tab]]:
    """The host and the guest."""
    with (
        local_relay() as relay,
        published(make_site(sources=with_only(read_sources(), relay))) as site,
        new_tab(playwright, OURS.playable, DESKTOP | PLAIN_ADDRESSES) as host,
        new_tab(playwright, OURS.playable, DESKTOP | PLAIN_ADDRESSES) as guest,
    ):
        address = site.url + new_room()
        for tab in (host, guest):
            tab.page.add_init_script(KEEP_CONNECTIONS)
        host.page.goto(address)
        join(host.page)
        guest.page.goto(address, wait_until="commit")
        guest.page.wait_for_function(_JOIN, polling=20)
        for count in range(bots):
            button(host.page, "Add a bot").click()
            wait_for_players(host.page, 3 + count)
        yield host, guest


def next_round(tabs: Sequence[Tab]) -> None:
    """Anyone who is still in the last one tops out first."""
    for tab in tabs:
        while state(tab.page)["screen"] != "lobby":
            tab.page.keyboard.press("Space", delay=200)
    for tab in tabs:
        button(tab.page, FIRST_BUTTON).click()
    for tab in tabs:
        wait_for_screen(tab.page, "game")


def _round(host: Tab, guest: Tab, bots: int, seconds: int) -> None:
    next_round((host, guest))
    pages = {"host": host.page, "guest": guest.page}
    for page in pages.values():
        page.evaluate("probe.frames = []")
    before = {name: page.evaluate(_SENT) for name, page in pages.items()}
    until = time.monotonic() + seconds
    while time.monotonic() < until and state(host.page)["screen"] == "game":
        for tab in (host, guest):
            play_until(tab, 0)
    for name, page in pages.items():
        print(f"{2 + bots} boards, the {name}: {_figures(page, before[name])}")


def _figures(page: Page, before: list[float]) -> str:
    sent, packets, elapsed = (after - first for after, first in zip(page.evaluate(_SENT), before, strict=True))
    frames, now = page.evaluate("probe.frames"), state(page)
    return (
        f"sends {(sent + _HEADERS * packets) / elapsed:.2f} kB/s to a peer; "
        f"{sum(frame < 16 for frame in frames) / len(frames):.1%} of {len(frames)} frames under 16 ms, "
        f"median {median(frames):.1f}, 99th percentile {quantiles(frames, n=100)[-1]:.1f} ms "
        f"({now['pieces']} pieces in {elapsed / 1000:.0f} s)"
    )
