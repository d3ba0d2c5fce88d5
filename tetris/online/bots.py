"""The bots that this page plays in a round."""

from tetris.bot.player import Player
from tetris.core.handling import NEVER
from tetris.online.round import Round
from tetris.play.work import Worker

_BETWEEN_CONCESSIONS = 1500


class Bots:
    def __init__(self, current: Round, worker: Worker | None = None) -> None:
        self._round = current
        levels = {seat: current.plan.players[seat].bot for seat in current.own}
        self._players = [(seat, Player(level, opening=seat, worker=worker)) for seat, level in levels.items() if level]
        self._concedes_at = NEVER

    def busy(self) -> bool:
        boards = self._round.own
        return any(boards[seat].game.time >= bot.due() or bot.think(boards[seat].game) for seat, bot in self._players)

    def step(self, now: float) -> bool:
        """Let the next bot that has anything to do take one small step. False if none has."""
        standing = self._round.standing()
        self._players = [(seat, player) for seat, player in self._players if seat in standing]
        self._concede(standing)
        for _ in range(len(self._players)):
            self._players.append(self._players.pop(0))
            seat, player = self._players[-1]
            board = self._round.own[seat]
            if board.game.time >= player.due():
                for tap in player.press(board.game):
                    board.press(now, tap)
                return True
            if player.think(board.game):
                return True
        return False

    def _concede(self, standing: list[int]) -> None:
        """Nobody is kept waiting for a battle of bots alone: the one with the lowest stack takes it."""
        current = self._round
        if not current.is_battle or len(standing) < 2 or len(self._players) < len(standing):
            return
        boards = [current.own[seat] for seat in standing]
        tallest = max(boards, key=lambda board: len(board.game.stack.board.rows))
        if self._concedes_at == NEVER:
            self._concedes_at = tallest.game.time + _BETWEEN_CONCESSIONS
        elif tallest.game.time >= self._concedes_at:
            self._concedes_at = NEVER
            tallest.forfeit()
