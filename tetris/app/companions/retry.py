"""A game played on from one of Review's findings. It is not kept, and leads back to that review."""

from tetris.app import routes
from tetris.app.companions import Companion, Director
from tetris.app.companions.aids import Hints
from tetris.app.companions.rivals import Opponent
from tetris.app.shell import App
from tetris.play.playthrough import Playthrough
from tetris.play.session import COUNTDOWN, Session
from tetris.text import _
from tetris.view.well import ENDING


class Retry(Director):
    casual = True
    tools = ("done",)

    def __init__(self, app: App, route: routes.Retry) -> None:
        run = Playthrough(route.replay, route.match.copy())
        super().__init__(app, Session(run, app.grip, COUNTDOWN if run.game.rules.gravity else 0))
        self.title, self._route = _("Retry"), route

    def companions(self) -> list[Companion]:
        app, session, rules = self.app, self.session, self.session.game.rules
        others: list[Companion] = [Opponent(app, session, seat) for seat in range(1, rules.seats)]
        return [*others, Hints(app, session)] if rules.hints else others

    def restart(self) -> routes.Retry:
        return self._route

    def wake_at(self) -> float:
        return self.session.ended_at + ENDING

    def sequel(self, now: float) -> routes.Route | None:
        return "back" if now >= self.wake_at() else None
