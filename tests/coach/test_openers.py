import random
from itertools import permutations

import pytest

from tests.bot.helpers import tap
from tetris.bot.reach import Placement
from tetris.bot.turn import taps_to
from tetris.coach.goals import Quest, Standing
from tetris.coach.openers import openers
from tetris.coach.perfect import known_pieces
from tetris.core.pieces import KINDS
from tetris.play.work import finish
from tools.puzzles import QUARTER_TURNS, started

BAGS = ["".join(order) for order in permutations(KINDS)]
# The first bags that allow it on its usual side and on either, and the rows of each of its T-spins.
FACTS = {
    "tki": (3164, 3520, [2]),
    "pco": (4368, 4788, []),
    "dt": (4102, 4704, [2, 3]),
    "mko": (2184, 2184, [2]),
    "albatross": (2324, 3612, [2, 3]),
    "hachispin": (2184, 3416, [1, 3]),
}
each_opener = pytest.mark.parametrize("opener", openers(), ids=lambda opener: opener.name)


@each_opener
def test_its_share_of_all_first_bags(opener):
    usual, mirrored = ({bag for bag in BAGS if side.allows(bag)} for side in (opener, opener.mirrored()))
    assert (len(usual), len(usual | mirrored)) == FACTS[opener.name][:2]
    assert mirrored == {bag.translate(str.maketrans("JLSZ", "LJZS")) for bag in usual}


@each_opener
def test_any_branch_of_a_drill_works_in_the_real_game(opener):
    dice = random.Random(1)
    for side in (opener, opener.mirrored()):
        for bag in dice.sample([bag for bag in BAGS[::50] if side.allows(bag)], 10):
            drill = side.drill(bag, dice.getrandbits(31))
            game, steps, spins = started(drill.position), drill.steps, []
            while steps:
                step = dice.choice(steps)
                locked = tap(game, taps_to(game, QUARTER_TURNS, Placement(step.target, step.spin)))
                assert step.passed(locked)
                spins += [len(locked.rows)] if locked.clear.spin == "full" and locked.rows else []
                steps = step.then
            assert spins == FACTS[opener.name][2]
            if drill.goal:
                assert finish(Quest(drill.goal, QUARTER_TURNS).answer(Standing.of(game), known_pieces(game), 5))


def test_a_bag_that_does_not_allow_it_has_no_drill():
    assert openers()[0].drill("TSZJOLI", 1) is None
