"""`make bench`: the built site's wait, lag and battery. docs/performance.md explains the figures."""

import argparse
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import features, frames, modes, rivals, rooms, scale
from benchmarks.tab import Entrant, serving

PARTS = ("wait", "battery", "modes", "lag", "phone", "features", "rooms", "scale", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS[:-1], help="default: all but memory")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--minutes", type=int, default=10, help="of play, for memory")
    parser.add_argument("--seconds", type=int, default=60, help="of play in each mode and skin, on the slow phone")
    parser.add_argument(
        "--game",
        nargs="+",
        action="append",
        default=[],
        metavar="WORD",
        help="another game: FOLDER [PLAYABLE_JS [START_KEYS PAUSE_KEY [RESTART_KEY]]]",
    )
    options = parser.parse_args()
    everyone = {"Ours": rivals.OURS} | {
        Path(folder).name: Entrant(Path(folder), *rest) for folder, *rest in options.game
    }
    games = {name: entrant for name, entrant in everyone.items() if entrant.start}
    with sync_playwright() as playwright, serving(rivals.OURS.folder) as url:
        if "wait" in options.only:
            rivals.compare(playwright, everyone | {"Pyodide": rivals.pyodide()}, rivals.waits, options.runs)
        if "battery" in options.only:
            rivals.compare(playwright, games, rivals.battery, options.runs)
        if "modes" in options.only:
            modes.survey(playwright, url, {name: game for name, game in games.items() if name != "Ours"}, options.runs)
        if "lag" in options.only:
            frames.latency(playwright, url)
            frames.top_opponent(playwright, url)
        if "phone" in options.only:
            frames.slow_phone(playwright, url, options.seconds)
        if "features" in options.only:
            features.survey(playwright, url)
        if "rooms" in options.only:
            rooms.survey(playwright, options.runs)
        if "scale" in options.only:
            scale.survey(playwright, url, options.runs)
        if "memory" in options.only:
            rivals.compare(playwright, games, partial(rivals.memory, minutes=options.minutes), 1)


main()
