"""Backing up and restoring."""

from tetris.app.screen import Screen
from tetris.profile.backup import export
from tetris.ui.inputs import Button
from tetris.ui.labels import Heading, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget


class Data(Screen):
    name, title = "data", "Your data"

    def content(self) -> Content:
        host = self.app.host
        body: list[Widget] = [
            Label("Settings, records, replays and saved games stay on this device.", tone="muted"),
            Heading("Export"),
            Button(
                "Save a backup file", lambda: host.save_file(f"backup-{host.clock()[1]}.json", export(host.storage))
            ),
            Button("Copy a backup", lambda: host.copy(export(host.storage))),
            Heading("Import"),
            Button("Open a backup file", host.pick_file, note="It is merged in; nothing here is lost."),
            Button("Paste a backup", host.paste),
        ]
        if host.can_install():
            body += [
                Heading("App"),
                Button("Install", host.install, note="An installed app may start empty: copy a backup first."),
            ]
        return self.titled(body)
