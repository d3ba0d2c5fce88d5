"""A real game: saved at every lock, and filed as a record when it ends."""

from math import inf

from tetris.app import routes
from tetris.app.companions import Director
from tetris.app.shell import App
from tetris.play.session import Phase, Session
from tetris.profile.record import Record
from tetris.profile.saves import Save
from tetris.view.well import ENDING


class Saving(Director):
    """It stores the game only while that is the app's `open_save`, which another tab can take away."""

    kept = True

    def __init__(self, app: App, session: Session, save: Save, new: bool) -> None:
        super().__init__(app, session)
        game = session.game
        self.best = next(iter(app.records.best(game.setup)), None)
        self._save = app.open_save = save
        self._untouched = (game.keys, game.stack.pieces) if new else (0, 0)  # left like this, it is not worth saving
        self._record: Record | None = None

    def locked(self) -> None:
        self.app.chores.append(self._write)

    def entered(self, phase: Phase, now: float) -> None:
        if phase == "ending":
            self.app.chores += [self._write, self._file_away]
        else:
            self._write()

    def closed(self) -> None:
        app = self.app
        if self.session.phase == "ending":
            self._file_away()
        if app.open_save is self._save:
            app.open_save = None
            (app.saves.discard if self._is_untouched() else app.saves.close)(self._save)

    def wake_at(self) -> float:
        return self.session.ended_at + ENDING if self.app.top.session is self.session else inf

    def restart(self) -> routes.NewGame:
        """After a takeover comes an ordinary game, and not an unranked one that looks like it."""
        if not self._is_untouched():
            self._file_away()
        slot, run = self._save.slot, self.session.run
        guest = slot.kind == "guest"
        return routes.NewGame(run.game.setup, guest and run.unranked, guest, self._save.ghost, True, slot.link)

    def end(self) -> routes.Result:
        self._file_away(wanted=True)
        return routes.Result(self.session.run.replay(), self._record, self.session.run.match, self.best, self.restart())

    def sequel(self, now: float) -> routes.Result | None:
        return self.end() if now >= self.session.ended_at + ENDING else None

    def _write(self) -> None:
        if self.app.open_save is self._save:
            self._save.write()

    def _is_untouched(self) -> bool:
        game = self.session.game
        return (game.keys, game.stack.pieces) == self._untouched and not self._save.slot.counted

    def _file_away(self, wanted: bool = False) -> None:
        if self.app.open_save is self._save:
            self._record, self.app.open_save = self.app.saves.end(self._save, wanted), None
