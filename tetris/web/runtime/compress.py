"""Packs the first download with LZMA, which leaves a quarter less than a host's gzip. unpack.js reads it."""

import lzma
from functools import lru_cache


@lru_cache(maxsize=8)
def compress(*sections: bytes) -> bytes:
    content = b"".join(sections)
    # Neither WebAssembly nor bytecode is aligned, so a byte's position tells nothing: pb is 0.
    options = {"id": lzma.FILTER_LZMA1, "preset": 9 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0, "dict_size": 1 << 21}
    return lzma.compress(content, lzma.FORMAT_ALONE, filters=[options])
