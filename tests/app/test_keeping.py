import pytest

from tests.app.helpers import calls, game_of, play_out, top_out
from tests.games import bot_game
from tetris.host.events import Key, Opened
from tetris.profile.backup import export
from tetris.replay import link
from tools.headless import MemoryStorage, Session


def reloaded(session, **options):
    return Session(storage=MemoryStorage(session.storage), seed=9, **options)


def in_marathon(pieces=3):
    session = Session()
    session.press("Enter")
    for _ in range(pieces):
        session.press("Space")
        session.wait(100)
    return session


@pytest.mark.parametrize("mode", ["marathon", "sprint", "dig", "zen", "lite", "classic", "versus"])
def test_a_reload_shows_the_same_game_paused(mode):
    session = Session(link=f"#play={mode}&seed=1")
    play_out(session, bot_game(mode, 12))
    crashed = reloaded(session)
    assert (crashed.screen, game_of(crashed)) == ("paused", game_of(session))
    session.press("ArrowLeft")
    session.notice("blur")
    assert game_of(reloaded(session)) == game_of(session)
    assert reloaded(session).host.replay().get("paused", False) == (mode in ("sprint", "dig", "versus"))


def test_a_reload_in_the_countdown_keeps_the_links_game():
    session = reloaded(Session(link="#play=sprint&seed=5"))
    session.press("Enter")
    session.wait(1000)
    assert (session.screen, session.host.replay()["seed"], "paused" in session.host.replay()) == ("game", 5, False)


def test_home_offers_the_latest_saved_game_and_each_mode_keeps_one():
    session = in_marathon()
    session.press("Escape")
    marathon = game_of(session)
    session.choose("Quit", "More modes", "Lite")
    session.press("Space", "Escape")
    session.choose("Quit")
    session = reloaded(session)
    assert (session.screen, session.app.top.page.focused.spoken) == ("home", "Continue Lite")
    session.choose("Records", "Marathon")
    assert game_of(session) == marathon


def test_a_new_game_files_the_saved_one_under_recent_games():
    session = Session(link="#play=zen&seed=1")
    session.app.home()
    for choices in ((), ("New game",)):
        session.choose("More modes", "Zen", *choices)
        session.press(*["Space"] * 10, "Escape")
        session.choose("Quit")
    assert (len(session.app.saves.slots()), [game.pieces for game in session.app.records.recent("zen")]) == (1, [10])


def test_a_friends_link_never_replaces_a_saved_game():
    session = in_marathon()
    for text in ("#play=marathon&seed=1", "#play=marathon", link.to_replay(bot_game("marathon", 5))):
        session = Session(storage=session.storage, link=text, seed=len(text))
        session.press("Space")
    assert sorted(session.app.saves.load(slot).run.game.stack.pieces for slot in session.app.saves.slots()) == [1, 1, 3]


@pytest.mark.parametrize("text", ["#replay=eNpT", "#play=tetrinet", "#play=sprint&seed=x"])
def test_a_bad_link_says_so_and_changes_nothing(text):
    session = in_marathon()
    session.notice("blur")
    opened = reloaded(session, link=text)
    assert (opened.screen, opened.storage) == ("message", session.storage)


def test_a_game_that_another_tab_takes_is_left_alone():
    session = in_marathon()
    stored = dict(session.storage)
    session.press("ArrowLeft")
    session.notice("claim-lost", "marathon")
    assert (session.screen, session.storage) == ("home", stored)
    assert calls(session, "announce")[-1].startswith("That game is now open somewhere else")


@pytest.mark.parametrize("trouble", ["storage-full", "storage-off"])
def test_trouble_with_storage_is_told_once_and_play_goes_on(trouble):
    session = in_marathon()
    for _ in range(3):
        session.notice(trouble, "v1/setting/das")
    assert sum("Storage" in words for words in calls(session, "announce")) == 1
    assert session.screen == "game"


def test_installing_is_offered_once_after_a_finished_game():
    session = in_marathon()
    top_out(session)
    assert session.find("Install")
    session.choose("Play again")
    top_out(session)
    with pytest.raises(LookupError):
        session.find("Install")


