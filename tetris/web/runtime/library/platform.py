"""Stands in for the platform module as pygbag's does: the way from Python to the page, and back."""

from _javascript import window as window  # type: ignore[import-not-found]

exports: dict[str, object] = {}  # functions that the page may call by name
