import pytest

from tests.app.helpers import game_of
from tests.bot.helpers import piece
from tests.coach.test_mistakes import mistake
from tests.games import KEYS
from tetris.app import routes
from tetris.app.screens.practice import courses
from tetris.bot.reach import Placement
from tetris.bot.turn import reach_in, taps_into, taps_to
from tetris.coach.exercise import usual
from tetris.coach.goals import Goal
from tetris.coach.lessons import lessons
from tetris.coach.mistakes import Mistakes
from tetris.coach.openers import openers
from tetris.coach.puzzles import SETS, of_the_day, puzzles
from tools.headless import PHONE, Visit


def practising(*path, **options):
    visit = Visit(**options)
    visit.app.go("practice")
    visit.choose(*path)
    return visit


def make(visit, target, spin=None):
    game = visit.app.top.session.game
    reach = reach_in(game, half_turns=False)
    taps = taps_to(game, reach, Placement(target, spin)) if spin else taps_into(game, reach, target)
    visit.press(*(KEYS[tap] for tap in taps), hold=0)


def follow(visit, steps):
    for step in usual(steps):
        make(visit, step.target, step.spin)
    visit.wait(1000)


def panel(visit):
    return visit.app.top.page.reading()


def test_a_lesson_takes_a_miss_back_has_undo_and_is_remembered():
    visit = practising("Lessons", "A first game")
    first = lessons()[0].steps[0]
    visit.press("ArrowRight", "Space")
    assert game_of(visit)["board"] == []
    make(visit, first.target)
    assert "2 of 4" in panel(visit)
    visit.press("KeyU")
    assert ("1 of 4" in panel(visit), game_of(visit)["board"]) == (True, [])
    follow(visit, lessons()[0].steps)
    visit.choose("Next: Hold")
    assert game_of(visit)["piece"]["kind"] == "S"
    assert "1 of 8" in practising(storage=visit.storage).find("Lessons")[0].spoken


def test_a_lesson_names_the_players_own_controls():
    visit = practising()
    visit.app.settings.keys = visit.app.settings.keys | {"hard": ["KeyW"]}
    visit.choose("Lessons", "A first game")
    assert "Hard drop: W" in panel(visit)
    assert "Flick down" in panel(practising("Lessons", "A first game", display=PHONE))


@pytest.mark.parametrize(("group", "gesture"), [("clears", "Flick down to drop"), ("tucks", "Drag down slowly")])
def test_a_hint_asks_for_a_flick_only_where_a_drop_can_reach(group, gesture):
    visit = practising(display=PHONE)
    visit.app.go(courses.puzzle(group, 0))
    visit.frame()
    visit.operate(visit.element("button", "Hint"))
    visit.settle()
    assert panel(visit).endswith(f"in its outline. {gesture}")


def test_a_piece_lowered_into_its_outline_locks_and_no_other_does():
    visit = practising("Lessons", "A first game")
    for expected in (1, 1):
        visit.press(*["ArrowDown"] * 20)
        visit.wait(2000)
        assert game_of(visit)["pieces"] == expected


def test_a_hold_that_leaves_no_move_is_taken_back():
    visit = practising("Lessons", "A first game")
    visit.press("KeyC")
    assert (game_of(visit)["piece"]["kind"], game_of(visit)["hold"]) == ("I", None)


@pytest.mark.parametrize("group", SETS)
def test_hints_lead_through_a_puzzle_even_after_a_wrong_start(group):
    visit = practising()
    visit.app.go(courses.puzzle(group, 16))
    visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Space")
    visit.wait(1500)
    for _ in range(8):
        if visit.screen == "game":
            visit.press("KeyH")
            visit.settle()
            make(visit, visit.app.top.director.target, "full" if group == "spins" and last_is_t(visit) else None)
            visit.wait(1000)
    visit.choose("Next puzzle")
    assert "puzzle 18" in panel(visit)


def last_is_t(visit):
    return visit.app.top.director.target.kind == "T"


def test_any_answer_that_meets_the_goal_passes_and_a_miss_starts_again():
    visit, puzzle = practising(), mistake("OI")._replace(steps=(), goal=Goal("rows", 1))
    visit.app.go(routes.Exercise(puzzle))
    visit.press("Space", "Space", "Space")
    visit.wait(1500)
    assert (game_of(visit)["pieces"], game_of(visit)["next"]) == (0, "I")
    make(visit, piece("O0", 2, 1))
    make(visit, piece("I0", 6, 0))
    visit.wait(1000)
    assert visit.screen == "practice"


def test_todays_puzzle_is_solved_for_today_only():
    visit = practising("Today’s puzzle")
    follow(visit, of_the_day(visit.host.date).answer)
    visit.choose("Back to the list")
    assert "Solved" in visit.find("Today’s")[0].spoken
    visit.host.date += 1
    visit.app.top.enter(visit.host.time)
    assert "Solved" not in visit.find("Today’s")[0].spoken


def test_a_puzzle_solved_after_midnight_does_not_count_as_the_new_days():
    visit = practising("Today’s puzzle")
    puzzle = of_the_day(visit.host.date)
    visit.host.date += 1
    follow(visit, puzzle.answer)
    visit.choose("Back to the list")
    assert "Solved" not in visit.find("Today’s")[0].spoken


def test_a_solved_puzzle_is_ticked():
    visit = practising("Puzzles", "Tucks", "1")
    follow(visit, puzzles()["tucks"][0].answer)
    visit.choose("Back to the list")
    assert visit.find("1, solved")


def test_a_mistake_comes_back_until_it_is_right_at_the_first_try():
    visit = practising()
    mistakes = Mistakes(visit.app.profile.shelf("mistakes"))
    mistakes.add(mistake())
    visit.choose("Your mistakes", "1")
    assert visit.app.top.director.target is None
    visit.press("Space")
    follow(visit, mistake().steps)
    visit.choose("Back to the list", "1")
    follow(visit, mistake().steps[1:])
    assert mistakes.waiting() == []


def test_an_openers_outlines_fade_and_come_back_after_a_slip():
    visit = practising("Openers", "TKI", "Drill it")
    strengths, headings, refusals = [], set(), 0
    while len(strengths) < 10:
        if visit.screen == "wrong-bag":
            assert "does not allow TKI" in panel(visit)
            refusals += 1
            visit.choose("Next bag")
        route = visit.app.top.director.restart()
        strengths.append(route.outline)
        headings.add(route.heading)
        assert bool(visit.app.scene.get("notes")) == bool(route.outline)
        if len(strengths) == 9:
            visit.press("KeyH")
        follow(visit, route.exercise.steps)
    assert strengths == [1, 1, 0.8, 0.6, 0.4, 0.25, 0, 0, 0, 0.25]
    assert (headings, refusals > 0) == ({"TKI", "TKI, mirrored"}, True)


def test_only_the_first_bag_is_sketched_at_first():
    visit = practising("Openers", "MKO", "Drill it")
    assert sorted(each.kind for each in visit.app.top.director._shape()) == list("IJLOSZ")


@pytest.mark.parametrize("opener", openers(), ids=lambda opener: opener.name)
def test_outlines_and_hints_lead_through_each_opener(opener):
    visit = practising("Openers", opener.title, "Drill it")
    screen = visit.app.top
    for _ in range(16):
        if visit.app.top is screen:
            visit.press("KeyH")
            visit.settle()
            spin = "Turn the T" in panel(visit)
            make(visit, screen.director.target, "full" if spin else None)
            visit.wait(1000)
    assert visit.app.top is not screen
