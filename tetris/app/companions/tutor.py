"""The directors of practice: of an exercise, and of free play from a position."""

from collections.abc import Iterator, Sequence
from math import inf

from tetris.app import routes
from tetris.app.companions import Director
from tetris.app.companions.prompts import controls_line, sketched
from tetris.app.shell import App
from tetris.bot.turn import reach_in
from tetris.coach.exercise import Step, usual
from tetris.coach.goals import Quest, Standing
from tetris.coach.perfect import forced, known_pieces
from tetris.controls import CommandName
from tetris.core.events import Event, Locked, Moved
from tetris.core.pieces import KINDS, Piece
from tetris.core.position import Position
from tetris.formats.file import Replay
from tetris.layout import Well
from tetris.memo import memo
from tetris.play.playthrough import Playthrough
from tetris.play.session import Session
from tetris.play.work import bounded
from tetris.text import _
from tetris.ui.labels import Heading, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import GAP, PAD, Widget
from tetris.view.canvas import Layer

_APPLAUSE, _REGRET, _SETTLING = 900, 1200, 600
_HINT_STEPS = 400
_WIDEST = 420  # a page's column, in menu units


class Tutor(Director):
    """A piece that leaves the steps is taken back at once. A goal that is missed starts again after a moment."""

    def __init__(self, app: App, route: routes.Exercise) -> None:
        self._route, self._exercise = route, route.exercise
        super().__init__(app, Session(Playthrough(Replay(self._exercise.position.setup(finite=True))), app.grip))
        self.title = route.heading or _("Your mistake")
        self.tools = ("pause", "undo") if route.outline == 1 and not self._exercise.goal else ("pause", "hint", "undo")
        self._helped = route.helped
        self._walked: list[Step] = []
        self._locks: list[int] = []  # the cells of each
        self._revealed = False  # the next step is shown, however faint the outlines are
        self._hinted: Piece | None = None
        self._done_at = self._again_at = self._lock_at = inf
        self._sketch = memo(sketched)
        self._aim()
        least = {"lesson": 146, "mistake": 128, "": 128}.get(route.course, 108)
        self.panel = max(least, self._height_for(None), *map(self._height_for, usual(self._steps)))

    @property
    def _steps(self) -> tuple[Step, ...]:
        """Those that may come next."""
        return self._walked[-1].then if self._walked else self._exercise.steps

    @property
    def _playable(self) -> list[Step]:
        return [step for step in self._steps if forced(self.session.game) in ("", step.target.kind)]

    def content(self) -> Content:
        step = next(iter(self._playable or self._steps), None)
        if not step and not self._exercise.goal:
            step = self._walked[-1]
        return Content(self._words_for(step), centred=True, hints=False)

    def _words_for(self, step: Step | None) -> list[Widget]:
        widgets: list[Widget] = [Heading(self._heading()), Label(self._task(step))]
        by_touch = self.app.controls.device == "touch"
        if buttons := (step and step.buttons) or ((self._way_down(),) if by_touch else ()):
            widgets.append(controls_line(self.app, buttons))
        return widgets

    def _way_down(self) -> str:
        """No hard drop reaches an outline that lies under something."""
        board, cells = self.session.game.stack.board, self.target.cells if self.target else ()
        return "soft" if any(board.filled(x, over) for x, y in cells for over in range(y, len(board.rows))) else "hard"

    def _height_for(self, step: Step | None) -> int:
        """In menu units. Some languages need more lines than English."""
        kit = self.app.kit
        width = min(self.app.safe.width - 2 * kit.px(PAD), kit.px(_WIDEST))
        return round(sum(widget.height(kit, width) / kit.unit + GAP for widget in self._words_for(step)))

    def notes(self, well: Well) -> Layer:
        strength = self._route.outline if self._route.course == "opener" else 0
        return self._sketch(self._shape(), well, self.app.style.theme, strength) if strength else []

    def happened(self, events: Sequence[Event], now: float) -> None:
        for event in events:
            if isinstance(event, Locked) and not self._judge(event, now):
                return
        held = any(isinstance(event, Moved) and event.how == "hold" for event in events)
        if held and self._steps and not self._playable:
            self._take_back(len(self._locks), now, _("No hold here"))
        else:
            if self._hinted and forced(self.session.game) not in ("", self._hinted.kind):
                self._hinted = None
            self._aim()
            self._lock_at = now + _SETTLING if self._in_outline() else inf

    def allows(self, entry: str) -> bool:
        return entry.startswith("-") or self._done_at == self._again_at == inf

    def tick(self, now: float) -> None:
        if now >= self._again_at:
            self._take_back(len(self._walked), now)
        elif now >= self._lock_at:
            self._lock_at = inf
            self.session.press(now, "hard")

    def command(self, name: CommandName, time: float) -> None:
        if self._done_at != inf:
            return
        if name == "undo":
            self.app.sound.cue("back")
            self.session.jobs.clear()
            self._helped = self._helped or bool(self._locks)
            self._take_back(max(0, len(self._locks) - 1), time)
        elif name == "hint":
            self._helped = self._revealed = True
            self.session.jobs[:] = [] if self._steps else [self._find_hint()]
            self._aim()

    def restart(self) -> routes.Exercise:
        return self._route._replace(helped=self._helped or bool(self._locks))

    def sequel(self, now: float) -> routes.Passed | None:
        return routes.Passed(self._route._replace(helped=self._helped)) if now >= self._done_at else None

    def _judge(self, lock: Locked, now: float) -> bool:
        """False if the piece was taken back."""
        if self._steps:
            if not (step := next((step for step in self._steps if step.passed(lock)), None)):
                words = self._reproach(lock.piece)
                self._helped = True
                self._take_back(len(self._locks), now, words, reveal=self._route.course == "opener")
                return False
            self._walked.append(step)
        self._locks.append(lock.piece.bits)
        self._revealed, self._hinted = False, None
        self.session.jobs.clear()
        if self._steps:
            return True
        goal, standing, theme = self._exercise.goal, Standing.of(self.session.game), self.app.style.theme
        if not goal or goal.met(standing):
            self._done_at = now + _APPLAUSE
            self.remark = None if lock.rows else (_("Well done"), theme.good)
        elif not self._pieces_left() or goal.beyond(standing, self._pieces_left()):
            self._helped, self._again_at, self.remark = True, now + _REGRET, (_("Try again"), theme.text)
        return True

    def _reproach(self, piece: Piece) -> str:
        if any(step.target.bits == piece.bits for step in self._steps):
            return _("Turn it in last")
        return _("Not yet") if any(later.bits == piece.bits for later in self._shape()) else _("Try again")

    def _take_back(self, locks: int, now: float, words: str = "", reveal: bool = False) -> None:
        run = self.session.run
        before = run.checkpoints.after_lock(locks, run.match.time)
        run.splice(before.played, (), before.match)
        self._revealed = reveal or (self._revealed and locks == len(self._locks))
        del self._locks[locks:], self._walked[locks:]
        self._again_at = self._lock_at = inf
        self._hinted = None
        self.remark = (words, self.app.style.theme.text) if words else None
        self.session.rewound(now)
        self._aim()

    def _aim(self) -> None:
        shown = self._playable if self._revealed or self._route.outline == 1 else []
        self.target = shown[0].target if shown else self._hinted
        self.edition += 1

    def _in_outline(self) -> bool:
        """Nothing locks by itself in practice, but a piece that has arrived should not be left waiting."""
        falling = self.session.game.falling
        if not (falling and self.target and falling.piece.bits == self.target.bits):
            return False
        return falling.turned or all(step.spin == "none" for step in self._steps if step.target == self.target)

    def _shape(self) -> list[Piece]:
        """The usual way on, to the end of this bag or the next clear."""
        pieces: list[Piece] = []
        board, in_bag = self.session.game.stack.board, len(self._walked) % len(KINDS)
        used = {step.target.kind for step in self._walked[len(self._walked) - in_bag :]}
        for step in usual(self._playable):
            if pieces and step.target.kind in used:
                break
            pieces.append(step.target)
            used.add(step.target.kind)
            if (board := board.with_piece(step.target)).full_rows():
                break
        return pieces

    def _pieces_left(self) -> int:
        position = self._exercise.position
        return len(position.hold + position.queue) - len(self._locks)

    def _find_hint(self) -> Iterator[None]:
        """From here if a way is soon found, and otherwise from where the player left one that is known."""
        assert self._exercise.goal
        while True:
            game, known = self.session.game, usual(self._exercise.answer)
            played = self._locks[len(self._walked) :]
            on_track = len(played) < len(known) and played == [step.target.bits for step in known[: len(played)]]
            if on_track and forced(game) in ("", known[len(played)].target.kind):
                self._hinted = known[len(played)].target
            elif game.piece:
                quest = Quest(self._exercise.goal, reach_in(game, half_turns=False))
                search = quest.answer(Standing.of(game), known_pieces(game), self._pieces_left(), forced(game))
                moves = yield from bounded(search, _HINT_STEPS, None)
                self._hinted = moves[0].piece if moves else None
            if self._hinted or not (played or forced(game)):
                break
            self._take_back(len(self._locks) - (0 if forced(game) else 1), self.app.now, _("Back to here"))
            yield
        self._aim()

    def _heading(self) -> str:
        if self._route.course not in ("lesson", "solution"):
            return self.title
        steps = len(self._walked) + len(usual(self._steps))
        step = min(len(self._walked) + 1, steps)
        return _("{lesson} · {step} of {steps}").format(lesson=self.title, step=step, steps=steps)

    def _task(self, step: Step | None) -> str:
        piece, target, goal = self.session.game.piece, self.target, self._exercise.goal
        if step and step.text:
            return _(step.text)
        if target and piece and target.kind != piece.kind:
            return _("Hold, and put the {piece} in its outline.").format(piece=target.kind)
        if step and step.spin != "none" and target:
            return _("Turn the {piece} into its outline.").format(piece=target.kind)
        if target:
            return _("Put the {piece} in its outline.").format(piece=target.kind)
        if step and self._route.course == "opener":
            return _("Build the shape.") if self._route.outline else _("Build the shape from memory.")
        return goal.words() if goal and not step else _(self._exercise.about)


class Sandbox(Director):
    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app, Session(Playthrough(Replay(position.setup(app.host.new_seed()))), app.grip))
        self.title, self._position = _("Your board"), position

    def restart(self) -> routes.Sandbox:
        return routes.Sandbox(self._position)
