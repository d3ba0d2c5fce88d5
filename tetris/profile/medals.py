"""What each mode's medals take. They follow from the records, so nothing about them is stored."""

from typing import Literal, NamedTuple

from tetris.core.modes import Setup
from tetris.core.options import OPPONENT
from tetris.profile.record import COUNTED, Record
from tetris.profile.records import setup_of
from tetris.profile.standing import Standing
from tetris.text import N_

OPPONENTS = OPPONENT.stops  # the weakest first
NAMES = (N_("Bronze"), N_("Silver"), N_("Gold"), N_("Platinum"), N_("Diamond"))

# An "opponent" is the rank of the strongest that was beaten, and a "total" is of the lines in all games.
Unit = Literal["time", "score", "lines", "opponent", "total"]


class Ladder(NamedTuple):
    unit: Unit
    steps: tuple[int, ...]  # for each medal; a time is negative, as in a record's merit
    goal: int = 0  # the lines or rows that times are for; another goal takes them in proportion, to the second

    def tier(self, merit: int | None) -> int:
        """How many medals that earns."""
        return 0 if merit is None else sum(merit >= step for step in self.steps)


_SPRINT = Ladder("time", (-300_000, -160_000, -100_000, -60_000, -36_000), goal=40)
_LADDERS = {
    "sprint": _SPRINT,
    "daily": _SPRINT,
    "dig": Ladder("time", (-180_000, -90_000, -50_000, -30_000, -18_000), goal=10),
    "marathon": Ladder("score", (5_000, 30_000, 120_000, 300_000, 550_000)),
    "endless": Ladder("score", (5_000, 30_000, 150_000, 500_000, 1_000_000)),
    "ultra": Ladder("score", (2_500, 6_000, 12_000, 24_000, 45_000)),
    "versus": Ladder("opponent", tuple(map(OPPONENTS.index, range(1, 6)))),
    "zen": Ladder("total", (50, 250, 1_000, 5_000, 20_000)),
    "lite": Ladder("lines", (10, 40, 100, 200, 400)),
    "classic": Ladder("score", (1_500, 4_000, 8_000, 14_000, 22_000)),
    "retro": Ladder("score", (3_000, 20_000, 100_000, 300_000, 700_000)),
}


def ladder_of(setup: Setup) -> Ladder | None:
    ladder = _LADDERS.get(setup.mode)
    if not (ladder and ladder.goal):
        return ladder
    goal = setup.rules.goal_lines or setup.rules.dig_rows
    seconds = (-step * goal // ladder.goal // 1000 for step in ladder.steps)
    return Ladder(ladder.unit, tuple(-1000 * each for each in seconds), goal)


def medal_of(standing: Standing, setup: Setup, without: Record | None = None) -> int:
    """The player's tier, from 0 for none; or what it would be `without` that game."""
    ladder = ladder_of(setup)
    if not ladder:
        return 0
    if ladder.unit == "total":
        counted = without and without.weight == COUNTED and not without.taken_over
        return ladder.tier(standing.totals.lines - (without.lines if without and counted else 0))
    if ladder.unit == "opponent":
        beaten = (setup_of(game).rules.opponent for game in standing.all_best() if game != without)
        return ladder.tier(max(map(OPPONENTS.index, beaten), default=None))
    return ladder.tier(next((game.merit for game in standing.best(setup.table) if game != without), None))
