"""Write the effects and the music: `python -m tools.sounds [FOLDER]`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from tetris.resources import asset
from tools.sounds import effects, music
from tools.sounds.score import PIECES
from tools.sounds.waves import RATE, Signal

# A part of a piece and the margins round it, in seconds. docs/sound.md says how a host uses them.
PART, LEAD_IN, LEAD_OUT = 8, 0.125, 0.04


def write(path: Path, signal: Signal, rate: int, compression: float) -> None:
    soundfile.write(path, signal, rate, bitrate_mode="VARIABLE", compression_level=compression)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Make the effects and the music.")
    parser.add_argument("folder", nargs="?", type=Path, default=asset("sounds"), help="default: assets/sounds")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in effects.render().items():
        write(folder / f"{name}.mp3", signal, RATE, 0.2)
    for name, piece in PIECES.items():
        loop = music.render(piece)
        part = np.arange(-round(LEAD_IN * music.RATE), round((PART + LEAD_OUT) * music.RATE))
        for number, start in enumerate(range(0, len(loop), PART * music.RATE), 1):
            stem = f"music-{name}-{number}" if number > 1 else f"music-{name}"
            write(folder / f"{stem}.mp3", loop.take(start + part, axis=0, mode="wrap"), music.RATE, 0.9)
    print(f"{folder}: {sum(path.stat().st_size for path in folder.glob('*.mp3')):,} bytes")


if __name__ == "__main__":
    main()
