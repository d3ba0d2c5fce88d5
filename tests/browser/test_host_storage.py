"""The browser's storage, through reloads, other tabs, damage and refusals."""

import pytest

from tests.browser.pages import PLAIN_HTTP_HOST, kill, launch_options, reload, wait_until_playable
from tests.browser.probe import Probe

# A transaction starts only after the earlier ones, so this also waits for the game's writes.
WITH_STORE = """async (code) => {
  const [{ name }] = await indexedDB.databases();
  const request = indexedDB.open(name);
  await new Promise(done => request.onsuccess = done);
  const transaction = request.result.transaction("texts", "readwrite");
  const answer = new Function("store", `return ${code}`)(transaction.objectStore("texts"));
  await new Promise(done => transaction.oncomplete = done);
  request.result.close();
  return answer.result;
}"""
FORBID = "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })"


def stored(probe):
    return probe.run("{key: host.storage.read(key) for key in host.storage.keys('')}")


def test_texts_outlive_a_reload(open_probe):
    probe = open_probe()
    probe.run(r"""
s = host.storage
s.write('settings', 'é😀\0"'); s.write('gone', 'x'); s.append('gone', 'y'); s.delete('gone')
s.append('game/zen', 'old'); s.append('game/zen', 'er'); s.write('game/zen', 'new')
for n in range(12): s.append('game/sprint', f'{n}😀')
""")
    expected = {"settings": 'é😀\0"', "game/zen": "new", "game/sprint": "".join(f"{n}😀" for n in range(12))}
    assert stored(probe) == expected
    reload(probe.page)
    assert stored(probe) == expected
    assert probe.run("host.storage.keys('game/'), host.storage.read('gone')") == [["game/sprint", "game/zen"], None]


def test_an_append_stores_only_what_is_new_and_a_lost_one_only_shortens_the_text(open_probe):
    probe = open_probe()
    probe.run("[host.storage.append('log', part) for part in ('head', 'a', 'b', 'c')]")
    assert probe.page.evaluate(WITH_STORE, "store.getAll()") == ["head", "a", "b", "c"]
    probe.page.evaluate(WITH_STORE, "store.delete(['log', 5])")
    reload(probe.page)
    probe.run("host.storage.append('log', 'X')")
    reload(probe.page)
    assert stored(probe) == {"log": "headaX"}


def test_a_record_that_is_not_text_costs_only_itself_and_is_kept(open_probe):
    probe = open_probe()
    probe.run("host.storage.write('good', 'fine')")
    probe.page.evaluate(WITH_STORE, "store.put({ odd: 1 }, 'bad'), store.put('x', 7), store.put(null, [])")
    reload(probe.page)
    assert stored(probe) == {"bad": "\ufffd", "good": "fine"}
    assert probe.page.evaluate(WITH_STORE, "store.get('bad')") == {"odd": 1}


def test_sites_of_one_origin_keep_apart(open_probe, visit, probe_pages):
    probe = open_probe()
    probe.run("host.storage.write('best', '1')")
    assert stored(Probe(visit(probe_pages.url.replace("some-fork", "another"), beside=probe.page))) == {}


@pytest.mark.parametrize("address", ["127.0.0.1", PLAIN_HTTP_HOST])
def test_tabs_see_each_others_writes_and_take_over_claims(visit, probe_pages, address):
    url = probe_pages.url.replace("127.0.0.1", address)
    first = Probe(visit(url))
    assert first.page.evaluate("isSecureContext") == (address != PLAIN_HTTP_HOST)
    first.run("host.storage.claim('zen'); host.storage.claim('zen'); host.storage.write('game', 'a')")
    second = Probe(visit(url, beside=first.page))
    first.run("host.storage.append('game', 'b')")
    second.wait_for("host.storage.read('game') == 'ab'")
    assert ["claim-lost", "zen"] not in first.events("Notice")

    second.run("host.storage.claim('zen'); host.storage.append('game', 'c')")
    first.wait_for_event("Notice", "claim-lost", "zen")
    first.wait_for("host.storage.read('game') == 'abc'")
    assert ["claim-lost", "zen"] not in second.events("Notice")
    first.run("host.storage.claim('zen')")
    second.wait_for_event("Notice", "claim-lost", "zen")


def test_forbidden_storage_is_a_notice_and_values_still_read_back(open_probe):
    probe = open_probe(script=FORBID)
    assert probe.run("first_batch")[0][2] == "storage-off"
    probe.run("host.storage.write('best', '1'); host.storage.append('best', '2')")
    probe.wait_for_event("Notice", "storage-off", "best")
    assert stored(probe) == {"best": "12"}


def test_full_storage_is_a_notice_and_costs_only_the_value_that_did_not_fit(visit, probe_pages):
    page = visit(probe_pages.url + "licences.txt", wait=False, service_workers="block")
    origin = page.evaluate("origin")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    page.goto(probe_pages.url)
    wait_until_playable(page)
    probe = Probe(page)
    probe.run("noise = ''.join(hex(n ** 3 % 1000003)[2:] for n in range(200_000))")
    probe.run("host.storage.write('record', 'kept'); host.storage.write('replay', noise)")
    probe.wait_for_event("Notice", "storage-full", "replay")
    assert probe.run("host.storage.read('replay') == noise")
    reload(page)
    assert stored(probe) == {"record": "kept"}


def test_a_write_outlives_a_crash_of_the_browser(playwright, probe_pages, tmp_path):
    def start():
        context = playwright.chromium.launch_persistent_context(tmp_path, **launch_options())
        context.pages[0].goto(probe_pages.url)
        wait_until_playable(context.pages[0])
        return context, Probe(context.pages[0])

    context, probe = start()
    probe.run("host.storage.write('game', 'a'); host.storage.append('game', 'b')")
    probe.page.evaluate(WITH_STORE, "store.count()")
    kill(context)
    context, probe = start()
    assert stored(probe) == {"game": "ab"}
    context.close()
