"""The key-value store that a host provides."""

from typing import Protocol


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
