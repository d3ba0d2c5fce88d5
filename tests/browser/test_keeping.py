"""Nothing is lost, in a real browser."""

import random

import pytest

from tests.browser.pages import kill, launch_options, reload, wait_until_playable
from tests.browser.playing import CLOCK, game_of, press, run, start_on_own_clock, state, wait_for_screen
from tests.games import KEYS
from tetris.profile.records import BOOK, lines_of

KEPT = ("mode", "board", "pieces", "lines")


def resumed(page):
    page.evaluate("clock.start(60)")
    press(page, "Enter")
    run(page, 800)


def stored(page, prefix=""):
    return page.evaluate("prefix => JSON.parse(tetrisBridge.call('storedTexts', JSON.stringify([prefix])))", prefix)


def endings(page):
    return set(lines_of(stored(page, BOOK).values()))


def test_a_reload_at_any_of_50_moments_loses_nothing(open_page):
    page, draw = open_page(script=CLOCK), random.Random(1)
    start_on_own_clock(page, "#play=zen&seed=1")
    for _ in range(50):
        for _ in range(draw.randrange(6)):
            press(page, draw.choice([*KEYS.values(), "Space", "Space"]), draw.choice((10, 200)))
        before = game_of(page)
        reload(page)
        after = state(page)
        assert after["screen"] == "paused"
        assert [after[key] for key in KEPT] == [before[key] for key in KEPT]
        resumed(page)
    assert before["pieces"] > 25


def test_a_hidden_or_paused_game_comes_back_to_the_millisecond(open_page):
    page = open_page(script=CLOCK)
    start_on_own_clock(page, "#play=sprint&seed=1")
    run(page, 1600)
    for key in ("Space", "KeyC", "ArrowLeft", "ArrowDown"):
        press(page, key)
    page.evaluate("dispatchEvent(new Event('blur'))")
    before = state(page)
    reload(page)
    assert (state(page), page.evaluate("tetris.replay().paused")) == (before, True)


def test_a_killed_browser_loses_only_the_piece_in_play(playwright, site_url, tmp_path):
    def visit():
        context = playwright.chromium.launch_persistent_context(tmp_path, **launch_options())
        context.pages[0].add_init_script(CLOCK)
        context.pages[0].goto(site_url)
        wait_until_playable(context.pages[0])
        return context, context.pages[0]

    context, page = visit()
    start_on_own_clock(page, "#play=marathon&seed=1")
    for _ in range(5):
        press(page, "Space", 80)
    before = game_of(page)
    page.wait_for_timeout(1000)  # the piece in play, for the write to reach the disk
    kill(context)
    context, page = visit()
    after = state(page)
    context.close()
    assert (after["screen"], after["pieces"], after["board"], after["score"]) == (
        "paused",
        5,
        before["board"],
        before["score"],
    )


def test_a_second_tab_takes_the_game_over_and_the_first_lets_go(open_page):
    first = open_page(script=CLOCK)
    start_on_own_clock(first, "#play=zen&seed=1")
    press(first, "Space")
    second = open_page(beside=first)
    assert (state(second)["screen"], state(second)["pieces"]) == ("paused", 1)
    first.bring_to_front()
    first.wait_for_function("clock.run(20), tetris.state().screen == 'home'", polling=20)


def test_with_storage_full_the_game_plays_on_and_says_so_once(visit, site_url):
    listen = """addEventListener("DOMContentLoaded", () => {
      const region = document.querySelector("[aria-live]");
      window.said = [];
      new MutationObserver(() => said.push(region.textContent)).observe(region, {childList: true, subtree: true});
    });"""
    page = visit(site_url + "licences.txt", wait=False, script=CLOCK, service_workers="block")
    quota = {"origin": page.evaluate("origin"), "quotaSize": 1}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    page.add_init_script(listen)
    page.goto(site_url)
    wait_until_playable(page)
    start_on_own_clock(page, "#play=zen&seed=1")
    for _ in range(10):
        press(page, "Space")
    page.wait_for_function("clock.run(20), said.some((words) => words.includes('Storage'))", polling=20)
    press(page, "Space")
    assert (state(page)["screen"], state(page)["pieces"]) == ("game", 11)
    assert sum("Storage" in words for words in page.evaluate("said")) == 1


def test_after_one_visit_a_link_starts_with_no_network(open_page):
    page = open_page()
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.set_offline(True)
    offline = open_page("#play=lite&seed=3", beside=page)
    wait_for_screen(offline, "game", "paused")
    assert state(offline)["mode"] == "lite"


@pytest.mark.parametrize("damage", ["text.slice(0, -9)", "'{'"])
def test_damage_to_each_stored_key_costs_only_that_value(open_page, damage):
    page = open_page(script=CLOCK)
    page.evaluate("clock.start(60)")
    for key in ["KeyM", "Enter", *["Space"] * 16]:
        press(page, key, 80)
    run(page, 3000)
    press(page, "Enter")
    press(page, "Space")
    reload(page)
    texts = stored(page)
    assert {key.split("/")[1] for key in texts if "/" in key} >= {"setting", "records", "replay", "save"}
    for key in sorted(texts, key=lambda key: "/save/" in key):
        [current] = stored(page, "v2/save/") if "/save/" in key else [key]
        page.evaluate(
            f"""key => {{
              const text = JSON.parse(tetrisBridge.call("read", JSON.stringify([key]))) ?? "";
              tetrisBridge.call("commit", JSON.stringify([0, [[key, 0, {damage}]]]));
            }}""",
            current,
        )
        reload(page)
        assert state(page).get("pieces") == 1 or "/save/" in key
    assert stored(page, BOOK).keys() == {key for key in texts if key.startswith(BOOK)}
