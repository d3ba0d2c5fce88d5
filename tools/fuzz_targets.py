"""For each parser: inputs to start from, and what the game does with one that is accepted.

Only a parser's own refusal is caught. A format with a checksum or a coding has a second way in, under that layer.
"""

import base64
import gzip
import json
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from tetris.app import routes
from tetris.bot.player import Player, play_game
from tetris.coach.exercise import Exercise, Step
from tetris.coach.mistakes import Mistakes
from tetris.core.handling import Handling
from tetris.core.modes import MODES, Earlier, Seat, Setup
from tetris.core.position import Position
from tetris.formats import file, fumen, link
from tetris.formats.file import Replay, ReplayError
from tetris.formats.result import state
from tetris.host.icon import draw_icon
from tetris.host.protocol import Display
from tetris.online.room import BEAT, Room
from tetris.play.pages import pages_of
from tetris.play.playback import play
from tetris.play.playthrough import Playthrough
from tetris.profile import backup, skins
from tetris.profile.choices import choose, keep_game
from tetris.profile.profile import Profile
from tetris.profile.settings import Settings
from tetris.profile.storage import compact_json
from tetris.resources import asset
from tetris.ui.widget import Widget
from tetris.view.theme import theme_named
from tools.headless import MemoryStorage, Visit
from tools.wires import Wires

_DISPLAYS = (Display(320, 568, touch=True), Display(640, 360))
_KEYS = ("Space", "Space", "Space", "KeyC", "ArrowUp", "ArrowLeft", "KeyU", "KeyH", "Escape")
_SHOWING_WHAT_IS_STORED = (
    ("Continue",),
    ("Records",),
    *(("Records", title) for title in ("Marathon", "Sprint", "Daily", "Versus", "Two", "Custom", "Bring", "Feats")),
    ("More modes", "Custom", "Kept"),
    ("Practice", "Your mistakes"),
    ("Practice", "Set up"),
    ("Settings", "Keyboard"),
    ("Settings", "Gamepad"),
    ("Settings", "Your data", "Put aside"),
)
_BETWEEN_ENTRIES = "\n\n\n"
_PAGE_ID = 2  # of the page that a room's messages are sent to
_BOARD = ("..J.......", "##.#######", "#########.")


class Target(NamedTuple):
    seeds: Callable[[], list[bytes]]
    read: Callable[[bytes], str | None]  # the text as the game would be given it, or None if that is refused
    show: Callable[[str, Random], None]

    def run(self, data: bytes) -> bool:
        """Whether it was accepted."""
        if (accepted := self.read(data)) is not None:
            self.show(accepted, Random(data))
        return accepted is not None


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _encoded(texts: Iterable[str]) -> list[bytes]:
    return [text.encode() for text in texts]


def _stops(visit: Visit) -> list[Widget]:
    return [widget for widget, _ in visit.app.top.page.sheet.places if widget.focusable]


def _wander(visit: Visit, chance: Random, steps: int) -> None:
    """Through the screens that the top one leads to."""
    depth = len(visit.app.screens)
    for _ in range(steps):
        for _ in range(10):
            visit.wait(20 * bool(visit.app.top.jobs))
        top = visit.app.top
        widgets = _stops(visit)
        if top.session:
            visit.host.time += 300
            visit.press(chance.choice(_KEYS), hold=0)
        elif len(visit.app.screens) > depth and chance.random() < 0.3:
            visit.notice("back")
        elif widgets:
            chance.choice(widgets[1:] or widgets).act(chance.choice(("accept", "accept", "right")))
            top.page.refresh()
            visit.frame()
        visit.host.state()


def _show_opened(text: str, chance: Random) -> None:
    visit = Visit(chance.choice(_DISPLAYS))
    visit.open(text, "file")
    _wander(visit, chance, 12)


# Replays and links


def _setups() -> list[Setup]:
    setups = [Setup(mode, 7) for mode in MODES]
    for name, mode in MODES.items():
        for option in mode.options:
            values = (*option.numbers[-1:], *list(option.names)[-2:])
            setups += (Setup(name, 7, title="Né 1" * mode.custom).choosing(**{option.key: each}) for each in values)
    seats = (Seat("Ann", Handling(arr=0), 30), Seat("Bo"), Seat())
    return [
        *setups,
        Position(_BOARD, "TIO", "S").setup(finite=True),
        Setup("zen", 7, Handling(das=90, srs_plus=True), earlier=Earlier(9000, 800, 4, 12, 40), condensed=True),
        Setup("dig", 7, queue="ILJ", board=_BOARD, hold="T"),
        Setup("sprint", 7, seats=seats),
        Setup("versus", 7, seats=seats, online=True),
    ]


