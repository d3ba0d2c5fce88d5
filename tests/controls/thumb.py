"""A synthetic thumb. It knows nothing of the recogniser.

A stroke is a sum of overlapping movements, each with the bell-shaped (minimum-jerk) speed of an aimed reach and bent
into an arc. The screen samples it at 60 or 120 Hz with noise in place and time, misses a sample now and then, and
sees the contact skid as it lifts.
"""

from math import cos, hypot, radians, sin
from typing import NamedTuple


class Reach(NamedTuple):
    start: float
    duration: float
    dx: float
    dy: float
    bow_x: float = 0  # how far the middle of the path lies off the straight line
    bow_y: float = 0

    @property
    def end(self):
        return self.start + self.duration

    def offset(self, time):
        t = min(1, max(0, (time - self.start) / self.duration))
        done = t**3 * (10 - 15 * t + 6 * t * t)
        bend = 4 * done * (1 - done)
        return self.dx * done + self.bow_x * bend, self.dy * done + self.bow_y * bend


def aim(rng, cells, cell):
    """People stop once they have seen the piece arrive, so they overshoot more often than they fall short."""
    return (abs(cells) + rng.triangular(-0.2, 0.5, 0.1)) * cell * (1 if cells > 0 else -1)


def slide(rng, start, distance):
    """Sideways, sagging or climbing by up to 15° and bowed about the thumb's base."""
    duration = rng.uniform(120, 300) + abs(distance) * rng.uniform(0.5, 3)
    tilt, bow = sin(radians(rng.uniform(-15, 15))), rng.uniform(-0.08, 0.02)
    return Reach(start, duration, distance, abs(distance) * tilt, 0, abs(distance) * bow)


def lower(rng, start, distance):
    """A watched drag down, at up to 600 px/s, drifting by up to 15°."""
    duration = max(200, 1.875 * distance / rng.uniform(0.15, 0.6))
    drift, bow = sin(radians(rng.uniform(-15, 15))), rng.uniform(-0.06, 0.06)
    return Reach(start, duration, distance * drift, distance, distance * bow, 0)


def throw(rng, start, length, peak_speed):
    """Down, or up if `length` is negative. It sets off within 20° of upright and curls by up to 40° more."""
    first = rng.uniform(-20, 20)
    curl = rng.uniform(-40, 40)
    chord = radians(max(-28, min(28, first + curl / 2)))
    bow = -abs(length) * radians(curl) / 8
    return Reach(start, 1.875 * abs(length) / peak_speed, abs(length) * sin(chord), length * cos(chord), bow, 0)


def samples(rng, origin, reaches, lift):
    """The (phase, time, x, y) that a screen reports for a finger that lands at time 0 and leaves at `lift`."""
    period, noise = 1000 / rng.choice((60, 120)), rng.uniform(0.2, 0.9)

    def seen(time):
        offsets = [reach.offset(time) for reach in reaches]
        return [origin[axis] + sum(offset[axis] for offset in offsets) + rng.gauss(0, noise) for axis in (0, 1)]

    points = [("down", 0, *seen(0))]
    time = rng.uniform(2, period)
    while time < lift - 2:
        x, y = seen(time)
        if rng.random() > 0.02 and hypot(x - points[-1][2], y - points[-1][3]) > 0.5:
            points.append(("move", time + rng.uniform(-1.5, 1.5), x, y))
        time += period
    x, y = seen(lift)
    x, y = x + rng.gauss(0, 1.2), y + rng.gauss(0, 1.2)
    return [*points, ("move", lift, x, y), ("up", lift + rng.uniform(0, period), x, y)]
