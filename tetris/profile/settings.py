"""What the player can set. A new setting is one line in SETTINGS: storage and the settings screens follow it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tetris.core.handling import RANGES, Handling
from tetris.core.modes import DIG_ROWS, OPPONENT, START_LEVEL
from tetris.profile.bindings import DEFAULT_KEYS, DEFAULT_PAD, Bindings, read_bindings
from tetris.profile.storage import Storage, compact_json, keep, parse_json
from tetris.profile.themes import THEMES

PREFIX = "v1/setting/"
SWITCH = (False, True)


class Setting(NamedTuple):
    page: str  # the settings page that shows it; empty for what the game only remembers
    label: str
    default: Any
    values: Sequence[Any] = SWITCH
    unit: str = ""
    note: str = ""


def _handling(name: str, label: str, unit: str, note: str) -> Setting:
    values = range(RANGES[name][0], RANGES[name][1] + 1) if name in RANGES else SWITCH
    return Setting("Handling", label, getattr(Handling(), name), values, unit, note)


SETTINGS = {
    "das": _handling("das", "DAS", "ms", "The wait before a held direction repeats."),
    "arr": _handling("arr", "ARR", "ms", "The time between repeats; 0 slides all the way."),
    "sdf": _handling("sdf", "SDF", "×", "How much faster soft drop falls; 0 is instant."),
    "dcd": _handling("dcd", "DCD", "ms", "How long a held direction waits on a new piece."),
    "guard": _handling("guard", "Drop guard", "ms", "Ignores a hard drop this soon after a piece locked by itself."),
    "keep_charge": _handling("keep_charge", "Keep charge", "", "Letting go of one direction keeps the other’s DAS."),
    "srs_plus": _handling("srs_plus", "SRS+ kicks", "", "The I kicks alike to the left and to the right."),
    "fresh_soft": _handling("fresh_soft", "Fresh soft drop", "", "Each piece needs its own press of soft drop."),
    "quick_restart": Setting("Keyboard", "Restart on a single press", False),
    "touch": Setting("Touch", "Controls", "gestures", ("gestures", "buttons")),
    "left_handed": Setting("Touch", "Left-handed", False),
    "drag": Setting("Touch", "Drag sensitivity", 100, range(50, 201, 10), "%"),
    "flick": Setting("Touch", "Flick sensitivity", 100, range(50, 201, 10), "%"),
    "vibration": Setting("Touch", "Vibration", True),
    "effects": Setting("Sound", "Effects", 70, range(0, 101, 5), "%"),
    "music": Setting("Sound", "Music", 40, range(0, 101, 5), "%"),
    "muted": Setting("Sound", "Mute", False),
    "theme": Setting("Look", "Theme", "dark", tuple(THEMES)),
    "colour_blind": Setting("Look", "Colour-blind pieces", False, note="Safer colours, and a pattern for each piece."),
    "ghost": Setting("Look", "Ghost piece", True),
    "grid": Setting("Look", "Grid", True),
    "motion": Setting("Look", "Motion", "system", ("system", "full", "reduced")),
    "shake": Setting("Look", "Shake", True),
    "particles": Setting("Look", "Particles", True),
    "endless": Setting("", "Endless", False),
    **{
        option.key: Setting("", option.label, option.default, option.values)
        for option in (START_LEVEL, DIG_ROWS, OPPONENT)
    },
    "taught_gestures": Setting("", "", False),
    "taught_keys": Setting("", "", False),
    "offered_install": Setting("", "", False),
}
BINDINGS = {"keys": DEFAULT_KEYS, "pad": DEFAULT_PAD}

HANDLING_PRESETS = {
    "relaxed": {"das": 250, "arr": 60, "sdf": 10, "dcd": 0, "guard": 200},
    "standard": {name: getattr(Handling(), name) for name in RANGES},
    "quick": {"das": 133, "arr": 17, "sdf": 40, "dcd": 0, "guard": 80},
    "competitive": {"das": 100, "arr": 0, "sdf": 0, "dcd": 17, "guard": 50},
}


def parse(name: str, text: str) -> Any:
    """The value that `text` stores for this setting, or None if it is damaged or out of range."""
    value = parse_json(text)
    if name in BINDINGS:
        return read_bindings(value, BINDINGS[name])
    setting = SETTINGS[name]
    return value if type(value) is type(setting.default) and value in setting.values else None


class Settings:
    """Each value has its own key, so damage costs one value and two tabs never undo each other's changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._values: dict[str, Any] = {}
        self.revision = 0  # rises with each change, for whoever caches what follows from the values
        self.load()

    def load(self) -> None:
        self._values = {name: setting.default for name, setting in SETTINGS.items()} | BINDINGS
        for key in self._storage.keys(PREFIX):
            name = key.removeprefix(PREFIX).replace("-", "_")
            if name in self._values and (value := parse(name, self._storage.read(key) or "")) is not None:
                self._values[name] = value
        self.revision += 1

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        if value != self._values[name]:
            self._values[name] = value
            self.revision += 1
            key = PREFIX + name.replace("_", "-")
            stored = self._storage.read(key)
            if stored is not None and (parse(name, stored) is None or parse(name, stored) != parse_json(stored)):
                keep(self._storage, key, stored)
            self._storage.write(key, compact_json(value))

    @property
    def handling(self) -> Handling:
        return Handling(*(self._values[name] for name in Handling._fields))

    @property
    def keys(self) -> Bindings:
        keys: Bindings = self._values["keys"]
        return keys

    @property
    def pad(self) -> Bindings:
        pad: Bindings = self._values["pad"]
        return pad
