import gc
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tetris.core.handling import Handling
from tetris.core.modes import MODES, Seat, Setup
from tetris.formats import setups
from tetris.formats.file import MAX_BYTES, MAX_INPUTS, MAX_SEED, MAX_TIME, Replay, ReplayError, dumps, loads
from tetris.formats.result import state
from tetris.play.playback import play
from tetris.play.stats import summary

GOOD = {
    "version": 1,
    "mode": "marathon",
    "seed": 7,
    "level": 3,
    "handling": {"das": 100, "srs_plus": True},
    "queue": "TI",
    "board": ["#ZZ......."],
    "end": 900,
    "inputs": [[-50, "+left"], [300, "-left"], [320, "arr=0"], [400, "hard"]],
}

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def file(**changes):
    return json.dumps(GOOD | changes, indent=1)


def refusal(text):
    with pytest.raises(ReplayError) as caught:
        loads(text)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 200
    return message


def test_a_file_is_read_in_full():
    setup = Setup("marathon", 7, Handling(das=100, srs_plus=True), (("level", 3),), "TI", ("#ZZ.......",))
    assert loads(file()) == Replay(setup, [(-50, "+left"), (300, "-left"), (320, "arr=0"), (400, "hard")], 900)


@pytest.mark.parametrize(("inputs", "end"), [([], 0), ([[-5, "+left"]], 0), ([[5, "cw"]], 5)])
def test_the_end_is_by_default_the_last_stamp_and_never_before_zero(inputs, end):
    assert loads(json.dumps({"version": 1, "mode": "lite", "seed": 0, "inputs": inputs})).end == end


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("\ufeff" + file(), id="BOM in text"),
        pytest.param(file().encode("utf-8-sig"), id="BOM in bytes"),
        pytest.param(file().encode("utf-16"), id="UTF-16"),
        pytest.param(file().replace("\n", "\r\n"), id="CRLF"),
        pytest.param(file().upper().replace("TRUE", "true"), id="upper case"),
        pytest.param(file().lower(), id="lower case"),
        pytest.param(f"\n  {file()}\n\n".replace('"hard"', '" hard "').replace('"mode"', '"mode "'), id="spaces"),
        pytest.param(file(comment={"by": [None]}), id="unknown keys"),
        pytest.param(file(note=1, Note=2), id="an unknown key twice"),
        pytest.param(file(Seed=7), id="one value twice"),
    ],
)
def test_harmless_differences_read_as_the_clean_file_does(text):
    assert loads(text) == loads(file())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(" \n", "is empty", id="empty"),
        pytest.param("<html>", "is not JSON", id="a page"),
        pytest.param(b"\x89PNG\r\n\x1a\n\xff", "is not text", id="a picture"),
        pytest.param("[1, 2]", "expected a JSON object", id="a list"),
        pytest.param('{"name": "x"}', "version: missing", id="other JSON"),
        pytest.param("[" * 200_000, "too deep", id="deep lists"),
        pytest.param('{"seed": ' + "9" * 5000 + "}", "too long", id="a long number"),
    ],
)
def test_what_is_not_a_replay_is_called_so(text, cause):
    assert "not a replay" in refusal(text)
    assert cause in refusal(text)


def test_a_file_cut_short_anywhere_is_called_so():
    assert all("cut short" in refusal(file()[:length]) for length in range(1, len(file())))


