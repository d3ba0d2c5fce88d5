"""Before a room. Nothing is contacted until its button is pressed."""

from tetris.app.room.connection import Connection
from tetris.app.room.lobby import Lobby
from tetris.app.room.names import made_up_name, name_field
from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.text import N_, _
from tetris.ui.inputs import Button
from tetris.ui.labels import Label
from tetris.ui.sheet import Content


def approach(app: App, secret: str) -> list[Screen]:
    """Without a secret, the room is a new one. A tab that has just reloaded goes straight back in."""
    if secret and any(isinstance(screen, Lobby) and screen.connection.link.endswith(secret) for screen in app.screens):
        return []
    if secret:
        app.home()
    made_up = made_up_name(app.host.new_seed())
    if secret and (memory := app.host.network().recall(secret)):
        return [Lobby(app, Connection(app, secret, made_up, memory))]
    return [Door(app, secret, made_up)]


class Door(Screen):
    name = "invitation"

    def __init__(self, app: App, secret: str, made_up: str) -> None:
        super().__init__(app)
        self.title = N_("Join a room") if secret else N_("Play a friend")
        self.bookmark = secret and f"#room={secret}"
        self._secret, self._made_up, self._network = secret, made_up, app.host.network()

    def content(self) -> Content:
        network = self._network
        if not network.usable:
            return self.titled([Label(_("Rooms need an https address, and a recent browser with WebRTC switched on."))])
        about = (
            _("You are invited to a battle or a race. It needs no account.")
            if self._secret
            else _("Make a room and send its link. Two to eight can play, on phones and computers, with no account.")
        )
        contacts = (
            _("This contacts {servers} to reach the others, who cannot see your network address.")
            if network.hides_address
            else _("This contacts {servers} to find the others, who can see your network address.")
        )
        button = Button(_("Join") if self._secret else _("Make a room"), self._enter, primary=True)
        notice = Label(contacts.format(servers=", ".join(network.servers)), 13, "muted")
        return self.titled([Label(about), name_field(self.app, self._made_up), button, notice])._replace(first=button)

    def _enter(self) -> None:
        app = self.app
        secret = self._secret or "".join(f"{app.host.new_seed():08x}" for _part in range(4))
        app.home()
        app.push(Lobby(app, Connection(app, secret, self._made_up)))
