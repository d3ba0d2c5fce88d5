"""Generated strokes played into real games. `python -m tests.controls.trials FIRST_SEED COUNT` prints the rates."""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from tests.controls import thumb
from tests.controls.rig import PHONE, Rig
from tetris.core.events import Locked
from tetris.core.pieces import KINDS, WIDTH
from tetris.host.protocol import Display

SCREENS = (
    PHONE,
    Display(720, 1280, 2.0),
    Display(1082, 2402, 2.625),
    Display(2532, 1170, 3.0),
    Display(1640, 2360, 2.0),
)


class Meant(NamedTuple):
    reaches: list
    lift: float
    columns: int = 0
    rows: range = range(1)
    drop: bool = False
    button: str = ""


def _columns(rng, rig):
    """A move that the piece has room for."""
    piece = rig.game.piece
    return rng.choice([n for n in range(-5, 6) if n and rig.game.stack.board.fits(piece.shape, piece.x + n, piece.y)])


def _slide(rng, rig):
    columns = _columns(rng, rig)
    return columns, thumb.slide(rng, rng.uniform(0, 120), thumb.aim(rng, columns, rig.cell))


def _flick(rng, rig, start):
    """The finger leaves the glass while it is still moving, or just as it stops."""
    reach = thumb.throw(rng, start, max(3 * rig.cell, rng.uniform(90, 320)), rng.uniform(1.2, 3.5))
    return reach, start + reach.duration * rng.uniform(0.6, 1)


def tap(rng, rig):
    held = rng.uniform(35, 200)
    return Meant([thumb.Reach(0, held, rng.gauss(0, 1.5), rng.gauss(0, 1.5))], held, button="turn")


def slide(rng, rig):
    columns, reach = _slide(rng, rig)
    return Meant([reach], reach.end + rng.uniform(-20, 200), columns)


def slide_back_from_wall(rng, rig):
    side, back, piece = rng.choice((-1, 1)), rng.randint(1, 3), rig.game.piece
    room = WIDTH - 1 - piece.x - piece.shape.right if side > 0 else piece.x + piece.shape.left
    out = thumb.slide(rng, 0, side * (room + rng.uniform(0.5, 3)) * rig.cell)
    home = thumb.slide(rng, out.end + rng.uniform(-20, 150), thumb.aim(rng, -side * back, rig.cell))
    return Meant([out, home], home.end + rng.uniform(0, 150), side * (room - back))


def lower(rng, rig):
    rows = rng.randint(1, 9)
    reach = thumb.lower(rng, rng.uniform(0, 120), thumb.aim(rng, rows, rig.cell))
    return Meant([reach], reach.end + rng.uniform(-20, 200), rows=range(rows, rows + 1))


def lower_and_let_go(rng, rig):
    """The finger lifts at the drag's full speed."""
    reach = thumb.lower(rng, 0, rng.uniform(4, 12) * rig.cell)
    lift = reach.duration * rng.uniform(0.45, 0.7)
    rows = int(reach.offset(lift)[1] / rig.cell)
    return Meant([reach], lift, rows=range(rows, rows + 2))


def rush_down_and_stop(rng, rig):
    """As fast as a flick, but the finger stops and waits."""
    rows = rng.randint(5, 9)
    reach = thumb.lower(rng, 0, thumb.aim(rng, rows, rig.cell))._replace(duration=rng.uniform(250, 450))
    return Meant([reach], reach.end + rng.uniform(60, 300), rows=range(rows, rows + 1))


def tuck(rng, rig):
    rows, columns = rng.randint(3, 8), rng.choice((-2, -1, 1, 2))
    down = thumb.lower(rng, 0, thumb.aim(rng, rows, rig.cell))
    across = thumb.slide(rng, down.end + rng.uniform(-60, 200), thumb.aim(rng, columns, rig.cell))
    return Meant([down, across], across.end + rng.uniform(0, 150), columns, range(rows, rows + 1))


def flick(rng, rig):
    reach, lift = _flick(rng, rig, rng.uniform(-20, 150))
    return Meant([reach], lift, drop=True)


def short_flick(rng, rig):
    reach = thumb.throw(rng, rng.uniform(0, 150), rng.uniform(2.2, 3) * rig.cell, rng.uniform(1.2, 2.2))
    return Meant([reach], reach.start + reach.duration * rng.uniform(0.75, 1.1), drop=True)


def slide_and_flick(rng, rig):
    columns, across = _slide(rng, rig)
    down, lift = _flick(rng, rig, across.end + rng.uniform(-60, 200))
    return Meant([across, down], lift, columns, drop=True)


def swipe_up(rng, rig):
    reach = thumb.throw(rng, rng.uniform(0, 100), -max(2.2 * rig.cell, rng.uniform(60, 220)), rng.uniform(0.4, 2.5))
    return Meant([reach], reach.start + reach.duration * rng.uniform(0.7, 1.3), button="hold")


INTENTS = (
    *(tap, swipe_up, slide, slide_back_from_wall),
    *(lower, lower_and_let_go, rush_down_and_stop, tuck),
    *(flick, short_flick, slide_and_flick),
)


def _towers(rng, tallest):
    heights = [rng.randint(0, tallest) for _ in range(WIDTH)]
    heights[rng.randrange(WIDTH)] = 0
    return ["".join(".#"[height > row] for height in heights) for row in reversed(range(max(heights)))]


def trial(seed):
    """The stroke's intent, and "right", "wrong" or "wrong drop": a drop that was not meant, or not meant there."""
    rng, intent = Random(seed), INTENTS[seed % len(INTENTS)]
    board = _towers(rng, 18 if "flick" in intent.__name__ else 6)
    rig = Rig(queue=rng.choice(KINDS), board=board, display=rng.choice(SCREENS))
    piece, before = rig.game.piece, rig.game.stack.board
    meant = intent(rng, rig)
    side = rng.choice((-1, 1))
    x, y = rig.centre(rig.layout.well.area)
    origin = x + side * rng.uniform(0.5, 5) * rig.cell, y + rng.uniform(-4, 4) * rig.cell
    for phase, time, *place in thumb.samples(rng, origin, meant.reaches, meant.lift):
        rig.touch(phase, place, after=max(0, time - rig.now))

    target = piece._replace(x=piece.x + meant.columns)
    locked = [event.piece for event in rig.game.events if isinstance(event, Locked)]
    if locked:
        return intent.__name__, "right" if meant.drop and locked == [before.dropped(target)] else "wrong drop"
    if meant.button == "turn":
        right = rig.log == ["cw" if side > 0 else "ccw"]
    elif meant.button == "hold":
        right = rig.game.stack.hold == piece.kind
    else:
        now = rig.game.piece
        right = not meant.drop and now[:2] == target[:2] and piece.y - now.y in meant.rows and "hold" not in rig.log
    return intent.__name__, "right" if right else "wrong"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    results = Counter(map(trial, range(first, first + count)))
    for (name, verdict), times in sorted(results.items()):
        print(f"{name:22} {verdict:11} {times}")
    print(f"{sum(times for (_, verdict), times in results.items() if verdict == 'right') / count:.2%} right")
