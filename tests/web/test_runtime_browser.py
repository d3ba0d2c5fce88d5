"""The built runtime: its files, its compiler, and small programs running on it in a real browser."""

import ast
import inspect
import json
import re
import subprocess
import tempfile
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path
from textwrap import dedent

import fontpkg_titillium_web
import pygame
import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.compiler import bytecode
from tests.browser.pages import launch_options, published
from tetris.resources import FONTS
from tetris.web import runtime as package
from tetris.web.errors import BuildError
from tetris.web.packing import game_files, source_paths, write_tree

NOT_FROM_THE_RUNTIME = ("tetris", "fontpkg_")  # the site packs the fonts, so their package is never imported there
FONT = fontpkg_titillium_web.ROOT / "files" / "TitilliumWeb-Regular.ttf"

PAGE = b"""<!doctype html><canvas id="canvas"></canvas><script type="module">
import factory from "./python.js";
import { startPython } from "./start.js";
const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
window.start = async () => {
  const files = bytes("font.ttf").then((font) => ({ "assets/fonts/font.ttf": font }));
  const archives = [{ code: bytes("library.bin"), imports: ["heapq", "game"] }];
  archives.push({ code: bytes("game.bin"), imports: ["early"] });
  const [wasm, boot] = [bytes("python.wasm"), bytes("boot.bin")];
  window.python = await startPython({ factory, canvas, wasm, boot, archives, files });
  python.runMain();
};
</script>"""

# A main.py that evaluates whatever the test asks.
CONSOLE = b"""
import marshal, platform
platform.exports["run"] = lambda: exec(marshal.loads(bytes.fromhex(platform.window.code)), globals())
platform.exports["value"] = lambda: eval(marshal.loads(bytes.fromhex(platform.window.code)))
"""


@pytest.fixture(scope="module")
def runtime():
    return package.ensure_runtime()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


def compiled(runtime, files):
    with tempfile.TemporaryDirectory() as scratch:
        write_tree(Path(scratch, "game"), files)
        runtime.compile(Path(scratch, "game"), Path(scratch, "game.bin"))
        return Path(scratch, "game.bin").read_bytes()


def site_of(runtime, files):
    return {path.name: path.read_bytes() for path in runtime.files.iterdir()} | {
        "index.html": PAGE,
        "start.js": Path(package.__file__).with_name("start.js").read_bytes(),
        "game.bin": compiled(runtime, files),
        "font.ttf": FONT.read_bytes(),
    }


class Python:
    def __init__(self, page):
        self.page = page

    def run(self, code):
        self.page.evaluate("code => { window.code = code; python.call('run') }", bytecode(dedent(code)))

    def value(self, expression):
        return self.page.evaluate("code => { window.code = code; return python.call('value') }", bytecode(expression))

    def frame(self):
        self.page.evaluate("python.frame()")

    def canvas_pixel(self, x, y):
        return tuple(self.page.evaluate(f"[...canvas.getContext('2d').getImageData({x}, {y}, 1, 1).data]"))


@pytest.fixture
def start(runtime, browser):
    with ExitStack() as stack:

        def start_python(files=None, spoil=None):
            site = site_of(runtime, {"main.py": CONSOLE} | (files or {}))
            if spoil:
                site[spoil] = site[spoil][: len(site[spoil]) // 2]
            url = stack.enter_context(published(site)).url
            page = stack.enter_context(browser.new_context()).new_page()
            page.goto(url)
            page.evaluate("start()")
            return Python(page)

        yield start_python


@pytest.fixture
def python(start):
    return start()


def test_the_files_do_not_tell_where_they_were_built(runtime):
    cache = runtime.files.parents[1]
    assert not [path.name for path in runtime.files.iterdir() if cache.name.encode() in path.read_bytes()]


def test_everything_linked_has_its_licence(runtime):
    texts = {path.stem: path.read_text("utf-8") for path in runtime.licences.iterdir()}
    assert set(texts) == {"Emscripten", "FreeType", "Python", "SDL", "SDL_ttf", "XZ", "musl", "pygame-ce", "zlib"}
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]


def test_bytecode_is_the_same_from_any_folder(runtime):
    files = {"main.py": b"print('a' in {'a', 'b', 'c', 'd'})", "game/__init__.py": b"\xef\xbb\xbfname = 1\r\n"}
    assert compiled(runtime, files) == compiled(runtime, files)


