import pkgutil
from importlib import import_module
from typing import Literal, get_args, get_origin

import tetris.app
from tests.monkey import ROOM, SEED, at, outings, places
from tetris.app import routes
from tetris.app.companions import Director
from tetris.app.screen import Screen
from tetris.app.screens.practice.openers import deal
from tetris.coach.openers import openers
from tetris.host.events import Pointer
from tetris.host.protocol import Display
from tetris.online.room import BEAT
from tetris.profile import backup
from tetris.profile.bindings import DEFAULT_KEYS
from tetris.profile.record import MARK
from tetris.profile.records import BOOK, lines_of
from tetris.profile.slot import SAVE
from tools.headless import MemoryStorage, Visit
from tools.network import summary
from tools.wires import Wires

PHONE = Display(390, 844)
IN_A_ROOM = {"Door", "Lobby", "Invite", "MemberPage", "Menu", "RoundScreen", "Referee", "to Room"}
PUT_ASIDE = {"kept/v1-setting-das-0": "x"}


def everything():
    """The name of each screen, kind of game and route that there is, so that a new one has to be reached too."""
    for module in pkgutil.walk_packages(tetris.app.__path__, "tetris.app."):
        import_module(module.name)
    kinds = [Screen, Director]
    for kind in kinds:
        kinds += (each for each in kind.__subclasses__() if each.__module__.startswith("tetris."))
    names = {kind.__name__ for kind in kinds[2:]} - {"Listing"}  # only a base
    for route in get_args(routes.Route):
        names |= set(get_args(route)) if get_origin(route) is Literal else {f"to {route.__name__}"}
    return names - {"home", "back"}  # one is followed only at the start, and the other leads to no screen


class Line(Wires):
    """Like a page's, it lasts only until its tab reloads."""

    memory = None

    def close(self):
        for other in self.others:
            if other is not self and other.secret == self.secret:
                other.report("disconnected", self.handle)
        self.secret, self.events = None, []

    def ignore(self, handle): ...

    def remember(self, secret, text):
        self.memory = text
        self.close()

    def recall(self, secret):
        memory, self.memory = self.memory, None
        return memory


