"""A friend's link, the race against it, and the answer; and the end of a match against the computer."""

import pytest

from tests.app.helpers import calls, play_out, top_out
from tests.games import bot_game, by_keyboard
from tetris.app.screens.replays.challenge import race_outcome
from tetris.bot.player import Player, play_game
from tetris.core.modes import Setup
from tetris.formats import file, link
from tetris.play.playback import play
from tetris.profile.choices import chosen_setup
from tetris.profile.record import Record
from tetris.text.numbers import clock
from tools.headless import Visit

SHORT = Setup("sprint", 2).choosing(lines=20)


def words(visit):
    return " ".join(widget.spoken for widget, _ in visit.app.top.page.sheet.places)


def opened(text, source="address"):
    visit = Visit()
    visit.open(text, source)
    visit.settle()
    return visit


def raced(theirs, own):
    visit = opened(link.to_replay(theirs))
    visit.press("Enter")
    play_out(visit, own)
    visit.wait(2500)
    visit.settle()
    return visit


def test_a_link_leads_with_the_race_whose_result_has_a_winner_and_an_answer():
    theirs, own = (play_game(SHORT, 200, player=Player(level)) for level in (9, 4))
    first = opened(link.to_replay(theirs))
    assert (f"Beat {clock(theirs.end)}" in words(first), first.focus) == (True, "Race it")

    visit = raced(theirs, own)
    time = visit.host.state()["time"]
    assert f"You win by {(theirs.end - time) / 1000:.3f} s" in words(visit)
    visit.press("KeyS")
    [answer] = calls(visit, "share")
    assert answer.startswith(f"{clock(time)} beats your {clock(theirs.end)}. https://")
    assert f"Beat {clock(time)}" in words(opened(answer, "clipboard"))

    visit.open(link.to_replay(theirs))
    visit.settle()
    assert f"Yours on these pieces: {clock(time)}" in words(visit)

    visit.open(answer, "clipboard")
    visit.settle()
    visit.press("Enter")
    play_out(visit, theirs)
    visit.wait(2500)
    visit.settle()
    assert ("You lose by" in words(visit), "Send answer" in words(visit)) == (True, False)  # the ghost was their own


def test_a_race_that_is_not_finished_is_lost_and_has_no_answer():
    visit = opened(link.to_replay(play_game(SHORT, 200, player=Player(3))))
    visit.press("Enter")
    visit.wait(1600)
    top_out(visit)
    assert ("You lose" in words(visit), "Send answer" in words(visit)) == (True, False)


@pytest.mark.parametrize(
    ("own", "theirs", "outcome"),
    [
        ({"time": 61_500, "won": True}, {"time": 60_000, "won": True}, "You lose by 1.500 s"),
        ({"time": 37_365, "won": True}, {"time": 144_200, "won": True}, "You win by 1:46.835"),
        ({"time": 60_000, "won": True}, {"time": 60_000, "won": True}, "A dead heat"),
        ({"time": 60_000, "won": True}, {"time": 9000}, "You win"),
        ({"time": 9000}, {"time": 8000}, ""),
        ({"ranked_by": "score", "score": 9000}, {"ranked_by": "score", "score": 7500}, "You win by 1,500"),
    ],
)
def test_who_wins_a_race(own, theirs, outcome):
    assert (
        race_outcome(*(Record("sprint", "", "", **{"ranked_by": "time"} | each) for each in (own, theirs))) == outcome
    )


def test_a_sprint_too_long_for_a_whole_link_is_shared_in_a_short_one_that_claims_no_keys():
    replay = by_keyboard(bot_game("sprint", 200, 2, seed=2), hesitation=4500)
    fidgets = [(step * step * 7919 % replay.end, "-flip") for step in range(700)]  # they change nothing but the size
    replay = replay._replace(inputs=sorted([*replay.inputs, *fidgets], key=lambda each: each[0]))
    visit = opened(file.dumps(replay), "file")
    visit.choose("Share")
    visit.settle()
    visit.choose("Share the link")
    [address] = calls(visit, "share")
    assert len(address) < 1000 < 2000 < len(link.to_replay(replay))
    friend = opened(address)
    assert f"Beat {clock(play(replay).game.time)}" in words(friend)
    assert "Keys/piece –" in words(friend)
    friend.press("Enter")
    assert "condensed" not in friend.host.replay()


def test_a_win_shows_both_sides_and_offers_the_next_step():
    visit = Visit()
    visit.choose("Versus", "The computer")
    assert "Step 1 of 10" in visit.element("slider", "Opponent").note
    visit.choose("Play")
    visit.wait(1600)
    while visit.screen == "game":
        visit.app.top.session.run.press(visit.host.time, "hard", 1)
        visit.wait(50)
    visit.wait(2500)
    assert all(part in words(visit) for part in ("You win", "Player: Attack 0", "Newcomer: Attack 0"))
    visit.press("KeyN")
    assert visit.host.replay()["opponent"] == chosen_setup(visit.app.settings, "versus").rules.opponent == 1
