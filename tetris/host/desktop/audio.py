"""Sound through pygame.mixer."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path

import pygame

from tetris.host.desktop.quiet import quietly
from tetris.resources import asset

_RATE = 44100
_FRAME_BYTES = 4  # 16 bits, stereo
_BUFFER_SAMPLES = 512  # 12 ms, so that an effect starts within a frame
_CHANNELS = 24
_PART_START = 0.125  # seconds
_CROSSFADE = 500  # milliseconds


@lru_cache(maxsize=2)
def _joined(first: Path) -> pygame.mixer.Sound:
    """The loop that a piece's parts make, as docs/sound.md defines it."""
    others = takewhile(Path.exists, (first.with_stem(f"{first.stem}-{number}") for number in count(2)))
    return pygame.mixer.Sound(buffer=b"".join(map(_without_margins, (first, *others))))


def _without_margins(path: Path) -> bytes:
    part = pygame.mixer.Sound(path)
    first = round(_PART_START * _RATE)
    end = first + int(part.get_length() - _PART_START) * _RATE
    return part.get_raw()[first * _FRAME_BYTES : end * _FRAME_BYTES]


class MixerAudio:
    def __init__(self) -> None:
        self._files = {path.stem: path for path in Path(asset("sounds")).glob("*")}
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._tune: str | None = None
        self._channel = 0  # the tune's; 0 and 1 take turns
        self._player = ThreadPoolExecutor(1)  # decoding a piece takes many frames
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            self._files = {}  # there is no device
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(2)

    def play(self, name: str, volume: float, pan: float = 0.0) -> None:
        if name in self._files and (channel := self._sound(name).play()):
            channel.set_volume(volume * min(1.0, 1.0 - pan), volume * min(1.0, 1.0 + pan))

    def music(self, name: str | None, volume: float) -> None:
        if self._files:
            self._player.submit(self._follow, name, volume)

    def _follow(self, name: str | None, volume: float) -> None:
        channel = pygame.mixer.Channel(self._channel)
        if name is None or name not in self._files:
            channel.pause()
        elif name == self._tune:
            channel.set_volume(volume)
            channel.unpause()
        else:
            loop = _joined(self._files[name])
            channel.fadeout(_CROSSFADE)
            self._tune, self._channel = name, 1 - self._channel
            channel = pygame.mixer.Channel(self._channel)
            channel.stop()
            channel.set_volume(volume)
            channel.play(loop, loops=-1, fade_ms=_CROSSFADE)

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(self._files[name])
        return self._loaded[name]
