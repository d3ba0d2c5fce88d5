"""The built site as a whole: its weight, its contents, and the ways to serve it."""

import io
import re
import threading
import zipfile

from tests.browser.pages import reload
from tests.browser.probe import Probe, probe_site, probe_sources
from tetris.web import server
from tetris.web.server import LiveSite, SiteServer, gzipped

MAX_SITE_BYTES = 7_800_000
MAX_GZIPPED_SITE_BYTES = 5_500_000
MAX_GZIPPED_BYTES_UNTIL_PLAYABLE = 850_000
# JavaScript's own additions since Chrome 91, Firefox 89 or Safari 16.4, and the page's that are easy to reach for.
TOO_NEW = re.compile(
    r"\.(at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with|hasOwn|groupBy|fromAsync|withResolvers"
    r"|isWellFormed|toWellFormed|toBase64|fromBase64|toHex|fromHex|union|intersection|difference|isSubsetOf|randomUUID"
    r"|canParse)\(|\b(structuredClone|AbortSignal\.(any|timeout)|Promise\.try|RegExp\.escape)\(|\bstatic ?\{"
)


def test_the_site_is_within_its_budget(site):
    assert sum(map(len, site.values())) < MAX_SITE_BYTES
    assert sum(len(gzipped(content)) for content in site.values()) < MAX_GZIPPED_SITE_BYTES


def test_the_download_until_playable_is_within_its_budget(open_page, site):
    addresses = open_page().evaluate("""() => {
      const playable = performance.getEntriesByName("playable")[0].startTime;
      return performance.getEntriesByType("resource").filter(file => file.startTime < playable).map(file => file.name);
    }""")
    names = ["index.html", *(address.rpartition("/")[2] for address in addresses)]
    assert any(name.startswith("runtime.") for name in names)
    assert sum(len(gzipped(site[name])) for name in names) <= MAX_GZIPPED_BYTES_UNTIL_PLAYABLE


def test_the_scripts_use_nothing_newer_than_the_oldest_browsers(site):
    scripts = {name: content.decode() for name, content in site.items() if name.endswith((".js", ".html"))}
    assert {"index.html", "sw.js"} < scripts.keys()
    used = {(name.split(".")[0], found[0]) for name, text in scripts.items() for found in TOO_NEW.finditer(text)}
    assert used <= {("room", ".at("), ("room", ".hasOwn(")}  # Trystero's; a browser without them is told so


def test_two_builds_are_identical(probe_files):
    assert probe_site() == probe_files


def test_the_site_carries_its_licences_and_its_source(site):
    licences = site["licences.txt"].decode().lower()
    for part in ("mit license", "sil open font license", "lesser general public", "python software foundation"):
        assert part in licences
    assert {"main.py", "tetris/web/runtime/start.js"} < set(zipfile.ZipFile(io.BytesIO(site["source.zip"])).namelist())


def test_the_local_server_shows_an_edit_after_one_reload(visit, relay, monkeypatch):
    sources = probe_sources()
    monkeypatch.setattr(server, "read_sources", lambda: dict(sources))
    with SiteServer("127.0.0.1", 0, LiveSite("own", relay).find) as local:
        threading.Thread(target=local.serve_forever, args=(0.02,), daemon=True).start()
        probe = Probe(visit(local.address))
        probe.page.wait_for_function("navigator.serviceWorker.controller")
        sources.update(probe_sources("edited"))
        reload(probe.page)
        assert probe.run("RELEASE") == "edited"
        local.shutdown()
