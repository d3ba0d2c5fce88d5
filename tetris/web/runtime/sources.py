"""The pinned upstream sources: where each comes from, and how it is checked and unpacked."""

import hashlib
import os
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from tetris.web.errors import BuildError

PUBLIC_MIRROR = "https://mirrors.kernel.org/debian"


class Source(NamedTuple):
    name: str  # the folder that it unpacks to, and the name of its licence on the site
    file: str
    sha256: str
    licences: tuple[str, ...]
    pool: str = ""  # its folder in Debian 13's pool, or else
    requirement: str = ""  # the release on the Python package index whose sdist it is


SOURCES = (
    Source(
        "Python",
        "python3.13_3.13.5.orig.tar.xz",
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
        ("Doc/license.rst",),
        pool="p/python3.13",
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
        "pygame-ce",
        "pygame_ce-2.5.9.tar.gz",
        "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
        ("docs/LGPL.txt",),
        requirement="pygame-ce==2.5.9",
    ),
)


def debian_mirrors() -> list[str]:
    """DEBIAN_MIRROR if it is set; otherwise the machine's own mirrors and then a public one."""
    if chosen := os.environ.get("DEBIAN_MIRROR", "").strip():
        return [chosen]
    known = []
    if shutil.which("apt-get"):
        command = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
        known = subprocess.run(command, capture_output=True, text=True).stdout.split()
    own = [address for address in known if address.startswith("http") and address.rstrip("/").endswith("/debian")]
    return [*dict.fromkeys(own), PUBLIC_MIRROR]


def fetch(source: Source, folder: Path, log: TextIO) -> Path:
    """The source's archive in `folder`, downloaded unless it is there with the right hash."""
    archive = folder / source.file
    if archive.exists() and _is_pinned(source, archive.read_bytes()):
        return archive
    for content in _downloads(source, log):
        if _is_pinned(source, content):
            folder.mkdir(parents=True, exist_ok=True)
            archive.write_bytes(content)
            return archive
        log.write("Its SHA-256 is not the pinned one.\n")
    remedy = "set DEBIAN_MIRROR to a mirror or archive of Debian 13" if source.pool else "set PIP_INDEX_URL"
    raise BuildError(
        f"found no {source.file} with the pinned hash; check the network, {remedy}, or put the file in {folder}"
    )


def unpack(archive: Path, destination: Path) -> None:
    """Unpack the archive's one top folder as `destination`."""
    with tarfile.open(archive) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        tar.extractall(destination.parent)
        (destination.parent / Path(tar.getnames()[0]).parts[0]).rename(destination)


def _is_pinned(source: Source, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == source.sha256


def _downloads(source: Source, log: TextIO) -> Iterator[bytes]:
    """What each place that should have the source answers with."""
    from unearth import PackageFinder  # slow to import, and a warm build needs none of it

    finder = PackageFinder(index_urls=os.environ.get("PIP_INDEX_URL", "").split(), no_binary=[":all:"])
    if source.pool:
        addresses = [f"{mirror.rstrip('/')}/pool/main/{source.pool}/{source.file}" for mirror in debian_mirrors()]
    else:
        addresses = [package.link.url for package in finder.find_matches(source.requirement)]
    for address in addresses:
        log.write(f"Downloading {address}\n")
        try:
            response = finder.session.get(address)
            response.raise_for_status()
        except Exception as error:  # whatever went wrong here, the next place may do better
            log.write(f"{error}\n")
        else:
            yield response.content
