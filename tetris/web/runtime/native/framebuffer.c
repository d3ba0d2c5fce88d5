// The framebuffer of SDL's dummy video driver, shown on the page's canvas one changed rectangle at a time.
// Its channels are in the order of pygame's SRCALPHA surfaces, as the fast blitters need, so they are swapped to show.
#include <SDL_internal.h>
#include <emscripten.h>
#include <video/SDL_sysvideo.h>
#include <wasm_simd128.h>

// A rectangle goes out in bands of this many pixels, which stay in the processor's cache and cost no second frame.
#define BAND_PIXELS 65536

static Uint32 *frame;
static int frame_width, frame_height;
static Uint32 band[BAND_PIXELS];

EM_JS(void, resize_canvas, (int width, int height), {
    const canvas = Module["canvas"];
    canvas.width = width;
    canvas.height = height;
    Module["context"] = canvas.getContext("2d", { alpha: false });
    // A phone may drop the canvas's pixels while the page is hidden, and the game presents only what it changes.
    canvas.oncontextrestored = () => _present_everything();
});

EM_JS(void, put_pixels, (const Uint32 *pixels, int x, int y, int width, int height), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module["context"].putImageData(new ImageData(bytes, width, height), x, y);
});

static void to_rgba(const Uint32 *from, Uint32 *to, int count) {
    const v128_t opaque = wasm_i32x4_splat(0xff000000);
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        v128_t bgrx = wasm_v128_load(from + i);
        v128_t rgbx = wasm_i8x16_shuffle(bgrx, bgrx, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(to + i, wasm_v128_or(rgbx, opaque));
    }
    for (; i < count; i++) to[i] = __builtin_bswap32(from[i]) >> 8 | 0xff000000;
}

static void present(SDL_Rect area) {
    int band_rows = BAND_PIXELS / area.w;
    for (int top = area.y; top < area.y + area.h; top += band_rows) {
        int rows = SDL_min(band_rows, area.y + area.h - top);
        for (int row = 0; row < rows; row++) {
            to_rgba(frame + (top + row) * frame_width + area.x, band + row * area.w, area.w);
        }
        put_pixels(band, area.x, top, area.w, rows);
    }
}

EMSCRIPTEN_KEEPALIVE void present_everything(void) {
    if (frame) present((SDL_Rect){0, 0, frame_width, frame_height});
}

void SDL_DUMMY_DestroyWindowFramebuffer(_THIS, SDL_Window *window) {
    SDL_free(frame);
    frame = NULL;
}

int SDL_DUMMY_CreateWindowFramebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels, int *pitch) {
    SDL_DUMMY_DestroyWindowFramebuffer(_this, window);
    SDL_GetWindowSizeInPixels(window, &frame_width, &frame_height);
    if (frame_width > BAND_PIXELS) return SDL_SetError("The window is too wide");
    frame = SDL_calloc(frame_height, frame_width * sizeof *frame);
    if (!frame) return SDL_OutOfMemory();
    resize_canvas(frame_width, frame_height);
    *format = SDL_PIXELFORMAT_XRGB8888;
    *pixels = frame;
    *pitch = frame_width * sizeof *frame;
    return 0;
}

int SDL_DUMMY_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *areas, int count) {
    SDL_Rect whole = {0, 0, frame_width, frame_height}, visible;
    for (int i = 0; i < count; i++) {
        if (SDL_IntersectRect(&areas[i], &whole, &visible)) present(visible);
    }
    return 0;
}
