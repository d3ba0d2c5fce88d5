"""The page around the game: loading, failing, going offline and updating."""

import fnmatch
import json
import re
from pathlib import Path

import pytest

from tests.browser.pages import reload, wait_until_playable
from tests.browser.probe import Probe, probe_site

UNNAMED = ("licences.txt", "manifest.webmanifest")  # not named by their content
NO_SIMD = """
  const validate = WebAssembly.validate;
  WebAssembly.validate = bytes => !bytes.includes(0xfd) && validate(bytes);"""  # the prefix of every SIMD instruction


@pytest.fixture(scope="module")
def second_release():
    return probe_site("second")


def named(files, beginning):
    return next(name for name in files if name.startswith(beginning))


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'", polling=20)


def wait_for_snapshot(page):
    """The memory is its last part."""
    page.evaluate("""async () => {
      const find = () => caches.match("snapshot-memory");
      while ((await find())?.headers.has("Spoilt") ?? true) await new Promise(requestAnimationFrame);
    }""")


def unpacked(page):
    return page.evaluate("performance.getEntriesByType('resource').some(file => file.name.includes('/runtime.'))")


def look_for_release(page):
    """Returns the state in which the new worker's installation ended."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") await new Promise(done => worker.addEventListener("statechange", done));
      return worker.state;
    }""")


@pytest.mark.parametrize(("phone", "shown", "not_shown"), [(False, "Space", "Flick"), (True, "Flick", "Space")])
def test_while_loading_the_page_shows_progress_and_how_to_play(open_probe, probe_pages, phone, shown, not_shown):
    hold_back_runtime = """
      const original = fetch;
      const released = new Promise(done => window.release = done);
      window.fetch = async (url, options) => (url.startsWith("runtime.") && await released, original(url, options));"""
    page = open_probe(phone=phone, script=hold_back_runtime, wait=False).page
    page.wait_for_function("progress.value > 0")
    assert page.evaluate("progress.value") < 0.9
    assert named(probe_pages.files, "game") not in probe_pages.requests  # the runtime has the line to itself
    assert shown in page.inner_text("#cover")
    assert not_shown not in page.inner_text("#cover")
    page.evaluate("release()")
    wait_until_playable(page)
    assert page.evaluate("progress.value") == 1
    assert page.is_hidden("#cover")
    assert probe_pages.requests.count(named(probe_pages.files, "runtime")) == 1


@pytest.mark.parametrize("pattern", ["runtime.*", "python.*", "game.*"])
def test_a_failed_download_is_told_and_can_be_tried_again(visit, probe_pages, pattern):
    page = visit(probe_pages.url + "licences.txt", wait=False)
    page.route(f"**/{pattern}", lambda route: route.abort(), times=1)
    page.goto(probe_pages.url + "#a-link")
    assert "could not be downloaded" in page.inner_text("#reason:visible")
    with page.expect_navigation():
        page.click("#retry")
    wait_until_playable(page)
    assert Probe(page).events("Opened") == [["a-link", "address"]]


@pytest.mark.parametrize("pattern", ["runtime.*", "game.*"])
@pytest.mark.parametrize("filler", [b"", b"\xff"])
def test_a_file_that_is_cut_short_or_damaged_is_a_failed_download(open_probe, probe_pages, pattern, filler):
    (name,) = fnmatch.filter(probe_pages.files, pattern)
    half = len(probe_pages.files[name]) // 2
    probe_pages.files[name] = probe_pages.files[name][:-half] + filler * half
    assert "could not be downloaded" in open_probe(wait=False).page.inner_text("#reason:visible")


@pytest.mark.parametrize("pattern", ["python.*", "runtime.*", "game.*"])
def test_a_file_that_never_comes_is_a_failed_download(visit, probe_pages, pattern):
    page = visit(probe_pages.url + "licences.txt", wait=False)
    page.clock.install()
    page.route(f"**/{pattern}", lambda route: None)
    with page.expect_request(f"**/{pattern}"):
        page.goto(probe_pages.url, wait_until="domcontentloaded")
    page.wait_for_timeout(500)  # for the other files, which would otherwise seem the stalled ones
    page.clock.fast_forward(31_000)
    assert "could not be downloaded" in page.inner_text("#reason")
    assert "stalled" in page.inner_text("#details")


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", NO_SIMD])
def test_a_browser_that_cannot_run_the_game_is_told_before_any_download(open_probe, probe_pages, lack):
    page = open_probe(script=lack, wait=False).page
    reason = page.inner_text("#reason:visible")
    assert all(words in reason for words in ("needs WebAssembly", "Chrome 91", "Firefox 89", "Safari 16.4", "iOS 16.4"))
    assert page.is_hidden("#loading")
    page.wait_for_load_state("networkidle")
    assert not [name for name in probe_pages.requests if name.endswith((".js", ".bin"))]


def test_the_page_begins_in_the_colours_that_the_game_last_had(open_probe):
    def colours_before_any_of_the_game(beside):
        page = open_probe(beside=beside, script="delete window.WebAssembly", wait=False).page
        return page.evaluate("""() => [
          getComputedStyle(document.documentElement).backgroundColor,
          getComputedStyle(cover).backgroundColor,
          document.querySelector("meta[name=theme-color]").content,
          getComputedStyle(cover).color,
        ]""")

    probe = open_probe()
    for ground, ink_is_dark in (((237, 240, 246), True), ((20, 0, 40), False)):
        probe.run(f"host.set_backdrop({ground})")
        probe.page.reload()  # another tab may see a write only a moment later
        *grounds, ink = colours_before_any_of_the_game(probe.page)
        assert grounds == [f"rgb{ground}"] * 3
        assert (max(map(int, re.findall(r"\d+", ink))) < 128) == ink_is_dark
        wait_until_playable(probe.page)


