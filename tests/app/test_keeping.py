import pytest

from tests.app.helpers import calls, game_of, play_out, top_out
from tests.games import bot_game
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
    for _ in range(2):
        session.choose("More modes", "Zen")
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


def test_trouble_with_storage_is_told_once_and_play_goes_on():
    session = in_marathon()
    for _ in range(3):
        session.notice("storage-full", "v1/setting/das")
        session.notice("storage-off")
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
