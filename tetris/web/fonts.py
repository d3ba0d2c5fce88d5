"""Cuts the game's fonts down for the browser."""

import io
from functools import cache
from typing import Any

import fontpkg_titillium_web
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

# Latin-1, punctuation and mathematical signs, as far as the font has them.
_CHARACTERS = [*range(0x20, 0x100), *range(0x2010, 0x2030), 0x2039, 0x203A, 0x20AC, *range(0x2200, 0x2270)]
_KERNED = range(0x20, 0x7F)
_PAIR_ADJUSTMENT = 2  # a type of GPOS lookup


@cache
def latin_subset(name: str) -> bytes:
    font = TTFont(fontpkg_titillium_web.ROOT / "files" / name, recalcTimestamp=False)
    _add_kern_table(font)
    options = Options(legacy_kern=True, notdef_outline=True)
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=_CHARACTERS)
    subsetter.subset(font)
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def _add_kern_table(font: Any) -> None:
    """Without HarfBuzz, which our runtime leaves out, SDL_ttf reads kerning only from the old `kern` table."""
    names = font.getBestCmap()
    glyphs = [names[code] for code in _KERNED]
    pairs: dict[tuple[str, str], int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable if lookup.LookupType == _PAIR_ADJUSTMENT else ():
            pairs = _adjustments(table, glyphs) | pairs  # the first table that has a pair wins
    kerning = KernTable_format_0()
    kerning.coverage = 1  # horizontal
    kerning.kernTable = {pair: units for pair, units in pairs.items() if units}
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [kerning]


def _adjustments(table: Any, glyphs: list[str]) -> dict[tuple[str, str], int]:
    found: dict[tuple[str, str], int] = {}
    for index, left in enumerate(table.Coverage.glyphs):
        if left not in glyphs:
            continue
        if table.Format == 1:  # glyph by glyph
            records = {record.SecondGlyph: record for record in table.PairSet[index].PairValueRecord}
        else:  # class by class
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)].Class2Record
            records = {right: row[table.ClassDef2.classDefs.get(right, 0)] for right in glyphs}
        found |= {(left, right): records[right].Value1.XAdvance for right in glyphs if right in records}
    return found
