"""The ways to set out one well, with what stands around it, in a rectangle."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from tetris.core.pieces import WIDTH
from tetris.layout import MIN_TARGET, SKY, TAG, Layout, Needs, Well

# Two pads of four on-screen buttons, each from its top left.
_PADS = (("hold", "soft", "left", "right"), ("flip", "hard", "ccw", "cw"))
PAD = 168  # the largest side of one, in CSS pixels


class Plan:
    def __init__(self, area: Rect, pixel: float, needs: Needs, blank: Layout) -> None:
        self.pixel, self.needs, self.blank = pixel, needs, blank
        self.gap = ceil(4 * pixel)
        self.area = area.inflate(-2 * self.gap, -2 * self.gap)
        self.target = ceil(MIN_TARGET * pixel)

    def wide(self) -> Layout:
        """Hold and statistics on the left, the queue on the right, and any buttons in the corners."""
        area, needs, gap = self.area.copy(), self.needs, self.gap
        least_side = 2 * self.target + gap
        buttons: dict[str, Rect] = {}
        pad = 0
        if needs.buttons:
            pad = max(
                least_side, min(round(PAD * self.pixel), (area.width - area.height // 2) // 2 - least_side - 6 * gap)
            )
            buttons = self.corner_pads(pad)
            area.inflate_ip(-2 * (pad + gap), 0)
        beside = 6 if needs.rival and not needs.buttons else 0  # the least room for the rival, in cells
        cell = self._cell(area.height, area.width / (21.4 + beside), (area.width - 2 * least_side) / (11.4 + beside))
        side, space = max(least_side, 5 * cell), cell * 2 // 3
        half = 5 * cell + space + side
        room = min(area.width - 2 * half, 11 * cell + space) if beside else 0
        well = self._well(cell, area.centerx - room // 2 - 5 * cell, area)
        left = Rect(well.area.left - space - side, well.area.top, side, well.area.height)
        right = left.move(left.width + 2 * space + well.area.width, 0)
        stat = max(round(36 * self.pixel), cell * 2)
        hold, spare, *stats = _split(left, [max(stat, 4 * cell) if needs.hold else 0, -1, *[stat] * needs.stats], gap)
        tool = max(self.target, min(side // 2 - gap, cell * 3 // 2))
        tools = self.tools(right, needs.tools, tool)
        floor = tools[0].top - gap if tools else right.bottom
        queue = Rect(right.topleft, (side, min(floor - right.top, round(cell * (1.4 + 2.6 * needs.previews)))))
        rival = None
        if beside:
            rival = self._fitted(Rect(right.right + space, area.top, room - space, well.extent.bottom - area.top), cell)
        elif needs.rival:
            rival = self._fitted(Rect(self.area.right - pad, area.top, pad, area.height - pad - gap), cell)
        layout = self._layout(well, hold, queue, stats, tools, buttons, rival)
        return layout._replace(callouts=spare if spare.height >= 4 * cell >= 80 * self.pixel else None)

    def narrow(self, bar: bool) -> Layout:
        """One column beside the well, any buttons below, and the statistics in a bar above or in the column."""
        (area, buttons), needs, gap, target = self._above_buttons(), self.needs, self.gap, self.target
        top = target + gap if bar else 0
        least_side = round(64 * self.pixel)
        widest = ceil(0.07 * (area.width + 2 * gap)) if needs.rival else area.width / 12.7  # a rival gets all but 70%
        cell = self._cell(area.height - top, widest, (area.width - least_side) / 10.55)
        space = cell // 3 + 2
        side = max(least_side, min(4 * cell, area.width - 10 * cell - space - 2 * max(2, cell // 10)))
        well = self._well(cell, area.centerx - (10 * cell + space + side) // 2 + cell // 10, area.move(0, top // 2))
        whole = well.extent
        column = Rect(well.area.right + space, whole.top, min(side, area.right - well.area.right - space), whole.height)
        if bar:
            strip = Rect(whole.left, whole.top - top, column.right - whole.left, target)
            pause = Rect(column.right - target, strip.top, target, target)
            stats = _share(Rect(strip.topleft, (pause.left - gap - strip.left, target)), needs.stats, gap)
            column = Rect(column.left, well.area.top, column.width, well.area.height)
        else:
            pause = Rect(column.topleft, (column.width, target))
            column = Rect(column.left, pause.bottom + gap, column.width, column.height - target - gap)
        tools = self.tools(column, max(0, needs.tools - 1), target)
        column.height -= column.bottom + gap - tools[0].top if tools else 0
        box = column.width * 9 // 10
        pitch = 0.5 if needs.rival and not bar else 0.68
        heights = [box if needs.hold else 0, round(box * (0.35 + pitch * needs.previews)) if needs.previews else 0, -1]
        heights += [self._rival_height(column.width)]
        if not bar:  # the pieces can shrink and still be told apart, but figures cannot
            stat = min(max(round(36 * self.pixel), column.width * 2 // 5), column.height // 2 // max(1, needs.stats))
            column.height -= needs.stats * (stat + gap)
            stats = [
                Rect(column.left, column.bottom + gap + row * (stat + gap), column.width, stat)
                for row in range(needs.stats)
            ]
        hold, queue, _, beside = _split(column, heights, gap)
        rival = self._fitted(beside, cell) if needs.rival else None
        return self._layout(well, hold, queue, stats, [pause, *tools][: needs.tools], buttons, rival)

    def flanked(self) -> Layout:
        """A slim column on either side, where the screen is too short for one to hold everything."""
        (area, buttons), needs, gap = self._above_buttons(), self.needs, self.gap
        least_side = round(60 * self.pixel)
        cell = self._cell(area.height, (area.width - 2 * least_side - 4) / 10.7)
        space = cell // 3 + 2
        side = min((area.width - 10 * cell) // 2 - space, max(least_side * 3 // 2, 4 * cell))
        well = self._well(cell, area.centerx - 5 * cell, area)
        left = Rect(well.area.left - space - side, well.extent.top, side, well.extent.height)
        right = left.move(side + 2 * space + well.area.width, 0)
        tools = [Rect(right.topleft, (side, self.target))] if needs.tools else []
        right = Rect(right.left, tools[0].bottom + gap, side, right.height - self.target - gap) if tools else right
        others = max(0, needs.tools - 1)
        on_left = (others + 1) // 2 if needs.rival or not needs.stats else others // 2
        for column, count in ((left, on_left), (right, others - on_left)):
            if foot := self.tools(column, count, self.target):
                tools, column.height = tools + foot, foot[0].top - gap - column.top
        box, stat = min(side, least_side), round(36 * self.pixel)
        hold, _, *stats = _split(left, [box if needs.hold else 0, -1, *[stat] * needs.stats], gap)
        previews = round(box * (0.35 + 0.45 * needs.previews)) if needs.previews else 0
        queue, _, beside = _split(right, [previews, -1, self._rival_height(box)], gap)
        rival = self._fitted(beside, cell) if needs.rival else None
        return self._layout(well, hold, queue, stats, tools, buttons, rival)

    def corner_pads(self, width: int, height: int = 0) -> dict[str, Rect]:
        corner = Rect(self.area.left, self.area.bottom - (height or width), width, height or width)
        return self._pads(corner, corner.move(self.area.width - width, 0))

    def _above_buttons(self) -> tuple[Rect, dict[str, Rect]]:
        area, gap = self.area, self.gap
        if not self.needs.buttons:
            return area, {}
        height = 2 * max(self.target, min(round(72 * self.pixel), area.height // 14)) + gap
        buttons = self.corner_pads(min((area.width - 3 * gap) // 2, 2 * height), height)
        return Rect(area.topleft, (area.width, area.height - height - gap)), buttons

    def _cell(self, height: int, *limits: float) -> int:
        rows = self.needs.rows + SKY
        return max(1, int(min(height / (rows + 0.1), (height - 2) / rows, *limits)))

    def _well(self, cell: int, left: int, within: Rect) -> Well:
        well = Well(Rect(left, 0, WIDTH * cell, self.needs.rows * cell), cell)
        well.area.top = within.centery - (well.extent.height + 1) // 2 + SKY * cell
        return well

    def _rival_height(self, width: int) -> int:
        return width * (self.needs.rows + 3) // 10 + 2 * round(TAG * self.pixel) if self.needs.rival else 0

    def _fitted(self, room: Rect, largest: int) -> Layout:
        """A second well on the floor of `room`, with its name below it, and its hold and queue in a row above."""
        needs, strip = self.needs, max(round(TAG * self.pixel), min(room.height // 24, room.width // 7))
        row = max(strip, min(2 * strip, room.height // 14, room.width // 5))
        cell = self._cell(room.height - strip - row, (room.width - 4) / 10, room.width / 10.2, largest)
        well = self._well(cell, room.centerx - 5 * cell, room)
        well.area.bottom = room.bottom - strip - well.rim
        whole = well.extent
        width = min(room.width, max(whole.width, 4 * row))
        tag = Rect(room.centerx - width // 2, whole.bottom, width, strip)
        hold = Rect(tag.left, whole.top - row, min(row * 3 // 2, width // 3), row)
        start = hold.right + self.gap // 2 if needs.hold else tag.left
        queue = Rect(start, hold.top, tag.right - start, row)
        boxes = hold if needs.hold else None, queue if needs.previews else None
        return Layout(self.blank.ratio, well, *boxes, (), (), {}, None, Rect(0, 0, 0, 0), tag=tag)

    def tools(self, column: Rect, count: int, size: int) -> list[Rect]:
        """A grid at the foot of `column`."""
        across = max(1, min(count, (column.width + self.gap) // (size + self.gap)))
        down = ceil(count / across)
        across = ceil(count / down) if count else 1
        rows = (
            Rect(column.left, column.bottom - (down - row) * (size + self.gap) + self.gap, column.width, size)
            for row in range(down)
        )
        return [place for row in rows for place in _share(row, across, self.gap)][:count]

    def _pads(self, *corners: Rect) -> dict[str, Rect]:
        buttons: dict[str, Rect] = {}
        for corner, names in zip(corners, _PADS[:: -1 if self.needs.left_handed else 1], strict=True):
            rows = _split(corner, [-1, -1], self.gap)
            places = [place for row in rows for place in _share(row, 2, self.gap)]
            if self.needs.left_handed:
                places[:2] = places[1::-1]
            buttons |= dict(zip(names, places, strict=True))
        return {name: place for name, place in buttons.items() if name in self.needs.buttons}

    def _layout(
        self,
        well: Well,
        hold: Rect,
        queue: Rect,
        stats: Sequence[Rect],
        tools: Sequence[Rect],
        buttons: dict[str, Rect],
        rival: Layout | None,
    ) -> Layout:
        return self.blank._replace(
            well=well,
            hold=hold if self.needs.hold else None,
            next=queue if self.needs.previews else None,
            stats=tuple(stats),
            tools=tuple(tools) or self.blank.tools,
            buttons=buttons or self.blank.buttons,
            second=rival,
        )


def _split(column: Rect, heights: Sequence[int], gap: int) -> list[Rect]:
    """Cut from the top down. Heights of -1 share what is spare; if nothing is, the others shrink alike."""
    room = column.height - gap * (sum(map(bool, heights)) - 1)
    wanted = sum(height for height in heights if height > 0)
    scale = min(1, max(0, room) / wanted) if wanted else 1
    spare = max(0, room - wanted) // max(1, heights.count(-1))
    parts, top = [], column.top
    for height in heights:
        parts.append(Rect(column.left, top, column.width, spare if height < 0 else int(height * scale)))
        top = parts[-1].bottom + (gap if height else 0)
    return parts


def _share(row: Rect, count: int, gap: int) -> list[Rect]:
    step = (row.width + gap) // max(1, count)
    return [Rect(row.left + index * step, row.top, step - gap, row.height) for index in range(count)]
