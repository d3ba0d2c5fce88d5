"""Write the effects and the music: `python -m tools.sounds [FOLDER]`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from tetris.resources import asset
from tools.sounds import effects, music
from tools.sounds.waves import RATE, Signal, samples

# The margins round the music's loop, in seconds. docs/sound.md says how a host uses them.
LEAD_IN, LEAD_OUT = 0.5, 0.25


def write(path: Path, signal: Signal, compression: float) -> None:
    soundfile.write(path, signal, RATE, bitrate_mode="VARIABLE", compression_level=compression)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Make the effects and the music.")
    parser.add_argument("folder", nargs="?", type=Path, default=asset("sounds"), help="default: assets/sounds")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in effects.render().items():
        write(folder / f"{name}.mp3", signal, 0.2)
    loop = music.render()
    write(folder / "music.mp3", np.concatenate([loop[-samples(LEAD_IN) :], loop, loop[: samples(LEAD_OUT)]]), 0.5)
    print(f"{folder}: {sum(path.stat().st_size for path in folder.glob('*.mp3')):,} bytes")


if __name__ == "__main__":
    main()
