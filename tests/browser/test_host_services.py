"""Files, the clipboard, sharing, speech and sound in the browser."""

from pathlib import Path

import pytest

from tests.browser.pages import PLAIN_HTTP_HOST
from tests.browser.probe import Probe

DROP = """(size) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(size ? [new Uint8Array(size)] : ["\\ufeffdropped é"], "replay.json"));
  canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
RECORD_SOUND = """
window.started = [];
window.isCut = () => started.some(({ source }) => source.isCut);
const { start, stop } = AudioBufferSourceNode.prototype;
Object.assign(AudioBufferSourceNode.prototype, {
  start(when, offset) {
    started.push({ source: this, when, offset, sample: this.buffer.getChannelData(0)[9000] });
    start.call(this, when, offset);
  },
  stop(when) {
    if (this.stopsAt) this.isCut = true;
    stop.call(this, (this.stopsAt = when));
  },
});
"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def on_a_key(probe, python):
    probe.react("KeyX", f"{python} if events[-1][3] else None")
    probe.page.keyboard.press("x")


def test_a_dropped_file_is_opened_unless_it_is_huge(open_probe):
    probe = open_probe()
    probe.page.evaluate(DROP, 256 * 2**20 + 1)
    probe.wait_for_event("Notice", "message", "That file is over 256 MB")
    probe.page.evaluate(DROP, 0)
    probe.wait_for_event("Opened")
    assert probe.events("Opened") == [["dropped é", "file"]]


def test_a_saved_file_can_be_picked_again(open_probe):
    probe = open_probe()
    with probe.page.expect_download() as download:
        on_a_key(probe, "host.save_file('all.json', 'é text')")
    assert download.value.suggested_filename == "all.json"
    assert Path(download.value.path()).read_text("utf-8") == "é text"
    with probe.page.expect_file_chooser() as chooser:
        on_a_key(probe, "host.pick_file()")
    chooser.value.set_files(download.value.path())
    probe.wait_for_event("Opened", "é text", "file")


@pytest.mark.parametrize("address", ["127.0.0.1", PLAIN_HTTP_HOST])
def test_without_a_share_sheet_a_link_is_copied(visit, probe_pages, address):
    probe = Probe(visit(probe_pages.url.replace("127.0.0.1", address), script="delete Navigator.prototype.share"))
    on_a_key(probe, f"host.share('link for {address}')")
    probe.wait_for_event("Notice", "message", "Copied")
    probe.page.keyboard.press("ControlOrMeta+v")
    probe.wait_for_event("Opened")
    assert probe.events("Opened") == [[f"link for {address}", "clipboard"]]


def test_the_clipboard_can_be_asked_for(open_probe):
    probe = open_probe(permissions=["clipboard-read", "clipboard-write"])
    probe.page.evaluate("navigator.clipboard.writeText('an export')")
    on_a_key(probe, "host.paste()")
    probe.wait_for_event("Opened")
    assert probe.events("Opened") == [["an export", "clipboard"]]


def test_sharing_without_a_gesture_waits_for_one(open_probe):
    probe = open_probe(
        script="""
        window.active = false;
        Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: active }) });
        navigator.share = async (data) => { window.shared = data; };"""
    )
    probe.run("host.share('a link')")
    probe.wait_for_event("Notice", "message")
    assert probe.page.evaluate("active = true, window.shared") is None
    probe.page.mouse.click(5, 5)
    assert probe.page.evaluate("shared") == {"text": "a link"}


def test_the_page_speaks_and_takes_the_themes_colour(open_probe, probe_pages):
    probe = open_probe("?from=chat#link")
    probe.run("host.announce('<b>Paused</b>'); host.set_backdrop((1, 2, 3))")
    assert probe.page.text_content("[aria-live]") == "<b>Paused</b>"
    assert probe.page.get_attribute("meta[name=theme-color]", "content") == "rgb(1, 2, 3)"
    assert probe.run("host.address") == probe_pages.url
    assert probe.run("host.source").startswith("http")


