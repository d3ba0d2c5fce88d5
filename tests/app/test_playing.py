import gc
import json
import random
import weakref

import pytest

from tests.app.helpers import calls, game_of, place, play_out, top_out
from tests.games import KEYS, bot_game, mashed
from tetris.bot.lessons import LESSONS
from tetris.core.modes import Setup
from tetris.host.events import Key, Pad, Pointer
from tetris.replay import file, link
from tetris.replay.report import state
from tools.headless import DESKTOP, PHONE, Session


@pytest.fixture
def marathon():
    session = Session()
    session.press("Enter")
    return session


def test_one_key_or_tap_leads_to_a_falling_piece(marathon):
    phone = Session(PHONE)
    phone.tap(*phone.find("Marathon,")[1].center)
    for session in (marathon, phone):
        assert (session.screen, session.host.replay()["inputs"]) == ("game", [])
        assert session.host.state()["piece"]


def test_an_input_is_on_screen_in_the_same_frame(marathon):
    marathon.key("ArrowLeft", True)
    x, y = marathon.app.top.game.piece.cells[0]
    assert any(area.collidepoint(marathon.app.top.layout.well.corner(x, y)) for area in marathon.host.presented)


def test_the_same_timed_keys_give_the_same_game_at_any_frame_rate():
    draw, keys, time = random.Random(1), [], 1200.0
    for _ in range(150):
        code, time = draw.choice(list(KEYS.values())), time + draw.uniform(1, 120)
        keys.append((time, code, not (earlier := [key for key in keys if key[1] == code]) or not earlier[-1][2]))
    games = []
    for rate in (30, 60, 144):
        session = Session(link="#play=sprint&seed=1")
        start, waiting = session.app.top.run.host_time(0) - 1500, list(keys)
        for frame in range(rate * 12):
            session.host.time = start + frame * 1000 / rate
            due, waiting = (
                [key for key in waiting if start + key[0] <= session.host.time],
                [key for key in waiting if start + key[0] > session.host.time],
            )
            session.send(*(Key(start + when, code, down) for when, code, down in due))
        games.append(session.host.replay()["inputs"])
    assert len(games[0]) > 80
    assert games[0] == games[1] == games[2]


def test_a_stall_pauses_as_of_its_start_and_plays_nothing_that_piled_up(marathon):
    marathon.wait(300)
    before, start = game_of(marathon), marathon.host.time
    marathon.host.time += 2000
    marathon.send(*(Key(start + 100 * count, "Space", count % 2 == 0) for count in range(2, 12)))
    assert (marathon.screen, game_of(marathon)) == ("paused", before)


def test_a_slow_frame_is_not_a_stall(marathon):
    marathon.host.time += 400
    marathon.send(Key(marathon.host.time - 300, "Space", True))
    assert (marathon.screen, game_of(marathon)["pieces"]) == ("game", 1)


def test_losing_focus_releases_everything_pauses_and_hides_the_board(marathon):
    marathon.key("ArrowLeft", True)
    marathon.notice("blur")
    paused = game_of(marathon)
    marathon.wait(5000)
    assert (marathon.screen, game_of(marathon), calls(marathon, "music")) == ("paused", paused, ["music", None])
    assert not any("well" in str(key) for key in marathon.app.scene)
    marathon.press("Escape")
    assert marathon.screen == "countdown"
    marathon.wait(1200)
    assert [entry for _, entry in marathon.host.replay()["inputs"]] == ["+left", "-left"]


def test_a_key_held_through_a_pause_is_still_held(marathon):
    marathon.key("ArrowRight", True)
    marathon.press("KeyP", "KeyP")
    marathon.wait(1200)
    assert max(x for x, _ in game_of(marathon)["piece"]["cells"]) == 9


def test_back_pauses_and_never_leaves_a_game(marathon):
    marathon.notice("back")
    marathon.press("KeyQ")
    assert marathon.screen == "help"
    for _ in range(3):
        marathon.notice("back")
        assert marathon.screen == "paused"


def test_unplugging_a_pad_pauses(marathon):
    marathon.send(Pad(marathon.host.time, 0, (0.0,) * 17, (0.0,) * 4), Pad(marathon.host.time, 0, (), ()))
    assert marathon.screen == "paused"


def test_restart_must_be_held_unless_set_to_a_single_press(marathon):
    marathon.press("Space", "Backspace")
    marathon.wait(1000)
    assert game_of(marathon)["pieces"] == 1
    marathon.press("Backspace", hold=500)
    assert game_of(marathon)["pieces"] == 0
    marathon.open("#play=sprint")
    marathon.app.settings["quick_restart"] = True
    marathon.wait(2000)
    marathon.press("Space", "Backspace")
    assert marathon.screen == "countdown"
    marathon.wait(900)
    assert (marathon.screen, game_of(marathon)["pieces"]) == ("game", 0)


