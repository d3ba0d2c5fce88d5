"""The modes, and the setup that starts a game of one. A new mode is one more entry in MODES."""

from typing import Any, Literal, NamedTuple

from tetris.core.handling import NEVER, Handling
from tetris.core.options import (
    DIG_ROWS,
    FALLING,
    GOALS,
    HAZARDS,
    OPPONENT,
    PIECES,
    RULE_SET,
    SPRINT_LINES,
    START_LEVEL,
    Option,
    Options,
    Value,
    spelled,
)
from tetris.core.rules import CLASSIC, LITE, MODERN, RETRO, RULE_SETS, Rules
from tetris.text import N_

Measure = Literal["score", "lines", "time"]  # a time counts only if the game was won


class Mode(NamedTuple):
    """Rules under a name, and how their games are shown and ranked."""

    title: str
    description: str  # may name its goal as {lines}
    stats: tuple[str, ...]  # shown in play, the most important first
    ranked_by: Measure | None
    rules: Rules
    options: tuple[Option, ...] = ()
    timed: bool = False  # starts after a countdown
    dated: bool = False  # the seed is the player's calendar date
    listed: bool = True  # among the modes in the menu
    custom: bool = False  # the player makes it and can name it; its goal decides its figures, ranking and timing
    people: int = 1  # who play it on one device
    variant: str = ""  # a mode with the same options, offered as a switch on this one's page


_STEADY = MODERN._replace(levels="fixed")
_MARATHON = Mode(
    N_("Marathon"),
    N_("Clear 150 lines as the pieces fall ever faster."),
    ("score", "level", "lines", "clock"),
    "score",
    MODERN._replace(goal_lines=150, entry_delay=50, clear_delay=250),
    (START_LEVEL,),
)
_SPRINT = Mode(
    N_("Sprint"),
    N_("Clear {lines} lines as fast as you can."),
    ("time", "left", "pps", "kpp"),
    "time",
    _STEADY._replace(goal_lines=40),
    timed=True,
)
_ULTRA = Mode(
    N_("Ultra"),
    N_("Score all you can in two minutes."),
    ("remaining", "score", "lines", "pps"),
    "score",
    _STEADY._replace(time_limit=120_000),
    timed=True,
)
_DIG = Mode(
    N_("Dig"),
    N_("Dig through the garbage against the clock."),
    ("time", "garbage", "pieces", "pps"),
    "time",
    _STEADY._replace(dig_rows=10),
    (DIG_ROWS,),
    timed=True,
)
_LITE = Mode(
    N_("Lite"), N_("The bare game: one speed, no score, no previews."), ("lines", "pieces", "clock"), "lines", LITE
)
_ZEN = _STEADY._replace(speed="none", wipes=True, undo=True, hints=True)

MODES = {
    "marathon": _MARATHON._replace(variant="endless"),
    "endless": _MARATHON._replace(
        title=N_("Endless"),
        description=N_("Marathon with no finish line."),
        rules=_MARATHON.rules._replace(goal_lines=0),
        listed=False,
    ),
    "sprint": _SPRINT._replace(options=(SPRINT_LINES,)),
    "ultra": _ULTRA,
    "dig": _DIG,
    "daily": _SPRINT._replace(
        title=N_("Daily"), description=N_("Today’s Sprint: the same pieces for everyone."), dated=True
    ),
    "versus": Mode(
        N_("Versus"),
        N_("Bury the computer before it buries you."),
        ("apm", "sent", "clock"),
        "time",
        _STEADY._replace(seats=2, opponent=1),
        (OPPONENT,),
        timed=True,
    ),
    "duel": Mode(
        N_("Two players"),
        N_("Share a keyboard, or play with pads."),
        ("apm", "sent", "clock"),
        None,
        _STEADY._replace(seats=2),
        timed=True,
        listed=False,
        people=2,
    ),
    "zen": Mode(N_("Zen"), N_("No gravity and no end, with undo and hints."), ("score", "lines", "pieces"), None, _ZEN),
    "lite": _LITE,
    "classic": Mode(
        N_("Classic"),
        N_("The old way: one preview, one turn, no mercy."),
        ("score", "level", "lines", "clock"),
        "score",
        CLASSIC,
    ),
    "retro": Mode(
        N_("Retro"),
        N_("The rules of the 1989 console game."),
        ("score", "level", "lines", "quads", "drought"),
        "score",
        RETRO,
        (START_LEVEL._replace(numbers=range(20)),),
    ),
    "custom": Mode(
        N_("Custom"),
        N_("Make your own rules, keep them and send them to a friend."),
        (),
        None,
        MODERN,
        (RULE_SET, *GOALS, *FALLING, *PIECES, *HAZARDS),
        custom=True,
    ),
    "practice": Mode(
        N_("Practice"),
        N_("Pieces wait until you drop them."),
        (),
        None,
        _ZEN._replace(lock_delay="never", move_limit=NEVER),
        listed=False,
    ),
}


