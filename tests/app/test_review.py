import pytest

from tests.app.helpers import calls, game_of, top_out
from tests.bot.helpers import route
from tests.coach.helpers import sloppy_game
from tests.games import KEYS, bot_game
from tetris.app import routes
from tetris.coach.mistakes import Mistakes
from tetris.coach.wording import _TASKS
from tetris.core.modes import Setup
from tetris.formats.file import Replay
from tetris.host.protocol import Display
from tetris.play.timeline import Timeline
from tools.headless import DESKTOP, LANDSCAPE, PHONE, Visit


def reviewing(replay, display=DESKTOP):
    visit = Visit(display)
    visit.app.go(routes.Review(Timeline(replay)))
    visit.frame()
    visit.settle()
    visit.wait(500)
    return visit


def kept(visit):
    return Mistakes(visit.app.profile.shelf("mistakes")).waiting()


@pytest.mark.parametrize("leave", [lambda visit: visit.press("Escape"), top_out])
def test_a_retry_starts_at_the_finding_and_leads_back_to_it(leave):
    visit = reviewing(sloppy_game("marathon"))
    visit.choose("Next")
    screen, finding = visit.app.top, visit.app.top.finding
    assert f"Piece {finding.sight.number + 1} · 2 of" in calls(visit, "announce")[-1]
    visit.choose("Retry from here")
    visit.wait(1600)
    assert (visit.screen, game_of(visit)["board"]) == ("game", finding.sight.board.text())
    leave(visit)
    assert (visit.app.top, screen.finding) == (screen, finding)


@pytest.mark.parametrize("display", [DESKTOP, PHONE, LANDSCAPE, Display(320, 568, touch=True)])
def test_the_buttons_stay_in_place_while_the_boards_change(display):
    visit = reviewing(sloppy_game("marathon"), display)
    places, pictures = set(), set()
    for label in ["Move", "Move", "Next"] * 3:
        places.add(tuple(tuple(visit.find(name)[1]) for name in ("Move", "Retry", "Next")))
        pictures.add(repr(visit.app.scene.get("boards") or visit.app.scene["widget", 0]))
        assert visit.app.top.page.sheet.height <= visit.app.top.page.sheet.view.height
        visit.choose(label)
    assert (len(places), len(pictures)) == (1, 9)


def test_a_timed_game_shows_where_the_time_went_and_a_digit_opens_the_trainer():
    fault = ["+left", "-left", "+right", "-right", "hard"]
    inputs = [(time, entry) for time in (100, 200, 300, 2300) for entry in fault]
    visit = reviewing(Replay(Setup("sprint", 1, queue="OOOO"), inputs, 2300))
    screen = visit.app.top
    assert "Finesse faults 4" in screen.page.reading()
    assert visit.find("Piece 4 took 2.00 s")[0].shortcut == "Digit1"
    assert visit.find("4 faults")[0].shortcut == "Digit2"
    visit.press("Digit2")
    assert visit.app.top.director.target.cells == [(4, 0), (4, 1), (5, 0), (5, 1)]
    visit.press("Escape")
    assert visit.app.top is screen


def test_another_seat_is_reviewed_and_retried_from_its_own_board():
    visit = reviewing(bot_game("versus", 120, level=2, choice=1))
    visit.choose("Player")
    visit.settle()
    visit.choose("Show")
    sight = visit.app.top.finding.sight
    visit.choose("Retry from here")
    visit.wait(100)
    game = visit.app.top.session.game
    assert (game.stack.board.bits, game.piece.kind) == (sight.board.bits, sight.pieces[0])


def test_only_the_mistakes_of_your_own_game_are_kept_to_practise():
    assert kept(reviewing(sloppy_game("marathon"))) == []
    visit = Visit(link="#play=marathon&seed=1")
    visit.wait(500)
    top_out(visit)
    visit.press("KeyV")
    visit.settle()
    finding = visit.app.top.finding
    [exercise] = [each for each in kept(visit) if each.position == finding.position]
    assert exercise.steps[0].target == finding.better[0].piece
    assert finding.played[0].piece.bits not in [step.target.bits for step in exercise.steps]


def review_own_game(visit):
    visit.app.go(routes.Review(Timeline(sloppy_game("marathon")), own=True))
    visit.frame()
    visit.settle()


def test_a_kept_mistake_is_set_in_the_language_of_the_day():
    visit = Visit(languages=["de"])
    review_own_game(visit)
    visit.app.settings.language = "en"
    visit.app.go(routes.Exercise(kept(visit)[0], "mistake"))
    visit.frame()
    assert any(task.rstrip(".") in visit.app.top.page.reading() for task in _TASKS.values())


def test_the_kept_mistakes_are_put_right_in_practice_for_good():
    visit = Visit()
    review_own_game(visit)
    assert len(kept(visit)) == 5
    for exercise in kept(visit):
        visit.app.go(routes.Exercise(exercise, "mistake"))
        visit.frame()
        visit.wait(500)
        answer = exercise.steps[-1]
        visit.press(*(KEYS[tap] for tap in route(visit.app.top.session.game, answer.target, answer.spin)), hold=5)
        visit.wait(2000)
    assert kept(visit) == []
    review_own_game(visit)
    assert kept(visit) == []