def test_late_keys_and_taps_do_not_dismiss_the_result(marathon):
    while marathon.screen != "result":
        marathon.press("Space")
    for _ in range(5):
        marathon.press("Space")
        marathon.tap(*marathon.find("Play again")[1].center)
    assert marathon.screen == "result"
    marathon.wait(500)
    marathon.press("Enter")
    assert (marathon.screen, game_of(marathon)["pieces"]) == ("game", 0)


def test_a_sprint_sets_a_record_and_the_next_one_races_it():
    session = Session()
    for level, remark in ((2, "Your first record"), (3, "New best, by")):
        session.app.home()
        session.choose("Sprint")
        replay = bot_game("sprint", 200, level, session.app.top.game.setup.seed)
        play_out(session, replay, until=200)
        label, split, _ = session.app.top.stats()[-1]
        assert (label, split[0] == "-") == (("Keys/piece", False) if level == 2 else ("To best", True))
        play_out(session, replay._replace(inputs=replay.inputs[200:]))
        session.wait(1000)
        assert remark in calls(session, "announce")[-1]
    assert session.app.records.best(Setup("sprint", 0))[0].time == game_of(session)["time"] == replay.end


def test_a_chosen_seed_sets_no_record():
    session = Session(link="#play=marathon&seed=4")
    top_out(session)
    assert "Unranked" in session.app.top.page.reading()
    assert (session.app.records.best(Setup("marathon", 0)), session.app.records.totals().games) == ([], 1)


def test_daily_is_seeded_by_the_date():
    session = Session()
    session.choose("More modes", "Daily")
    assert (session.host.replay()["seed"], "unranked" in session.host.replay()) == (20270102, False)


def test_zen_undoes_redoes_and_hints_without_moving_the_piece():
    session = Session(link="#play=zen&seed=1")
    session.press("Space", "KeyC", "ArrowLeft", "Space")
    two = game_of(session)
    session.press("KeyU", "KeyU")
    assert (game_of(session)["board"], game_of(session)["hold"]) == ([], None)
    session.press("KeyY", "KeyY", "KeyH")
    session.settle()
    assert session.app.top.target
    assert {**game_of(session), "time": 0} == {**two, "time": 0}


def test_the_opponent_plays_and_its_match_replays_without_it():
    session = Session(link="#play=versus&opponent=5&seed=1")
    while session.screen != "result":
        session.wait(1000)
    played = game_of(session)
    assert (played["status"], played["rival"]["status"], played["rival"]["attack"] > 10) == ("over", "won", True)
    assert state(file.play(file.loads(json.dumps(session.host.replay())))) == played


@pytest.mark.parametrize("display", [PHONE, DESKTOP])
def test_the_first_game_teaches_the_controls_once(display):
    session = Session(display, link="#play=marathon")
    assert session.app.scene["well notes"]
    session.press("Space")
    session.wait(17_000)
    assert not session.app.scene["well notes"]
    assert not Session(display, session.storage, link="#play=marathon").app.scene["well notes"]


def test_the_pause_button_acts_on_a_tap_but_not_on_a_passing_drag():
    session = Session(PHONE, link="#play=marathon")
    x, y = session.app.top.layout.tools[0].center
    session.send(
        *(Pointer(session.host.time, 1, phase, at, y, True) for phase, at in (("down", 300), ("move", x), ("up", x)))
    )
    assert session.screen == "game"
    session.tap(x, y)
    assert session.screen == "paused"


def test_a_lesson_takes_a_miss_back_and_ends_when_solved():
    session = Session()
    session.choose("More modes", "Learn", "A first game")
    for step in LESSONS["first"].steps:
        board = game_of(session)["board"]
        session.press("ArrowRight", "Space")
        assert game_of(session)["board"] == board
        place(session, step.target)
    session.wait(1000)
    session.choose("Next: Hold")
    assert game_of(session)["piece"]["kind"] == "S"


def test_the_trainer_repeats_a_piece_until_it_is_right():
    session = Session()
    session.choose("More modes", "Learn", "Finesse")
    trainer, target = session.app.top, session.app.top.target
    session.press("ArrowLeft", "ArrowRight")
    place(session, target)
    assert (trainer.target, "0 in a row" in trainer.spoken()) == (target, True)
    for _ in range(12):
        place(session, trainer.target)
    assert "12 in a row" in trainer.spoken()


