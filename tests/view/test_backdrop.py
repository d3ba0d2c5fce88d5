from math import inf

import numpy as np
import pygame
import pytest

from tests.core.helpers import QUAD, start, well
from tests.view.helpers import STILL, Shown
from tetris.host.protocol import Display
from tetris.profile import skins
from tetris.profile.skins import Place
from tetris.ui.inputs import Dial
from tetris.ui.widget import Kit
from tetris.view import text
from tetris.view.backdrop import postcard
from tetris.view.canvas import Canvas
from tetris.view.scenery import SCENERIES
from tetris.view.theme import contrast, theme_named
from tools.headless import Visit
from tools.pictures import tour

NAVY, WINE, MOSS = (16, 16, 64), (64, 16, 32), (16, 64, 32)
MARGIN = pygame.Rect(0, 0, 20, 486)


def colours_in(surface):
    packed = np.unique(pygame.surfarray.array2d(surface))
    return [surface.unmap_rgb(int(colour))[:3] for colour in packed]


def about_to_level_up(**style):
    game = start("IT", well(5), "marathon")
    game.stack.lines = 9
    return Shown(game, **style)


def test_a_mode_has_its_place_and_others_share_one():
    assert [Shown(start(mode=mode)).commonest(MARGIN) for mode in ("marathon", "sprint", "zen")] == [WINE, NAVY, NAVY]


def test_the_places_go_round_with_the_levels():
    shown = [Shown(start(mode="marathon", choice=level)) for level in (1, 2, 3)]
    assert [each.commonest(MARGIN) for each in shown] == [WINE, MOSS, WINE]


def test_a_new_levels_place_rises_a_little_in_each_frame_and_then_rests():
    shown = about_to_level_up().play(QUAD)
    risen = [frame.colours(MARGIN)[MOSS] // MARGIN.width for frame in shown.frames(900)]
    assert (risen[0], risen[-1]) == (0, MARGIN.height)
    assert 0 < max(np.diff(risen)) < MARGIN.height / 20
    assert shown.backdrop.add_to({}, shown.style, shown.layout, shown.game, shown.now) == inf
    row = shown.cell(0, 3).union(shown.cell(1, 4))
    assert shown.pixels(row) == Shown(start("T", mode="marathon", choice=2)).pixels(row)


def test_after_a_leap_through_a_replay_it_is_there_at_once():
    shown = about_to_level_up()
    before = shown.pixels(MARGIN)
    shown.game.stack.lines += 30
    shown.draw()
    assert shown.pixels(MARGIN) != before
    assert shown.backdrop.add_to({}, shown.style, shown.layout, shown.game, shown.now) == inf


def test_with_reduced_motion_it_is_there_at_once():
    assert set(about_to_level_up(**STILL).play(QUAD).colours(MARGIN)) == {MOSS}


def test_a_skin_can_name_every_scenery_and_they_all_differ():
    places = [Place(name, (20, 20, 90), (240, 90, 120), (255, 220, 160), (20, 10, 50)) for name in skins.SCENERIES]
    assert len({pygame.image.tobytes(postcard(place, 160, 90), "RGB") for place in places}) == len(SCENERIES)


@pytest.mark.parametrize("scenery", SCENERIES)
@pytest.mark.parametrize("size", [(1, 1), (40, 900), (2000, 30), (391, 845)])
def test_scenery_covers_a_screen_of_any_shape(scenery, size):
    assert (0, 0, 0) not in colours_in(postcard(Place(scenery, *[(200, 200, 200)] * 4), *size))


@pytest.mark.taste
@pytest.mark.parametrize("name", skins.files())
@pytest.mark.parametrize("colour_blind", [False, True])
def test_every_place_keeps_text_and_pieces_in_contrast(name, colour_blind):
    theme = theme_named(name, colour_blind)
    inks = (theme.text, theme.muted, theme.accent, theme.good, theme.danger)
    callouts = [*inks, *map(theme.readable, theme.pieces.values())]
    for place in {place for _, places in theme.skin.modes.values() for place in places}:
        for seen, colours, least in (
            (theme.behind_text(place), inks, 4.5),
            (theme.behind_text(place, plain=True), inks[:1], 4.5),
            (theme.behind_pieces(place), theme.pieces.values(), 3),
            (theme.behind_pieces(place), callouts, 4.5),
        ):
            grounds = colours_in(postcard(seen, 96, 64))
            assert min(contrast(colour, ground) for colour in colours for ground in grounds) >= least, place


def words_in_view(scene, inks, screen):
    """The line through the middle of each, unless a page has scrolled it out of sight."""
    covers = []
    for sprite, box in reversed([item for layer in scene.values() for item in layer]):
        middle = pygame.Rect(box[0] + 2, box[1] + box[3] // 2, box[2] - 4, 1).clip(screen)
        if sprite is None:
            covers.append(box)
        elif sprite in inks and middle and middle.collidelist(covers) < 0:
            yield *inks[sprite], middle


@pytest.mark.taste
@pytest.mark.parametrize("name", ["dark", "light"])
def test_all_text_on_every_screen_can_be_read_on_what_is_behind_it(name, monkeypatch):
    inks, rendered = {}, text._rendered

    def noted(string, size, colour, bold):
        sprite = rendered(string, size, colour, bold)
        inks[sprite[0]] = (string, colour)
        return sprite

    monkeypatch.setattr(text, "_rendered", noted)
    visit, bare, checked, unreadable = Visit(Display(800, 450)), pygame.Surface((800, 450)), 0, set()
    visit.app.settings.theme = name
    for screen in tour(visit):
        scene = visit.app.scene
        Canvas(bare, (0, 0, 0)).show({key: [item for item in scene[key] if item[0] not in inks] for key in scene})
        for string, colour, middle in words_in_view(scene, inks, bare.get_rect()):
            checked += 1
            if min(contrast(colour, ground) for ground in colours_in(bare.subsurface(middle))) < 4.5:
                unreadable.add((screen, string))
    assert (unreadable, checked > 300) == (set(), True)


@pytest.mark.taste
@pytest.mark.parametrize(("chosen", "worn"), [("dark", "retro"), ("high contrast", "high contrast")])
def test_retro_borrows_its_skin_and_its_music_until_it_is_left(chosen, worn):
    visit = Visit()
    visit.app.settings.theme = chosen
    visit.open("#play=retro&seed=1")
    visit.wait(2000)
    assert ("music", f"music-{skins.load(worn).music[0]}") in [call[:2] for call in visit.host.calls]
    visit.press("Escape")
    assert (visit.screen, visit.app.style.theme.skin) == ("paused", skins.load(worn))
    visit.app.home()
    assert visit.app.style.theme.skin == skins.load(chosen)


@pytest.mark.taste
@pytest.mark.parametrize("name", skins.files())
def test_a_switchs_two_states_differ_in_brightness(name):
    def middle(on):
        picture, kit = pygame.Surface((300, 48)), Kit(theme_named(name), 1)
        switch = Dial("Grid", on, (False, True), print).draw(kit, picture.get_rect(), False)
        Canvas(picture, kit.theme.background).show({"switch": switch})
        return picture.get_at((264, 24))[:3]

    assert contrast(middle(True), middle(False)) >= 3