def test_a_syntax_error_names_its_place_and_writes_nothing(runtime, tmp_path):
    write_tree(tmp_path, {"game/broken.py": b"fine = 1\nnot fine = 2\n"})
    with pytest.raises(BuildError, match=r"^game/broken\.py, line 2: [^\n]+$"):
        runtime.compile(tmp_path, tmp_path / "out.bin")
    assert not (tmp_path / "out.bin").exists()


@pytest.mark.parametrize("name", ["python.wasm", "boot.bin", "library.bin", "game.bin"])
def test_a_cut_download_fails_the_start(start, name):
    with pytest.raises(Error, match=r"WebAssembly|archive is damaged"):
        start(spoil=name)


def test_each_frame_runs_to_the_next_sleep(python):
    python.run("""
        import asyncio
        passes = 0
        async def main():
            global passes
            for _ in range(3):
                passes += 1
                await asyncio.sleep(0)
        asyncio.run(main())
    """)
    counts = []
    for _ in range(6):
        counts.append(python.value("passes"))
        python.frame()
    assert counts == [0, 1, 2, 3, 3, 3]
    assert python.value("__import__('gc').isenabled()") is True


def test_a_crash_gives_its_traceback_and_calls_still_work(start):
    python = start({"game/__init__.py": b"", "game/loop.py": b"async def main():\n    {}['missing']\n"})
    python.run("import asyncio, game.loop; asyncio.run(game.loop.main())")
    with pytest.raises(Error, match=r"""File "game/loop.py", line 2, in main\nKeyError: 'missing'"""):
        python.frame()
    assert python.value("__name__ + ' on ' + __import__('sys').platform") == "__main__ on emscripten"


def test_a_crash_in_main_fails_the_start(start):
    with pytest.raises(Error, match=r"""line 1, in <module>\nModuleNotFoundError: No module named 'pathlib'"""):
        start({"main.py": b"import pathlib"})


def test_the_page_is_out_of_reach_until_main_runs(start):
    with pytest.raises(Error, match="RuntimeError: TypeError"):
        start({"early.py": b"import platform; platform.window.localStorage"})


@pytest.mark.parametrize(("source", "can_copy"), [(b"", True), (b"kept = open('/dev/null', 'rb')", False)])
def test_the_memory_is_not_offered_while_a_file_is_open(start, source, can_copy):
    assert start({"early.py": source}).page.evaluate("Boolean(python.memory())") is can_copy


def test_modules_are_imported_ahead_and_one_that_has_not_arrived_is_left_for_later(start):
    python = start({"game/__init__.py": b"name = 'late'"})
    assert python.value("' '.join({'heapq', 'game'} & {*__import__('sys').modules})") == "heapq"
    assert python.value("__import__('game').name") == "late"


def test_bytecode_loses_its_types_and_keeps_its_fields_and_lines(start):
    source = """\
        from typing import NamedTuple
        class Cell(NamedTuple):
            x: Unknown
            y: Unknown = 2
        def area(cell: Unknown) -> Unknown:
            return (cell.x
                * cell
                .depth())
    """
    python = start({"game.py": dedent(source).encode()})
    python.run("from game import *")
    assert python.value("repr(Cell(1))") == "Cell(x=1, y=2)"
    with pytest.raises(Error, match=r'"game.py", line 8, in area'):
        python.value("area(Cell(1))")


def test_files_are_found_from_a_modules_own_place(start):
    python = start({"game/__init__.py": b""})
    python.run("import game, os.path; root = os.path.dirname(os.path.dirname(os.path.abspath(game.__file__)))")
    assert python.value("len(open(os.path.join(root, 'assets/fonts/font.ttf'), 'rb').read())") == FONT.stat().st_size


def test_values_cross_to_the_page_and_back_unchanged(python):
    python.page.evaluate("window.box = { base: 40, add(more) { return this.base + more }, echo: (value) => value }")
    python.run(r"""
        box = platform.window.box
        add = box.add
        box.base = 1
        values = [None, True, False, 0, -7, 2**53 - 1, 0.1, float("inf"), "", "\ufeffé\0🙂", "x" * 20_000_000]
    """)
    assert python.value("repr(add(2))") == "3"
    assert python.value("[repr(box.echo(value)) for value in values] == [*map(repr, values)]") is True
    assert python.value("box.echo(box).base") == 1
    assert python.value("platform.window.Number.isInteger(3)") is True


