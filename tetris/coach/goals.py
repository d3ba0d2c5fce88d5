"""What a puzzle asks for, and a search for a way to get there."""

from typing import Literal, NamedTuple

from tetris.bot.bits import cleared, full_rows, height, shadow
from tetris.bot.reach import Placement, Reach, placements
from tetris.bot.solver import Solver, choices
from tetris.core.board import FULL_ROW
from tetris.core.game import Game
from tetris.core.pieces import WIDTH
from tetris.play.work import Work
from tetris.text import _, ngettext

GoalKind = Literal["rows", "spin", "dig", "combo", "perfect"]


class Standing(NamedTuple):
    """As much of a game as any goal depends on."""

    bits: int
    garbage: int = 0  # the cells of the rows that hold some
    lines: int = 0
    streak: int = 0
    spun: int = 0  # the rows of the last clear, if that was a full T-spin

    @staticmethod
    def of(game: Game) -> "Standing":
        stack, rows = game.stack, game.stack.board.text()[::-1]
        garbage = sum(FULL_ROW << y * WIDTH for y, row in enumerate(rows) if "#" in row)
        spun = stack.last.rows if stack.last and stack.last.spin == "full" else 0
        return Standing(stack.board.bits, garbage, stack.lines, stack.streak, spun)

    def after(self, move: Placement) -> "Standing":
        bits = self.bits | move.piece.bits
        if not (full := full_rows(bits)):
            return Standing(bits, self.garbage, self.lines)
        rows = full.bit_count()
        spun = rows if move.spin == "full" else 0
        return Standing(cleared(bits, full), cleared(self.garbage, full), self.lines + rows, self.streak + 1, spun)


class Goal(NamedTuple):
    kind: GoalKind
    amount: int = 0  # rows in all, rows in one T-spin, or clears in a row

    def met(self, now: Standing) -> bool:
        match self.kind:
            case "rows":
                return now.lines >= self.amount
            case "spin":
                return now.spun >= self.amount
            case "combo":
                return now.streak >= self.amount
            case "dig":
                return not now.garbage
        return now.lines > 0 and not now.bits

    def beyond(self, now: Standing, moves: int) -> bool:
        """Whether counting alone shows that so many more pieces are too few."""
        if self.kind == "combo":
            return now.streak + moves < self.amount
        if self.kind == "dig":
            return (now.garbage & ~now.bits).bit_count() > 4 * moves
        tall = height(now.bits)
        rows = {"rows": self.amount - now.lines, "spin": self.amount, "perfect": tall}[self.kind]
        gaps = sorted([WIDTH - (now.bits >> y * WIDTH & FULL_ROW).bit_count() for y in range(max(tall, rows))])
        return sum(gaps[:rows]) > 4 * moves

    def words(self) -> str:
        match self.kind:
            case "rows":
                return ngettext("Clear {rows} row.", "Clear {rows} rows.", self.amount).format(rows=self.amount)
            case "spin":
                spins = _("Make a T-spin single."), _("Make a T-spin double."), _("Make a T-spin triple.")
                return spins[self.amount - 1]
            case "combo":
                return _("Clear a row with every piece.")
            case "dig":
                return _("Clear all the grey rows.")
        return _("Empty the board.")


class Quest:
    """Tries every move. With `drops_only`, no piece ends up under another."""

    def __init__(self, goal: Goal, reach: Reach, drops_only: bool = False) -> None:
        self._goal, self._reach, self._drops_only = goal, reach, drops_only
        self._failed: set[tuple[Standing, str, int]] = set()

    def answer(self, now: Standing, pieces: str, moves: int, first: str = "") -> Work[list[Placement] | None]:
        """At most `moves` of `pieces` that meet the goal, beginning with the kind `first` if that is given."""
        goal, reach = self._goal, self._reach
        if goal.kind == "perfect":
            found = yield from Solver(reach, now.bits, pieces, first).solve()
            return [Placement(piece) for piece in found] if found and len(found) <= moves else None
        for kind, later in choices(pieces):
            start = reach.entering(kind, now.bits)
            if (
                not start
                or first not in ("", kind)
                or (goal.kind == "spin" and kind != "T" and "T" not in later[:moves])
            ):
                continue
            yield
            for move in placements(reach.landings(now.bits, start)):
                if self._drops_only and move.piece.bits & shadow(now.bits):
                    continue
                if goal.met(after := now.after(move)):
                    return [move]
                if moves > 1 and (after, later, moves) not in self._failed and not goal.beyond(after, moves - 1):
                    if rest := (yield from self.answer(after, later, moves - 1)):
                        return [move, *rest]
                    self._failed.add((after, later, moves))
        return None
