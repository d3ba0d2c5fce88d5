import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.profile.helpers import (
    DAMAGE,
    SAMPLES,
    drop,
    exported,
    finished,
    merged,
    old_backup,
    old_record,
    open_profile,
    record,
    shelved,
    started,
)
from tetris.core.modes import Setup
from tetris.profile import backup
from tetris.profile.standing import BEST
from tools.headless import MemoryStorage

CASES = Path(__file__).parent / "cases"


def copy_of(profile):
    other = open_profile()
    merged(other, exported(profile))
    return other


def test_import_merges_loses_nothing_and_counts_truly():
    here, there = open_profile(), open_profile(MemoryStorage({"v3/future": "x", "v2/records/chess/a": "?\n"}))
    ours, theirs = finished(here, 70), finished(there, 60)
    here.settings.das, there.settings.das, there.settings.arr = 90, 80, 7
    started(there)
    done = merged(here, "\ufeff" + exported(there).replace("\n", "\r\n"))
    assert (done.records, done.saves, done.settings, done.settings_kept, done.others) == (1, 1, 1, 1, 1)
    assert here.records.best(Setup("sprint", 0)) == [theirs, ours]
    assert (here.settings.das, here.settings.arr, here.store.read("v3/future")) == (90, 7, "x")
    assert list(here.store.texts("kept/").values()) == ["80"]
    assert not merged(here, exported(there)).values
    assert merged(there, exported(here)).others == 0  # its own setting does not come back as something put aside


def test_what_a_later_release_stores_travels_through_this_one():
    later = open_profile()
    line, slot = finished(later, 0).line, started(later).slot
    entries = {
        "v3/achievement/first": "1",
        "v2/records/chess/a": line + "\n",
        "v2/records/sprint/b": line[:-1] + ',"a new field"]\n',
        "v2/replay/chess/a/b": "{}",
        "v2/save/chess/a/b": later.store.read(slot.key),
    }
    through = copy_of(open_profile(MemoryStorage(entries)))
    assert sorted(json.loads(exported(through))["data"].values()) == sorted(entries.values())
    assert through.summary()["games"] == 1


def test_a_game_that_went_on_differently_on_two_devices_is_kept_twice():
    here = open_profile()
    save = started(here)
    there = copy_of(here)
    drop(save, 1)
    drop(there.saves.resume(there.saves.slots()[0]), 2, gap=400)
    merged(here, exported(there))
    assert sorted(game["pieces"] for game in here.summary()["saved"]) == [4, 5]


def test_a_large_backup_comes_in_parts_that_merge_in_any_order():
    here, there = open_profile(), open_profile()
    for late in range(5):
        finished(here, late)
    parts = backup.export(here.store, 20_000)
    assert len(parts) > 2
    assert max(map(len, parts)) <= 20_000
    for part in reversed(parts):
        merged(there, part)
    assert there.summary() == here.summary()


def test_room_is_made_from_the_oldest_replays_only_if_that_is_enough():
    storage = MemoryStorage()
    profile = open_profile(storage)
    games = [finished(profile, late) for late in range(25)]
    storage.quota, before = sum(storage.sizes("").values()), dict(storage)
    with pytest.raises(backup.BackupError, match="not enough room"):
        merged(profile, old_backup({"v3/large": "x" * 16 * len(storage[games[0].replay_key])}))
    assert storage == before
    merged(profile, old_backup({"v3/small": "x" * 9000}))
    lost = [index for index, game in enumerate(games) if not profile.records.replay(game)]
    assert lost == list(range(BEST, BEST + len(lost)))
    assert 0 < len(lost) < 6


def test_a_game_that_does_not_fit_stays_saved_until_it_does():
    storage = MemoryStorage()
    profile = open_profile(storage)
    save = started(profile)
    storage.quota = 1
    profile.saves.end(save, wanted=True)
    profile.tick(0)
    assert (profile.store.trouble, profile.summary()["games"]) == ("full", 1)
    assert open_profile(MemoryStorage(storage)).summary()["saved"] == [{"mode": "zen", "pieces": 3}]
    storage.quota = 10**6
    profile.tick(profile.store.retry_at)
    assert (profile.store.trouble, open_profile(storage).summary()) == (None, profile.summary())


def test_shelves_merge_as_a_union_and_a_removal_travels():
    here = open_profile()
    here.shelf("custom").put("Fast", "a")
    here.shelf("custom").put("Slow", "b")
    there, before = copy_of(here), exported(here)
    here.shelf("custom").remove("Slow")
    here.shelf("custom").put("Fast", "c")
    there.shelf("custom").put("Fast", "d")
    for text in (exported(here), before):
        merged(there, text)
    assert sorted(there.shelf("custom").items()) == ["Fast", "Fast (2)"]
    assert sorted(there.shelf("custom").items().values()) == ["c", "d"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a backup"),
        ('{"format": "tetris-backup", "version": 1, "da', "cut short"),
        ('{"format": "tetris-backup", "version": 3, "data": {}}', "newer release"),
        ('{"format": "tetris-backup", "version": 1, "data": {"a": "1", "../b": "1"}}', 'entry "../b"'),
    ],
)
def test_a_wrong_backup_names_the_cause_and_changes_nothing(text, cause):
    storage = MemoryStorage()
    with pytest.raises(backup.BackupError, match=cause):
        merged(open_profile(storage), text)
    assert not storage


@pytest.mark.parametrize(("name", "games"), [("key-label", 0), ("save-noid", 0), ("surrogate", 2)])
def test_a_bad_value_is_refused_and_the_rest_comes_in(name, games):
    profile = open_profile()
    assert len(merged(profile, (CASES / f"backup-{name}.json").read_text()).refused) == 1
    assert (profile.summary()["games"], profile.saves.slots(), profile.store.texts("v1/")) == (games, [], {})


@pytest.mark.parametrize(("words", "refused"), [("a\0", 3), ("\ud800", 3), ("😀", 0), ("\\u0000", 0)])
def test_text_that_no_font_can_be_asked_for_is_refused_however_deep_it_is_spelled(words, refused):
    theirs = open_profile(shelved(record("custom", 1, table=words)))
    theirs.shelf("custom").put(words, "#play=custom")
    theirs.shelf("mistakes").put("one", json.dumps({"about": words}))
    theirs.store.change({"kept/damaged": json.dumps(words)})
    merge = merged(open_profile(), exported(theirs))
    assert len(merge.refused) == refused
    assert "kept/damaged" in merge.values


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.data())
def test_no_backup_removes_or_spoils_what_is_stored(data):
    profile, old = open_profile(), json.loads((SAMPLES / "backup-1.json").read_text())["data"]
    merged(profile, old_backup(old))
    before, summary = profile.store.texts(""), profile.summary()
    texts = [*before.values(), *old.values(), old_record(time=1)]
    values = (
        st.sampled_from([*DAMAGE[:6], *texts, *(text[:-9] for text in texts)]) | st.text(max_size=9) | st.integers()
    )
    keys = st.sampled_from([*before, *old, "v1/save/x", "v2/save/x", "v2/replay/sprint", "v2/records/a", "open"])
    try:
        merged(profile, old_backup(data.draw(st.dictionaries(keys | st.text(max_size=5), values))))
    except backup.BackupError:
        assert profile.store.texts("") == before
    assert all(profile.store.read(key) == text for key, text in before.items() if not key.startswith("cache/"))
    assert all(game in profile.summary()["saved"] for game in summary["saved"])
