"""A room between rounds. It stays under every other screen of the room, and keeps the room going."""

from tetris.app import routes
from tetris.app.room import words
from tetris.app.room.connection import Connection
from tetris.app.room.invite import Invite, code_picture
from tetris.app.room.members import add_bot, member_button
from tetris.app.room.menu import Menu
from tetris.app.room.rounds import RoundScreen
from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.app.standings import standings
from tetris.controls import CommandName
from tetris.core.modes import Setup
from tetris.formats.file import Replay
from tetris.memo import memo
from tetris.online.round import Round
from tetris.online.state import GAMES, GOALS, MAX_MEMBERS, State
from tetris.play.match import Match
from tetris.text import N_, _, pgettext
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Heading, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget


class Lobby(Screen):
    name, title = "lobby", N_("Room")

    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app)
        self.connection, self._room = connection, connection.room
        self.bookmark = connection.link[connection.link.index("#") :]
        self._shown: Round | None = None
        self._people = {self._room.me, *(person.id for person in self._room.state.people)}
        self._follow = memo(self._changed)

    def carry_on(self, now: float) -> float:
        app, room = self.app, self._room
        wake_at = self.connection.carry_on(now)
        if room.refusal:
            app.home()
            app.go(routes.Message(*words.refusal(room.refusal)))
        elif room.round is not self._shown and (room.round is None or room.playing):
            self._shown = room.round
            self._come_to_top()
            if room.round:
                app.push(RoundScreen(app, room, room.round))
        self._follow(room.state, room.ready, room.trouble, self.connection.has_relay, self.connection.outcome)
        return wake_at

    def closed(self) -> None:
        self.connection.close(self.app.now)

    def enter(self, now: float) -> None:
        self.page.refresh(refocus=True)

    def in_hand(self) -> tuple[Replay, Match] | None:
        outcome = self.connection.outcome
        return outcome and (outcome.replay, outcome.match)

    def back(self, time: float) -> None:
        if len(self._room.state.people) > 1:
            self.app.push(Menu(self.app, self._room))
        else:
            super().back(time)

    def command(self, name: CommandName, time: float) -> None:
        if name == "restart":
            self._be_ready(True)
        else:
            super().command(name, time)

    def spoken(self) -> str:
        return self._trouble() or words.waiting(self._room)

    def content(self) -> Content:
        app, connection, room = self.app, self.connection, self._room
        outcome, state = connection.outcome, room.state
        head: list[Widget] = [Label(trouble, 15, "danger") for trouble in [self._trouble()] if trouble]
        if outcome and room.trouble != "void":
            head += [Label(words.winner(outcome, state, room.me), 32, centred=True), *standings(outcome.match)]
        elif app.safe.width > app.safe.height and not head:
            head += [code_picture(connection, 200), Label(_("Friends can scan this to join."), 15, "muted", True)]
        ready = self._ready_button()
        not_yet = Button(pgettext("not ready", "Not yet"), lambda: self._be_ready(False), centred=True, width=96)
        body: list[Widget] = [Row(ready, not_yet) if room.ready else ready]
        if room.trouble == "unreachable":
            note = _("Play a Sprint, and send it as a link for your friend to race.")
            body.append(Button(_("Send a challenge instead"), app.link(routes.NewGame(Setup("sprint", 0))), note=note))
        body.append(
            Row(
                Button(_("Send the link"), lambda: app.host.share(connection.link), centred=True),
                Button(_("QR code"), lambda: app.push(Invite(app, connection)), centred=True),
            )
        )
        if outcome:
            result = routes.Result(outcome.replay, connection.record, outcome.match)
            body.append(Button(_("Watch or review the round"), app.link(result)))
        body += self._rules()
        if room.hosting and len(state.members) < MAX_MEMBERS:
            body.append(Button(_("Add a bot"), lambda: add_bot(room, app.host.new_seed())))
        body.append(Heading(_("Players: {count} of {most}").format(count=len(state.members), most=MAX_MEMBERS)))
        body += [member_button(app, connection, member) for member in state.members]
        return self.titled(body, head)._replace(first=ready)

    def _ready_button(self) -> Button:
        room, label = self._room, _("Ready")
        if self.connection.outcome and not room.ready:
            label = _("Rematch") if room.state.champion else _("Next round")
        return Button(label, lambda: self._be_ready(True), note=words.waiting(room), primary=not room.ready)

    def _rules(self) -> list[Widget]:
        room, state = self._room, self._room.state
        if not room.hosting:
            return [Label(words.rules(state), 15, "muted")]

        def choose(new: State) -> None:
            room.decide(new._replace(members=tuple(each._replace(rounds=0) for each in new.members)))

        return [
            Dial(_("Game"), state.game, GAMES, lambda game: choose(room.state._replace(game=game)), words.game),
            Dial(_("First to"), state.goal, GOALS, lambda goal: choose(room.state._replace(goal=goal))),
        ]

    def _trouble(self) -> str:
        room = self._room
        if room.trouble:
            return words.trouble(room.trouble)
        return "" if self.connection.has_relay or room.peers else words.trouble("relay")

    def _be_ready(self, ready: bool) -> None:
        self._room.ready = ready

    def _come_to_top(self) -> None:
        if above := self.app.above(self):
            self.app.pop(above)

    def _changed(self, state: State, *others: object) -> None:
        self.page.refresh()
        people = {person.id for person in state.people}
        if people - self._people and self.app.top is self:
            self.app.sound.cue("go")
        self._people = people
