"""A game's review: a summary with where the time went, and the placements that cost most, each beside a better one."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tetris.app import routes
from tetris.app.means import unbound
from tetris.app.screen import Screen
from tetris.app.screens.replays.comparison import comparison
from tetris.app.screens.replays.pace import drills, figures
from tetris.app.shell import App
from tetris.app.words import name_of, out_of
from tetris.coach import wording
from tetris.coach.exercise import Exercise, Step
from tetris.coach.mistakes import Mistakes
from tetris.coach.pace import against_the_clock
from tetris.coach.review import Finding, Report, review
from tetris.core.rules import MODERN
from tetris.formats.file import Replay
from tetris.memo import memo
from tetris.play.match import Match
from tetris.play.timeline import Timeline
from tetris.play.work import relayed
from tetris.text import N_, _, ngettext, pgettext
from tetris.ui.inputs import Button, Dial
from tetris.ui.labels import Label, Picture, progress
from tetris.ui.sheet import Content, Sheet
from tetris.ui.widget import GAP, ROW, Kit, Row, Widget
from tetris.view.canvas import Scene

_PANEL = 330  # menu units: the width of the words and buttons, where they stand beside the boards


class Review(Screen):
    """It opens on its summary, unless that would have nothing but the way to the findings."""

    name, title = "review", N_("Review")

    def __init__(self, app: App, route: routes.Review) -> None:
        super().__init__(app, job_time=30)
        self._timeline, self._own = route
        self._seat = 0
        self._setup = self._timeline.replay.setup
        self._timed, self._seats = against_the_clock(self._setup), self._setup.rules.seats
        self._share = 0.0
        self.report: Report | None = None
        self.jobs.append(self._think())

    def content(self) -> Content:
        seats: list[Widget] = []
        if self._seats > 1:
            seats.append(Dial(_("Player"), self._seat, range(self._seats), self._choose_seat, self._seat_name))
        if not (report := self.report):
            return self.titled([*seats, Label(_("Going through the placements…"), tone="muted"), progress(self._share)])
        body = [*seats, *(Label(sentence, 17) for sentence in wording.verdict(report))]
        if count := len(report.findings):
            label = ngettext("Show it", "Show them", count)
            body.append(Button(label, partial(self.app.push, self._findings(report)), primary=True))
        if not self._timed:
            return self.titled(body)
        return self.titled(drills(self.app, report.pace), [*body, figures(report.pace)])

    def _findings(self, report: Report) -> "Findings":
        return Findings(self.app, self._timeline, self._seat, report.findings)

    def _seat_name(self, seat: int) -> str:
        return name_of(self._timeline.reached.games[seat])

    def _choose_seat(self, seat: int) -> None:
        self._seat, self.report = seat, None
        self.jobs[:] = [self._think()]

    def _keep(self, findings: list[Finding]) -> None:
        mistakes = Mistakes(self.app.profile.shelf("mistakes"))
        for finding in findings:
            answers = (finding.better[0][1:], *finding.others)
            steps = tuple(Step(piece, spin) for piece, spin in answers)
            mistakes.add(Exercise("", "", wording.task(finding), finding.position, steps))

    def _show_progress(self, share: float) -> None:
        self._share = share
        self.page.refresh()

    def _think(self) -> Iterator[None]:
        steps = review(self._timeline.replay, self._seat, unbound(self.app))
        report = self.report = yield from relayed(steps, self._show_progress)
        if self._own and self._seat == 0 and self._setup.rules.rotation == MODERN.rotation:  # as in Practice
            self._keep(report.findings)
        if report.findings and not (self._timed or self._seats > 1 or report.unjudged):
            self.app.pop()
            self.app.push(self._findings(report))
        else:
            self.edition += 1
            self.page.refresh(refocus=self._seats == 1)


class _Sentences(Label):
    """With room for this many lines, so that nothing below it moves."""

    def __init__(self, sentences: list[str], lines: int) -> None:
        super().__init__(" ".join(sentences))
        self._least = 21 * lines + 4

    def height(self, kit: Kit, width: int) -> int:
        return max(super().height(kit, width), kit.px(self._least))


class Findings(Screen):
    name, title = "review", N_("Review")

    def __init__(self, app: App, timeline: Timeline, seat: int, findings: list[Finding]) -> None:
        super().__init__(app)
        self._timeline, self._seat, self._findings = timeline, seat, findings
        self._rules = timeline.replay.setup.rules
        self._shown = self._step = 0
        self._beside: Rect | None = None  # where the boards are, if not on the page
        self._boards = memo(comparison)

    @property
    def finding(self) -> Finding:
        return self._findings[self._shown]

    def fit(self) -> None:
        app, margin = self.app, self.app.kit.px(GAP)
        safe, self._beside = app.safe.copy(), None
        if safe.width > safe.height:
            width = min(app.kit.px(_PANEL), safe.width // 2)
            self._beside = Rect(safe.left + width, safe.top, safe.width - width, safe.height).inflate(
                -margin, -2 * margin
            )
            safe.width = width
        self.page.fit(app.kit, safe, app.host.surface.get_rect())

    def content(self) -> Content:
        finding, count, kit = self.finding, len(self._findings), self.app.kit
        moves = len(finding.better)
        controls: list[Widget] = [_Sentences(wording.explanation(finding), 3 if self._beside else 2)]
        if self._rules.previews:
            label = pgettext("noun", "Move")
            controls.append(Dial(label, self._step, range(moves), self._step_to, lambda move: out_of(move + 1, moves)))
        retry = Button(_("Retry from here"), self._retry, primary=count == 1, centred=True)
        previous = Button(_("Previous"), partial(self._turn, -1), symbol="back", width=ROW)
        onward = Button(_("Next"), partial(self._turn, 1), primary=True, centred=True, width=76)
        controls.append(Row(previous, retry, onward) if count > 1 else retry)
        title = _("Piece {piece} · {place} of {count}").format(
            piece=finding.sight.number + 1, place=self._shown + 1, count=count
        )
        content = self.titled(controls)._replace(title=title, first=onward if count > 1 else retry, hints=False)
        if self._beside:
            return content
        sheet = Sheet(content, kit, self.page.area, self.page.area)
        room = (sheet.view.height - sheet.height) / kit.unit - GAP - 1
        boards = Picture(room, partial(comparison, finding, self._step, self._rules), self._told())
        return content._replace(body=[boards, *controls])

    def add_to(self, scene: Scene, now: float) -> float:
        if self._beside:
            scene["boards"] = self._boards(self.finding, self._step, self._rules, self.app.kit, self._beside)
        return super().add_to(scene, now)

    def introduction(self) -> str:
        return " ".join((self.page.sheet.content.title + ".", *wording.explanation(self.finding), self._told()))

    def _told(self) -> str:
        played, better = (wording.place(line[0].piece) for line in (self.finding.played, self.finding.better))
        return _("Played: {played}. Better: {better}").format(played=played, better=better)

    def _step_to(self, step: int) -> None:
        self._step = step

    def _turn(self, by: int) -> None:
        self._shown, self._step = (self._shown + by) % len(self._findings), 0
        self.edition += 1

    def _retry(self) -> None:
        """Only the first seat can be played on, and only against the computer. Otherwise it is just the position."""
        sight, setup = self.finding.sight, self._timeline.replay.setup
        if self._seat == 0 and not (setup.online or setup.among_equals):
            self.app.go(routes.Retry(*self._timeline.cut(sight.number)))
        else:
            alone = self.finding.position.setup(self.app.host.new_seed())
            self.app.go(routes.Retry(Replay(alone), Match(alone)))
