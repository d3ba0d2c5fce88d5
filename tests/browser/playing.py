"""Playing the built game through the browser's own key and touch events."""

from tests.games import KEYS
from tetris.coach.finesse import shortest

# From `clock.start(rate)` on, time passes only in `clock.run(ms)`, so a busy machine cannot change what a test plays.
CLOCK = """
window.clock = {
  async start(rate) {
    let now = Math.ceil(performance.now()) + 1, nextFrame = now, frames = [], lastTimer = 1e6;
    const timers = new Map(), realFrame = requestAnimationFrame.bind(window), realClear = clearTimeout.bind(window);
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    window.requestAnimationFrame = (callback) => frames.push(callback);
    window.setTimeout = (callback, wait = 0) => (timers.set(++lastTimer, [now + wait, callback]), lastTimer);
    window.clearTimeout = (timer) => timers.delete(timer) || realClear(timer);
    this.run = (milliseconds) => {
      const end = now + milliseconds;
      for (; nextFrame <= end; nextFrame += 1000 / rate) {
        now = nextFrame;
        for (const [timer, [due, callback]] of [...timers]) if (due <= now && timers.delete(timer)) callback();
        for (const callback of frames.splice(0)) callback(now);
      }
      now = end;
    };
    await new Promise(realFrame);
  },
};
"""

WATCH_THREADS = """
window.threads = { opened: 0, answers: 0, closed: 0 };
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    threads.opened++;
    this.addEventListener("message", ({ data }) => (threads.answers += Boolean(data.answer)));
  }
  terminate() { threads.closed++; super.terminate(); }
};
"""


def state(page):
    return page.evaluate("tetris.state()")


def game_of(page):
    return {key: value for key, value in state(page).items() if key not in ("screen", "well")}


def wait_for_screen(page, *names):
    page.wait_for_function("names => names.includes(tetris.state().screen)", arg=list(names), polling=20)


def run(page, milliseconds):
    page.evaluate("ms => clock.run(ms)", milliseconds)


def start_on_own_clock(page, fragment, rate=60):
    page.evaluate("rate => clock.start(rate)", rate)
    follow(page, fragment)
    run(page, 50)


def follow(page, fragment):
    page.evaluate(
        "hash => new Promise(done => { onhashchange = done; location.hash = hash; }).then(() => {})", fragment
    )


def press(page, key, hold=10):
    page.keyboard.down(key)
    run(page, hold)
    page.keyboard.up(key)
    run(page, 35)


def place_by_keys(page, piece):
    for step in ["hold"] * (state(page)["piece"]["kind"] != piece.kind) + [*shortest(piece), "hard"]:
        press(page, KEYS[step.split()[-1]], 420 if " " in step else 10)


class Finger:
    def __init__(self, page):
        self.page, self.cdp = page, page.context.new_cdp_session(page)

    def stroke(self, *points, step=16, rest=0, cancel=False):
        for index, (x, y) in enumerate(points):
            self._send("touchMove" if index else "touchStart", [{"x": x, "y": y}])
            run(self.page, step)
        if rest:
            run(self.page, rest)
        self._send("touchCancel" if cancel else "touchEnd", [])
        run(self.page, 40)

    def place(self, piece):
        """Swipe up if need be, tap to turn, drag to the column, and flick down with a thumb's arc."""
        now = state(self.page)
        cell, middle = now["well"]["width"] / 10, now["well"]["x"] + now["well"]["width"] / 2
        if now["piece"]["kind"] != piece.kind:
            self.stroke((middle, 600), (middle + 3, 550), (middle + 8, 500))
        for side in ([], [1], [1, 1], [-1])[piece.shape.turn]:
            self.stroke((middle + side * 3 * cell, 600))
        if columns := piece.cells[0][0] - state(self.page)["piece"]["cells"][0][0]:
            self.stroke(
                (middle, 600), (middle + columns * cell / 2, 602), (middle + columns * cell, 605), step=80, rest=100
            )
        self.stroke((middle, 500), (middle - 6, 560), (middle - 34, 660), step=24)

    def _send(self, kind, points):
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
