"""One well: its stack, the piece in play, and what happens to them."""

from collections.abc import Sequence
from math import inf

from pygame import Rect

from tetris.core.board import Board
from tetris.core.events import Changed, Event, Locked
from tetris.core.game import Game
from tetris.core.handling import NEVER
from tetris.core.pieces import WIDTH, Piece
from tetris.layout import Well
from tetris.view import blocks, effects
from tetris.view.canvas import Colour, Layer, Scene, shifted
from tetris.view.effects import Effects
from tetris.view.shapes import veil
from tetris.view.style import Style

ENDING = 800  # how long the end of a game is shown
_DANGER_ROWS = 4
_BETWEEN_FLASHES = 340  # so that nothing flashes more than three times a second
_DIMS = 4
_TALLEST_TO_GIVE = 7  # rows; moving a taller stack redraws more than a slow phone can in one frame


def in_danger(game: Game) -> bool:
    height = len(game.stack.board.rows) + sum(game.stack.garbage.incoming)
    return height > game.rules.visible - _DANGER_ROWS and not game.mode.forgiving


class WellView:
    """`callouts` is where words about a clear go; a well without it, such as the rival's, is drawn plainly."""

    def __init__(self, name: str, well: Well, style: Style, callouts: Rect | None) -> None:
        self._well, self._style, self._theme, self._callouts = well, style, style.theme, callouts
        self._name = name
        self._keys = [f"{name} {part}" for part in ("ground", "notes", "target", "ghost", "stack", "piece", "dim")]
        self._ground = blocks.ground_items(well, style.theme, style.grid)
        self.notes: Layer = []  # shown behind the pieces
        self._behind, self._words, self._over = Effects(), Effects(), Effects()
        self._flashed_at = self._gives_until = self._clearing_until = -inf
        self._ended_at = inf
        self._before_clear: Board | None = None
        self._stack_of: object = None
        self._piece_of: object = None
        self._ghost_of: object = None
        self._rim_of: object = None
        self._stack: Layer = []
        self._piece: Layer = []
        self._ghost: Layer = []
        self._rim: Scene = {}

    def watch(self, events: Sequence[Event], game: Game, now: float) -> None:
        words: list[tuple[str, Colour]] = []
        for event in events:
            if isinstance(event, Locked):
                self._locked(event, game, now)
                words = self._about(event) or words
            elif isinstance(event, Changed):
                if event.what == "level":
                    words = [*words, (f"Level {event.amount}", self._theme.accent)]
                elif event.what == "over":
                    self._ended_at = now
                elif event.what == "won":
                    words = [("Finished" if not game.rival else "You win", self._theme.good)]
                    self._fountain(now)
                elif event.what == "wiped":
                    words = [("Fresh board", self._theme.muted)]
        if words:
            self.say(words, now)

    def say(self, words: Sequence[tuple[str, Colour]], now: float) -> None:
        if self._callouts:
            self._words.running = effects.callout(
                now, words, self._callouts, self._well.cell * 5 // 4, self._style.motion
            )

    def add_to(self, scene: Scene, game: Game, now: float, target: Piece | None = None) -> float:
        """Add the layers, and return when they next change of their own accord."""
        ground, notes, outline, ghost, stack, piece, dim = self._keys
        wake_at, give, grey_rows = inf, 0, 0
        board = game.stack.board
        if self._before_clear and now < self._clearing_until and not game.falling:
            board, wake_at = self._before_clear, self._clearing_until
        if now < self._gives_until:
            give, wake_at = self._well.rim, min(wake_at, self._gives_until)
        if game.status == "over":
            step = ENDING * 0.7 / game.rules.visible
            grey_rows = int((now - self._ended_at) / step) if now >= self._ended_at and self._style.motion else NEVER
            grey_rows = min(grey_rows, len(board.rows))
            wake_at = min(wake_at, now + step) if grey_rows < len(board.rows) else wake_at
        self._refresh(game, board, give, grey_rows)

        scene[ground], scene[notes] = self._ground, self.notes
        scene.update(self._rim)
        for group in (self._behind, self._words):
            if group.running:
                wake_at = min(wake_at, group.add_to(scene, now))
        scene[ghost] = self._ghost
        if target:
            scene[outline] = blocks.outline_items(target, self._well, self._theme.text, self._theme, 0.18)
        scene[stack], scene[piece] = self._stack, self._piece
        falling = game.falling
        if falling and falling.grounded and falling.lock_delay != NEVER and self._callouts:
            step = falling.lock_delay / _DIMS
            dims, into = divmod(game.time - falling.moved_at, step)
            wake_at = min(wake_at, now + step - into)
            if dims:
                shade = veil(self._well.cell, self._well.cell, self._theme.well, int(dims) * 30)
                scene[dim] = blocks.covering(falling.piece, self._well, shade)
        return min(wake_at, self._over.add_to(scene, now)) if self._over.running else wake_at

    def _refresh(self, game: Game, board: Board, give: int, grey_rows: int) -> None:
        well, theme, piece = self._well, self._theme, game.piece
        if (stack_of := (board, give, grey_rows)) != self._stack_of:
            self._stack_of = stack_of
            self._stack = blocks.stack_items(board, well, theme, grey_rows)
            self._stack = shifted(self._stack, 0, give) if give else self._stack
        if (piece_of := (piece, stack_of)) != self._piece_of:
            self._piece_of = piece_of
            self._piece = blocks.piece_items(piece, well, theme) if piece else []
            landed = (
                board.dropped(piece) if piece and self._style.ghost and game.rules.ghost and self._callouts else None
            )
            if (ghost_of := (landed, give)) != self._ghost_of:
                self._ghost_of = ghost_of
                self._ghost = (
                    shifted(blocks.outline_items(landed, well, theme.pieces[landed.kind], theme), 0, give)
                    if landed
                    else []
                )
        if (rim_of := (stack_of, game.stack.garbage)) != self._rim_of:
            self._rim_of, self._rim = rim_of, self._rim_layers(game, give)

    def _rim_layers(self, game: Game, give: int) -> Scene:
        """Red near the top. The right side fills towards the goal, and the left with garbage that is coming.

        Each side is a layer, or a change to two of them would redraw the whole well between.
        """
        well, theme = self._well, self._theme
        (left, top, width, height), rim = well.area, well.rim
        colour = theme.danger if in_danger(game) and game.status == "playing" else theme.rim
        near, far, floor = ([item] for item in blocks.rim_items(well, colour))
        if give:
            floor.append((colour, (left - rim, top + height + rim, width + 2 * rim, give)))
            floor.append((theme.well, (left, top + height, width, give)))
        if done := height * min(game.stack.lines, game.mode.goal_lines) // game.mode.goal_lines:
            far.append((theme.accent, (left + width, top + height - done, rim, done)))
        warning = theme.pieces["L" if colour == theme.danger else "Z"]
        for row in range(min(sum(game.stack.garbage.incoming), game.rules.visible)):
            x, y = well.corner(0, row)
            near.append((warning, (x - 2 * rim, y + 1, 2 * rim, well.cell - 1)))
        return {f"{self._name} rim {side}": layer for side, layer in enumerate((near, far, floor))}

    def _locked(self, lock: Locked, game: Game, now: float) -> None:
        well, style, theme = self._well, self._style, self._theme
        if not self._callouts:
            return
        bright = style.motion and now >= self._flashed_at + _BETWEEN_FLASHES
        self._flashed_at = now if bright else self._flashed_at
        self._over.running.clear()
        if lock.dropped and style.motion:
            self._behind.running.append(effects.streak(now, lock.piece, lock.dropped, well, theme))
        gives = style.shake and bool(lock.dropped) and not lock.rows and len(lock.board.rows) <= _TALLEST_TO_GIVE
        self._gives_until = now + effects.GLINT * gives
        if bright and not lock.rows:
            sunk = Well(well.area.move(0, well.rim * gives), well.cell)
            self._over.running.append(effects.glint(now, lock.piece, sunk))
        if lock.rows and game.mode.clear_delay and style.motion:
            self._before_clear, self._clearing_until = lock.board, now + effects.CLEAR
            self._over.running.append(effects.wipe(now, lock.rows, well, theme, effects.CLEAR, bright))
        elif lock.rows and bright:
            self._over.running.append(effects.afterglow(now, lock.rows, well, theme))
        if style.particles and lock.clear.perfect:
            self._fountain(now)
        elif style.particles and lock.rows:
            self._behind.running.append(
                effects.burst(now, effects.clear_sparks(lock, theme), well, 0.7 + len(lock.rows) / 5)
            )
        if style.particles and lock.clear.spin != "none":
            sparks = [(x, y, theme.pieces["T"]) for x, y in lock.piece.cells * 2]
            self._over.running.append(effects.burst(now, sparks, well, 0.6))

    def _fountain(self, now: float) -> None:
        if self._style.particles and self._callouts:
            colours = list(self._theme.pieces.values())[:7]
            sparks = [(n % WIDTH, n // 6, colours[n % 7]) for n in range(30)]
            self._behind.running.append(effects.burst(now, sparks, self._well, 2))

    def _about(self, lock: Locked) -> list[tuple[str, Colour]]:
        clear, theme = lock.clear, self._theme
        words = [
            ("All clear" * clear.perfect, theme.good),
            (clear.name * (clear.rows > 1 or clear.spin != "none"), theme.accent if clear.difficult else theme.text),
            ("Back-to-back" * clear.b2b, theme.text),
            (f"Combo {clear.combo}" * bool(clear.combo), theme.text),
        ]
        return [line for line in words if line[0]]
