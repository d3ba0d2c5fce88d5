"""A seeded stream of what a player's cat might do, and the places where it is put down."""

import os
import random
from functools import cache
from itertools import cycle
from typing import NamedTuple

from tests.games import KEYS as BUTTON_KEYS
from tests.games import bot_game, by_keyboard, mashed
from tetris.coach.exercise import usual
from tetris.coach.finesse import shortest
from tetris.coach.lessons import lessons
from tetris.core.modes import MODES
from tetris.formats import fumen, link

SEED = int(os.environ.get("MONKEY_SEED", 1))
LENGTH = int(os.environ.get("MONKEY", 1))  # times the usual

KEYS = ["ArrowDown"] * 9 + ["Enter"] * 5 + ["Space"] * 5 + ["ArrowUp", "ArrowLeft", "ArrowRight", "Escape"] * 3
KEYS += ["Tab", "Backspace", "ShiftLeft", "Digit0", "Digit7", *("Key" + letter for letter in "ZXCAPQMUYHTVWDGLR")]
SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (800, 800), (1000, 600), (200, 150)]
ROOM = "#room=" + "0123456789abcdef" * 2


class Place(NamedTuple):
    """From the home screen: a link to follow, buttons to choose, then keys to press."""

    labels: tuple[str, ...] = ()
    link: str = ""
    keys: tuple[str, ...] = ()


def at(*labels, link="", keys=()):
    return Place(labels, link, tuple(keys))


@cache
def places():
    """Those that are too deep to be stumbled on often, by the name of their screen or game."""
    race = link.to_replay(by_keyboard(bot_game("sprint", 14), hesitation=900))
    blunders = link.to_replay(mashed("marathon", 1).replay())
    solvable = "#position=" + fumen.write([fumen.Page(("###....###",), None, "#Q=[](I)")])
    moves = [move for step in usual(lessons()[0].steps) for move in (*shortest(step.target), "hard")]
    lesson = [BUTTON_KEYS[move.split()[-1]] for move in moves for _ in range(5 if " " in move else 1)]
    settings = {page: at("Settings", page.title()) for page in ("handling", "keyboard", "gamepad", "touch", "sound")}
    return settings | {
        "home": at(),
        "marathon": at(link="#play=marathon", keys=["Space"] * 3),
        "zen": at(link="#play=zen", keys=["Space"] * 3),
        "ending": at(link="#play=custom", keys=["Space"] * 24),
        "ended": at("End the game", link="#play=dig"),
        "records": at("Records"),
        "feats": at("Records", "Feats"),
        "about": at("About"),
        "help": at("Help"),
        "options": at("Marathon options"),
        "modes": at("More modes"),
        "custom": at("More modes", "Custom"),
        "kept": at("More modes", "Custom", "Reset", "Keep", "Kept games"),
        "versus": at("Versus"),
        "seats": at(link="#play=duel&seed=1"),
        "duel": at("Start", link="#play=duel"),
        "language": at("Language"),
        "look": at("Settings", "Look"),
        "data": at("Settings", "Your data"),
        "trial": at("Settings", "Handling", "Try it"),
        "presets": at("Settings", "Keyboard", "Preset"),
        "binding": at("Settings", "Keyboard", "Hold"),
        "practice": at("Practice"),
        "learn": at("Practice", "Lessons"),
        "passed": at("Practice", "Lessons", "A first game", keys=lesson),
        "puzzles": at("Practice", "Puzzles"),
        "puzzle-set": at("Practice", "Puzzles", "Tucks"),
        "puzzle": at("Practice", "Today"),
        "mistakes": at("Practice", "Your mistakes"),
        "openers": at("Practice", "Openers"),
        "opener": at("Practice", "Openers", "DT"),
        "drill": at("Practice", "Openers", "Albatross", "Drill it"),
        "trainer": at("Practice", "Finesse"),
        "editor": at("Practice", "Set up"),
        "pieces": at("Practice", "Set up", "Pieces"),
        "solved": at("Solve", link=solvable),
        "sandbox": at("Play", link=solvable),
        "result": at(link=race),
        "share": at("Share", link=race),
        "fumen": at("Share", "As a fumen", link=race),
        "viewer": at("Replay", link=race),
        "takeover": at("Replay", "Play from here", link=blunders),
        "review": at("Review", link=race),
        "findings": at("Review", link=blunders),
        "retry": at("Review", "Retry", link=blunders),
    }


def antics(draw, count):
    """Each is a name and its arguments. Places are shares of the screen, and an "aimed" tap is at a button."""

    def place():
        return draw.random(), draw.random()

    kinds = {
        "key": (560, lambda: (draw.choice(KEYS),)),
        "hold key": (8, lambda: (draw.choice(KEYS),)),
        "hammer": (6, lambda: (["Space"] * 14,)),  # so that games also end
        "tap": (130, lambda: (place(),)),
        "aimed taps": (120, lambda: (draw.random(), draw.choice((1, 2, 2)))),
        "swipe": (70, lambda: (place(), place(), draw.random() < 0.1)),
        "wait": (70, lambda: (draw.choice((100, 600, 1600)),)),
        "resize": (10, lambda: draw.choice(SIZES)),
        "hide": (8, lambda: ()),
        "other tab": (20, lambda: ()),
        "link": (4, lambda: (f"#play={draw.choice([*MODES, 'nonsense'])}&seed={draw.randrange(99)}",)),
        "reload": (4, lambda: ()),
    }
    for name in draw.choices(list(kinds), [weight for weight, _ in kinds.values()], k=count):
        yield name, kinds[name][1]()


def outings(stops, rounds, stay):
    """It is put down at each stop in turn, and left there for `stay` antics."""
    draw = random.Random(SEED)
    for _, stop in zip(range(len(stops) * rounds * LENGTH), cycle(stops)):
        yield "put down", (stop,)
        yield from antics(draw, stay)
