"""Two players on one device."""

import pytest

from tests.app.helpers import game_of
from tetris.app import routes
from tetris.controls.mapping import STANDARD_BUTTONS
from tetris.core.modes import Seat, Setup
from tetris.formats import file, result
from tetris.formats.file import Replay
from tetris.host.events import Pad
from tetris.play import playback
from tetris.play.timeline import Timeline
from tetris.view import crowd
from tools.headless import PHONE, Visit


def seated():
    visit = Visit()
    visit.choose("Versus", "Two players")
    return visit


def started(visit=None):
    visit = visit or seated()
    visit.choose("Start")
    visit.wait(1600)
    return visit


def words(visit):
    return " ".join(widget.spoken for widget, _ in visit.app.top.page.sheet.places)


def boards(visit):
    state = visit.host.state()
    return state, state["others"][0]


def columns(visit):
    return [board["piece"]["cells"][0][0] for board in boards(visit)]


def pieces(visit):
    return [board["pieces"] for board in boards(visit)]


def pads(visit, ids, name):
    for down in (name, None):
        buttons = tuple(float(each == down) for each in STANDARD_BUTTONS)
        visit.send(*(Pad(visit.host.time, pad, buttons, (0.0,) * 4) for pad in ids))
        visit.wait(70)
    visit.wait(60)


def test_both_sets_of_keys_are_shown_before_the_clock_starts():
    visit = seated()
    visit.wait(5000)
    assert (visit.screen, pieces(visit)) == ("seats", [0, 0])
    assert "Hard drop: W" in words(visit)
    assert "Hard drop: ↑" in words(visit)


def test_a_finger_is_told_that_it_cannot_play():
    visit = Visit(PHONE)
    visit.choose("Versus", "Two players")
    assert "Share a keyboard" in words(visit)
    assert "Share a keyboard" not in words(seated())


def test_each_set_of_keys_moves_its_own_piece():
    visit = started()
    first, second = columns(visit)
    visit.press("KeyA", "ArrowRight", "ArrowRight")
    assert columns(visit) == [first - 1, second + 2]
    visit.press("KeyW", "Space", "Slash")
    assert (pieces(visit), [bool(board["hold"]) for board in boards(visit)]) == ([1, 0], [False, True])
    assert {"Slash", "KeyW", "Escape"} <= set(visit.host.claimed)


def test_a_shared_key_is_no_command_even_if_the_owner_has_bound_it_to_one():
    visit = seated()
    visit.app.settings.keys = visit.app.settings.keys | {"pause": ["Escape", "KeyG"]}
    started(visit).press("KeyG")
    assert visit.screen == "game"


def test_a_direction_held_through_a_pause_acts_for_either_player():
    visit = started()
    visit.press("Escape")
    visit.wait(600)
    visit.press("Enter")
    visit.key("KeyA", True)
    visit.key("ArrowLeft", True)
    visit.wait(1300)
    assert columns(visit) == [0, 0]


def test_the_same_press_on_two_pads_is_two_presses():
    visit = seated()
    pads(visit, [3], "DpadLeft")
    pads(visit, [7], "DpadRight")
    pads(visit, [3], "A")
    visit.wait(1600)
    pads(visit, [3, 7], "DpadUp")
    pads(visit, [7], "DpadUp")
    assert pieces(visit) == [1, 2]
    pads(visit, [3, 7], "Start")
    assert visit.screen == "paused"


def test_a_pad_that_is_listed_twice_takes_one_side_and_leaves_the_other_the_usual_keys():
    visit = seated()
    pads(visit, [0, 1], "DpadRight")
    assert visit.app.seating.pads == [None, 0]
    assert "Hard drop: Space" in words(visit)
    started(visit)
    pads(visit, [0, 1], "DpadUp")
    visit.press("Space", "Space", "KeyW")
    assert pieces(visit) == [2, 1]


