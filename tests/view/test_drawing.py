import pygame
import pytest

from tests.games import bot_game
from tetris.core.modes import Setup
from tetris.formats import file
from tetris.formats.file import Replay
from tetris.host.events import Key
from tetris.host.protocol import Display
from tetris.view import effects, reactions, shards, tiles
from tetris.view.canvas import Canvas
from tools.headless import Visit
from tools.pictures import tour

SMALL = [Display(568, 320), Display(400, 710, 1.25, touch=True)]


def check_every_frame(visit):
    """What has been presented, area by area, must be what drawing the whole scene afresh gives."""
    host, frames = visit.host, []
    screen = host.surface.copy()

    def check():
        for area in host.presented:
            screen.blit(host.surface, area, area)
        fresh = pygame.Surface(screen.get_size())
        Canvas(fresh, visit.app.style.theme.background).show(visit.app.scene)
        assert screen.get_buffer().raw == fresh.get_buffer().raw, f"on {visit.screen} at {host.time}"
        frames.append(sum(area.width * area.height for area in host.presented))

    visit.after_frame = check
    return frames


def watch(replay, display=SMALL[0], speed_ups=0):
    visit = Visit(display)
    visit.open(file.dumps(replay), "file")
    visit.settle()
    visit.choose("Replay", *["Speed"] * speed_ups)
    return visit


@pytest.mark.parametrize("display", SMALL)
@pytest.mark.parametrize("mode", ["marathon", "sprint", "versus"])
def test_drawing_only_changes_gives_a_full_redraws_pixels_over_a_whole_game(display, mode):
    played = bot_game(mode, 45, 4, choice=3 * (mode == "versus"))
    topped_out = [*played.inputs, *((played.end + 300 * count, "hard") for count in range(1, 25))]
    visit = watch(played._replace(inputs=topped_out, end=topped_out[-1][0]), display, speed_ups=2)
    frames = check_every_frame(visit)
    visit.wait(topped_out[-1][0] / 4 + 1000)
    assert visit.app.top.game.status != "playing"
    assert sum(frames) < 0.25 * len(frames) * display.width * display.height


@pytest.mark.parametrize("display", SMALL)
def test_every_screen_draws_as_a_full_redraw_would_and_keeps_within_the_display(display):
    visit = Visit(display)
    check_every_frame(visit)
    for name in tour(visit):
        boxes = [pygame.Rect(box) for layer in visit.app.scene.values() for _, box in layer]
        assert all(box.left >= 0 and box.right <= display.width for box in boxes), name


def test_a_still_screen_asks_for_no_frames():
    visit = Visit()
    visit.wait(200)
    assert visit.wake_at == float("inf")
    visit.press("Enter", "Space", "Escape")
    assert (visit.screen, visit.wake_at) == ("paused", float("inf"))


def test_a_frame_in_which_only_the_clock_changes_redraws_only_digits():
    visit = Visit(link="#play=sprint&seed=1")
    visit.wait(1900)
    [area] = visit.host.presented
    assert visit.app.top.stage.layout.stats[0].inflate(8, 16).contains(area)


@pytest.mark.parametrize(("mode", "first", "step"), [("sprint", "0:01.0", 0.1), ("ultra", "1:58.9", -0.1)])
def test_a_running_clock_shows_every_tenth_in_few_frames(mode, first, step):
    visit, shown = Visit(link=f"#play={mode}&seed=1"), []
    visit.wait(2500)
    visit.app.top.stage._hud._stats[0] = lambda index, stat: shown.append(stat[1]) or []
    visit.wait(2000)
    tenths = list(dict.fromkeys(shown))[:18]
    assert tenths == [f"{first[:2]}{float(first[2:]) + count * step:04.1f}" for count in range(18)]
    assert len(shown) < 25


def test_a_paused_replay_shows_its_clock_to_the_millisecond():
    visit, shown = Visit(), []
    visit.open(file.dumps(Replay(Setup("sprint", 1), [(1234, "hard"), (9000, "hard")], 9000)), "file")
    visit.settle()
    visit.choose("Replay")
    visit.app.top.stage._hud._stats[0] = lambda index, stat: shown.append(stat[1]) or []
    visit.wait(150)
    visit.choose("Next piece")
    assert (shown[0], shown[-1]) == ("0:00.0", "0:01.234")