class Monkey:
    """It has one tab at a time, and time passes alike in the others. Its methods are the antics."""

    def __init__(self, *tabs):
        self.tabs, self.reached, self._catching_up = list(tabs), set(), False
        self._endings, self._saved, self._seen = set(), {}, None
        for tab in tabs:
            tab.after_frame = self._catch_up
            self._note_routes(tab.app)

    @property
    def visit(self):
        return self.tabs[0]

    def run(self, antics):
        for name, arguments in antics:
            top = self.visit.app.top
            self.reached |= {type(top).__name__, type(getattr(top, "director", top)).__name__}
            getattr(self, name.replace(" ", "_"))(*arguments)
            self.check()

    def check(self):
        """No ending goes, and a saved game goes only by becoming a record."""
        storage, profile = self.visit.storage, self.visit.app.profile
        if (save := self.visit.app.open_save) and not save.run.game.stack.pieces:  # all of it has been undone
            self._saved.pop(save.slot.game, None)
        if self._seen == (seen := (storage.edition, storage.sizes(SAVE))):
            return
        endings, saved = set(lines_of(storage.texts(BOOK).values())), profile.saves.slots()
        assert self._endings <= endings
        for game in self._saved.keys() - {slot.game for slot in saved}:
            history = profile.records.history(self._saved[game].mode, game)
            assert any(end.weight != MARK for end in history), f"{self._saved[game]} is lost: {history}"
        self._saved = {slot.game: slot for slot in saved if slot.pieces and slot.kind != "takeover"}
        self._endings, self._seen = endings, seen
        assert all(key.startswith("kept/v1-setting-") for key in storage.keys("kept/"))

    def key(self, code):
        self.visit.press(code)

    def hold_key(self, code):
        self.visit.key(code, True)

    def hammer(self, codes):
        self.visit.press(*codes)

    def tap(self, place):
        self.swipe(place, place, False)

    def aimed_taps(self, share, count):
        width, height = self.visit.host.display[:2]
        focus = self.visit.app.top.page.focus
        areas = [focus.area(stop) for stop in range(len(focus.stops))]
        for _ in range(count * bool(areas)):
            x, y = areas[int(share * len(areas))].center
            self.tap((x / width, y / height))

    def swipe(self, start, end, cancelled):
        visit, (width, height) = self.visit, self.visit.host.display[:2]
        for step, phase in enumerate(["down", "move", "move", "move", "cancel" if cancelled else "up"]):
            x, y = (a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
            visit.host.time += 16
            visit.send(Pointer(visit.host.time, 1, phase, x * width, y * height, True))

    def wait(self, milliseconds):
        self.visit.wait(milliseconds)

    def resize(self, *size):
        self.visit.resize(Display(*size))

    def hide(self):
        self.visit.notice("blur")

    def other_tab(self):
        self.hide()
        self.tabs.append(self.tabs.pop(0))

    def link(self, text):
        self.visit.open(text)

    def reload(self):
        visit = self.visit
        self.hide()
        before, was_playing = visit.host.state(), visit.app.open_save
        was_shown = was_playing and visit.app.top.name in ("paused", "seats")
        visit.reload()
        self._note_routes(visit.app)
        assert not was_shown or visit.host.state()["board"] == before["board"]

    def put_down(self, place):
        self._restore_settings()
        self._go_home()
        self._follow(place)

    def _follow(self, place):
        visit = self.visit
        if place.link:
            visit.open(place.link)
        for label in place.labels:
            visit.settle()
            if visit.app.top.session:
                visit.notice("back")
            visit.choose(label)
        visit.press(*place.keys, hold=0)
        visit.wait(1000 * bool(place.keys))
        visit.settle()

    def _restore_settings(self):
        """Those that the way to a place depends on."""
        for tab in self.tabs:
            tab.app.settings.language, tab.app.settings.keys = "", DEFAULT_KEYS
            tab.app.restyle()

    def _go_home(self):
        """By Back and the menus alone, as any player can."""
        visit = self.visit
        for _ in range(12):
            if visit.screen == "home":
                return
            if way_out := {"paused": "Quit", "room-menu": "Leave"}.get(visit.screen):
                visit.choose(way_out)
            else:
                visit.notice("back")
                visit.wait(500)
        raise AssertionError(f"{visit.screen} is a dead end")

    def _note_routes(self, app):
        go = app.go

        def noting(route, instead_of=None):
            self.reached.add(route if isinstance(route, str) else f"to {type(route).__name__}")
            go(route, instead_of)

        app.go = noting

    def _catch_up(self):
        if not self._catching_up:
            self._catching_up = True
            now, others = self.visit.host.time, self.tabs[1:]
            for time in (*range(int(min(tab.host.time for tab in others)) + BEAT, int(now), BEAT), now):
                for tab in others:  # by turns, or one would seem to the other to run fast
                    tab.wait(time - tab.host.time)
                    if tab.host.events or tab.host.is_behind:
                        tab.frame()
            self._catching_up = False


class Explorer(Monkey):
    """It is also put down where no button is sure to lead."""

    earlier = ""

    def put_down(self, place):
        app = self.visit.app
        super().put_down(at() if isinstance(place, str) else place)
        if place == "importing":  # the backup that it made last time
            earlier, [self.earlier] = self.earlier, backup.export(app.profile.store, 2**28)
            app.go(routes.Import(earlier or self.earlier))
        while place == "wrong-bag" and self.visit.screen != place:
            app.home()
            deal(app, openers()[-1])


class Guest(Monkey):
    """Each tab is another player's. Whoever has left the room comes back at each stop."""

    def __init__(self, count):
        super().__init__(*(Visit(PHONE, seed=SEED * count + index) for index in range(count)))
        self.lines, self.outcomes = [], {}
        for tab in self.tabs:
            tab.host.network = lambda line=Line(tab, self.lines): line  # noqa: B008

    def check(self):
        """Nobody is taken for a cheat, and all agree on each round."""
        for room in filter(None, map(self._room_of, self.tabs)):
            assert not room.peers.fouls
            if outcome := room.round and room.round.outcome:
                assert summary(self.outcomes.setdefault(outcome.replay.setup.seed, outcome)) == summary(outcome)

    def reload(self):
        line = self.visit.host.network()
        if line.secret:
            line.report("closing")
        super().reload()

    def put_down(self, stop):
        self._restore_settings()
        for _ in self.tabs:
            self.other_tab()
            if not self._room_of(self.visit):
                self._go_home()
                self._follow(at("Join", link=ROOM))
        self.wait(600)
        room, app = self._room_of(self.visit), self.visit.app
        if stop == "door":
            super().put_down(at(link=ROOM))
        elif stop == "round":
            for each in filter(None, map(self._room_of, self.tabs)):
                each.ready = True
        elif room and not room.playing:
            while self.visit.screen != "lobby":
                app.pop()
            self.visit.choose("QR code" if stop == "code" else room.state.members[0].name)

    def _room_of(self, tab):
        return next((screen.connection.room for screen in tab.app.screens if screen.name == "lobby"), None)


def test_in_two_tabs_it_reaches_every_screen_and_route_and_loses_nothing():
    storage = MemoryStorage(PUT_ASIDE)
    monkey = Explorer(Visit(PHONE, storage, seed=2 * SEED), Visit(PHONE, storage, seed=2 * SEED + 1))
    deeper = [at("Records", "Dig"), at("Records", "Bring a game back"), at("Settings", "Your data", "Put aside")]
    monkey.run(outings([*places().values(), *deeper, "importing", "wrong-bag"], rounds=3, stay=40))
    assert everything() - monkey.reached == IN_A_ROOM


def test_in_a_room_it_is_never_dropped_and_all_agree_on_each_round():
    monkey = Guest(3)
    monkey.run(outings(["code", "player", "round", "round", "door", "round", "round"], rounds=4, stay=60))
    assert monkey.reached >= IN_A_ROOM
    assert len(monkey.outcomes) >= 3
