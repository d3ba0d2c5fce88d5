"""Totals, unfinished games, and the way to each mode's records and to the feats."""

from functools import partial

from tetris.app import routes
from tetris.app.honours import badge_of
from tetris.app.screen import Screen
from tetris.app.screens.keeping.ended import Ended, ended_games
from tetris.app.screens.keeping.feats import Feats, tally
from tetris.app.screens.keeping.table import Table
from tetris.app.words import age, game_name, pieces
from tetris.core.modes import MODES, Setup
from tetris.profile.feats import award_for_records
from tetris.profile.medals import medal_of
from tetris.profile.records import setup_of
from tetris.profile.slot import Slot
from tetris.text import N_, _, ngettext, pgettext
from tetris.text.numbers import clock, numeral
from tetris.ui.cards import Card
from tetris.ui.inputs import Button
from tetris.ui.labels import Facts, Heading, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget

_KINDS = {"guest": N_("guest"), "takeover": N_("takeover")}


class Overview(Screen):
    name, title = "records", N_("Records")

    def enter(self, now: float) -> None:
        award_for_records(self.app.profile)

    def content(self) -> Content:
        app = self.app
        counts = {name: count for name in MODES if (count := app.records.standing(name).records)}
        totals = app.records.totals()
        facts = [(_("Games"), numeral(sum(counts.values()))), (_("Time played"), clock(totals.time, exact=False))]
        facts += [(_("Lines"), numeral(totals.lines)), (_("Pieces"), numeral(totals.pieces))]
        note = _("Things to try, and how to do them.")
        feats = Button(_("Feats"), lambda: app.push(Feats(app)), note=note, value=tally(app.profile))
        body: list[Widget] = [self._card(name, count) for name, count in counts.items()]
        body = body or [Label(_("Finish a game and it will be here, with its replay."), tone="muted")]
        if slots := app.saves.slots():
            body += [Heading(pgettext("games", "Unfinished")), *map(self._saved, slots)]
        head: list[Widget] = [Facts(facts), feats]
        if ended_games(app.records):
            note = _("One that you ended, restarted or replaced.")
            head.append(Button(_("Bring a game back"), lambda: app.push(Ended(app)), note=note))
        friends = [
            Heading(_("From a friend")),
            Button(_("Open a replay file"), app.host.pick_file),
            Button(_("Paste a link"), app.host.paste),
        ]
        first = next((widget for widget in body if widget.focusable), None)
        if totals.games < sum(counts.values()):
            head.insert(1, Label(_("A game that you took over adds no time, lines or pieces."), 13, "muted"))
        return self.titled(body, head, friends)._replace(first=first)

    def _card(self, mode: str, count: int) -> Card:
        """Its medal is the best of those at any of its options."""
        records, today = self.app.records, self.app.host.clock()[1]
        standing = records.standing(mode)
        setups = {game.table: game for game in standing.all_best()}.values()
        setup = max(map(setup_of, setups), key=partial(medal_of, standing), default=Setup(mode, 0))
        games = ngettext("{count:,} game", "{count:,} games", count).format(count=count)
        badge = badge_of(records, setup, today)
        return Card(_(MODES[mode].title), partial(self._open, mode), mode, value=games, badge=badge, stretch=10)

    def _saved(self, slot: Slot) -> Button:
        notes = ["" if slot.pieces is None else pieces(slot.pieces), _(_KINDS.get(slot.kind, ""))]
        note, when = " · ".join(filter(None, notes)), age(self.app.host.clock()[0], slot.at)
        return Button(game_name(slot.mode, slot.seed), self.app.link(routes.Continue(slot)), note=note, value=when)

    def _open(self, mode: str) -> None:
        self.app.push(Table(self.app, mode))
