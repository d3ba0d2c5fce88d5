"""The music: 32 bars in D major. A theme, its answer, a slower middle, and the theme again over a second voice.

A line is written as notes, each with its length in eighths after a colon; `-` rests and `|` ends a bar.
"""

from collections.abc import Iterator
from typing import NamedTuple

EIGHTH = 60 / 96 / 2  # seconds, at 96 beats a minute
BAR = 8  # eighths
SECTION = 8 * BAR

# The bass note, the note that the bass steps to, then the voicing from the bottom up.
CHORDS = {
    "D": "D2 A2 F#3 A3 C#4 E4",
    "D6": "D2 A2 F#3 A3 B3 E4",
    "D/F#": "F#2 D2 A3 D4 E4 F#4",
    "Em": "E2 B2 G3 B3 D4 F#4",
    "F#m": "F#2 C#3 F#3 A3 C#4 E4",
    "G": "G2 D2 F#3 A3 B3 D4",
    "A/G": "G2 G2 E3 A3 C#4 E4",
    "Asus": "A2 E2 G3 B3 D4 E4",
    "A7": "A2 E2 G3 A3 C#4 E4",
    "Bm": "B1 F#2 F#3 A3 D4 F#4",
}

_OPENING = "-:1 F#5:1 A5:1 E5:3 F#5:1 D5:1 | C#5:3 E5:1 A4:4 | -:1 B4:1 D5:1 A5:3 G5:1 F#5:1 |"
_CLIMB = "E5:4 -:1 D5:1 E5:1 F#5:1 | B5:3 C#6:1 D6:2 C#6:1 A5:1 | B5:3 A5:1 F#5:2 D5:2 |"


class Section(NamedTuple):
    chords: str
    keys: str = ""
    flute: str = ""
    # Patterns of one bar, a character for each eighth, with `.` for silence.
    ripple: str = "........"  # which note of the voicing the mallets play, an octave up
    kick: str = "........"
    brush: str = "........"
    shaker: str = "........"


SECTIONS = (
    Section(
        "D:8 | F#m:8 | G:8 | Asus:8 | Bm:8 | F#m:8 | Em:8 | Asus:8",
        keys=f"""{_OPENING} E5:6 -:2 | -:1 F#5:1 A5:1 B5:3 A5:1 F#5:1 | A5:3 E5:1 C#5:2 E5:2 |
            F#5:3 G5:1 F#5:1 D5:1 B4:2 | D5:3 E5:3 -:2""",
        kick="x.......",
        shaker="..x...x.",
    ),
    Section(
        "D:8 | F#m:8 | G:8 | Asus:8 | Bm:8 | G:8 | Em:4 A7:4 | D6:8",
        keys=f"{_OPENING} {_CLIMB} G5:2 F#5:1 E5:3 C#5:2 | D5:6 -:2",
        ripple="0.2.1.31",
        kick="x..x....",
        brush="..x...x.",
        shaker="xxxxxxxx",
    ),
    Section(
        "G:8 | A/G:8 | F#m:8 | Bm:8 | Em:8 | D/F#:8 | G:8 | Asus:4 A7:4",
        flute="""B4:3 D5:3 F#5:2 | E5:6 C#5:1 B4:1 | A4:3 C#5:3 E5:2 | D5:6 -:1 F#5:1 |
            G5:3 F#5:3 E5:2 | A5:3 F#5:3 D5:2 | B5:3 A5:3 G5:2 | A5:4 G5:2 E5:2""",
        ripple="01302313",
        kick="x.......",
        brush="....x...",
        shaker=".x.x.x.x",
    ),
    Section(
        "D:8 | F#m:8 | G:8 | Asus:8 | Bm:8 | G:8 | Em:8 | Asus:4 A7:4",
        keys=f"{_OPENING} {_CLIMB} G5:2 F#5:1 E5:3 B4:2 | D5:4 C#5:3 -:1",
        flute="F#4:4 A4:4 | A4:4 E4:2 F#4:2 | G4:4 B4:4 | A4:6 -:2 | D5:4 F#5:4 | D5:4 B4:4 | B4:4 G4:4 | E4:6 -:2",
        ripple="0.213.21",
        kick="x..x.x..",
        brush="..x...x.",
        shaker="xxxxxxxx",
    ),
)


def read(line: str) -> Iterator[tuple[int, str, int]]:
    """The start, name and length of each note or chord."""
    for number, bar in enumerate(line.split("|") if line else ()):
        start = number * BAR
        for name, length in (word.split(":") for word in bar.split()):
            if name != "-":
                yield start, name, int(length)
            start += int(length)
        if start != (number + 1) * BAR:
            raise ValueError(f"this bar does not last {BAR} eighths: {bar.strip()}")
