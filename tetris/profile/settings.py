"""What the player can set. A new setting is one line in `Settings`: storage and the settings screens follow it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from tetris.core.handling import RANGES, Handling
from tetris.core.options import DIG_ROWS, OPPONENT, START_LEVEL
from tetris.profile import skins
from tetris.profile.bindings import DEFAULT_KEYS, DEFAULT_PAD, read_bindings
from tetris.profile.storage import Storage, aside, compact_json, parse_json
from tetris.text import N_

PREFIX = "v1/setting/"

Section = Literal["handling", "keyboard", "gamepad", "touch", "sound", "look"]

_T = TypeVar("_T")
_DEFAULT = Handling()


class Setting(Generic[_T]):
    """An attribute of `Settings` that is stored when it is set. One with no section is only remembered."""

    def __init__(
        self,
        default: _T,
        section: Section | None = None,
        label: str = "",
        values: Sequence[object] = (False, True),
        unit: str = "",
        note: str = "",
    ) -> None:
        self.default, self.section, self.label = default, section, label
        self.values, self.unit, self.note = values, unit, note

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, PREFIX + name.replace("_", "-")

    def __set__(self, settings: "Settings", value: _T) -> None:
        settings.change(self, value)

    if TYPE_CHECKING:  # at run time the value is read from the instance, with no call

        def __get__(self, settings: "Settings", owner: type) -> _T: ...

    def parse(self, text: str) -> Any:
        """The value that `text` stores, or None if it is damaged or out of range."""
        value = parse_json(text)
        if isinstance(self.default, dict):
            return read_bindings(value, self.default)
        return value if type(value) is type(self.default) and value in self.values else None


class _Text(Setting[str]):
    def parse(self, text: str) -> Any:
        value = parse_json(text)
        return value if isinstance(value, str) and value.isprintable() else None


class _Texts(Setting[dict[str, str]]):
    def parse(self, text: str) -> Any:
        value = parse_json(text)
        return value if isinstance(value, dict) and all(isinstance(item, str) for item in value.values()) else None


class _SkinSetting(Setting[str]):
    """Its values are the files in assets/skins, which an import is too early to read."""

    section, label, unit, note = "look", N_("Theme"), "", ""
    default = property(lambda self: skins.default_name())
    values = property(lambda self: tuple(skins.files()))

    def __init__(self) -> None:
        pass


def _handling(name: str, label: str, unit: str, note: str) -> Setting[int]:
    return Setting(getattr(_DEFAULT, name), "handling", label, range(RANGES[name][0], RANGES[name][1] + 1), unit, note)


class Settings:
    """Each value has its own key, so damage costs one value and two tabs never undo each other's changes."""

    das = _handling("das", N_("DAS"), "ms", N_("The wait before a held direction repeats."))
    arr = _handling("arr", N_("ARR"), "ms", N_("The time between repeats; 0 slides all the way."))
    sdf = _handling("sdf", N_("SDF"), "×", N_("How much faster soft drop falls; 0 is instant."))
    dcd = _handling("dcd", N_("DCD"), "ms", N_("How long a held direction waits on a new piece."))
    guard = _handling(
        "guard", N_("Drop guard"), "ms", N_("Ignores a hard drop this soon after a piece locked by itself.")
    )
    keep_charge = Setting(
        False, "handling", N_("Keep charge"), note=N_("Letting go of one direction keeps the other’s DAS.")
    )
    srs_plus = Setting(False, "handling", N_("SRS+ kicks"), note=N_("The I kicks alike to the left and to the right."))
    fresh_soft = Setting(
        False, "handling", N_("Fresh soft drop"), note=N_("Each piece needs its own press of soft drop.")
    )
    keys = Setting(DEFAULT_KEYS)
    pad = Setting(DEFAULT_PAD)
    quick_restart = Setting(False, "keyboard", N_("Restart on a single press"))
    touch = Setting("gestures", "touch", N_("Controls"), (N_("gestures"), N_("buttons")))
    left_handed = Setting(False, "touch", N_("Left-handed"))
    drag = Setting(100, "touch", N_("Drag sensitivity"), range(50, 201, 10), "%")
    flick = Setting(100, "touch", N_("Flick sensitivity"), range(50, 201, 10), "%")
    vibration = Setting(True, "touch", N_("Vibration"))
    effects = Setting(70, "sound", N_("Effects"), range(0, 101, 5), "%")
    music = Setting(40, "sound", N_("Music"), range(0, 101, 5), "%")
    muted = Setting(False, "sound", N_("Mute"))
    theme = _SkinSetting()
    colour_blind = Setting(
        False, "look", N_("Colour-blind pieces"), note=N_("Safer colours, and a pattern for each piece.")
    )
    ghost = Setting(True, "look", N_("Ghost piece"))
    grid = Setting(True, "look", N_("Grid"))
    motion = Setting("system", "look", N_("Motion"), (N_("system"), N_("full"), N_("reduced")))
    shake = Setting(True, "look", N_("Shake"))
    particles = Setting(True, "look", N_("Particles"))
    language = _Text("", label=N_("Language"))  # empty follows the browser or the system
    player_name = _Text("")
    choices = _Texts({})  # see choices.py, which falls back on the next four
    endless = Setting(False, label=N_("Endless"))
    level = Setting(1, values=START_LEVEL.numbers)
    rows = Setting(10, values=DIG_ROWS.numbers)
    opponent = Setting(OPPONENT.stops[0], values=OPPONENT.numbers)
    taught_gestures = Setting(False)
    taught_keys = Setting(False)
    gesture_hints = Setting(0, values=range(10**6))  # a digit for each hint
    key_hints = Setting(0, values=range(10**6))
    offered_install = Setting(False)

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.revision = 0  # rises with each change, for whoever caches what follows from the values
        self.load()

    @classmethod
    def table(cls) -> dict[str, Setting[Any]]:
        return {name: setting for name, setting in vars(cls).items() if isinstance(setting, Setting)}

    def load(self) -> None:
        stored, before = self._storage.texts(PREFIX), dict(vars(self))
        for name, setting in self.table().items():
            value = setting.parse(stored[setting.key]) if setting.key in stored else None
            vars(self)[name] = setting.default if value is None else value
        if vars(self) != before:
            self.revision += 1

    def change(self, setting: Setting[_T], value: _T) -> None:
        if value != vars(self)[setting.name]:
            vars(self)[setting.name] = value
            self.revision += 1
            values, stored = {setting.key: compact_json(value)}, self._storage.read(setting.key)
            if stored is not None and (setting.parse(stored) is None or setting.parse(stored) != parse_json(stored)):
                values |= aside(setting.key, stored)
            self._storage.change(values)

    @property
    def handling(self) -> Handling:
        return Handling(*(getattr(self, name) for name in Handling._fields))


HANDLING_PRESETS = {
    N_("Relaxed"): {"das": 250, "arr": 60, "sdf": 10, "dcd": 0, "guard": 200, "fresh_soft": False},
    N_("Standard"): {name: getattr(_DEFAULT, name) for name in (*RANGES, "fresh_soft")},
    N_("Quick"): {"das": 133, "arr": 17, "sdf": 40, "dcd": 0, "guard": 80, "fresh_soft": False},
    # An instant soft drop that was still held would slam the next piece.
    N_("Competitive"): {"das": 100, "arr": 0, "sdf": 0, "dcd": 17, "guard": 50, "fresh_soft": True},
}
