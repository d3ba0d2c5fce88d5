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
PYTHON_MODULE = f"{PYTHON} -DPy_BUILD_CORE_BUILTIN"
SDL = "-fno-strict-overflow -fno-strict-aliasing -ISDL/include -include native/sdl_config.h"
FREETYPE = "-IFreeType/include -DFT_CONFIG_MODULES_H=<freetype_modules.h> -DFT_CONFIG_OPTIONS_H=<freetype_options.h>"
PYGAME = f"{SDL} -IPython/Include -ISDL_ttf -msimd128 -D__SSE__ -D__SSE2__ -include native/pygame_config.h"

# Code that runs for every bytecode or pixel is FAST, and code that runs in most frames is BALANCED or, if bulky, SMALL.
# Browsers compile a function when it is first called, so the RARE rest is also kept from being inlined.
FAST, BALANCED, SMALL = "-O2", "-Os", "-Oz"
RARE = f"{SMALL} -fno-inline-functions -Dalways_inline="  # which also makes calls of Py_INCREF and Py_DECREF

PARTS = (
    Part("native", "builtins columns embed frozen javascript no_compiler trampoline", f"{FAST} {PYTHON_CORE}"),
    Part("native", "fade framebuffer", f"{FAST} {SDL} -msimd128 -ISDL/src"),
    Part("native", "blend", f"{FAST} {PYGAME} -Ipygame-ce/src_c -DREPLACES_BLITTERS"),
    Part(
        "Python",
        "Python/ceval Python/frame Objects/call Objects/obmalloc Objects/tupleobject",
        f"{FAST} {PYTHON_CORE}",
    ),
    Part(
        "Python",
        "Python/bltinmodule Python/ceval_gil Python/gc Python/marshal Python/pystate Objects/abstract"
        " Objects/boolobject Objects/cellobject Objects/classobject Objects/descrobject Objects/dictobject"
        " Objects/enumobject Objects/floatobject Objects/funcobject Objects/genobject Objects/listobject"
        " Objects/longobject Objects/methodobject Objects/object Objects/rangeobject Objects/setobject"
        " Objects/sliceobject",
        f"{BALANCED} {PYTHON_CORE}",
    ),
    Part("Python", "Python/getargs Objects/typeobject Objects/unicodeobject", f"{SMALL} {PYTHON_CORE}"),
    Part(
        "Python",
        "Objects/* Parser/**/* Python/* Modules/gcmodule Modules/getbuildinfo",
        f'{RARE} {PYTHON_CORE} -DDATE="" -DTIME=""',
        without="bytecodes optimizer_bytecodes dup2 dynload_* emscripten_* frozen frozenmain",
    ),
    Part("Python/Modules", "_collectionsmodule _functoolsmodule _json _operator", f"{BALANCED} {PYTHON_MODULE}"),
    Part(
        "Python/Modules",
        "_abc _bisectmodule _codecsmodule _heapqmodule _io/* _sre/sre _struct _threadmodule _typingmodule _weakref"
        " atexitmodule binascii errnomodule faulthandler itertoolsmodule mathmodule posixmodule signalmodule timemodule"
        " zlibmodule",
        f"{RARE} {PYTHON_MODULE}",
    ),
    Part("zlib", "adler32 crc32 deflate inffast inflate inftrees trees zutil", f"{BALANCED} -DDYNAMIC_CRC_TABLE"),
    Part("SDL/src/video", "SDL_fillrect", f"{FAST} -msimd128 -D__SSE__ {SDL}"),
    Part("SDL/src/video", "SDL_blit SDL_blit_A SDL_blit_copy SDL_stretch", f"{FAST} -msimd128 {SDL}"),
    Part(
        "SDL/src",
        "* atomic/* cpuinfo/* events/* file/* render/* stdlib/* thread/* thread/generic/* timer/* timer/unix/*"
        " video/* video/dummy/*",
        f"{RARE} {SDL}",
        without="SDL_nullframebuffer",
    ),
    Part("SDL_ttf", "SDL_ttf", f"{BALANCED} {SDL} {FREETYPE} -DTTF_USE_SDF=0"),
    Part(
        "FreeType/src",
        "base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftstroke base/ftsystem sfnt/sfnt"
        " smooth/smooth truetype/truetype",
        f"{SMALL} {FREETYPE} -DFT2_BUILD_LIBRARY",
    ),
    Part("pygame-ce/src_c", "simd_blitters_* simd_surface_fill_* simd_transform_*", f"{FAST} {PYGAME}"),
    Part("pygame-ce/src_c", "base draw rect surface", f"{BALANCED} {PYGAME}"),
    Part(
        "pygame-ce/src_c",
        "alphablit bufferproxy color display font pgcompat_rect rotozoom rwobject scale2x surface_fill"
        " surflock transform",
        f"{RARE} {PYGAME}",
    ),
)

