import pytest

from tests.games import bot_game
from tests.profile.helpers import (
    DAMAGE,
    NOW,
    drop,
    exported,
    finished,
    merged,
    old_backup,
    old_record,
    open_profile,
    started,
)
from tetris.core.modes import Setup
from tetris.profile.records import BOOK
from tetris.profile.settings import Settings
from tetris.profile.standing import BEST, RECENT, STOPPED
from tools.headless import MemoryStorage

SPRINT = Setup("sprint", 0)


def with_records(mode="sprint", **by_game):
    profile = open_profile()
    merged(profile, old_backup({f"v1/record/{mode}/{game}": old_record(**fields) for game, fields in by_game.items()}))
    return profile


@pytest.mark.parametrize("text", [*DAMAGE, "501", "true", "120.5"], ids=lambda text: text[:6])
def test_a_damaged_setting_costs_only_itself_and_is_kept(text):
    storage = MemoryStorage({"v1/setting/das": text, "v1/setting/arr": "5", "v1/setting/future": "1"})
    chosen = open_profile(storage).settings
    assert (chosen.das, chosen.arr) == (Settings.table()["das"].default, 5)
    chosen.das = 100
    assert (Settings(storage).das, storage["v1/setting/future"]) == (100, "1")
    assert list(storage.texts("kept/").values()) == [text]


def test_two_tabs_never_erase_each_others_records():
    storage = MemoryStorage()
    first, second = open_profile(storage), open_profile(storage)
    assert first.records.best(SPRINT) == second.records.best(SPRINT) == []
    slow, quick = finished(first, 200), finished(second, 100)
    assert first.records.best(SPRINT) == [quick, slow]


def test_best_and_recent_games_keep_their_replays_and_totals_keep_all():
    storage = MemoryStorage()
    profile = open_profile(storage)
    games = [finished(profile, 100 + late) for late in range(50)]
    records = open_profile(storage).records
    assert records.best(SPRINT) == games[:BEST]
    assert [game for game in games if records.replay(game)] == games[:BEST] + games[-RECENT:]
    assert records.totals()[::2] == (50, 50 * games[0].lines)
    assert len(storage.keys(BOOK)) < 16


def test_menus_read_no_book_and_a_lost_or_altered_standing_is_made_again():
    storage = MemoryStorage()
    merged(open_profile(storage), old_backup({f"v1/record/sprint/g{n}": old_record(time=n) for n in range(1, 5000)}))
    finished(open_profile(storage), 100)
    expected, [key] = open_profile(storage).records.standing("sprint"), storage.keys("cache/standing")
    blanked = MemoryStorage(storage | {book: " " * size for book, size in storage.sizes(BOOK).items()})
    assert open_profile(blanked).records.standing("sprint") == expected
    for text in ("", storage[key].replace("5000", "5001")):
        assert open_profile(MemoryStorage(storage | {key: text})).records.standing("sprint") == expected
    assert expected.records == 5000


def test_a_damaged_line_costs_only_its_own_record():
    storage = MemoryStorage()
    merged(open_profile(storage), old_backup({f"v1/record/sprint/g{n}": old_record() for n in range(3)}))
    [key] = storage.keys(BOOK)
    for old, new in (('"g1"', "g1"), ("true", '"yes"'), ('"time"', '"\\q"')):
        damaged = MemoryStorage(storage | {key: storage[key].replace(old, new, 1) + "\n"})
        assert open_profile(damaged).records.totals().games == 2


def test_unranked_unfinished_and_damaged_games_are_never_best():
    profile = with_records(a={"ranked": False}, b={"won": False}, c={"time": "fast"}, d={"time": 99_000})
    assert [record.game for record in profile.records.best(SPRINT)] == ["d"]
    assert profile.records.totals().lines == 160


def test_dig_has_a_table_for_each_depth_and_marathon_one_for_all_levels():
    dig = with_records("dig", a={"choice": 10}, b={"choice": 100}).records
    assert [[game.game for game in dig.best(Setup("dig", 0).choosing(rows=rows))] for rows in (10, 100)] == [
        ["a"],
        ["b"],
    ]
    assert len(with_records("marathon", a={"choice": 1}, b={"choice": 9}).records.best(Setup("marathon", 0))) == 2


@pytest.mark.parametrize(
    ("days", "today", "streak"),
    [
        ([20261231, 20270101, 20270102], 20270102, 3),
        ([20261231, 20270101], 20270102, 2),
        ([20261231], 20270102, 0),
        ([20280228, 20280229, 20280301], 20280301, 3),
        ([20280228, 20280301], 20280301, 1),
        ([20270228, 20270301], 20270301, 2),
    ],
)
def test_the_daily_streak(days, today, streak):
    records = with_records("daily", **{f"d{day}": {"seed": day} for day in days}).records
    assert records.streak("daily", today) == streak


def test_restarts_push_no_finished_game_out_and_a_timed_one_given_up_is_no_best():
    profile = open_profile()
    ended = finished(profile, 0, bot_game("ultra", 400)._replace(unranked=True))
    for _ in range(30):
        profile.saves.end(started(profile, "ultra", 1), wanted=True)
        profile.tick(0)
    assert (len(profile.records.standing("ultra").latest()), profile.records.best(Setup("ultra", 0))) == (6, [])
    assert profile.records.replay(ended)


def test_ending_is_how_zen_is_finished_so_twenty_are_kept():
    profile = open_profile()
    for _ in range(25):
        profile.saves.end(started(profile), wanted=True)
        profile.tick(0)
    latest = profile.records.standing("zen").latest()
    assert (len(latest), profile.summary()["replays"], any(game.given_up for game in latest)) == (20, 20, False)


def test_false_starts_push_no_real_game_out_of_those_to_bring_back():
    profile = open_profile()
    real = [profile.saves.end(started(profile, pieces=10)) for _ in range(7)]
    slight = [profile.saves.end(started(profile, pieces=1)) for _ in range(7)]
    profile.tick(0)
    assert profile.records.stopped("zen")[::-1] == real[-STOPPED:] + slight[-STOPPED:]
    assert profile.summary()["games"] == 7


@pytest.mark.parametrize(("mode", "paused"), [("sprint", True), ("marathon", False)])
def test_a_game_that_is_brought_back_counts_once(mode, paused):
    profile = open_profile()
    record = profile.saves.end(started(profile, mode), wanted=True)
    ended = exported(profile)
    save = profile.saves.bring_back(record)
    assert (profile.summary()["games"], save.run.was_paused, profile.saves.bring_back(record)) == (0, paused, None)
    drop(save, 1)
    profile.saves.end(save)
    merged(profile, ended)
    assert (profile.records.totals()[::3], profile.saves.slots()) == ((1, 4), [])


def test_games_played_after_the_clock_was_put_back_are_the_latest():
    storage = MemoryStorage()
    for at in (NOW + 10**10, NOW):
        profile = open_profile(storage, at)
        games = [finished(profile, 500) for _ in range(RECENT)]
        save = started(profile)
    assert profile.records.standing("sprint").latest() == games[::-1]
    assert profile.saves.slots()[0].game == save.slot.game
