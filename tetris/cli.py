"""The `tetris` command. Each subcommand imports what it needs, so that `verify` never loads pygame."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count, islice
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from tetris import __version__
from tetris.core.game import Game
from tetris.core.modes import MODES, Setup
from tetris.core.pieces import WIDTH
from tetris.formats import file, link, result
from tetris.formats.file import Replay, ReplayError
from tetris.play import playback
from tetris.play.stats import summary
from tetris.text import printable

if TYPE_CHECKING:
    from tetris.formats.fumen import Page


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    options = _parser().parse_args(arguments or ["--help"])
    try:
        options.run(options)
    except ReplayError as error:
        return _fail(error, 2)
    except KeyboardInterrupt:
        return 130
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tetris: {message}; see `{self.prog} --help`\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tetris", description="Play Tetris, publish it as a site, and check replays.")
    parser.add_argument("--version", action="version", version=f"tetris {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        added.set_defaults(run=run)
        return added

    command("play", _play, "play in a desktop window")

    serve = command("serve", _site, "build the site and serve it on this computer")
    _option(serve, "--host", "127.0.0.1", "0.0.0.0 lets a phone connect")
    serve.add_argument(
        "--port",
        type=_within(0, 65535, "the port (or $PORT)"),
        default=os.environ.get("PORT", "").strip() or "8000",
        help="the port to listen on (default: $PORT, or 8000)",
    )
    build = command("build", _site, "write the site as static files")
    _option(build, "--out", "build/site", "the folder to write in", type=Path, metavar="DIR")
    for site in (serve, build):
        about = "the Python that runs in the browser: ours, or pygbag's from its CDN"
        _option(site, "--runtime", "own", about, type=str.lower, choices=("own", "pygbag"))

    verify = command("verify", _verify, "play a replay through and print the result")
    verify.add_argument("source", metavar="FILE", help="a replay file, a shared link, or - for standard input")
    verify.add_argument("--json", action="store_true", help="print the result as JSON")

    review = command("review", _review, "print a game's costliest placements, each with a better one")
    review.add_argument("source", metavar="FILE", help="a replay file, a shared link, or - for standard input")
    review.add_argument("--json", action="store_true", help="print the findings as JSON")
    _option(review, "--seat", 1, "which player of a match", type=_within(1, 99), metavar="N")

    fumen = command("fumen", _fumen, "print the pages of a fumen, or a replay as a fumen")
    fumen.add_argument("source", metavar="CODE", help="a code or a link, a file that holds one or a replay, or -")
    fumen.add_argument("--json", action="store_true", help="print the pages as JSON")

    solve = command("solve", _solve, "find a perfect clear, and print its replay")
    solve.add_argument("source", metavar="FILE", help="a replay with a board and a queue, a fumen with a quiz, or -")

    bot = command("bot", _bot, "let the computer play, and print its replay")
    modes = [name for name, mode in MODES.items() if mode.stats]  # without figures there is nothing to play for
    _option(bot, "--mode", "marathon", "%(choices)s", type=str.lower, choices=modes, metavar="MODE")
    _option(bot, "--seed", 1, "decides the pieces", type=_within(0, file.MAX_SEED), metavar="N")
    _option(bot, "--pieces", 1000, "stop after this many", type=_within(1, 100_000), metavar="N")
    return parser


def _option(command: argparse.ArgumentParser, flag: str, default: object, about: str, **details: Any) -> None:
    command.add_argument(flag, default=default, help=f"{about} (default: %(default)s)", **details)


def _within(low: int, high: int, name: str = "it") -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise argparse.ArgumentTypeError(f"{name} must be a whole number from {low} to {high}, not {text!r}")

    return number


def _fail(error: Exception, status: int) -> int:
    print(f"tetris: {error}", file=sys.stderr)
    return status


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:  # a closed pipe or a full disk
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it exits
        sys.exit(f"tetris: cannot write the output: {error.strerror}")


def _play(options: argparse.Namespace) -> None:
    import asyncio

    from tetris.app.loop import run
    from tetris.host import open_host

    asyncio.run(run(open_host()))


def _site(options: argparse.Namespace) -> None:
    from tetris.web.errors import BuildError
    from tetris.web.server import serve
    from tetris.web.site import build_site

    try:
        if "out" in options:
            build_site(options.out, options.runtime)
            _print(f"The site is in {options.out}")
        else:
            serve(options.host, options.port, options.runtime)
    except BuildError as error:
        sys.exit(_fail(error, 1))


def _verify(options: argparse.Namespace) -> None:
    gc.disable()  # nothing here makes cycles, and collecting while a million inputs load triples the time
    try:
        replay = _replay(_content(options.source))
        match = playback.play(replay)
    finally:
        gc.enable()
    _print(
        json.dumps(result.state(match) | {"ranked": replay.ranked, "paused": replay.paused})
        if options.json
        else _for_people(replay, match.game)
    )


def _review(options: argparse.Namespace) -> None:
    from tetris.coach import printout
    from tetris.coach.pace import against_the_clock
    from tetris.coach.review import review
    from tetris.play.work import finish

    replay = _replay(_content(options.source))
    if options.seat > replay.setup.rules.seats:
        raise ReplayError(f"there is no seat {options.seat}: that game has {replay.setup.rules.seats}")
    report = finish(review(replay, options.seat - 1))
    timed = against_the_clock(replay.setup)
    _print(json.dumps(printout.to_data(report)) if options.json else printout.to_text(report, timed))


def _content(source: str) -> str | bytes:
    """A link or a code stands for itself."""
    if source == "-":
        return sys.stdin.buffer.read(file.MAX_BYTES + 1)
    if ("play=" in source.lower() or link.is_position(source)) and not os.path.exists(source):
        return source
    try:
        with open(source, "rb") as stream:
            return stream.read(file.MAX_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"cannot read {source[:200]!r}: {error.strerror}") from None


def _text(source: str) -> str:
    content = _content(source)
    if len(content) > file.MAX_BYTES:
        raise ReplayError("the file is over the limit of 16 MB")
    return content if isinstance(content, str) else content.decode(json.detect_encoding(content), "replace")


def _replay(text: str | bytes) -> Replay:
    found = link.read(text)
    if not isinstance(found, Replay):
        raise ReplayError("not a replay: that link only starts a game")
    return found


def _for_people(replay: Replay, game: Game) -> str:
    board = game.stack.board.text() or ["." * WIDTH]
    status = {"won": "won", "over": "game over", "playing": "still playing"}[game.status]
    marks = {"unranked": not replay.ranked, "paused": replay.paused}
    notes = [status, f"seed {replay.setup.seed}", *(mark for mark, true in marks.items() if true)]
    stats = [f"{label:<20}{value}" for label, value in summary(game)]
    heading = f"{game.setup.title or game.mode.title}: {', '.join(notes)}"
    return "\n".join([*(f"|{row}|" for row in board), f"+{'-' * WIDTH}+", heading, *stats])


def _fumen(options: argparse.Namespace) -> None:
    from tetris.formats import fumen
    from tetris.play.pages import pages_of

    text = _text(options.source)
    is_game = not link.is_position(text) and ("{" in text[:4096] or "play=" in text[:4096].lower())
    pages = list(islice(pages_of(_replay(text)), fumen.MAX_PAGES + 1)) if is_game else fumen.read(text)
    if not 0 < len(pages) <= fumen.MAX_PAGES:
        raise ReplayError(f"a fumen holds a game of 1 to {fumen.MAX_PAGES:,} pieces")
    if options.json:
        _print(json.dumps([page.as_data() for page in pages]))
    else:
        _print(fumen.write(pages) if is_game else "\n\n".join(map(_drawn, pages, count(1))))


def _drawn(page: "Page", number: int) -> str:
    """With its piece in lower case. A stranger's comment gets no say over the terminal."""
    piece = dict.fromkeys(page.piece.cells, page.piece.kind.lower()) if page.piece else {}
    rows = [*reversed(page.board), *["." * WIDTH] * 26]
    top = max(1, len(page.board), *(y + 1 for _, y in piece))
    lines = ["".join(piece.get((x, y), rows[y][x]) for x in range(WIDTH)) for y in reversed(range(top))]
    comment = printable(page.comment)
    legible = comment.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    return "\n".join([f"Page {number}: {legible}".rstrip(": "), *(f"|{line}|" for line in lines), f"+{'-' * WIDTH}+"])