def test_pads_change_sides():
    visit = seated()
    for pad, way, sides in ((0, "A", [None, 0]), (0, "DpadLeft", [0, None]), (1, "DpadLeft", [1, 0])):
        pads(visit, [pad], way)
        assert (visit.screen, visit.app.seating.pads) == ("seats", sides)


def test_unplugging_a_pad_pauses_and_lets_another_take_its_side():
    visit = seated()
    pads(visit, [0], "DpadRight")
    started(visit).send(Pad(visit.host.time, 0, (), ()))
    assert (visit.screen, visit.app.seating.pads) == ("seats", [None, None])
    visit.wait(1500)
    pads(visit, [4], "DpadRight")
    visit.choose("Resume")
    visit.wait(900)
    pads(visit, [4], "DpadUp")
    assert pieces(visit) == [0, 1]


def test_each_has_their_own_handling_and_the_replay_gives_the_match():
    visit = seated()
    visit.find("Handling 2")[0].act("left")
    started(visit)
    visit.key("KeyA", True)
    visit.key("ArrowLeft", True)
    visit.wait(130)
    assert columns(visit)[0] > columns(visit)[1] == 0
    assert result.state(playback.play(file.from_data(visit.host.replay()))) == game_of(visit)


def test_a_reload_keeps_the_second_players_pieces_and_shows_the_controls_again():
    visit = started()
    visit.press("ArrowUp", "ArrowUp")
    visit = Visit(storage=visit.storage)
    assert (visit.screen, pieces(visit)) == ("seats", [0, 2])
    visit.press("Escape")
    visit.choose("Quit for now")
    assert visit.host.profile()["saved"] == [{"mode": "duel", "pieces": 0}]


def test_leaving_before_the_start_keeps_nothing():
    visit = seated()
    visit.press("Escape")
    assert (visit.screen, visit.host.profile()["saved"], visit.host.profile()["games"]) == ("home", [], 0)


def test_a_win_is_kept_but_is_no_best_and_a_rematch_starts_at_once():
    visit = started()
    while visit.screen == "game":
        visit.press("ArrowUp")
    for _ in range(25):  # both are still playing as the result comes
        visit.press("KeyW", "ArrowDown")
    assert visit.screen == "result"
    visit.wait(1500)
    assert all(part in words(visit) for part in ("Player 1 wins", "Player 1: Attack", "Player 2: Attack"))
    profile = visit.host.profile()
    assert (profile["games"], profile["replays"], profile["best"]) == (1, 1, {})
    assert not visit.app.records.best(Setup("duel", 0))
    visit.press("Backspace")
    assert visit.screen == "countdown"
    visit.app.home()
    visit.frame()
    visit.choose("Records", "Two players", "Player 1 won")


@pytest.mark.parametrize(
    ("mode", "seats", "screen"), [("duel", 2, "seats"), ("duel", 3, "home"), ("sprint", 2, "home")]
)
def test_a_match_is_taken_over_only_if_every_seat_has_a_player(mode, seats, screen):
    visit = Visit()
    visit.app.go(routes.TakeOver(*Timeline(Replay(Setup(mode, 1, seats=(Seat(),) * seats), [(0, "hard")], 1)).cut(1)))
    assert visit.screen == screen


def test_the_shared_keys_mean_nothing_to_the_guard_of_a_later_game():
    visit = started()
    visit.app.home()
    visit.press("Enter")
    assert (visit.screen, "KeyW" in visit.app.guard.other_keys) == ("game", False)


def test_every_board_of_a_crowd_has_a_name(monkeypatch):
    names, visit = [], Visit()
    monkeypatch.setattr(crowd, "name_tag", lambda name, *rest: names.append(name) or [])
    visit.open(file.dumps(Replay(Setup("duel", 1, seats=(Seat(),) * 3), [(0, "hard")], 1)), "file")
    visit.settle()
    visit.choose("Replay")
    assert set(names) == {"Player 2", "Player 3"}
