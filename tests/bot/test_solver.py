import json
import random
from pathlib import Path

import pytest

from tetris.bot.bits import cleared, full_rows, height
from tetris.bot.reach import Reach, placements
from tetris.bot.solver import Solver
from tetris.coach.perfect import emptied
from tetris.core.board import Board
from tetris.core.modes import Setup
from tetris.core.pieces import KINDS
from tetris.core.position import Position
from tetris.core.rules import MODERN
from tetris.formats.file import ReplayError, dumps, loads
from tetris.play.playback import play
from tetris.play.work import finish

# Our own positions, each of which knewjade's solution-finder can empty.
CASES = [json.loads(line) for line in Path(__file__).with_name("perfect-clears.jsonl").read_text().splitlines()]
REACH = Reach(MODERN)


def solved(board, queue, reach=REACH, **more):
    return finish(Solver(reach, Board.from_text(40, board.split()).bits, queue, **more).solve())


def assert_empties(setup):
    stack = play(loads(dumps(emptied(setup)))).game.stack
    assert (stack.board.bits, stack.lines > 0) == (0, True)
    assert stack.pieces <= len(setup.hold + setup.queue)


def by_brute_force(bits, hold, queue, rows):
    """Every move and every use of hold, as the game has them, with no pruning but the height."""
    options = [(queue[0], hold, queue[1:])] if queue else []
    if hold:
        options.append((hold, queue[:1], queue[1:]))
    elif len(queue) > 1:
        options.append((queue[1], queue[0], queue[2:]))
    for kind, held, later in options:
        for piece, _ in placements(REACH.landings(bits, REACH.entering(kind, bits))):
            if height(placed := bits | piece.bits) <= rows:
                full = full_rows(placed)
                if not (after := cleared(placed, full)) or by_brute_force(after, held, later, rows - full.bit_count()):
                    return True
    return False


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["queue"])
def test_its_replay_empties_the_board(case):
    assert_empties(Position(tuple(case["board"]), case["queue"]).setup())


@pytest.mark.parametrize("mode", ["sprint", "marathon", "zen", "lite", "classic"])
def test_it_plays_by_the_rules_of_the_mode(mode):
    assert_empties(Setup(mode, 1, queue="OJJ", board=("####......",) * 2))


def test_it_copes_with_instant_gravity():
    assert_empties(Setup("marathon", 1, queue="OJJ", board=("####......",) * 2).choosing(level=20))


@pytest.mark.parametrize("rows", [3, 4, 5, 8])
def test_it_agrees_with_brute_force(rows):
    dice, answers = random.Random(rows), []
    while len(answers) < 120:
        count, width = dice.choice((3, 4)), 3 if rows > 4 else 6
        left, bits = dice.randrange(11 - width), (1 << rows * 10) - 1
        cells = [y * 10 + x for y in range(rows) for x in range(left, left + width)]
        for cell in sorted(cells, key=lambda cell: dice.random() * rows * 15 - cell)[: 4 * count]:
            bits ^= 1 << cell
        if rows > 6:  # a shaft, so that no row is full
            bits = (1 << rows * 10) - 1 & ~sum(1 << y * 10 + left + 1 for y in range(rows))
            bits &= ~sum(
                1 << cell for cell in [cell for cell in reversed(cells) if bits >> cell & 1][: 4 * count - rows]
            )
        if not full_rows(bits):
            queue = "".join(dice.choices(KINDS + "IJL", k=count + 1))
            answers.append(bool(finish(Solver(REACH, bits, queue).solve())))
            assert answers[-1] == by_brute_force(bits, "", queue, rows), (bits, queue)
    assert any(answers)
    assert not all(answers)


def test_a_piece_may_lie_across_a_row_that_has_gone():
    assert [piece.kind for piece in solved("...####### ...####### #..#######", "OJ")] == ["J", "O"]


def test_a_spin_counts():
    assert solved("####..#### ###..#####", "S")


def test_the_last_piece_may_come_out_of_hold():
    assert_empties(Position(("######....", "#######..#", "#######..#"), "IO").setup())
    assert_empties(Position(("######....", "#######..#", "#######..#"), "O", hold="I").setup())


def test_the_first_piece_can_be_prescribed():
    assert solved("######....", "IO", first="I")
    assert solved("######....", "IO", first="O") is None


def test_a_row_in_the_air_needs_no_rows_under_it():
    assert len(solved("#####...## ######.### ..........", "T")) == 1
    assert solved("######.... .......... ######....", "II") is None


def test_none_is_proved_for_ten_pieces():
    assert solved("", "SZSZSZSZSZS") is None
    assert solved("#.........", "IJLOSTZIJLO") is None


def test_a_board_that_is_wiped_for_want_of_room_is_not_solved():
    assert emptied(Position(("....##....",) * 22, "OOOOO").setup()) is None


def test_what_is_too_long_to_search_is_not_called_impossible():
    with pytest.raises(ReplayError, match="up to 15 pieces"):
        emptied(Position(("#" + "." * 9,) * 12, "I" * 27).setup())
