"""Makes the static site: pygbag's archive of the game, a runtime, and the page around them."""

import base64
import hashlib
import html
import json
import re
import tempfile
from itertools import accumulate, pairwise
from pathlib import Path, PurePosixPath
from string import Template
from typing import Literal

from tetris.host.browser.script import bundle
from tetris.host.icon import backdrop
from tetris.host.licences import game_licences
from tetris.profile import skins
from tetris.text import faces
from tetris.text.languages import part_of
from tetris.web import locales
from tetris.web.imports import needed_by
from tetris.web.online import settings as online
from tetris.web.online.script import RoomScript
from tetris.web.origin import SOURCE_ZIP, checked_identity, site_address, source_address
from tetris.web.output import check_folder, write_site
from tetris.web.packing import Files, game_files, pack, source_paths, write_tree, zipped
from tetris.web.pictures import icon_png, preview_png
from tetris.web.runtime import Runtime, ensure_runtime
from tetris.web.runtime.compress import compress
from tetris.web.runtime.recipe import SECTIONS

RuntimeName = Literal["own", "pygbag"]

_PAGE = Path(__file__).parent / "page"
_PREVIEW = "preview.png"
_NOT_KEPT_OFFLINE = (_PREVIEW, SOURCE_ZIP)
# The page imports from each archive while the next one arrives. These two decide only how soon the game starts.
_LIBRARY_IMPORTS = ("json", "os", "pygame", "typing")
_GAME_IMPORTS = (
    "tetris.profile.profile",
    "tetris.host.browser.host",
    "tetris.view.warm_up",
    "tetris.app.screen",
    "tetris.app.loop",
    "tetris.app.screens.start.home",
)
# What is fetched only when app/parts.py asks for it. A file is in the first part that lists the beginning of its name.
LATE_PARTS: dict[str, tuple[str, ...]] = {
    "review": (
        *(f"tetris/app/screens/replays/{name}.py" for name in ("review", "comparison", "pace")),
        *(f"tetris/coach/{name}.py" for name in ("review", "turns", "plan", "reasons", "hindsight", "weigh")),
        *(f"tetris/coach/{name}.py" for name in ("pace", "wording", "printout")),
        "tetris/app/companions/retry.py",
    ),
    "practice": (
        "assets/exercises/",
        "tetris/app/companions/prompts.py",
        "tetris/app/companions/tutor.py",
        "tetris/app/practising.py",
        "tetris/app/screens/practice/",
        "tetris/coach/lessons.py",
        "tetris/coach/openers.py",
        "tetris/coach/puzzles.py",
        "tetris/formats/fumen/",
        "tetris/play/pages.py",
    ),
    faces.NAMES: ("tetris/app/screens/settings/language.py", *locales.NAMES_PART),
    "online": (
        "tetris/online/",
        "tetris/app/room/",
        "tetris/host/network.py",
        "tetris/host/browser/network.py",
    ),
    "rest": (
        *(f"tetris/app/screens/{group}/" for group in ("keeping", "replays", "settings")),
        *(f"tetris/app/screens/start/{name}.py" for name in ("about", "custom", "help")),
        *(f"tetris/app/{name}.py" for name in ("companions/trainer", "companions/trial", "honours", "means")),
        *(f"tetris/profile/{name}.py" for name in ("backup", "feats", "medals", "trend")),
        *(f"tetris/ui/{name}.py" for name in ("calendar", "charts", "medals", "pictures")),
        *("tetris/app/duel/", "tetris/app/standings.py", "tetris/controls/seating.py"),
        "tetris/bot/",
        "tetris/host/browser/worker.py",
        "tetris/coach/",
    ),
}
_FONT_PACKAGE = re.compile(rb', "fontpkg-[\w-]+"')
_LICENCES_PREFACE = """\
The source of this game, with the recipe that builds and links its runtime, is at {source}
pygame-ce is under the LGPL. The recipe leaves parts of it out; its source is at https://github.com/pygame-community/pygame-ce


"""


def build_site(out: Path, runtime: RuntimeName = "own") -> None:
    check_folder(out)
    write_site(out, make_site(runtime))


def read_sources() -> Files:
    return {name: path.read_bytes() for name, path in source_paths().items()}


def make_site(runtime: RuntimeName = "own", sources: Files | None = None) -> Files:
    """The site's files, all in one folder."""
    site = _Site(sources or read_sources())
    if runtime == "own":
        site.set_on_own_runtime()
    else:
        site.set_on_stock_runtime()
    return site.files


