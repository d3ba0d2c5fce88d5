"""Every mode has its menu, help, link and result, and a new mode is one entry."""

from itertools import pairwise

import pytest

from tests.app.helpers import calls, game_of, top_out
from tetris.app import routes
from tetris.app.words import setup_name
from tetris.core.modes import MODES, Mode, Setup
from tetris.core.options import Option
from tetris.core.rules import RETRO
from tetris.formats import file, link
from tetris.formats.file import MAX_TIME, Replay
from tetris.host.events import Pad, Pointer
from tetris.play import playback
from tetris.profile.choices import chosen_setup, kept_games
from tools.headless import PHONE, Visit

NEW_MODE = Mode(
    "Quarry",
    "Dig by the old rules.",
    ("time", "garbage", "drought"),
    "time",
    RETRO._replace(name="quarry", dig_rows=4, rotation="srs", hold=True, hard_drop=True),
    (
        Option("depth", "dig_rows", "Depth", (4, 6), title="{mode} {value}"),
        Option("dice", "randomizer", "Dice", names={"reroll": "Old", "bag": "New"}),
        Option("shadow", "ghost", "Shadow", names={False: "Off", True: "On"}, own_records=False),
    ),
)


def words(visit):
    return " ".join(widget.spoken for widget, _ in visit.app.top.page.sheet.places)


def heading(visit):
    return visit.app.top.page.sheet.content.title


def turn(visit, label, action="right"):
    visit.find(label)[0].act(action)
    visit.app.top.page.refresh()
    visit.frame()


def play_to_the_result(visit):
    visit.wait(1600)
    visit.press("Space", hold=700)
    visit.press("Escape")
    visit.wait(600)
    visit.choose("End the game")
    visit.settle()


FROM_HOME = {
    "marathon": ["Marathon options"],
    "sprint": ["Sprint options"],
    "daily": ["Daily"],
    "versus": ["Versus", "The computer"],
}


def tour(name):
    """Returns the setup that turning each option once has made."""
    mode, visit = MODES[name], Visit(PHONE)
    setup = Setup(name, 0)
    if mode.listed:
        visit.choose(*FROM_HOME.get(name, ("More modes", mode.title)))
        for option in mode.options:
            if not mode.custom:
                turn(visit, option.label, "left" if name == "versus" else "right")  # its second step is the default
        setup = chosen_setup(visit.app.settings, name)
        assert mode.custom or len(setup.options) == len(mode.options)
        if mode.options:
            visit.choose("Play")
        assert visit.app.top.session.game.setup.options == setup.options

    visit = Visit(PHONE, link=link.to_seed(setup._replace(seed=3)))
    assert visit.app.top.session.game.rules == setup.rules
    visit.wait(1600)
    visit.press("Escape")
    visit.wait(600)
    visit.choose("How to play")
    assert (visit.screen, mode.title in words(visit), "{" in words(visit)) == ("help", True, False)
    visit.press("Escape", "Escape")
    play_to_the_result(visit)
    assert (visit.screen, heading(visit), visit.host.state()["mode"]) == ("result", setup_name(setup), name)

    replay = file.from_data(visit.host.replay())
    visit = Visit(PHONE, visit.storage, link.to_replay(replay))
    visit.settle()
    assert (visit.screen, replay.setup.options) == ("result", setup.options)
    visit.app.home()
    visit.frame()
    visit.choose("Records", mode.title)
    assert visit.screen == "table"
    return setup


@pytest.mark.parametrize("name", [name for name in MODES if name != "duel"])  # which has test_duel.py
def test_every_mode_has_its_menu_help_link_and_result(name):
    tour(name)


def test_a_new_mode_with_its_own_rules_and_options_is_one_entry(monkeypatch):
    monkeypatch.setitem(MODES, "quarry", NEW_MODE)
    setup = tour("quarry")
    assert (setup_name(setup), setup.table) == ("Quarry 6", "depth=6&dice=bag")
    assert Visit(link="#play=quarry&depth=6").host.state()["garbage_left"] == 6
    assert file.loads(file.dumps(Replay(setup)).replace('"version":2', '"version":1')).setup == setup


def test_sprint_20_is_remembered_and_named_on_the_first_screen():
    visit = Visit()
    visit.choose("Sprint options")
    turn(visit, "Lines", "left")
    assert "Clear 20 lines" in Visit(storage=visit.storage).find("Sprint 20")[0].spoken