@pytest.mark.parametrize("key", ["version", "mode", "seed", "inputs"])
def test_a_missing_field_is_named(key):
    assert refusal(json.dumps({name: GOOD[name] for name in GOOD if name != key})).startswith(f"{key}: missing")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 3, "mode": "new"}, "version: 3 is newer"),
        ({"version": 0}, "version: 0 is outside"),
        ({"version": "1"}, "version: expected a whole number"),
        ({"mode": "tennis\n\x1b[2J"}, 'mode: "tennis'),
        ({"mode": 3}, "mode: expected text"),
        ({"seed": -1}, "seed: -1 is outside"),
        ({"seed": MAX_SEED + 1}, "seed: 9007199254740992 is outside"),
        ({"seed": True}, "seed: expected a whole number"),
        ({"seed": float("nan")}, "seed: expected a whole number"),
        ({"SEED": 8}, '"seed": given twice'),
        ({"level": 31}, "level: 31 is outside 1 to 30"),
        ({"mode": "sprint", "level": 0}, "level: 0 is outside"),
        ({"mode": "dig", "rows": 11}, "rows: 11 is not one of 10, 18, 100"),
        ({"mode": "versus", "opponent": 11}, "opponent: 11 is outside"),
        ({"handling": []}, "handling: expected a JSON object"),
        ({"handling": {"dass": 90}}, 'handling: "dass" is not one of das, arr'),
        ({"version": 2, "seats": [{"handling": {"das": 0}}]}, "seats[0].handling.das: 0 is outside"),
        ({"version": 2, "seats": [{}, {"name": "a\nb"}]}, "seats[1].name: expected a line of text"),
        ({"version": 2, "seats": [{"name": "\ud800"}]}, "seats[0].name: expected a line of text"),
        ({"version": 2, "seats": [{"name": "x" * 25}]}, "seats[0].name: over the limit of 24"),
        ({"version": 2, "seats": [{}] * 33}, "seats: 33 is outside 1 to 32"),
        ({"version": 2, "mode": "versus", "seats": [{}]}, "seats: 1 is outside 2 to 32"),
        ({"version": 2, "held": "TT"}, "held: these rules cannot hold"),
        ({"version": 2, "earlier": {"score": 5}}, "earlier: only a game with no end"),
        ({"handling": {"das": 0}}, "handling.das: 0 is outside 1 to 500"),
        ({"handling": {"arr": 1.5}}, "handling.arr: expected a whole number"),
        ({"handling": {"srs_plus": 1}}, "handling.srs_plus: expected true or false"),
        ({"queue": "TIX"}, 'queue: "X" is not one of'),
        ({"queue": ["T"]}, "queue: expected text"),
        ({"board": "#........."}, "board: expected a list"),
        ({"board": ["#........"]}, "board[0]: 9 cells"),
        ({"board": ["#.........", "##########"]}, "board[1]: a row cannot be full"),
        ({"board": ["?........."]}, 'board[0]: "?"'),
        ({"mode": "lite", "board": ["#........."] * 23}, "board: 23 rows"),
        ({"end": 399}, "end: 399 is before the last input"),
        ({"end": -1}, "end: -1 is outside"),
        ({"end": None}, "end: expected a whole number"),
        ({"end": MAX_TIME + 1}, "end: 86400001 is over the limit of 24 hours"),
        ({"paused": "yes"}, "paused: expected true or false"),
        ({"inputs": {}}, "inputs: expected a list"),
    ],
)
def test_a_bad_field_is_named(changes, message):
    assert refusal(file(**changes)).startswith(message)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("cw", ": expected [time, button]"),
        ([20], ": expected [time, button]"),
        ([20, "cw", 1], ": expected [time, button]"),
        ({"time": 20, "button": "cw"}, ": expected [time, button]"),
        (["cw", 20], " time: expected a whole number"),
        ([20.5, "cw"], " time: expected a whole number"),
        ([-3001, "cw"], " time: -3001 is outside"),
        ([MAX_TIME + 1, "cw"], " time: 86400001 is over the limit of 24 hours"),
        ([9, "cw"], ": the stamp 9 goes backwards from 10"),
        ([20, ["cw"]], " button: expected text"),
        ([20, ""], ": unknown button"),
        ([20, "++left"], ": unknown button"),
        ([20, "x" * 999], ": unknown button"),
        ([20, "rival:left"], ": unknown button"),
        ([20, "rival2:left"], ": unknown button"),
        ([20, "garbage=4"], ": unknown button"),
        ([20, "forfeit"], ": unknown button"),
        ([20, "das=²"], ": unknown button"),
        ([20, "das=501"], " das: 501 is outside"),
        ([20, "srs_plus=2"], " srs_plus: 2 is outside"),
    ],
)
@pytest.mark.parametrize("after", [[], [[30, "cw"]]], ids=["last", "in the middle"])
def test_a_bad_input_is_named_by_its_place(item, message, after):
    assert refusal(file(inputs=[[10, "cw"], item, *after])).startswith("inputs[1]" + message)


def test_the_size_limit_is_exact():
    assert loads(file().ljust(MAX_BYTES)) == loads(file())
    assert "16 MB" in refusal(file().ljust(MAX_BYTES + 1))


def test_the_limit_on_inputs_is_exact():
    def holding(count):
        return '{"version":1,"mode":"zen","seed":1,"inputs":[' + '[0,"cw"],' * (count - 1) + '[0,"cw"]]}'

    assert len(loads(holding(MAX_INPUTS)).inputs) == MAX_INPUTS
    assert refusal(holding(MAX_INPUTS + 1)) == "inputs: over the limit of 1,000,000"


def test_a_game_may_last_exactly_24_hours():
    assert play(loads(file(mode="zen", end=MAX_TIME, inputs=[[MAX_TIME, "hard"]]))).game.stack.pieces == 1


def test_reading_leaves_the_garbage_collector_on():
    loads(file())
    refusal("{")
    assert gc.isenabled()


