"""Links: `#replay=` holds a whole game, `#play=` starts one, and `#position=` holds a fumen."""

import binascii
import json
import re
import zlib
from itertools import accumulate, pairwise

from tetris.core.game import START
from tetris.formats import invitation
from tetris.formats.fields import PlainError
from tetris.formats.file import (
    BUTTON_INPUTS,
    MAX_BYTES,
    MAX_INPUTS,
    RIVAL,
    Replay,
    ReplayError,
    from_data,
    loads,
    to_data,
)
from tetris.formats.invitation import Invitation as Invitation
from tetris.formats.invitation import to_rules as to_rules
from tetris.formats.invitation import to_seed as to_seed
from tetris.text import N_, _

MAX_SHARED_LENGTH = 2000  # chat programs cut longer links
SHORT_LENGTH = 1000  # what a challenge should stay under

_KEY = r"(?:^[\ufeff\s]*|(?:#|%23)\s*)({})\s*(?:=|%3d)"
_SEARCHED = 4096  # characters
_BUTTONS = [*BUTTON_INPUTS, *(RIVAL + entry for entry in BUTTON_INPUTS)]
_GZIP = 31  # for its CRC: zlib's own Adler sum misses some single wrong characters in data this short
_MAX_INFLATED = 6 * MAX_INPUTS + 1_000_000
# Stamps are hard to compress: people's games pack under one input in a character, and the computer's about four.
_INPUTS_IN_ANY_LINK, _INPUTS_PER_CHARACTER = 20_000, 20
_DAMAGED = N_("the link is cut short or damaged; ask for it again")


def read(text: str | bytes) -> Replay | Invitation:
    """A replay file, or a link with whatever a chat program put around it."""
    start = text[:_SEARCHED] if isinstance(text, str) else text[:_SEARCHED].decode("utf-8", "ignore")
    found = _search(_KEY.format("replay|play"), start)
    if not found or len(text) > MAX_BYTES:
        return loads(text)
    rest = (text if isinstance(text, str) else text.decode("utf-8", "ignore"))[found.end() :]
    return _unpack(rest) if found[1].lower() == "replay" else invitation.read(rest)


def is_position(text: str) -> bool:
    """Whether it is a `#position=` link, or holds a fumen's code. `formats.fumen` reads both."""
    return bool(_search(_KEY.format("position") + "|[vmd]1[01][05](?:@|%40|%2540)", text))


def room_secret(text: str) -> str | None:
    """As much of it as a `#room=` link has. None for any other text."""
    found = _search(_KEY.format("room") + r"\s*([0-9a-z]*)", text)
    return found[2].lower() if found else None


def _search(pattern: str, text: str) -> re.Match[str] | None:
    """A JSON object is no link, whatever it quotes."""
    start = text[:_SEARCHED]
    return None if re.match(r'\W*\{\s*"', start) else re.search(pattern, start, re.IGNORECASE)


def to_replay(replay: Replay) -> str:
    others = sorted({entry for _time, entry in replay.inputs}.difference(_BUTTONS))
    codes = {entry: code for code, entry in enumerate(_BUTTONS + others)}
    head = to_data(replay._replace(inputs=())) | {"inputs": len(replay.inputs)} | ({"others": others} if others else {})
    if replay.inputs and head["end"] == replay.inputs[-1][0]:
        del head["end"]
    parts = (
        json.dumps(head, separators=(",", ":")).encode() + b"\n",
        _varints([codes[entry] for _time, entry in replay.inputs]),
        _varints([later - earlier for earlier, later in pairwise([START, *(time for time, _entry in replay.inputs)])]),
    )
    packer = zlib.compressobj(9, wbits=_GZIP, strategy=zlib.Z_FILTERED)
    # Each part gets a block, and so a Huffman code, of its own.
    packed = b"".join(packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts) + packer.flush()
    code = binascii.b2a_base64(packed, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")
    return f"#replay={code}" + ("A" if code[-1] in "-_" else "")  # chat programs leave final punctuation out of a link


def _unpack(text: str) -> Replay:
    code = re.sub(r"%[0-9A-Fa-f]{2}|[^A-Za-z0-9_-]+?", "", text).replace("-", "+").replace("_", "/")
    inflater = zlib.decompressobj(_GZIP)
    try:  # the stream marks its own end, so words that follow the link do no harm
        body = inflater.decompress(binascii.a2b_base64(code + "A" * (-len(code) % 4)), _MAX_INFLATED)
    except zlib.error:
        raise PlainError(_(_DAMAGED)) from None
    if len(body) >= _MAX_INFLATED:
        raise PlainError(_("the link holds more than a replay may"))
    if not inflater.eof:
        raise PlainError(_(_DAMAGED))
    line, _end, packed = body.partition(b"\n")
    try:
        head = json.loads(line)
        from_data(head | {"inputs": []})  # a newer version is named before its inputs are misread
        count, names = head["inputs"], _BUTTONS + head.get("others", [])
        if count > MAX_INPUTS or len(packed) > 6 * count:
            raise PlainError(_("the link holds more than a replay may"))
        if count > _INPUTS_IN_ANY_LINK + _INPUTS_PER_CHARACTER * (len(code) - len(inflater.unused_data) * 4 // 3):
            raise ReplayError(f"the link unpacks to {count:,} inputs, far more than any game of its size")
        numbers = _numbers(packed)
        times = list(accumulate(numbers[count:], initial=START))[1:]
        inputs = list(zip(times, (names[code] for code in numbers[:count]), strict=True))
    except ReplayError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError):
        raise PlainError(_(_DAMAGED)) from None
    return from_data(head | {"inputs": inputs})


def _varints(numbers: list[int]) -> bytes:
    packed = bytearray()
    for number in numbers:
        while number > 127:
            packed.append(number & 127 | 128)
            number >>= 7
        packed.append(number)
    return bytes(packed)


def _numbers(packed: bytes) -> list[int]:
    numbers, number, shift = [], 0, 0
    for byte in packed:
        number |= (byte & 127) << shift
        if byte < 128:
            numbers.append(number)
            number = shift = 0
        elif (shift := shift + 7) > 28:
            raise ValueError("no stamp is that large")
    return numbers
