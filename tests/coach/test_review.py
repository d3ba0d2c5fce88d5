import json
from pathlib import Path

import pytest

from benchmarks.review import STYLES, games
from tests.bot.helpers import bits, piece, route, started
from tests.coach.helpers import sloppy_game
from tetris.bot.bits import COLUMNS
from tetris.bot.player import play_game
from tetris.bot.reach import Placement
from tetris.cli import main
from tetris.coach.pace import against_the_clock
from tetris.coach.plan import Plan
from tetris.coach.reasons import Outcome, reasons
from tetris.coach.review import MOST_SHOWN, review
from tetris.coach.wording import explanation
from tetris.core.console import new_game
from tetris.core.modes import MODES, Setup
from tetris.formats import file
from tetris.formats.file import Replay
from tetris.play.work import finish

CLEAN = Path(__file__).parent / "clean_games"
WELL = "#########. " * 4
SLOT = "####...... ###...#### ####.#####"
SPINS = Plan("spins", scores=True)


def replay_of(mode, queue, board, taps):
    """A lock takes a second."""
    inputs = [(1000 * index, tap) for index, move in enumerate(taps.split(",")) for tap in [*move.split(), "hard"]]
    return Replay(Setup(mode, 1, queue=queue, board=tuple(board.split())), inputs, inputs[-1][0])


def findings_of(replay, seat=0):
    return finish(review(replay, seat)).findings


def reviewed(*game):
    return findings_of(replay_of(*game))


def placed(name, left, bottom, spin="none"):
    return Placement(piece(name, left, bottom), spin)


def gravest(board, played, better, plan=SPINS):
    outcomes = (Outcome(bits(board), move) for move in (None, played, better))
    return next((reason.fault for reason in reasons(*outcomes, plan, chain=True)), None)


@pytest.mark.parametrize(
    ("fault", "board", "worse", "better"),
    [
        ("blocks_well", WELL, placed("O0", 8, 4), placed("O0", 0, 4)),
        ("covers_hole", "#.#.......", placed("O0", 0, 1), placed("O0", 3, 0)),
        ("overhang", "#.........", placed("O0", 0, 1), placed("O0", 1, 0)),
        ("misses_clear", WELL, placed("I0", 0, 4), placed("IR", 9, 0)),
        ("misses_clear", SLOT, placed("T0", 7, 2), placed("T2", 3, 0, "full")),
        ("spoils_slot", SLOT, placed("IR", 4, 0), placed("I0", 6, 2)),
        ("breaks_chain", "######....", placed("I0", 6, 0), placed("I0", 0, 1)),
        ("keeps_hole", "##........ #.........", placed("I0", 6, 0), placed("I0", 1, 0)),
        ("buries_hole", "##........ #.#.......", placed("O0", 0, 2), placed("O0", 3, 0)),
        ("deep_gap", WELL, placed("IR", 1, 4), placed("I0", 0, 4)),
        ("too_high", "##........ " * 12, placed("O0", 0, 12), placed("O0", 2, 0)),
        ("uneven", "", placed("IR", 4, 0), placed("I0", 0, 0)),
    ],
)
def test_each_reason_is_given_where_it_is_true_and_not_the_other_way_round(fault, board, worse, better):
    plan = Plan("spins" if board == SLOT else "quads", scores=True)
    assert gravest(board, worse, better, plan) == fault
    assert gravest(board, better, worse, plan) != fault
    assert gravest(board, worse, worse, plan) is None


def test_the_roof_of_a_t_slot_is_no_fault_for_a_player_who_spins():
    moves = "###...#### ####.#####", placed("I0", 0, 2), placed("I0", 6, 2)
    assert gravest(*moves) is None
    assert gravest(*moves, Plan("lines")) == "overhang"


@pytest.mark.parametrize("path", sorted(CLEAN.iterdir()), ids=lambda path: path.stem)
def test_sprints_with_an_open_well_and_the_tki_opener_are_clean(path):
    assert findings_of(file.loads(path.read_bytes())) == []


def test_finds_a_blocked_well():
    (finding,) = reviewed("marathon", "OOILJT", WELL, "right right right right")
    assert (finding.sight.number, explanation(finding)) == (0, ["This blocks the well."])
    assert finding.position == (tuple(WELL.split()), "OOILJT", "")
    assert finding.played[0].piece == piece("O0", 8, 4)


def test_the_better_line_keeps_the_well_open_until_its_quad():
    (finding,) = reviewed("sprint", "OLJTIS", "#......... " + WELL, "left left left left")
    in_the_well = [move for move in finding.better if move.piece.bits & COLUMNS[9]]
    assert len(in_the_well[0].board.with_piece(in_the_well[0].piece).full_rows()) == 4


def test_a_cover_is_a_mistake_unless_the_player_goes_on_to_tuck_under_it():
    board, cover = "#.........", "left left left left"
    assert reviewed("sprint", "OOOOOO", board, cover)[0].reason.fault == "overhang"
    assert reviewed("sprint", "OOOOOOJ", board, f"{cover},right right right right")
    assert not reviewed("sprint", "OIOOOO", board, f"{cover},{'soft ' * 20} left left")