def test_lists_about_as_deep_as_python_can_go_are_refused():
    for depth in range(900, 1000):
        nest = "[" * depth + "]" * depth
        assert refusal(f'{{"seed": {nest}, "SEED": {nest}}}')


def test_memory_does_not_grow_with_the_time_between_inputs():
    def peak(minutes):
        tracemalloc.start()
        play(Replay(Setup("zen", 1), [(0, "+soft"), (minutes * 60_000, "-soft")], minutes * 60_000))
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(20) < 3 * peak(2)


def refused_or_plays(text):
    try:
        replay = loads(text)
    except ReplayError:
        assert refusal(text)
        return
    assert loads(dumps(replay)) == replay
    match = play(replay)
    assert json.loads(json.dumps(state(match)))["time"] <= replay.end
    assert summary(match.game)


modes = st.sampled_from(list(MODES))
words = modes | st.sampled_from(["hard", "+soft", "rival:hard", "das=1", "TSZ", "IIIIIIIII.", "....##...."])
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.integers() | st.floats() | st.text(max_size=5) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(Handling._fields), inner, max_size=2),
    max_leaves=5,
)


@seeded
@given(modes, st.sampled_from(sorted({*GOOD, *setups.keys(), "unranked", "paused"})), values, st.sampled_from([1, 2]))
def test_any_value_in_any_field_is_refused_or_plays(mode, key, value, version):
    refused_or_plays(file(**{"mode": mode, "version": version, key: value}))


@seeded
@given(modes, st.lists(st.tuples(st.integers(0, 900), words) | values, max_size=2))
def test_any_inputs_are_refused_or_play(mode, inputs):
    refused_or_plays(file(mode=mode, inputs=inputs))


@seeded
@given(modes, st.lists(st.text(".#T", min_size=10, max_size=10), max_size=3), st.integers(0, 41))
def test_any_board_is_refused_or_plays(mode, top, height):
    refused_or_plays(file(mode=mode, board=top + ["II......II"] * height))


@seeded
@given(st.integers(0, len(file())), st.integers(0, 4), st.binary(max_size=3))
def test_a_file_damaged_anywhere_is_refused_or_plays(place, lost, added):
    data = file().encode()
    refused_or_plays(data[:place] + added + data[place + lost :])


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ('{"version":1,"id":"a","gamemode":"40l","ts":"","users":[],"replay":{"frames":9,"events":[]}}', "TETR.IO"),
        ('{"_id":"a","ismulti":true,"data":[],"gametype":"league"}', "TETR.IO"),
        ('{"user":{},"endcontext":{},"ts":"","data":{"frames":9,"events":[]}}', "TETR.IO"),
        ('{"c":{"v":3.3,"softDropId":4,"seed":"abc"},"d":"AAAA"}', "Jstris"),
        ("N4IgxiBcoG5QzAOngGhAZwPYDMAuARAJ0wAcBJAEygBY10BTeqyEAQwCMIBfNZkAQUH8QXIA\n", "Jstris"),
    ],
)
def test_another_games_replay_is_called_so(text, game):
    assert f"from {game}, another game" in refusal(text)


def test_a_match_of_many_seats_survives_being_written():
    seats = (Seat("Ånn"), Seat("bo", Handling()), Seat(handling=Handling(arr=0)))
    inputs = [(0, "target=2"), (1, "rival2:das=90"), (2, "rival:garbage=4"), (3, "rival2:forfeit")]
    replay = Replay(Setup("versus", 1, Handling(das=99), seats=seats, online=True, hold="T"), inputs, 3)
    assert loads(dumps(replay)) == replay
    assert not replay.ranked


def test_a_solo_file_has_the_keys_that_it_had_in_version_1():
    assert list(json.loads(dumps(Replay(Setup("marathon", 1))))) == [
        "version",
        "mode",
        "seed",
        "level",
        "end",
        "inputs",
    ]
    assert list(json.loads(dumps(Replay(Setup("sprint", 1))))) == ["version", "mode", "seed", "end", "inputs"]


@pytest.mark.parametrize("key", sorted(setups.keys() - {*GOOD}))
def test_a_key_that_version_1_ignored_is_still_ignored_there(key):
    assert loads(file(mode="sprint", **{key: 20})) == loads(file(mode="sprint"))


@pytest.mark.parametrize("mode", MODES)
def test_only_practice_can_run_out_of_pieces(mode):
    data = {"version": 2, "mode": mode, "seed": 1, "inputs": [], "queue": "T", "finite": True}
    if mode == "practice":
        assert loads(json.dumps(data)).setup.finite
    else:
        with pytest.raises(ReplayError, match=r"^finite"):
            loads(json.dumps(data))
