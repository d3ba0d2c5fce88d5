"""Rooms on a simulated network: who hosts, who plays, and what becomes of those who go."""

import pytest

from tetris.online.peers import GRACE
from tetris.online.room import Room
from tools.network import Network, disagreement, stack_low, summary


def idle(game, chance):
    return []


def drop(game, chance):
    return ["hard"]


def careful(game, chance):
    return stack_low(game, chance, slips=0)


def room_of(size, play=None, seed=1, **options):
    network = Network(seed, delay=200)
    pages = network.gather(size, **options)
    for page in pages:
        page.play = play or page.play
    return network, *pages


def names(page):
    return [member.name for member in page.room.state.members]


def winners(page, seed):
    match = page.outcomes[seed].match
    return [match.setup.seats[game.seat].name for game in match.games if game.status == "won"]


@pytest.mark.parametrize("seed", range(25))
def test_pages_in_contact_agree_whatever_the_network_does(seed):
    assert disagreement(seed) == ""


@pytest.mark.parametrize("seed", range(10))
def test_whoever_comes_first_hosts(seed):
    network = Network(seed)
    first = network.join("First")
    network.run(1500)
    second = network.join("Second")
    network.run(3000)
    assert first.room.hosting
    assert names(first) == names(second) == ["First", "Second"]


def test_whoever_comes_first_hosts_even_if_a_frame_falls_between_its_greeting_and_its_state():
    first, second = Room(1, "First", "r", 0, lambda: 1), Room(2, "Second", "r", 3000, lambda: 2)
    for room in (first, second):
        room.connected("other", 4000)
    for now in range(4000, 5000, 20):
        for room, other in ((first, second), (second, first)):
            room.tick(now)
            if room.outbox:  # one message a frame
                other.receive("other", room.outbox.pop(0)[1], now)
    assert [(room.state.host, len(room.state.members)) for room in (first, second)] == [(1, 2), (1, 2)]


def test_a_round_waits_for_two_players_and_for_everyone():
    network, ann = room_of(1)
    ann.room.ready = True
    network.run(3000)
    bo = network.join("Bo")
    network.run(5000)
    assert not ann.room.round
    bo.room.ready = True
    network.run(2000)
    assert ann.room.playing
    assert bo.room.playing


def test_a_late_arrival_watches_and_plays_the_next_round():
    network, ann, bo = room_of(2, idle)
    seed = network.begin()
    network.run(8000)
    late = network.join("Late")
    network.run(3000)
    assert (late.room.playing, late.room.round.own) == (True, {})
    bo.play = drop
    assert network.finish()
    assert summary(late.outcomes[seed]) == summary(ann.outcomes[seed])
    assert not late.outcomes[seed].played
    network.begin()
    assert len(late.room.round.plan.players) == 3


def test_the_tally_runs_on_through_matches():
    network, ann, bo = room_of(2, idle)
    ann.room.decide(ann.room.state._replace(goal=2))
    tallies = []
    for loser in (bo, ann, bo, ann):
        ann.play = bo.play = idle
        loser.play = drop
        network.begin()
        network.finish()
        tallies.append([(member.rounds, member.matches) for member in bo.room.state.members])
    assert tallies == [[(1, 0), (0, 0)], [(1, 0), (1, 0)], [(2, 1), (1, 0)], [(0, 1), (1, 0)]]


def test_two_who_top_out_together_draw():
    network, ann, bo = room_of(2, idle)
    seed = network.begin()
    assert network.finish()
    assert winners(ann, seed) == winners(bo, seed) == []
    assert [member.rounds for member in ann.room.state.members] == [0, 0]


def test_each_keeps_their_own_handling_and_the_race_has_the_same_pieces():
    network, ann, bo = room_of(2, idle)
    ann.room.decide(ann.room.state._replace(game="sprint").changing(ann.room.state.members[1]._replace(handicap=50)))
    network.begin()
    network.run(5000)
    games = [bo.room.round.logs[seat].game for seat in (0, 1)]
    assert [(game.handling.das, game.rules.goal_lines) for game in games] == [(53, 40), (55, 20)]
    assert games[0].stack.next == games[1].stack.next


@pytest.mark.parametrize(("handicap", "share"), [(0, 1), (50, 0.5)])
def test_attacks_arrive_as_garbage_less_the_handicap(handicap, share):
    network, ann, bo = room_of(2, seed=3)
    ann.room.decide(ann.room.state.changing(ann.room.state.members[1]._replace(handicap=handicap)))
    bo.play, ann.play, ann.pace = idle, careful, 200
    network.begin()
    assert network.run(60_000, lambda: ann.room.round.logs[0].game.stack.attack >= 4)
    ann.play = idle
    network.run(2000)
    sent = ann.room.round.logs[0].game.stack.attack
    assert sum(bo.room.round.board(1).stack.garbage.incoming) == int(sent * share)


