from tests.games import KEYS
from tetris.bot.finesse import shortest
from tetris.host.events import Key


def play_out(session, replay, until=None):
    """Press a replay's taps as keys, at their times, in the game that is about to start or running."""
    run = session.app.top.run
    for time, entry in replay.inputs[:until]:
        if entry in KEYS:
            session.wait(run.host_time(time) - session.host.time)
            session.send(*(Key(run.host_time(time), KEYS[entry], down) for down in (True, False)))


def place(session, piece):
    for step in [*shortest(piece), "hard"]:
        session.press(KEYS[step.split()[-1]], hold=450 if " " in step else 20)


def top_out(session):
    while session.screen == "game":
        session.press("Space")
        session.wait(100)
    session.wait(1500)
    session.settle()


def calls(session, name):
    return [call[1] for call in session.host.calls if call[0] == name]


def game_of(session):
    """The game in hand, without what describes the screen."""
    return {key: value for key, value in session.host.state().items() if key not in ("screen", "well")}
