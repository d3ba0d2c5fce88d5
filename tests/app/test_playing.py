import gc
import json
import random
import weakref

import pytest

from tests.app.helpers import calls, game_of, play_out, top_out
from tests.games import KEYS, bot_game, mashed
from tetris.core.modes import Setup
from tetris.formats import file, link
from tetris.formats.result import state
from tetris.host.events import Key, Notice, Opened, Pad, Pointer
from tetris.play import playback
from tools.headless import PHONE, Visit


@pytest.fixture
def marathon():
    visit = Visit()
    visit.press("Enter")
    return visit


def test_one_key_or_tap_leads_to_a_falling_piece(marathon):
    phone = Visit(PHONE)
    phone.tap(*phone.find("Marathon,")[1].center)
    for visit in (marathon, phone):
        assert (visit.screen, visit.host.replay()["inputs"]) == ("game", [])
        assert visit.host.state()["piece"]


def test_an_input_is_on_screen_in_the_same_frame(marathon):
    marathon.key("ArrowLeft", True)
    x, y = marathon.app.top.session.game.piece.cells[0]
    assert any(area.collidepoint(marathon.app.top.stage.layout.well.corner(x, y)) for area in marathon.host.presented)


def test_the_same_timed_keys_give_the_same_game_at_any_frame_rate():
    draw, keys, time = random.Random(1), [], 1200.0
    for _ in range(150):
        code, time = draw.choice(list(KEYS.values())), time + draw.uniform(1, 120)
        keys.append((time, code, not (earlier := [key for key in keys if key[1] == code]) or not earlier[-1][2]))
    games = []
    for rate in (30, 60, 144):
        visit = Visit(link="#play=sprint&seed=1")
        start, waiting = visit.app.top.session.run.host_time(0) - 1500, list(keys)
        for frame in range(rate * 12):
            visit.host.time = start + frame * 1000 / rate
            due, waiting = (
                [key for key in waiting if start + key[0] <= visit.host.time],
                [key for key in waiting if start + key[0] > visit.host.time],
            )
            visit.send(*(Key(start + when, code, down) for when, code, down in due))
        games.append(visit.host.replay()["inputs"])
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
    paused, tune = game_of(marathon), "music-" + marathon.app.style.theme.skin.music[0]
    marathon.wait(5000)
    assert (marathon.screen, game_of(marathon), calls(marathon, "music")) == ("paused", paused, [tune, None])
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
    marathon.app.settings.quick_restart = True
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
        marathon.tap(*marathon.find("Again")[1].center)
    assert marathon.screen == "result"
    marathon.wait(500)
    marathon.press("Enter")
    assert (marathon.screen, game_of(marathon)["pieces"]) == ("game", 0)


def test_a_sprint_sets_a_record_and_the_next_one_races_it():
    visit = Visit()
    for level, remark in ((2, "Your first record"), (3, "New best, by")):
        visit.app.home()
        visit.choose("Sprint")
        replay = bot_game("sprint", 200, level, visit.app.top.session.game.setup.seed)
        play_out(visit, replay, until=200)
        label, split, _ = visit.app.top.stage.stats()[-1]
        assert (label, split[0] == "-") == (("Keys/piece", False) if level == 2 else ("To best", True))
        play_out(visit, replay._replace(inputs=replay.inputs[200:]))
        visit.wait(1000)
        assert remark in calls(visit, "announce")[-1]
    assert visit.app.records.best(Setup("sprint", 0))[0].time == game_of(visit)["time"] == replay.end


def test_a_chosen_seed_sets_no_record():
    visit = Visit(link="#play=marathon&seed=4")
    top_out(visit)
    assert "Unranked" in visit.app.top.page.reading()
    assert (visit.app.records.best(Setup("marathon", 0)), visit.app.records.totals().games) == ([], 1)


def test_daily_is_seeded_by_the_date():
    visit = Visit()
    visit.choose("Daily")
    assert (visit.host.replay()["seed"], "unranked" in visit.host.replay()) == (20270102, False)


def test_zen_undoes_redoes_and_hints_without_moving_the_piece():
    visit = Visit(link="#play=zen&seed=1")
    visit.press("Space", "KeyC", "ArrowLeft", "Space")
    two = game_of(visit)
    visit.press("KeyU", "KeyU")
    assert (game_of(visit)["board"], game_of(visit)["hold"]) == ([], None)
    visit.press("KeyY", "KeyY", "KeyH")
    visit.settle()
    assert visit.app.top.companions[1].target
    assert {**game_of(visit), "time": 0} == {**two, "time": 0}


def test_the_opponent_plays_and_its_match_replays_without_it():
    visit = Visit(link="#play=versus&opponent=5&seed=1")
    while visit.screen != "result":
        visit.wait(1000)
    played = game_of(visit)
    assert (played["status"], played["rival"]["status"], played["rival"]["attack"] > 10) == ("over", "won", True)
    assert state(playback.play(file.loads(json.dumps(visit.host.replay())))) == played


def test_the_opponent_thinks_between_frames_and_keeps_its_pace():
    visit = Visit(link="#play=versus&opponent=5&seed=1")
    visit.wait(2000)
    spare = []
    work, visit.app.work = visit.app.work, lambda: spare.append(1) or work()
    visit.host.now = lambda host=visit.host: setattr(host, "time", host.time + 0.1) or host.time  # a slower machine
    before = game_of(visit)["rival"]["pieces"]
    visit.wait(4000)
    assert game_of(visit)["rival"]["pieces"] - before >= 11
    assert len(spare) > 30


