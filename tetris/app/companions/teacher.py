"""Teaches the controls in place, during the first games on a device."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from tetris.app.companions import Companion
from tetris.app.shell import App
from tetris.controls import GameButton
from tetris.layout import Well
from tetris.memo import memo
from tetris.play.session import Session
from tetris.text import N_, _
from tetris.ui.widget import Kit, keycaps
from tetris.view.canvas import Layer, shifted
from tetris.view.shapes import icon, panel
from tetris.view.text import text, wrapped

PATIENCE = 5  # pieces
GAMES = 3  # that show a hint which is never followed
_ROWS = 3  # the card's height


class Step(NamedTuple):
    buttons: tuple[GameButton, ...]
    symbol: str
    verb: str
    gesture: str
    mirrored: str = ""  # the gesture for a left-handed player, if it differs


# The order is stored: see `Progress`.
_STEPS = (
    Step(("left", "right"), "sideways", N_("Move"), N_("Drag sideways to move")),
    Step(
        ("cw",),
        "cw",
        N_("Turn clockwise"),
        N_("Tap the right half to turn clockwise"),
        N_("Tap the left half to turn clockwise"),
    ),
    Step(
        ("ccw",),
        "ccw",
        N_("Turn counter-clockwise"),
        N_("Tap the left half to turn counter-clockwise"),
        N_("Tap the right half to turn counter-clockwise"),
    ),
    Step(("soft",), "soft", N_("Lower"), N_("Drag down to lower")),
    Step(("hard",), "hard", N_("Drop"), N_("Flick down to drop")),
    Step(("hold",), "up", N_("Hold for later"), N_("Swipe up to hold")),
)


class Progress:
    """How many games have shown each step on one kind of device, stored as the digits of a number."""

    def __init__(self, app: App, by_touch: bool) -> None:
        self._settings = app.settings
        self._name, self._finished = ("gesture_hints", "taught_gestures") if by_touch else ("key_hints", "taught_keys")

    def shown(self, step: Step) -> int:
        if getattr(self._settings, self._finished):
            return GAMES
        return int(getattr(self._settings, self._name) // self._place(step) % 10)

    def add(self, step: Step, games: int) -> None:
        if (more := min(games, GAMES - self.shown(step))) > 0:
            setattr(self._settings, self._name, getattr(self._settings, self._name) + more * self._place(step))
            setattr(self._settings, self._finished, all(self.shown(each) >= GAMES for each in _STEPS))

    def _place(self, step: Step) -> int:
        return int(10 ** _STEPS.index(step))


class Teacher(Companion):
    """Shows one control at a time, until it is used or has stood for some pieces."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        rules = session.game.rules
        buttons = {"left", "soft", *rules.buttons, *(["hard"] if rules.hard_drop else [])}
        self._progress = {by_touch: Progress(app, by_touch) for by_touch in (False, True)}
        self._steps = {
            by_touch: [step for step in _STEPS if step.buttons[0] in buttons and progress.shown(step) < GAMES]
            for by_touch, progress in self._progress.items()
        }
        self._pieces: dict[tuple[Step, bool], int] = {}  # that have locked under each hint
        self._row = -1  # the card's lowest
        self._picture = memo(self._draw)
        self._draw_ahead = memo(lambda well, by_touch: session.jobs.append(self._rehearsal(well)))

    @property
    def step(self) -> Step | None:
        steps = self._steps[self._by_touch]
        if not steps or (self._by_touch and self.app.settings.touch != "gestures"):
            return None
        return next((step for step in steps if self._by_touch or any(map(self.app.bound, step.buttons))), None)

    @property
    def _by_touch(self) -> bool:
        return self.app.controls.device == "touch"

    def allows(self, entry: str) -> bool:
        if self.step and self.session.phase == "game":
            steps = self._steps[self._by_touch]
            for step in [step for step in steps if entry.lstrip("+") in step.buttons]:
                self._count(step, GAMES)
                steps.remove(step)
        return True

    def locked(self) -> None:
        if not (step := self.step) or not self.session.game.keys:  # or nobody is watching
            return
        pieces = self._pieces[step, self._by_touch] = self._pieces.get((step, self._by_touch), 0) + 1
        if pieces == 1:
            self._count(step, 1)
        if pieces == PATIENCE:
            self._steps[self._by_touch].remove(step)

    def notes(self, well: Well) -> Layer:
        if step := self.step:
            self._draw_ahead(well, self._by_touch)
        if not step or self.session.phase != "game":
            return []
        self._row = self._clear_row()
        return self._picture(step, self._keys(step), self.words(step), self._row, well, self.app.kit)

    def _rehearsal(self, well: Well) -> Iterator[None]:
        """So that the frame of the press that ends one hint finds the next one's sprites drawn."""
        for step in self._steps[self._by_touch][:]:
            self._draw(step, self._keys(step), self.words(step), 0, well, self.app.kit)
            yield

    def _count(self, step: Step, games: int) -> None:
        self.app.chores.append(partial(self._progress[self._by_touch].add, step, games))

    def _keys(self, step: Step) -> list[str]:
        return [] if self._by_touch else [name for button in step.buttons for name in self.app.labels(button)[:1]]

    def words(self, step: Step) -> str:
        if not self._by_touch:
            return _(step.verb)
        if step.buttons == ("cw",) and "ccw" not in self.session.game.rules.buttons:
            return _("Tap to turn")
        return _((self.app.settings.left_handed and step.mirrored) or step.gesture)

    def _clear_row(self) -> int:
        """Clear of the piece, its ghost and the stack; failing that, over the lowest rows, which matter least."""
        game = self.session.game
        board, piece, top = game.stack.board, game.piece, game.rules.visible - _ROWS
        above_any_landing = max(top // 3, len(board.rows) + 4)
        if above_any_landing + _ROWS <= top:
            falling = [y for _x, y in piece.cells] if piece else []
            floor = max(len(board.rows), *(y + 1 for _x, y in board.dropped(piece).cells)) if piece else len(board.rows)
            for row in (self._row, above_any_landing, top, floor):  # it stays where it is for as long as it can
                if row >= floor and not any(row <= y < row + _ROWS for y in falling):
                    return row
        return 0

    def _draw(self, step: Step, keys: list[str], words: str, row: int, well: Well, kit: Kit) -> Layer:
        theme, cell = kit.theme, well.cell
        card = Rect(well.corner(0, row + _ROWS - 1), (well.area.width, _ROWS * cell)).inflate(-cell // 2, -cell // 4)
        if keys:
            caps, left = keycaps(kit, keys, card.centerx, card.top + cell * 9 // 10, cell / 22 / kit.unit)
            items = shifted(caps, (card.centerx - left) // 2, 0)
            x, y, room = card.centerx, card.bottom - cell * 2 // 3, card.width - cell
            items.append(text(words, x, y, cell * 3 // 4, theme.text, "centre", within=room))
        else:
            items = [icon(step.symbol, card.left + cell * 11 // 10, card.centery, cell * 3 // 2, theme.accent)]
            size, x, room = cell * 2 // 3, card.left + cell * 11 // 5, card.width - cell * 5 // 2
            lines = wrapped(words, size, room)
            for index, line in enumerate(lines):
                y = card.centery + (2 * index + 1 - len(lines)) * size * 5 // 8
                items.append(text(line, x, y, size, theme.text, within=room))
        return [*panel(card, cell // 3, theme.panel), *items]