def test_a_backup_carries_everything_to_another_device():
    session = in_marathon()
    top_out(session)
    session.app.settings["theme"] = "light"
    session.app.home()
    session.choose("Settings", "Your data", "Copy a backup")
    other = Session()
    other.open(calls(session, "copy")[0], "clipboard")
    assert (other.app.records.recent("marathon"), other.app.style) == (
        session.app.records.recent("marathon"),
        session.app.style,
    )


@pytest.mark.parametrize(
    "damage", [lambda text: "", lambda text: text[:-9], lambda text: '{"choice":77,"date":5}', lambda text: "[1]"]
)
def test_damage_to_any_one_key_leaves_every_screen_working(damage):
    session = in_marathon()
    top_out(session)
    session.choose("Play again")
    session.press("Space", "KeyM")
    for key, text in session.storage.items():
        opened = Session(storage=MemoryStorage(session.storage | {key: damage(text)}))
        if not key.startswith(("v1/save/", "open")):
            assert game_of(opened)["pieces"] == 1
        opened.app.home()
        opened.choose("Records")
        if opened.app.records.recent("marathon"):
            opened.choose("Marathon, 1 game")
            opened.press("Enter")
            opened.settle()
        assert opened.screen in ("records", "table", "result")
        assert damage(text) in opened.storage.values() or key.startswith(("v1/played/", "open"))


def test_choosing_a_mode_with_a_saved_game_offers_to_continue_it():
    session = in_marathon()
    session.app.home()
    session.choose("Marathon,")
    session.press("Enter")
    assert game_of(session)["pieces"] == 3


def test_a_game_can_be_ended_from_the_pause_menu():
    session = in_marathon()
    session.press("Escape")
    session.choose("End the game")
    assert (session.screen, session.app.saves.slots(), session.app.records.totals().pieces) == ("result", [], 3)


def test_a_game_that_ends_as_a_link_opens_is_recorded():
    session = Session(link="#play=lite")
    now = session.host.time
    drops = (Key(now + 20 * step, "Space", step % 4 == 0) for step in range(0, 60, 2))
    session.send(*drops, Opened(now + 1200, "#play=zen", "address"))
    assert [game.given_up for game in session.app.records.recent("lite")] == [False]


def test_importing_the_finished_game_removes_its_stale_save():
    here = in_marathon()
    here.notice("blur")
    there = reloaded(here)
    there.press("Enter")
    there.wait(800)
    top_out(there)
    here.open(export(there.storage), "file")
    assert (here.screen, here.app.saves.slots()) == ("home", [])
    assert here.app.records.recent("marathon") == there.app.records.recent("marathon")


def test_importing_more_of_the_open_game_shows_it_and_plays_on():
    here = in_marathon()
    here.notice("blur")
    there = reloaded(here)
    for session in (there, here):
        session.press("Enter")
        session.wait(800)
        session.press("Space")
        if session is there:
            here.open(export(there.storage), "file")
    assert game_of(reloaded(here))["pieces"] == 5


def test_a_takeover_adds_nothing_to_the_totals_and_is_not_kept_untouched():
    session = Session(link=link.to_replay(bot_game()))
    session.settle()
    shown = session.app.top
    session.choose("Play from here", "Play from here")
    session.app.home(shown)
    assert session.app.saves.slots() == []
    session.choose("Play from here", "Play from here")
    session.wait(1600)
    top_out(session)
    assert (len(session.app.records.recent("sprint")), session.app.records.totals().pieces) == (1, 0)


def test_two_tabs_keep_each_others_bindings():
    storage = MemoryStorage()
    for session, action, code in (
        (Session(storage=storage), "Hold", "KeyF"),
        (Session(storage=storage), "Mute", "KeyN"),
    ):
        session.choose("Settings", "Keyboard", action, "Add a key")
        session.press(code)
    keys = Session(storage=storage).app.settings.keys
    assert (keys["hold"][-1], keys["mute"][-1]) == ("KeyF", "KeyN")