@pytest.mark.parametrize(
    ("expression", "error"),
    [("platform.window.JSON.parse('{')", "RuntimeError: SyntaxError"), ("platform.window.String(1, [])", "TypeError")],
)
def test_a_failed_call_to_the_page_raises_in_python(python, expression, error):
    with pytest.raises(Error, match=error):
        python.value(expression)
    assert python.value("platform.window.String('next')") == "next"


@pytest.mark.parametrize("expression", ["json.loads('[' * 100_000)", "Endless().name", "sort(0)"])
def test_deep_nesting_is_an_exception_and_not_a_crash(python, expression):
    python.run("""
        import json
        class Endless:
            def __getattr__(self, name):
                return getattr(self, name)
        def sort(item):
            return sorted([item], key=sort)
    """)
    with pytest.raises(Error, match="RecursionError"):
        python.value(expression)
    assert python.value("json.dumps([1])") == "[1]"


def test_only_updated_areas_reach_the_canvas(python):
    python.run("""
        import pygame
        pygame.display.set_mode((50, 50))
        pygame.display.set_mode((1171, 701)).fill((10, 20, 30))
        pygame.display.update([(-5, -5, 8, 8), (100, 100, 2000, 2000), (1171, 0, 5, 5)])
    """)
    assert python.page.evaluate("[canvas.width, canvas.height, canvas.style.cssText]") == [1171, 701, ""]
    assert {python.canvas_pixel(*place) for place in [(0, 0), (2, 2), (100, 100), (1170, 700)]} == {(10, 20, 30, 255)}
    assert {python.canvas_pixel(*place) for place in [(3, 2), (2, 3), (99, 700), (1170, 99)]} == {(0, 0, 0, 255)}


def test_a_canvas_that_the_browser_dropped_is_filled_again(python):
    python.run("import pygame; pygame.display.set_mode((50, 50)).fill((10, 20, 30)); pygame.display.flip()")
    python.page.evaluate("canvas.getContext('2d').reset(); canvas.dispatchEvent(new Event('contextrestored'))")
    assert python.canvas_pixel(49, 49) == (10, 20, 30, 255)


