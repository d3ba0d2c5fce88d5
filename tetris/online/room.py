"""One page's part in a room. The transport tells it what arrives, and sends what it leaves in `outbox`."""

import json
from collections.abc import Callable, Mapping
from math import inf
from typing import Literal

from tetris.core.game import START
from tetris.online import hosting, wire
from tetris.online.clock import RoundClock
from tetris.online.exchange import Exchange
from tetris.online.log import Chunk
from tetris.online.peers import GRACE, Peer, Peers, Status, read_status
from tetris.online.round import Round
from tetris.online.state import MAX_MEMBERS, Member, Reason, State, read_state

BEAT = 150  # between messages to one page, each of which costs some 200 bytes of headers
CLOSING = wire.encode("closing")  # for the transport to send as the page unloads

_KEEP_ALIVE = 1000
_FALTERING = 1500  # a page unheard for this long has its log fetched from others
_ADMISSION = 10_000
_OFF_PACE = 1200  # a game this far from ours does not vouch for our clock, and at twice as far it is dropped

Trouble = Literal["release", "unreachable", "lost", "void"]  # the last is a connection lost during a round


class Room:
    """Every page starts as the host of a room of its own. When two meet, the state of higher rank holds."""

    def __init__(self, me: int, name: str, release: str, now: float, new_seed: Callable[[], int]) -> None:
        self.me, self.name, self.ready = me, name, False
        self.state = State(me, (Member(me, name),))
        self.round: Round | None = None  # the latest, also after its end, since others may still need its logs
        self.peers = Peers(now)
        self.trouble: Trouble | None = None
        self.refusal: Reason | Literal["full"] | None = None  # this page is out of the room for good
        self.outbox: list[tuple[str, str]] = []  # (handle, message)
        self._release, self._new_seed = release, new_seed
        self._founded_at = self._admitted_at = now
        self._beat_at, self._sealed_at = -inf, inf
        self._quit: int | None = None

    @property
    def hosting(self) -> bool:
        return self.state.host == self.me

    @property
    def playing(self) -> bool:
        return bool(self.round and not self.round.outcome)

    # What the transport reports

    def connected(self, handle: str, now: float) -> None:
        if not self.peers and not self.state.term and self.hosting:  # so that whoever came first hosts
            self.state = self.state._replace(revision=max(self.state.revision, int(now - self._founded_at) // 50))
        self.peers[handle], self._beat_at = Peer(handle, now), -inf

    def disconnected(self, handle: str) -> None:
        self.peers.pop(handle, None)

    def receive(self, handle: str, text: str, now: float) -> None:
        peer = self.peers.get(handle)
        if peer and not peer.muted and not self.refusal:
            try:
                peer.charge(now, len(text))
                self._read(peer, wire.decode(text), now)
            except wire.FoulError as foul:
                self._drop(peer, str(foul))

    def slept(self, duration: float, now: float) -> None:
        """The device's clock stood still for this long."""
        if self.round:
            self.round.clock.doubt(now, duration + _OFF_PACE)

    # What the player asks for

    def decide(self, state: State) -> None:
        """Only the host can."""
        if self.hosting and state != self.state:
            self._settle_on(state._replace(revision=state.revision + 1))

    def leave(self, now: float) -> None:
        if self.round:
            for board in self.round.own.values():
                board.forfeit()
            self.round.advance(now)
        self._write(now)
        self.outbox += [(handle, wire.encode("bye")) for handle in self.peers]

    def memory(self, now: float) -> str:
        """All that `recall` needs after a reload. Nothing may be sent after this, or the log would fork."""
        current, logs, time = self.round, {}, None
        if current and not current.outcome:
            time = current.clock.time(now)
            logs = {seat: current.written(Chunk(START, time + 1, board.inputs)) for seat, board in current.own.items()}
        return json.dumps([self.me, self.state, self._quit, time, list(logs.items())])

    def recall(self, memory: str, now: float) -> None:
        self.me, state, self._quit, time, logs = json.loads(memory)
        self.state = read_state(state)
        if time is not None and self.state.plan:
            self._begin(time + 1, now, dict(logs))
            assert self.round
            self.round.clock.doubt(now, 5 * GRACE)

    def tick(self, now: float) -> float:
        """Move on, and return when that is next needed."""
        if self.refusal:
            return inf
        if self.round:
            self.round.advance(now)
        if now >= self._beat_at + BEAT:
            self._beat_at = now
            self._judge(now)
            self._keep_order(now)
            if self.hosting:
                self._host(now)
            self._conclude(now)
            self._write(now)
        return self._beat_at + (BEAT if self.peers or self.playing else _KEEP_ALIVE)

    # Reading

    def _read(self, peer: Peer, message: list[object], now: float) -> None:
        (kind, *rest), is_new = message, not peer.status
        if kind == "hello":
            self._greet(peer, *wire.items(rest[:2], 2))
        if peer.muted:
            return
        if not peer.status:
            raise wire.FoulError("no greeting")
        if is_new and not self.state.term:
            self._beat_at = now  # its state comes next, and admitting it before that would outrank an earlier host
        self.peers.hear(peer, now)
        if kind == "state":
            state, time = wire.items(rest, 2)
            self._offered(peer, read_state(state), wire.stamp(time), now)
        elif kind == "play":
            seed, *play = wire.items(rest, 4, 6)
            if self.round and seed == self.round.plan.seed:
                self._exchange(peer, self.round).read(now, play, self._speakers(now, self.round))
        elif kind == "closing":
            self.peers.closing(peer.status.id, now)
        elif kind == "bye":
            self.peers.left.add(peer.status.id)
            peer.muted = True
        elif kind not in ("hello", "here"):
            raise wire.FoulError("an unknown message")

    def _greet(self, peer: Peer, release: object, data: object) -> None:
        """A greeting begins with the release in every release, whatever else changes."""
        if release != self._release:
            peer.muted, self.trouble = True, "release"
            return
        status = read_status(data)
        if peer.status and peer.status.id != status.id:
            raise wire.FoulError("changes its id")
        if status.id == self.me:
            raise wire.FoulError("takes this page's id")
        peer.status, peer.muted = status, status.id in self.peers.fouls or status.id in dict(self.state.barred)

    def _offered(self, peer: Peer, state: State, time: int, now: float) -> None:
        peer.rank = max(peer.rank, state.rank)
        if state.rank <= self.state.rank:
            return
        if reason := dict(state.barred).get(self.me):
            if reason == "dropped" and self._off_pace(peer, now, _OFF_PACE // 2):
                raise wire.FoulError("blames others for its pace")
            self.refusal, self.round = reason, None
        elif len(state.members) == MAX_MEMBERS and not state.member(self.me):
            self.refusal, self.round = "full", None
        else:
            self._settle_on(state)
            self._follow_plan(time, now)

    def _settle_on(self, state: State) -> None:
        before, self.state = {person.id for person in self.state.people}, state
        met = state.member(self.me) and {person.id for person in state.people} - before
        if met and self.trouble != "void":
            self.trouble = None

    def _follow_plan(self, time: int, now: float) -> None:
        plan, current = self.state.plan, self.round
        if plan and current and plan[:4] == current.plan[:4]:
            if not current.outcome:
                current.plan = plan
            return
        self._give_up_round()
        if plan and not plan.sealed:
            self._begin(time, now, {})

    def _begin(self, time: int, now: float, past: Mapping[int, list[object]]) -> None:
        plan = self.state.plan
        assert plan
        self.round = Round(plan, None if plan.seed == self._quit else self.me, RoundClock(now, time), now, past)
        self.ready, self.trouble, self._sealed_at = False, None, inf

    def _give_up_round(self) -> None:
        """Its log is forgotten, so this page can never play on in it."""
        if self.round and not self.round.outcome:
            self._quit, self.trouble = self.round.plan.seed, "void"
        self.round = None
        for peer in self.peers.values():
            peer.exchange = None

    def _exchange(self, peer: Peer, current: Round) -> Exchange:
        assert peer.status
        if not peer.exchange or peer.exchange.round is not current:
            peer.exchange = Exchange(current, peer.status.id)
        return peer.exchange

    # Keeping order

    def _drop(self, peer: Peer, foul: str) -> None:
        peer.muted = peer.foul = True
        if peer.status:
            self.peers.fouls[peer.status.id] = foul

    def _judge(self, now: float) -> None:
        heard, barred = self.peers.heard(now, _FALTERING).values(), dict(self.state.barred)
        for peer in self.peers.values():
            peer.muted |= bool(peer.status and peer.status.id in barred)
            if self.state.playing and peer.exchange and not peer.muted:
                try:
                    peer.exchange.check_hearing(now, peer in heard)
                    if self._off_pace(peer, now, 2 * _OFF_PACE):
                        raise wire.FoulError("runs fast" if peer.exchange.lead > 0 else "runs slow")
                except wire.FoulError as foul:
                    self._drop(peer, str(foul))

    def _off_pace(self, peer: Peer, now: float, limit: int) -> bool:
        """Whether its game is that far from ours, unless most pages are, for then ours is the one at fault."""
        if not (self.round and peer.exchange and self.round.clock.sure(now)):
            return False
        drift = max(0, self.round.clock.time(now)) // 200  # no two clocks tick quite alike
        leads = [each.exchange.lead for each in self.peers.heard(now).values() if each.exchange]
        lead = peer.exchange.lead
        alike = sum(other * lead > 0 and abs(other) > limit // 2 + drift for other in leads)
        return abs(lead) > limit + drift and 2 * alike <= len(leads) + 1

    def _keep_order(self, now: float) -> None:
        """Give up on a connection that is lost, and take over from a host who is."""
        state, peers = self.state, self.peers
        people = {person.id for person in state.people} - {self.me}
        if now - peers.heard_at >= GRACE and not all(map(peers.explained, people)):
            self.trouble = self.trouble or "lost"
        awaited = set() if self.hosting else people
        if self.round and not self.round.outcome:
            awaited |= {self.round.plan.owner(seat) for seat in self.round.seats if self.round.is_open(seat)}
        cut_off = not peers.heard(now) and not all(map(peers.explained, awaited - {self.me}))
        if cut_off and now - peers.heard_at >= GRACE:
            self._give_up_round()
            self.state = State(self.me, (Member(self.me, self.name),), state.game, state.goal)
            self.ready, self._founded_at = False, now
        elif not (cut_off or self.hosting or peers.present(state.host, now)) and self._heir(now) == self.me:
            members = state.members if state.member(self.me) else (Member(self.me, self.name), *state.members[1:])
            self.state = state._replace(host=self.me, members=members, term=state.term + 1)
        if self.state.member(self.me):
            self._admitted_at = now
        elif now - self._admitted_at > _ADMISSION:
            self.trouble = "unreachable"

    def _heir(self, now: float) -> int:
        people = [each.id for each in self.state.people if each.id == self.me or self.peers.present(each.id, now)]
        return people[0] if people else min([self.me, *self.peers.heard(now)])

    def _host(self, now: float) -> None:
        me = self._status(now)
        self.decide(hosting.attend(self.state, self.peers, me, now))
        if not self.playing:
            self.decide(hosting.start(self.state, self._new_seed))
        self._follow_plan(START, now)
        if self.round and self.state.playing:
            self.decide(hosting.cut_short(self.state, self.round, self.peers, me, now))
            self._follow_plan(START, now)
            self.decide(hosting.seal(self.state, self.round))
            self._follow_plan(START, now)

    def _conclude(self, now: float) -> None:
        current = self.round
        if current and current.plan.sealed and not current.outcome:
            self._sealed_at = min(self._sealed_at, now)
            if found := current.decided():
                current.conclude(found)
            elif now - self._sealed_at > GRACE:  # whoever had the rest of the logs has gone
                self._give_up_round()

    # Writing

    def _status(self, now: float) -> Status:
        ready = self.state.number if self.ready and not self.playing else None
        return Status(self.me, self.name, ready, self.peers.hears(now), self._quit)

    def _write(self, now: float) -> None:
        status, current, sources = self._status(now), self.round, self._sources(now)
        for peer in self.peers.values():
            messages = []
            if peer.told != status and not (peer.muted and peer.told):
                peer.told = status
                messages.append(wire.encode("hello", self._release, status))
            if peer.rank < self.state.rank and (peer.status or not peer.muted):  # one who is barred learns of it
                peer.rank = self.state.rank
                messages.append(wire.encode("state", self.state, current.clock.time(now) if current else START))
            if not peer.muted:
                wanted = [seat for seat, source in sources.items() if source is peer]
                asked = current and peer.status and (not current.outcome or peer.status.ready is None)
                if current and asked and (play := self._exchange(peer, current).write(now, wanted)):
                    messages.append(play)
                if not messages and now >= peer.wrote_at + _KEEP_ALIVE:
                    messages.append(wire.encode("here"))
            if messages:
                peer.wrote_at = now
                self.outbox += [(peer.handle, message) for message in messages]

    def _sources(self, now: float) -> dict[int, Peer]:
        """For each seat whose owner does not send its log, the page that has most of it."""
        current, sources = self.round, {}
        if current and not current.outcome:
            heard, speakers = self.peers.heard(now, _FALTERING), self._speakers(now, current)
            for seat in filter(current.is_open, current.seats):
                if seat not in current.own and current.plan.owner(seat) not in speakers:
                    offers = [(each.exchange.have[seat], key) for key, each in heard.items() if each.exchange]
                    if offers and max(offers)[0] > current.logs[seat].until:
                        sources[seat] = heard[max(offers)[1]]
        return sources

    def _speakers(self, now: float, current: Round) -> set[int]:
        """The pages that are sending their own logs."""
        heard = self.peers.heard(now, _FALTERING).items()
        return {identity for identity, peer in heard if peer.status and peer.status.quit != current.plan.seed}
