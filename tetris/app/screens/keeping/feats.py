"""Every feat, and which of them the player has."""

from collections.abc import Iterator

from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.app.words import out_of
from tetris.profile.feats import FEATS, GROUPS, Feat, earned, search_replays
from tetris.profile.profile import Profile
from tetris.text import N_, _, pgettext
from tetris.ui.labels import Heading, Label, progress
from tetris.ui.medals import Honour
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget, in_rows


def tally(profile: Profile) -> str:
    return out_of(len(earned(profile)), len(FEATS))


def _honour(feat: Feat, had: bool) -> Honour:
    return Honour(_(feat.title), _(feat.how), had, state=pgettext("state", "Done") if had else "")


class Feats(Screen):
    name, title = "feats", N_("Feats")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.jobs.append(self._search())

    def content(self) -> Content:
        had, across = earned(self.app.profile), 2 if self.wide else 1
        body: list[Widget] = [Label(tally(self.app.profile), 20), progress(len(had) / len(FEATS))]
        for heading, feats in GROUPS.items():
            rows: list[Widget] = [_honour(feat, feat.key in had) for feat in feats]
            rows += [Widget()] * (len(rows) % across)
            body += [Heading(_(heading)), *in_rows(rows, across)]
        body.append(Label(_("A feat of play needs a ranked game that is not a custom one."), tone="muted"))
        return self.titled(body)._replace(column=430 * across)

    def _search(self) -> Iterator[None]:
        for found in search_replays(self.app.profile):
            if found:
                self.page.refresh()
            yield