# A program of its own, which the page holds, and which unpacks the rest.
XZ = "-DHAVE_STDBOOL_H -DHAVE_STDINT_H -DHAVE_INTTYPES_H -IXZ/src/common " + " ".join(
    f"-IXZ/src/liblzma/{folder}" for folder in ("api", "common", "lz", "lzma", "rangecoder")
)
UNPACKER = (
    Part("native", "unpack", f"{SMALL} {XZ} -fno-builtin"),
    Part("XZ/src/liblzma", "common/alone_decoder common/common lz/lz_decoder", f"{SMALL} {XZ}"),
    Part("XZ/src/liblzma", "lzma/lzma_decoder", f"{BALANCED} {XZ}"),
)

COMPILE = "-DNDEBUG -Inative -fvisibility=hidden -Werror=implicit-function-declaration -Wno-deprecated-non-prototype"

AFTER_OMITTING = "-w -Wno-return-mismatch"  # a skipped function returns zero even if it is void

# The toolchain's binaryen is too old for emcc to drive above -O1, so the build runs wasm-opt and the minifier itself.
# The initial memory is what a few dozen games use. A page of it costs nothing until it is touched.
LINK = (
    "-O1 -g0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=20MB"
    " -sSTACK_SIZE=2MB -Wl,--stack-first -sINCOMING_MODULE_JS_API=instantiateWasm,canvas"
    " -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callPython,showWindow"
    " -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$callPython,$showWindow --js-library native/javascript.js --no-entry"
    " -Wl,--wrap=PyAST_Check,--wrap=PyAST_obj2mod,--wrap=PyAST_mod2obj,--wrap=SDL_CalculateBlitA"
    " -Wl,--wrap=_PyParser_ASTFromString,--wrap=_PyAST_Compile,--wrap=_PyCompile_AstOptimize"
    " -Wl,--wrap=_PyTokenizer_FindEncodingFilename,--wrap=PyMarshal_ReadObjectFromString"
)
# The lowest memory is the far end of the stack, and so is unused.
OPTIMISE = (
    "-Os --one-caller-inline-max-function-size=0 --low-memory-unused --zero-filled-memory"
    " --enable-bulk-memory --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int"
    " --enable-reference-types --enable-sign-ext --enable-simd --strip-debug --strip-producers"
)

SECTIONS = ("python.wasm", "boot.bin", "library.bin")  # of runtime.bin, which is what a browser downloads
# What the interpreter imports as it starts, which it does while the rest of the library arrives.
BOOT = "_* abc asyncio codecs collections encodings importlib io keyword operator platform reprlib"

# `namedtuple` compiles a constructor for each class. Here library/_boot.py renames the arguments of one of these.
_ARGUMENTS = ["".join(f"a{index}," for index in range(count)) for count in range(65)]
CONSTRUCTORS = f"BY_LENGTH = [{','.join(f'lambda _cls, {a}: _tuple_new(_cls, ({a}))' for a in _ARGUMENTS)}]"

# Python files, as patterns without ".py". Ours are added to these. Modules written in C are in native/builtins.c.
LIBRARY = {
    "Python/Lib": (
        "__future__ _collections_abc abc bisect codecs collections/__init__ copyreg encodings/__init__"
        " encodings/ascii encodings/latin_1 encodings/utf_[138]* functools genericpath heapq"
        " importlib/_bootstrap io json/__init__ json/decoder json/encoder json/scanner keyword operator posixpath"
        " re/* reprlib stat struct types"
    ),
}
