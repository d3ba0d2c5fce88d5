"""Looking for a perfect clear, and showing it."""

from collections.abc import Iterator

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.practice.easel import board_of
from tetris.app.screens.practice.sharing import SharePages
from tetris.app.shell import App
from tetris.app.words import out_of
from tetris.bot.reach import Reach
from tetris.bot.solver import MAX_PIECES, Solver
from tetris.coach.exercise import Exercise, Step, line
from tetris.core.board import Board
from tetris.core.pieces import Piece
from tetris.core.position import Position
from tetris.core.rules import MODERN
from tetris.formats.fumen import Page
from tetris.text import N_, _, ngettext
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label, progress
from tetris.ui.pictures import board_picture
from tetris.ui.sheet import Content

_SHOWN_EVERY = 150


class Solving(Screen):
    title = N_("Perfect clear")

    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self._position, self._board = position, board_of(position.setup().board)
        self._solver = self._solver_for(half_turns=True)
        self._moves: list[tuple[Board, Piece]] = []
        self._shown, self._shown_at, self._note = 1, app.now, ""
        self.jobs.append(self._solve())

    @property
    def name(self) -> str:
        return "solving" if self.jobs else "solved"

    def content(self) -> Content:
        if self.jobs:
            words = ngettext("Trying {count} piece…", "Trying {count} pieces…", self._solver.count)
            cancel = Button(_("Cancel"), self.app.pop, centred=True)
            return self.titled([Label(words.format(count=self._solver.count)), progress(self._solver.progress), cancel])
        if not self._moves:
            return self.titled(
                [Label(self._why_none(), 17), Button(_("Back to the board"), self.app.pop, primary=True)]
            )
        count, (board, piece) = len(self._moves), self._moves[self._shown - 1]
        rows = max(6, *(len(each.with_piece(its).rows) + 1 for each, its in self._moves))
        order = " ".join(its.kind for _board, its in self._moves)
        head = [
            board_picture(board, rows, min(22, 200 // rows), piece),
            Label(_("It can be done, in this order: {pieces}").format(pieces=order), centred=True),
        ]
        pages = [Page(tuple(each.text()), its) for each, its in self._moves]
        body = [
            Dial(_("Piece"), self._shown, range(1, count + 1), self._show, lambda number: out_of(number, count)),
            Button(_("Play it with outlines"), self._play, note=self._note, primary=True),
            Button(_("Share"), lambda: self.app.push(SharePages(self.app, pages))),
        ]
        return self.titled(body, head)

    def tick(self, now: float) -> None:
        super().tick(now)
        if self.jobs and now - self._shown_at > _SHOWN_EVERY:
            self._shown_at = now
            self.page.refresh()

    def _solver_for(self, half_turns: bool) -> Solver:
        reach = Reach(MODERN, self.app.settings.handling.srs_plus, half_turns=half_turns)
        return Solver(reach, self._board.bits, self._position.hold + self._position.queue)

    def _solve(self) -> Iterator[None]:
        """A finger has no half turn, so a way without one is worth a second search."""
        if pieces := (yield from self._solver.solve()):
            self._solver = self._solver_for(half_turns=False)
            plain = yield from self._solver.solve()
            pieces, self._note = plain or pieces, "" if plain else _("It needs a half turn.")
        board = self._board
        for piece in pieces or ():
            self._moves.append((board, piece))
            board = board.after(piece)
        self.turn_page()

    def _why_none(self) -> str:
        pieces, cells = len(self._position.hold + self._position.queue), self._board.bits.bit_count()
        if not pieces:
            return _("Choose the pieces first.")
        if cells % 2:
            return _("There is none: an odd number of cells can never be cleared.")
        if not self._solver.exhaustive:
            return _("There is none of up to {count} pieces. Longer ones are not searched.").format(count=MAX_PIECES)
        if not self._solver.count:
            return _("There is none: these pieces are too few to fill the rows.")
        return _("There is none with these pieces, however hold is used.")

    def _show(self, number: int) -> None:
        self._shown = number

    def _play(self) -> None:
        exercise = Exercise("", "", "", self._position, line(*(Step(piece) for _board, piece in self._moves)))
        self.app.go(routes.Exercise(exercise, "solution", _(self.title), outline=1))
