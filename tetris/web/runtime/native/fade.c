// An opaque surface with set_alpha, blitted onto another: four pixels at a time, where SDL takes one.
// The linker's --wrap sends SDL's choice of a blending blitter here first.
#include <SDL_internal.h>
#include <SDL_video.h>
#include <video/SDL_blit.h>
#include <wasm_simd128.h>

SDL_BlitFunc __real_SDL_CalculateBlitA(SDL_Surface *source);

// Each 16-bit lane holds a channel. The mix is left in its high byte.
static inline v128_t mix(v128_t source, v128_t target, v128_t alpha) {
    return wasm_i16x8_add(wasm_i16x8_mul(wasm_i16x8_sub(source, target), alpha), wasm_i16x8_shl(target, 8));
}

static inline v128_t fade_four(v128_t source, v128_t target, v128_t alpha) {
    v128_t even_bytes = wasm_i16x8_splat(0xff);
    v128_t even = mix(wasm_v128_and(source, even_bytes), wasm_v128_and(target, even_bytes), alpha);
    v128_t odd = mix(wasm_u16x8_shr(source, 8), wasm_u16x8_shr(target, 8), alpha);
    return wasm_v128_or(wasm_u16x8_shr(even, 8), wasm_v128_andnot(odd, even_bytes));
}

static void fade(SDL_BlitInfo *blit) {
    const v128_t alpha = wasm_i16x8_splat(blit->a);
    Uint8 *source = blit->src, *target = blit->dst;
    for (int rows = blit->dst_h; rows; rows--, source += blit->src_skip, target += blit->dst_skip) {
        int left = blit->dst_w;
        for (; left >= 4; left -= 4, source += 16, target += 16) {
            wasm_v128_store(target, fade_four(wasm_v128_load(source), wasm_v128_load(target), alpha));
        }
        for (; left; left--, source += 4, target += 4) {
            v128_t pixel = fade_four(wasm_v128_load32_zero(source), wasm_v128_load32_zero(target), alpha);
            wasm_v128_store32_lane(target, pixel, 0);
        }
    }
}

SDL_BlitFunc __wrap_SDL_CalculateBlitA(SDL_Surface *source) {
    SDL_bool both_opaque = source->format->format == SDL_PIXELFORMAT_XRGB8888 &&
                           source->map->dst->format->format == SDL_PIXELFORMAT_XRGB8888;
    SDL_bool only_faded = source->map->info.flags == (SDL_COPY_MODULATE_ALPHA | SDL_COPY_BLEND);
    return both_opaque && only_faded ? fade : __real_SDL_CalculateBlitA(source);
}
