import json

import pytest

from tests.bot.helpers import piece
from tetris.coach.exercise import Exercise, Step, to_data
from tetris.coach.mistakes import MOST, Mistakes
from tetris.core.position import Position
from tools.headless import Visit


def mistake(queue="IO"):
    steps = Step(piece("I0", 6, 0)), Step(piece("O0", 0, 1), then=(Step(piece("I0", 6, 0)),))
    return Exercise("", "", "Clear the row.", Position(("######....",), queue), steps)


@pytest.fixture
def shelf():
    return Visit().app.profile.shelf("mistakes")


def test_one_is_kept_once_with_its_whole_tree(shelf):
    Mistakes(shelf).add(mistake())
    Mistakes(shelf).add(mistake())
    assert [each._replace(name="") for each in Mistakes(shelf).waiting()] == [mistake()]


def test_one_that_was_put_right_never_comes_back_and_takes_no_room(shelf):
    mistakes = Mistakes(shelf)
    mistakes.add(mistake())
    mistakes.tried(mistakes.waiting()[0], right=True)
    for count in range(1, MOST + 2):
        mistakes.add(mistake("IO" + "T" * count))
    mistakes.add(mistake())
    positions = [each.position for each in mistakes.waiting()]
    assert len(positions) == MOST
    assert mistake().position not in positions


def test_only_the_latest_stay(shelf):
    for count in range(MOST + 3):
        Mistakes(shelf).add(mistake("IO" + "T" * count))
    assert len(Mistakes(shelf).waiting()) == MOST


@pytest.mark.parametrize(
    "damage",
    [
        {"board": ["#"]},
        {"queue": "x"},
        {"queue": "io"},
        {"steps": ["Q9 1 1"]},
        {"steps": []},
        {"steps": ["I0 -5 0"]},
        {"steps": [{"move": "I0 0 0", "buttons": "x"}]},
        {"about": 3},
        {"hold": 1},
    ],
)
def test_a_damaged_one_is_passed_over(shelf, damage):
    shelf.put("a", json.dumps(to_data(mistake()) | damage))
    shelf.put("b", "[")
    assert Mistakes(shelf).waiting() == []
