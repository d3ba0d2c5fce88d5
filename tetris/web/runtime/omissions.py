"""What the runtime leaves out of the files that recipe.py lists, since every byte of it delays a first visit.

Names are shell patterns, with spaces between; "!name" makes an exception. The linker drops what then has no caller.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Omission(NamedTuple):
    files: str  # patterns, without ".c"
    entries: Mapping[str, str] = {}  # by table. Python then lacks these names, and a test fails if the game uses one.
    skipped: str = ""  # functions that do nothing, and return zero
    unreachable: str = ""  # functions that nothing leads to here, though the linker cannot know that


_FOR_PICKLE_AND_COPY = "__reduce__ __reduce_ex__ __getstate__ __setstate__ __getnewargs__ __copy__ __deepcopy__"

IN_C = (
    Omission(
        "Objects/*object Objects/exceptions Objects/structseq _io/* _collectionsmodule _functoolsmodule _operator"
        " itertoolsmodule",
        {"*methods": f"{_FOR_PICKLE_AND_COPY} __sizeof__"},
    ),
    # The interpreter is started in one way, and never stopped.
    Omission(
        "Python/pylifecycle",
        skipped="_Py_Finalize _Py_FatalError_DumpTracebacks _Py_DumpExtensionModules fatal_error_dump_runtime",
        unreachable="Py_EndInterpreter new_interpreter pyinit_*_reconfigure init_import_site",
    ),
    Omission(
        "Python/initconfig",
        skipped="_Py_DumpPathConfig",
        unreachable="config_parse_cmdline config_read_env_vars config_init_env_warnoptions",
    ),
    Omission("Python/preconfig", unreachable="precmdline_parse_cmdline"),
    Omission("Python/pystate", unreachable="interpreter_clear PyInterpreterState_Delete"),
    Omission("Python/crossinterp", skipped="_PyXI_Init _PyXI_InitTypes"),
    # There is no debugger, profiler or source to show.
    Omission(
        "Python/sysmodule",
        {
            "sys_methods": "* !_getframe* !exception !exc_info !excepthook !displayhook !breakpointhook !unraisablehook"
            " !intern !exit !getrecursionlimit !getallocatedblocks"
        },
    ),
    Omission("Python/bltinmodule", {"builtin_methods": "breakpoint input aiter anext"}),
    Omission(
        "Python/instrumentation",
        {"methods": "*"},
        unreachable="_Py_call_instrumentation* force_instrument_lock_held",
    ),
    Omission("Python/import", {"imp_methods": "source_hash init_frozen _f* _override*"}),
    Omission("Python/traceback", skipped="display_source_line _Py_DumpTraceback*"),
    Omission("Python/tracemalloc", skipped="_PyTraceMalloc_Start _PyTraceMalloc_Init _PyMem_DumpTraceback"),
    Omission("Modules/faulthandler", skipped="_PyFaulthandler_Init _PyFaulthandler_Fini"),
    Omission("Modules/gcmodule", {"GcMethods": "get_refer* get_stats ?et_debug is_*"}),
    Omission("Objects/obmalloc", skipped="set_up_debug_hooks_* _PyObject_DebugMallocStats"),
    Omission(
        "Objects/frameobject",
        {"frame_getsetlist": "f_trace*"},
        unreachable="frame_setlineno",
    ),
    Omission("Objects/codeobject", {"code_getsetlist": "co_lnotab", "code_methods": "co_positions co_lines"}),
    # Nothing leads to these types without contextvars, pickle, the compiler, or the syntax for types of Python 3.12.
    Omission(
        "Objects/object",
        {
            "static_types": "_PyHamt* PyContext* _PyContext* PyPickleBuffer_Type _PyInstructionSequence_Type"
            " _PyLegacyEventHandler_Type _PyLineIterator _PyPositionsIterator"
        },
        skipped="_PyObject_Dump",
    ),
    Omission("Python/context Python/hamt", {"PyHamt_methods": "*"}, "_PyContext_Init", "hamt_* _PyHamt_*"),
    Omission(
        "Objects/typevarobject",
        skipped="_Py_initialize_generic",
        unreachable="_Py_make_* _Py_subscript_generic _Py_set_typeparam_default",
    ),
    Omission(
        "Objects/unicodeobject Objects/bytesobject Objects/bytearrayobject",
        {"*_methods": "expandtabs swapcase istitle"},
    ),
    Omission("Objects/memoryobject", {"memory_methods": "toreadonly _from_flags"}),
    Omission("_codecsmodule", {"_codecs_functions": "*escape_* utf_7_* charmap_* readbuffer_encode"}),
    Omission("_io/textio", {"textiowrapper_methods": "detach reconfigure truncate"}),
    Omission("_io/bufferedio", {"bufferedrwpair_methods": "*"}),
    Omission("_struct", {"s_methods module_functions": "iter_unpack pack_into"}),
    Omission("_threadmodule", {"thread_methods": "* !allocate_lock !get_ident", "ThreadHandle_methods": "*"}),
    Omission("binascii", {"binascii_module_methods": "*_uu *_qp *_hqx"}),
    Omission(
        "mathmodule",
        {
            "math_methods": "?*h cbrt comb dist erf* exp2 expm1 factorial fma fsum *gamma isqrt lcm log1p log10 log2"
            " nextafter perm remainder sumprod ulp acos asin"
        },
    ),
    Omission(
        "posixmodule",
        {"posix_methods": "* !stat !listdir !getcwd !fspath !_path_*", "DirEntry_methods ScandirIterator_methods": "*"},
        skipped="all_ins",
    ),
    Omission("timemodule", {"time_methods": "* !time !monotonic !perf_counter"}, skipped="init_timezone"),
    # SDL has one plain window, and no events.
    Omission("render/SDL_render", skipped="SDL_*"),
    Omission("events/SDL_events", skipped="SDL_PushEvent SDL_PeepEvents* SDL_PumpEvents*"),
    Omission("events/SDL_mouse events/SDL_touch events/SDL_gesture", skipped="SDL_* !SDL_GetMouse"),
    Omission(
        "video/SDL_video",
        skipped="SDL_UpdateFullscreenMode SDL_ShowMessageBox SDL_SetWindowIcon ParseDisplayUsableBoundsHint",
        unreachable="SDL_CreateWindowTexture SDL_UpdateWindowTexture SDL_DestroyWindowTexture",
    ),
    # Surfaces that are drawn on have 32 bits to the pixel.
    Omission(
        "video/SDL_blit_A video/SDL_blit_N",
        unreachable="BlitNto1* *2101010* *_index8* *555* *565* Blit16to16* Blit2to2Key",
    ),
    Omission("video/SDL_blit_1", unreachable="Blit1to[123] Blit1to[123]Key"),
    Omission("base/ftstroke", unreachable="FT_*"),
    Omission(
        "src_c/alphablit src_c/surface_fill src_c/simd_*",
        unreachable="*blend*_min* *blend*_max* *blend_premultiplied*",
    ),
    Omission(
        "src_c/display",
        {"_pg_display_methods": "* !init !quit !set_mode !set_caption !get_surface !flip !update"},
        skipped="_get_video_window_pos pg_ResizeEventWatch",
    ),
    Omission("src_c/draw", {"_draw_methods": "ellipse flood_fill"}),
    Omission("src_c/transform", {"_transform_methods": "* !flip !rotate !scale !smoothscale"}),
    Omission(
        "src_c/surface",
        {"surface_methods": "*palette* premul_* get_view ?et_masks set_shifts get_losses get_frect get_locks"},
    ),
    Omission(
        "src_c/rect",
        {
            "pg_frect_methods pg_frect_getsets": "*",
            "pg_rect_methods": "clipline collidedict* collideobjects* scale_by*",
        },
    ),
    Omission(
        "src_c/color",
        {
            "_color_methods": "from_* correct_gamma premul_alpha",
            "_color_getsets": "hs?a i1i2i3 cmy normalized __array*",
        },
    ),
    Omission("src_c/font", {"font_getsets": "outline", "font_methods": "set_script set_direction"}),
    Omission("src_c/base", {"_base_methods": "get_array_interface"}),
    Omission("src_c/bufferproxy", {"proxy_getsets": "__array*"}),
)

# Functions, classes, methods and constants. Most have a twin in C, which takes their place anyway.
IN_LIBRARY = {
    "_collections_abc": "Async* Awaitable Buffer *ByteString* Coroutine MutableMapping MutableSet",
    "abc": "abstract?*method abstractproperty update_abstractmethods",
    "bisect": "*",
    "codecs": "Stream*.* StreamRecoder StreamReaderWriter open EncodedFile iter* get* make_*",
    "collections/__init__": "OrderedDict _Ordered* _Link Counter ChainMap User* _count_elements",
    "copyreg": "* !pickle !constructor",
    "functools": "*partial* _[gl][te]_from_* total_ordering cmp_to_key reduce _HashedSeq _make_key _lru_cache_wrapper"
    " _c3_* _compose_mro _find_impl singledispatch*",
    "genericpath": "same* get?time commonprefix is[ld]* isjunction lexists !isdir",
    "heapq": "heap* _heap* _sift* merge",
    "json/decoder": "py_scanstring _decode_uXXXX HEXDIGITS STRINGCHUNK BACKSLASH",
    "json/encoder": "py_encode_* ESCAPE ESCAPE_ASCII HAS_UTF8",
    "json/scanner": "py_make_scanner NUMBER_RE",
    "operator": "*",
    "posixpath": "expand* realpath relpath commonpath ismount",
    "re/__init__": "Scanner",
    "re/_compiler": "dis _hex_code",
    "re/_parser": "SubPattern.dump",
    "reprlib": "Repr _possibly_sorted",
    "stat": "filemode",
    "types": "new_class resolve_bases prepare_class _calculate_meta get_original_bases Dynamic* _Gen* coroutine",
}
