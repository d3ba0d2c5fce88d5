"""Plays the score into a loop: whatever rings past its end is heard at its start."""

import numpy as np

from tools.sounds import voices
from tools.sounds.score import BAR, CHORDS, EIGHTH, SECTION, SECTIONS, Section, read
from tools.sounds.waves import Signal, band, peaking_at, reverberation, samples

SECONDS = len(SECTIONS) * SECTION * EIGHTH
_PEAK = 0.6
_SWING = 0.07  # how late the off-beat eighths come, in eighths
_HALL = 2.4  # seconds
_BASS_LINE = {0: (0, 2.7), 3: (0, 2.6), 6: (1, 1.8)}  # by eighth of a chord: which of its bass notes, and how long


class Tape:
    def __init__(self) -> None:
        self._dry = np.zeros((2, samples(SECONDS)))
        self._to_hall = np.zeros(samples(SECONDS))
        self._touch = np.random.default_rng(1)

    def add(self, eighth: int, sound: Signal, level: float, pan: float = 0, hall: float = 0, late: float = 0) -> None:
        start = samples((eighth + _SWING * (eighth % 2)) * EIGHTH + late)
        where = np.arange(start, start + len(sound)) % len(self._to_hall)
        sound = sound * level * self._touch.uniform(0.88, 1)  # no two notes quite alike
        angle = (pan + 1) * np.pi / 4
        self._dry[:, where] += np.outer([np.cos(angle), np.sin(angle)], sound)
        self._to_hall[where] += hall * sound

    def mastered(self) -> Signal:
        sides = [dry + reverberation(self._to_hall, _HALL, seed) for seed, dry in enumerate(self._dry)]
        return peaking_at(_PEAK, np.stack([band(side, 40, 10_000) for side in sides], axis=1))


def _melody(tape: Tape, origin: int, section: Section) -> None:
    for start, note, length in read(section.keys):
        tone = voices.keys(note, length * EIGHTH)
        tape.add(origin + start, tone, 0.34, 0.05, hall=0.25)
        tape.add(origin + start, tone, 0.05, -0.7, hall=0.4, late=1.5 * EIGHTH)  # an echo
    for start, note, length in read(section.flute):
        tape.add(origin + start, voices.flute(note, length * EIGHTH), 0.11 if section.keys else 0.2, -0.2, hall=0.3)


def _harmony(tape: Tape, origin: int, section: Section) -> None:
    for start, chord, length in read(section.chords):
        notes = CHORDS[chord].split()
        low, voicing = notes[:2], notes[2:]
        for index, note in enumerate(voicing):
            pan = (-0.5, 0.5, -0.25, 0.25)[index]
            tape.add(origin + start, voices.pad(note, length * EIGHTH), 0.07, -1.5 * pan, hall=0.3)
            tape.add(origin + start, voices.keys(note, length * EIGHTH), 0.1, pan, hall=0.2, late=0.014 * index)
        for step in range(length):
            eighth = origin + start + step
            if step in _BASS_LINE:
                which, held = _BASS_LINE[step]
                tape.add(eighth, voices.bass(low[which], min(held, length - step) * EIGHTH), 0.2 if step else 0.25)
            if (mark := section.ripple[eighth % BAR]) != ".":
                note = voicing[int(mark)]
                raised = f"{note[:-1]}{int(note[-1]) + 1}"
                tape.add(eighth, voices.mallet(raised, 0.6), 0.13, 0.5 if step % 2 else -0.4, hall=0.3)


def _drums(tape: Tape, origin: int, section: Section) -> None:
    for eighth in range(origin, origin + SECTION):
        step = eighth % BAR
        if section.kick[step] == "x":
            tape.add(eighth, voices.glide("D3", "A1", 0.22), 0.3)
        if section.brush[step] == "x":
            tape.add(eighth, voices.brush(700, 4500, 0.16, seed=eighth), 0.22, -0.1, hall=0.2)
        if section.shaker[step] == "x":
            tape.add(eighth, voices.brush(5000, 9000, 0.09, 0.012, eighth), 0.14 if step % 2 else 0.09, 0.35)


def render() -> Signal:
    """One turn of the loop, in stereo."""
    tape = Tape()
    for number, section in enumerate(SECTIONS):
        for part in (_melody, _harmony, _drums):
            part(tape, number * SECTION, section)
    return tape.mastered()
