"""The committed files, as a decoder returns them."""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tetris.profile import skins
from tetris.resources import asset
from tetris.sound import COMBO_STEPS
from tools.sounds import effects, music, score
from tools.sounds.waves import RATE, hertz, samples

FOLDER = Path(asset("sounds"))
NAMES = sorted(path.stem for path in FOLDER.iterdir())
EFFECTS = [name for name in NAMES if not name.startswith("music")]
MUSIC = {f"music-{name}": piece for name, piece in score.PIECES.items()}
LEAD_IN = round(music.RATE / 8)
AUDIBLE = 0.002  # where a host starts an effect


@cache
def decoded(name):
    signal, rate = soundfile.read(FOLDER / f"{name}.mp3")
    assert rate == (RATE if name in EFFECTS else music.RATE)
    return signal


def parts_of(name):
    return [name, *(part for number in range(2, 99) if (part := f"{name}-{number}") in NAMES)]


def played(part, delay=0):
    """What a host plays, if its decoder puts `delay` samples in front."""
    signal = np.pad(decoded(part), ((delay, 0), (0, 0)))
    return signal[LEAD_IN:][: music.RATE * int((len(signal) - LEAD_IN) / music.RATE)]


@cache
def loop(name):
    return np.concatenate([played(part) for part in parts_of(name)])


def rms(signal):
    return np.sqrt(np.mean(signal**2))


def click(signal):
    """The largest sample above 14 kHz. Nothing is played up there, but a jump spreads over all frequencies."""
    taps = np.arange(-50, 51)
    high_pass = ((taps == 0) - np.sinc(taps * 28_000 / RATE) * 28_000 / RATE) * np.blackman(len(taps))
    return np.abs(np.convolve(signal, high_pass, "valid")).max()


def pitch(signal):
    return np.abs(np.fft.rfft(signal, 4 * RATE)).argmax() / 4


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_200_000


@pytest.mark.parametrize("name", NAMES)
def test_no_clipping_and_no_offset(name):
    assert 0.05 < np.abs(decoded(name)).max() < 0.7
    assert abs(decoded(name).mean()) < 0.001


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_and_has_no_click(name):
    signal = decoded(name)
    assert signal.ndim == 1
    assert np.argmax(np.abs(signal) > np.abs(signal).max() / 10) < samples(0.005)
    assert np.abs(signal[-samples(0.001) :]).max() < AUDIBLE
    assert click(np.pad(signal, 100)) < AUDIBLE


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_loses_nothing_at_the_rate_at_which_the_page_decodes(name):
    signal = decoded(name)
    power = np.abs(np.fft.rfft(signal)) ** 2
    assert power[np.fft.rfftfreq(len(signal), 1 / RATE) > music.RATE / 2].sum() < power.sum() / 10_000


def test_the_loudest_lock_does_not_clip_at_full_volume():
    names = ["turn", "drop", "clear4", "b2b3", "combo4", "blaze", "perfect", "level", "won"]
    total = sum(np.pad(decoded(name), (0, 3 * RATE - len(decoded(name)))) for name in names)
    assert np.abs(total).max() < 1


def test_a_combo_rises_through_the_key():
    pitches = [pitch(decoded(f"combo{step + 1}")) for step in range(COMBO_STEPS)]
    assert all(higher > lower * 1.1 for lower, higher in pairwise(pitches))
    assert {round(12 * np.log2(each / hertz("D4"))) % 12 for each in pitches} == {0, 2, 4, 7, 9}


def test_a_clear_sounds_the_fuller_the_more_it_is_worth():
    for names in (["clear1", "clear2", "clear3", "clear4"], ["spin", "twist"], ["b2b1", "b2b2", "b2b3"]):
        energies = [np.sum(decoded(name) ** 2) for name in names]
        assert all(fuller > 1.15 * thinner for thinner, fuller in pairwise(energies)), names


@pytest.mark.parametrize("name", MUSIC)
def test_the_music_keeps_to_the_notes_of_d_major(name):
    lowest = round(200 * MUSIC[name].seconds)  # below 200 Hz a drum or a short note has no one pitch
    power = np.abs(np.fft.rfft(loop(name).mean(axis=1)))[lowest:] ** 2
    frequencies = np.fft.rfftfreq(len(loop(name)), 1 / music.RATE)[lowest:]
    semitones = np.round(12 * np.log2(frequencies / hertz("D4"))).astype(int) % 12
    assert np.bincount(semitones, power)[[0, 2, 4, 5, 7, 9, 11]].sum() > 0.95 * power.sum()


@pytest.mark.parametrize("name", MUSIC)
def test_the_music_is_even(name):
    levels = [rms(bar) for bar in np.array_split(loop(name), 8 * len(MUSIC[name].sections))]
    assert 0.065 < min(levels) <= max(levels) < 0.16


@pytest.mark.parametrize("name", MUSIC)
@pytest.mark.parametrize("delay", [0, 529, 1105, 2257])
def test_the_parts_join_seamlessly_whatever_the_decoder_puts_in_front(name, delay):
    parts = parts_of(name)
    assert sum(len(played(part, delay)) for part in parts) == MUSIC[name].seconds * music.RATE
    for before, after in pairwise([*parts, name]):
        seam = np.concatenate([played(before, delay)[-400:], played(after, delay)[:400]])
        unbroken = decoded(after)[LEAD_IN - delay - 400 :][:800]
        assert rms(seam - unbroken) < 0.15 * rms(unbroken), after


def test_the_files_are_what_the_synthesiser_makes():
    made = effects.render() | {name: music.render(piece) for name, piece in MUSIC.items()}
    assert sorted(part for name in made for part in (parts_of(name) if name in MUSIC else [name])) == NAMES
    for name, signal in made.items():
        stored = loop(name) if name in MUSIC else decoded(name)
        assert stored.shape == signal.shape, name
        assert rms(stored - signal) < 0.1 * rms(signal), name


def test_a_skin_can_name_every_piece_but_the_one_for_danger():
    assert {*skins.MUSIC, "brink"} == set(score.PIECES)


def test_the_mixer_decodes_every_file_without_delay_or_padding():
    program = "import sys, pygame.mixer as m; m.init(); print(*(m.Sound(p).get_length() for p in sys.argv[1:]))"
    output = subprocess.check_output(
        [sys.executable, "-c", program, *(FOLDER / f"{name}.mp3" for name in NAMES)],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
    )
    lengths = [len(decoded(name)) / (RATE if name in EFFECTS else music.RATE) for name in NAMES]
    assert list(map(float, output.split())) == pytest.approx(lengths, abs=0.001)


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="E5:3"):
        list(score.read("D5:8 | -:4 E5:3"))
