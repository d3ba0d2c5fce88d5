"""The key-value store that a host provides. docs/storage.md lists the keys."""

import json
import zlib
from typing import Any, Protocol

KEPT = "kept/"


class Storage(Protocol):
    """Text under keys of lower-case letters, digits, `-` and `/`.

    Reads answer at once and include other tabs' writes. Writes are made durable in order, at once but in the
    background; one that fails becomes a notice from the host, and its value still reads back until the game closes.
    """

    def keys(self, prefix: str) -> list[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def append(self, key: str, text: str) -> None:
        """Add to a value, at a cost that does not grow with its length."""

    def delete(self, key: str) -> None: ...

    def claim(self, name: str) -> None:
        """Become the one tab or window that owns `name`; its previous owner gets a notice."""


def parse_json(text: str | None) -> Any:
    """The value, or None if the text is missing or damaged."""
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"


def keep(storage: Storage, key: str, text: str) -> None:
    """Put aside text that this release cannot use, before its key is given to something else."""
    storage.write(f"{KEPT}{key.replace('/', '-')[:100]}-{checksum(text)}", text)
