import json
import random

import pytest

from tests.games import bot_game, mashed
from tetris.core.modes import MODES, Setup
from tetris.formats import file, snapshot
from tetris.formats.file import Replay
from tetris.formats.result import state
from tetris.play import playback
from tetris.play.jobs import indexing
from tetris.play.match import Match
from tetris.play.timeline import Timeline
from tetris.play.work import finish


def straight_to(replay, time):
    return playback.play(replay._replace(inputs=[entry for entry in replay.inputs if entry[0] <= time], end=time))


@pytest.mark.parametrize("mode", ["zen", "marathon", "versus", "classic"])
def test_any_seek_lands_where_playing_straight_through_does(mode):
    replay = mashed(mode, 2, 1500).replay() if mode == "zen" else bot_game(mode, 90)
    timeline = Timeline(replay)
    for time in [*random.Random(1).sample(range(replay.end), 25), 0, replay.end]:
        assert state(timeline.at_time(time).match) == state(straight_to(replay, time))


def test_pieces_locked_in_one_millisecond_are_still_separate_steps():
    timeline = Timeline(Replay(Setup("sprint", 1), [(5, "hard")] * 4, 5))
    assert [timeline.at_piece(count).game.stack.pieces for count in (3, 0, 2, 9)] == [3, 0, 2, 4]


def test_a_cut_is_an_unranked_replay_of_the_game_it_comes_with():
    timeline = Timeline(mashed("zen", 5, 900).replay())
    finish(indexing(timeline))
    assert len(timeline.marks) > 30
    for locks in range(len(timeline.marks)):
        replay, match = timeline.cut(locks)
        assert (match.game.stack.pieces, replay.unranked) == (locks, True)
        assert state(playback.play(file.loads(file.dumps(replay)))) == state(match)


@pytest.mark.parametrize("mode", MODES)
def test_a_snapshot_plays_on_as_the_game_would(mode):
    replay = mashed(mode, 3).replay()
    cursor = Timeline(replay).at_time(replay.end // 3)
    thawed = Match(
        replay.setup, snapshot.thaw(json.loads(json.dumps(snapshot.freeze(cursor.match.games))), replay.setup)
    )
    assert state(playback.catch_up(thawed, replay.inputs[cursor.played :], replay.end)) == state(playback.play(replay))


def test_a_snapshot_from_another_engine_is_refused():
    run = mashed("sprint", 1, 20)
    frozen = snapshot.freeze(run.game)
    del frozen[1]["keys"]
    with pytest.raises(ValueError, match="another engine"):
        snapshot.thaw(frozen, run.game.setup)


def test_a_cursor_takes_a_flood_of_inputs_a_little_at_a_time():
    cursor = Timeline(Replay(Setup("zen", 1), [(1, "hard")] * 1000, 1)).at_time(0)
    assert (cursor.advance(1), cursor.played) == (False, 100)
    while not cursor.advance(1):
        pass
    assert cursor.game.stack.pieces == 1000
