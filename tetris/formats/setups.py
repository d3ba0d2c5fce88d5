"""A setup, to and from the keys that it has in a replay file and in a link."""

from typing import Any

from tetris.core.board import LETTERS
from tetris.core.handling import RANGES, SWITCHES, Handling
from tetris.core.modes import HANDICAPS, MODES, Earlier, Seat, Setup
from tetris.core.options import GOALS, Option, Value
from tetris.core.pieces import KINDS, WIDTH
from tetris.core.rules import Rules
from tetris.formats.fields import ReplayError, label, letters, members, shown, switch, whole, word
from tetris.formats.migration import OPTION_KEYS

MAX_SEED = 2**53 - 1  # the largest whole number that JavaScript reads exactly
MAX_SEATS = 32
_SWITCHES = ("online", "finite", "condensed")
_KEYS = {"mode", "seed", "name", "handling", "queue", "board", "held", "seats", "earlier", *_SWITCHES}


def keys() -> set[str]:
    return _KEYS | {option.key for mode in MODES.values() for option in mode.options}


def to_fields(setup: Setup) -> dict[str, Any]:
    fields: dict[str, Any] = {"mode": setup.mode, "seed": setup.seed}
    for option in MODES[setup.mode].options:
        if option.key == OPTION_KEYS.get(setup.mode) or option.key in dict(setup.options):
            fields[option.key] = setup.chosen(option)
    optional = {
        "name": setup.title,
        "handling": _changed(setup.handling),
        "queue": setup.queue,
        "board": list(setup.board),
        "held": setup.hold,
        "seats": [_seat_fields(seat) for seat in setup.seats],
        "online": setup.online,
        "finite": setup.finite,
        "condensed": setup.condensed,
        "earlier": any(setup.earlier) and setup.earlier._asdict(),
    }
    return fields | {key: value for key, value in optional.items() if value}


def from_fields(fields: dict[str, object]) -> Setup:
    mode = word("mode", fields["mode"])
    if mode not in MODES:
        raise ReplayError(f"mode: {shown(mode)} is not one of {', '.join(MODES)}")
    options = {each.key: _option(each, fields[each.key]) for each in MODES[mode].options if each.key in fields}
    setup = Setup(mode, whole("seed", fields["seed"], 0, MAX_SEED)).choosing(**options)
    rules = setup.rules
    if fields.get("finite") is True and rules.lock_delay != "never":
        raise ReplayError("finite: only a game whose pieces wait to be dropped, as in practice, can run out of them")
    if len(goals := [goal.key for goal in GOALS if getattr(rules, goal.field)]) > 1 and MODES[mode].custom:
        raise ReplayError(f"{goals[1]}: a game has one goal, and this one has {goals[0]} already")
    return setup._replace(
        title=label("name", fields.get("name", "")) if MODES[mode].custom else "",
        handling=_handling("handling", fields.get("handling", {})),
        queue=letters("queue", fields.get("queue", ""), KINDS),
        board=_board(fields.get("board", []), rules),
        hold=_held(fields.get("held", ""), rules),
        seats=_seats(fields.get("seats", []), rules),
        online=switch("online", fields.get("online", False)),
        finite=switch("finite", fields.get("finite", False)),
        condensed=switch("condensed", fields.get("condensed", False)),
        earlier=_earlier(fields.get("earlier", {}), rules),
    )


def _seat_fields(seat: Seat) -> dict[str, Any]:
    fields: dict[str, Any] = {key: value for key, value in (("name", seat.name), ("handicap", seat.handicap)) if value}
    return fields | {"handling": _changed(seat.handling)} if seat.handling else fields


def _seats(value: object, rules: Rules) -> tuple[Seat, ...]:
    if not isinstance(value, list):
        raise ReplayError(f"seats: expected a list, not {shown(value)}")
    if value and not rules.seats <= len(value) <= MAX_SEATS:
        raise ReplayError(f"seats: {len(value)} is outside {rules.seats} to {MAX_SEATS}")
    seats = []
    for index, item in enumerate(value):
        fields = members(field := f"seats[{index}]", item, Seat._fields)
        handling = _handling(f"{field}.handling", fields["handling"]) if "handling" in fields else None
        handicap = whole(f"{field}.handicap", fields.get("handicap", 0), 0, HANDICAPS[-1])
        seats.append(Seat(label(f"{field}.name", fields.get("name", "")), handling, handicap))
    return tuple(seats)


def _held(value: object, rules: Rules) -> str:
    kind = letters("held", value, KINDS)
    if len(kind) > 1 or (kind and not rules.hold):
        raise ReplayError(f"held: these rules cannot hold {shown(kind)}")
    return kind


def _earlier(value: object, rules: Rules) -> Earlier:
    fields = members("earlier", value, Earlier._fields, closed=True)
    if fields and not rules.wipes:
        raise ReplayError("earlier: only a game with no end goes on from another")
    return Earlier(**{name: whole(f"earlier.{name}", item, 0, MAX_SEED) for name, item in fields.items()})


def _changed(handling: Handling) -> dict[str, Any]:
    return {name: value for name, value in handling._asdict().items() if value != getattr(Handling(), name)}


def _handling(field: str, value: object) -> Handling:
    fields = members(field, value, Handling._fields, closed=True)
    values: dict[str, Any] = {
        name: whole(f"{field}.{name}", fields[name], *RANGES[name]) for name in RANGES if name in fields
    }
    return Handling(**values, **{name: switch(f"{field}.{name}", fields.get(name, False)) for name in SWITCHES})


def _option(option: Option, value: object) -> Value:
    found = value.strip().lower() if isinstance(value, str) else value
    if isinstance(found, int | str) and option.allows(found):
        return found
    numbers, names = option.numbers, [str(name).lower() for name in option.names if name not in option.numbers]
    if not numbers or (names and isinstance(found, str)):
        either = [*names, f"a number from {numbers[0]} to {numbers[-1]}"] if numbers else names
        raise ReplayError(f"{option.key}: {shown(value)} is not one of {', '.join(either)}")
    whole(option.key, value, numbers[0], numbers[-1])
    steps = f"a multiple of {numbers.step}" if isinstance(numbers, range) else f"one of {', '.join(map(str, numbers))}"
    raise ReplayError(f"{option.key}: {value} is not {steps}")


def _board(value: object, rules: Rules) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ReplayError(f"board: expected a list of rows, not {shown(value)}")
    if len(value) > rules.height:
        raise ReplayError(f"board: {len(value)} rows, but these rules have {rules.height}")
    rows = tuple(letters(f"board[{index}]", row, LETTERS) for index, row in enumerate(value))
    for index, row in enumerate(rows):
        if len(row) != WIDTH:
            raise ReplayError(f"board[{index}]: {len(row)} cells, not {WIDTH}")
        if "." not in row:
            raise ReplayError(f"board[{index}]: a row cannot be full")
    return rows