def test_a_spin_is_missed_only_if_it_is_never_scored():
    aside, spin = "right right right right", f"cw {'soft ' * 20} cw"
    queue = "TOOOOOT"
    (finding,) = reviewed("marathon", queue, SLOT, "hold,hold")[:1]
    assert explanation(finding) == ["This misses a T-spin double.", "Play the T without using hold."]
    assert not reviewed("marathon", queue, SLOT, f"hold {aside},hold {spin}")


def test_says_when_hold_should_have_been_used_or_left_alone():
    (unused,) = reviewed("sprint", "SIOOOO", "", "")
    (used,) = reviewed("sprint", "ISOOOO", "", "hold")
    assert explanation(unused)[1] == "Use hold, and play the I."
    assert explanation(used)[1] == "Play the I without using hold."


def test_a_single_is_no_mistake_in_a_sprint():
    assert reviewed("sprint", "ILJOTS", "##........ ######....", "right right right") == []


def test_has_nothing_to_say_of_an_empty_game_or_of_good_play():
    assert findings_of(Replay(Setup("sprint", 1))) == []
    assert findings_of(play_game(Setup("sprint", 1), 40)) == []


@pytest.mark.parametrize("style", ["side well", "centre well", "openers"])
def test_a_generated_game_is_clean_until_a_mistake_is_planted_in_it(style):
    [(clean, planted)] = games(STYLES[style], 1, first_seed=1_000_000)
    assert findings_of(clean) == []
    assert planted[0].number in [finding.sight.number for finding in findings_of(planted[0].replay)]


@pytest.mark.parametrize(
    ("mode", "choice"), [*((mode, 0) for mode in MODES if MODES[mode].listed), ("marathon", 20), ("versus", 2)]
)
def test_findings_are_of_the_game_and_the_better_placement_could_be_made(mode, choice):
    replay = sloppy_game(mode, choice)
    findings = findings_of(replay)
    numbers = [finding.sight.number for finding in findings]
    assert 0 < len(findings) <= MOST_SHOWN
    assert numbers == sorted(set(numbers))
    for finding in findings:
        game = at_the_start_of(replay, finding.sight.number)
        assert game.stack.board == finding.sight.board
        assert route(game, *finding.better[0][1:])
        assert len(finding.better) <= 1 + game.rules.previews


def at_the_start_of(replay, number):
    game, inputs = new_game(replay.setup), (pair for pair in replay.inputs if ":" not in pair[1])
    time, entry = next(inputs)
    while game.stack.pieces < number or not game.piece:
        if game.next_due() <= time:
            game.advance(game.next_due())
        else:
            game.apply(time, entry)
            time, entry = next(inputs, (replay.end, ""))
    return game


def test_each_seat_of_a_match_gets_its_own_review():
    inputs = [(0, f"rival:{tap}") for tap in ["right"] * 4 + ["hard"]]
    replay = Replay(Setup("versus", 1, queue="OOILJT", board=tuple(WELL.split())), inputs)
    assert [len(findings_of(replay, seat)) for seat in (0, 1)] == [0, 1]


def test_pieces_that_lock_by_themselves_are_reviewed():
    game = started("sprint")
    game.advance(100_000)
    assert findings_of(Replay(game.setup, end=game.time))


def test_says_how_many_pieces_fell_too_fast_to_judge():
    reports = [finish(review(Replay(Setup("retro", 1).choosing(level=level), end=600_000))) for level in (0, 19)]
    assert [report.unjudged > 2 for report in reports] == [False, True]


def test_pace_has_the_slowest_pieces_and_the_most_repeated_faults():
    waver, spin = ["+left", "-left", "+right", "-right", "hard"], ["cw", "cw", "cw", "hard"]
    moves = {300: spin, 600: waver, 2600: ["hard"], 2900: waver, 3800: ["hard"]}
    inputs = [(time, entry) for time, entries in moves.items() for entry in entries]
    pace = finish(review(Replay(Setup("sprint", 1, queue="TOIOI"), inputs, 3800))).pace
    assert (pace.usual, pace.faults, pace.wasted) == (300, 3, 6)
    assert [(slow.number, slow.took) for slow in pace.slowest] == [(2, 2000), (4, 900)]
    assert [(habit.piece.kind, habit.times, habit.keys) for habit in pace.habits] == [("O", 2, []), ("T", 1, ["ccw"])]


def test_which_games_are_against_the_clock():
    timed = [against_the_clock(Setup(mode, 1)) for mode in ("sprint", "ultra", "dig", "marathon", "versus", "zen")]
    assert timed == [True] * 3 + [False] * 3


def test_progress_rises_to_one():
    progress = list(review(sloppy_game("sprint")))
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)


def test_the_command_prints_the_findings(tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_text(file.dumps(replay_of("sprint", "OOILJT", WELL, "right right right right")))
    assert main(["review", str(path), "--json"]) == 0
    [finding] = json.loads(capsys.readouterr().out)
    assert (finding["piece"], finding["reason"], finding["better"]["kind"]) == (1, "blocks_well", "O")
    assert finding["played"] == {"kind": "O", "cells": [[8, 4], [8, 5], [9, 4], [9, 5]]}
    assert main(["review", str(path)]) == 0
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("Piece 1: This blocks the well.", "|........OO|", "Finesse faults: 0"))
    assert main(["review", str(path), "--seat", "2"]) == 2
    assert capsys.readouterr().err == "tetris: there is no seat 2: that game has 1\n"
