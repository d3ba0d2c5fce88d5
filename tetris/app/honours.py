"""The player's medals and the Daily's calendar, as the menus show them."""

from pygame import Rect

from tetris.app.words import streak_name, value_name
from tetris.core.modes import MODES, Setup
from tetris.core.options import OPPONENT
from tetris.profile.medals import NAMES, OPPONENTS, Ladder, ladder_of, medal_of
from tetris.profile.record import Record
from tetris.profile.records import Records
from tetris.text import N_, _
from tetris.text.numbers import clock, numeral
from tetris.ui.calendar import calendar, week_items
from tetris.ui.cards import Badge
from tetris.ui.medals import Honour, medal, medal_row
from tetris.ui.widget import Kit, Widget
from tetris.view.canvas import Layer

_AIMS = {
    "time": N_("Finish within {step}"),
    "score": N_("Score {step}"),
    "lines": N_("Clear {step} lines"),
    "opponent": N_("Beat {step}"),
    "total": N_("Clear {step} lines in all"),
}


def badge_of(records: Records, setup: Setup, today: int) -> Badge:
    """The medal, and for a dated mode the last week."""
    standing = records.standing(setup.mode)
    tier = medal_of(standing, setup)

    def paint(kit: Kit, area: Rect) -> Layer:
        edge, size = kit.px(3), min(kit.px(34), area.height - kit.px(4), area.width * 2 // 5)
        items = [medal(tier, area.right - edge - size // 2, area.top + edge + size // 2, size)] if tier else []
        if standing.days and area.width > kit.px(110):
            items += week_items(kit, area.left + edge, area.top + edge, standing.days, today, setup.mode)
        return items

    return Badge(_medal_name(tier) if tier else "", paint)


def medals_of(records: Records, setup: Setup) -> list[Widget]:
    if not (ladder := ladder_of(setup)):
        return []
    tier = medal_of(records.standing(setup.mode), setup)
    aims = (_("{medal}: {aim}").format(medal=_(name), aim=_aim(ladder, index)) for index, name in enumerate(NAMES))
    spoken = ". ".join((_medal_name(tier) if tier else _("No medal yet"), *aims))
    return [medal_row([_step(ladder, index) for index in range(len(NAMES))], tier, spoken)]


def new_medal(records: Records, setup: Setup, record: Record) -> int:
    """The tier that this game has brought, if it has."""
    standing = records.standing(setup.mode)
    tier = medal_of(standing, setup)
    return tier if tier > medal_of(standing, setup, without=record) else 0


def next_target(records: Records, setup: Setup, won: int) -> list[Widget]:
    """The next medal, under the one that has just been `won`, if any."""
    ladder, tier = ladder_of(setup), medal_of(records.standing(setup.mode), setup)
    if not ladder:
        return []
    if tier == len(NAMES):
        about = _("There is none higher. Next: beat your best.") if setup.ranked_by else _("There is none higher.")
        return [Honour(_medal_name(tier), about, True, tier)]
    if won:
        about = _("Next: {medal}. {aim}").format(medal=_(NAMES[tier]), aim=_aim(ladder, tier))
        return [Honour(_("{medal} medal won").format(medal=_(NAMES[won - 1])), about, True, won)]
    return [Honour(_("Next: {medal}").format(medal=_(NAMES[tier])), _aim(ladder, tier), False, tier + 1)]


def calendar_of(records: Records, mode: str, today: int) -> list[Widget]:
    if not MODES[mode].dated:
        return []
    streak = records.streak(mode, today)
    heading = streak_name(streak) if streak else _("Finish today’s to start a streak")
    return [calendar(heading, set(records.standing(mode).days), today, mode)]


def _medal_name(tier: int) -> str:
    return _("{medal} medal").format(medal=_(NAMES[tier - 1]))


def _aim(ladder: Ladder, index: int) -> str:
    return _(_AIMS[ladder.unit]).format(step=_step(ladder, index))


def _step(ladder: Ladder, index: int) -> str:
    step = ladder.steps[index]
    if ladder.unit == "opponent":
        return value_name(OPPONENT, OPPONENTS[step])
    return clock(-step, exact=False) if ladder.unit == "time" else numeral(step)