def test_missing_javascript_is_told(open_probe):
    assert "needs JavaScript" in open_probe(java_script_enabled=False, wait=False).page.inner_text("#cover")


def test_a_crash_shows_the_traceback_and_offers_the_replay(open_probe):
    probe = open_probe()
    page = probe.page
    probe.run("host.claim_keys(None)")
    probe.react("KeyX", 'host.storage.commit(1, [["last", 0, "words"]]); 1 / 0')
    page.keyboard.down("x")
    assert "bug" in page.inner_text("#reason:visible")
    assert "ZeroDivisionError" in page.inner_text("#details")
    assert "main.py" in page.inner_text("#details")

    page.focus("#save-replay")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert json.loads(Path(download.value.path()).read_bytes()) == {"inputs": 1}
    reload(page)
    assert probe.run("host.storage.read('last')") == "words"


def test_after_one_visit_the_site_starts_offline_from_a_link(open_probe, probe_pages):
    first = open_probe().page
    wait_until_kept(first)
    repeated = {name for name in probe_pages.requests if probe_pages.requests.count(name) > 1}
    assert not any(name.endswith(".bin") for name in repeated)

    probe_pages.online = False
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")
    probe = open_probe("index.html?from=chat#a-link", beside=first)
    assert probe.events("Opened") == [["a-link", "address"]]
    for name in ("licences.txt", named(probe_pages.files, "music-stroll")):
        assert probe.page.evaluate("name => fetch(name).then(response => response.ok)", name)


def test_the_second_visit_starts_from_a_snapshot_that_holds_nothing_of_the_player(open_probe):
    probe = open_probe("#a-secret-link")
    wait_until_kept(probe.page)
    wait_for_snapshot(probe.page)
    probe.run("import json; json.left_behind = True")
    holds = "async text => (await (await caches.match('snapshot-memory')).text()).includes(text)"
    assert [probe.page.evaluate(holds, text) for text in ("BrowserHost", "a-secret")] == [True, False]
    reload(probe.page)
    assert not unpacked(probe.page)
    assert probe.run("hasattr(__import__('json'), 'left_behind')") is False
    assert "title" in probe.run("open('assets/identity.json', 'rb').read().decode()")


@pytest.mark.parametrize(
    "spoil",
    [
        "bytes[bytes.length - 99_999] ^= 1",
        "bytes = bytes.subarray(0, -8)",
        "headers.set('Seal', headers.get('Seal').replace(/^\\w+/, 'another-release'))",
        "return cache.delete('snapshot-memory')",
    ],
)
def test_a_spoilt_snapshot_means_a_normal_start_even_offline_and_is_made_again(open_probe, probe_pages, spoil):
    page = open_probe().page
    wait_until_kept(page)
    wait_for_snapshot(page)
    page.evaluate(f"""async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      const kept = await cache.match("snapshot-memory");
      let bytes = new Uint8Array(await kept.arrayBuffer()), headers = new Headers([...kept.headers, ["Spoilt", "1"]]);
      {spoil};
      await cache.put("snapshot-memory", new Response(bytes, {{ headers }}));
    }}""")
    probe_pages.online = False
    reload(page)
    assert unpacked(page)
    wait_for_snapshot(page)
    reload(page)
    assert not unpacked(page)


def test_a_new_release_waits_until_every_tab_is_at_home(open_probe, probe_pages, second_release):
    playing = open_probe()
    wait_until_kept(playing.page)
    playing.run("host.set_at_home(False)")
    at_home = open_probe(beside=playing.page)
    playing.page.context.new_cdp_session(playing.page).send("Network.clearBrowserCache")
    probe_pages.files, probe_pages.requests = second_release, []

    assert look_for_release(playing.page) == "installed"
    assert set(probe_pages.requests) == {"sw.js", "index.html", named(second_release, "game"), *UNNAMED}
    reload(at_home.page)
    at_home.page.wait_for_timeout(500)
    assert (playing.run("RELEASE"), at_home.run("RELEASE")) == ("first", "first")

    probe_pages.online = False
    playing.run("host.set_at_home(True)")
    playing.wait_for("RELEASE == 'second'")
    at_home.wait_for("RELEASE == 'second'")
    assert len(playing.page.evaluate("caches.keys()")) == 1


def test_a_half_published_release_is_not_taken(open_probe, probe_pages, second_release):
    probe = open_probe()
    wait_until_kept(probe.page)
    probe_pages.files = second_release | {"index.html": probe_pages.files["index.html"]}
    assert look_for_release(probe.page) == "redundant"
    reload(probe.page)
    assert probe.run("RELEASE") == "first"


def test_a_release_that_crashes_makes_way_for_the_next(open_probe, probe_pages, second_release):
    probe = open_probe()
    wait_until_kept(probe.page)
    probe.run("host.set_at_home(False)")
    probe.react("KeyX", "1 / 0")
    probe.page.keyboard.down("x")
    probe.page.wait_for_selector("#reason")
    probe.page.evaluate("navigator.serviceWorker.oncontrollerchange = () => window.replaced = true; null")
    probe_pages.files = second_release
    look_for_release(probe.page)
    probe.page.wait_for_function("window.replaced")
    assert probe.page.is_visible("#reason")
    probe.page.click("#retry")
    probe.wait_for("RELEASE == 'second'")


def test_the_site_is_an_app_that_asks_to_keep_its_storage(open_probe):
    probe = open_probe(script="navigator.storage.persist = async () => window.askedToKeep = true")
    manifest = probe.page.context.new_cdp_session(probe.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == probe.page.url
    probe.run("host.set_at_home(False)")
    assert probe.page.evaluate("window.askedToKeep")