def test_a_late_frame_shows_the_players_well_and_leaves_the_rest_for_the_next(monkeypatch):
    visit = Visit(Display(2560, 1440, 2), link="#play=sprint&seed=1")
    visit.app.settings.motion = "reduced"
    visit.wait(2000)
    visit.press("Space")  # the first prompt goes
    host, layout = visit.host, visit.app.top.stage.layout
    monkeypatch.setattr(host, "now", lambda: vars(host).update(time=host.time + 8) or host.time)

    def stale():
        fresh = pygame.Surface(host.surface.get_size())
        Canvas(fresh, visit.app.style.theme.background).show(visit.app.scene)
        return [
            name
            for name, area in (("well", layout.well.area), ("next", layout.next))
            if len({pygame.image.tobytes(each.subsurface(area), "RGB") for each in (fresh, host.surface)}) > 1
        ]

    host.events.append(Key(host.time, "Space", True))
    wake_at = visit.app.frame()
    assert (stale(), host.profile()["saved"][0]["pieces"], wake_at) == (["next"], 1, visit.app.now)
    host.time += 50
    visit.app.frame()  # with no work between the two
    assert (stale(), host.profile()["saved"][0]["pieces"]) == ([], 2)


def test_a_large_change_is_spread_over_two_late_frames():
    surface = pygame.Surface((1000, 1000))
    canvas, red = Canvas(surface, (0, 0, 0)), {"effect": [((255, 0, 0), (0, 0, 1000, 1000))]}
    canvas.show({})
    first = canvas.show(red, urgent=["piece"], is_late=lambda: True)
    assert 0 < sum(area.w * area.h for area in first) <= 250_000
    assert surface.get_at((999, 999))[:3] == (0, 0, 0)
    canvas.show(red, urgent=["piece"], is_late=lambda: True)
    assert (pygame.image.tobytes(surface, "RGB"), canvas.owed) == (b"\xff\0\0" * 1_000_000, [])


@pytest.mark.parametrize("mode", ["zen", "retro"])
def test_no_piece_is_first_drawn_in_a_frame_of_play(mode):
    tiles.tile.cache_clear()
    tiles.outline_tile.cache_clear()
    visit = Visit(Display(1234, 777), link=f"#play={mode}&seed=1")
    visit.wait(2000)
    assert (visit.host.replay()["inputs"], visit.host.state()["pieces"]) == ([], 0)
    drawn = tiles.tile.cache_info().misses, tiles.outline_tile.cache_info().misses
    visit.press(*["ArrowUp"] * 4)
    assert (tiles.tile.cache_info().misses, tiles.outline_tile.cache_info().misses) == drawn


def test_nothing_flashes_more_than_three_times_a_second(monkeypatch):
    flashes = set()

    def noted(effect):
        return lambda lock, at: (flashes.add(at.now), effect(lock, at))[1]

    calm = (effects.streak, effects.thud, effects.wipe, shards.shatter, shards.ring, shards.fountain)
    table = [(*row, effect if effect in calm else noted(effect)) for *row, effect in reactions.ON_LOCK]
    monkeypatch.setattr(reactions, "ON_LOCK", table)
    watch(bot_game(), speed_ups=3).wait(6000)
    times = sorted(flashes)
    assert len(times) > 6
    assert all(fourth - first > 1000 for first, fourth in zip(times, times[3:], strict=False))


@pytest.mark.parametrize(
    ("system", "setting", "moves"),
    [(False, "system", True), (True, "system", False), (True, "full", True), (False, "reduced", False)],
)
def test_reduced_motion_follows_the_system_and_can_be_set(system, setting, moves):
    visit = watch(Replay(Setup("zen", 1), [(100, "hard")], 5000), Display(568, 320, reduced_motion=system))
    visit.app.settings.motion = setting
    visit.wait(150)
    assert any(isinstance(key, effects.Effect) for key in visit.app.scene) == moves
