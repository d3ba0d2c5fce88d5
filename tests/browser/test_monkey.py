"""The monkey in the built site, whose Python has only part of the standard library and gets its screens late."""

import json

import pytest

from tests.browser import rooms
from tests.browser.keeping import TOOLS, Player
from tests.browser.pages import reload
from tests.browser.playing import Finger, follow, press, run, state
from tests.browser.test_keeping import endings
from tests.monkey import outings, places

PHONE = {"has_touch": True, "viewport": {"width": 390, "height": 844}}
STOPS = ("marathon", "ending", "records", "feats", "custom", "seats", "duel", "language", "practice", "puzzle-set")
STOPS += ("puzzle", "opener", "editor", "solved", "review", "findings", "viewer")
SCREENS = {"game", "result", "countdown", *STOPS} - {"marathon", "ending", "duel", "puzzle", "findings"}
REAL_CLOCK = "window.clock = { run() {}, start() {} };"
# The way to a place is in English, with the usual keys.
RESTORED = json.dumps([0, [[f"v1/setting/{name}", 0, None] for name in ("language", "keys")]])


class Monkey:
    """It has one tab at a time. Its methods are the antics."""

    def __init__(self, *pages):
        self.tabs, self.screens = [(page, Finger(page)) for page in pages], set()
        for page in pages:
            own = page.url.split("#")[0]
            page.on("popup", lambda popup: popup.close())
            page.on("filechooser", lambda chooser: None)
            page.context.route(lambda url, own=own: not url.startswith(own), lambda route: route.abort())
            page.evaluate("clock.start(20)")
        self.page.bring_to_front()

    @property
    def page(self):
        return self.tabs[0][0]

    def run(self, antics):
        for name, arguments in antics:
            self.screens.add(state(self.page)["screen"])
            getattr(self, name.replace(" ", "_"))(*arguments)

    def key(self, code):
        press(self.page, code)

    def hold_key(self, code):
        press(self.page, code, 600)

    def hammer(self, codes):
        for code in codes:
            self.key(code)

    def tap(self, place):
        self.swipe(place, None, False)

    def aimed_taps(self, share, count):
        boxes = self.page.get_by_role("button").evaluate_all("all => all.map((each) => each.getBoundingClientRect())")
        for _ in range(count * bool(boxes)):
            box = boxes[int(share * len(boxes))]
            self.tabs[0][1].stroke((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def swipe(self, start, end, cancelled):
        width, height = self.page.viewport_size["width"], self.page.viewport_size["height"]
        self.tabs[0][1].stroke(*((x * width, y * height) for x, y in filter(None, (start, end))), cancel=cancelled)

    def wait(self, milliseconds):
        run(self.page, milliseconds)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def hide(self):
        self.page.evaluate("dispatchEvent(new Event('blur'))")

    def other_tab(self):
        self.hide()
        self.tabs.append(self.tabs.pop(0))
        self.page.bring_to_front()  # or each touch takes a second

    def link(self, text):
        self.page.evaluate("history.replaceState(history.state, '', location.pathname)")
        follow(self.page, text)

    def reload(self):
        before = endings(self.page)
        reload(self.page)
        assert before <= endings(self.page)
        self.page.evaluate("clock.start(20)")


class Started(Player):
    """In a page whose clock is the test's already."""

    def __init__(self, page):
        self.page = page


class Explorer(Monkey):
    def put_down(self, name):
        place, me = places()[name], Started(self.page)
        self.page.evaluate("edits => tetrisBridge.call('commit', edits)", RESTORED)
        me.settle()
        me.go_home()
        if place.link:
            self.link(place.link)
            me.wait_for("tetris.state().screen != 'home'")
        me.choose(*place.labels)
        me.press(*place.keys)
        if name in SCREENS:
            me.wait_for(f"tetris.state().screen == '{name}'")
        run(self.page, 1000 * bool(place.keys))


class Guest(Monkey):
    """Rooms run on the real clock. It is given no links, which would take it out of the room."""

    def link(self, text): ...

    def put_down(self, place): ...

    def wait(self, milliseconds):
        self.page.wait_for_timeout(milliseconds / 4)


def test_in_two_tabs_it_reaches_each_group_of_screens_and_loses_no_record(open_page):
    first = open_page(script=TOOLS, **PHONE)
    monkey = Explorer(first, open_page(script=TOOLS, beside=first))
    monkey.run(outings(STOPS, rounds=1, stay=18))
    assert monkey.screens >= SCREENS
    assert endings(monkey.page)


@pytest.mark.parametrize("screen", ["lobby", "game"])
def test_in_a_room_it_raises_nothing_in_any_page(open_page, screen):
    room = rooms.new_room()
    pages = [rooms.join(open_page(room, script=REAL_CLOCK, **PHONE, **rooms.PLAIN_ADDRESSES)) for _ in range(2)]
    rooms.wait_for_players(pages[0], 2)
    if screen == "game":
        rooms.start_round(*pages)
    monkey = Guest(*pages)
    monkey.run(outings([None], rounds=1, stay=35))
    assert screen in monkey.screens
