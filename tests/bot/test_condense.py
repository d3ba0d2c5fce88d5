import random

import pytest

from tests.games import bot_game, by_keyboard, mashed
from tetris.bot.condense import can_condense, condensed
from tetris.bot.player import Player, play_game
from tetris.core.events import Locked
from tetris.core.game import Game
from tetris.core.modes import Setup
from tetris.formats import link
from tetris.formats.file import Replay
from tetris.play.playback import play
from tetris.play.work import finish

SITE = "https://someone-with-a-long-name.github.io/tetris/"


def locks(replay):
    game = Game(replay.setup)
    for time, entry in replay.inputs:
        game.apply(time, entry)
    game.advance(replay.end)
    return [(event.time, event.piece.bits, event.clear) for event in game.events if isinstance(event, Locked)]


def assert_alike(short, whole):
    pairs = list(zip(locks(short), locks(whole), strict=True))
    assert all(own[1:] == real[1:] and 0 <= real[0] - own[0] < 128 for own, real in pairs)
    assert pairs[-1][0] == pairs[-1][1]


def tidy():
    return by_keyboard(bot_game("sprint", 200, 2, seed=2), hesitation=4500)


def sloppy():
    """Nearly as many pieces as a Sprint can take, each after its own while."""
    draw, player = random.Random(1), Player(7)

    def dither(game):
        player.skill = player.skill._replace(pace=draw.randrange(300, 4600))

    return play_game(Setup("sprint", 5), 200, dither, player)


@pytest.mark.parametrize("played", [tidy, sloppy])
def test_a_five_minute_sprint_is_raced_from_under_1000_characters(played):
    replay = played()
    game, address = play(replay).game, SITE + link.to_replay(finish(condensed(replay)))
    assert (game.status, game.time > 300_000, len(address) < 1000) == ("won", True, True)
    sent = link.read(address)
    assert_alike(sent, replay)
    assert (play(sent).game.status, play(sent).game.time, sent.setup.condensed) == ("won", game.time, True)


@pytest.mark.parametrize(("mode", "level"), [("sprint", 1), ("sprint", 7), ("dig", 3), ("marathon", 4)])
def test_tucks_spins_holds_and_delays_come_out_as_they_were(mode, level):
    replay = bot_game(mode, 60, level)
    assert_alike(finish(condensed(replay)), replay)


@pytest.mark.parametrize("seed", range(8))
def test_careless_play_comes_out_as_it_was(seed):
    replay = mashed("sprint", seed).replay()
    assert_alike(finish(condensed(replay)), replay)


def test_a_piece_that_was_kept_from_locking_locks_as_late():
    wiggles = [(19_300 + 400 * step, ("left", "right")[step % 2]) for step in range(10)]
    replay = Replay(Setup("sprint", 1), wiggles, 24_000)
    assert_alike(finish(condensed(replay)), replay)
    assert locks(replay)[0][0] == 23_400


def test_only_a_game_that_was_won_against_the_clock_is_worth_it():
    games = [bot_game("sprint", 200), bot_game("sprint", 20), bot_game("ultra", 200)]
    assert [can_condense(play(replay).game) for replay in games] == [True, False, False]