def test_review_and_takeover_are_each_one_key_from_the_result(marathon):
    top_out(marathon)
    final = game_of(marathon)
    marathon.press("KeyT")
    assert (marathon.screen, marathon.app.top.page.focused.spoken) == ("viewer", "Play from here")
    marathon.press("Escape", "KeyV")
    marathon.settle()
    mistake = marathon.app.top.mistakes[0]
    assert mistake.reason in calls(marathon, "announce")[-1]
    marathon.choose("Retry from here")
    assert game_of(marathon)["board"] == mistake.board.text() != final["board"]
    assert marathon.host.replay()["unranked"]


def test_finesse_faults_are_counted_in_a_keyboard_game(marathon):
    marathon.press("ArrowLeft", "ArrowRight")
    top_out(marathon)
    assert "Finesse faults 1" in marathon.app.top.page.reading()


def test_the_viewer_plays_steps_seeks_and_hands_over():
    replay, session = bot_game(), Session()
    session.open(link.to_replay(replay))
    session.settle()
    assert game_of(session) == state(file.play(replay))
    session.choose("Watch", "Speed", "Speed", "Speed")
    session.wait(2000)
    assert game_of(session)["time"] == pytest.approx(16_000, abs=300)
    pieces = game_of(session)["pieces"]
    session.choose("Next piece", "Next piece", "Previous piece")
    assert game_of(session)["pieces"] == pieces + 1
    scrubber, area = session.find("Position")
    session.tap(*scrubber.track(session.app.kit, area).center)
    assert game_of(session)["time"] == pytest.approx(replay.end / 2, rel=0.01)
    assert game_of(session) == state(file.play(file.from_data(session.host.replay())))
    board = game_of(session)["board"]
    session.choose("Play from here")
    session.wait(1600)
    assert (session.screen, game_of(session)["board"]) == ("game", board)


def test_a_race_deals_the_same_pieces_and_runs_the_ghost_alongside_also_after_a_reload():
    replay, session = bot_game(), Session()
    session.open(link.to_replay(replay))
    session.settle()
    session.choose("Race it")
    assert session.host.replay()["seed"] == replay.setup.seed
    session.wait(9000)
    session.notice("blur")
    session = Session(storage=session.storage)
    session.press("Enter")
    session.wait(2000)
    race = session.app.top
    assert (race.rival.time, race.rival.stack.pieces > 4) == (race.game.time, True)


@pytest.mark.parametrize(("presses", "start"), [(300, "https://example.org/tetris/#replay="), (4000, "Zen: ")])
def test_a_game_is_shared_whole_or_as_its_result_and_seed(presses, start):
    replay, session = mashed("zen", 1, presses).replay(), Session()
    session.open(file.dumps(replay), "file")
    session.settle()
    session.choose("Share", "Share the")
    [shared] = calls(session, "share")
    assert shared.startswith(start)
    assert len(shared) <= 2000
    assert link.read(shared).setup.seed == replay.setup.seed


def test_keys_meant_for_the_game_do_not_work_the_pause_menu_after_a_stall(marathon):
    marathon.press("Space")
    marathon.host.time += 2000
    marathon.frame()
    marathon.press("ArrowDown", "Space", "ArrowDown", "Space")
    assert (marathon.screen, game_of(marathon)["pieces"]) == ("paused", 1)
    marathon.press("Escape")
    assert marathon.screen == "countdown"


def test_undo_keeps_a_piece_that_was_placed_by_a_key_held_from_the_menu():
    session = Session()
    session.app.settings["das"], session.app.settings["dcd"] = 60, 100
    session.choose("More modes")
    session.key("ArrowLeft", True)
    session.choose("Zen")
    session.wait(80)
    session.key("ArrowLeft", False)
    session.press("Space")
    board = game_of(session)["board"]
    session.press("Space", "KeyU")
    assert game_of(session)["board"] == board


def test_a_stall_in_the_first_countdown_starts_it_again():
    session = Session(link="#play=sprint&seed=1")
    session.host.time += 3000
    session.frame()
    assert session.screen == "countdown"
    session.wait(800)
    assert (session.screen, "paused" in session.host.replay()) == ("game", False)


def test_a_restart_gives_no_new_release_a_chance_to_take_over(marathon):
    marathon.host.calls.clear()
    marathon.press("Space", "Backspace", hold=500)
    assert calls(marathon, "set_at_home") == [False]


def test_games_that_are_over_are_freed_without_waiting_for_the_collector(marathon):
    games = []
    gc.disable()
    try:
        for _ in range(6):
            games.append(weakref.ref(marathon.app.top.game))
            top_out(marathon)
            marathon.press("Enter")
    finally:
        gc.enable()
    assert [game() for game in games[:-1]] == [None] * 5
