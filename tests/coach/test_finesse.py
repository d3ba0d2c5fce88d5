from itertools import product

import pytest

from tests.bot.helpers import piece, started, tap
from tetris.coach.finesse import Finesse, Means, count_faults, drill, means_in, shortest, targets
from tetris.coach.retrace import retrace
from tetris.coach.review import review
from tetris.core.handling import Handling
from tetris.core.modes import Setup
from tetris.core.pieces import KINDS
from tetris.formats.file import Replay
from tetris.play.playthrough import Playthrough
from tetris.play.work import finish

KEYS = ("left", "right", "hold left", "hold right", "cw", "ccw", "flip")
SHORTHAND = {"left": "+left -left", "right": "+right -right", "<": "left", ">": "right"}
PLACEMENTS = {"I": 17, "J": 34, "L": 34, "O": 9, "S": 17, "T": 34, "Z": 17}


def drop_after(kind, keys):
    game = started(queue=kind)
    for key in keys:
        button = key.removeprefix("hold ")
        game.apply(game.time, "+" + button)
        game.apply(game.time + (600 if key != button else 10), "-" + button)
    return tap(game, ["hard"]).piece


def judged(script, queue="TTT", mode="sprint", board=""):
    """Follow a script of inputs, in which a number sets the time and "<" and ">" are a finger's steps."""
    inputs, now = [], 0
    for word in script.split():
        if word.lstrip("-").isdigit():
            now = int(word)
        else:
            inputs += [(now, entry) for entry in SHORTHAND.get(word, word).split()]
    finesse = Finesse()
    for _, game, entry in retrace(Replay(Setup(mode, 1, queue=queue, board=tuple(board.split())), inputs, now)):
        finesse.step(game, entry)
    return finesse


