// SDL with nothing but surfaces and its dummy video driver, whose framebuffer is ours. So it listens to no input.
#pragma once

#include <SDL_config.h>

#undef SDL_VIDEO_DRIVER_EMSCRIPTEN
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#define SDL_VIDEO_DRIVER_DUMMY 1

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#define SDL_LEAN_AND_MEAN 1
#define SDL_HAVE_BLIT_1 1  // text without antialiasing
#define SDL_HAVE_BLIT_A 1  // set_alpha on an opaque surface
#define SDL_HAVE_BLIT_N 1  // convert and convert_alpha

// Where the recipe turns SSE on, Emscripten translates it to WebAssembly's SIMD.
#ifdef __SSE__
#include <SDL_cpuinfo.h>
#define SDL_HasSSE() SDL_TRUE
#endif
