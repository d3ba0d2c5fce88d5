"""Joins a room's protocol to the host's network, and files each round that this player has played."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any

from tetris.online.room import CLOSING, Room
from tetris.online.wire import tidy_name
from tetris.play.playthrough import Playthrough

if TYPE_CHECKING:
    from tetris.app.shell import App
    from tetris.online.round import Outcome
    from tetris.profile.record import Record


class Connection:
    def __init__(self, app: App, secret: str, made_up: str, memory: str | None = None) -> None:
        self.made_up = made_up  # the name of a player who has typed none
        self._app, self._secret, self.network = app, secret, app.host.network()
        self.link = f"{app.host.address}#room={secret}"
        self.code = tuple(map(tuple, self.network.qr_code(self.link)))
        self.room = Room(app.host.new_seed(), self._name(), self.network.release, app.now, app.host.new_seed)
        if memory:
            self.room.recall(memory, app.now)
            if (before := self.room.state.member(self.room.me)) and not app.settings.player_name:
                self.made_up = before.name
        self.has_relay = True
        self.outcome: Outcome | None = None  # of the latest round that has one
        self.record: Record | None = None
        self._open = True
        self._ignored: set[str] = set()
        self.network.open(secret, CLOSING)

    def carry_on(self, now: float) -> float:
        """Returns when it is next needed."""
        room = self.room
        if not self._open:
            return inf
        room.name, closing = self._name(), False
        for kind, *values in self.network.take():
            closing |= kind == "closing"
            self._take(kind, values, now)
        wake_at = room.tick(now)
        self._flush()
        if room.round and room.round.outcome and room.round.outcome is not self.outcome:
            self._file(room.round.outcome)
        if closing:
            self.network.remember(self._secret, room.memory(now))
            self._open = False
        elif room.refusal:
            self.close(now)
        return wake_at

    def close(self, now: float) -> None:
        if self._open:
            self._open = False
            self.room.leave(now)
            self._flush()
            self.network.close()

    def _name(self) -> str:
        return tidy_name(self._app.settings.player_name) or self.made_up

    def _take(self, kind: str, values: list[Any], now: float) -> None:
        room = self.room
        if kind == "message":
            room.receive(values[0], values[1], now)
        elif kind == "connected":
            room.connected(values[0], now)
        elif kind == "disconnected":
            room.disconnected(values[0])
        elif kind == "slept":
            room.slept(values[0], now)
        elif kind == "relay":
            self.has_relay = values[0]
        elif kind == "unreachable" and room.hosting:  # two guests who cannot connect play through the others
            room.trouble = "unreachable"

    def _flush(self) -> None:
        room = self.room
        if room.outbox:
            self.network.send(room.outbox)
            room.outbox = []
        for peer in room.peers.values():
            if peer.foul and peer.handle not in self._ignored:
                self._ignored.add(peer.handle)
                self.network.ignore(peer.handle)

    def _file(self, outcome: Outcome) -> None:
        self.outcome, self.record, saves = outcome, None, self._app.saves
        if outcome.played:
            self.record = saves.end(saves.start(Playthrough(outcome.replay, outcome.match), "guest"), wanted=True)
