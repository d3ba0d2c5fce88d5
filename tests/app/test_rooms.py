"""A room's screens, on headless pages that are joined by a perfect network."""

import pytest

from tetris.formats import link
from tools.headless import DESKTOP, PHONE, Visit
from tools.wires import Wires

LINK = "#room=" + "0123456789abcdef" * 2


class Party:
    def __init__(self):
        self.wires = []

    def arrive(self, display=DESKTOP):
        visit = Visit(display, seed=len(self.wires))
        wires = Wires(visit, self.wires)
        visit.host.network = lambda: wires
        return visit

    def join(self, name, display=DESKTOP):
        visit = self.arrive(display)
        visit.app.settings.player_name = name
        visit.open(LINK)
        visit.choose("Join")
        self.wait(600)
        return visit

    def wait(self, milliseconds):
        for _ in range(milliseconds // 100):
            for wires in self.wires:
                wires.visit.host.time += 100
                wires.visit.frame()

    def press(self, visit, *codes):
        for code in codes:
            visit.key(code, True)
            visit.key(code, False)
            self.wait(200)

    def begin(self, *visits):
        self.wait(1500)
        for visit in visits:
            self.press(visit, "Enter")
        self.wait(3500)

    def top_out(self, visit):
        while visit.host.state()["status"] == "playing":
            self.press(visit, "Space")


@pytest.fixture
def party():
    return Party()


def reading(visit):
    return " | ".join(widget.spoken for widget, _ in visit.app.top.page.sheet.places)


def test_a_room_is_made_only_by_its_button_and_shared_as_a_link(party):
    visit = party.arrive()
    visit.app.home()
    visit.choose("Versus", "Play a friend")
    assert "relay.example" in reading(visit)
    assert party.wires[0].secret is None
    visit.choose("Make a room", "Send the link")
    assert visit.screen == "lobby"
    assert len(party.wires[0].secret) == 32
    assert ("share", f"{visit.host.address}#room={party.wires[0].secret}") in visit.host.calls


@pytest.mark.parametrize("text", [LINK.upper(), f"Join me: https://example.org/{LINK}!", LINK.replace("#", "%23")])
def test_a_link_opens_however_it_was_passed_on(party, text):
    visit = party.arrive()
    visit.open(text, "clipboard")
    visit.choose("Join")
    assert party.wires[0].secret == LINK[6:]


def test_a_short_link_and_a_copy_without_rooms_say_so(party):
    visit, without = party.arrive(), Visit()
    visit.open(LINK[:-1])
    without.open(LINK)
    assert "cut short" in reading(visit)
    assert "only on the website" in reading(without)


def test_a_round_goes_on_under_a_menu_and_is_kept_to_be_watched(party):
    ann, bo = party.join("Ann {name}"), party.join("<b>Bo %s", PHONE)
    party.begin(ann, bo)
    assert ann.screen == bo.screen == "game"
    party.press(ann, "Escape")
    ann.notice("blur")
    party.top_out(bo)
    party.wait(2500)
    assert ann.screen == bo.screen == "lobby"
    assert "You win" in reading(ann)
    assert "Ann {name} wins" in reading(bo)
    assert "<b>Bo %s: Attack 0, Pieces/s" in reading(ann)
    assert "Ann {name}, won 1" in reading(bo)
    assert [(each.won, each.ranked) for each in bo.app.records.standing("versus").latest()] == [(False, False)]

    bo.choose("Watch or review")
    bo.settle()
    bo.press("KeyT")
    assert bo.screen == "result"
    bo.choose("Replay")
    assert bo.screen == "viewer"


@pytest.mark.parametrize(("steps", "mode", "dial"), [(0, "Versus", "Opponent"), (1, "Sprint", "Lines")])
def test_a_round_is_listed_apart_from_its_modes_other_games(party, steps, mode, dial):
    ann, bo = party.join("Ann"), party.join("Bo")
    ann.choose(*["Game"] * steps)
    ann.app.top.page.refresh(refocus=True)
    party.begin(ann, bo)
    party.top_out(bo)
    party.wait(2500)
    ann.app.home()
    ann.choose("Records", mode)
    ann.settle()
    assert ann.element("slider", dial).value == "Room"
    assert "unranked" in reading(ann)
    assert "medal" not in reading(ann)


def test_a_late_arrival_watches_any_board_and_then_plays(party):
    ann, bo = party.join("Ann"), party.join("Bo")
    party.begin(ann, bo)
    late = party.join("Late", PHONE)
    assert late.app.top.spoken() == "Watching Ann"
    party.press(late, "ArrowRight", "Space")
    assert late.app.top.spoken() == "Watching Bo"
    party.press(bo, "Escape")
    bo.choose("Give up")
    party.wait(2500)
    assert late.app.profile.summary()["games"] == 0
    party.begin(ann, bo, late)
    assert len(late.host.state()["others"]) == 2


def test_bots_play_and_nobody_waits_for_them_to_finish(party):
    ann = party.join("Ann")
    ann.choose(*["Add a bot"] * 7)
    assert "Add a bot" not in reading(ann)
    ann.app.top.page.refresh(refocus=True)
    party.begin(ann)
    party.wait(4000)
    boards = [tuple(other["board"]) for other in ann.host.state()["others"]]
    assert all(boards)
    assert len(set(boards)) > 4
    party.top_out(ann)
    party.wait(2000)
    assert ann.app.top.spoken().startswith("Watching")
    party.wait(15_000)
    assert ann.screen == "lobby"
    assert [other["status"] for other in ann.host.state()["others"]].count("won") == 1

    friend = Visit(PHONE, link=link.to_replay(ann.app.top.in_hand()[0]))
    friend.settle()
    assert friend.host.state()["others"] == ann.host.state()["others"]
    friend.choose("Replay")
    assert len(friend.app.top.stage.layout.crowd) == 7


def test_a_name_that_is_typed_in_the_room_reaches_the_others(party):
    ann, bo = party.join("Ann"), party.join("Bo")
    bo.choose("Bo")
    bo.find("Your name")[0].entry.take("Boris")
    party.wait(500)
    assert ann.find("Boris")


def test_a_made_up_name_outlasts_a_reload(party):
    ann, before = party.join("Ann"), party.join("")
    name, memory = before.app.top.connection.room.name, {}
    party.wires[1].remember = memory.__setitem__
    party.wires[1].report("closing")
    party.wires[0].report("disconnected", "1")
    party.wait(100)
    party.wires[1].close()
    after = party.arrive()
    party.wires[2].recall = memory.get
    after.open(LINK)
    party.wait(1000)
    assert after.find(name)[0].spoken == f"{name}, You · Not ready"
    assert ann.find(name)


def test_no_two_bots_have_one_name(party):
    ann = party.join("Ann")
    ann.host.new_seed = iter(range(256, 2048, 256)).__next__  # which all make up the same
    ann.choose(*["Add a bot"] * 7)
    assert len({member.name for member in ann.app.top.connection.room.state.members}) == 8


def test_the_host_sets_a_bots_strength_and_reads_its_handicap_in_their_language(party):
    ann = party.join("Ann")
    ann.choose("Add a bot")
    ann.choose(ann.app.top.connection.room.state.members[1].name, "Strength")
    assert ann.element("slider", "Strength").value == "Regular"
    ann.app.settings.language = "tr"
    party.wait(100)
    assert "%0" in [element.value for element in ann.elements]


def test_the_host_sets_a_race_with_a_handicap_and_removes_a_player(party):
    ann, bo, cyril = party.join("Ann"), party.join("Bo"), party.join("Cyril")
    ann.choose("Cyril", "Remove")
    ann.choose("Bo")
    for _ in range(5):
        ann.find("Handicap")[0].act("right")
        party.wait(100)
    ann.notice("back")
    ann.find("Game")[0].act("right")
    party.wait(500)
    assert "The host has removed you." in reading(cyril)
    assert party.wires[2].secret is None
    party.begin(ann, bo)
    assert [game.rules.goal_lines for game in bo.app.top.games] == [20, 40]