class _Site:
    def __init__(self, sources: Files) -> None:
        self._identity = checked_identity()
        self._source = source_address()
        self._game = game_files(sources)
        self._languages = locales.read_languages(sources)
        self._page_words = {language.code: locales.page_script(language, sources) for language in self._languages}
        self._on_demand: list[str] = []
        self._rooms = online.read_settings(sources.get(online.PATH))
        sounds = {name: PurePosixPath(name) for name in sources if name.startswith("assets/sounds/")}
        self.files: Files = {SOURCE_ZIP: zipped(file for file in sources.items() if file[0] not in sounds)}
        self._for_bridge = {
            "source": self._source,
            "sounds": {path.stem: self._add(path.name, sources[name]) for name, path in sounds.items()},
        }

    def set_on_own_runtime(self) -> None:
        packed = pack(self._game).files
        runtime = ensure_runtime()
        late = {part: self._add_part(part, _take(packed, names), runtime) for part, names in LATE_PARTS.items()}
        late[skins.PART] = self._add_part(skins.PART, _take_spare_skins(packed), runtime)
        before = set(self.files)
        late |= self._add_languages(packed)
        words = {code: self._add(f"words-{code}.js", script) for code, script in self._page_words.items()}
        listing = {name for name in before if name.startswith(faces.NAMES)}
        self._on_demand = sorted(self.files.keys() - before | listing)
        licences = {path.stem: path for path in sorted(runtime.licences.glob("*.txt"))}
        if self._rooms:
            script = RoomScript(runtime.python.parent)
            late["online"]["script"] = self._add("room.js", script.bundle(self._rooms))
            licences |= script.licences
        built = {path.name: path.read_bytes() for path in runtime.files.iterdir()}
        sizes = [len(built[name]) for name in SECTIONS]
        download = self._add_download("runtime.bin", built["runtime.bin"]) | {"sections": sizes}
        description: dict[str, object] = {
            **self._for_bridge,
            "unpacker": _base64(built["unpack.wasm"]),
            "script": self._add_download("python.js", built["python.js"]),
            "worker": self._add("worker.js", bundle(str(_PAGE / "worker.js")).encode()),
            "runtime": download,
            "game": self._add_game(packed, runtime),
            "imports": [_LIBRARY_IMPORTS, *([name] for name in _GAME_IMPORTS)],
            "late": late,
        }
        self._add_licences(licences)
        self._add_app(description, str(download["url"]), words)

    def set_on_stock_runtime(self) -> None:
        # The header names the font's package for a plain `pygbag .`, which packs no fonts. pygbag would fetch it.
        game = self._game | {"main.py": _FONT_PACKAGE.sub(b"", self._game["main.py"])}
        archive = self._add("game.apk", zipped((f"assets/{name}", content) for name, content in game.items()))
        template = self._fill("stock.html", archive=archive, site=_in_script(self._for_bridge))
        self.files["index.html"] = pack(game, template).page.encode()  # which checks that its archive is this one
        self._add_licences({})

    def _add(self, name: str, content: bytes) -> str:
        """Name a file by its content, so that no cache can mix two releases."""
        path = PurePosixPath(name)
        name = f"{path.stem}.{_fingerprint(content)}{path.suffix}"
        self.files[name] = content
        return name

    def _add_download(self, name: str, content: bytes) -> dict[str, object]:
        return {"url": self._add(name, content), "size": len(content)}

    def _add_game(self, files: Files, runtime: Runtime) -> dict[str, object]:
        """The assets, an archive for each of `_GAME_IMPORTS`, and one for the rest."""
        code = {name: content for name, content in files.items() if name.endswith(".py")}
        groups = [_take(code, tuple(needed_by([name], code))) for name in _GAME_IMPORTS]
        assets, parts = _joined_assets(files)
        sections = [assets, *(_compiled(runtime, group) for group in (*groups, code))]
        download = self._add_download("game.bin", compress(*sections))
        return download | {"sections": [len(section) for section in sections], "parts": parts}

    def _add_assets(self, name: str, files: Files) -> dict[str, object]:
        assets, parts = _joined_assets(files)
        return self._add_download(name, assets) | {"parts": parts}

    def _add_part(self, part: str, files: Files, runtime: Runtime) -> dict[str, object]:
        found: dict[str, object] = {}
        if code := {name: content for name, content in files.items() if name.endswith(".py")}:
            found["code"] = self._add_download(f"{part}.bin", _compiled(runtime, code))
        if any(name.startswith("assets/") for name in files):
            found["files"] = self._add_assets(f"{part}-files.bin", files)
        return found

    def _add_languages(self, packed: Files) -> dict[str, dict[str, object]]:
        """A late part for each, and one for the face that several share."""
        needed = sorted({faces.LETTERS, *(language.face for language in self._languages if language.face)})
        fonts = {face: self._add_assets(f"face-{face}.bin", _take(packed, locales.files_of(face))) for face in needed}
        parts: dict[str, dict[str, object]] = {faces.LETTERS: {"fonts": fonts[faces.LETTERS]}}
        for language in self._languages:
            part = part_of(language.code)
            table = self._add_assets(f"{part}.bin", _take(packed, locales.table_of(language)))
            parts[part] = {"files": table, "fonts": fonts.get(language.face)}
        return parts

    def _add_licences(self, others: dict[str, Path]) -> None:
        source = f"{SOURCE_ZIP}, beside this file" if self._source == SOURCE_ZIP else self._source
        self.files["licences.txt"] = (_LICENCES_PREFACE.format(source=source) + game_licences(others)).encode(
            "utf-8-sig"
        )

    def _add_app(self, description: dict[str, object], runtime_url: str, words: dict[str, str]) -> None:
        """The page, and what makes it an app that installs and starts offline."""
        icons = {size: self._add(f"icon-{size}.png", icon_png(size)) for size in (180, 192, 512)}
        self.files[_PREVIEW] = preview_png()
        self.files["manifest.webmanifest"] = self._manifest(icons)
        worker = (_PAGE / "sw.js").read_text("utf-8")
        values = {
            "preview": html.escape(site_address() + _PREVIEW),
            "runtime": runtime_url,
            "touch_icon": icons[180],
            "style": (_PAGE / "style.css").read_text("utf-8"),
            "words": f"var LANGUAGES = {_in_script(words)};\n" + (_PAGE / "words.js").read_text("utf-8"),
            "script": bundle(str(_PAGE / "main.js")),
        }
        # The release's name stands in the page, so it comes from the page as it would be without it.
        draft = self._fill("index.html", site=_in_script(description), **values)
        release = _fingerprint(json.dumps([draft, worker, self._offline_files()]).encode())
        page = self._fill("index.html", site=_in_script(description | {"release": release}), **values)
        self.files["index.html"] = page.encode()
        listing = json.dumps(self._offline_files(), indent=1)
        tables = f"const FILES = {listing};\nconst ON_DEMAND = {json.dumps(self._on_demand)};"
        self.files["sw.js"] = f'const RELEASE = "{release}";\n{tables}\n{worker}'.encode()

    def _manifest(self, icons: dict[int, str]) -> bytes:
        manifest = {
            "name": self._identity["title"],
            "short_name": self._identity["title"],
            "description": self._identity["description"],
            "lang": "en",
            "start_url": "./",
            "display": "standalone",
            "background_color": backdrop(),
            "theme_color": backdrop(),
            "categories": ["games"],
            "icons": [
                {"src": icons[size], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
                for size in (192, 512)
                for purpose in ("any", "maskable")
            ],
        }
        return json.dumps(manifest, indent=1).encode()

    def _offline_files(self) -> dict[str, str]:
        return {
            "./" if name == "index.html" else name: "sha256-" + _base64(hashlib.sha256(content).digest())
            for name, content in self.files.items()
            if name not in _NOT_KEPT_OFFLINE
        }

    def _fill(self, template: str, **values: str) -> str:
        # pygbag fills in anything between double braces, so a title's braces are escaped too.
        texts = {name: html.escape(text).replace("{", "&#123;") for name, text in self._identity.items()}
        favicon = "data:image/png;base64," + _base64(icon_png(64))
        ground = (_PAGE / "ground.js").read_text("utf-8")
        common = {"backdrop": backdrop(), "ground": ground, "favicon": favicon, "source": self._source}
        return Template((_PAGE / template).read_text("utf-8")).substitute(texts | common | values)


def _take(files: Files, beginnings: tuple[str, ...]) -> Files:
    return {name: files.pop(name) for name in list(files) if name.startswith(beginnings)}


def _take_spare_skins(files: Files) -> Files:
    """All but the default. An empty file stands in for each, so that the settings can list it."""
    paths = (f"assets/{path}" for name, path in skins.files().items() if name != skins.default_name())
    spare = _take(files, tuple(paths))
    files |= dict.fromkeys(spare, b"")
    return spare


def _joined_assets(files: Files) -> tuple[bytes, list[tuple[str, int, int]]]:
    """Their bytes, and where each begins and ends."""
    assets = {path: content for path, content in files.items() if path.startswith("assets/")}
    spans = pairwise(accumulate(map(len, assets.values()), initial=0))
    return b"".join(assets.values()), [(path, *span) for path, span in zip(assets, spans, strict=True)]


def _compiled(runtime: Runtime, code: Files) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        folder, archive = Path(scratch, "code"), Path(scratch, "code.bin")
        write_tree(folder, code)
        runtime.compile(folder, archive)
        return archive.read_bytes()


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _in_script(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")
