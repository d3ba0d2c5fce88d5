"""One mode's medals, chart, and best and recent games, at one choice of its options."""

from collections.abc import Iterator
from functools import partial

from tetris.app import routes
from tetris.app.honours import calendar_of, medals_of
from tetris.app.screen import Screen
from tetris.app.shell import App
from tetris.app.words import date_name, measure, setup_description, setup_name, value_name
from tetris.core.modes import MODES, Setup
from tetris.core.options import Value
from tetris.formats import link
from tetris.formats.file import ReplayError
from tetris.profile.choices import chosen_setup, kept_games
from tetris.profile.record import COUNTED, Record
from tetris.profile.records import IN_ROOMS, setup_of
from tetris.profile.trend import Day, Trend, known_trends, work_out_trends
from tetris.text import _, pgettext
from tetris.text.numbers import clock, numeral
from tetris.ui.charts import trend_chart
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Facts, Heading, Label, Picture
from tetris.ui.sheet import Content
from tetris.ui.widget import RADIUS, Widget
from tetris.view.shapes import panel


class Table(Screen):
    name = "table"

    def __init__(self, app: App, mode: str) -> None:
        super().__init__(app)
        self._mode, self.title = mode, MODES[mode].title
        self._table = chosen_setup(app.settings, mode).table
        self._trends = known_trends(app.profile, mode)
        if self._trends is None:
            self.jobs.append(self._work_out())

    def content(self) -> Content:
        records, standing, setups = self.app.records, self.app.records.standing(self._mode), self._setups()
        table = self._table if self._table in setups else next(iter(setups))
        setup, today = setups[table], self.app.host.clock()[1]
        medals = [] if setup.online else medals_of(records, setup)
        head = [*self._choice(setups, table), *medals, *self._progress(setup, table, today)]
        body: list[Widget] = []
        if best := standing.best(table):
            body += [
                Heading(pgettext("games", "Best")),
                *(self._row(game, f"{rank}.  ") for rank, game in enumerate(best, 1)),
            ]
        if recent := [game for game in standing.latest() if game.table == table]:
            body += [Heading(_("Recent")), *map(self._row, recent)]
        return self.titled(body, [*head, *calendar_of(records, self._mode, today)])

    def _setups(self) -> dict[str, Setup]:
        """Of each table that has games, in the order of their options."""
        listed = self.app.records.standing(self._mode).listed
        tables = {*(self._trends or ()), *(game.table for game in listed if game.weight == COUNTED)}
        kept = {game.table: game for game in kept_games(self.app.profile) if game.mode == self._mode}
        setups = {table: kept.get(table) or self._read(table) for table in tables or [""]}
        option = next((option for option in MODES[self._mode].options if option.own_records), None)
        ranks: dict[Value, int] = {
            number: rank for rank, number in enumerate(option.stops or option.numbers if option else ())
        }
        order = {table: (ranks.get(setup.chosen(option), 0) if option else 0, table) for table, setup in setups.items()}
        return {table: setups[table] for table in sorted(setups, key=lambda table: (table == IN_ROOMS, order[table]))}

    def _read(self, table: str) -> Setup:
        if table == IN_ROOMS:
            return Setup(self._mode, 0, online=True, title=_("Room"))
        try:
            return link.read(f"#play={self._mode}&{table}".rstrip("&")).setup
        except ReplayError:  # a later release's options
            return Setup(self._mode, 0, title=table)

    def _choice(self, setups: dict[str, Setup], table: str) -> list[Widget]:
        mode = MODES[self._mode]
        apart = [option for option in mode.options if option.own_records]
        if len(apart) == 1:
            names = {
                each: setup.title or value_name(apart[0], setup.chosen(apart[0])) for each, setup in setups.items()
            }
            return [Dial(_(apart[0].label), table, list(setups), self._choose, names.__getitem__)]
        if not apart:
            return []
        dial = Dial(_("Rules"), table, list(setups), self._choose, lambda each: setup_name(setups[each]))
        return [dial, Label(setup_description(setups[table]), tone="muted")] if table else [dial]

    def _progress(self, setup: Setup, table: str, today: int) -> list[Widget]:
        if self._trends is None:
            return [Picture(240, lambda kit, area: panel(area, kit.px(RADIUS), kit.theme.panel), _("Counting…"))]
        trend, timed = self._trends.get(table, Trend()), setup.ranked_by == "time"

        def written(value: int) -> str:
            return clock(abs(value)) if timed else numeral(value)

        widgets: list[Widget] = [trend_chart(trend, timed, written)] if trend.results > 1 else []
        if setup.rules.opponent:
            widgets.append(
                Facts([(_("Won"), numeral(trend.wins)), (_("Lost or given up"), numeral(trend.games - trend.wins))])
            )
        day = trend.day if trend.day.date == today else Day()
        facts = [(_("Games"), numeral(day.games)), (_("Time played"), clock(day.time, exact=False))]
        if day.results:
            facts.append((_("Best"), written(day.results.best)))
        if day.results and day.results.games > 1:
            facts.append((_("Average"), written(round(day.results.total / day.results.games))))
        return [*widgets, Heading(_("Today")), Facts(facts)] if day.games else widgets

    def _work_out(self) -> Iterator[None]:
        self._trends = yield from work_out_trends(self.app.profile, self._mode)
        self.page.refresh()

    def _choose(self, table: str) -> None:
        self._table = table

    def _row(self, record: Record, rank: str = "") -> Button:
        setup, mode = setup_of(record), MODES[record.mode]
        marks = {_("given up"): record.given_up, _("unranked"): not record.ranked and bool(record.ranked_by)}
        marks[_("paused")] = record.paused
        notes = [next((mark for mark, applies in marks.items() if applies), "")]
        if "level" in dict(setup.options) and not mode.custom:
            notes.append(_("from level {level}").format(level=setup.rules.level))
        notes.append(date_name(record.seed if mode.dated and record.ranked else record.date))
        label = measure(record)
        if setup.among_equals:
            label = _("Player {number} won").format(number=1 if record.won else 2)
            label = _("Unfinished") if record.stopped else label
        elif setup.rules.seats > 1 and not record.stopped:
            label = (_("Won in {time}") if record.won else _("Lost in {time}")).format(
                time=clock(record.time, record.won)
            )
        return Button(rank + label, partial(self._open, record), value=" · ".join(filter(None, notes)))

    def _open(self, record: Record) -> None:
        if replay := self.app.records.replay(record):
            self.app.go(routes.Result(replay, record))
        else:
            self.app.tell(_("This game’s replay is no longer stored."))
