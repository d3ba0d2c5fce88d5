"""What a result says of its game: who won, and how it stands beside the best."""

from typing import NamedTuple

from tetris.app.screens.replays.challenge import Answer, as_raced, on_same_pieces
from tetris.app.shell import App
from tetris.app.standings import who_won
from tetris.app.words import date_name, margin, measure
from tetris.core.game import Game
from tetris.formats.file import Replay
from tetris.play.match import Match
from tetris.profile.record import Record
from tetris.profile.records import record_of
from tetris.text import _
from tetris.text.numbers import clock
from tetris.ui.labels import Tone


class Verdict(NamedTuple):
    app: App
    replay: Replay
    record: Record | None  # the stored one, if the game is the player's own
    best: Record | None  # of the other games
    just_played: bool
    answer: Answer | None

    def beats_best(self, record: Record) -> bool:
        return bool(record.merit and self.best and record.merit > (self.best.merit or 0))

    def is_challenge(self, game: Game) -> bool:
        """Someone's finished game, which has come as a link or a file."""
        shared = not self.record and game.rules.seats == 1 and game.status != "playing"
        return shared and bool(as_raced(record_of(self.replay, game)).merit)

    def headline(self, match: Match, record: Record) -> tuple[Game, str, str]:
        """The board to show, a line above the large words, and those."""
        game, figure = match.game, measure(record)
        stopped = _("Finished") if game.rules.wipes else _("Unfinished")
        verdict = {"won": _("Finished"), "over": _("Game over"), "playing": stopped}[game.status]
        if self.is_challenge(game):
            return game, _("A challenge"), _("Beat {result}").format(result=figure)
        if self.answer and self.answer.outcome:
            verdict, figure = figure, self.answer.outcome
        if game.rules.seats > 1:
            verdict = who_won(match, own=bool(self.record) and not game.setup.among_equals)
            if not (record.won and record.ranked_by == "time"):  # then there is no figure to be proud of
                verdict, figure = clock(max(0, match.time), exact=False), verdict
            if game.setup.among_equals:
                game = next((each for each in match.games if each.status == "won"), game)
        if not self.just_played:
            verdict = " · ".join((verdict, date_name(self.record.date) if self.record else _("a shared replay")))
        return game, verdict, figure

    def remarks(self, record: Record) -> list[tuple[str, Tone]]:
        remarks: list[tuple[str, Tone]] = []
        best, merit = self.best, record.merit
        if best and self.beats_best(record):
            own = _("New best, by {margin}") if self.just_played else _("Your best, by {margin}")
            lead = own if self.record else _("Ahead of your best, by {margin}")
            remarks.append((lead.format(margin=margin(record, best)), "good"))
        elif merit and best:
            words = _("{margin} behind your best, {best}").format(margin=margin(record, best), best=measure(best))
            remarks.append((words, "muted"))
        elif merit and self.just_played:
            remarks.append((_("Your first record"), "good"))
        if self.answer and (theirs := self.answer.theirs) and theirs.merit:
            remarks.append((_("Against {result}").format(result=measure(theirs)), "text"))
        if not self.record and (earlier := on_same_pieces(self.app, record)) and as_raced(record).merit:
            words = _("Yours on these pieces: {result}").format(result=measure(earlier[0]))
            remarks.append((words, "text"))
        marks = {_("Unranked"): not self.replay.ranked, _("Paused during play"): self.replay.paused}
        if notes := [mark for mark, applies in marks.items() if applies]:
            remarks.append((" · ".join(notes), "muted"))
        return remarks
