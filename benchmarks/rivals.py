"""The wait and the battery: ours beside bare Pyodide and any other game, in turns."""

import shutil
import subprocess
import tarfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright
from rich import print as show
from rich.table import Table

from benchmarks.tab import Entrant, new_tab, serving
from tetris.core.modes import MODES

OURS = Entrant(Path("build/site"), "performance.getEntriesByName('playable').length", "Enter", "Escape", "Backspace")
SOLO = [name for name, mode in MODES.items() if mode.rules.seats == 1]
PYODIDE = "314.0.8"
_BARE_PYODIDE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.started = (await loadPyodide()).runPython("True");
</script>"""

# Three pieces, spread over the well: one hard drop in ten keys.
_WIGGLE = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowUp"]
KEYS = [key for way in ("ArrowLeft", "ArrowRight", "ArrowDown") for key in [*_WIGGLE, *[way] * 5, "Space"]]
# With no GPU, a WebGL game would be charged for drawing in software.
NO_GL_DRAWING = ("--disable-gl-drawing-for-tests",)


def pyodide() -> Entrant:
    folder = Path("build", f"pyodide-{PYODIDE}")
    if not (folder / "package/index.html").exists():
        npm = shutil.which("npm")
        if not npm:
            raise SystemExit("Install Node.js: the benchmark gets Pyodide with npm.")
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            [npm, "pack", "--silent", f"pyodide@{PYODIDE}"], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
            archive.extractall(folder, filter="data")
        (folder / "package/index.html").write_text(_BARE_PYODIDE)
    return Entrant(folder / "package", "window.started")


def waits(playwright: Playwright, entrant: Entrant, url: str) -> dict[str, float]:
    with new_tab(playwright, entrant.playable) as tab:
        results = {
            "First visit, loopback (ms)": tab.load(url),
            "Download until playable (MB)": tab.megabytes_until_playable(),
        }
    with new_tab(playwright, entrant.playable) as tab:
        tab.limit_line(10, 40)
        results["First visit, 10 Mbit/s (ms)"] = tab.load(url)
        tab.page.wait_for_timeout(4000)
        results["Second visit, 10 Mbit/s (ms)"] = tab.load(url)
    return results


def battery(playwright: Playwright, entrant: Entrant, url: str) -> dict[str, float]:
    results: dict[str, float] = {}
    with new_tab(playwright, entrant.playable, flags=NO_GL_DRAWING) as tab:
        tab.load(url)
        tab.page.wait_for_timeout(3000)
        with tab.load_on_main_thread(results, "Main thread, first screen (ms/s)"):
            tab.page.wait_for_timeout(3000)
        tab.press(entrant.start)
        with tab.load_on_main_thread(results, "Main thread, 10 keys a second (ms/s)"):
            tab.type_steadily(KEYS, 15)
        tab.press(entrant.pause)
        tab.page.wait_for_timeout(1000)
        with tab.load_on_main_thread(results, "Main thread, paused (ms/s)"):
            tab.page.wait_for_timeout(3000)
    return results


def memory(playwright: Playwright, entrant: Entrant, url: str, minutes: int) -> dict[str, float]:
    results = {}
    with new_tab(playwright, entrant.playable, flags=NO_GL_DRAWING) as tab:
        tab.load(url)
        tab.press(entrant.start)
        for minute in range(1, minutes + 1):
            for _ in range(4):
                tab.type_steadily(KEYS, 14)
                tab.press(entrant.restart, hold=700)
            if minute in (1, minutes // 2, minutes):
                tab.stop_idle_workers()
                results[f"Renderer after {minute} min (MB)"] = tab.megabytes_in_renderer()
    return results


def compare(
    playwright: Playwright, entrants: dict[str, Entrant], measure: Callable[..., dict[str, float]], runs: int
) -> None:
    """Medians, with each entrant's ratio to ours."""
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as servers:
        urls = {name: servers.enter_context(serving(entrant.folder)) for name, entrant in entrants.items()}
        for _ in range(runs):
            for name, entrant in entrants.items():
                for row, value in measure(playwright, entrant, urls[name]).items():
                    figures[row][name].append(value)
    table = Table("", *entrants)
    for row, values in figures.items():
        ours, *others = (median(values[name]) for name in entrants)
        table.add_row(
            row, f"{ours:.4g}", *(f"{other:.4g} ({other / ours:.2f}×)" if ours else f"{other:.4g}" for other in others)
        )
    show(table)
