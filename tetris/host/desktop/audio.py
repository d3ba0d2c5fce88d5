"""Sound through pygame.mixer."""

from pathlib import Path

import pygame

from tetris.host.desktop.quiet import quietly
from tetris.resources import asset

_RATE = 44100
_FRAME_BYTES = 4  # 16 bits, stereo
_BUFFER_SAMPLES = 512  # 12 ms, so that an effect starts within a frame
_CHANNELS = 24
_LOOP_START = 0.5  # seconds


def _without_margins(music: pygame.mixer.Sound) -> pygame.mixer.Sound:
    """The part of the file that loops, as docs/sound.md defines it."""
    first = round(_LOOP_START * _RATE)
    end = first + int(music.get_length() - _LOOP_START) * _RATE
    return pygame.mixer.Sound(buffer=music.get_raw()[first * _FRAME_BYTES : end * _FRAME_BYTES])


class MixerAudio:
    def __init__(self) -> None:
        self._files = {path.stem: path for path in Path(asset("sounds")).glob("*")}
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._tune: str | None = None
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            self._files = {}  # there is no device
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)  # channel 0 is the music's

    def play(self, name: str, volume: float, pan: float = 0.0) -> None:
        if name in self._files and (channel := self._sound(name).play()):
            channel.set_volume(volume * min(1.0, 1.0 - pan), volume * min(1.0, 1.0 + pan))

    def music(self, name: str | None, volume: float) -> None:
        if not self._files:
            return
        channel = pygame.mixer.Channel(0)
        if name is None or name not in self._files:
            channel.pause()
            return
        if name != self._tune:
            self._tune = name
            channel.play(_without_margins(pygame.mixer.Sound(self._files[name])), loops=-1)
        channel.set_volume(volume)
        channel.unpause()

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(self._files[name])
        return self._loaded[name]
