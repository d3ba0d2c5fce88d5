"""One move, weighed against the best that keeps to the player's plan.

Its cost is how much less the best line that starts with it is worth. The line may leave the plan, and may be the one
that the player really played, so every doubt goes to the player.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from tetris.bot.reach import Landings, Placement, Reach, anchor_of, piece_at
from tetris.bot.search import Line, Search
from tetris.coach.finesse import Means
from tetris.coach.hindsight import made_good
from tetris.coach.plan import WEIGHTS, Aim, Plan, Within
from tetris.coach.reasons import Fault, Outcome, Reason, reasons
from tetris.coach.turns import Turn
from tetris.play.work import Work

_AT_ONCE = 1.0  # what the very next board counts for, beside the one at the end of a line
_MARGIN = 60  # by which another move must look better at once
_TWO_BAGS = 14
_PLAIN, _MATTER_OF_TASTE, _MAYBE_A_ROOF = 200, 400, 500  # the least cost; a new hole costs about 300
_PLAIN_FAULTS: tuple[Fault, ...] = ("blocks_well", "covers_hole", "overhang", "misses_clear", "spoils_slot")


class Case(NamedTuple):
    turn: Turn
    after: Sequence[Turn]
    plan: Plan


class Effort(NamedTuple):
    rivals: int  # other moves
    depth: int  # pieces
    width: int  # lines
    own_width: int  # lines that start with the player's move
    strictness: float  # the share of the least cost that it asks for


QUICK, DEEP = Effort(12, 3, 3, 3, 0.5), Effort(70, 6, 10, 20, 1)


class Weighed(NamedTuple):
    cost: float
    reason: Reason
    line: list[Placement]  # the better move, and those that follow it
    others: list[Placement]  # moves that also lack the fault, and look better


class Scales:
    def __init__(self, means: Means) -> None:
        self._rules, self._half_turns = means.rules, "flip" in means.turns
        self._reaches: dict[tuple[bool, bool], tuple[Reach, Within]] = {}
        self._searches: dict[tuple[Aim, bool, bool], tuple[Search, Search]] = {}

    def weigh(self, case: Case, effort: Effort) -> Work[Weighed | None]:
        """None unless the move has a plain fault that costs enough."""
        free, planned = self._searches_for(case)
        sight = case.turn.sight
        own = yield from _as_played(free, case.turn)
        if not own:
            return None
        rivals = yield from self._rivals(case, planned, own[0], effort.rivals)
        if not rivals:
            return None
        rest = sight.queue[1 : effort.depth]
        lines = yield from planned.extended(_weighted(list(rivals)), rest, effort.width)
        why = next(found for line, found in rivals.items() if line.first == lines[0].first)
        least = effort.strictness * _least_cost(why, case)
        best = lines[0].worth
        cost = best - own[0].worth * _AT_ONCE - (yield from _really_worth(free, case, len(lines[0].steps)))
        if cost >= least:
            defended = yield from free.extended(_weighted(own), rest, effort.own_width)
            cost = min(cost, best - defended[0].worth)
        if cost < least or not _can_make(free.reach, sight.board.bits, lines[0].first):
            return None
        line = [Placement(piece_at(shape, anchor), spin) for (shape, anchor, spin), _ in lines[0].steps]
        others = [other.first for other, found in rivals.items() if found.fault == why.fault]
        return Weighed(cost, why, line, [other for other in others if other != line[0]])

    def _searches_for(self, case: Case) -> tuple[Search, Search]:
        """One that is free, and one that keeps to the plan."""
        aim, moves = case.plan.aim, (case.turn.sight.srs_plus, case.turn.sight.hurried)
        if moves not in self._reaches:
            self._reaches[moves] = Reach(self._rules, *moves), Within(self._rules, *moves, self._half_turns)
        free, within = self._reaches[moves]
        within.well = case.plan.well
        if (aim, *moves) not in self._searches:
            self._searches[aim, *moves] = Search(free, WEIGHTS[aim]), Search(within, WEIGHTS[aim])
        return self._searches[aim, *moves]

    def _rivals(self, case: Case, search: Search, own: Line, most: int) -> Work[dict[Line, Reason]]:
        """The moves in the plan that look better at once, and lack a fault of the player's that was never made good."""
        turn, after, plan = case
        state, queue = turn.sight.state, turn.sight.queue
        bits, spare, chain = state[:3]
        landings: dict[str, Landings] = {}
        for kind in dict.fromkeys(queue[0] + spare):
            if start := search.reach.entering(kind, bits):
                landings[kind] = search.reach.landings(bits, start)
                yield
        was, got = Outcome(bits), Outcome(bits, turn.played)
        rivals: dict[Line, Reason] = {}
        excused: dict[Reason, bool] = {}
        for line in (yield from search.openings(state, queue[0], landings))[:most]:
            if line.worth <= own.worth + _MARGIN:
                break
            best = Outcome(bits, line.first)
            burns_the_well = best.cells & plan.well and best.burns and not was.holes and not got.cells & plan.well
            for why in () if burns_the_well else reasons(was, got, best, plan, chain):
                if why not in excused:
                    excused[why] = made_good(why, turn, after)
                if not excused[why]:
                    rivals[line] = why
                    break
            yield
        if any(meant and why.fault in _PLAIN_FAULTS for why, meant in excused.items()):  # then so was its shape
            return {line: why for line, why in rivals.items() if why.fault in _PLAIN_FAULTS}
        return rivals


def _least_cost(why: Reason, case: Case) -> float:
    """To a player who spins, an overhang may be a roof, and a game that stops soon after it cannot show that."""
    if why.fault == "overhang" and case.plan.aim == "spins":
        return _MAYBE_A_ROOF if len(case.after) >= _TWO_BAGS else inf
    return _PLAIN if why.fault in _PLAIN_FAULTS else _MATTER_OF_TASTE


def _as_played(search: Search, turn: Turn) -> Work[list[Line]]:
    piece, spin = turn.played
    landing = {piece.kind: [(piece.shape, spin, anchor_of(piece))]}
    return (yield from search.openings(turn.sight.state, turn.sight.queue[0], landing))


def _really_worth(search: Search, case: Case, length: int) -> Work[float]:
    """The worth of the line of this length that the player played."""
    lines: list[Line] = []
    for turn in (case.turn, *case.after[: length - 1]):
        lines += yield from _as_played(search, turn)
    return sum(line.earned for line in lines[:-1]) + lines[-1].worth if len(lines) == length else -inf


def _weighted(openings: list[Line]) -> list[Line]:
    """Let the very next board count as well: the search can repair a mess more neatly than a person can."""
    extras = [round(line.worth * _AT_ONCE) for line in openings]
    return [
        line._replace(worth=line.worth + extra, earned=line.earned + extra)
        for line, extra in zip(openings, extras, strict=True)
    ]


def _can_make(reach: Reach, bits: int, placement: Placement) -> bool:
    """Without a lock delay, nobody can count on a tuck."""
    start = reach.entering(placement.piece.kind, bits)
    route = reach.route(bits, start, placement) if start else None
    if route is None or ("soft" in route and reach.rules.lock_delay == "fall"):
        return False
    return len(route) - route.count("soft") < reach.rules.move_limit
