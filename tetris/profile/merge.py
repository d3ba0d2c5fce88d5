"""The union of this profile and another's entries, as one change."""

from collections.abc import Generator, Iterator, Mapping
from typing import TypeVar

from tetris.core.modes import MODES
from tetris.formats.file import Replay
from tetris.play.work import relayed
from tetris.profile import release1, revision
from tetris.profile.profile import OLD_KEYS, Profile
from tetris.profile.record import COUNTED, MARK, REPLAY, Record, latest_revisions, parse_lines
from tetris.profile.records import BOOK, books, lines_of, shelving, stored_replay
from tetris.profile.saves import removal, superseded
from tetris.profile.settings import PREFIX, Settings
from tetris.profile.slot import SAVE, Slot, opening_text, read_game, read_ghost, read_slot
from tetris.profile.standing import Standing
from tetris.profile.storage import CACHE, KEPT, aside, checksum, ends_of, parse_json
from tetris.profile.store import Obsolete, Values

_T = TypeVar("_T")
_BATCH = 2000  # lines between two reports of progress


def adopt(profile: Profile, old: dict[str, str]) -> None:
    """Move what release 1.0 left in this very store to today's keys."""
    merge = Merge(profile)
    for _ in merge.plan(old):
        pass
    values: Values = dict.fromkeys(old)
    for key, size in profile.store.sizes("v1/save/").items():
        values |= {key: Obsolete(size), CACHE + key.removeprefix("v1/save/"): None}
    for key, text in merge.refused.items():
        values |= aside(key, text)
    profile.store.change(values | merge.values)