def _solve(options: argparse.Namespace) -> None:
    from tetris.coach.perfect import emptied
    from tetris.formats import fumen

    text = _text(options.source)
    setup = fumen.read(text)[0].position.setup() if link.is_position(text) else _replay(_as_replay(text)).setup
    if not setup.queue:
        raise ReplayError("queue: missing, so there are no pieces to solve with")
    if not (replay := emptied(setup)):
        sys.exit("tetris: there is no perfect clear with those pieces")
    _print(file.dumps(replay))


def _as_replay(text: str) -> str:
    """A bare board and queue get what else a replay needs. Anything else is left to the reader of replays."""
    with suppress(ValueError, RecursionError):
        data = json.loads(text)
        if isinstance(data, dict) and "version" not in {key.strip().lower() for key in data}:
            return json.dumps({"version": file.VERSION, "mode": "practice", "seed": 0, "inputs": []} | data)
    return text


def _bot(options: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from tetris.bot.player import play_game

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Playing", total=1)

        def show(game: Game) -> None:
            shares = (
                game.stack.pieces / options.pieces,
                game.stack.lines / (game.rules.goal_lines or inf),
                game.time / (game.rules.time_limit or inf),
            )
            progress.update(task, completed=max(shares))

        replay = play_game(Setup(options.mode, options.seed), options.pieces, show)
    _print(file.dumps(replay))