def test_the_calendar_date_is_the_players(open_probe):
    probe = open_probe(timezone_id="Pacific/Auckland")
    probe.page.clock.set_fixed_time("2030-12-31T20:00:00Z")
    assert probe.run("host.clock()") == [1924977600000, 20310101]
    seeds = probe.run("[host.new_seed() for _ in range(50)]")
    assert len(set(seeds)) > 45
    assert all(0 <= seed < 2**31 for seed in seeds)


def test_the_install_prompt_waits_for_the_game(open_probe):
    probe = open_probe()
    probe.page.evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() { window.asked = 1 } }))"
    )
    assert probe.run("host.can_install()")
    on_a_key(probe, "host.install()")
    probe.page.wait_for_function("window.asked")
    assert not probe.run("host.can_install()")


def test_the_parts_of_a_piece_follow_without_a_gap_and_begin_again(open_probe):
    probe = open_probe(script=RECORD_SOUND)
    page = probe.page
    on_a_key(probe, "host.audio.music('music-brink', 0.5)")
    for ended in range(3):
        page.wait_for_function(f"started.length >= {ended + 2}")
        page.evaluate(f"(({{ source }}) => (source.onended(), (source.onended = null)))(started[{ended}])")
    page.wait_for_function("started.length >= 5")
    parts = page.evaluate("started.slice(0, 5).map(({ source, ...part }) => ({ ...part, end: source.stopsAt }))")
    assert [part["when"] for part in parts[1:]] == [part["end"] for part in parts[:-1]]
    assert [(part["offset"], round(part["end"] - part["when"], 6)) for part in parts] == [(0.125, 8)] * 5
    samples = [part["sample"] for part in parts]
    assert (len(set(samples)), samples[3:]) == (3, samples[:2])


def test_music_resumes_and_stops_in_a_hidden_tab(open_probe):
    probe = open_probe(script=RECORD_SOUND)
    page = probe.page
    on_a_key(probe, "host.audio.music('music-stroll', 0.5)")
    page.wait_for_function("started[1]?.source.context.currentTime > started[0]?.when + 0.1")

    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function("started[0].source.context.state === 'suspended'")
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_function("started[0].source.context.state === 'running'")
    page.evaluate("started[0].source.context.suspend()")  # as a phone call does
    page.keyboard.press("a")
    page.wait_for_function("started[0].source.context.state === 'running'")
    page.wait_for_timeout(100)

    probe.run("host.audio.music(None, 0.5); host.audio.music('music-stroll', 0.5)")
    page.wait_for_function("started.some(({ offset }) => offset > 0.2)")
    assert page.evaluate("started.filter(({ source }) => source.isCut).length") == 2


def test_one_piece_plays_on_until_the_next_has_arrived(open_probe):
    probe = open_probe(script=RECORD_SOUND)
    on_a_key(probe, "host.audio.music('music-arcade', 0.5)")
    probe.page.wait_for_function("started.length == 2")
    assert not probe.run("host.audio.music('music-brink', 0.5) or platform.window.isCut()")
    probe.page.wait_for_function("isCut() && started.filter(({ source }) => !source.isCut).length >= 2")


def test_effects_load_after_the_first_frame_and_play(open_probe):
    probe = open_probe(script=RECORD_SOUND)
    probe.page.keyboard.press("a")
    probe.wait_for("host.audio.play('drop', 0.8, -0.5) or platform.window.started.length")
    starts = probe.page.evaluate(
        "performance.getEntriesByType('resource').filter(r => r.name.endsWith('.mp3')).map(r => r.startTime)"
    )
    assert min(starts) > probe.page.evaluate("performance.getEntriesByName('playable')[0].startTime")


def test_without_audio_the_game_plays_on(open_probe):
    probe = open_probe(script="delete window.AudioContext")
    on_a_key(probe, "host.audio.music('music-stroll', 1) or host.audio.play('drop', 1)")
    probe.wait_for_event("Key", "KeyX", False)
    assert probe.page.is_hidden("#failure")
