"""How often Review is right, on generated games: `python -m benchmarks.review`. Exits with 1 if a target is missed.

Each style plays a game with no interference, and then the same game with one mistake planted in it. Review's figures
were chosen on seeds from 1,000,000 up, and the generators were checked on those and on 1 to 100.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from benchmarks.styles import OPENERS, Choose, Spinner, Stacker, after, heights_of, holes_of, opening, options, sealed
from tetris.bot.bits import full_rows, shadow
from tetris.bot.reach import Placement
from tetris.bot.turn import reach_in, taps_to
from tetris.coach.review import review
from tetris.core.board import FULL_ROW
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.core.pieces import WIDTH
from tetris.formats.file import Input, Replay
from tetris.play.work import finish

PIECES = 100
_AFTERWARDS = 25  # pieces that follow a planted mistake
_PACE = 400

Plant = Callable[[Game, Placement], list[Placement]]  # the mistakes that could be made in place of a sound move


def _new_holes(game: Game, move: Placement) -> int:
    bits = game.stack.board.bits
    return holes_of(after(bits, move.piece)).bit_count() - holes_of(bits).bit_count()


def _drops(game: Game, meant: Placement) -> list[Placement]:
    """Other straight drops of the same piece that clear nothing."""
    bits = game.stack.board.bits
    return [
        move
        for move in options(game)
        if move.piece.kind == meant.piece.kind
        and move.piece.bits != meant.piece.bits
        and not (shadow(bits) & move.piece.bits or full_rows(bits | move.piece.bits))
    ]


def _two_deep(holes: int, bits: int) -> int:
    """Those that one cleared row would not uncover."""
    return holes & bits >> WIDTH & bits >> 2 * WIDTH


def buried_cell(game: Game, meant: Placement) -> list[Placement]:
    """Seals a cell under two others."""
    bits = game.stack.board.bits
    return [
        move
        for move in _drops(game, meant)
        if _two_deep(sealed(bits | move.piece.bits) & ~holes_of(bits), bits | move.piece.bits)
    ]


def capped_well(game: Game, meant: Placement) -> list[Placement]:
    """Lays a piece across a gap that is three or more rows deep, in a row that the next piece cannot clear."""
    bits, moves = game.stack.board.bits, []
    for move in _drops(game, meant):
        board = bits | move.piece.bits
        holes = sealed(board) & ~holes_of(bits)
        lid = (holes.bit_length() - 1) // WIDTH + 1
        if holes & holes >> WIDTH & holes >> 2 * WIDTH and (~board >> lid * WIDTH & FULL_ROW).bit_count() > 4:
            moves.append(move)
    return moves


def wasted_spin(game: Game, meant: Placement) -> list[Placement]:
    """Drops the T into the slot of a double or a triple without the spin."""
    bits = game.stack.board.bits
    if meant.spin != "full" or full_rows(bits | meant.piece.bits).bit_count() < 2:
        return []
    return [move for move in _drops(game, meant) if move.piece.bits & meant.piece.bits]


def misdrop(game: Game, meant: Placement) -> list[Placement]:
    """One column off, over at least one empty cell. Many of these are mended by the next piece."""
    left = meant.piece.x + meant.piece.shape.left
    return [
        move
        for move in _drops(game, meant)
        if move.piece.shape.mask == meant.piece.shape.mask
        and abs(move.piece.x + move.piece.shape.left - left) == 1
        and _new_holes(game, move) > 0
    ]


class Style(NamedTuple):
    modes: tuple[str, ...]
    player: Callable[[random.Random], Choose]
    plants: tuple[Plant, ...] = (buried_cell, capped_well, misdrop)
    opens: bool = False


STYLES = {
    "side well": Style(("sprint", "marathon"), lambda draw: Stacker([draw.choice((0, 9))])),
    "centre well": Style(("sprint", "marathon"), lambda draw: Stacker([draw.choice((3, 4, 5, 6))])),
    "no well": Style(("sprint", "marathon"), lambda draw: Stacker(), (buried_cell, misdrop)),
    "T-spins": Style(("marathon", "ultra"), Spinner, (buried_cell, capped_well, wasted_spin, misdrop)),
    "openers": Style(("marathon", "ultra"), Spinner, (buried_cell, wasted_spin, misdrop), opens=True),
}


class Table:
    """A game being generated."""

    def __init__(self, game: Game, inputs: list[Input]) -> None:
        self.game, self.inputs = game, inputs

    def copy(self) -> "Table":
        return Table(self.game.copy(), list(self.inputs))

    def play(self, move: Placement | None) -> None:
        game = self.game
        for tap in (move and taps_to(game, reach_in(game), move)) or ["hard"]:
            self.inputs.append((game.time, tap))
            game.apply(game.time, tap)
        game.advance(game.time + _PACE)
        game.forget_events()

    def replay(self) -> Replay:
        return Replay(self.game.setup, self.inputs, self.game.time)


class Planted(NamedTuple):
    kind: str
    number: int
    replay: Replay


def generate(style: Style, index: int, seed: int) -> tuple[Replay, list[Planted]] | None:
    """A game, and one with each kind of mistake that it gave a chance for. None if its bags do not allow the opener."""
    draw = random.Random(seed)
    table = Table(Game(Setup(style.modes[index % len(style.modes)], seed)), [])
    game, script = table.game, []
    game.advance(0)
    if style.opens:
        deal = game.copy().stack
        pieces = (game.piece.kind if game.piece else "") + "".join(deal.take() for _ in range(22))
        stages = list(OPENERS.values())[index // len(style.modes) % len(OPENERS)]
        if not (script := opening(game, stages, pieces[: 8 if len(stages) == 1 else None]) or []):
            return None
    player = partial(style.player, random.Random(seed))
    choose, history = player(), []
    length = len(script) + 14 if style.opens else PIECES
    while game.status == "playing" and game.stack.pieces < length:
        move = script.pop(0) if script else choose(game)
        if (
            move
            and _new_holes(game, move) <= 0
            and game.stack.lines < 30
            and max(heights_of(game.stack.board.bits)) < 14
        ):
            history.append((table.copy(), move))
        table.play(move)
    planted = []
    for plant in style.plants:
        draw.shuffle(history)
        for branch, moves in islice(((at, moves) for at, meant in history if (moves := plant(at.game, meant))), 1):
            branch, number, choose = branch.copy(), branch.game.stack.pieces, player()
            branch.play(draw.choice(moves))
            while branch.game.status == "playing" and branch.game.stack.pieces <= number + _AFTERWARDS:
                branch.play(choose(branch.game))
            planted.append(Planted(plant.__name__.replace("_", " "), number, branch.replay()))
    return table.replay(), planted


def games(style: Style, how_many: int, first_seed: int) -> Iterator[tuple[Replay, list[Planted]]]:
    seeds = count(first_seed)
    for index in range(how_many):
        yield next(made for seed in seeds if (made := generate(style, index, seed)))


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure how often Review is right.")
    parser.add_argument("--games", type=int, default=30, help="in each style (default: %(default)s)")
    parser.add_argument("--first-seed", type=int, default=101)
    chosen = parser.parse_args()
    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    alarms = 0
    for name, style in STYLES.items():
        findings, hits = 0, []
        for clean, planted in games(style, chosen.games, chosen.first_seed):
            for finding in finish(review(clean)).findings:
                findings += 1
                print(f"  seed {clean.setup.seed}, piece {finding.sight.number + 1}: {finding.reason.fault}")
            for kind, number, replay in planted:
                hit = any(finding.sight.number == number for finding in finish(review(replay)).findings)
                tried[kind] += 1
                found[kind] += hit
                hits += [] if kind == "misdrop" else [hit]
        alarms += findings
        print(
            f"{name}: {findings} findings in {chosen.games} clean games; {sum(hits)} of {len(hits)} found", flush=True
        )
    for kind in tried:
        print(f"{kind}: {found[kind]} of {tried[kind]} found")
    del tried["misdrop"], found["misdrop"]
    rate, share = 10 * alarms / (chosen.games * len(STYLES)), found.total() / tried.total()
    print(f"{rate:.2f} findings in ten clean games (at most 1); {share:.1%} of mistakes found (at least 95%)")
    return int(rate > 1 or share < 0.95)


if __name__ == "__main__":
    sys.exit(main())
