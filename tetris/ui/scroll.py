"""A scroll position that a finger can throw."""

from math import exp

_GLIDE = 300  # milliseconds in which a throw loses two thirds of its speed
_SLOWEST = 0.05  # pixels a millisecond


class Scroll:
    def __init__(self) -> None:
        self.offset = self.limit = 0.0
        self._speed = self._time = 0.0
        self.gliding = False

    def move(self, by: float) -> None:
        self.offset = max(0, min(self.offset + by, self.limit))

    def grab(self, now: float) -> None:
        self._speed, self._time, self.gliding = 0, now, False

    def drag(self, by: float, now: float) -> None:
        self.move(by)
        if now > self._time:
            self._speed, self._time = (self._speed + by / (now - self._time)) / 2, now

    def let_go(self, now: float) -> None:
        self.gliding, self._time = now - self._time < 80, now

    def glide(self, now: float) -> None:
        left = exp(-max(0, now - self._time) / _GLIDE)
        self.move(self._speed * _GLIDE * (1 - left))
        self._speed, self._time = self._speed * left, now
        self.gliding = abs(self._speed) > _SLOWEST and 0 < self.offset < self.limit
