"""The gesture recogniser: a pure function of stamped points, in milliseconds and CSS pixels. It knows no game."""

from math import hypot
from typing import Literal, NamedTuple

TAP_SLOP = 10
TAP_MS = 250
STEEP = 1.5  # movement this many times greater along one axis than along the other is along that axis only
FLICK_SPEED = 0.8  # pixels a millisecond
FLICK_MS = 80  # the speed is measured over this long
SHORT_FLICK_MS = 100
FLICK_CELLS = 1.5
LIFT_MS = 60  # a flick may end this long before the finger leaves the glass
SWIPE_UP_CELLS = 1.25

_LEG = 6  # headings are taken over two legs of at least this length, which is well above a sensor's jitter
_REST_MS = 120  # a leg that takes longer began from rest
_CREEP = 0.1  # pixels a millisecond; anything slower is not yet part of a flick
_SLIDING = 0.2  # pixels a millisecond
_BEST_PART_MS = 28  # two samples at 60 Hz
_TRAIL_MS = 300
_SAMPLE_MS = 6  # a mouse reports so often that single steps have no direction


class Point(NamedTuple):
    time: float
    x: float
    y: float  # grows downwards


class Stroke(NamedTuple):
    """One finger's path so far. `across` and `down` are what it means of its travel: without the thumb's drift."""

    start: Point
    trail: tuple[Point, ...]  # the latest points
    mark: Point  # where the last whole leg ended
    counted_x: float  # travel up to here is already in `across`, or was drift
    counted_y: float
    leg: tuple[float, float] = (0, 0)
    sideways: bool = False  # both are true on a diagonal, and neither while it may still be a tap
    upright: bool = False
    across: float = 0
    down: float = 0
    rise: float = 0  # of the swipe up in progress
    sweep_began: float = 0  # when it last set off sideways, from rest or from another heading


class Ending(NamedTuple):
    kind: Literal["tap", "flick", "swipe up", "drag"]
    began: float


def begin(point: Point) -> Stroke:
    return Stroke(point, (point,), point, point.x, point.y, sweep_began=point.time)


def extend(stroke: Stroke, point: Point) -> Stroke:
    stroke = stroke._replace(trail=_with_point(stroke.trail, point))
    least = _LEG if stroke.sideways or stroke.upright else TAP_SLOP
    if hypot(point.x - stroke.mark.x, point.y - stroke.mark.y) >= least:
        stroke = _with_leg(stroke, point)
    if stroke.sideways:
        stroke = stroke._replace(across=stroke.across + point.x - stroke.counted_x, counted_x=point.x)
    if stroke.upright:
        stroke = stroke._replace(down=stroke.down + point.y - stroke.counted_y, counted_y=point.y)
    return stroke


def ending(stroke: Stroke, cell: float, flick_speed: float) -> Ending:
    """What the stroke is if the finger lifts at its latest point."""
    trail, lifted = stroke.trail, stroke.trail[-1].time
    if not (stroke.sideways or stroke.upright):
        return Ending("tap" if lifted - stroke.start.time < TAP_MS else "drag", stroke.start.time)
    if stroke.rise >= SWIPE_UP_CELLS * cell:
        return Ending("swipe up", stroke.start.time)
    for last in range(len(trail) - 1, 0, -1):
        if lifted - trail[last].time > LIFT_MS:
            break
        if _is_flick(trail[: last + 1], cell, flick_speed):
            return Ending("flick", _flick_began(trail[: last + 1]))
    return Ending("drag", stroke.start.time)


def descent_began(stroke: Stroke) -> float:
    """When the finger's present way down began, which may yet turn out to be a flick."""
    return _descent(stroke.trail)[0].time


def _with_point(trail: tuple[Point, ...], point: Point) -> tuple[Point, ...]:
    if len(trail) > 1 and trail[-1].time - trail[-2].time < _SAMPLE_MS:
        trail = trail[:-1]
    while len(trail) > 1 and point.time - trail[1].time > _TRAIL_MS:
        trail = trail[1:]
    return (*trail, point)


def _with_leg(stroke: Stroke, point: Point) -> Stroke:
    mark = stroke.mark
    dx, dy = point.x - mark.x, point.y - mark.y
    last_dx, last_dy = stroke.leg if hypot(dx, dy) < 2 * _LEG else (0, 0)
    wide, tall = abs(dx) + abs(last_dx), abs(dy) + abs(last_dy)
    sideways, upright = tall < STEEP * wide, wide < STEEP * tall
    sweeping_on = stroke.sideways and dx * stroke.leg[0] > 0 and point.time - mark.time < _REST_MS
    # An axis that is at rest keeps this one leg in hand, so that nothing is lost when the finger turns a corner.
    return stroke._replace(
        mark=point,
        leg=(dx, dy),
        sideways=sideways,
        upright=upright,
        counted_x=stroke.counted_x if sideways or stroke.sideways else mark.x,
        counted_y=stroke.counted_y if upright or stroke.upright else mark.y,
        rise=0 if dy > 0 or not upright else stroke.rise - dy * (tall > wide),
        sweep_began=stroke.sweep_began if sweeping_on else point.time,
    )


def _descent(trail: tuple[Point, ...]) -> tuple[Point, ...]:
    """The end of the trail, from where it last set off more down than sideways."""
    first = len(trail) - 1
    while first:
        before, after = trail[first - 1], trail[first]
        if after.y - before.y <= max(abs(after.x - before.x), _CREEP * min(after.time - before.time, LIFT_MS)):
            break
        first -= 1
    return trail[first:]


def _flick_began(trail: tuple[Point, ...]) -> float:
    """Where a slide runs straight into a flick, the step that holds the corner still belongs to the slide."""
    first = len(trail) - len(_descent(trail))
    before, corner, after = trail[max(0, first - 1)], trail[first], trail[first + 1]
    sliding = abs(corner.x - before.x) > _SLIDING * (corner.time - before.time)
    return after.time if sliding and (corner.x - before.x) * (after.x - corner.x) > 0 else corner.time


def _is_flick(trail: tuple[Point, ...], cell: float, flick_speed: float) -> bool:
    *earlier, end = _descent(trail)
    if not earlier or end.y - earlier[0].y < FLICK_CELLS * cell:
        return False
    starts = [next((point for point in earlier if end.time - point.time <= FLICK_MS), earlier[-1])]
    if end.time - earlier[0].time <= SHORT_FLICK_MS:  # much of a short flick is its run-up, so its best part counts
        starts += [point for point in earlier if end.time - point.time >= _BEST_PART_MS]
    return any(_is_fast_fall(start, end, flick_speed) for start in starts)


def _is_fast_fall(start: Point, end: Point, speed: float) -> bool:
    fall, took = end.y - start.y, end.time - start.time
    return took > 0 and fall >= speed * took and fall >= STEEP * abs(end.x - start.x)
