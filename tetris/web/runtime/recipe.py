"""What goes into the runtime. Paths start with the name of a source, or with `native` for our own files."""

from typing import NamedTuple


class Part(NamedTuple):
    """C files that share their flags. A file that several parts match belongs to the first."""

    folder: str
    files: str  # patterns, without ".c"
    flags: str
    without: str = ""


PYTHON = (
    "-std=c11 -fno-strict-overflow -IPython/Include -IPython/Include/internal -IPython/Include/internal/mimalloc -Izlib"
)
PYTHON_CORE = f"{PYTHON} -DPy_BUILD_CORE"
SDL = "-fno-strict-overflow -fno-strict-aliasing -ISDL/include -include native/sdl_config.h"
FREETYPE = "-IFreeType/include -DFT_CONFIG_MODULES_H=<freetype_modules.h> -DFT_CONFIG_OPTIONS_H=<freetype_options.h>"
PYGAME = f"{SDL} -IPython/Include -ISDL_ttf -msimd128 -D__SSE__ -D__SSE2__ -include native/pygame_config.h"

# Code that runs for every bytecode or pixel is compiled for speed, and the rest for size.
PARTS = (
    Part("native", "embed frozen builtins javascript trampoline", f"-O2 {PYTHON_CORE}"),
    Part("native", "framebuffer", f"-O2 -msimd128 {SDL} -ISDL/src"),
    Part("Python/Python", "ceval ceval_gil frame gc marshal pystate", f"-O2 {PYTHON_CORE}"),
    Part(
        "Python/Objects",
        "abstract call descrobject dictobject floatobject genobject listobject longobject methodobject object obmalloc"
        " rangeobject tupleobject",
        f"-O2 {PYTHON_CORE}",
    ),
    Part("Python/Objects", "typeobject unicodeobject setobject enumobject funcobject", f"-Os {PYTHON_CORE}"),
    Part("Python/Objects", "*", f"-Oz {PYTHON_CORE}"),
    Part("Python/Parser", "**/*", f"-Oz {PYTHON_CORE}"),
    Part(
        "Python/Python",
        "*",
        f"-Oz {PYTHON_CORE}",
        without="bytecodes optimizer_bytecodes dup2 dynload_* emscripten_* frozen frozenmain",
    ),
    Part("Python/Modules", "gcmodule getbuildinfo", f'-Oz {PYTHON_CORE} -DDATE="" -DTIME=""'),
    Part(
        "Python/Modules",
        "_abc _bisectmodule _codecsmodule _collectionsmodule _functoolsmodule _heapqmodule _io/* _json _operator"
        " _sre/sre _struct _threadmodule _typingmodule _weakref atexitmodule binascii errnomodule faulthandler"
        " itertoolsmodule mathmodule posixmodule signalmodule timemodule zlibmodule",
        f"-Oz {PYTHON} -DPy_BUILD_CORE_BUILTIN",
    ),
    Part("zlib", "adler32 crc32 deflate inffast inflate inftrees trees zutil", "-Os -DDYNAMIC_CRC_TABLE -DZ_TESTW=4"),
    Part("SDL/src/video", "SDL_blit SDL_blit_A SDL_blit_copy SDL_fillrect SDL_stretch", f"-O2 -msimd128 {SDL}"),
    Part(
        "SDL/src",
        "* atomic/* cpuinfo/* events/* file/* render/* stdlib/* thread/* thread/generic/* timer/* timer/unix/*"
        " video/* video/dummy/*",
        f"-Oz {SDL}",
        without="SDL_nullframebuffer",
    ),
    Part("SDL_ttf", "SDL_ttf", f"-Os {SDL} {FREETYPE} -DTTF_USE_SDF=0"),
    Part(
        "FreeType/src",
        "base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftstroke base/ftsystem sfnt/sfnt"
        " smooth/smooth truetype/truetype",
        f"-Os {FREETYPE} -DFT2_BUILD_LIBRARY",
    ),
    Part("pygame-ce/src_c", "simd_blitters_* simd_surface_fill_* simd_transform_*", f"-O2 {PYGAME}"),
    Part("pygame-ce/src_c", "base draw rect surface", f"-Os {PYGAME}"),
    Part(
        "pygame-ce/src_c",
        "alphablit bufferproxy color constants display font pgcompat_rect rotozoom rwobject scale2x surface_fill"
        " surflock transform",
        f"-Oz {PYGAME}",
    ),
)

COMPILE = "-DNDEBUG -Inative -fvisibility=hidden -Werror=implicit-function-declaration"

# The toolchain's binaryen is too old for emcc to drive above -O1, so the build runs wasm-opt and the minifier itself.
LINK = (
    "-O1 -g0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=2MB"
    " -Wl,--stack-first -sINCOMING_MODULE_JS_API=instantiateWasm,canvas"
    " -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callPython"
    " -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$callPython --js-library native/javascript.js --no-entry"
)
OPTIMISE = (
    "-O2 --enable-bulk-memory --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int"
    " --enable-reference-types --enable-sign-ext --enable-simd --strip-debug --strip-producers"
)

# Python files, as patterns without ".py". Ours are added to these. Modules written in C are in native/builtins.c.
LIBRARY = {
    "Python/Lib": (
        "__future__ _collections_abc _weakrefset abc base64 bisect codecs collections/__init__ contextlib copy copyreg"
        " encodings/__init__ encodings/aliases encodings/ascii encodings/latin_1 encodings/utf_8 encodings/utf_8_sig"
        " enum functools genericpath heapq importlib/_bootstrap io json/__init__ json/decoder json/encoder"
        " json/scanner keyword operator os posixpath re/* reprlib stat struct types typing warnings weakref"
    ),
    "pygame-ce/src_py": "colordict",
}
