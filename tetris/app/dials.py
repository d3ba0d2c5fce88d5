"""A setting, or an option of a mode, as a widget."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from tetris.app.words import value_name
from tetris.core.modes import Setup
from tetris.core.options import Option, Value
from tetris.profile.settings import Section, Setting, Settings
from tetris.text import _, capitalised
from tetris.text.numbers import percent
from tetris.ui.inputs import Dial


def dial(settings: Settings, setting: Setting[Any]) -> Dial:
    change, words = partial(settings.change, setting), partial(written, setting.unit)
    return Dial(_(setting.label), getattr(settings, setting.name), setting.values, change, words, _(setting.note))


def dials(settings: Settings, section: Section, without: Container[str] = ()) -> list[Dial]:
    table = settings.table().values()
    return [dial(settings, setting) for setting in table if setting.section == section and setting.name not in without]


def option_dials(setup: Setup, option: Option, change: Callable[[Setup], object]) -> list[Dial]:
    """One, and after it a second while a `numbered` option is at one of its numbers."""
    chosen, names = setup.chosen(option), [name for name in option.names if name not in option.numbers]
    choose = partial(_choose, setup, option, change)
    if not option.numbered:
        values = [*names, *(option.stops or option.numbers)]
        note = option.note and _(option.note).format(step=values.index(chosen) + 1, count=len(values))
        return [Dial(_(option.label), chosen, values, choose, partial(value_name, option), note)]
    number = option.numbered.default if chosen in names else chosen
    words = {name: option.names[name] for name in names} | {number: option.numbered.name}
    kind = Dial(_(option.label), chosen, list(words), choose, lambda value: _(words[value]))
    return [kind] if chosen in names else [kind, number_dial(setup, option, change)]


def number_dial(setup: Setup, option: Option, change: Callable[[Setup], object]) -> Dial:
    """For an option that is at one of its numbers."""
    assert option.numbered
    chosen, choose = int(setup.chosen(option)), partial(_choose, setup, option, change)
    numbers = sorted({*(option.stops or option.numbers), chosen})
    return Dial(_(option.numbered.label), chosen, numbers, choose, partial(value_name, option), scale=option.scale)


def _choose(setup: Setup, option: Option, change: Callable[[Setup], object], value: Value) -> None:
    change(setup.choosing(**{option.key: value}))


def written(unit: str, value: int | str, frames: bool = True) -> str:
    if isinstance(value, str):
        return capitalised(_(value))
    if unit == "ms" and not frames:
        return _("{time} ms").format(time=value)
    if unit == "ms":
        return _("{time} ms · {frames:.1f} f").format(time=value, frames=value * 0.06)  # at 60 a second
    if unit == "%":
        return percent(value)
    return _("Instant") if (unit, value) == ("×", 0) else f"{value}{unit}"