@pytest.mark.parametrize(
    "then",
    [Notice(0, "blur"), Notice(0, "close"), Opened(0, "#play=zen", "address"), Key(0, "Backspace", True)],
    ids=["hidden", "closed", "a link", "a restart"],
)
def test_a_game_that_ends_in_the_frame_in_which_it_is_left_is_a_record_at_once(then):
    visit = Visit(link="#play=marathon&seed=1")
    visit.wait(2000)

    def ends_at_the_next_drop():
        trial = visit.app.top.session.game.copy()
        trial.apply(trial.time, "hard")
        return trial.status != "playing"

    while not ends_at_the_next_drop():
        visit.press("Space")
        visit.wait(300)
    host = visit.host
    host.events += [Key(host.time, "Space", True), then._replace(time=host.time)]
    visit.app.frame()
    stored = Visit(storage=visit.storage).host.profile()
    assert (stored["games"], [save for save in stored["saved"] if save["pieces"]]) == (1, [])


def test_the_pause_button_acts_on_a_tap_but_not_on_a_passing_drag():
    visit = Visit(PHONE, link="#play=marathon")
    x, y = visit.app.top.stage.layout.tools[0].center
    visit.send(
        *(Pointer(visit.host.time, 1, phase, at, y, True) for phase, at in (("down", 300), ("move", x), ("up", x)))
    )
    assert visit.screen == "game"
    visit.tap(x, y)
    assert visit.screen == "paused"


def test_review_and_takeover_are_each_one_key_from_the_result(marathon):
    top_out(marathon)
    marathon.press("KeyT")
    assert (marathon.screen, marathon.app.top.page.focused.spoken) == ("viewer", "Play from here")
    marathon.press("Escape", "KeyV")
    marathon.settle()
    assert marathon.screen == "review"


def test_finesse_faults_are_counted_in_a_keyboard_game(marathon):
    marathon.press("ArrowLeft", "ArrowRight")
    top_out(marathon)
    assert "Finesse faults 1" in marathon.app.top.page.reading()


def test_the_viewer_plays_steps_seeks_and_hands_over():
    replay, visit = bot_game(), Visit()
    visit.open(link.to_replay(replay))
    visit.settle()
    assert game_of(visit) == state(playback.play(replay))
    visit.choose("Replay", "Speed", "Speed", "Speed")
    visit.wait(2000)
    assert game_of(visit)["time"] == pytest.approx(16_000, abs=300)
    pieces = game_of(visit)["pieces"]
    visit.choose("Next piece", "Next piece", "Previous piece")
    assert game_of(visit)["pieces"] == pieces + 1
    scrubber, area = visit.find("Position")
    visit.tap(*scrubber.track(visit.app.kit, area).center)
    assert game_of(visit)["time"] == pytest.approx(replay.end / 2, rel=0.01)
    assert game_of(visit) == state(playback.play(file.from_data(visit.host.replay())))
    board = game_of(visit)["board"]
    visit.choose("Play from here")
    visit.wait(1600)
    assert (visit.screen, game_of(visit)["board"]) == ("game", board)


def test_a_race_deals_the_same_pieces_and_runs_the_ghost_alongside_also_after_a_reload():
    replay, visit = bot_game(), Visit()
    visit.open(link.to_replay(replay))
    visit.settle()
    visit.choose("Race it")
    assert visit.host.replay()["seed"] == replay.setup.seed
    visit.wait(9000)
    visit.notice("blur")
    visit = Visit(storage=visit.storage)
    visit.press("Enter")
    visit.wait(2000)
    own, ghost = visit.app.top.games
    assert (ghost.time, ghost.stack.pieces > 4) == (own.time, True)


@pytest.mark.parametrize(("presses", "start"), [(300, "https://example.org/tetris/#replay="), (4000, "Zen: ")])
def test_a_game_is_shared_whole_or_as_its_result_and_seed(presses, start):
    replay, visit = mashed("zen", 1, presses).replay(), Visit()
    visit.open(file.dumps(replay), "file")
    visit.settle()
    visit.choose("Share", "Share the")
    [shared] = calls(visit, "share")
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
    visit = Visit()
    visit.app.settings.das, visit.app.settings.dcd = 60, 100
    visit.choose("More modes")
    visit.key("ArrowLeft", True)
    visit.choose("Zen")
    visit.wait(80)
    visit.key("ArrowLeft", False)
    visit.press("Space")
    board = game_of(visit)["board"]
    visit.press("Space", "KeyU")
    assert game_of(visit)["board"] == board


def test_a_stall_in_the_first_countdown_starts_it_again():
    visit = Visit(link="#play=sprint&seed=1")
    visit.host.time += 3000
    visit.frame()
    assert visit.screen == "countdown"
    visit.wait(800)
    assert (visit.screen, "paused" in visit.host.replay()) == ("game", False)


def test_a_restart_gives_no_new_release_a_chance_to_take_over(marathon):
    marathon.host.calls.clear()
    marathon.press("Space", "Backspace", hold=500)
    assert calls(marathon, "set_at_home") == [False]


def test_games_that_are_over_are_freed_without_waiting_for_the_collector(marathon):
    games = []
    gc.disable()
    try:
        for _ in range(6):
            games.append(weakref.ref(marathon.app.top.session.game))
            top_out(marathon)
            marathon.press("Enter")
    finally:
        gc.enable()
    assert [game() for game in games[:-1]] == [None] * 5


def test_a_game_that_does_not_pause_goes_on_under_a_menu():
    visit = Visit(link="#play=versus&opponent=5&seed=1")
    session = visit.app.top.session
    session.pauses = False
    visit.app.go("settings")
    visit.frame()
    visit.wait(6000)
    assert (visit.screen, session.phase, session.run.match.games[1].stack.pieces > 8) == ("settings", "game", True)
