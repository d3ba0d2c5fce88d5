"""A game's statistics, for people."""

from collections.abc import Callable, Iterable

from tetris.core.game import Game
from tetris.text import N_, _
from tetris.text.clears import tally_name
from tetris.text.numbers import clock, numeral, percent


def pieces_per_second(game: Game) -> float:
    return game.stack.pieces * 1000 / game.elapsed if game.elapsed > 0 else 0.0


def keys_per_piece(game: Game) -> float:
    return game.keys / game.stack.pieces if game.stack.pieces else 0.0


def attack_per_minute(game: Game) -> float:
    return game.stack.attack * 60_000 / game.elapsed if game.elapsed > 0 else 0.0


def share_in_quads(game: Game) -> float:
    quads = sum(count for clear, count in game.stack.clears.items() if clear.rows == 4)
    return 4 * quads / game.stack.lines if game.stack.lines else 0.0


def _lines(game: Game) -> str:
    goal = game.rules.goal_lines
    return f"{game.stack.lines}/{goal}" if goal else numeral(game.stack.lines)


# What `Mode.stats` can name: a label, and how to write the value.
STATS: dict[str, tuple[str, Callable[[Game], str]]] = {
    "score": (N_("Score"), lambda game: numeral(game.stack.score)),
    "level": (N_("Level"), lambda game: str(game.stack.level)),
    "lines": (N_("Lines"), _lines),
    "left": (N_("Lines left"), lambda game: str(max(0, game.rules.goal_lines - game.stack.lines))),
    "garbage": (N_("Rows left"), lambda game: str(game.stack.garbage_left)),
    "pieces": (N_("Pieces"), lambda game: numeral(game.stack.pieces)),
    "time": (N_("Time"), lambda game: clock(game.elapsed)),
    "clock": (N_("Time"), lambda game: clock(game.elapsed, exact=False)),
    "remaining": (N_("Time left"), lambda game: clock(game.rules.time_limit - max(0, game.time))),
    "pps": (N_("Pieces/s"), lambda game: numeral(pieces_per_second(game), ".2f")),
    "kpp": (N_("Keys/piece"), lambda game: "–" if game.setup.condensed else numeral(keys_per_piece(game), ".2f")),
    "quads": (N_("Quads"), lambda game: percent(round(100 * share_in_quads(game)))),
    "drought": (N_("Drought"), lambda game: str(game.stack.drought)),
    "droughts": (N_("Longest drought"), lambda game: str(game.stack.longest_drought)),
    "combo": (N_("Best combo"), lambda game: str(game.stack.best_combo)),
    "apm": (N_("Attack/min"), lambda game: numeral(attack_per_minute(game), ".1f")),
    "sent": (N_("Attack"), lambda game: str(game.stack.attack)),
}
_SUMMED_UP_AS = {"clock": "time", "remaining": "time", "left": "lines", "drought": "droughts"}


def summary(game: Game, without: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Labels and values for a result: the mode's own statistics, the common ones, then clears by kind."""
    names = [_SUMMED_UP_AS.get(name, name) for name in game.setup.stats]
    names += ["time", "lines", "pieces", "pps", "kpp"]
    if game.rules.bonuses:
        names.append("combo")
    hidden = {STATS[name][0] for name in without}  # by label, which the two clocks share
    chosen = (STATS[name] for name in dict.fromkeys(names))
    stats = [(_(label), value(game)) for label, value in chosen if label not in hidden]
    for clear, count in sorted(game.stack.clears.items(), key=lambda pair: -pair[1]):
        name = tally_name(clear.rows, clear.spin, clear.b2b, clear.perfect)
        stats.append((_(name).format(piece=clear.kind), str(count)))
    return stats
