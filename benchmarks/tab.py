"""One page in a new browser profile, and the instruments on it."""

import gzip
import mimetypes
import re
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from tests.browser.pages import DESKTOP, launch_options
from tetris.web.server import SiteHandler, SiteServer

# `probe.frames` holds the milliseconds that each animation frame's callbacks took, and those of any work
# between frames that lasted a whole one. `probe.waits` holds, for each press, how many frames passed until the canvas
# was next written to: 1 is the very next, and 0 sooner.
_INSTRUMENTS = """
window.probe = { frames: [], waits: [], pressed: [] };
{
  const frame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => frame((time) => {
    const start = performance.now();
    callback(time);
    probe.frames.push(performance.now() - start);
  });
  const onmessage = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  const timed = (handler) => function (event) {
    const start = performance.now();
    handler.call(this, event);
    if (performance.now() - start >= 16) probe.frames.push(performance.now() - start);
  };
  const set = function (handler) { onmessage.set.call(this, handler && timed(handler)); };
  Object.defineProperty(MessagePort.prototype, "onmessage", { ...onmessage, set });
  probe.watchInputs = (type) => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      probe.waits.push(...probe.pressed.splice(0).map((press) => press.frames));
      return put.apply(this, given);
    };
    probe.watched = type;
  };
  for (const type of ["keydown", "pointerup"]) { // added first, so that each frame is counted before the game draws
    addEventListener(type, () => {
      if (type != probe.watched) return;
      const press = { frames: 0 }, count = () => (press.frames++, probe.pressed.includes(press) && frame(count));
      probe.pressed.push(press);
      frame(count);
    }, true);
  }
  const check = () => {
    try { if (%s) return frame(() => setTimeout(() => (probe.playableAt = performance.now()))); } catch {}
    setTimeout(check, 5);
  };
  check();
}
"""
_GZIP = b"\x1f\x8b"


class Entrant(NamedTuple):
    """A site to measure. Keys are Playwright's names."""

    folder: Path
    playable: str = "document.readyState == 'complete'"
    start: str = ""  # comma-separated keys that start a game; empty if it is no game
    pause: str = ""
    restart: str = ""


class _AnyFiles(SiteHandler):
    """Like Pages, for kinds of file that our own site does not have. The content comes as `serving` packs it."""

    def answer(self, status: HTTPStatus, name: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Encoding", "gzip" if content.startswith(_GZIP) else "identity")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def _packed(path: Path) -> bytes:
    """Pages does not compress sound, and an <audio> element could not read it if it did."""
    return path.read_bytes() if path.suffix == ".mp3" else gzip.compress(path.read_bytes(), 6)


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): _packed(path) for path in paths}
    with SiteServer("127.0.0.1", 0, files.get, _AnyFiles) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


class Tab:
    def __init__(self, context: BrowserContext, playable: str) -> None:
        self.page = context.pages[0]
        self.page.set_default_timeout(60_000)
        self.page.add_init_script(_INSTRUMENTS % playable)
        self.cdp = context.new_cdp_session(self.page)
        self.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.page.wait_for_timeout(1000)  # the browser's own start

    def limit_line(self, megabits: float, latency: int) -> None:
        speed = megabits * 125_000
        self.cdp.send("Network.enable")
        limits = {"offline": False, "latency": latency, "downloadThroughput": speed, "uploadThroughput": speed}
        self.cdp.send("Network.emulateNetworkConditions", limits)

    def load(self, url: str) -> float:
        """Milliseconds until playable."""
        self.page.goto("about:blank")
        self.page.goto(url, wait_until="commit")
        return self.page.wait_for_function("probe.playableAt", polling=200).json_value()

    def megabytes_until_playable(self) -> float:
        script = """performance.getEntries().filter((entry) => entry.responseEnd <= probe.playableAt)
            .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
        return self.page.evaluate(script) / 1e6

    def press(self, keys: str, hold: int = 40) -> None:
        for key in filter(None, keys.split(",")):
            self.page.keyboard.press(key, delay=hold)
            self.page.wait_for_timeout(300)

    def type_steadily(self, keys: list[str], seconds: float, rate: int = 10) -> None:
        began = time.monotonic()
        for index in range(int(seconds * rate)):
            time.sleep(max(0, began + index / rate - time.monotonic()))
            self.page.keyboard.press(keys[index % len(keys)], delay=40)

    def busy(self) -> float:
        """The main thread's CPU time so far, in milliseconds."""
        metrics = self.cdp.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    @contextmanager
    def load_on_main_thread(self, results: dict[str, float], name: str) -> Iterator[None]:
        busy, began = self.busy(), time.monotonic()
        yield
        results[name] = (self.busy() - busy) / (time.monotonic() - began)

    def stop_idle_workers(self) -> None:
        """The browser ends a service worker after 30 idle seconds, but not while a debugger such as this is on it."""
        self.cdp.send("ServiceWorker.enable")
        self.cdp.send("ServiceWorker.stopAllWorkers")
        self.page.wait_for_timeout(1000)

    def megabytes_in_renderer(self) -> float:
        """Its private memory, which only Linux tells."""
        browser = self.page.context.browser.new_browser_cdp_session()
        processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
        renderer = max(
            (process for process in processes if process["type"] == "renderer"), key=lambda it: it["cpuTime"]
        )
        status = Path(f"/proc/{renderer['id']}/status")
        return (
            int(re.search(r"RssAnon:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6 if status.exists() else float("nan")
        )


@contextmanager
def new_tab(
    playwright: Playwright, playable: str, screen: dict[str, Any] = DESKTOP, flags: tuple[str, ...] = ()
) -> Iterator[Tab]:
    options = launch_options()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **options | {"args": [*options["args"], *flags]}, **screen
        )
        try:
            yield Tab(context, playable)
        finally:
            context.close()
