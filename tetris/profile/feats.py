"""Things worth doing once, each with a word on how. One that is earned is stored, since its game may not stay."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from tetris.core.game import Game
from tetris.core.modes import MODES
from tetris.core.scoring import ALL_CLEAR, BACK_TO_BACK, Clear
from tetris.formats.file import Replay
from tetris.play.match import Match
from tetris.play.stats import attack_per_minute, keys_per_piece, share_in_quads
from tetris.play.timeline import Cursor
from tetris.profile.profile import Profile
from tetris.profile.record import Record
from tetris.profile.records import Records
from tetris.profile.storage import CACHE, sealed, unsealed
from tetris.text import N_
from tetris.text.dates import day_number

EARNED = "v2/feat/"
_SEARCHED = f"{CACHE}feats-searched-1"  # the number rises with each new feat that a replay can show


class Feat(NamedTuple):
    key: str  # stored
    title: str
    how: str
    in_game: Callable[[Game], object] | None = None
    in_records: Callable[[Records], object] | None = None


def _made(clear: Clear, times: int = 1) -> Callable[[Game], bool]:
    return lambda game: game.stack.clears.get(clear, 0) >= times


def _combo(length: int) -> Callable[[Game], bool]:
    return lambda game: game.stack.best_combo >= length


def _in_sprint(test: Callable[[Game], bool]) -> Callable[[Game], bool]:
    return lambda game: (
        game.setup.mode in ("sprint", "daily") and game.status == "won" and game.stack.lines >= 40 and test(game)
    )


def _any(modes: str, test: Callable[[Record], bool]) -> Callable[[Records], bool]:
    return lambda records: any(
        game.ranked and test(game) for mode in modes.split() for game in records.standing(mode).listed
    )


def _any_sprint(test: Callable[[Record], bool]) -> Callable[[Records], bool]:
    return _any("sprint daily", lambda game: game.won and not game.table and test(game))


def _longest_streak(records: Records) -> int:
    days = enumerate(map(day_number, records.standing("daily").days))
    return max((len([*run]) for _, run in groupby(days, lambda pair: pair[1] - pair[0])), default=0)


GROUPS = {
    N_("Stacking"): (
        Feat("quad", N_("Quad"), N_("Clear four rows at once: keep one column open for an I."), _made(Clear(4))),
        Feat(
            "quads", N_("Bricklayer"), N_("Make five quads in a game. A flat stack fits any piece."), _made(Clear(4), 5)
        ),
        Feat(
            "b2b",
            N_("Back to back"),
            N_("Follow a quad or spin clear with another, for half as much again."),
            _made(BACK_TO_BACK),
        ),
        Feat(
            "b2bs",
            N_("Unbroken"),
            N_("Make ten back-to-backs in a game. Any plain clear ends a chain."),
            _made(BACK_TO_BACK, 10),
        ),
        Feat(
            "only-quads",
            N_("Nothing but quads"),
            N_("Finish a Sprint of 40 lines or more in quads alone. Keep an I in hold."),
            _in_sprint(lambda game: share_in_quads(game) == 1),
        ),
        Feat("empty", N_("Clean slate"), N_("Empty the board. Ten pieces fill exactly four rows."), _made(ALL_CLEAR)),
        Feat(
            "empties",
            N_("Spotless"),
            N_("Empty the board three times in a game. Practice has an opener for it."),
            _made(ALL_CLEAR, 3),
        ),
    ),
    N_("Spins and combos"): (
        Feat(
            "tss",
            N_("T-spin"),
            N_("Turn a T into a gap under a ledge, and clear a row with it."),
            _made(Clear(1, "full")),
        ),
        Feat(
            "tsd",
            N_("T-spin double"),
            N_("Clear two rows with a T-spin. It scores more than a quad."),
            _made(Clear(2, "full")),
        ),
        Feat(
            "tsds",
            N_("Spin doctor"),
            N_("Make five T-spin doubles in a game. Build the slot, then its roof."),
            _made(Clear(2, "full"), 5),
        ),
        Feat(
            "tst",
            N_("T-spin triple"),
            N_("Kick a T down into an upright slot, and clear three rows."),
            _made(Clear(3, "full")),
        ),
        Feat("combo", N_("On a roll"), N_("Make a combo of 3: clear a row with four pieces running."), _combo(3)),
        Feat(
            "combo-6",
            N_("Chain reaction"),
            N_("Make a combo of 6. Stack high beside a gap of two or three columns."),
            _combo(6),
        ),
        Feat(
            "combo-10",
            N_("Four wide"),
            N_("Make a combo of 10, in a gap of four columns with three cells left in it."),
            _combo(10),
        ),
    ),
    N_("Speed"): (
        Feat(
            "sprint",
            N_("Finish line"),
            N_("Finish a Sprint of 40 lines. A hard drop places a piece at once."),
            in_records=_any_sprint(lambda game: True),
        ),
        Feat(
            "pps-1",
            N_("A piece a second"),
            N_("Keep that pace over 40 lines. Trust the outline, and drop."),
            in_records=_any_sprint(lambda game: game.pieces * 1000 >= game.time),
        ),
        Feat(
            "pps-2",
            N_("Two a second"),
            N_("Keep that pace over 40 lines. Watch the queue, and shorten DAS."),
            in_records=_any_sprint(lambda game: game.pieces * 500 >= game.time),
        ),
        Feat(
            "tidy",
            N_("Nothing to spare"),
            N_("Clear 40 lines with at most 102 pieces: stack low near the end."),
            in_records=_any_sprint(lambda game: game.pieces <= 102),
        ),
        Feat(
            "keys",
            N_("Light touch"),
            N_("Finish 40 lines with at most 3.5 keys a piece. Hold a key to reach the wall."),
            _in_sprint(lambda game: keys_per_piece(game) <= 3.5),
        ),
        Feat(
            "no-hold",
            N_("As they come"),
            N_("Finish 40 lines without hold. Every seven pieces have one of each."),
            _in_sprint(lambda game: game.stack.hold is None),
        ),
    ),
    N_("Staying alive"): (
        Feat(
            "lines-100",
            N_("Century"),
            N_("Clear 100 lines in Marathon. When it gets fast, keep the middle highest."),
            in_records=_any("marathon endless", lambda game: game.lines >= 100),
        ),
        Feat(
            "marathon",
            N_("The whole way"),
            N_("Finish Marathon. A piece that has landed can still slide and turn."),
            in_records=_any("marathon", lambda game: game.won),
        ),
        Feat(
            "dig",
            N_("Light digger"),
            N_("Dig 10 rows with at most 30 pieces. Never cover the next hole."),
            in_records=_any("dig", lambda game: game.won and not game.table and game.pieces <= 30),
        ),
        Feat(
            "dig-100",
            N_("Bedrock"),
            N_("Dig 100 rows. Clear your own blocks before they pile up."),
            in_records=_any("dig", lambda game: game.won and game.table == "rows=100"),
        ),
        Feat(
            "versus",
            N_("First win"),
            N_("Beat the computer. Your attacks cancel the rows that wait for you."),
            in_records=_any("versus", lambda game: game.won),
        ),
        Feat(
            "attack",
            N_("Onslaught"),
            N_("Beat the computer with 30 attack a minute. A single sends nothing."),
            lambda game: game.rules.opponent and game.status == "won" and attack_per_minute(game) >= 30,
        ),
        Feat(
            "retro",
            N_("Old school"),
            N_("In Retro, clear 40 lines or more, half of them in quads. They pay 30 times a single."),
            lambda game: game.setup.mode == "retro" and game.stack.lines >= 40 and share_in_quads(game) >= 0.5,
        ),
    ),
    N_("Habits"): (
        Feat(
            "days-3",
            N_("Three in a row"),
            N_("Finish the Daily three days running. You may try it as often as you like."),
            in_records=lambda records: _longest_streak(records) >= 3,
        ),
        Feat(
            "days-7",
            N_("A full week"),
            N_("Finish the Daily seven days running. Its pieces stay the same all day."),
            in_records=lambda records: _longest_streak(records) >= 7,
        ),
        Feat(
            "modes",
            N_("Explorer"),
            N_("Play six modes. More modes has rules from three other eras."),
            in_records=lambda records: sum(bool(records.standing(mode).records) for mode in MODES) >= 6,
        ),
        Feat(
            "lines",
            N_("A thousand lines"),
            N_("Clear that many in all. Zen counts too, and lets you undo."),
            in_records=lambda records: records.totals().lines >= 1000,
        ),
    ),
}
FEATS = [feat for group in GROUPS.values() for feat in group]


def earned(profile: Profile) -> set[str]:
    """Their keys."""
    stored = profile.store.sizes(EARNED)
    return {feat.key for feat in FEATS if EARNED + feat.key in stored}


def award_for_records(profile: Profile) -> list[Feat]:
    """Returns those that are new."""
    return _award(profile, lambda feat: feat.in_records and feat.in_records(profile.records))


def award_for_game(profile: Profile, game: Game, replay: Replay) -> list[Feat]:
    """A game that is unranked, or has rules of the player's own, earns none."""
    if not replay.ranked or game.mode.custom:
        return []
    return _award(profile, lambda feat: feat.in_game and feat.in_game(game))


def search_replays(profile: Profile) -> Iterator[list[Feat]]:
    """Plays each stored replay through, once, for what a record does not tell. Yields the feats as they are found."""
    records, store = profile.records, profile.store
    games = {game.replay_key: game for mode in MODES for game in records.standing(mode).listed if game.ranked}
    searched = games.keys() & (unsealed(store.read(_SEARCHED)) or ())
    for key in sorted(games.keys() - searched):
        if replay := records.replay(games[key]):
            cursor = Cursor(Match(replay.setup), replay.inputs, 0)
            while not cursor.advance(replay.end):
                cursor.match.forget_events()
                yield []
            yield award_for_game(profile, cursor.game, replay)
            searched.add(key)
            store.attempt({_SEARCHED: sealed(sorted(searched))}, makes_room=False)


def _award(profile: Profile, is_met: Callable[[Feat], object]) -> list[Feat]:
    had = earned(profile)
    new = [feat for feat in FEATS if feat.key not in had and is_met(feat)]
    if new:
        profile.store.change({EARNED + feat.key: "1" for feat in new})
    return new
