"""The pinned upstream sources: what each is, where it is kept, and how it is unpacked."""

import tarfile
from pathlib import Path
from typing import NamedTuple

# Debian's pool on a day when it held every archive below. A snapshot never changes.
DEBIAN_SNAPSHOT = "https://snapshot.debian.org/archive/debian/20250814T000000Z"


class Source(NamedTuple):
    name: str  # the folder that it unpacks to, and the name of its licence on the site
    file: str
    sha256: str
    licences: tuple[str, ...]
    pool: str = ""  # its folder in Debian's pool, or else
    requirement: str = ""  # the release on the Python package index whose sdist it is
    makers: tuple[str, ...] = ()  # their addresses for the same bytes; Debian repacks the archives named "dfsg"


SOURCES = (
    Source(
        "Python",
        "python3.13_3.13.5.orig.tar.xz",
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
        ("Doc/license.rst",),
        pool="p/python3.13",
        makers=("https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz",),
    ),
    Source(
        "SDL",
        "libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
        ("LICENSE.txt",),
        pool="libs/libsdl2",
    ),
    Source(
        "SDL_ttf",
        "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
        ("LICENSE.txt",),
        pool="libs/libsdl2-ttf",
    ),
    Source(
        "FreeType",
        "freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
        ("LICENSE.TXT", "docs/FTL.TXT"),
        pool="f/freetype",
    ),
    Source(
        "zlib",
        "zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
        "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
        ("LICENSE",),
        pool="z/zlib",
    ),
    Source(
        "XZ",
        "xz-utils_5.8.1.orig.tar.xz",
        "0b54f79df85912504de0b14aec7971e3f964491af1812d83447005807513cd9e",
        ("COPYING.0BSD",),
        pool="x/xz-utils",
        makers=("https://github.com/tukaani-project/xz/releases/download/v5.8.1/xz-5.8.1.tar.xz",),
    ),
    Source(
        "pygame-ce",
        "pygame_ce-2.5.9.tar.gz",
        "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
        ("docs/LGPL.txt",),
        requirement="pygame-ce==2.5.9",
        makers=("https://github.com/pygame-community/pygame-ce/releases/download/2.5.9/pygame_ce-2.5.9.tar.gz",),
    ),
)


def unpack(archive: Path, destination: Path) -> None:
    """Unpack the archive's one top folder as `destination`."""
    with tarfile.open(archive) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        tar.extractall(destination.parent)
        (destination.parent / Path(tar.getnames()[0]).parts[0]).rename(destination)
