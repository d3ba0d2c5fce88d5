"""Every ending there has been. They are lines in books, which are never rewritten, only bound together.

So two tabs, or two devices, that store endings in any order come to the same set of lines.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from tetris.core.game import Game
from tetris.core.modes import MODES, Setup
from tetris.formats import file
from tetris.formats.file import Replay, ReplayError
from tetris.profile import revision
from tetris.profile.record import MARK, REPLAY, Record, latest_revisions, parse_lines, start_of_lines
from tetris.profile.standing import Standing, Totals
from tetris.profile.storage import CACHE, checksum, compact_json, parse_json, sealed, unsealed
from tetris.profile.store import Store, Values
from tetris.text.dates import day_number

BOOK = "v2/records/"
IN_ROOMS = "online"  # the table of a mode's rounds, which compare with none of its other games
_STANDING = f"{CACHE}standing-1/"  # the number rises when a standing would come out differently
_MOST_LINES = 2000
_THICK, _THIN_BOOKS = 65_536, 16  # this many books under this size are bound into one


def kind_of_game(setup: Setup) -> dict[str, Any]:
    """The fields of a record that follow from its setup."""
    return {
        "endless": setup.rules.wipes,
        "timed": setup.timed,
        "ranked_by": setup.ranked_by or "",
        "table": IN_ROOMS if setup.online else setup.table,
        "options": compact_json(setup.options),
    }


def setup_of(record: Record) -> Setup:
    """As far as it names the game. Options that only a later release knows are left out."""
    pairs, options = parse_json(record.options), MODES[record.mode].options
    given = {pair[0]: pair[-1] for pair in pairs if _is_pair(pair)} if isinstance(pairs, list) else {}
    known = {each.key: given[each.key] for each in options if each.key in given and each.allows(given[each.key])}
    return Setup(record.mode, record.seed).choosing(**known)


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and isinstance(value[0], str)


def record_of(replay: Replay, game: Game) -> Record:
    """Its figures, with no identity and no date."""
    setup, stack = replay.setup, game.stack
    return Record(
        setup.mode,
        "",
        "",
        seed=setup.seed,
        time=max(0, game.elapsed),
        score=stack.score,
        lines=stack.lines,
        pieces=stack.pieces,
        won=game.status == "won",
        ranked=replay.ranked,
        paused=replay.paused,
        stopped=game.status == "playing",
        **kind_of_game(setup),
    )


def stored_replay(text: str | None) -> Replay | None:
    """None if it is missing or damaged."""
    try:
        return file.loads(text or "")
    except ReplayError:
        return None


def books(mode: str, lines: Iterable[str]) -> dict[str, str]:
    """Each is named by its content."""
    found, rest = {}, iter(lines)
    while text := "".join(f"{line}\n" for line in islice(rest, _MOST_LINES)):
        found[f"{BOOK}{mode}/{checksum(text)}{len(text):x}"] = text
    return found


def shelving(mode: str, before: dict[str, int], change: Values, standing: Standing) -> Values:
    """A change to the books of these sizes, together with the standing that results."""
    after = {key: size for key, size in before.items() if key not in change}
    after |= {key: len(text) for key, text in change.items() if isinstance(text, str)}
    return change | {_STANDING + mode: sealed([_stamp(after), standing])}


def lines_of(texts: Iterable[str]) -> Iterator[str]:
    return filter(None, chain.from_iterable(text.split("\n") for text in texts))


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._standings: dict[str, tuple[str, Standing]] = {}  # each with the stamp of the books that it sums up
        self._histories: dict[tuple[str, str], tuple[str, list[Record]]] = {}

    def standing(self, mode: str) -> Standing:
        shelved = self.books(mode)
        stamp = _stamp(shelved)
        if self._standings.get(mode, ("",))[0] != stamp:
            cached = unsealed(self._store.read(_STANDING + mode)) if shelved else None
            if cached and cached[0] == stamp:
                count, totals, listed, days = cached[1]
                standing = Standing(count, Totals(*totals), [Record(*row) for row in listed], days)
            else:
                standing = self._summed_up(mode)
                if shelved:
                    self._store.change({_STANDING + mode: sealed([stamp, standing])})
            self._standings[mode] = stamp, standing
        return self._standings[mode][1]

    def best(self, setup: Setup) -> list[Record]:
        """The ten best of the games that compare with this one."""
        return self.standing(setup.mode).best(setup.table)

    def stopped(self, mode: str) -> list[Record]:
        """The games that can be brought back."""
        stored = self._store.sizes(f"{REPLAY}{mode}/")
        return [record for record in self.standing(mode).stopped() if record.replay_key in stored]

    def replay(self, record: Record) -> Replay | None:
        return stored_replay(self._store.read(record.replay_key))

    def totals(self) -> Totals:
        return sum((self.standing(mode).totals for mode in MODES), Totals())

    def streak(self, mode: str, today: int) -> int:
        """How many days in a row a dated mode was finished, up to today or, while today's is open, yesterday."""
        days = set(map(day_number, self.standing(mode).days))
        last = day = day_number(today) - (day_number(today) not in days)
        while day in days:
            day -= 1
        return last - day

    def lines(self, mode: str) -> Iterator[str]:
        return lines_of(self._store.texts(f"{BOOK}{mode}/").values())

    def history(self, mode: str, game: str) -> list[Record]:
        """The endings and marks of one game."""
        stamp = _stamp(self.books(mode))
        if self._histories.get((mode, game), ("",))[0] != stamp:
            lines = self._store.find(f"{BOOK}{mode}/", start_of_lines(game))
            self._histories[mode, game] = stamp, list(parse_lines(mode, lines).values())
        return self._histories[mode, game][1]

    def adding(self, record: Record) -> Values:
        """What to store in order to add this ending or mark."""
        history = self.history(record.mode, record.game)
        if any(
            revision.includes(other.revision, record.revision)
            or (other.weight < MARK and revision.includes(record.revision, other.revision))
            for other in latest_revisions(history)
        ):
            standing = self._summed_up(record.mode, record)
        else:
            standing = self.standing(record.mode).plus([record])
        return shelving(record.mode, self.books(record.mode), {**books(record.mode, [record.line])}, standing)

    def tidying(self, mode: str) -> Values:
        """Drops the replays that no list has any more, and binds thin books together."""
        standing, values = self.standing(mode), Values()
        for key in self._store.sizes(f"{REPLAY}{mode}/").keys() - {record.replay_key for record in standing.listed}:
            if any(record.replay_key == key for record in self.history(mode, key.split("/")[3])):
                values[key] = None
        thin = [key for key, size in self.books(mode).items() if size < _THICK]
        if len(thin) >= _THIN_BOOKS:
            bound = books(mode, dict.fromkeys(lines_of(self._store.read(key) or "" for key in thin)))
            values |= shelving(mode, self.books(mode), {**dict.fromkeys(thin), **bound}, standing)
        return values

    def spare(self) -> list[tuple[str, int]]:
        """Replays that may give way, the oldest first: never a best game's, nor one that can be brought back."""
        sizes, games = self._store.sizes(REPLAY), list[Record]()
        for standing in map(self.standing, MODES):
            games += set(standing.listed).difference(standing.all_best(), standing.stopped())
        keys = (record.replay_key for record in sorted(games, key=lambda record: (record.order, record)))
        return [(key, sizes[key]) for key in keys if key in sizes]

    def books(self, mode: str) -> dict[str, int]:
        return self._store.sizes(f"{BOOK}{mode}/")

    def _summed_up(self, mode: str, *more: Record) -> Standing:
        return Standing().plus(latest_revisions([*parse_lines(mode, self.lines(mode)).values(), *more]))


def _stamp(sizes: dict[str, int]) -> str:
    return checksum(str(sorted(sizes.items())))
