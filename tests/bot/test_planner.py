import pytest

from tests.bot.helpers import started, tap
from tetris.bot import planner
from tetris.bot.player import Player, Skill, play_game
from tetris.core.modes import MODES, Seat, Setup
from tetris.play.match import Match

DEEP = Skill(320, sight=4, budget=10, slips=10)


class Thread:
    """Answers after so many `polls`. Its `reply` stands for the other interpreter."""

    def __init__(self, polls=0, reply=planner.answer, ready=True):
        self.polls, self.reply, self.ready = polls, reply, ready
        self.questions, self.started = [], False

    def start(self):
        self.started = True

    def ask(self, question):
        if not self.ready:
            return None
        self.questions.append(question)
        return len(self.questions) - 1

    def answer(self, ticket):
        self.polls -= 1
        return None if self.polls >= 0 else self.reply(self.questions[ticket])


@pytest.fixture(autouse=True)
def new_interpreter(monkeypatch):
    monkeypatch.setattr(planner, "_planners", {})


def inputs_of(setup, worker=None, pieces=25):
    return play_game(setup, pieces, player=Player(5, DEEP, worker=worker)).inputs


def decided(player, game):
    while player.think(game):
        pass
    game.advance(game.time + DEEP.pace)
    return player.press(game)


@pytest.mark.parametrize("mode", MODES)
def test_the_other_thread_makes_the_same_moves(mode):
    thread = Thread()
    assert inputs_of(Setup(mode, 5), thread) == inputs_of(Setup(mode, 5))
    assert len(thread.questions) >= 10


def test_two_bots_share_a_thread_and_each_plays_as_it_would_alone():
    def boards(worker):
        match = Match(Setup("versus", 3, seats=(Seat("A"), Seat("B", handicap=1), Seat("C"))))
        match.advance(0)
        players = [(Player(5, DEEP, opening=game.seat, worker=worker), game) for game in match.games[1:]]
        for _ in range(15):
            for player, game in players:
                tap(game, decided(player, game))
        return [(game.stack.pieces, game.stack.board) for _, game in players]

    shared = boards(Thread())
    assert shared == boards(None)
    assert [pieces for pieces, _ in shared] == [15, 15]


@pytest.mark.parametrize("fault", [{"ready": False}, {"reply": lambda question: ""}])
def test_without_an_answer_it_searches_by_itself(fault):
    assert inputs_of(Setup("zen", 2), Thread(**fault)) == inputs_of(Setup("zen", 2))


def test_an_answer_about_a_piece_that_has_gone_is_not_played():
    thread, game = Thread(polls=3), started(queue="ITSZ")
    player = Player(5, DEEP, worker=thread)
    assert [player.think(game) for _ in range(3)] == [True, True, False]
    tap(game, ["hard"])
    assert [player.think(game), player.think(game), len(thread.questions)] == [False, False, 1]
    assert decided(player, game.copy()) == decided(Player(5, DEEP), game.copy()) != []
    assert len(thread.questions) == 2


def test_a_light_search_starts_no_thread():
    light, heavy = Thread(), Thread()
    Player(9, worker=light), Player(4, worker=heavy)
    assert (light.started, heavy.started) == (False, True)
