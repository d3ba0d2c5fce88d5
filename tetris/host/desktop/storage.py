"""Storage as one text file for each key."""

import errno
import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tetris.host.events import NoticeKind

_UNREADABLE = "\ufffd"  # no format accepts it, so the value counts as damaged rather than missing


class FileStorage:
    def __init__(self, folder: Path, notify: Callable[[NoticeKind, str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._unsaved: dict[str, str | None] = {}  # changes that the disk refused; None is a deletion
        self._claims: set[str] = set()
        self._window = uuid.uuid4().hex

    def keys(self, prefix: str) -> list[str]:
        files = (self._folder / prefix.rpartition("/")[0]).rglob("*.txt")
        known = {path.relative_to(self._folder).with_suffix("").as_posix() for path in files} | self._unsaved.keys()
        return sorted(key for key in known if key.startswith(prefix) and self._unsaved.get(key, "") is not None)

    def read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._path(key).read_bytes().decode("utf-8-sig", "replace")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return _UNREADABLE

    def write(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        with self._reporting(key):
            self._replace(self._path(key), text)
            del self._unsaved[key]

    def append(self, key: str, text: str) -> None:
        path = self._path(key)
        if key in self._unsaved or not os.path.isfile(path):
            self.write(key, (self.read(key) or "") + text)
            return
        size = path.stat().st_size
        try:
            with path.open("ab") as file:
                file.write(text.encode())
        except OSError:
            with suppress(OSError):
                os.truncate(path, size)  # half of an addition would damage the whole value
            self.write(key, (self.read(key) or "") + text)

    def delete(self, key: str) -> None:
        self._unsaved[key] = None
        with self._reporting(key):
            self._path(key).unlink(missing_ok=True)
            del self._unsaved[key]

    def claim(self, name: str) -> None:
        with suppress(OSError):  # where nothing can be written, windows cannot overwrite each other either
            self._replace(self._path(name, ".owner"), self._window)
            self._claims.add(name)

    def check_claims(self) -> None:
        """Report the names that another window has claimed since this one did."""
        for name in sorted(self._claims):
            with suppress(OSError):
                if self._path(name, ".owner").read_bytes() != self._window.encode():
                    self._claims.remove(name)
                    self._notify("claim-lost", name)

    def _path(self, key: str, ending: str = ".txt") -> Path:
        return self._folder / (key + ending)

    def _replace(self, path: Path, text: str) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{self._window}")
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _reporting(self, key: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._notify("storage-full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "storage-off", key)
