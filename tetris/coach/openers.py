"""Openers: their shapes, and every order in which some bags let them be built."""

from functools import cache
from typing import NamedTuple

from tetris.bot.bits import cleared, full_rows
from tetris.bot.reach import Placement, Reach, placements
from tetris.bot.solver import choices
from tetris.coach.exercise import Exercise, Step, stored
from tetris.coach.goals import Goal, Quest, Standing
from tetris.core.deal import bag
from tetris.core.pieces import KINDS
from tetris.core.position import Position
from tetris.core.rules import MODERN
from tetris.play.work import finish

# A picture's rows go from top to bottom. "#" is what the stage before left, and "t" a T that spins in.
Picture = tuple[str, ...]

_PIECES_TO_A_GOAL = 11  # ten for four rows, and one for hold
_MOST_DEALS = 500


class Opener(NamedTuple):
    name: str
    title: str
    about: str
    stages: tuple[tuple[Picture, ...], ...]  # each is one of several pictures, and is finished before the next
    goal: Goal | None = None  # to meet afterwards

    def mirrored(self) -> "Opener":
        stages = tuple(tuple(Position(picture).mirrored().board for picture in stage) for stage in self.stages)
        return self._replace(stages=stages)

    def allows(self, first_bag: str) -> bool:
        return bool(_builder(self._replace(stages=self.stages[:1], goal=None)).steps(first_bag))

    def drill(self, first_bag: str, seed: int) -> Exercise | None:
        """The later bags are the first from `seed` with which it can be finished. None if there are none."""
        count = _PIECES_TO_A_GOAL if self.goal else 1 + sum(len(_Plan.of(stage[0]).left) for stage in self.stages)
        for _ in range(_MOST_DEALS if self.allows(first_bag) else 0):
            queue = first_bag
            while len(queue) < count:
                more, seed = bag(seed, "")
                queue += more
            if steps := _builder(self).steps(queue[:count]):
                return Exercise(self.name, self.title, self.about, Position((), queue[:count]), steps, self.goal)
        return None


@cache
def openers() -> list[Opener]:
    return [
        Opener(
            data["name"],
            data["title"],
            data["about"],
            tuple(tuple(map(tuple, stage)) for stage in data["stages"]),
            Goal(*data["goal"]) if "goal" in data else None,
        )
        for data in stored("openers")
    ]


class _Plan(NamedTuple):
    """What is left of one picture."""

    board: int  # as it will be when all is placed, before any clear
    left: tuple[tuple[str, int], ...]  # each piece's letter and cells

    @staticmethod
    def of(picture: Picture) -> "_Plan":
        cells = dict.fromkeys("#t" + KINDS, 0)
        for index, letter in enumerate("".join(reversed(picture))):
            if letter != ".":
                cells[letter] |= 1 << index
        return _Plan(sum(cells.values()), tuple(item for item in cells.items() if item[1] and item[0] != "#"))

    @property
    def placed(self) -> int:
        return self.board ^ sum(cells for _, cells in self.left)

    def after(self, letter: str, cells: int) -> "_Plan | None":
        """None if it is too soon for this piece: only a spin clears, and then all the rows that it is meant to."""
        full = full_rows(self.placed | cells)
        if full != (full_rows(self.board) if letter == "t" else 0):
            return None
        rest = tuple((other, cleared(its, full)) for other, its in self.left if other != letter)
        return _Plan(cleared(self.board, full), rest)


class _Builder:
    """It uses no half turn, which a finger does not have."""

    def __init__(self, opener: Opener) -> None:
        self._stages, self._goal = [[*map(_Plan.of, stage)] for stage in opener.stages], opener.goal
        self._reach = Reach(MODERN, half_turns=False)
        self._moves: dict[tuple[int, str, int], Placement | None] = {}
        self._trees: dict[tuple[int, tuple[_Plan, ...], str], tuple[Step, ...] | None] = {}

    def steps(self, queue: str) -> tuple[Step, ...]:
        self._trees.clear()
        return self._tree(0, tuple(self._stages[0]), queue) or ()

    def _tree(self, stage: int, plans: tuple[_Plan, ...], pieces: str) -> tuple[Step, ...] | None:
        """The moves that lead to the end: none if this is the end, and None if it cannot be reached."""
        if done := next((plan for plan in plans if not plan.left), None):
            if stage + 1 < len(self._stages):
                onward = tuple(plan for plan in self._stages[stage + 1] if plan.placed == done.board)
                return self._tree(stage + 1, onward, pieces)
            quest = self._goal and Quest(self._goal, self._reach).answer(Standing(done.board), pieces, len(pieces))
            return () if not quest or finish(quest) else None
        if (stage, plans, pieces) not in self._trees:
            branches: dict[tuple[Placement, str], list[_Plan]] = {}
            for plan in plans:
                for kind, later in choices(pieces):
                    for letter, cells in plan.left:
                        move = letter.upper() == kind and self._move(plan.placed, letter, cells)
                        if move and (rest := plan.after(letter, cells)):
                            branches.setdefault((move, later), []).append(rest)
            trees = [(move, self._tree(stage, tuple(rests), later)) for (move, later), rests in branches.items()]
            steps = tuple(Step(move.piece, move.spin, then=then) for move, then in trees if then is not None)
            self._trees[stage, plans, pieces] = steps or None
        return self._trees[stage, plans, pieces]

    def _move(self, bits: int, letter: str, cells: int) -> Placement | None:
        if (bits, letter, cells) not in self._moves:
            start = self._reach.entering(letter.upper(), bits)
            moves = placements(self._reach.landings(bits, start)) if start else []
            fitting = [move for move in moves if move.piece.bits == cells and (letter != "t" or move.spin == "full")]
            self._moves[bits, letter, cells] = (
                (fitting[0] if letter == "t" else Placement(fitting[0].piece)) if fitting else None
            )
        return self._moves[bits, letter, cells]


_builder = cache(_Builder)
