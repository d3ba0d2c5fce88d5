"""Reads the files in assets/skins, which docs/skins.md describes."""

import os
import sys
from functools import cache
from typing import NamedTuple

from tetris.core.modes import MODES
from tetris.core.pieces import KINDS
from tetris.profile.skin_text import Colour, File, SkinError
from tetris.resources import asset, identity
from tetris.text import N_

BLOCKS = ("joined", "flat", "square", "pixel", "glow")
SCENERIES = ("plain", "peaks", "dunes", "sea", "pines", "city", "road", "cave", "orbit", "bricks")
MUSIC = ("stroll", "stride", "chase", "arcade")
OTHER = "other"  # stands for the menus, and for any mode that a skin does not name
PART = "skins"  # the late part that holds all but the default
COLOURS = ("background", "panel", "raised", "well", "rim", "text", "muted", "danger", "good")
_OURS = (N_("dark"), N_("light"), N_("high contrast"), N_("neon"), N_("retro"))  # listed first
_ENDING = ".ini"


class Place(NamedTuple):
    scenery: str
    top: Colour  # of the sky
    horizon: Colour
    light: Colour  # of the sun, the stars and lit windows
    land: Colour


class Skin(NamedTuple):
    colours: dict[str, Colour]
    pieces: dict[str, list[Colour]]  # the usual colour, and the colour-blind one
    blocks: str
    rounded: bool
    window: bool  # the place shows faintly through the well
    music: tuple[str, ...]
    modes: dict[str, tuple[Colour, list[Place]]]
    borrowed: dict[str, str]  # by mode, the skin that it wears instead
    logo: dict[str, tuple[str, ...]]  # the rows of "title" and "icon"


@cache
def files() -> dict[str, str]:
    """The path within assets/ of each skin, by its name."""
    found = {
        file.lower().removesuffix(_ENDING).replace("-", " "): "skins/" + file
        for file in sorted(os.listdir(asset("skins")))
        if file.lower().endswith(_ENDING) and file[0] != "."
    }
    return {name: found[name] for name in (*_OURS, *found) if name in found}


def default_name() -> str:
    name = identity().get("skin", "dark").lower().removesuffix(_ENDING).replace("-", " ")
    if name not in files():
        raise SkinError(f'the "skin" in assets/identity.json is {name!r}, but assets/skins has {", ".join(files())}')
    return name


def is_here(name: str) -> bool:
    """In the page, a skin is an empty file until it has been fetched."""
    return sys.platform != "emscripten" or os.path.getsize(asset(files()[name])) > 0


@cache
def load(name: str) -> Skin:
    path = files()[name]
    with open(asset(path), "rb") as file:
        data = file.read()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    return parse(text, "assets/" + path)


def logo(skin: Skin, part: str) -> tuple[str, ...]:
    """The rows of the "title" or the "icon": the skin's own, else the default skin's, else a T."""
    return skin.logo.get(part) or load(default_name()).logo.get(part, ("TTT", ".T."))


def check_all() -> None:
    """Read every skin afresh, and raise for the first mistake."""
    files.cache_clear()
    load.cache_clear()
    for name in [default_name(), *files()]:
        load(name)


def parse(text: str, path: str) -> Skin:
    file = File(text, path)
    colours, pieces = file.section("colours", COLOURS, ("accent",)), file.section("pieces", (*KINDS.lower(), "garbage"))
    style, logo = (
        file.section("style", ("blocks", "corners", "window", "music")),
        file.section("logo", (), ("title", "icon")),
    )
    places = {
        name: Place(line.word(0, SCENERIES), *line.colours(4, after=1)) for name, line in file.lines("places").items()
    }
    return Skin(
        {name: line.colours(1)[0] for name, line in colours.items()},
        {"#" if name == "garbage" else name.upper(): line.colours(2) for name, line in pieces.items()},
        style["blocks"].only(BLOCKS),
        style["corners"].only(("round", "square")) == "round",
        style["window"].only(("yes", "no")) == "yes",
        style["music"].rest(0, MUSIC),
        {
            name: (line.colour(0), [places[place] for place in line.rest(1, places)])
            for name, line in file.section("modes", (OTHER,), MODES).items()
        },
        {
            mode: line.only([name.replace(" ", "-") for name in files()]).replace("-", " ")
            for mode, line in file.section("borrow", (), MODES).items()
        },
        {name: line.picture() for name, line in logo.items()},
    )
