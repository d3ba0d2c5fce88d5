"""Puts together a game that is kept: its save, its session and its companions."""

import gc

from tetris.app import routes
from tetris.app.companions import Companion
from tetris.app.companions.aids import Hints, Undo
from tetris.app.companions.rivals import Opponent, Race, Split
from tetris.app.companions.saving import Saving
from tetris.app.companions.teacher import Teacher
from tetris.app.parts import REST
from tetris.app.screen import Screen
from tetris.app.screens.game.screen import GameScreen
from tetris.app.shell import App
from tetris.core.modes import MODES
from tetris.formats.file import Replay
from tetris.play.playthrough import Playthrough
from tetris.play.session import COUNTDOWN, SHORT_COUNTDOWN, Session
from tetris.profile.saves import Save
from tetris.text import _


def launch(app: App, route: routes.Launch) -> list[Screen]:
    """The screens of the game, which stand directly on the home screen."""
    if isinstance(route, routes.NewGame):
        return _start(app, route)
    if isinstance(route, routes.TakeOver):
        return _take_over(app, route)
    return _resume(app, route) if isinstance(route, routes.Continue) else _bring_back(app, route)


def _start(app: App, new: routes.NewGame) -> list[Screen]:
    setup, mode = new.setup._replace(handling=app.settings.handling, condensed=False), MODES[new.setup.mode]
    if not new.ghost:
        setup = setup.afresh()
    if not new.seeded:
        setup = setup._replace(seed=app.host.clock()[1] if mode.dated else app.host.new_seed())
    app.home()
    ends = new.ends
    if new.link and not new.again and (ends := app.saves.of_link(setup, new.link)) and ends.pieces:
        if not setup.timed:  # a race against the clock is better begun again
            app.tell(_("This is the game that you began with this link."))
            return _resume(app, routes.Continue(ends, paused=False))
        app.tell(_("Records can bring back the game that you began with this link."))
    if ends and (slot := app.saves.current(ends)) and (save := app.saves.resume(slot)):
        app.saves.end(save)
    run, kind = Playthrough(Replay(setup, unranked=new.seeded)), "guest" if new.guest or new.seeded else ""
    rules = run.game.rules
    sudden = rules.timing == "console" or (rules.gravity and not rules.interval_at(rules.level, 0, 0))
    countdown = (SHORT_COUNTDOWN if new.again else COUNTDOWN) if setup.timed or new.ghost or sudden else 0
    return _new(app, app.saves.start(run, kind, new.ghost, new.link), countdown, new.again)


def _take_over(app: App, cut: routes.TakeOver) -> list[Screen]:
    run = Playthrough(cut.replay, cut.match)
    game = run.game
    unmanned = game.rules.seats > game.mode.people and not game.rules.opponent
    if run.finished or game.setup.online or unmanned:
        app.tell(_("This game cannot go on from here."))
        return []
    app.home()
    return _new(app, app.saves.start(run, "takeover"), COUNTDOWN if game.rules.gravity else 0)


def _resume(app: App, route: routes.Continue) -> list[Screen]:
    app.home()
    if not (slot := app.saves.current(route.slot)):
        app.tell(_("That game cannot be continued: it has ended."))
    elif save := app.saves.resume(slot):
        return _reopened(app, save, route.paused)
    else:
        app.home()  # which no longer offers it
        app.tell(_("That saved game could not be read. It has been put aside."))
    return []


def _bring_back(app: App, route: routes.BringBack) -> list[Screen]:
    if not (save := app.saves.bring_back(route.record)):
        app.tell(_("That game is no longer here to bring back."))
        return []
    app.home()
    return _reopened(app, save, paused=True)


def _reopened(app: App, save: Save, paused: bool) -> list[Screen]:
    save.run.pause(app.now)
    if save.run.game.mode.people > 1:
        return _duel(app, save, None, again=False)
    screen = _screen(app, save)
    return [screen, screen.pause_menu()] if paused and not save.run.finished else [screen]


def _new(app: App, save: Save, countdown: int, again: bool = False) -> list[Screen]:
    gc.collect()  # closed screens are cycles; freeing them now keeps memory flat, and spares play a collection
    return _duel(app, save, countdown, again) if save.run.game.mode.people > 1 else [_screen(app, save, countdown)]


def _duel(app: App, save: Save, countdown: int | None, again: bool) -> list[Screen]:
    from tetris.app.duel.screen import screens_of

    return screens_of(app, save, countdown, again)


def _screen(app: App, save: Save, countdown: int | None = None) -> GameScreen:
    """Only a new game has a `countdown` of its own."""
    session, rules = Session(save.run, app.grip, countdown), save.run.game.rules
    app.parts.holds(REST)  # so that it is here when the game ends
    saving = Saving(app, session, save, new=countdown is not None)
    others: list[Companion] = [Opponent(app, session, seat) for seat in range(1, len(save.run.match.games))]
    if rules.hints:
        others.append(Hints(app, session))
    if rules.undo:
        others.append(Undo(app, session))
    if save.ghost:
        others.append(Race(app, session, save.ghost))
    elif session.game.setup.is_race and saving.best and (best := app.records.replay(saving.best)):
        others.append(Split(app, session, best))
    return GameScreen(saving, [*others, Teacher(app, session)])
