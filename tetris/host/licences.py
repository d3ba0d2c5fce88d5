"""The licences of the game and its font, which the site extends with those of its runtime."""

from collections.abc import Mapping
from pathlib import Path

import fontpkg_titillium_web

from tetris.resources import ROOT, identity


def game_licences(others: Mapping[str, Path] | None = None) -> str:
    files = {
        identity()["title"]: Path(ROOT, "LICENSE"),
        "Titillium Web": fontpkg_titillium_web.ROOT / "LICENSE",
        **(others or {}),
    }
    return "\n\n".join(f"{name}\n{'=' * 79}\n\n{path.read_text('utf-8').strip()}\n" for name, path in files.items())
