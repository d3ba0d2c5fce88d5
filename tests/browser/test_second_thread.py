"""The computer's search runs in a worker, and in the page when there is none."""

import pytest

from tests.browser.pages import published, reload
from tests.browser.playing import WATCH_THREADS, follow, state

MASTER = "#play=versus&opponent=5&seed=3"


def wait_for_pieces(page, count):
    """Of the computer. It has only the player to lose to."""
    page.wait_for_function("count => tetris.state().rival?.pieces >= count", arg=count, polling=50)


def test_master_thinks_in_a_worker_from_the_first_visit_on_and_offline(visit, site):
    with published(site) as pages:
        page = visit(pages.url + MASTER, script=WATCH_THREADS)
        page.wait_for_function("threads.answers >= 3 && navigator.serviceWorker.controller", polling=50)
        pages.online = False
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        reload(page)
        follow(page, MASTER + "1")
        page.wait_for_function("threads.answers >= 5", polling=50)
        assert state(page)["rival"]["pieces"] >= 4
        assert page.evaluate("[threads.opened, threads.closed]") == [1, 0]


def test_a_beginner_needs_no_worker(open_page):
    page = open_page("#play=versus&seed=3", script=WATCH_THREADS)
    wait_for_pieces(page, 1)
    assert page.evaluate("threads.opened") == 0


@pytest.mark.parametrize(
    "fault",
    [
        "Cache.prototype.put = () => Promise.reject(new Error('full'))",
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (data) {
          if (data.ticket === 2) setTimeout(() => this.onerror());
          else post.call(this, data);
        }""",
    ],
    ids=["it cannot start", "it dies with a question"],
)
def test_the_computer_plays_on_when_its_worker_fails(open_page, fault):
    page = open_page(MASTER, script=WATCH_THREADS + fault)
    page.wait_for_function("threads.closed", polling=50)
    wait_for_pieces(page, state(page).get("rival", {"pieces": 0})["pieces"] + 3)
    assert page.evaluate("threads.opened") == 1


def test_the_computer_plays_where_workers_are_forbidden(open_page):
    wait_for_pieces(open_page(MASTER, script="window.Worker = function () { throw new Error('forbidden') }"), 3)


def test_an_idle_worker_goes_and_another_comes_when_play_goes_on(open_page):
    impatient = "const wait = setTimeout; setTimeout = (action, ms) => wait(action, ms === 20_000 ? 3000 : ms)"
    page = open_page(MASTER, script=WATCH_THREADS + impatient)
    page.wait_for_function("threads.answers", polling=50)
    page.keyboard.press("Escape")
    page.wait_for_function("threads.closed === threads.opened", polling=50)
    answers = page.evaluate("threads.answers")
    page.keyboard.press("Escape")
    page.wait_for_function("before => threads.answers > before", arg=answers, polling=50)
