"""The computer as a player: it thinks in small steps, and taps buttons at the pace of its level."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.bot.planner import Effort, Planner
from tetris.bot.reach import Placement
from tetris.bot.turn import taps_to
from tetris.bot.weights import LINES, QUADS, Weights, weights_for
from tetris.core.deal import below
from tetris.core.game import Game
from tetris.core.handling import NEVER
from tetris.core.modes import Setup
from tetris.formats.file import MAX_INPUTS, MAX_TIME, Input, Replay, of_seat
from tetris.play.match import Match
from tetris.play.work import Work, Worker


class Skill(NamedTuple):
    pace: int  # milliseconds for a piece
    sight: int  # how many pieces it plans for
    budget: int  # how many lines it extends for each
    holds: bool = True
    slips: int = 0  # how many pieces in a hundred go somewhere worse
    weights: Weights | None = None  # by default, those for the mode's aim


# In the ladder's order. Records are kept against each number, so none may change its skill.
SKILLS = {
    6: Skill(2000, sight=1, budget=1, holds=False, slips=35, weights=QUADS),
    1: Skill(2000, sight=1, budget=1, holds=False, slips=25, weights=LINES),
    7: Skill(1800, sight=1, budget=1, slips=26, weights=QUADS),
    2: Skill(1400, sight=1, budget=1, slips=6),
    8: Skill(1100, sight=1, budget=1, slips=2),
    3: Skill(900, sight=2, budget=4, slips=2),
    9: Skill(700, sight=3, budget=6, slips=1),
    4: Skill(550, sight=4, budget=12),
    10: Skill(325, sight=4, budget=16, slips=4),
    5: Skill(320, sight=6, budget=72),
}
TOP_LEVEL = 5

_WORST_SLIP = 6  # places down the ranking
_MOST_TAPS = 200  # more than both players need for a piece each


class Player:
    def __init__(self, level: int, skill: Skill | None = None, opening: int = 0, worker: Worker | None = None) -> None:
        """Bots on the same pieces play alike, unless each has its own `opening`: a place down its first ranking."""
        self._opening = opening
        self.skill = skill = skill or SKILLS[level]
        self._planner = Planner(Effort(skill.budget, skill.sight, skill.holds), worker)
        self._turn: tuple[int, int] | None = None  # the one that the rest belongs to
        self._thought: Work[None] | None = None
        self._ranking: list[Placement] = []
        self._due = self._drop_at = NEVER

    def think(self, game: Game) -> bool:
        """Take one small step. False if there is nothing to think about, or its worker is doing so."""
        if self._planner.is_waiting():
            return False
        if not game.falling:
            self._turn, self._thought, self._due = None, None, NEVER
        elif self._turn != _turn_of(game):
            self._turn, self._thought, self._due = _turn_of(game), self._plan(game.copy()), NEVER
        if not self._thought:
            return False
        if next(self._thought, True):
            self._thought = None
        return True

    def due(self) -> int:
        return self._due

    def press(self, game: Game) -> list[str]:
        """The taps to apply now. The route is found afresh, from wherever the piece has fallen to."""
        if game.time < self._due:
            return []
        self._due = NEVER
        if not game.falling or self._turn != _turn_of(game):
            return []
        taps = self._best_taps(game)
        time_left = self._drop_at - game.time
        if time_left <= 0 and not game.rules.hard_drop:
            return [*taps[:-1], "+soft"]
        if time_left <= 0:
            self._turn = None
            return taps
        self._due = self._drop_at
        if _hurried(game, self._drop_at):
            return taps[:-1]
        in_the_air = taps.index("soft") if "soft" in taps else len(taps) - 1
        if not in_the_air:
            return []
        self._due = game.time + time_left // in_the_air
        return taps[:1]

    def _plan(self, game: Game) -> Work[None]:
        assert game.falling
        skill = self.skill
        ranking = yield from self._planner.ranking(game, skill.weights or weights_for(game.setup))
        roll, state = below(100, game.stack.board.bits % 0xFFFF_FFFB + game.stack.pieces)
        slip = 1 + below(_WORST_SLIP, state)[0] if roll < skill.slips else 0
        if not game.stack.pieces:
            slip += self._opening
        self._ranking = ranking[slip:] + ranking[:slip]
        began = game.falling.moved_at
        self._drop_at = max(began + skill.pace, game.guarded_from + game.handling.guard)
        self._due = game.time if _hurried(game, self._drop_at) else began + skill.pace // 3

    def _best_taps(self, game: Game) -> list[str]:
        """To the best placement that is still within reach."""
        assert self._planner.reach
        while self._ranking:
            if taps := taps_to(game, self._planner.reach, self._ranking[0]):
                return taps
            del self._ranking[0]
        return ["hard"]


def _turn_of(game: Game) -> tuple[int, int]:
    return game.stack.pieces, game.stack.board.bits


def _hurried(game: Game, until: int) -> bool:
    """Whether the stack could be in the piece's way by then."""
    assert game.falling
    clearance = game.falling.piece.y - 3 - len(game.stack.board.rows)
    return game.time + clearance * game.falling.interval < until


def play_game(
    setup: Setup, max_pieces: int, on_piece: Callable[[Game], object] | None = None, player: Player | None = None
) -> Replay:
    """Play until the game ends, `max_pieces` have locked or the replay is as long as a file may be.

    The player is by default of the top level. In Versus it meets the opponent that the setup names.
    """
    match = Match(setup)
    game, *others = match.games
    level = game.rules.opponent or 1
    sides = [(player or Player(TOP_LEVEL), game), *((Player(level), other) for other in others)]
    inputs: list[Input] = []
    reported = 0
    match.advance(0)
    while game.status == "playing" and game.stack.pieces < max_pieces and len(inputs) < MAX_INPUTS - _MOST_TAPS:
        for bot, own in sides:
            while bot.think(own):
                pass
        now = max(game.time, min(match.next_due(), *[bot.due() for bot, _ in sides]))
        if now > MAX_TIME:
            break
        match.advance(now)
        for bot, own in sides:
            for tap in bot.press(own):
                inputs.append((now, of_seat(own.seat, tap)))
                match.apply(*inputs[-1])
        match.forget_events()
        if on_piece and game.stack.pieces > reported:
            reported = game.stack.pieces
            on_piece(game)
    return Replay(setup, inputs, game.time, unranked=True)
