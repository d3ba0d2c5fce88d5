"""Making a custom game, and the games that the player has kept."""

from collections.abc import Callable
from functools import partial

from tetris.app import routes
from tetris.app.dials import number_dial, option_dials
from tetris.app.screen import Screen
from tetris.app.screens.start.modes import Options
from tetris.app.shell import App
from tetris.app.words import best_of, setup_description, setup_name
from tetris.core.modes import Setup
from tetris.core.options import FALLING, GOALS, HAZARDS, PIECES, RULE_SET, Option
from tetris.formats import link
from tetris.formats.fields import LONGEST_LABEL
from tetris.profile.choices import forget_game, keep_game, kept_games
from tetris.text import N_, NP_, _
from tetris.ui.inputs import Button, Dial, Field
from tetris.ui.labels import Heading
from tetris.ui.sheet import Content
from tetris.ui.widget import Row, Widget

_SECTIONS = {N_("Falling"): FALLING, NP_("which come", "Pieces"): PIECES, N_("Hazards"): HAZARDS}


class Custom(Options):
    name = "custom"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup.mode)
        self.change(setup)

    def content(self) -> Content:
        app, setup, kept = self.app, self.setup, kept_games(self.app.profile)
        head: list[Widget] = [*self.starters()]
        if kept:
            head.append(Button(_("Kept games"), lambda: app.push(Kept(app, self._load)), value=str(len(kept))))
        body: list[Widget] = [*option_dials(setup, RULE_SET, self.change), *self._goal()]
        for heading, options in _SECTIONS.items():
            body.append(Heading(_(heading)))
            body += [dial for option in options for dial in option_dials(setup, option, self.change)]
        if app.safe.width < app.safe.height:  # in one column, the first button is far away by now
            play = app.link(routes.NewGame(setup, ends=app.saves.own(setup.mode)))
            body.append(Button(_("Start with these rules"), play, centred=True))
        return self.titled(body, head, self._keeping(kept))

    def _goal(self) -> list[Dial]:
        setup = self.setup
        goal = next((option for option in GOALS if setup.chosen(option)), None)
        kind = Dial(_("Goal"), goal, (None, *GOALS), self._aim_at, _goal_name)
        return [kind, number_dial(setup, goal, self.change)] if goal else [kind]

    def _aim_at(self, goal: Option | None) -> None:
        chosen = {goal.key: goal.numbered.default} if goal and goal.numbered else {}
        self.change(self.setup.choosing(**{option.key: 0 for option in GOALS} | chosen))

    def _keeping(self, kept: list[Setup]) -> list[Widget]:
        host, setup = self.app.host, self.setup
        address = host.address + link.to_rules(setup)
        invitation = _("{game}: {link}").format(game=setup_name(setup), link=address)
        if setup in kept:
            keep = Button(_("Remove from kept games"), partial(forget_game, self.app.profile, setup))
        else:
            taken = any(game.title == setup.title for game in kept)
            keep = Button(_("Keep"), self._keep, note=_("This replaces the kept game of that name.") if taken else "")
        return [
            Heading(_("Keep and send")),
            Field(_("Name"), setup.title, self._rename, limit=LONGEST_LABEL),
            keep,
            Row(
                Button(_("Share the link"), partial(host.share, invitation), centred=True),
                Button(_("Copy the link"), partial(host.copy, address), centred=True),
            ),
            Button(_("Reset the rules"), partial(self.change, Setup(setup.mode, 0))),
        ]

    def _rename(self, title: str) -> None:
        self.change(self.setup._replace(title=title))

    def _keep(self) -> None:
        """One with no name gets the first that is free."""
        taken = {game.title for game in kept_games(self.app.profile)}
        names = (_("My game {number}").format(number=number) for number in range(1, len(taken) + 2))
        self._rename(self.setup.title or next(name for name in names if name not in taken))
        keep_game(self.app.profile, self.setup)

    def _load(self, setup: Setup) -> None:
        self.change(setup._replace(title=setup.title[-LONGEST_LABEL:]))  # a merge may have numbered it
        self.app.pop()
        self.page.refresh(refocus=True)


class Kept(Screen):
    name, title = "kept", N_("Kept games")

    def __init__(self, app: App, load: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._load = load

    def content(self) -> Content:
        return self.titled([self._row(game) for game in reversed(kept_games(self.app.profile))])

    def _row(self, game: Setup) -> Button:
        note = setup_description(game) if game.options else ""
        return Button(game.title, partial(self._load, game), note=note, value=best_of(self.app.records, game))


def _goal_name(goal: Option | None) -> str:
    return _(goal.numbered.name) if goal and goal.numbered else _("None")
