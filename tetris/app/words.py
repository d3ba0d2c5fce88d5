"""How records and setups are put into words."""

from tetris.core.game import Game
from tetris.core.modes import MODES, Measure, Setup
from tetris.core.options import OPPONENT, Option, Value
from tetris.profile.record import Record
from tetris.profile.records import Records
from tetris.text import _, current, ngettext
from tetris.text.numbers import clock, numeral


def value_name(option: Option, value: Value) -> str:
    return _(option.names[value]) if value in option.names else number_name(option, int(value))


def number_name(option: Option, number: int) -> str:
    return _(option.unit).format(number=number, seconds=number / 1000, clock=clock(number, exact=False))


def game_name(mode: str, seed: int) -> str:
    """Such as "Zen" or "Daily, 2 Jan 2027"."""
    title, dated = _(MODES[mode].title), MODES[mode].dated and 2000_01_01 <= seed <= 2999_12_31
    return _("{mode}, {date}").format(mode=title, date=date_name(seed)) if dated else title


def setup_name(setup: Setup) -> str:
    """Such as "Dig 18" or "Marathon from level 5"."""
    if setup.online:
        return _("Race") if setup.rules.goal_lines else _("Battle")
    mode, changed = MODES[setup.mode], dict(setup.options)
    name = game_name(setup.mode, setup.seed)
    for option in mode.options:
        if option.title and (option.always_named or option.key in changed):
            name = _(option.title).format(mode=name, value=value_name(option, setup.chosen(option)))
    return setup.title or name


def setup_description(setup: Setup) -> str:
    """The mode's own words or, for a custom game, how it differs from the plain one."""
    mode, changed = MODES[setup.mode], dict(setup.options)
    if not (mode.custom and changed):
        return _(mode.description).format(lines=setup.rules.goal_lines)
    return " · ".join(
        _("{option}: {value}").format(option=_(option.label), value=value_name(option, changed[option.key]))
        for option in mode.options
        if option.key in changed
    )


def name_of(game: Game) -> str:
    """Whoever plays that board of a match."""
    seats, opponent = game.setup.seats, game.rules.opponent
    if seats and seats[game.seat].name:
        return seats[game.seat].name
    if opponent and not seats:
        return value_name(OPPONENT, opponent) if game.seat else _("Player")
    return _("Player {number}").format(number=game.seat + 1)


def measured_by(record: Record) -> Measure:
    """A time that was not a win counts for nothing, so the lines stand in for it."""
    if record.ranked_by == "time" and record.won:
        return "time"
    return "score" if record.ranked_by in ("score", "") else "lines"


def measure(record: Record) -> str:
    """The figure that the game is ranked by."""
    if (figure := measured_by(record)) == "lines":
        return lines(record.lines)
    return clock(record.time) if figure == "time" else numeral(record.score)


def best_of(records: Records, setup: Setup) -> str:
    best = records.best(setup)
    return _("Best {result}").format(result=measure(best[0])) if best else ""


def streak_name(days: int) -> str:
    return ngettext("{days}-day streak", "{days}-day streak", days).format(days=days)


def margin(record: Record, other: Record) -> str:
    difference = abs((record.merit or 0) - (other.merit or 0))
    if record.ranked_by != "time":
        return numeral(difference)
    return _("{seconds:.3f} s").format(seconds=difference / 1000) if difference < 60_000 else clock(difference)


def gestures(left_handed: bool) -> dict[str, str]:
    """By the button that each stands for."""
    left, right = _("Tap the left half"), _("Tap the right half")
    return {
        "left": _("Drag left"),
        "right": _("Drag right"),
        "soft": _("Drag down slowly"),
        "hard": _("Flick down"),
        "cw": left if left_handed else right,
        "ccw": right if left_handed else left,
        "hold": _("Swipe up"),
    }


def date_name(date: int) -> str:
    month = date // 100 % 100
    if not 1 <= month <= 12:
        return _("Undated")
    return current().date.format(day=date % 100, month=current().months[month - 1], year=date // 10000)


def pieces(count: int) -> str:
    return ngettext("{count:,} piece", "{count:,} pieces", count).format(count=count)


def lines(count: int) -> str:
    return ngettext("{count:,} line", "{count:,} lines", count).format(count=count)


def out_of(done: int, total: int) -> str:
    return _("{done} of {all}").format(done=done, all=total)


def age(now: int, then: int) -> str:
    """Nothing if that is not known, or was told by a wrong clock."""
    if not 0 < then <= now + 60_000:
        return ""
    minutes = max(0, now - then) // 60_000
    if minutes < 120:
        return _("{count} min ago").format(count=minutes) if minutes else _("just now")
    if (hours := minutes // 60) < 48:
        return ngettext("{count} hour ago", "{count} hours ago", hours).format(count=hours)
    return ngettext("{count} day ago", "{count} days ago", hours // 24).format(count=hours // 24)
