"""What follows an exercise."""

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.practice import courses
from tetris.app.screens.practice.openers import deal
from tetris.app.screens.practice.progress import Progress
from tetris.app.shell import App
from tetris.coach.lessons import lessons
from tetris.coach.openers import openers
from tetris.coach.puzzles import of_the_day, puzzles
from tetris.text import _
from tetris.ui.inputs import Button
from tetris.ui.labels import Label
from tetris.ui.sheet import Content


def after(app: App, passed: routes.Exercise) -> list[Screen]:
    """Note it as done, and go on. An exercise outside any course just goes back to where it came from."""
    progress, name = Progress(app), passed.exercise.name
    if passed.course == "opener":
        progress.drilled(name, cleanly=not passed.helped)
        deal(app, next(opener for opener in openers() if opener.name == name))
    elif passed.course == "mistake":
        progress.mistakes.tried(passed.exercise, right=not passed.helped)
        others = [each for each in progress.mistakes.waiting() if each.position != passed.exercise.position]
        verdict = _("It will come back, to be done at the first try.") if passed.helped else _("That one is put right.")
        return [Passed(app, passed, verdict, _("Next mistake"), courses.mistake(others[0]) if others else None)]
    elif passed.course == "lesson":
        progress.finish(name)
        if passed.exercise == lessons()[-1]:
            return [Passed(app, passed, passed.heading)]
        later = lessons()[lessons().index(passed.exercise) + 1]
        label = _("Next: {lesson}").format(lesson=_(later.title))
        return [Passed(app, passed, passed.heading, label, courses.lesson(later))]
    elif passed.course == "daily":
        progress.finish(name)
        today = app.host.clock()[1]
        if passed.exercise == of_the_day(today):  # or it was begun before midnight
            progress.keep("daily", str(today))
        return [Passed(app, passed, _("There is a new puzzle tomorrow."))]
    elif passed.course == "puzzle":
        progress.finish(name)
        return [Passed(app, passed, passed.heading, _("Next puzzle"), _next_puzzle(progress, name))]
    return []


def _next_puzzle(progress: Progress, name: str) -> routes.Exercise | None:
    """The next that is unsolved, going round all the sets."""
    places = [(group, index, each.name) for group, items in puzzles().items() for index, each in enumerate(items)]
    here = [place[2] for place in places].index(name)
    unsolved = (place for place in places[here:] + places[:here] if not progress.done(place[2]))
    return next((courses.puzzle(group, index) for group, index, _name in unsolved), None)


class Passed(Screen):
    name = "passed"

    def __init__(
        self, app: App, passed: routes.Exercise, words: str, label: str = "", onward: routes.Exercise | None = None
    ) -> None:
        super().__init__(app)
        self._passed, self._words, self._label, self._onward = passed, words, label, onward

    def content(self) -> Content:
        body = [self._starts(self._label, self._onward, primary=True)] if self._onward else []
        if self._passed.course != "mistake":
            body.append(self._starts(_("Once more"), self._passed._replace(helped=False)))
        leave = Button(_("Back to the list"), self.app.pop, primary=not self._onward)
        head = [Label(_("Well done"), 40, centred=True), Label(self._words, 17, "muted", True)]
        return Content([*body, leave] if self._onward else [leave, *body], head, centred=True)

    def _starts(self, label: str, route: routes.Exercise, primary: bool = False) -> Button:
        return Button(label, lambda: self.app.go(route, instead_of=self), primary=primary)
