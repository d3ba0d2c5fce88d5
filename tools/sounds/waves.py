"""Pitches, envelopes, filters and a room. A signal is an array of samples between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """The pitch of a name such as "F#5"."""
    number = 12 * (int(note[-1]) + 1) + _SEMITONES[note[0]] + note.count("#")
    return float(440 * 2 ** ((number - 69) / 12))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Rise from silence and return to it, since an abrupt edge is heard as a click."""
    elapsed = np.arange(len(signal)) / RATE
    rise, fall = np.minimum(1, elapsed / attack), np.minimum(1, elapsed[::-1] / release)
    envelope: Signal = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return signal * envelope


def sine(frequency: Signal) -> Signal:
    """A tone whose frequency is given for each sample."""
    return np.sin(2 * np.pi * np.cumsum(frequency) / RATE)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Roll off by 24 dB an octave outside `low` to `high`. The signal is taken to be a loop."""
    frequency = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = (frequency / low) ** 4 / np.sqrt((1 + (frequency / low) ** 8) * (1 + (frequency / high) ** 8))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    return peaking_at(1, band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high))


def peaking_at(peak: float, signal: Signal) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def mixed(*parts: tuple[float, Signal]) -> Signal:
    """The sum of signals, each given with the time at which it starts."""
    total = np.zeros(max(samples(start) + len(part) for start, part in parts))
    for start, part in parts:
        total[samples(start) : samples(start) + len(part)] += part
    return total


def reverberation(signal: Signal, seconds: float, seed: int = 0) -> Signal:
    """What a room that rings for `seconds` adds. Its tail wraps round to the start, as a loop needs."""
    elapsed = times(seconds)
    dark = noise(seconds, 200, 1800, seed) * np.exp(-7 * elapsed / seconds)
    bright = noise(seconds, 1800, 6000, seed) * np.exp(-14 * elapsed / seconds)
    response = faded(dark + bright, 0.02, seconds / 4)
    response /= np.linalg.norm(response)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, len(signal)), len(signal))