def drawings():
    """Pixels by name. This runs both here and in the browser."""
    import pygame

    def noise(seed, flags=0):
        surface = pygame.Surface((39, 20), flags, 32)
        for index in range(39 * 20):
            seed = seed * 48271 % 2147483647
            alpha = (0, 255, seed >> 23, seed >> 23)[seed % 4]
            surface.set_at((index % 39, index // 39), (seed >> 2 & 255, seed >> 9 & 255, seed >> 16 & 255, alpha))
        return surface

    def drawn(flags, draw):
        surface = noise(7, flags)
        draw(surface)
        return surface

    def faded(surface):
        surface.set_alpha(150)
        return surface

    def keyed(surface):
        surface.fill((1, 2, 3), (3, 3, 20, 9)), surface.set_colorkey((1, 2, 3))
        return surface

    sprite, ink = noise(3, pygame.SRCALPHA), (200, 100, 50, 120)
    brushes = {
        "opaque blit": lambda target: target.blit(noise(5), (1, 2)),
        "alpha blit": lambda target: target.blit(sprite, (2, -1)),
        "faded blit": lambda target: target.fblits([(faded(sprite.copy()), (-4, 1))]),
        "keyed blit": lambda target: target.blit(keyed(noise(5)), (1, 2)),
        "fill": lambda target: target.subsurface(1, 1, 37, 9).fill(ink),
        "added fill": lambda target: target.fill(ink, (1, 1, 33, 9), pygame.BLEND_RGB_ADD),
        "multiplied blit": lambda target: target.blit(sprite, (1, 0), None, pygame.BLEND_RGBA_MULT),
        "rounded": lambda target: pygame.draw.rect(target, ink, (2, 2, 30, 15), 2, border_radius=5),
        "aacircle": lambda target: pygame.draw.aacircle(target, ink, (15, 10), 8),
        "aaline": lambda target: pygame.draw.aaline(target, ink, (1, 2), (35, 17)),
    }
    surfaces = {
        f"{name} on {kind}": drawn(flags, brush)
        for name, brush in brushes.items()
        for kind, flags in (("opaque", 0), ("alpha", pygame.SRCALPHA))
    } | {
        "faded opaque blit": drawn(0, lambda target: target.blit(faded(noise(5)), (1, 2))),
        "scale": pygame.transform.scale(sprite, (50, 31)),
        "smoothscale": pygame.transform.smoothscale(sprite, (17, 33)),
        "flip": pygame.transform.flip(sprite, True, True),
        "rotate": pygame.transform.rotate(sprite, 90),
    }
    return {
        name: [part for y in range(each.height) for x in range(each.width) for part in each.get_at((x, y))]
        for name, each in surfaces.items()
    }


def test_drawing_matches_the_desktops(python):
    python.run(inspect.getsource(drawings))
    in_browser = json.loads(python.value("__import__('json').dumps(drawings())"))
    errors = {
        name: max(abs(ours - theirs) for ours, theirs in zip(in_browser[name], pixels, strict=True))
        for name, pixels in drawings().items()
    }
    # The desktop's blitters round differently from one processor to the next.
    assert {name: error for name, error in errors.items() if error > 2} == {}


def test_text_is_as_large_and_as_dark_as_on_the_desktop(python):
    def measure(path):
        pygame.font.init()
        text = pygame.font.Font(path, 40).render("0123456789 é×", True, "white")
        ink = sum(text.get_at((x, y)).a for x in range(text.width) for y in range(text.height))
        return [text.width, text.height, ink]

    python.run(f"import json, pygame\n{dedent(inspect.getsource(measure))}")
    in_browser = json.loads(python.value("json.dumps(measure('assets/fonts/font.ttf'))"))
    assert in_browser == pytest.approx(measure(FONT), rel=0.03)


def borrowed_names(source):
    """The dotted names that a module imports, or reads from what it imports, outside `if TYPE_CHECKING`."""
    imported, origins, attributes, pending = set(), {}, set(), [ast.parse(source)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
            origins |= {top: top for alias in node.names for top in alias.name.split(".")[:1]}
        elif isinstance(node, ast.ImportFrom):
            named = {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
            imported |= {*named.values()}
            origins |= named
        elif isinstance(node, ast.Attribute) and re.fullmatch(r"[\w.]+", ast.unparse(node)):
            attributes.add(ast.unparse(node))
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending += ast.iter_child_nodes(node)
    read = (name.partition(".") for name in attributes)
    return imported | {f"{origins[first]}.{rest}" for first, _, rest in read if first in origins}


def reached_from(file, game, reached):
    if file in game and file not in reached:
        reached.add(file)
        for name in borrowed_names(game[file]):
            for path in accumulate(name.split("."), "{}/{}".format):
                reached_from(f"{path}.py", game, reached)
                reached_from(f"{path}/__init__.py", game, reached)
    return reached


@pytest.fixture(scope="module")
def game_code():
    game = game_files({name: path.read_bytes() for name, path in source_paths().items()})
    reached = reached_from("main.py", game, set())
    for screen in (file for file in game if file.startswith("tetris/app/screens/")):  # these are imported by name
        reached_from(screen, game, reached)
    return {file: game[file] for file in reached}


def is_available(name):
    """This runs in the browser."""
    first, *rest = name.split(".")
    try:
        value = __import__(first)
        for part in rest:
            value = getattr(value if hasattr(value, part) else __import__(value.__name__, fromlist=[part]), part)
    except (ImportError, AttributeError):
        return False
    return True


def test_the_runtime_has_all_that_the_game_borrows(python, game_code):
    python.run(inspect.getsource(is_available))

    def lacking(source):
        names = sorted(name for name in borrowed_names(source) if not name.startswith(NOT_FROM_THE_RUNTIME))
        return python.value(f"' '.join(name for name in {names} if not is_available(name))")

    assert lacking("import pygame\ndef f():\n import csv\n pygame.Rect, pygame.image.load") == "csv pygame.image.load"
    assert lacking("from pygame import draw\ndraw.circle, draw.flood_fill") == "pygame.draw.flood_fill"
    gaps = {file: lacking(source) for file, source in game_code.items()}
    assert "tetris/host/browser/host.py" in gaps
    assert {file: gap for file, gap in gaps.items() if gap} == {}


def members():
    """Of the built-in names and the types that the runtime has cut down. This runs both here and in the browser."""
    import builtins
    import collections
    import io
    import struct

    import pygame

    kinds = [builtins, str, bytes, bytearray, memoryview, collections.deque, io.TextIOWrapper, struct.Struct]
    kinds += [pygame.Color, pygame.Font, pygame.Rect, pygame.Surface]
    return [f"{kind.__name__}.{name}" for kind in kinds for name in dir(kind)]


def test_the_game_names_no_method_or_builtin_that_the_runtime_leaves_out(python, game_code):
    python.run(inspect.getsource(members))
    lacking = set(members()) - set(python.value("' '.join(members())").split())
    assert {"builtins.breakpoint", "str.swapcase", "Rect.clipline"} < lacking
    nodes = [node for source in game_code.values() for node in ast.walk(ast.parse(source))]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names = {f"builtins.{node.id}" for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Load}
    methods = {name for name in lacking if not name.startswith("builtins.") and name.partition(".")[2] in attributes}
    assert lacking & names | methods == {"Font.outline"}  # the game's `outline` is another thing


def test_pygames_constants_are_the_desktops(python):
    python.run("import json, pygame")
    constants = json.loads(
        python.value("json.dumps({k: v for k, v in vars(pygame).items() if k.isupper() and k[0] != '_'})")
    )
    assert "SRCALPHA" in constants
    assert constants == {name: getattr(pygame, name) for name in constants}


def test_every_module_of_the_game_can_be_imported(start):
    game = game_files({name: path.read_bytes() for name, path in source_paths().items()})
    code = {name: content for name, content in game.items() if name.startswith("tetris/") and name.endswith(".py")}
    python = start(code)
    wanted = ("assets/identity", "assets/skins/", *(f"assets/fonts/{name}" for name in FONTS.values()))
    assets = {name: list(content) for name, content in game.items() if name.startswith(wanted)}
    python.page.evaluate(
        "all => Object.entries(all).forEach(([name, bytes]) => python.addFiles({ [name]: new Uint8Array(bytes) }))",
        assets,
    )
    names = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in code]
    assert python.value(f"len([__import__(name) for name in {names}])") == len(code) > 100


def test_an_archive_gives_back_the_code_that_was_compiled(runtime, start, game_code):
    odd = r"""
        class Outer:
            squares = [(lambda: n) for n in range(3)]
            def method(self, a, /, b, *c, d=..., **e):
                return super(), lambda: (a, "\0\ud800ÿ", b"\xff", 2**70, -0.0, 1j, ((), None), b in {"x", 1})
    """
    files = game_code | {"odd.py": dedent(odd).encode()}
    del files["main.py"]
    script = """if True:
        import marshal, runpy, sys
        compile_module = runpy.run_path(sys.argv[1])["compile_module"]
        print(marshal.dumps([compile_module(*file) for file in eval(input()).items()]).hex())"""
    command = [runtime.python, "-I", "-X", "no_debug_ranges", "-c", script, package.HERE / "bytecode.py"]
    expected = subprocess.run(command, input=ascii(files), capture_output=True, text=True, check=True).stdout
    names = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files]
    python = start(files)
    python.run(f"import _imp; pairs = [*zip({names}, marshal.loads(bytes.fromhex({expected!r})), strict=True)]")
    assert python.value("' '.join(name for name, code in pairs if _imp.get_frozen_object(name) != code)") == ""


def test_the_stand_ins_behave_as_the_originals(python):
    source = """
        import re
        from typing import Generic, Literal, NamedTuple, TypeVar, get_args

        class Cell(NamedTuple):
            x: int
            y: int = 2

            @property
            def area(self):
                return self.x * self.y

        class Box(Generic[TypeVar("T")]):
            pass

        def failure(*arguments, **named):
            try:
                Cell(*arguments, **named)
            except TypeError as error:
                return str(error)

        match Cell(y=5, x=4):
            case Cell(x, y):
                matched = x, y
        found = [Cell(3).area, Cell(1)._replace(y=7), Cell._field_defaults, matched, failure(), failure(1, z=2)]
        found += [get_args(Literal["a", "b"]), isinstance(Box[int](), Box), re.findall("^a.", "Ab\\nac", re.I | re.M)]
    """
    python.run(source)
    exec(dedent(source), original := {})
    assert python.value("repr(found)") == repr(original["found"])
    with pytest.raises(Error, match="runs only bytecode"):
        python.value("eval('1')")
