"""Everything stored, as one piece of text that another device can merge in."""

import json
import re

from tetris.profile.records import REPLAY, stored_replay
from tetris.profile.saves import CACHE, OPEN, PLAYED, SAVE, Saves, Slot, read_log
from tetris.profile.storage import KEPT, Storage, checksum, keep, parse_json

FORMAT, VERSION = "tetris-backup", 1
MAX_LENGTH = 64 * 1024 * 1024


class BackupError(ValueError):
    """One line that names what is wrong."""


def export(storage: Storage) -> str:
    data = {key: storage.read(key) for key in sorted(storage.keys("")) if _travels(key)}
    return json.dumps({"format": FORMAT, "version": VERSION, "data": data}, indent=0)


def looks_like_backup(text: str) -> bool:
    return f'"{FORMAT}"' in text.lower()


def merge(storage: Storage, text: str) -> int:
    """Add what the backup has and the store lacks, and count it. A backup that is refused changes nothing."""
    added = 0
    for key, theirs in _entries(text).items():
        ours = storage.read(key)
        if ours == theirs or not _travels(key) or (ours is not None and key.startswith(PLAYED)):
            continue
        if key.startswith(SAVE):
            added += _merge_save(storage, key, ours, theirs)
        elif ours is None or parse_json(ours) is None:
            if ours is not None:
                keep(storage, key, ours)
            storage.write(key, theirs)
            added += 1
        elif not key.startswith(KEPT):
            keep(storage, key, theirs)
    saves = Saves(storage)
    for slot in saves.slots():
        if _finished(storage, slot, storage.read(SAVE + slot.name) or ""):
            storage.claim(slot.lock)
            saves.remove(slot)
    return added


def _merge_save(storage: Storage, key: str, ours: str | None, theirs: str) -> bool:
    slot = Slot.named(key.removeprefix(SAVE))
    if (ours is not None and ours.startswith(theirs)) or _finished(storage, slot, theirs):
        return False
    if not theirs.startswith(ours or ""):  # the game went on differently, so keep both
        key = SAVE + Slot(slot.mode, checksum(theirs), "guest").name
        if storage.read(key) is not None:
            return False
    elif ours is not None:
        storage.claim(slot.lock)  # a tab that has it open must not add to the longer log
    storage.write(key, theirs)
    return True


def _finished(storage: Storage, slot: Slot, log: str) -> bool:
    """Whether the saved game is only the beginning of one that has a record."""
    whole = stored_replay(storage.read(f"{REPLAY}{slot.mode}/{slot.id}"))
    part = whole and read_log(log.splitlines(), slot.mode)
    return bool(whole and part and whole.setup == part.setup and whole.inputs[: len(part.inputs)] == part.inputs)


def _travels(key: str) -> bool:
    return key != OPEN and not key.startswith(CACHE)


def _entries(text: str) -> dict[str, str]:
    if len(text) > MAX_LENGTH:
        raise BackupError("the file is over the limit of 64 MB")
    backup = parse_json(text.strip().removeprefix("\ufeff"))
    if backup is None and looks_like_backup(text):
        raise BackupError("the backup is cut short or damaged")
    fields = {key.strip().lower(): value for key, value in backup.items()} if isinstance(backup, dict) else {}
    if str(fields.get("format")).strip().lower() != FORMAT:
        raise BackupError("this is not a backup made by this game")
    version, data = fields.get("version"), fields.get("data")
    if type(version) is not int or version < 1 or not isinstance(data, dict):
        raise BackupError("the backup’s version or data is missing")
    if version > VERSION:
        raise BackupError("the backup comes from a newer release; update the game first")
    entries = {key.strip().lower(): value for key, value in data.items()}
    for key, value in entries.items():
        if len(key) > 200 or not re.fullmatch(r"[a-z0-9-]+(/[a-z0-9-]+)*", key) or not isinstance(value, str):
            raise BackupError(f"the backup’s entry {json.dumps(key[:40])} is damaged")
    return entries
