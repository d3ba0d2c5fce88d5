from datetime import date, timedelta

import pytest

from tests.bot.helpers import bits
from tetris.coach.exercise import from_data, to_data
from tetris.coach.goals import Goal, Quest, Standing
from tetris.coach.puzzles import SETS, of_the_day, puzzles
from tetris.play.work import finish
from tools import puzzles as maker


def test_there_are_six_graded_sets_of_different_puzzles():
    assert list(puzzles()) == list(SETS) == list(maker.SETS)
    assert len({each.name for group in puzzles().values() for each in group}) == 144
    for group in puzzles().values():
        sizes = [len(each.position.queue) for each in group]
        assert sizes == sorted(sizes)


@pytest.mark.parametrize("group", SETS)
def test_the_engine_accepts_every_answer(group):
    for puzzle in puzzles()[group]:
        assert maker.solves(puzzle), puzzle.name
        assert from_data(to_data(puzzle)) == puzzle


def test_no_tuck_is_solved_by_dropping():
    for puzzle in puzzles()["tucks"]:
        start, queue = Standing.of(maker.started(puzzle.position)), puzzle.position.queue
        assert not finish(Quest(puzzle.goal, maker.ALL_TURNS, drops_only=True).answer(start, queue, len(queue)))


def test_the_script_makes_the_stored_puzzles():
    assert [from_data(to_data(each)) for each in maker.grade("combos", 3)] == puzzles()["combos"][:6]


def test_a_wrong_answer_is_not_accepted():
    first, second = puzzles()["perfect"][:2]
    assert not maker.solves(first._replace(answer=second.answer))


def test_a_mini_spin_or_a_plain_drop_is_no_t_spin():
    quest = Quest(Goal("spin", 2), maker.ALL_TURNS)
    assert finish(quest.answer(Standing(bits("####...... ###...#### ####.#####")), "T", 1))
    assert not finish(quest.answer(Standing(bits("###...#### ####.#####")), "T", 1))


def test_each_day_has_another_puzzle():
    days = [int(f"{date(2027, 12, 1) + timedelta(count):%Y%m%d}") for count in range(120)]
    assert len({of_the_day(day).name for day in days}) == len(days)