def test_the_room_outlives_its_host():
    network, ann, bo, cyril = room_of(3)
    network.close(ann)
    network.run(GRACE + 3000)
    assert [page.room.hosting for page in (bo, cyril)].count(True) == 1
    assert sorted(names(bo)) == sorted(names(cyril)) == ["Bo", "Cyril"]
    seed = network.begin()
    assert network.finish()
    assert summary(bo.outcomes[seed]) == summary(cyril.outcomes[seed])


def test_a_reload_comes_back_to_the_same_board():
    network, ann, bo = room_of(2)
    network.begin()
    network.run(6000)
    ann.play = bo.play = idle
    board = bo.room.round.board(1).stack.board
    network.reload(bo, 10_000)
    network.run(14_000)
    assert board.rows
    assert bo.room.round.board(1).stack.board == ann.room.round.logs[1].game.stack.board == board
    assert abs(bo.room.round.board(1).time - ann.room.round.board(0).time) < 600


@pytest.mark.parametrize(("size", "says_so"), [(3, False), (2, True)])
def test_a_player_who_stays_away_forfeits_after_twenty_seconds(size, says_so):
    network, *others, last = room_of(size, idle)
    network.begin()
    network.run(5000)
    network.close(last, says_so)
    network.run(GRACE - 1000)
    assert others[0].room.round.plan.cuts == (None,) * size
    network.run(4000)
    assert [cut is not None for cut in others[0].room.round.plan.cuts].count(True) == 1


def test_a_page_that_hears_nobody_counts_nothing():
    network, ann, bo, cyril = room_of(3, idle)
    seed = network.begin()
    network.run(5000)
    for other in (bo, cyril):
        network.cut(ann, other, GRACE + 5000)
    bo.play = drop
    network.run(GRACE + 1000)
    assert (ann.room.trouble, ann.room.round, ann.outcomes) == ("void", None, {})
    network.run(10_000)
    assert winners(bo, seed) == winners(cyril, seed) == ["Cyril"]
    assert "Ann" in names(bo)


def test_a_lobby_that_is_cut_off_says_so_and_comes_together_again():
    network, ann, bo = room_of(2)
    network.cut(ann, bo, GRACE + 5000)
    network.run(GRACE + 2000)
    assert (ann.room.trouble, bo.room.trouble) == ("lost", "lost")
    network.run(6000)
    assert (ann.room.trouble, bo.room.trouble, names(bo)) == (None, None, ["Ann", "Bo"])


def test_a_log_goes_round_a_broken_line():
    network, _, bo, cyril = room_of(3)
    seed = network.begin()
    network.cut(bo, cyril)
    assert network.finish()
    assert summary(bo.outcomes[seed]) == summary(cyril.outcomes[seed])
    assert bo.room.round.plan.cuts == (None, None, None)


def test_leaving_forfeits_at_once():
    network, ann, bo = room_of(2, idle)
    seed = network.begin()
    network.run(5000)
    ann.room.leave(ann.now)
    ann.flush()
    ann.open = False
    assert network.finish(2000)
    assert (winners(bo, seed), names(bo), bo.room.hosting) == (["Bo"], ["Bo"], True)


def test_a_device_that_slept_catches_up():
    network, ann, bo = room_of(2, idle)
    network.begin()
    network.run(8000)
    bo.open = False
    bo.change_rate(0)
    network.stall(ann, bo, 6100)
    network.run(6000)
    bo.open = True
    bo.change_rate(1)
    bo.room.slept(6000, bo.now)
    network.run(15_000)
    assert ann.room.peers.fouls == bo.room.peers.fouls == {}
    assert abs(bo.room.round.board(1).time - ann.room.round.board(0).time) < 600


def test_a_removed_player_is_told_and_stays_out():
    network, ann, bo, cyril = room_of(3)
    ann.room.decide(ann.room.state.without(bo.room.me, "removed"))
    network.run(5000)
    assert bo.room.refusal == "removed"
    assert names(ann) == names(cyril) == ["Ann", "Cyril"]


def test_a_ninth_is_told_that_the_room_is_full():
    network, ann, *_ = room_of(3, bots=5)
    late = network.join("Late")
    network.run(3000)
    assert (late.room.refusal, len(names(ann))) == ("full", 8)


def test_another_release_is_named_on_both_sides():
    network, ann = room_of(1)
    other = network.join("Other", release="two")
    network.run(2000)
    assert (ann.room.trouble, other.room.trouble, names(ann)) == ("release", "release", ["Ann"])


def test_one_who_cannot_reach_the_host_is_told():
    network, ann, _ = room_of(2)
    late = network.join("Late")
    network.connect = lambda one, other, connect=network.connect: ann in (one, other) or connect(one, other)
    network.run(13_000)
    assert late.room.trouble == "unreachable"
