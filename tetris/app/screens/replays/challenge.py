"""Racing a friend by link: what there is to beat, who won, and the answer."""

from collections.abc import Iterator

from tetris.app.shell import App
from tetris.app.words import margin, measure, setup_name
from tetris.bot.condense import can_condense, condensed
from tetris.core.game import Game
from tetris.formats import link
from tetris.formats.file import Replay
from tetris.play.jobs import indexing
from tetris.play.timeline import Timeline
from tetris.play.work import Work
from tetris.profile.record import Record
from tetris.profile.records import record_of
from tetris.text import _

_NEVER_FITS = 20_000  # inputs; not worth packing to find out


def whole_link(app: App, replay: Replay) -> str:
    """Empty if it would be too long to send."""
    address = app.host.address + link.to_replay(replay) if len(replay.inputs) < _NEVER_FITS else ""
    return address if len(address) <= link.MAX_SHARED_LENGTH else ""


def wants_condensing(whole: str, game: Game) -> bool:
    return not 0 < len(whole) < link.SHORT_LENGTH and can_condense(game)


def condensed_link(app: App, replay: Replay) -> Work[str]:
    shorter = yield from condensed(replay)
    return whole_link(app, shorter) if shorter else ""


def same_pieces(app: App, replay: Replay, game: Game) -> str:
    """For a game that fits in no link."""
    result = _("{name}: {value}").format(name=setup_name(replay.setup), value=measure(record_of(replay, game)))
    address = app.host.address + link.to_seed(replay.setup)
    return _("{result}. Try the same pieces: {link}").format(result=result, link=address)


def as_raced(record: Record) -> Record:
    """A race is on chosen pieces, so its games have their merit though they set no record."""
    return record._replace(ranked=True)


def race_outcome(own: Record, theirs: Record) -> str:
    """Empty if neither has a result."""
    own, theirs = as_raced(own), as_raced(theirs)
    if own.merit is None:
        return "" if theirs.merit is None else _("You lose")
    if theirs.merit is None:
        return _("You win")
    if own.merit == theirs.merit:
        return _("A dead heat")
    if own.merit > theirs.merit:
        return _("You win by {margin}").format(margin=margin(own, theirs))
    return _("You lose by {margin}").format(margin=margin(own, theirs))


def on_same_pieces(app: App, theirs: Record) -> list[Record]:
    """The player's own finished games, the best first."""
    listed = map(as_raced, app.records.standing(theirs.mode).listed)
    games = [own for own in listed if (own.seed, own.options) == (theirs.seed, theirs.options) and own.merit]
    return sorted(games, key=lambda own: -(own.merit or 0))


class Answer:
    """To the `ghost` that a game was raced against. Run `work` to the end for the rest to be known."""

    def __init__(self, app: App, replay: Replay, game: Game, ghost: Replay, record: Record | None) -> None:
        self._app, self._replay, self._game, self._ghost = app, replay, game, ghost
        self._own = as_raced(record_of(replay, game))
        self.theirs: Record | None = None
        self.outcome = ""
        self._message, self._asked = "", False
        earlier = (own for own in on_same_pieces(app, self._own) if not (record and own.game == record.game))
        races_self = any(own.time == ghost.end for own in earlier)
        self.worth_sending = self._own.merit is not None and not races_self

    def work(self) -> Iterator[object]:
        app, timeline = self._app, Timeline(self._ghost)
        yield from indexing(timeline)
        self.theirs = as_raced(record_of(self._ghost, timeline.reached.game))
        self.outcome = race_outcome(self._own, self.theirs)
        address = whole_link(app, self._replay)
        if wants_condensing(address, self._game):
            address = (yield from condensed_link(app, self._replay)) or address
        self._message = self._worded(address, self.theirs) if address else same_pieces(app, self._replay, self._game)
        if self._asked:
            self.send()

    def send(self) -> None:
        self._asked = True
        if self._message:
            self._app.host.share(self._message)

    def _worded(self, address: str, theirs: Record) -> str:
        own = self._own
        ahead = own.merit is not None and theirs.merit is not None and own.merit > theirs.merit
        words = _("{own} beats your {theirs}. {link}") if ahead else _("{own} to your {theirs}. {link}")
        return words.format(own=measure(own), theirs=measure(theirs), link=address)