HANDICAPS = range(0, 81, 10)


class Seat(NamedTuple):
    name: str = ""
    handling: Handling | None = None  # by default, the setup's
    handicap: int = 0  # the percentage that it is spared, of the goal's lines and of a room's garbage


class Earlier(NamedTuple):
    """What a game with no end had come to when its log was full, and a new one began."""

    time: int = 0
    score: int = 0
    lines: int = 0
    pieces: int = 0
    keys: int = 0


class Setup(NamedTuple):
    """All that a game depends on besides its inputs."""

    mode: str
    seed: int
    handling: Handling = Handling()
    options: Options = ()  # those that differ from their defaults, in the mode's order
    queue: str = ""
    board: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()  # by default, as many plain ones as the rules have
    online: bool = False  # attacks arrive when the inputs say so, and not at once
    hold: str = ""  # the piece in hold at the start
    earlier: Earlier = Earlier()
    finite: bool = False  # no piece follows the queue
    title: str = ""  # what the player has named a custom game
    condensed: bool = False  # the inputs are not the player's, but place the same pieces in the same time

    @property
    def rules(self) -> Rules:
        mode = MODES[self.mode]
        fields = {option.key: option.field for option in mode.options}
        values: dict[str, Any] = {fields[key]: value for key, value in self.options}
        if self.seats:
            values["seats"] = len(self.seats)
        rules = RULE_SETS[values["name"]] if "name" in values else mode.rules  # a rule set brings all its values
        return rules._replace(**values) if values else rules

    @property
    def table(self) -> str:
        """Which of its mode's tables of records it competes in; "" at the default options."""
        apart = {option.key for option in MODES[self.mode].options if option.own_records}
        return spelled(tuple(pair for pair in self.options if pair[0] in apart))

    @property
    def ranked_by(self) -> Measure | None:
        return self._kind().ranked_by

    @property
    def timed(self) -> bool:
        return self._kind().timed

    @property
    def stats(self) -> tuple[str, ...]:
        return self._kind().stats

    @property
    def is_race(self) -> bool:
        """Whether it is ranked by the time to a number of lines."""
        return self.ranked_by == "time" and self.rules.goal_lines > 0

    @property
    def among_equals(self) -> bool:
        """Whether several play on one device, so that the first seat is no more the player's than another."""
        rules = self.rules
        return rules.seats > 1 and not (rules.opponent or self.online)

    def chosen(self, option: Option) -> Value:
        value: Value = getattr(self.rules, option.field)
        return value

    def choosing(self, **values: Value) -> "Setup":
        """With these options changed, by key. Nothing here checks their range."""
        values = dict(self.options) | values
        pairs = [(option, values.pop(option.key)) for option in MODES[self.mode].options if option.key in values]
        assert not values, f"{self.mode} has no such option: {values}"
        plain = self._replace(options=())
        base = self._replace(options=tuple((each.key, value) for each, value in pairs if each.field == "name"))
        changed = [
            (each.key, value)
            for each, value in pairs
            if value != (plain if each.field == "name" else base).chosen(each)
        ]
        return self._replace(options=tuple(changed))

    def afresh(self) -> "Setup":
        """What starts such a game from its beginning."""
        return Setup(self.mode, self.seed, self.handling, self.options) if any(self.earlier) else self

    def rules_of(self, seat: int) -> Rules:
        rules, spared = self.rules, self.seats[seat].handicap if self.seats else 0
        return rules._replace(goal_lines=rules.goal_lines - rules.goal_lines * spared // 100) if spared else rules

    def handling_of(self, seat: int) -> Handling:
        return (self.seats[seat].handling if self.seats else None) or self.handling

    def _kind(self) -> Mode:
        """The mode or, for a custom game, one that is shown and ranked as its goal asks."""
        if not MODES[self.mode].custom:
            return MODES[self.mode]
        rules = self.rules
        if rules.goal_lines or rules.dig_rows:
            return _SPRINT if rules.goal_lines else _DIG
        if rules.scoring == "none":
            return (
                _ULTRA._replace(stats=("remaining", "lines", "pps"), ranked_by="lines") if rules.time_limit else _LITE
            )
        return _ULTRA if rules.time_limit else _MARATHON
