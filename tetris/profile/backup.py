"""Everything stored, as text that another device can merge in."""

import json
import re
from collections.abc import Generator

from tetris.profile.merge import Merge
from tetris.profile.profile import Profile
from tetris.profile.saves import OPEN
from tetris.profile.storage import CACHE, KEPT, KEY, parse_json
from tetris.profile.store import Store
from tetris.text import _

FORMAT, VERSION = "tetris-backup", 2
_KEY = re.compile(KEY)
_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can spell half a character, which cannot be stored


class BackupError(ValueError):
    """One line that names what is wrong."""


def export(store: Store, limit: int) -> list[str]:
    """One backup, or as many as it takes to keep each within `limit` bytes. They merge in any order."""
    head, parts, size = f'{{\n"format": "{FORMAT}",\n"version": {VERSION},\n"data": {{\n', [list[str]()], 0
    for key in sorted(filter(_travels, store.sizes(""))):
        entry = f"{json.dumps(key)}: {json.dumps(store.read(key))}"
        if parts[-1] and len(head) + size + len(entry) + 4 > limit:
            parts.append([])
            size = 0
        parts[-1].append(entry)
        size += len(entry) + 2
    return [head + ",\n".join(entries) + "\n}\n}" for entries in parts]


def merge(profile: Profile, text: str) -> Generator[float | None, None, Merge]:
    """Yields how far it is, or None while it waits for storage. It returns only once all is stored.

    A backup that is refused changes nothing.
    """
    store, entries = profile.store, _entries(text)
    unfit = {key: value for key, value in entries.items() if _is_unfit(key, value)}
    store.retry()
    while not (store.settled or store.trouble):  # what is judged to be here already has to be stored
        yield None
    merged, outcome = Merge(profile), store.trouble
    if not outcome:
        yield from merged.plan({key: value for key, value in entries.items() if key not in unfit and _travels(key)})
        merged.refused |= unfit
    if merged.values:
        change = store.attempt(merged.values)
        while not (outcome := change.outcome):
            yield None
    if outcome == "full":
        raise BackupError(_("There is not enough room for this backup"))
    if outcome == "failed":
        raise BackupError(_("Storage is not available, so the backup was not stored"))
    profile.settings.load()
    return merged


def _travels(key: str) -> bool:
    return key != OPEN and not key.startswith(CACHE)


def _is_unfit(key: str, text: str) -> bool:
    """What was put aside has only to be stored, since it is never read as JSON."""
    if not text.isascii() and _SURROGATE.search(text):
        return True
    unread: list[object] = [] if key.startswith(KEPT) else _spelled_by(text)
    while unread:
        match unread.pop():
            case str(inner) if "\0" in inner or _SURROGATE.search(inner):  # no font can be asked for these
                return True
            case str(inner):
                unread += _spelled_by(inner)
            case list(items):
                unread += items
            case dict(fields):
                unread += (*fields, *fields.values())
    return False


def _spelled_by(text: str) -> list[object]:
    """The values of a text of JSON, or of lines of it, that has any escapes."""
    return [parse_json(part) for part in {text, *text.split("\n")} if "\\u" in part] if "\\u" in text else []


def _entries(text: str) -> dict[str, str]:
    backup = parse_json(text.strip().removeprefix("\ufeff"))
    if backup is None and FORMAT in text[:4096].lower():
        raise BackupError(_("The backup is cut short or damaged"))
    fields = {key.strip().lower(): value for key, value in backup.items()} if isinstance(backup, dict) else {}
    if str(fields.get("format")).strip().lower() != FORMAT:
        raise BackupError(_("This is not a backup made by this game"))
    version, data = fields.get("version"), fields.get("data")
    if type(version) is not int or version < 1 or not isinstance(data, dict):
        raise BackupError(_("The backup’s version or data is missing"))
    if version > VERSION:
        raise BackupError(_("The backup comes from a newer release; update the game first"))
    entries = {key.strip().lower(): value for key, value in data.items()}
    for key, value in entries.items():
        if len(key) > 200 or not _KEY.fullmatch(key) or not isinstance(value, str):
            raise BackupError(_("The backup’s entry {key} is damaged").format(key=json.dumps(key[:40])))
    return entries
