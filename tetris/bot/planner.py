"""Ranks a player's placements turn after turn: on another thread if the host has one, and otherwise in small steps."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, NamedTuple

from tetris.bot.reach import Placement, Reach
from tetris.bot.search import Search
from tetris.bot.turn import ranked, reach_in
from tetris.bot.weights import Weights
from tetris.core.pieces import Piece
from tetris.formats import setups
from tetris.formats.snapshot import freeze, thaw
from tetris.play.work import Work, finish

if TYPE_CHECKING:
    from tetris.core.game import Game
    from tetris.play.work import Worker

_WORTH_A_THREAD = 10  # a smaller budget costs about as much as asking does


class Effort(NamedTuple):
    budget: int
    sight: int
    holds: bool


class Planner:
    def __init__(self, effort: Effort, worker: Worker | None = None) -> None:
        self._effort = effort
        self._worker = worker if effort.budget >= _WORTH_A_THREAD else None
        self._ticket: int | None = None  # of the question that the worker has
        self._answer = ""
        self._search: Search | None = None
        self.reach: Reach | None = None  # as of the last ranking
        if self._worker:
            self._worker.start()

    def is_waiting(self) -> bool:
        """While it is, `ranking` must not be resumed or begun again."""
        if self._worker and self._ticket is not None:
            if (answer := self._worker.answer(self._ticket)) is None:
                return True
            self._ticket, self._answer = None, answer
        return False

    def ranking(self, game: Game, weights: Weights) -> Work[list[Placement]]:
        """Every placement open to the player now, the best first."""
        self.reach = reach = reach_in(game, self.reach)
        if self._worker:
            yield  # the first step is taken in a frame, and the rest can be between them
            question = json.dumps([setups.to_fields(game.setup), freeze(game), self._effort, weights])
            self._ticket, self._answer = self._worker.ask(question), ""
            yield
            if self._answer:
                shapes = game.rules.shapes
                found = json.loads(self._answer)
                return [Placement(Piece(shapes[kind].turns[turn], x, y), spin) for kind, turn, x, y, spin in found]
        if not self._search or (self._search.reach, self._search.weights) != (reach, weights):
            self._search = Search(reach, weights)
        lines = yield from ranked(game, self._search, *self._effort)
        return [line.first for line in lines]


_planners: dict[tuple[int, Effort], Planner] = {}  # by seat, since each goes on from its last search


def answer(question: str) -> str:
    """What the other thread does with a question."""
    fields, frozen, effort, weights = json.loads(question)
    game, effort = thaw(frozen, setups.from_fields(fields)), Effort(*effort)
    planner = _planners.setdefault((game.seat, effort), Planner(effort))
    found = finish(planner.ranking(game, Weights(*weights)))
    return json.dumps([(piece.kind, piece.shape.turn, piece.x, piece.y, spin) for piece, spin in found])
