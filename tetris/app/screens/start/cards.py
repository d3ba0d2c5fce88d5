"""A mode as a card, with the player's best and medal."""

from collections.abc import Callable

from tetris.app.parts import REST
from tetris.app.shell import App
from tetris.app.words import best_of, setup_description, setup_name, streak_name
from tetris.core.modes import MODES
from tetris.profile.choices import chosen_setup
from tetris.text import _
from tetris.ui.cards import Card


def mode_card(
    app: App,
    mode: str,
    action: Callable[[], object],
    *,
    label: str = "",
    note: str = "",
    primary: bool = False,
    stretch: int = 40,
    lines: int = 1,
    with_best: bool = True,
    blank: bool = False,
) -> Card:
    """A `blank` one reads no records."""
    setup, kind = chosen_setup(app.settings, mode), MODES[mode]
    note = note or (_(kind.description) if kind.custom else setup_description(setup))
    value, badge, today = "", None, app.host.clock()[1]
    if not blank and with_best:
        streak = app.records.streak(mode, today) if kind.dated else 0
        value = streak_name(streak) if streak else best_of(app.records, setup)
    if not blank and app.parts.holds(REST) and app.records.standing(setup.mode).records:
        from tetris.app.honours import badge_of

        badge = badge_of(app.records, setup, today)
    label = label or (_(kind.title) if kind.custom else setup_name(setup))
    return Card(label, action, mode, note=note, value=value, badge=badge, primary=primary, stretch=stretch, lines=lines)
