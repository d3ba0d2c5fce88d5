"""Goals and delays, and what Dig, Zen and Versus add."""

from itertools import pairwise

import pytest

from tests.core.helpers import DROP, QUAD, board, corner, play, press, start, well
from tetris.core.events import Changed
from tetris.core.garbage import Garbage

FIVE_OS = ("left*4 hard", "left*2 hard", "hard", "right*2 hard", "right*4 hard")  # two rows


def clear_pairs(game, pairs):
    for placement in FIVE_OS * pairs:
        if game.status == "playing":
            press(game, f"{placement} @{max(0, game.time) + 250}")
    return game


def holes(game):
    """The open column of each row of garbage, from the top down."""
    return [row.index(".") for row in board(game) if row.count("#") == 9]


@pytest.mark.parametrize(("mode", "goal", "level"), [("sprint", 40, 1), ("daily", 40, 1), ("marathon", 150, 16)])
def test_a_mode_is_won_at_its_goal(mode, goal, level):
    game = clear_pairs(start("O" * 400, mode=mode), goal // 2 - 1)
    assert game.status == "playing"
    clear_pairs(game, 1)
    assert (game.status, game.stack.lines, game.stack.level, game.piece) == ("won", goal, level, None)


def test_endless_goes_on_past_marathons_goal():
    game = clear_pairs(start("O" * 400, mode="endless"), 76)
    assert (game.status, game.stack.lines) == ("playing", 152)


def test_a_start_level_holds_until_the_lines_pass_it():
    game = clear_pairs(start("O" * 400, mode="marathon", choice=3), 14)
    assert game.stack.level == 3
    assert clear_pairs(game, 1).stack.level == 4


def test_ultra_is_won_at_two_minutes_before_an_input_stamped_then():
    game = play("@119999", mode="ultra")
    pieces = game.stack.pieces
    press(game, "@120000 hard @130000")
    assert (game.status, game.time, game.stack.pieces) == ("won", 120_000, pieces)


@pytest.mark.parametrize(("stack", "delay"), [("", 50), (well(4), 250)])
def test_marathon_waits_between_pieces(stack, delay):
    game = play(f"{QUAD} @{delay - 1}", "I", stack, "marathon")
    assert game.piece is None
    assert press(game, f"@{delay}").piece


def dig_one_row(game):
    """Stand an I in the top hole, then take away what is left of it."""
    steps = holes(game)[0] - 5
    press(game, f"cw {'left ' * -steps}{'right ' * steps}hard")
    stack = game.stack
    stack.board = stack.board.from_text(40, [row for row in board(game) if "#" in row])


@pytest.mark.parametrize("goal", [10, 18, 100])
def test_dig_shows_ten_rows_at_most_and_is_won_with_the_last(goal):
    game = play("", "I" * 100, mode="dig", choice=goal, seed=goal)
    for left in range(goal, 0, -1):
        assert (game.status, game.stack.garbage_left, len(holes(game))) == ("playing", left, min(left, 10))
        assert all(upper != lower for upper, lower in pairwise(holes(game)))
        dig_one_row(game)
    assert (game.status, game.stack.garbage_left) == ("won", 0)


def test_dig_does_not_count_a_row_without_garbage():
    game = clear_pairs(start("O" * 5, mode="dig", choice=18), 1)
    assert (game.stack.lines, game.stack.garbage_left, len(board(game))) == (2, 18, 10)


def test_digs_holes_follow_the_seed_and_leave_the_pieces_alone():
    assert holes(start(mode="dig", seed=1)) != holes(start(mode="dig", seed=2))
    assert start(mode="dig").stack.next == start(mode="sprint").stack.next


def test_zen_has_no_gravity():
    assert corner(play("@3600000", "O", mode="zen")) == (4, 19)


def test_zen_falls_only_while_soft_drop_is_held():
    assert corner(play("+soft @100 -soft @60000", "O", mode="zen")) == (4, 16)


@pytest.mark.parametrize(("mode", "pieces"), [("zen", 1), ("practice", 0)])
def test_a_grounded_piece_locks_in_zen_but_waits_in_practice(mode, pieces):
    assert play(f"{DROP} cw*20 @60000", "O", mode=mode, sdf=0).stack.pieces == pieces


@pytest.mark.parametrize("height", [19, 20], ids=["the next piece overlaps", "it locks above the well"])
def test_topping_out_in_zen_clears_the_board_and_play_goes_on(height):
    game = play("hard", "OT", "....##.... " * height, "zen")
    assert (game.status, board(game), game.piece.kind) == ("playing", [], "T")
    assert game.events.count(Changed(0, "wiped")) == 1


def rival(script):
    return " ".join("rival:" + word for word in script.split())


def test_an_attack_waits_in_the_meter_until_a_lock_that_clears_nothing():
    game = play(QUAD, "IO", well(5), "versus")
    assert (game.stack.attack, game.rival.stack.garbage.incoming, len(board(game.rival))) == (4, (4,), 5)
    press(game, "@900 rival:hard")
    assert (game.rival.stack.garbage.incoming, board(game.rival)[0], len(board(game.rival))) == ((), "...IIII...", 10)
    assert len(set(holes(game.rival)[-4:])) == 1
    assert Changed(900, "garbage", 4) in game.rival.events


def test_a_clear_cancels_what_is_coming_and_sends_only_the_rest():
    game = play(rival(QUAD), "II", well(9), "versus")
    press(game, QUAD)
    assert (game.stack.garbage.incoming, game.rival.stack.garbage.incoming) == ((), ())
    press(game, QUAD)
    assert (game.stack.attack, game.rival.stack.garbage.incoming) == (9, (5,))


def test_a_clear_too_small_to_cancel_still_keeps_garbage_out():
    game = play(f"{rival(QUAD)} right*3 hard", "I", "######.... " + well(5), "versus")
    assert (game.stack.lines, game.stack.garbage.incoming, len(board(game))) == (1, (4,), 5)


def test_at_most_eight_rows_enter_at_once():
    game = play(f"{rival(QUAD)} {rival(QUAD)} hard", "II", well(9), "versus")
    assert (len(board(game)), game.stack.garbage.incoming) == (9 + 1 + 8, (1,))


@pytest.mark.parametrize(("attack", "sent", "left"), [(0, 0, (2, 3)), (1, 0, (1, 3)), (3, 0, (2,)), (7, 2, ())])
def test_the_oldest_attack_is_cancelled_first(attack, sent, left):
    assert Garbage(0, incoming=(2, 3)).cancel(attack) == (sent, Garbage(0, incoming=left))


@pytest.mark.parametrize(("loser", "statuses"), [("", ("over", "won")), ("rival:", ("won", "over"))])
def test_a_match_ends_for_both_when_one_tops_out(loser, statuses):
    game = play(f"@70 {loser}hard*11 @5000", "O" * 11, mode="versus")
    assert (game.status, game.rival.status) == statuses
    assert game.time == game.rival.time == 70


def test_both_players_get_the_same_pieces_and_gravity():
    game = play("@30000", mode="versus")
    assert (game.rival.piece, board(game.rival)) == (game.piece, board(game))
    assert game.stack.pieces == 1
