"""What to do with text from outside: a link, a replay, a fumen or a backup."""

import re

from tetris.app import routes
from tetris.app.shell import App
from tetris.formats import link
from tetris.formats.file import Replay, ReplayError
from tetris.host.events import Opened
from tetris.profile.storage import checksum
from tetris.text import N_, _

_REFUSALS = {
    "address": N_("Cannot open that link"),
    "file": N_("Cannot open that file"),
    "clipboard": N_("Cannot open that text"),
}


def open_text(app: App, opened: Opened) -> None:
    if (secret := link.room_secret(opened.text)) is not None and app.top.name != "importing":
        _open_room(app, opened, secret)
        return
    if opened.source == "address" and not re.search("play|position", opened.text.lower()):
        return
    if app.top.name == "importing":
        app.tell(_("Wait for the import to finish, then open that again."))
        return
    app.top.interrupt(opened.time)
    if opened.source != "address" and _is_backup(opened.text):
        app.go(routes.Import(opened.text))
        return
    if link.is_position(opened.text):
        app.go(routes.Editor(opened))
        return
    try:
        found = link.read(opened.text)
    except ReplayError as error:
        if opened.source != "address" and app.top.name == "data":  # so it was meant as a backup
            app.go(routes.Import(opened.text))
        elif opened.source == "clipboard" and app.top.name == "editor":  # or as a fumen
            app.go(routes.Editor(opened))
        else:
            app.go(routes.Message(_(_REFUSALS[opened.source]), error.for_player()))
        return
    if isinstance(found, Replay):
        app.home()
        app.go(routes.Result(found, bookmark=opened.text))
    else:
        name = checksum(f"{link.to_seed(found.setup)} {found.seeded}")
        app.go(routes.NewGame(found.setup, found.seeded, guest=True, link=name))


def _open_room(app: App, opened: Opened, secret: str) -> None:
    app.top.interrupt(opened.time)
    if not app.host.has_rooms():
        app.go(routes.Message(_("Cannot join that room"), _("Rooms are only on the website, and this copy has none.")))
    elif re.fullmatch("[0-9a-f]{32}", secret):
        app.go(routes.Room(secret))
    else:
        app.go(routes.Message(_("Cannot join that room"), _("the link is cut short or damaged; ask for it again")))


def _is_backup(text: str) -> bool:
    """Whether it is one, was one before it was damaged, or is another program's."""
    return bool(
        re.search(r'tetris-backup|"\s*format\s*"[^\[]{0,200}"\s*data\s*"', (text[:4096] + text[-4096:]).lower())
    )
