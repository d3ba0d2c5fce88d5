"""The ways in which release 1.0 lost or spoiled games, each in a real browser."""

import json
import random
from pathlib import Path

import pytest

from tests.browser.keeping import DAY, TOOLS, Player
from tests.browser.pages import wait_until_playable
from tests.browser.playing import follow, run, state
from tests.games import bot_game
from tests.profile.helpers import SAMPLES, exported, finished, old_backup, old_record, open_profile
from tetris.formats import file, link

CASES = Path(__file__).parents[1] / "profile" / "cases"
WATCH_CONNECTIONS = """
window.connections = [];
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  connections.push([this, given[1]]);
  return transaction.apply(this, given);
};
"""
ABORT_ONE_RECORD = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  const request = put.call(this, value, key);
  if (String(key).startsWith("v2/records/") && !window.aborted) {
    window.aborted = this.transaction.commit = () => {};
    request.onsuccess = () => this.transaction.abort();
  }
  return request;
};
"""
AS_RELEASE_1 = """async (records) => {
  const name = `tetris-wasm:${new URL(".", location.href).pathname}`, request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore("texts");
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("texts", "readwrite");
  for (const [key, text] of records) transaction.objectStore("texts").put(text, key);
  await new Promise((done) => (transaction.oncomplete = done));
  window.heard = [];
  (window.channel = new BroadcastChannel(name)).onmessage = ({ data }) => heard.push(data);
}"""


@pytest.fixture
def player(open_page):
    def open_player(fragment="", beside=None, script=""):
        options = {"beside": beside.page} if beside else {"service_workers": "block"}
        return Player(open_page(fragment, script=TOOLS + script, **options))

    return open_player


@pytest.fixture
def with_quota(visit, site_url):
    def open_player(quota):
        page = visit(site_url + "licences.txt", wait=False, script=TOOLS + WATCH_CONNECTIONS, service_workers="block")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("origin"), "quotaSize": quota})
        page.goto(site_url)
        wait_until_playable(page)
        return Player(page)

    return open_player


def in_marathon(player, pieces=3):
    player.press("Enter")
    player.drop_pieces(pieces)
    return player


def many_records(count):
    draw = random.Random(1)
    times = (draw.randrange(30_000, 99_000) for _ in range(count))
    return old_backup({f"v1/record/sprint/{n:015x}": old_record(at=n, time=time) for n, time in enumerate(times)})


def test_a_best_comes_to_the_device_that_had_ended_the_same_game(player):
    a, b = in_marathon(player()), player()
    b.bring_in(a.backup())
    b.go_home()
    b.choose("Continue")
    b.pause_and("End the game")
    a.choose("Continue")
    a.top_out()
    assert a.profile()["best"]["marathon"] > b.profile()["best"]["marathon"]
    assert "1 record came in" in b.bring_in(a.backup())
    b.reload()
    assert (b.profile()["best"], b.profile()["games"], b.saved()) == (a.profile()["best"], 2, [])


def test_an_old_backup_does_not_bring_back_a_game_whose_replay_is_gone(player):
    me = in_marathon(player(), 1)
    backup = me.backup()
    me.choose("Continue")
    me.pause_and("End the game")
    for _ in range(30):
        me.press("Backspace")
        me.top_out()
    me.settle()
    before = me.profile()
    assert (before["games"], before["replays"] < 31) == (31, True)
    assert "already here" in me.bring_in(backup)
    assert me.profile() == before


def test_a_zen_game_that_went_on_after_an_undo_replaces_its_earlier_copy(player):
    me = player()
    for name in ("zen-at-10", "zen-at-19-after-undo"):
        assert "1 saved game came in" in me.bring_in((CASES / f"{name}.json").read_text())
    me.choose("Continue")
    assert (state(me.page)["pieces"], me.saved()) == (19, [("zen", 19)])


def test_a_save_that_does_not_fit_is_refused_and_costs_no_replay(with_quota):
    there, draw, me = open_profile(), random.Random(1), with_quota(1_500_000)
    for late in range(12):
        finished(there, late)
    me.bring_in(exported(there))
    before = me.profile()
    inputs = [[100 * n + draw.randrange(99), draw.choice(("left", "right"))] for n in range(350_000)]
    save = json.dumps({"version": 1, "mode": "zen", "seed": 1, "inputs": inputs})
    assert len(save) > 6_500_000
    assert "not enough room" in me.bring_in(old_backup({"v1/save/zen/a": save + "\n"}))
    assert me.profile() == before
    me.reload()
    assert (me.profile(), before["replays"]) == (before, 12)


def test_an_import_is_all_stored_when_it_is_announced(player):
    me = player()
    other = me.page.context.new_page()  # keeps the browser's profile alive
    assert "20,000 records came in" in me.bring_in(many_records(20_000))
    me.page.close()
    me.page = other
    assert player(beside=me).profile()["games"] == 20_000


def test_an_import_into_full_storage_is_refused_after_one_try(with_quota):
    me = with_quota(1)
    assert "not enough room" in me.bring_in(many_records(2000))
    assert me.page.evaluate("connections.filter(([, mode]) => mode == 'readwrite').length") == 1
    assert me.profile()["games"] == 0


def test_play_is_stored_after_the_database_was_closed_without_a_word(player):
    me = in_marathon(player(script=WATCH_CONNECTIONS))
    me.page.evaluate("connections.forEach(([connection]) => connection.close())")
    me.drop_pieces(4)
    me.reload()
    assert (me.screen, state(me.page)["pieces"], "Storage" in me.said()) == ("paused", 7, False)


def test_a_record_whose_write_aborts_is_written_again(player):
    me = in_marathon(player(script=ABORT_ONE_RECORD))
    me.top_out()
    assert me.page.evaluate("Boolean(window.aborted)")
    me.reload()
    assert (me.profile()["games"], me.profile()["replays"], me.saved()) == (1, 1, [])


def test_restart_and_play_again_end_no_other_game_of_the_mode(player):
    first, elsewhere = in_marathon(player()), in_marathon(player(), 5)
    first.top_out()
    second = in_marathon(player(beside=first), 2)
    second.press("Escape")
    first.bring_in(elsewhere.backup().read_text())
    first.choose("Again")
    first.drop_pieces(1)
    first.pause_and("Restart")
    first.settle()
    second.settle()
    assert (second.screen, sorted(pieces for _, pieces in first.saved())) == ("paused", [0, 2, 5])


def test_each_tab_reloads_its_own_game(player):
    first = player("#play=zen&seed=1")
    first.drop_pieces(2)
    second = player("#play=lite&seed=1", beside=first)
    second.drop_pieces(3)
    first.reload()
    second.settle()
    assert [(state(tab.page)["mode"], state(tab.page)["pieces"]) for tab in (first, second)] == [
        ("zen", 2),
        ("lite", 3),
    ]


def test_continuing_a_game_that_another_tab_has_ended_says_so(player):
    first = in_marathon(player())
    first.go_home()
    second = player(beside=first)
    second.choose("Continue")
    second.pause_and("End the game")
    first.settle()
    first.press("Enter")
    first.hear("it has ended")
    assert (first.screen, first.profile()["games"]) == ("home", 1)


def test_games_played_after_the_clock_was_corrected_are_recent(player):
    me = player()
    me.set_clock_ahead(365 * DAY)
    follow(me.page, "#play=zen")
    for pieces in [1] * 20 + [2]:
        me.set_clock_ahead(365 * DAY if pieces == 1 else 0)
        me.drop_pieces(pieces)
        me.pause_and("End the game")
        me.press("Backspace")
    me.reload()
    me.go_home()
    me.choose("Records", "Zen")
    me.press("Enter")
    me.wait_for("tetris.state().screen == 'result' && 'pieces' in tetris.state()")
    assert state(me.page)["pieces"] == 2


def test_the_next_day_opens_its_own_daily_and_lists_the_old_one_under_its_date(player):
    me = player()
    me.choose("Daily")
    me.drop_pieces(2)
    seed = me.page.evaluate("tetris.replay().seed")
    me.go_home()
    me.set_clock_ahead(DAY)
    me.choose("Daily")
    me.drop_pieces(1)
    assert me.page.evaluate("tetris.replay().seed") > seed
    me.go_home()
    me.choose("Records", f"Daily, {seed % 100} ")
    assert (state(me.page)["pieces"], me.page.evaluate("tetris.replay().seed")) == (2, seed)


def test_a_retry_leads_back_to_its_review_and_playing_again_after_a_takeover_is_ranked(player):
    me = in_marathon(player())
    me.top_out()
    first = me.profile()["best"]["marathon"]
    me.choose("Review")
    me.wait_for("tetris.state().screen == 'review'")
    me.choose("Retry")
    me.wait_for("tetris.state().screen == 'game'")
    while me.screen == "game":
        me.press("Space")
    me.wait_for("!['game', 'ending'].includes(tetris.state().screen)")
    assert (me.screen != "result", me.profile()["games"]) == (True, 1)
    while me.screen != "result":
        run(me.page, 1000)
        me.press("Escape")
    me.choose("Replay", "Play from here")
    me.top_out()
    assert me.page.evaluate("tetris.replay().unranked")
    me.choose("Again")
    me.drop_pieces(0)
    me.press(*[*["ArrowLeft"] * 4, "Space", *["ArrowRight"] * 4, "Space"] * 5)
    me.top_out()
    assert me.profile()["best"]["marathon"] == state(me.page)["score"] > first


def test_a_backup_of_over_64_mb_imports(player, tmp_path):
    a, b, path = player(), player(), tmp_path / "backup.json"
    entries = {f"v3/large/{n}": random.Random(n).randbytes(1_700_000).hex() for n in range(20)}
    path.write_text(old_backup(entries | {"v1/record/sprint/a": old_record()}))
    a.bring_in(path)
    backup = a.backup()
    assert backup.stat().st_size > 64 * 2**20
    assert "1 record came in. 20 other items came in" in b.bring_in(backup)


def test_bad_values_are_refused_and_the_game_still_starts(player):
    me = player()
    for name in ("key-label", "save-noid", "surrogate"):
        assert "1 damaged item was refused" in me.bring_in((CASES / f"backup-{name}.json").read_text())
    me.reload()
    assert (me.profile()["games"], me.saved()) == (2, [])
    me.choose("Help")
    me.go_home()
    me.choose("Marathon(?! options)")
    me.drop_pieces(1)


def test_a_link_of_a_million_presses_at_once_is_refused_or_watched(player):
    me = player("#" + (CASES / "million-same-ms.link").read_text().partition("#")[2].strip())
    me.wait_for("tetris.state().screen == 'message' || 'pieces' in tetris.state()")
    me.go_home()


@pytest.mark.parametrize("encoding", [None, "utf-16", "utf-16-be"], ids=["link", "utf-16", "utf-16 with no mark"])
def test_a_reload_shows_a_friends_replay_again_until_it_is_left(player, encoding):
    replay = bot_game("marathon", 5)
    me = player("" if encoding else link.to_replay(replay))
    if encoding:
        me.drop(file.dumps(replay).encode(encoding))
    for _ in range(2):
        me.wait_for("tetris.state().screen == 'result' && tetris.state().pieces == 5")
        me.reload()
    me.go_home()
    me.reload()
    assert me.screen == "home"


def test_the_database_of_release_1_opens_whole_and_a_tab_of_it_lets_go(visit, site_url, open_page):
    records, expected = (
        json.loads((SAMPLES / f"release-1.0/browser{end}.json").read_text()) for end in ("", ".result")
    )
    old = visit(site_url + "licences.txt", wait=False, service_workers="block")
    old.evaluate(AS_RELEASE_1, records)
    me = Player(open_page(beside=old, script=TOOLS))
    shown = expected["saved"][0]
    for _ in range(2):
        assert all(state(me.page).get(key, value) == value for key, value in shown.items())
        assert (me.screen, me.profile()) == (
            "paused",
            {
                "games": 1,
                "best": expected["best"],
                "replays": 1,
                "saved": [{"mode": mode, "pieces": 3} for mode in ("zen", "lite")],
            },
        )
        me.reload()
    saves = [key for key, _ in records if str(key).startswith("v1/save/")]
    heard = old.evaluate("heard")
    assert all({"claimed": key.removeprefix("v1/save/")} in heard for key in saves)
    assert all({"key": key, "offset": 0, "text": None} in heard for key in saves)


def test_an_edit_by_a_tab_of_release_1_shows_though_it_is_told_before_it_is_stored(visit, site_url, open_page):
    old = visit(site_url + "licences.txt", wait=False, service_workers="block")
    old.evaluate(AS_RELEASE_1, [])
    me = Player(open_page(beside=old, script=TOOLS))
    old.evaluate("channel.postMessage({ key: 'v1/setting/das', offset: 0, text: '99' })")
    me.wait_for("tetrisBridge.call('read', '[\"v1/setting/das\"]')")
    in_marathon(me, 1)
    assert me.page.evaluate("tetris.replay().handling") == {"das": 99}
