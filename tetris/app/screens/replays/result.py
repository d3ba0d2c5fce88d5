"""How a game went: one just played, one from the records, or one that a friend sent."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from tetris.app import routes
from tetris.app.honours import calendar_of, new_medal, next_target
from tetris.app.means import unbound
from tetris.app.screen import Screen
from tetris.app.screens.replays.challenge import Answer
from tetris.app.screens.replays.outcome import CONFETTI_MS, Outcome, confetti, other_figures
from tetris.app.screens.replays.share import Share
from tetris.app.screens.replays.splits import Splits, split_count, split_times
from tetris.app.screens.replays.verdict import Verdict
from tetris.app.screens.replays.viewer import Viewer, race_of
from tetris.app.shell import App
from tetris.app.standings import standings
from tetris.app.words import setup_name, value_name
from tetris.coach.finesse import count_faults, counts_in
from tetris.controls import CommandName
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.core.options import OPPONENT
from tetris.formats.file import Replay
from tetris.play.jobs import indexing
from tetris.play.match import Match
from tetris.play.timeline import Mark, Timeline
from tetris.profile.choices import choose
from tetris.profile.feats import Feat, award_for_game, award_for_records
from tetris.profile.record import Record
from tetris.profile.records import record_of
from tetris.profile.trend import known_trends
from tetris.text import _, ngettext, verbatim
from tetris.ui.charts import Curve, pace_chart
from tetris.ui.inputs import Button
from tetris.ui.labels import Facts, Label, progress
from tetris.ui.medals import Honour
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget
from tetris.view.canvas import Scene

_CHART_POINTS = 120
_LOW = 400  # menu units: a phone on its side
_KEYS = ("+left", "+right")  # a finger holds neither


class Result(Screen):
    name = "result"

    def __init__(self, app: App, route: routes.Result) -> None:
        super().__init__(app)
        replay, record, self._match, best, again, self.bookmark = route
        self.title = verbatim(setup_name(replay.setup))
        self._replay, self._record, self._again = replay, record, again and app.link(again)
        others = (other for other in app.records.best(replay.setup) if other != record)
        self._best = best if again or replay.setup.online else next(others, None)
        self._best_replay = self._best and app.records.replay(self._best)
        self._timeline = Timeline(replay)
        self._paces: list[list[Mark]] = []  # this game's and the best's, once they are known
        self._counts_faults = counts_in(replay.setup.rules) and any(entry in _KEYS for _time, entry in replay.inputs)
        self._faults: int | None = None
        self._offers_install = bool(again) and not app.settings.offered_install and app.host.can_install()
        if self._offers_install:
            app.settings.offered_install = True
        self._answer: Answer | None = None
        if again and again.ghost and self._match:
            self._answer = Answer(app, replay, self._match.game, again.ghost, record)
        self._verdict = Verdict(app, replay, record, self._best, bool(again), self._answer)
        self._is_best = bool(record and self._verdict.beats_best(record))
        self._medal, self._feats, self._cheered_at = 0, list[Feat](), -inf
        if again and record and self._match:
            self._reward(record, self._match.game)
        self.jobs.append(self._study())

    @property
    def featured(self) -> Game | None:
        return self._match.game if self._match else None

    def in_hand(self) -> tuple[Replay, Match] | None:
        return (self._replay, self._match) if self._match else None

    def command(self, name: CommandName, time: float) -> None:
        if name == "restart" and self._again:
            self._again()
        else:
            super().command(name, time)

    def tick(self, now: float) -> None:
        super().tick(now)
        if not self._match:
            self.page.refresh()

    def content(self) -> Content:
        if not self._match:
            share = max(0, self._timeline.reached.time) / max(1, self._replay.end)
            return self.titled([Label(_("Playing the replay through…"), tone="muted"), progress(share)])
        game = self._match.game
        app, record = self.app, record_of(self._replay, game)
        remarks, room = self._verdict.remarks(record), app.safe.height / app.kit.unit
        low = room < _LOW  # then the target goes with the details, so that the buttons stay in sight
        height = round(max(124, min(230, room - (200 if low else 300 if self.wide else 420))))
        head: list[Widget] = [Outcome(*self._verdict.headline(self._match, record), remarks, self._is_best, height)]
        aims = self._record and not (game.setup.online or self._answer)
        target = next_target(app.records, game.setup, self._medal) if aims else []
        body = [*self._news(), *self._details(game, record), *self._offers(game)]
        if low:
            body = [*target, *body]
        else:
            head += target
        shortcuts = {} if game.setup.online else {"KeyT": lambda: self._watch(to_take_over=True)}
        return self.titled(body, [*head, *self._buttons(game)])._replace(shortcuts=shortcuts)

    def add_to(self, scene: Scene, now: float) -> float:
        wake_at, age = super().add_to(scene, now), now - self._cheered_at
        if age >= CONFETTI_MS or self.page.focus.scroll.offset:
            return wake_at
        for widget, area in self.page.sheet.places:
            if isinstance(widget, Outcome):
                scene["confetti"] = confetti(self.app.kit, area, age) + widget.words(self.app.kit, area)
        return now

    def _reward(self, record: Record, game: Game) -> None:
        app = self.app
        self._medal = new_medal(app.records, game.setup, record)
        self._feats = award_for_game(app.profile, game, self._replay) + award_for_records(app.profile)
        known_trends(app.profile, record.mode)  # which keeps them up to date
        if self._is_best or self._medal:
            app.sound.cue("best")
            self._cheered_at = app.now if app.style.motion else -inf

    def _news(self) -> list[Widget]:
        if len(self._feats) > 1:
            heading = ngettext("{count} new feat", "{count} new feats", len(self._feats)).format(count=len(self._feats))
            return [Honour(heading, " · ".join(_(feat.title) for feat in self._feats), True)]
        return [Honour(_("Feat: {title}").format(title=_(feat.title)), _(feat.how), True) for feat in self._feats]

    def _details(self, game: Game, record: Record) -> list[Widget]:
        """Each has its size from the start, so that nothing moves as the figures come in."""
        assert self._match
        sides = standings(self._match) if game.rules.seats > 1 else []
        if game.setup.among_equals:
            return sides
        stats = other_figures(game, record)
        if self._counts_faults:
            stats[5:5] = [(_("Finesse faults"), "…" if self._faults is None else str(self._faults))]
        details: list[Widget] = [*sides, Facts(stats)]
        if count := split_count(game):
            own, best = (split_times(self._paces[at]) if at < len(self._paces) else [] for at in (0, 1))
            details.append(Splits(count, own, best if self._best_replay else None))
        if self._record and (calendar := calendar_of(self.app.records, record.mode, self.app.host.clock()[1])):
            return [*calendar, *details]
        by_score = record.ranked_by == "score"
        if record.score if by_score else record.lines:
            rival = (_("Your best before") if self._again else _("Your next best")) if self._is_best else _("Your best")
            curves = zip((_("This game"), rival), (_curve(marks, by_score) for marks in self._paces), strict=False)
            details.append(pace_chart(_("Score") if by_score else _("Lines"), list(curves)))
        return details

    def _buttons(self, game: Game) -> list[Widget]:
        """A game that was not just played can be raced in place of playing again, which comes first in a challenge."""
        app, race = self.app, race_of(self._replay)
        actions: list[tuple[str, Callable[[], object], str]] = []  # each with its key, if any
        if self._again:
            actions.append((_("Again"), self._again, ""))
        elif race:
            actions.append((_("Race it"), app.link(race), ""))
        if game.stack.pieces:
            actions.append((_("Review"), app.link(routes.Review(self._timeline, own=bool(self._record))), "KeyV"))
        to_play = self._again or self._verdict.is_challenge(game)
        actions.insert(len(actions) if to_play else 0, (_("Replay"), self._watch, ""))
        actions.append((_("Share"), lambda: app.push(Share(app, self._replay, game)), ""))
        first, *others = (self._button(*action, primary=not place) for place, action in enumerate(actions))
        sequel = self._sequel(game)
        return [Row(first, sequel) if sequel else first, Row(*others)]

    def _sequel(self, game: Game) -> Button | None:
        """What else may follow a game that was just played."""
        if self._answer and self._answer.worth_sending:
            return self._button(_("Send answer"), self._answer.send, "KeyS")
        ladder, level = OPPONENT.stops, game.rules.opponent
        if self._again and game.status == "won" and level in ladder[:-1]:
            above = ladder[ladder.index(level) + 1]
            label = _("Next: {opponent}").format(opponent=value_name(OPPONENT, above))
            return self._button(label, partial(self._climb, above), "KeyN")
        return None

    def _button(self, label: str, action: Callable[[], object], code: str, primary: bool = False) -> Button:
        keys = [self.app.key_name(code)] if code and self.app.controls.device in ("keyboard", "mouse") else []
        return Button(label, action, keys=keys, shortcut=code, primary=primary, centred=True)

    def _climb(self, opponent: int) -> None:
        app, setup = self.app, Setup(self._replay.setup.mode, 0).choosing(opponent=opponent)
        choose(app.settings, setup.mode, setup)
        app.go(routes.NewGame(setup, guest=bool(app.saves.own(setup.mode))))

    def _offers(self, game: Game) -> list[Widget]:
        app, offers = self.app, list[Widget]()
        if self._record and self._record in app.records.stopped(self._record.mode):
            offers.append(Button(_("Bring it back"), app.link(routes.BringBack(self._record)), value=_("Play on")))
        if game.mode.custom:
            offers.append(Button(_("Change or keep these rules"), app.link(routes.Custom(game.setup))))
        if self._offers_install:
            offers.append(Button(_("Install it, to play offline"), app.host.install))
        return offers

    def _watch(self, to_take_over: bool = False) -> None:
        self.app.push(Viewer(self.app, self._timeline, to_take_over))

    def _study(self) -> Iterator[object]:
        yield from indexing(self._timeline)
        if not self._match:
            self._match = self._timeline.reached
            self.turn_page()
        if self._answer:
            yield from self._answer.work()
        paces = [self._timeline.marks]
        if self._best_replay:
            timeline = Timeline(self._best_replay)
            yield from indexing(timeline)
            paces.append(timeline.marks)
        self._paces = paces
        self.page.refresh()
        if self._counts_faults:
            self._faults = yield from count_faults(self._replay, unbound=unbound(self.app))
            self.page.refresh()


def _curve(marks: list[Mark], by_score: bool) -> Curve:
    sample = [*marks[:: 1 + len(marks) // _CHART_POINTS], marks[-1]]
    return tuple((mark.place.time, mark.score if by_score else mark.lines) for mark in sample)
