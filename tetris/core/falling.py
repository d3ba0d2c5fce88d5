"""The piece in play, with as much of its history as falling and locking depend on."""

from tetris.core.board import Board
from tetris.core.pieces import Piece


class Falling:
    def __init__(self, piece: Piece, board: Board, now: int, interval: int, lock_delay: int) -> None:
        self.piece = piece
        self.interval = interval  # 0 falls instantly
        self.lock_delay = lock_delay
        self.grounded = self.touched = not board.fits(piece.shape, piece.x, piece.y - 1)
        self.moved_at = self.fell_at = self.lifted_at = now
        self.lowest = piece.y + piece.shape.bottom
        self.counted = 0  # shifts and turns since it touched the ground
        self.climbs = 0  # kicks that went up
        self.turned = self.last_kick = False  # of its last move

    def move(self, piece: Piece, board: Board, now: int, counts: bool) -> None:
        shape, x, y = self.piece = piece
        self.moved_at = now
        self.turned = False
        if y + shape.bottom < self.lowest:
            self.lowest, self.counted, self.touched = y + shape.bottom, 0, False
        elif counts and self.touched:
            self.counted += 1
        if not board.fits(shape, x, y - 1):
            self.grounded = self.touched = True
        elif self.grounded:
            self.grounded, self.lifted_at = False, now