@cache
def _replays() -> list[Replay]:
    replays = []
    for setup in _setups():
        entries = ["+left", "-left", "cw", "hard", "hold", "das=50", "+soft", "-soft", "flip", "hard", "right", "hard"]
        entries += ["rival:hard", "target=1", "rival:forfeit"] * (setup.rules.seats > 1) + ["garbage=3"] * setup.online
        replays.append(Replay(setup, [(200 * step, entry) for step, entry in enumerate(entries)], 4000, paused=True))
    return [*replays, *(play_game(Setup(mode, 1), 12, player=Player(2)) for mode in ("sprint", "marathon"))]


def _files() -> list[bytes]:
    old = (compact_json(file.to_data(replay) | {"version": 1}) for replay in _replays()[: len(MODES)])
    return _encoded(chain(map(file.dumps, _replays()), old))


def _links() -> list[bytes]:
    return _encoded([*map(link.to_seed, _setups()), "Try https://example.org/" + link.to_replay(_replays()[0]) + "!"])


def _link_bodies() -> list[bytes]:
    codes = (link.to_replay(replay).removeprefix("#replay=") for replay in _replays())
    return [gzip.decompress(base64.urlsafe_b64decode(code + "A" * (-len(code) % 4))) for code in codes]


def _read_game(data: bytes) -> str | None:
    try:
        found = link.read(data)
    except ReplayError:
        return None
    if isinstance(found, Replay):
        assert file.loads(file.dumps(found)) == found
        state(play(found))
    else:
        assert link.read(link.to_seed(found.setup)).setup.rules == found.setup.rules
        state(play(Replay(found.setup, [(0, "hard")], 5000)))
    return _text(data)


def _read_link_body(data: bytes) -> str | None:
    return _read_game(b"#replay=" + base64.urlsafe_b64encode(gzip.compress(data, mtime=0)))


# Fumens


def _fumens() -> list[bytes]:
    games = [list(pages_of(replay)) for replay in _replays()[-7:]]
    return _encoded(fumen.write(pages) for pages in [*games, [fumen.Page(_BOARD, None, "Né 😀")]] if pages)


def _read_fumen(data: bytes) -> str | None:
    try:
        pages = fumen.read(_text(data))
    except fumen.FumenError:
        return None
    assert [page.board for page in fumen.read(fumen.write(pages))] == [page.board for page in pages]
    state(play(Replay(pages[-1].position.setup(), [(0, "hard"), (0, "hold")])))
    return _text(data)


def _comments() -> list[bytes]:
    return _encoded(("#Q=[S](T)IOL;Well done\nNé 😀", "#Q=[]();#Q=[](I)T", "Words\n\n#Q=[I]()"))


def _read_comments(data: bytes) -> str | None:
    """A line for each page."""
    pages = [page._replace(comment=line) for page, line in zip(_pages(), _text(data).split("\n"), strict=False)]
    return _read_fumen(fumen.write(pages).encode())


@cache
def _pages() -> list[fumen.Page]:
    return list(pages_of(_replays()[-1]))[:4]


# Backups


def _profile(storage: MemoryStorage) -> Profile:
    return Profile(storage, lambda: (1_798_880_400_000, 20270102), count().__next__)


def _lived_in(*modes: str) -> MemoryStorage:
    profile = _profile(storage := MemoryStorage())
    for replay in (replay for replay in _replays()[: len(MODES)] if replay.setup.mode in modes):
        profile.saves.end(profile.saves.start(Playthrough(replay)), wanted=True)
        profile.saves.start(Playthrough(replay), "guest", replay)
    return storage


@cache
def _ours() -> MemoryStorage:
    return _lived_in("marathon", "zen")


def _profiles() -> list[dict[str, str]]:
    """Each is small, so that a change falls on any part of it often."""
    games = [_lived_in(mode) for mode in ("marathon", "sprint", "daily", "versus", "duel", "zen", "custom")]
    profile = _profile(shelves := MemoryStorage({"kept/v1-setting-das-0": "x"}))
    custom = Setup("custom", 0, title="Mine").choosing(lines=5)
    keep_game(profile, custom)
    choose(profile.settings, "custom", custom)
    Mistakes(profile.shelf("mistakes")).add(Exercise("", "", "Try", Position((), "TI"), (Step(_pages()[0].piece),)))
    profile.shelf("practice").put("board", fumen.write(_pages()[:1]))
    settings = {each.key: compact_json(each.default) for each in Settings.table().values()}
    old = json.loads(Path("tests/profile/stored/backup-1.json").read_bytes())["data"]
    return [*games, shelves, settings, {key: text for key, text in old.items() if len(text) < 3000}]


def _backups() -> list[bytes]:
    whole = backup.export(_profile(_lived_in("zen")).store, 2**20)
    laid_out = (_BETWEEN_ENTRIES.join(f"{key} {text}" for key, text in each.items()) for each in _profiles())
    return _encoded([*whole, *laid_out])


