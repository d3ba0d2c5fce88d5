"""What a mode can let the player choose. Each option sets one field of the rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tetris.text import N_, NP_

Value = int | str | bool
Options = tuple[tuple[str, Value], ...]


class Numbered(NamedTuple):
    """Makes an option's numbers one choice among its names, with a dial of their own."""

    name: str
    label: str
    default: int


class Option(NamedTuple):
    """Its default is what the mode's rules have in `field`."""

    key: str  # in files and links
    field: str
    label: str
    numbers: Sequence[int] = ()
    names: Mapping[Value, str] = {}  # for the values that are not shown as numbers, or are none
    unit: str = "{number}"  # how a number reads; {seconds} and {clock} are for milliseconds
    stops: Sequence[int] = ()  # the numbers that a dial offers, if not all in their order
    numbered: Numbered | None = None
    title: str = ""  # how it reads in the name of a game
    note: str = ""  # under its dial; may name the {step} that it is at, and their {count}
    always_named: bool = False  # even at its default
    own_records: bool = True  # results at different values do not compare

    @property
    def scale(self) -> int:
        """How many of its units a typed 1 stands for."""
        return 1 if "{number" in self.unit else 1000

    def allows(self, value: object) -> bool:
        if type(value) is int and value in self.numbers:
            return True
        return any(type(named) is type(value) and named == value for named in self.names)


def spelled(options: Options) -> str:
    """As in a link."""
    return "&".join(f"{key}={value}".lower() for key, value in options)


START_LEVEL = Option(
    "level", "level", N_("Start level"), range(1, 31), title=N_("{mode} from level {value}"), own_records=False
)
DIG_ROWS = Option("rows", "dig_rows", N_("Rows"), (10, 18, 100), title=N_("{mode} {value}"), always_named=True)
_LADDER = {  # from the bottom up; release 1.0 had only 1 to 5
    6: N_("Newcomer"),
    1: N_("Beginner"),
    7: N_("Amateur"),
    2: N_("Casual"),
    8: N_("Regular"),
    3: N_("Skilled"),
    9: N_("Veteran"),
    4: N_("Expert"),
    10: N_("Elite"),
    5: N_("Master"),
}
OPPONENT = Option(
    "opponent",
    "opponent",
    N_("Opponent"),
    range(1, len(_LADDER) + 1),
    dict(_LADDER.items()),
    stops=tuple(_LADDER),
    title=N_("{mode} · {value}"),
    note=N_("Step {step} of {count}"),
    always_named=True,
)
SPRINT_LINES = Option("lines", "goal_lines", N_("Lines"), (20, 40, 100), title=N_("{mode} {value}"))

RULE_SET = Option(
    "rules",
    "name",
    N_("Rule set"),
    names={"modern": N_("Modern"), "retro": N_("Retro"), "classic": N_("Classic"), "lite": N_("Lite")},
)
_NONE: Mapping[Value, str] = {0: N_("None")}
_OFF_OR_ON: Mapping[Value, str] = {False: N_("Off"), True: N_("On")}
_MILLISECONDS = N_("{number} ms")

GOALS = (  # of which a game has one at most
    Option(
        "lines",
        "goal_lines",
        N_("Lines"),
        range(1, 10_000),
        _NONE,
        stops=(*range(1, 1001), 2000, 5000, 9999),
        numbered=Numbered(N_("Lines"), N_("Lines"), 40),
        title=N_("{mode} · lines: {value}"),
    ),
    Option(
        "time",
        "time_limit",
        N_("Time"),
        range(1000, 3_600_001, 1000),
        _NONE,
        "{clock}",
        stops=(*range(10_000, 300_000, 10_000), *range(300_000, 3_600_001, 60_000)),
        numbered=Numbered(N_("Time"), N_("Time"), 180_000),
        title=N_("{mode} · {value}"),
    ),
    Option(
        "rows",
        "dig_rows",
        N_("Garbage rows"),
        range(1, 1001),
        _NONE,
        stops=(*range(1, 101), 200, 500, 1000),
        numbered=Numbered(N_("Garbage"), N_("Rows"), 10),
        title=N_("{mode} · rows: {value}"),
    ),
)
FALLING = (
    Option(
        "gravity",
        "speed",
        N_("Gravity"),
        range(5001),
        {
            "modern": N_("Modern"),
            "retro": N_("Retro"),
            "classic": N_("Classic"),
            "none": NP_("gravity", "None"),
            0: N_("Instant"),
        },
        _MILLISECONDS,
        (*range(0, 100, 10), *range(100, 1000, 50), *range(1000, 5001, 500)),
        Numbered(N_("Steady"), N_("Time a row"), 500),
    ),
    Option(
        "lock",
        "lock_delay",
        N_("Lock delay"),
        range(50, 5001),
        {"modern": N_("By level"), "fall": N_("Next fall")},
        _MILLISECONDS,
        (*range(50, 1000, 50), *range(1000, 5001, 500)),
        Numbered(N_("Fixed"), N_("Time to lock"), 500),
    ),
)
PIECES = (
    Option(
        "randomiser",
        "randomizer",
        N_("Randomiser"),
        names={"bag": N_("Bags of seven"), "reroll": N_("Few repeats"), "independent": N_("Any piece")},
    ),
    Option("previews", "previews", N_("Previews"), range(6)),
    Option("hold", "hold", NP_("box", "Hold"), names=_OFF_OR_ON),
    Option("ghost", "ghost", N_("Ghost piece"), names=_OFF_OR_ON),
    Option(
        "spins", "spins", N_("Spins"), names={"t": N_("T only"), "all": N_("All pieces"), "none": NP_("spins", "None")}
    ),
)
HAZARDS = (
    Option(
        "rising",
        "rising",
        N_("Rising garbage"),
        range(1000, 60_001),
        {0: N_("Off")},
        N_("{seconds:g} s"),
        range(1000, 30_001, 1000),
        Numbered(N_("On"), N_("Time between rows"), 5000),
    ),
    Option(
        "stack",
        "stack",
        N_("Stack"),
        names={"shown": N_("Shown"), "fading": N_("Fading"), "invisible": N_("Invisible")},
    ),
)
