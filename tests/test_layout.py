from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tetris.core.handling import BUTTONS
from tetris.host.protocol import Display
from tetris.layout import MIN_TARGET, Needs, name_height, safe_area
from tetris.layout.arranging import arrange

NEEDS = [
    Needs(),
    Needs(rival=True),
    Needs(stats=3, tools=4),
    Needs(20, 0, False, 3),
    Needs(18, 1, False),
    Needs(tools=0, panel=176),
    Needs(tools=0, panel=176, rival=True),
    Needs(stats=0, panel=104),
    Needs(20, 0, False, 0, tools=0, panel=460),
    Needs(stats=3, tools=4, rival=True),
    Needs(stats=0, tools=4, panel=104),
]
PHONES = [(320, 568), (360, 640), (375, 667), (390, 664), (390, 844), (412, 915), (430, 932)]
sizes = st.tuples(
    st.integers(320, 430) | st.integers(320, 1100) | st.integers(320, 2160),
    st.integers(454, 700) | st.integers(568, 1100) | st.integers(568, 3840),
)


def display(size, ratio, notch=False):
    width, height = (round(side * ratio) for side in size)
    insets = (47, 0, 34, 0) if height > width else (0, 47, 21, 47)
    return Display(width, height, ratio, tuple(round(inset * ratio) * notch for inset in insets))


@settings(derandomize=True, deadline=None, max_examples=2000, database=None)
@given(
    sizes, st.booleans(), st.sampled_from([1, 1.1, 1.25, 1.5, 2, 2.625, 3]), st.sampled_from(NEEDS), st.integers(0, 2)
)
@example((320, 568), True, 1, Needs(stats=3, tools=4), 1)
@example((320, 568), False, 1, Needs(stats=3, tools=4), 1)
@example((320, 568), True, 3, Needs(rival=True), 2)
@example((320, 454), False, 2, Needs(stats=3, tools=4), 1)
@example((320, 568), True, 2, Needs(tools=0, panel=176, rival=True), 0)
@example((320, 568), True, 2, Needs(stats=0, panel=104), 1)
def test_nothing_clips_overlaps_or_is_too_small_to_read(size, turned, ratio, needs, buttons):
    if turned:  # a browser's bars take from the height, never from the width
        size = (max(568, size[1]), size[0])
    screen = display(size, ratio, notch=max(size) >= 812 and min(size) >= 375)
    if needs.tools:
        needs = needs._replace(buttons=BUTTONS * bool(buttons), left_handed=buttons == 2)
    layout = arrange(screen, needs)
    targets = [*layout.tools, *layout.buttons.values()]
    others = [layout.hold, layout.next, layout.rival and layout.rival.extent, layout.panel, layout.callouts]
    if second := layout.second:
        assert second.tag.height >= 14 * ratio - 1 <= min(second.hold.height, second.next.height)
        others += [layout.tag, second.tag, second.hold, second.next, second.callouts, *second.stats]
    parts = [layout.well.extent, *targets, *layout.stats, *filter(None, others)]
    assert all(part.width > 0 < part.height and safe_area(screen).contains(part) for part in parts)
    assert not any(first.colliderect(second) for first, second in combinations(parts, 2))
    assert all(min(target.size) >= MIN_TARGET * ratio for target in targets)
    assert (len(layout.stats), len(layout.tools), set(layout.buttons)) == (needs.stats, needs.tools, set(needs.buttons))
    assert layout.well.area.size == (10 * layout.well.cell, needs.rows * layout.well.cell)
    assert bool(layout.rival) == needs.rival

    assert layout.well.cell >= (10 if needs.tools or needs.stats else 8) * ratio - 1  # Handling's only shows the way
    assert not layout.rival or layout.rival.cell >= 4 * ratio - 1
    assert not layout.hold or layout.hold.height >= 35 * ratio
    assert not layout.next or layout.next.height >= (20 + 15 * needs.previews) * ratio
    assert all(stat.width >= 56 * ratio and stat.height >= 30 * ratio for stat in layout.stats)


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("ratio", [1, 2, 2.625, 3])
@pytest.mark.parametrize("needs", NEEDS[:5])
def test_on_a_phone_the_well_is_70_percent_of_the_width(size, ratio, needs):
    screen = display(size, ratio, notch=size[1] > 800)
    assert arrange(screen, needs).well.area.width >= 0.7 * screen.width


@pytest.mark.parametrize("size", [*PHONES, *(size[::-1] for size in PHONES), (768, 1024), (1024, 768), (1280, 720)])
@pytest.mark.parametrize("crowd", [2, 3, 4, 7])
@pytest.mark.parametrize("needs", [Needs(), Needs(buttons=BUTTONS), Needs(tools=0, panel=176)])
def test_a_crowd_and_its_names_fit_beside_the_game(size, crowd, needs):
    screen = display(size, 2, notch=max(size) >= 812 and min(size) >= 375)
    layout = arrange(screen, needs._replace(crowd=crowd))
    named = [well.extent.union(well.extent.move(0, name_height(well.cell, 2))) for well in layout.crowd]
    parts = [layout.well.extent, *named, *layout.tools, *layout.buttons.values(), *layout.stats]
    parts += filter(None, (layout.hold, layout.next, layout.panel))
    assert len(named) == crowd
    assert all(safe_area(screen).contains(part) for part in parts)
    assert not any(first.colliderect(second) for first, second in combinations(parts, 2))
    assert min(well.cell for well in layout.crowd) >= 5
    assert layout.well.cell >= (14 if needs.panel else 18)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_on_a_desktop_the_well_is_nearly_the_whole_height(size):
    assert arrange(display(size, 1), Needs()).well.area.height >= 0.88 * size[1]


@pytest.mark.parametrize("size", [*PHONES, *(size[::-1] for size in PHONES), (768, 1024), (1024, 768), (3440, 1440)])
def test_two_who_play_on_one_screen_have_like_boards(size):
    screen = display(size, 2)
    first = arrange(screen, Needs(stats=3, rival=True, even=True))
    sides = [[each.well.extent, each.hold, each.next, each.tag, *each.stats] for each in (first, first.second)]
    parts = [*sides[0], *sides[1], *first.tools]
    assert [part.size for part in sides[0]] == [part.size for part in sides[1]]
    assert all(safe_area(screen).contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
    assert first.well.cell >= 16


def test_left_handed_buttons_are_mirrored_but_left_stays_left():
    right, left = (
        arrange(display((390, 844), 2), Needs(buttons=BUTTONS, left_handed=hand)).buttons for hand in (False, True)
    )
    assert right["left"].x < right["right"].x < right["ccw"].x < right["hard"].x
    assert left["hard"].x < left["cw"].x < left["left"].x < left["right"].x