class Merge:
    """`plan` changes nothing. It fills in `values`, which are to be stored, and the counts of what they do."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._store = profile, profile.store
        self._theirs: dict[str, str] = {}
        self._converted: dict[str, str] = {}  # from release 1.0, and so already checked
        self.values = Values()
        self.refused: dict[str, str] = {}
        self.records = self.saves = self.settings = self.others = 0  # that come in
        self.overtaken = 0  # saved games and records here that had gone on, or ended, over there
        self.settings_kept = self.put_aside = 0

    def plan(self, entries: Mapping[str, str]) -> Iterator[float]:
        """Yields how much of the work is done."""
        old = {key: text for key, text in entries.items() if key.startswith(OLD_KEYS)}
        converting = 0.5 * len(old) / max(1, len(entries))
        self._converted, self.refused = yield from _within(0, converting, release1.converted(old))
        self._theirs = {key: text for key, text in entries.items() if key not in old} | self._converted
        by_mode: dict[str, dict[str, str]] = {}
        for key, text in self._theirs.items():
            if key.startswith((BOOK, REPLAY, SAVE)):
                by_mode.setdefault(key.split("/")[2], {})[key] = text
            else:
                self._take_plain(key, text)
        sizes = {mode: 1 + sum(map(len, texts.values())) for mode, texts in by_mode.items()}
        done, share = converting, (1 - converting) / max(1, sum(sizes.values()))
        for mode, texts in by_mode.items():
            yield from _within(done, done := done + share * sizes[mode], self._take_games(mode, texts))

    def _take_plain(self, key: str, text: str) -> None:
        """Settings, shelves, what was put aside and whatever a later release stores: this device's value stays."""
        setting = next((each for each in Settings.table().values() if each.key == key), None) if PREFIX in key else None
        ours = self._store.read(key)
        if ours == text or (key.startswith(KEPT) and (ours is not None or self._is_in_use(key, text))):
            return
        if setting and not _is_sound(setting.parse(text), parse_json(text)):
            self.refused[key] = text
        elif ours is None or (setting and setting.parse(ours) is None):
            self.values[key] = text
            if ours is not None:
                self.values |= aside(key, ours)
            self.settings += key.startswith(PREFIX)
            self.others += not key.startswith(PREFIX)
        elif not setting or setting.parse(text) != setting.parse(ours):
            new = {name: text for name in aside(key, text) if self._store.read(name) is None}
            self.values |= new
            self.settings_kept += key.startswith(PREFIX)
            self.put_aside += bool(new) and not key.startswith(PREFIX)

    def _is_in_use(self, key: str, text: str) -> bool:
        """Whether it is a setting of this device's, which the other one put aside in an earlier merge."""
        return any(key in aside(name, text) for name, ours in self._store.texts(PREFIX).items() if ours == text)

    def _take_games(self, mode: str, texts: dict[str, str]) -> Generator[float, None, None]:
        records = self._profile.records
        shelved, our_lines = records.books(mode), list(records.lines(mode))
        their_lines = dict.fromkeys(lines_of(text for key, text in texts.items() if key.startswith(BOOK)))
        for line in our_lines:
            their_lines.pop(line, None)
        ours = yield from _within(0, 0.3, _parsed(mode, our_lines))
        new = yield from _within(0.3, 0.8, _parsed(mode, list(their_lines)))
        if damaged := [line for line in their_lines if line not in new]:
            self.refused[BOOK + mode] = "\n".join(damaged)
        marks = yield from _within(0.8, 0.9, self._take_saves(mode, texts, [*ours.values(), *new.values()]))
        new |= {mark.line: mark for mark in marks}
        before, after = latest_revisions(ours.values()), latest_revisions([*ours.values(), *new.values()])
        yield 0.95
        counted = [{record[1:3] for record in each if record.weight == COUNTED} for each in (before, after)]
        self.records += len(counted[1] - counted[0])
        self.overtaken += len(counted[0] - counted[1])
        wanted = {record.replay_key for record in after} if mode not in MODES else set()
        shelf = Values(books(mode, new))
        if mode in MODES:
            standing = Standing().plus(after)
            wanted = {record.replay_key for record in standing.listed}
            shelf = shelving(mode, shelved, shelf, standing) if new else shelf
        self.values |= shelf
        self._take_replays(mode, texts, wanted, [*ours.values(), *new.values()])

    def _take_replays(self, mode: str, texts: dict[str, str], wanted: set[str], known: list[Record]) -> None:
        """One whose record is not known stays, for that may be in another part of the backup."""
        ours = self._store.sizes(f"{REPLAY}{mode}/").keys()
        theirs = {key for key in texts if key.startswith(REPLAY)}
        games = {key.split("/")[3] for key in (ours | theirs) - wanted if key.count("/") > 3}
        unwanted = {record.replay_key for record in known if record.game in games} - wanted
        self.values |= dict.fromkeys(ours & unwanted)
        for key in theirs - ours - unwanted:
            if key.count("/") == 4 and isinstance(parse_json(texts[key]), dict):
                self.values[key] = texts[key]
            else:
                self.refused[key] = texts[key]

    def _take_saves(
        self, mode: str, texts: dict[str, str], endings: list[Record]
    ) -> Generator[float, None, list[Record]]:
        """Returns the marks that have to be stored with them."""
        ours, theirs = self._profile.saves.stored(mode), dict[Slot, str]()
        offered = {key: text for key, text in texts.items() if key.startswith(SAVE)}
        slots = {key: read_slot(key, ends_of(text), len(text), texts.get) for key, text in offered.items()}
        histories: dict[str, list[Record]] = {slot.game: [] for slot in [*ours, *filter(None, slots.values())]}
        for record in endings:
            if record.game in histories:
                histories[record.game].append(record)
        for index, (key, slot) in enumerate(slots.items()):
            yield index / len(slots)
            known = [own.revision for own in ours if slot and own.game == slot.game]
            known += (end.revision for end in histories[slot.game]) if slot else ()
            if not (slot and any(revision.includes(own, slot.revision) for own in known)):
                if slot and (copy := self._copy(slot, offered[key], is_only_one=not known)):
                    theirs[copy[0]] = copy[1]
                else:
                    self.refused[key] = offered[key]
        self._theirs |= {slot.key: text for slot, text in theirs.items()}
        every = [*ours, *theirs]
        live = [slot for slot in every if not superseded(slot, every, histories[slot.game])]
        marks = []
        for slot in sorted(filter(release1.is_old, live), key=lambda slot: slot.revision):  # as every device does
            others = [other for other in live if other.game == slot.game and other is not slot]
            if (ended := self._went_on(slot, histories[slot.game])) or self._went_on(slot, others):
                live.remove(slot)
                if not ended:  # a saved game's inputs may be undone, and then prove nothing
                    marks.append(Record(mode, slot.game, slot.revision, MARK))
        for slot in ours:
            if slot not in live:
                self.values |= removal(slot)
                self.overtaken += not any(other.game == slot.game for other in theirs if other in live)
        for slot in theirs:
            if slot in live:
                self.values[slot.key] = theirs[slot]
                self.saves += 1
        return marks

    def _copy(self, slot: Slot, text: str, is_only_one: bool) -> tuple[Slot, str] | None:
        """It gets a key that its revision names, so that it can never overwrite a further copy."""
        if slot.mode not in MODES or slot.key in self._converted:
            return slot, text
        replay, whole = read_game(text, slot.mode)
        if not replay or not (whole or is_only_one):  # a damaged copy must supersede nothing
            return None
        if not whole:
            self.values |= aside(slot.key, text)
        slot = slot._replace(parent=slot.revision, branch=checksum(slot.revision), steps=0)
        return slot, opening_text(slot, replay, stored_replay(read_ghost(text)))

    def _went_on(self, old: Slot, others: list[Slot] | list[Record]) -> bool:
        """Whether a saved game from release 1.0 is only the beginning of one of these."""
        later = [
            other
            for other in others
            if release1.reach(other.revision) >= release1.reach(old.revision)
            and (isinstance(other, Slot) or other.weight != MARK)
        ]
        saved = self._replay_of(old) if later else None
        return bool(saved and release1.leads_to(saved, map(self._replay_of, later)))

    def _replay_of(self, game: Slot | Record) -> Replay | None:
        key = game.key if isinstance(game, Slot) else game.replay_key
        text = self._store.read(key) or self._theirs.get(key, "")
        return read_game(text, game.mode)[0] if isinstance(game, Slot) else stored_replay(text)


def _is_sound(value: object, given: object) -> bool:
    """Bindings are mended as they are read, and that too means that they were damaged."""
    if isinstance(value, dict) and isinstance(given, dict):
        return all(value[action] == codes for action, codes in given.items() if action in value)
    return value is not None


def _parsed(mode: str, lines: list[str]) -> Generator[float, None, dict[str, Record]]:
    records: dict[str, Record] = {}
    for start in range(0, len(lines), _BATCH):
        yield start / len(lines)
        records |= parse_lines(mode, lines[start : start + _BATCH])
    return records


def _within(start: float, end: float, work: Generator[float, None, _T]) -> Generator[float, None, _T]:
    """Reports the progress of a part as that of the whole."""
    return relayed(work, lambda share: start + (end - start) * share)
