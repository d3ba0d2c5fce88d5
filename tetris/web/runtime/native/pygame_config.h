// Read before each of pygame's files.
#include <Python.h>
#include <SDL.h>

#define PG_MAJOR_VERSION 2
#define PG_MINOR_VERSION 5
#define PG_PATCH_VERSION 9
#define PG_VERSION_TAG ""

// Each module expects to be a library of its own, and defines the tables through which it calls the others.
#define SHARED_SLOTS(module) extern void **_PGSLOTS_##module __attribute__((weak));
SHARED_SLOTS(base) SHARED_SLOTS(bufferproxy) SHARED_SLOTS(color) SHARED_SLOTS(display) SHARED_SLOTS(event)
SHARED_SLOTS(font) SHARED_SLOTS(geometry) SHARED_SLOTS(joystick) SHARED_SLOTS(math) SHARED_SLOTS(pixelarray)
SHARED_SLOTS(rect) SHARED_SLOTS(rwobject) SHARED_SLOTS(surface) SHARED_SLOTS(surflock) SHARED_SLOTS(window)
SHARED_SLOTS(_render) SHARED_SLOTS(imageext)

// surface and transform each define these, alike.
__attribute__((weak)) int pg_HasSSE_NEON(), pg_has_avx2(), pg_avx2_at_runtime_but_uncompiled(),
    pg_neon_at_runtime_but_uncompiled(), pg_sse2_at_runtime_but_uncompiled();

// blend.c has faster versions of these.
#ifndef REPLACES_BLITTERS
__attribute__((weak)) void alphablit_alpha_sse2_argb_surf_alpha(), alphablit_alpha_sse2_argb_no_surf_alpha();
#endif

// pygame turns its SSE2 blitters off for Emscripten, which can translate them to WebAssembly's SIMD.
#undef __EMSCRIPTEN__
#define SDL_HasSSE2() SDL_TRUE
