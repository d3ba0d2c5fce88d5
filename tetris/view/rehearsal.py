"""Draws a game's sprites and letters unseen, in spare time, so that no frame of play is the first to need them."""

from collections.abc import Iterator

from tetris.core.game import Game
from tetris.core.pieces import Piece
from tetris.layout import Well
from tetris.play.worth import GREAT
from tetris.text.clears import clear_name
from tetris.view import blocks
from tetris.view.effects import BEAT
from tetris.view.hud import Hud
from tetris.view.theme import Theme
from tetris.view.well import WellView


def rehearsal(game: Game, view: WellView, hud: Hud, well: Well, theme: Theme) -> Iterator[None]:
    """`view` is one that nobody sees."""
    game = game.copy()
    game.advance(max(0, game.time))
    for tap in ("cw", "hard"):
        game.apply(game.time, tap)
        yield
    view.watch(game.events, game, 0)
    yield
    view.add_to({}, game, 0)
    for shape in [turn for first in game.rules.shapes.values() for turn in first.turns]:
        for y in (1, game.rules.visible):
            yield
            blocks.piece_items(Piece(shape, 0, y), well, theme)
        yield
        blocks.outline_items(Piece(shape, 0, 1), well, theme.pieces[shape.kind], theme)
    for kind in game.rules.shapes:
        yield
        hud.rehearse(game, kind)
    for worth in range(1, GREAT + 1):
        yield
        view.say([(clear_name(worth, "none", "I"), theme.text)], 0, worth)
        view.add_to({}, game, BEAT)