def _read_backup(data: bytes) -> str | None:
    """A backup's own text, or its entries without their quoting."""
    text = _text(data)
    if not text.startswith("{"):
        entries = dict(entry.partition(" ")[::2] for entry in text.split(_BETWEEN_ENTRIES))
        text = json.dumps({"format": backup.FORMAT, "version": backup.VERSION, "data": entries})
    profile = _profile(storage := MemoryStorage(_ours()))
    endings = {line for mode in MODES for line in profile.records.lines(mode)}
    try:
        list(backup.merge(profile, text))
    except backup.BackupError:
        assert storage == _ours()
        return None
    assert endings <= {line for mode in MODES for line in profile.records.lines(mode)}
    profile.summary()
    for slot in profile.saves.slots():
        if save := profile.saves.resume(slot):
            profile.saves.end(save)
            profile.tick(0)
    "".join(chain(*storage.items())).encode()
    return text


def _show_backup(text: str, chance: Random) -> None:
    visit = Visit(chance.choice(_DISPLAYS))
    visit.app.go(routes.Import(text))
    while visit.screen == "importing":
        visit.frame()
    visit.app.settings.language = ""
    for labels in _SHOWING_WHAT_IS_STORED:
        visit.app.home()
        for label in labels:
            if any(widget.spoken.startswith(label) for widget in _stops(visit)):
                visit.choose(label)
        _wander(visit, chance, 3)


# Skins


def _skins() -> list[bytes]:
    return [Path(asset(path)).read_bytes() for path in skins.files().values()]


def _read_skin(data: bytes) -> str | None:
    try:
        skins.parse(_text(data), "skin.ini")
    except skins.SkinError:
        return None
    return _text(data)


def _show_skin(text: str, chance: Random) -> None:
    theme_named.cache_clear()
    with patch.object(skins, "load", return_value=skins.parse(text, "skin.ini")):
        draw_icon(32)
        _show_opened(f"#play={chance.choice(list(MODES))}", chance)
    theme_named.cache_clear()


# Rooms


class _Tapped(Wires):
    """Keeps what the page is sent, and takes no notice of whom it ignores."""

    def __init__(self, visit: Visit, others: list[Wires], identity: int) -> None:
        super().__init__(visit, others)
        self.heard: list[str] = []
        visit.host.network, visit.host.new_seed = lambda: self, lambda: identity
        visit.open("#room=" + "0" * 32)
        visit.choose("Join")

    def report(self, *event: object) -> None:
        self.heard += event[2:]
        super().report(*event)

    def ignore(self, handle: str) -> None: ...


def _conversations() -> list[bytes]:
    """What a host and a guest are sent in a round, a message to a line."""
    heard = []
    for order in (1, -1):
        pages: list[Wires] = []
        identities = (_PAGE_ID, _PAGE_ID + 1)[::order]
        ours, theirs = [_Tapped(Visit(_DISPLAYS[0]), pages, identity) for identity in identities][::order]
        for step in range(50):
            for page in pages:
                page.visit.host.time += BEAT
                page.visit.frame()
                if step == 3:
                    page.visit.choose("Ready")
            if theirs.visit.screen == "game":
                theirs.visit.press(("Space", "ArrowUp", "Space")[step % 3], hold=0)
        heard.append("\n".join([*ours.heard, '["closing"]', '["bye"]']))
    return _encoded(heard)


def _read_messages(data: bytes) -> str | None:
    room, now = Room(_PAGE_ID, "Ann", Wires.release, 0, lambda: _PAGE_ID), 0
    room.connected("peer", now)
    for line in _text(data).split("\n")[:200]:
        room.receive("peer", line, now := now + BEAT)
        room.ready = True
        room.tick(now)
    Room(0, "Ann", Wires.release, now, int).recall(room.memory(now), now)
    for _ in range(12):  # until whoever is silent has been given up
        room.tick(now := now + 4000)
    if room.round and room.round.outcome:
        play(file.loads(file.dumps(room.round.outcome.replay)))
    return None if room.peers["peer"].foul else _text(data)


def _show_messages(text: str, chance: Random) -> None:
    visit = Visit(chance.choice(_DISPLAYS))
    wires = _Tapped(visit, [], _PAGE_ID)
    wires.send, room = lambda messages: None, visit.app.top.connection.room
    wires.report("connected", "peer")
    for line in text.split("\n")[:200]:
        wires.report("message", "peer", line)
        visit.host.time, room.ready = visit.host.time + BEAT, True
        visit.frame()
    _wander(visit, chance, 8)


TARGETS = {
    "file": Target(_files, _read_game, _show_opened),
    "link": Target(_links, _read_game, _show_opened),
    "link-body": Target(_link_bodies, _read_link_body, _show_opened),
    "fumen": Target(_fumens, _read_fumen, _show_opened),
    "fumen-comments": Target(_comments, _read_comments, _show_opened),
    "backup": Target(_backups, _read_backup, _show_backup),
    "skin": Target(_skins, _read_skin, _show_skin),
    "room": Target(_conversations, _read_messages, _show_messages),
}