def test_a_custom_game_is_made_named_kept_sent_and_has_its_own_records():
    visit = Visit(PHONE)
    visit.choose("More modes", "Custom")
    for label in ("Goal", "Goal", "Hold", "Gravity", "Gravity", "Gravity", "Gravity", "Rising garbage"):
        turn(visit, label)
    visit.find("Name")[0].entry.take("Up & away")
    visit.app.top.page.refresh()
    visit.frame()
    visit.choose("Keep", "Copy the link")
    made = Setup("custom", 0, title="Up & away").choosing(time=180_000, hold=False, gravity=500, rising=5000)
    assert kept_games(visit.app.profile) == [made]

    friend = Visit(link=calls(visit, "copy")[-1])
    friend.wait(1600)
    top_out(friend)  # a timed game that is given up is no best
    assert heading(friend) == "Up & away"
    assert [len(friend.app.records.best(setup)) for setup in (made, Setup("custom", 0))] == [1, 0]
    friend.wait(1000)
    friend.choose("Change or keep", "Keep")
    assert kept_games(friend.app.profile) == [made]

    visit.choose("Reset the rules", "Kept games", "Up & away")
    assert (visit.screen, chosen_setup(visit.app.settings, "custom")) == ("custom", made)
    visit.choose("Remove from kept")
    assert kept_games(visit.app.profile) == []


def test_games_kept_without_a_name_do_not_replace_each_other():
    visit = Visit()
    visit.choose("More modes", "Custom", "Keep", "Reset the rules")
    turn(visit, "Hold")
    visit.choose("Keep")
    assert {game.title for game in kept_games(visit.app.profile)} == {"My game 1", "My game 2"}


def test_retro_by_touch_a_flick_pushes_the_piece_down_and_there_is_no_button_for_a_hard_drop():
    visit = Visit(PHONE, link="#play=retro&level=5")
    visit.wait(1600)
    for step, phase in enumerate(("down", "move", "move", "move", "up")):
        visit.send(Pointer(visit.host.time, 1, phase, 400, 500 + 100 * step, True))
        visit.wait(17)
    visit.wait(800)
    assert (visit.host.state()["pieces"], visit.host.state()["level"], visit.host.state()["score"] > 5) == (1, 5, True)
    visit.app.settings.touch = "buttons"
    visit.wait(200)
    assert set(visit.app.top.stage.layout.buttons) == {"left", "right", "soft", "cw", "ccw"}


def test_retro_by_pad_repeats_at_the_consoles_pace_and_up_only_pushes_while_it_is_held():
    visit = Visit(link="#play=retro&seed=1&queue=OO")
    visit.wait(1600)
    for button, milliseconds in ((14, 300), (12, 110)):  # the D-pad's left and up
        visit.send(Pad(visit.host.time, 0, tuple(float(index == button) for index in range(17)), (0.0,) * 4))
        visit.wait(milliseconds)
        visit.send(Pad(visit.host.time, 0, (0.0,) * 17, (0.0,) * 4))
        visit.wait(100)
    assert visit.host.state()["piece"]["cells"] == [[2, 15], [2, 16], [3, 15], [3, 16]]


def test_zen_is_played_saved_undone_and_recorded_across_its_24th_hour():
    visit = Visit()
    replay = Replay(Setup("zen", 1), [(5, "hard"), (9, "hard")], MAX_TIME - 500)
    visit.app.go(routes.TakeOver(replay, playback.play(replay)))
    visit.wait(1000)
    visit.press("Space", "Space", "KeyU", "Escape")
    before = game_of(visit)
    assert (before["status"], before["pieces"], before["time"] > MAX_TIME) == ("playing", 3, True)
    visit = Visit(storage=visit.storage)
    if visit.screen == "home":
        visit.choose("Continue")
        visit.press("Escape")
    assert (game_of(visit)["board"], game_of(visit)["pieces"]) == (before["board"], 3)
    visit.wait(600)
    visit.choose("End the game")
    visit.settle()
    assert visit.app.records.standing("zen").latest()[0].time > MAX_TIME
    visit.wait(1000)
    visit.choose("Again")
    assert (visit.host.state()["pieces"], visit.host.state()["board"]) == (0, [])


def test_the_viewer_shows_a_file_with_a_flood_of_inputs_a_little_in_each_frame():
    visit, pieces = Visit(), [0]
    visit.open(file.dumps(Replay(Setup("zen", 1), [(1, "hard")] * 1000, 1)), "file")
    visit.settle()
    visit.wait(1000)
    visit.choose("Replay")
    visit.after_frame = lambda: pieces.append(visit.host.state()["pieces"])
    visit.wait(500)
    assert (max(after - before for before, after in pairwise(pieces[1:])), pieces[-1]) == (100, 1000)
