"""The players in a room, and what the host can do about each."""

from itertools import count

from tetris.app.room.connection import Connection
from tetris.app.room.names import made_up_name, name_field
from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.core.modes import HANDICAPS
from tetris.core.options import OPPONENT
from tetris.memo import memo
from tetris.online.room import Room
from tetris.online.state import Member
from tetris.text import N_, _, pgettext
from tetris.text.numbers import percent
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget

_FIRST_LEVEL = 2


def add_bot(room: Room, number: int) -> None:
    """It is as strong as the last one, and is nobody's namesake."""
    state, taken = room.state, {member.name for member in room.state.members}
    name = next(name for name in map(made_up_name, count(number)) if name not in taken)
    level = next((member.bot for member in reversed(state.members) if member.bot), _FIRST_LEVEL)
    room.decide(state._replace(members=(*state.members, Member(number, name, level))))


def member_button(app: App, connection: Connection, member: Member) -> Button:
    room, state = connection.room, connection.room.state
    marks = {
        _("You"): member.id == room.me,
        _("Host"): member.id == state.host,
        _("Bot: {level}").format(level=_level(member.bot or _FIRST_LEVEL)): member.bot,
        _("Handicap {percent}%").format(percent=member.handicap): member.handicap,
        pgettext("state", "Ready") if member.ready else _("Not ready"): not member.bot,
    }
    tally = _("{rounds} of {goal} · won {matches}") if state.goal > 1 else _("won {matches}")
    value = tally.format(rounds=member.rounds, goal=state.goal, matches=member.matches) if state.number else ""
    note = " · ".join(mark for mark, applies in marks.items() if applies)
    return Button(member.name, lambda: app.push(MemberPage(app, connection, member.id)), note=note, value=value)


def _level(level: int) -> str:
    return _(OPPONENT.names[level])


class MemberPage(Screen):
    name, title = "player", N_("Player")

    def __init__(self, app: App, connection: Connection, identity: int) -> None:
        super().__init__(app)
        self._room, self._id, self._made_up = connection.room, identity, connection.made_up
        self._follow = memo(lambda state: self.page.refresh())

    def tick(self, now: float) -> None:
        super().tick(now)
        self._follow(self._room.state)

    def content(self) -> Content:
        room, member = self._room, self._room.state.member(self._id)
        if not member:
            return self.titled([Label(_("That player has left."))])
        mine = member.id == room.me
        body: list[Widget] = [name_field(self.app, self._made_up) if mine else Label(member.name, 24)]
        note = _("Spares them this share of the garbage in a battle, or of the lines in a race.")
        if not room.hosting:
            handicap = _("Handicap {percent}%").format(percent=member.handicap)
            return self.titled(
                [*body, Label(handicap), Label(note, 13, "muted"), Label(_("The host sets it."), 13, "muted")]
            )
        body.append(Dial(_("Handicap"), member.handicap, HANDICAPS, self._set_handicap, percent, note))
        if member.bot:
            body.append(Dial(_("Strength"), member.bot, OPPONENT.stops, self._set_level, _level))
        if not mine:
            body.append(Button(_("Remove from the room"), lambda: self._remove(member)))
        return self.titled(body)

    def _set_handicap(self, handicap: int) -> None:
        if member := self._room.state.member(self._id):
            self._room.decide(self._room.state.changing(member._replace(handicap=handicap)))

    def _set_level(self, level: int) -> None:
        if member := self._room.state.member(self._id):
            self._room.decide(self._room.state.changing(member._replace(bot=level)))

    def _remove(self, member: Member) -> None:
        self._room.decide(self._room.state.without(member.id, None if member.bot else "removed"))
        self.app.pop()
