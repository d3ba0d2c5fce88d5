"""Makes assets/exercises/puzzles.json: `python -m tools.puzzles [SET...]`.

Most positions come from the computer's own games. A puzzle is kept only if the engine accepts its answer, played
without a half turn, and a search of every move finds none with fewer pieces.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tetris.bot.bits import shadow
from tetris.bot.player import Player, play_game
from tetris.bot.reach import Placement, Reach, placements
from tetris.bot.solver import Solver
from tetris.bot.turn import taps_to
from tetris.coach.exercise import Exercise, Step, line, stored, to_data, usual
from tetris.coach.goals import Goal, Quest, Standing
from tetris.core.board import Board
from tetris.core.events import Locked
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.core.pieces import KINDS, WIDTH
from tetris.core.position import Position
from tetris.core.rules import MODERN
from tetris.play.work import bounded, finish
from tetris.resources import asset

IN_A_SET = 24
TALLEST = 10
QUARTER_TURNS, ALL_TURNS = Reach(MODERN, half_turns=False), Reach(MODERN)

MOST_STEPS = 6000  # of one search; a candidate that needs more is dropped


class Candidate(NamedTuple):
    board: Board
    queue: str
    goal: Goal
    played: Sequence[Locked] = ()  # an answer, if one is known
    tuck: bool = False  # dropping pieces straight down must not be enough


Candidates = Iterator[Candidate]


def started(position: Position) -> Game:
    game = Game(position.setup(finite=True))
    game.advance(0)
    return game


def solves(puzzle: Exercise) -> bool:
    """Whether the engine, given the taps of the answer, meets the goal with the last of them."""
    game = started(puzzle.position)
    for step in usual(puzzle.answer):
        assert puzzle.goal
        taps = taps_to(game, QUARTER_TURNS, Placement(step.target, step.spin))
        if not taps or puzzle.goal.met(Standing.of(game)):
            return False
        for tap in taps:
            game.apply(0, tap)
    return bool(puzzle.goal and puzzle.goal.met(Standing.of(game)))


def proven(candidate: Candidate) -> Exercise | None:
    board, queue, goal, played, tuck = candidate
    position = Position(tuple(board.text()), queue)
    start, moves = Standing.of(started(position)), len(queue)
    if not 0 < len(board.rows) <= TALLEST or goal.beyond(start, moves):
        return None

    def search(quest: Quest, moves: int, otherwise: bool) -> list[Placement] | bool | None:
        return finish(bounded(quest.answer(start, queue, moves), MOST_STEPS, otherwise))

    answer = [Placement(lock.piece, lock.clear.spin) for lock in played]
    answer = answer or search(Quest(goal, QUARTER_TURNS), moves, False)
    if not answer or len(answer) < moves:
        return None
    puzzle = Exercise("", "", "", position, (), goal, line(*(Step(*move) for move in answer)))
    unfit = (
        not solves(puzzle)
        or (tuck and search(Quest(goal, ALL_TURNS, drops_only=True), moves, True))
        or (moves > 1 and not goal.beyond(start, moves - 1) and search(Quest(goal, ALL_TURNS), moves - 1, True))
    )
    return None if unfit else puzzle


def recorded(mode: str, seed: int) -> tuple[list[Board], list[Locked]]:
    """A game by the computer: the board before each lock, and the locks."""
    replay = play_game(Setup(mode, seed), 60, player=Player(4))
    game = Game(replay.setup)
    boards, locks = [game.stack.board], []
    for time, entry in replay.inputs:
        game.apply(time, entry)
        if game.stack.pieces > len(locks):
            locks += [event for event in game.events if isinstance(event, Locked)]
            boards.append(game.stack.board)
            game.forget_events()
    return boards, locks


def moments(mode: str, size: int) -> Iterator[tuple[Board, list[Locked]]]:
    """Boards from which the next `size` locks end in a clear. None overlap, and each size has games of its own."""
    for seed in count(size, 10):
        (boards, locks), end = recorded(mode, seed), size
        while end <= len(locks):
            if locks[end - 1].rows:
                yield boards[end - size], locks[end - size : end]
                end += size + 1
            end += 1


def dealt(kinds: str, dice: random.Random) -> str:
    """Half the time, two neighbours change places, which may call for hold."""
    if len(kinds) < 2 or dice.random() < 0.5:
        return kinds
    at = dice.randrange(len(kinds) - 1)
    return kinds[:at] + kinds[at + 1] + kinds[at] + kinds[at + 2 :]


def queue_of(locks: list[Locked], dice: random.Random) -> str:
    return dealt("".join(lock.piece.kind for lock in locks), dice)


def clears(size: int, dice: random.Random) -> Candidates:
    for board, locks in moments("sprint", size):
        if (rows := sum(len(lock.rows) for lock in locks)) >= min(size, 3):
            yield Candidate(board, queue_of(locks, dice), Goal("rows", rows), locks)


def tucks(size: int, dice: random.Random) -> Candidates:
    """A careless drop makes the overhang. There is no T, which has a set of its own."""
    for board, _ in moments("sprint", size + 4):
        for _ in range(200 // size):
            start = QUARTER_TURNS.entering(dice.choice("JLOSZ"), board.bits)
            messy = board.with_piece(dice.choice(placements(QUARTER_TURNS.landings(board.bits, start))).piece)
            candidate = Candidate(messy, "".join(dice.sample("IJLOSZ", size)), Goal("rows", min(size, 2)), tuck=True)
            if not messy.full_rows() and shadow(messy.bits) != messy.bits and proven(candidate):
                yield candidate
                break


def spins(size: int, dice: random.Random) -> Candidates:
    for board, locks in moments("ultra", size):
        if locks[-1].clear.spin == "full" and all(lock.piece.kind != "T" for lock in locks[:-1]):
            yield Candidate(board, queue_of(locks, dice), Goal("spin", len(locks[-1].rows)), locks)


def digging(size: int, dice: random.Random) -> Candidates:
    """Only the garbage that the computer got through is kept."""
    for board, locks in moments("dig", size):
        stays = locks[-1].board.without(locks[-1].rows).garbage_rows()
        if board.garbage_rows() - stays >= 2:
            lowered = [lock._replace(piece=lock.piece._replace(y=lock.piece.y - stays)) for lock in locks]
            yield Candidate(
                Board.from_rows(board.height, board.rows[stays:]), queue_of(locks, dice), Goal("dig"), lowered
            )


def combos(size: int, dice: random.Random) -> Candidates:
    """A well four wide, with three cells in it."""
    leftovers = (["###."], ["#...", "##.."], ["#...", "#...", "#..."], ["##..", "#..."], ["#...", "#..#"])
    while True:
        step, left = dice.choice((1, -1)), dice.choice((0, 3, 6))
        well = [row[::step].replace("#", "J") for row in dice.choice(leftovers)]
        rows = ["#" * left + row + "#" * (WIDTH - 4 - left) for row in ["...."] * (size + 2 - len(well)) + well]
        yield Candidate(Board.from_text(MODERN.height, rows), "".join(dice.sample(KINDS, size)), Goal("combo", size))


def perfect(size: int, dice: random.Random) -> Candidates:
    """The last pieces of a perfect clear from the empty board."""
    while True:
        pieces = finish(Solver(QUARTER_TURNS, 0, "".join(dice.sample(KINDS, 7) + dice.sample(KINDS, 4))).solve()) or []
        board = Board(MODERN.height)
        for piece in pieces[:-size]:
            board = board.after(piece)
        if len(pieces) > size:
            yield Candidate(board, dealt("".join(piece.kind for piece in pieces[-size:]), dice), Goal("perfect"))


# A set's grades are how many pieces its puzzles have.
SETS: dict[str, tuple[Callable[[int, random.Random], Candidates], tuple[int, ...]]] = {
    "clears": (clears, (2, 3, 4)),
    "tucks": (tucks, (1, 2, 3)),
    "spins": (spins, (1, 2, 3, 4)),
    "digging": (digging, (2, 3, 4)),
    "combos": (combos, (3, 4, 5, 6)),
    "perfect": (perfect, (3, 4, 5, 6)),
}


def needs_hold(puzzle: Exercise) -> bool:
    return "".join(step.target.kind for step in usual(puzzle.answer)) != puzzle.position.queue


def grade(name: str, size: int) -> list[Exercise]:
    source, sizes = SETS[name]
    found: dict[Position, Exercise] = {}
    candidates = source(size, random.Random(f"{name} {size}"))
    while len(found) < IN_A_SET // len(sizes):
        if puzzle := proven(next(candidates)):
            found[puzzle.position] = puzzle
    print(f"{name}: {len(found)} with {size} pieces", flush=True)
    return sorted(found.values(), key=needs_hold)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("sets", nargs="*", choices=[*SETS, "all"], default="all", metavar="SET", help=", ".join(SETS))
    wanted = parser.parse_args().sets
    path = Path(asset("exercises", "puzzles.json"))
    sets = dict.fromkeys(SETS, ()) | (stored("puzzles") if path.exists() else {})
    for name in SETS if "all" in wanted else wanted:
        sets[name] = [to_data(puzzle) for size in SETS[name][1] for puzzle in grade(name, size)]
        parts = (f'"{key}": [\n' + ",\n".join(map(json.dumps, items)) + "\n]" for key, items in sets.items())
        path.write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
