"""Shares the screen among the players and any panel, and chooses the best plan for each share."""

from math import ceil

from pygame import Rect

from tetris.core.pieces import WIDTH
from tetris.host.protocol import Display
from tetris.layout import MIN_TARGET, SKY, TAG, Layout, Needs, Well, menu_unit, name_height, safe_area
from tetris.layout.plan import PAD, Plan

_PANEL_WIDTH = 380
_WORTH_EVENNESS = 0.85  # the share of its size that the first well must keep


def arrange(display: Display, needs: Needs) -> Layout:
    area = safe_area(display)
    if needs.crowd:
        return _with_crowd(display, needs, area)
    layout = _arrange_in(display, needs, area)
    if needs.even:
        return _side_by_side(display, needs, area)
    if needs.rival and not (needs.buttons or needs.panel) and area.width > area.height:
        even = _side_by_side(display, needs, area)
        legible = _legibility(even, needs) >= display.ratio
        return even if legible and even.well.cell >= _WORTH_EVENNESS * layout.well.cell else layout
    return layout


def _side_by_side(display: Display, needs: Needs, area: Rect) -> Layout:
    """Two like halves. Only the first has the tools."""
    height, gap = max(round(TAG * display.ratio), min(area.height // 26, area.width // 30)), ceil(2 * display.ratio)
    half = Rect(0, area.top, min(area.width // 2, area.height * 11 // 10), area.height - height - gap)
    sides = []
    for left in (area.centerx - half.width, area.centerx):
        side = _arrange_in(display, needs._replace(rival=False), half.move(left, 0), roomy=area.width > area.height)
        whole = side.well.extent
        sides.append(side._replace(tag=Rect(whole.left, whole.bottom + gap, whole.width, height)))
    return sides[0]._replace(second=sides[1]._replace(tools=()))


def _with_crowd(display: Display, needs: Needs, area: Rect) -> Layout:
    """It goes in a band above the game or a block beside it; in landscape, any buttons keep their corners."""
    ratio, gap = display.ratio, ceil(4 * display.ratio)
    inner = area.inflate(-2 * gap, -2 * gap)
    if area.width > area.height and needs.buttons and not needs.panel:
        layout, half = _arrange_in(display, needs, area), ceil(needs.crowd / 2)
        parts = [layout.well.extent, *layout.stats, *layout.tools, *filter(None, (layout.hold, layout.next))]
        width = min(part.left for part in parts) - gap - inner.left
        left = Rect(inner.topleft, (width, min(each.top for each in layout.buttons.values()) - gap - inner.top))
        if width >= 2 * MIN_TARGET * ratio and (right := left.move(inner.width - width, 0)).collidelist(parts) < 0:
            wells = _grid(left, half, needs.rows, ratio) + _grid(right, half, needs.rows, ratio)
            return layout._replace(crowd=wells[: needs.crowd])
    if area.width > area.height and not needs.buttons:
        least = area.height * (1.9 if needs.panel else 1.05)
        room = Rect(0, inner.top, min(max(area.width - least, area.width / 4), 0.9 * area.height), inner.height)
        wells = _grid(room, needs.crowd, needs.rows, ratio)
        start, width = wells[0].extent.left, max(well.extent.right for well in wells) - wells[0].extent.left
        spare = max(0, round(inner.width - width - least)) // 2
        wells = tuple(Well(well.area.move(inner.right - spare - width - start, 0), well.cell) for well in wells)
        rest = Rect(area.left + spare, area.top, inner.width - width - 2 * spare, area.height)
    else:
        room = Rect(inner.topleft, (inner.width, max(area.height // 6, round(64 * ratio))))
        wells = _grid(room, needs.crowd, needs.rows, ratio)
        rest = Rect(area.left, room.bottom, area.width, area.bottom - room.bottom)
    return _arrange_in(display, needs, rest)._replace(crowd=wells)


def _grid(room: Rect, count: int, rows: int, ratio: float) -> tuple[Well, ...]:
    """The largest wells that fit, in the middle of the room."""

    def pitch(cell: int) -> tuple[int, int]:
        whole, gap = Well(Rect(0, 0, WIDTH * cell, rows * cell), cell).extent, max(round(2 * ratio), cell * 2 // 3)
        return whole.width + gap, whole.height + name_height(cell, ratio) + gap

    cell = max(1, room.height // (rows + SKY))
    while cell > 1 and (room.width // pitch(cell)[0]) * (room.height // pitch(cell)[1]) < count:
        cell -= 1
    width, height = pitch(cell)
    down = ceil(count / max(1, room.width // width))
    across = ceil(count / down)
    left = room.centerx - across * width // 2 + (width - WIDTH * cell) // 2
    top = room.centery - down * height // 2 + SKY * cell
    corners = ((left + index % across * width, top + index // across * height) for index in range(count))
    return tuple(Well(Rect(corner, (WIDTH * cell, rows * cell)), cell) for corner in corners)


def _arrange_in(display: Display, needs: Needs, area: Rect, roomy: bool = False) -> Layout:
    """Of the arrangements that can be read, the one with the largest well; failing that, the most legible.

    If it is to be `roomy`, the wide one will do whenever its well is nearly the largest.
    """
    unit = menu_unit(display)
    pixel = min(unit, display.ratio)
    blank = Layout(display.ratio, Well(area, 0), None, None, (), (), {}, None, Rect(area.bottomleft, (0, 0)))
    whole = Plan(area, pixel, needs, blank)
    plans = [whole]
    if needs.panel:
        height = min(round(needs.panel * unit), area.height * 11 // 20)
        panel = Rect(area.left, area.bottom - height, area.width, height)
        above = Rect(area.topleft, (area.width, area.height - height))
        plans = [Plan(above, pixel, needs, blank._replace(panel=panel))]
        if area.width > area.height:
            plans.insert(0, _beside_panel(whole, area, round(_PANEL_WIDTH * unit)))
    layouts = [each for plan in plans for each in (plan.wide(), plan.narrow(True), plan.narrow(False), plan.flanked())]
    best = max(layouts, key=lambda layout: (min(1, _legibility(layout, needs) / pixel), layout.well.cell))
    wide = layouts[0]
    return wide if roomy and _legibility(wide, needs) >= pixel and wide.well.cell >= 0.9 * best.well.cell else best


def _beside_panel(whole: Plan, area: Rect, widest: int) -> Plan:
    needs, blank, gap, height = whole.needs, whole.blank, whole.gap, area.height
    if needs.buttons:  # they stay in the corners, under the tools on one side and the panel on the other
        pad = max(2 * whole.target + gap, min(round(PAD * whole.pixel), area.height // 3, area.width // 6))
        height -= pad + 2 * gap
        column = Rect(whole.area.topleft, (pad, ceil(needs.tools / 2) * (whole.target + gap) - gap))
        tools = tuple(whole.tools(column, needs.tools, whole.target))
        blank, needs = blank._replace(buttons=whole.corner_pads(pad), tools=tools), needs._replace(buttons=(), tools=0)
        area = Rect(column.right, area.top, area.right - column.right, area.height)
    width = min(widest, area.width // 2)
    spare = max(0, area.width - width - round(area.height * (1.6 if needs.rival else 1.05))) // 2
    panel = Rect(area.right - spare - width, area.top, width, height)
    room = Rect(area.left + spare, area.top, panel.left - area.left - spare, area.height)
    return Plan(room, whole.pixel, needs, blank._replace(panel=panel))


def _legibility(layout: Layout, needs: Needs) -> float:
    """How many times larger than it need be, in CSS pixels, the worst part is."""
    shares = [layout.well.cell / 10, *(min(stat.width / 56, stat.height / 30) for stat in layout.stats)]
    shares += [layout.rival.cell / 4] if layout.rival else []
    for box, pieces in ((layout.hold, 1), (layout.next, needs.previews)):
        shares += [box.height / (20 + 15 * pieces)] if box else []  # its label, and cells of 6
    return min(shares)