@pytest.mark.parametrize("kind", KINDS)
def test_no_keys_in_the_real_game_are_shorter(kind):
    fewest = {}
    for length in range(4):
        for keys in product(KEYS, repeat=length):
            landed = drop_after(kind, keys)
            fewest.setdefault(landed.bits, length)
            assert len(shortest(landed)) == fewest[landed.bits]
    assert len(fewest) == PLACEMENTS[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_drills_cover_every_placement_and_their_keys_work(kind):
    targets = {drill(kind, seed) for seed in range(300)}
    assert len({target.bits for target in targets}) == PLACEMENTS[kind]
    assert all(drop_after(kind, shortest(target)).bits == target.bits for target in targets)


def test_turns_with_the_same_cells_share_their_keys():
    assert shortest(piece("S2", 3, 0)) == []
    assert shortest(piece("IL", 0, 0)) == shortest(piece("IR", 0, 5))


@pytest.mark.parametrize(
    ("script", "presses", "faults"),
    [
        ("hard", 0, 0),
        ("left left left hard", 3, 1),
        ("+left 400 -left hard", 1, 0),
        ("left left hard", 2, 0),
        ("+left 400 -left right hard", 2, 0),  # as short as the best, though not the same
        ("+left 180 -left hard", 1, 0),  # shorter than the best
        ("cw cw hard", 2, 1),
        ("flip hard", 1, 0),
        ("left right hard", 2, 1),
        ("+cw +cw -cw hard", 1, 0),  # a key that is already down
        ("+soft 100 -soft soft das=100 hard", 0, 0),
        ("left cw cw hold right hard", 1, 0),
        ("hold left hold right hard", 2, 1),  # the second hold does nothing
        ("-500 cw +left -left hold 0 hard", 0, 0),
        ("-500 +left 300 hard", 1, 0),
        ("+left 400 hard 800 hard", 1, 0),  # still held for the second piece
        ("+left 400 hard 800 cw ccw hard", 3, 1),
        ("+left 400 hold 800 hard", 1, 0),
        ("+left 400 hard -left hard", 0, 0),  # released before it moved anything
        ("< < < hard", 1, 0),  # one drag
        ("> > > > < > cw hard", 2, 0),  # a finger that wavers
        ("cw cw < < hard", 3, 0),  # no gesture is a half turn
        ("cw cw cw < < hard", 4, 1),
    ],
)
def test_counts_presses(script, presses, faults):
    finesse = judged(script)
    assert (finesse.verdict.presses, finesse.faults) == (presses, faults)


def test_presses_between_pieces_count_for_the_piece_that_they_move():
    assert judged("hard 10 left right 100 hard", mode="marathon").verdict == (2, [])
    assert judged("hard 10 left hold cw 100 hard", mode="marathon").verdict == (1, ["cw"])


def test_a_piece_that_locks_by_itself_is_judged():
    assert judged("left right 20000").faults == 1


def test_only_what_a_straight_drop_cannot_make_is_exempt():
    roof = "###....... .........."
    assert judged("+soft 1200 left left hard", "I", board=roof).verdict is None
    assert judged("+soft 1200 right left hard", "I", board=roof).faults == 1
    assert judged("cw +soft 1200 cw hard", board="####...... ###...#### ####.#####").verdict is None


def test_a_stack_in_the_way_changes_the_shortest_keys():
    finesse = judged("left left hard", "O", board=".#........ " * 20)
    assert finesse.verdict == (2, ["hold left"])


def faults(entries, mode="sprint", seat=0, unbound=(), **options):
    setup = Setup(mode, 1, queue="TTT").choosing(**options)
    replay = Replay(setup, [(0, entry) for entry in entries.split()], 1)
    return finish(review(replay, seat, unbound)).pace.faults if seat else finish(count_faults(replay, unbound))


def test_counts_the_faults_of_each_player_in_a_match():
    entries = "cw ccw hard rival:cw rival:ccw rival:hard hard rival:cw rival:ccw rival:hard"
    assert [faults(entries, "versus", seat) for seat in (0, 1)] == [1, 2]


def test_two_turns_are_a_fault_only_for_a_player_who_has_a_half_turn():
    assert faults("cw cw hard") == 0
    assert faults("cw cw hard flip hard") == 1
    assert faults("cw cw hard rival:flip", "versus") == 0


def test_a_turn_without_a_key_counts_only_if_the_game_used_it():
    assert faults("cw cw cw hard") == 1
    assert faults("cw cw cw hard", unbound=["ccw"]) == 0
    assert faults("cw cw cw hard ccw hard", unbound=["ccw"]) == 1


def test_only_the_turns_of_the_rules_count():
    assert means_in(Replay(Setup("classic", 1), [(0, "flip")])).turns == ("cw",)
    assert (faults("cw cw cw hard", "classic"), faults("cw cw cw cw hard", "classic")) == (0, 1)


def test_a_piece_that_lands_at_once_is_exempt():
    assert [faults("cw ccw hard", "marathon", level=level) for level in (5, 20)] == [1, 0]


@pytest.mark.parametrize("pause_at", [50, 200, 500])
def test_a_direction_held_through_a_pause_is_no_fault(pause_at):
    run = Playthrough(Replay(Setup("sprint", 1, queue="TT")))
    run.start(0, 0, (), Handling())
    run.press(10, "+left")
    run.pause(pause_at)
    run.start(5000, 750, ["left"], Handling())
    for now, entry in enumerate(["-left", "hard", "+left", "-left", "+right", "-right", "hard"]):
        run.press(7000 + 30 * now, entry)
    assert finish(count_faults(run.replay())) == 1  # the second piece's


@pytest.mark.parametrize("kind", KINDS)
def test_gestures_reach_every_target_with_one_drag(kind):
    means = Means().by_gestures()
    assert len(targets(kind, means)) == PLACEMENTS[kind]
    for target in targets(kind, means):
        steps = shortest(target, means)
        assert len(steps) <= 3
        assert set(steps[:-1]) <= {"cw", "ccw"}
