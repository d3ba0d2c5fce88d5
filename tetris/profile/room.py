"""What gives way when storage is full."""

from tetris.profile.records import RECORD, Records
from tetris.profile.saves import SAVE
from tetris.profile.storage import Storage


class Room:
    def __init__(self, storage: Storage, records: Records) -> None:
        self._storage, self._records = storage, records
        self._retried: set[str] = set()  # since replays were last dropped

    def make_for(self, key: str) -> None:
        """Answer a refused write. Refusals come in bursts, so nothing is dropped until a plain retry has failed too."""
        if key in self._retried:
            if not self._records.drop_old_replays(key, even_best=key.startswith((RECORD, SAVE))):
                return
            self._retried.clear()
        self._retried.add(key)
        if (text := self._storage.read(key)) is not None:
            self._storage.write(key, text)
