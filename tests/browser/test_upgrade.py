"""Release 1.0's own site, built from the repository's history, gives way to this one under the player's hands."""

import subprocess
import sys

import pytest

from tests.browser.keeping import TOOLS, Player
from tests.browser.pages import PLAIN_HTTP_HOST, published, reload, wait_until_playable
from tests.browser.playing import follow, run, state
from tests.browser.test_keeping import stored
from tetris.core.handling import Handling
from tetris.formats import file
from tetris.profile.record import REPLAY
from tetris.resources import ROOT

pytestmark = pytest.mark.upgrade

RELEASE_1 = "53d2176"
NO_LOCKS = "delete Navigator.prototype.locks;"
IS_NEW = "Boolean(window.tetris?.profile)"  # 1.0 had no such function
SHOWN = ("mode", "time", "score", "lines", "pieces", "board", "hold", "next")


@pytest.fixture(scope="session")
def old_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release-1")
    archive = subprocess.run(["git", "archive", RELEASE_1], cwd=ROOT, stdout=subprocess.PIPE)
    assert not archive.returncode, "this needs the whole history: git fetch --unshallow"
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=folder, check=True)
    subprocess.run([sys.executable, "-c", "import tetris.cli; tetris.cli.main()", "build"], cwd=folder, check=True)
    return {path.name: path.read_bytes() for path in (folder / "build/site").iterdir()}


@pytest.fixture
def pages(old_site):
    with published(old_site) as served:
        yield served


def shown(page):
    return {key: value for key, value in state(page).items() if key in SHOWN}


class OldTab(Player):
    """It notes each game that it plays in `games`, as 1.0 showed it, under "finished" or "saved"."""

    def __init__(self, page, games):
        super().__init__(page)
        self.games = games
        assert not page.evaluate(IS_NEW)

    def choose(self, *labels):
        """1.0 has no elements for its buttons, but says which has the focus."""
        for label in labels:
            run(self.page, 1500)
            for _ in range(30):
                self.press("Tab")
                if self.page.evaluate("said.at(-1)").startswith(label):
                    break
            else:
                raise AssertionError(f"no {label} on {self.screen}: {self.said()}")
            self.press("Enter")

    def start(self, mode, pieces):
        follow(self.page, f"#play={mode}")
        run(self.page, 100)
        self.drop_pieces(pieces)

    def finish(self):
        self.top_out()
        self.games["finished"].append((shown(self.page), file.from_data(self.page.evaluate("tetris.replay()"))))

    def pause(self):
        self.press("Escape")
        self.games["saved"].append(shown(self.page))
        self.settle()


@pytest.fixture
def two_old_tabs(visit, pages):
    """Both at home, after a change of settings, two finished games and an unfinished one."""

    def open_tabs(script="", host="127.0.0.1"):
        url, games = pages.url.replace("127.0.0.1", host), {"finished": [], "saved": []}
        first = OldTab(visit(url, script=TOOLS + script), games)
        if host != PLAIN_HTTP_HOST:
            first.wait_for("navigator.serviceWorker.controller")
        first.press("KeyM")
        first.choose("Settings", "Handling", "DAS")
        first.press(*["ArrowLeft"] * 5)
        first.go_home()
        first.choose("Marathon,")
        first.finish()
        first.start("versus", 0)
        first.finish()
        first.start("zen", 6)
        first.pause()
        first.go_home()
        first.settle()
        return first, OldTab(visit(url, beside=first.page, script=TOOLS + script), games)

    return open_tabs


def find_release(tab):
    """As a tab does whenever it comes into view."""
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def updated(tab):
    """Once it has reloaded by itself."""
    tab.page.wait_for_function(f"window.clock?.run?.(100), {IS_NEW}", polling=20)
    wait_until_playable(tab.page)
    return Player(tab.page)


def assert_nothing_is_lost(me, games):
    finished, saved = games["finished"], games["saved"]
    me.settle()
    profile = me.profile()
    assert (profile["games"], profile["replays"]) == (len(finished), len(finished))
    assert profile["best"]["marathon"] == max(end["score"] for end, _ in finished if end["mode"] == "marathon")
    assert sorted(map(file.loads, stored(me.page, REPLAY).values())) == sorted(replay for _, replay in finished)
    assert sorted(me.saved()) == sorted((game["mode"], game["pieces"]) for game in saved)
    assert stored(me.page, "kept/") == {}
    assert [key for key in stored(me.page, "v1/") if not key.startswith("v1/setting/")] == []
    for game in saved:
        me.go_home()
        me.choose("Records", game["mode"].title())
        assert shown(me.page).items() >= game.items()
    me.go_home()
    me.choose("Records", "Versus", "Lost")
    me.wait_for("tetris.state().board")
    assert shown(me.page) == finished[1][0]
    follow(me.page, "#play=endless")
    me.drop_pieces(1)
    assert me.page.evaluate("tetris.replay().handling.das") == finished[0][1].setup.handling.das < Handling().das
    me.press("KeyM")
    me.hear("Sound on")


def test_it_waits_for_an_old_tab_that_plays_on_and_then_works_offline(two_old_tabs, pages, site):
    at_home, playing = two_old_tabs()
    playing.start("marathon", 3)
    pages.files = site
    find_release(at_home)
    at_home.page.evaluate("navigator.serviceWorker.ready.then((found) => { window.registration = found; })")
    at_home.wait_for("registration.waiting")
    playing.finish()
    playing.start("dig", 2)
    playing.pause()
    run(at_home.page, 1000)
    assert not at_home.page.evaluate(IS_NEW)

    pages.online = False
    playing.choose("Quit")
    me, other = updated(playing), updated(at_home)
    assert other.profile() == me.profile()
    assert len(me.page.evaluate("caches.keys()")) == 1
    assert_nothing_is_lost(me, playing.games)


def test_without_locks_an_old_tab_hands_over_the_game_that_is_running(two_old_tabs, pages, site):
    at_home, playing = two_old_tabs(NO_LOCKS)
    playing.start("dig", 2)
    running = {key: value for key, value in shown(playing.page).items() if key != "time"}  # saved as of its last lock
    playing.games["saved"].append(running)
    pages.files = site
    find_release(at_home)
    me = updated(at_home)
    assert shown(me.page).items() >= running.items()
    other = updated(playing)
    other.go_home()
    assert_nothing_is_lost(me, playing.games)


def test_without_locks_an_old_tab_plays_on_beside_a_new_one(two_old_tabs, pages, site):
    at_home, playing = two_old_tabs(NO_LOCKS)
    playing.start("marathon", 0)
    playing.finish()
    pages.files = site
    find_release(at_home)
    me = updated(at_home)
    me.settle()
    for mode in ("marathon", "sprint"):
        playing.start(mode, 0)
        playing.finish()
    playing.start("dig", 2)
    playing.pause()
    playing.choose("Quit")
    updated(playing).settle()
    assert_nothing_is_lost(me, playing.games)


def test_on_plain_http_an_old_tab_stays_old_and_its_games_come_in_at_the_next_start(two_old_tabs, pages, site):
    at_home, playing = two_old_tabs(host=PLAIN_HTTP_HOST)
    playing.start("dig", 2)
    playing.pause()
    pages.files = site
    reload(at_home.page)
    me = updated(at_home)
    playing.hear("open somewhere else")
    playing.choose("Marathon,")
    playing.finish()
    playing.start("ultra", 4)
    playing.pause()
    playing.go_home()
    playing.settle()
    me.reload()
    assert not playing.page.evaluate(IS_NEW)
    assert_nothing_is_lost(me, playing.games)
