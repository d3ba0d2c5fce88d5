"""The lists of lessons, puzzles and mistakes."""

from collections.abc import Sequence

from tetris.app import routes
from tetris.app.screen import Screen
from tetris.app.screens.practice import courses
from tetris.app.screens.practice.progress import Progress
from tetris.app.shell import App
from tetris.app.words import out_of
from tetris.coach.exercise import Exercise
from tetris.coach.lessons import lessons
from tetris.coach.puzzles import SETS, puzzles
from tetris.text import N_, _, ngettext, pgettext
from tetris.ui.inputs import Button
from tetris.ui.labels import Heading, Label
from tetris.ui.sheet import Content
from tetris.ui.widget import Widget, in_rows


class Listing(Screen):
    """Shows progress, as it is whenever the player comes back."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = Progress(app)

    def enter(self, now: float) -> None:
        self.progress = Progress(self.app)
        self.page.refresh()

    def tally(self, exercises: Sequence[Exercise]) -> str:
        return out_of(sum(self.progress.done(each.name) for each in exercises), len(exercises))

    def in_halves(self, buttons: Sequence[Button]) -> Content:
        """They stand side by side on a wide screen."""
        half = (len(buttons) + 1) // 2
        return self.titled(buttons[half:], buttons[:half])

    def grid(self, links: Sequence[tuple[routes.Exercise, str, bool]]) -> list[Widget]:
        """Numbered buttons, each with its route and whether it is done."""
        cells: list[Widget] = [
            Button(_("{number}, solved").format(number=label), self.app.link(route), symbol="done")
            if done
            else Button(label, self.app.link(route), centred=True)
            for route, label, done in links
        ]
        across = 6 if len(cells) % 6 == 0 else 4
        cells += [Widget()] * (-len(cells) % across)
        return in_rows(cells, across)


class Lessons(Listing):
    name, title = "learn", N_("Lessons")

    def content(self) -> Content:
        undone = [each for each in lessons() if not self.progress.done(each.name)]
        buttons = [
            Button(
                _(each.title),
                self.app.link(courses.lesson(each)),
                note=_(each.about),
                value="" if each in undone else pgettext("state", "Done"),
            )
            for each in lessons()
        ]
        first = buttons[lessons().index(undone[0])] if undone else None
        return self.in_halves(buttons)._replace(first=first)


class Puzzles(Listing):
    name, title = "puzzles", N_("Puzzles")

    def content(self) -> Content:
        return self.in_halves([self._opens(group) for group in SETS])

    def _opens(self, group: str) -> Button:
        (title, about), done = SETS[group], self.tally(puzzles()[group])
        return Button(_(title), lambda: self.app.push(PuzzleSet(self.app, group)), note=_(about), value=done)


class PuzzleSet(Listing):
    name = "puzzle-set"

    def __init__(self, app: App, group: str) -> None:
        super().__init__(app)
        self._group, self.title = group, SETS[group].title

    def content(self) -> Content:
        grades: dict[int, list[tuple[routes.Exercise, str, bool]]] = {}
        for index, each in enumerate(puzzles()[self._group]):
            link = courses.puzzle(self._group, index), str(index + 1), self.progress.done(each.name)
            grades.setdefault(len(each.position.queue), []).append(link)
        body: list[Widget] = []
        for size, links in grades.items():
            body += [Heading(ngettext("{count} piece", "{count} pieces", size).format(count=size)), *self.grid(links)]
        return self.titled(body)


class OwnMistakes(Listing):
    name, title = "mistakes", N_("Your mistakes")

    def content(self) -> Content:
        waiting = self.progress.mistakes.waiting()
        if not waiting:
            return self.titled([Label(_("None are waiting. Review a game, and what it finds comes here."))])
        links = [(courses.mistake(each), str(number), False) for number, each in enumerate(waiting, 1)]
        rule = Label(_("Each comes back until you get it right at the first try."), tone="muted")
        return self.titled([rule, *self.grid(links)])
