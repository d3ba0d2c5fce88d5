// pygame's SSE2 blitters take one pixel at a time when the source has set_alpha or the target has alpha of its own.
// These take their place, four pixels at a time and with the same results. Pixels are ARGB, or XRGB in the target.
#include <simd_blitters.h>
#include <wasm_simd128.h>

// Each 32-bit lane holds a product of two bytes.
static inline v128_t divide_by_255(v128_t product) {
    return wasm_u32x4_shr(wasm_i32x4_add(wasm_i32x4_add(product, wasm_i32x4_splat(1)), wasm_u32x4_shr(product, 8)), 8);
}

// Each 16-bit lane holds a channel. The mix is left in its high byte.
static inline v128_t mix(v128_t source, v128_t target, v128_t weight) {
    v128_t change = wasm_i16x8_mul(wasm_i16x8_sub(source, target), weight);
    return wasm_i16x8_add(wasm_i16x8_add(change, source), wasm_i16x8_shl(target, 8));
}

static inline v128_t blend_four(v128_t source, v128_t target, v128_t fade, v128_t opaque) {
    v128_t source_alpha = divide_by_255(wasm_i16x8_mul(wasm_u32x4_shr(source, 24), fade));
    v128_t target_alpha = wasm_v128_or(wasm_u32x4_shr(target, 24), opaque);
    v128_t overlap = divide_by_255(wasm_i16x8_mul(source_alpha, target_alpha));
    v128_t alpha = wasm_i32x4_sub(wasm_i32x4_add(source_alpha, target_alpha), overlap);

    // Where the target is clear, the source's colour is taken whole.
    v128_t even_bytes = wasm_i16x8_splat(0xff);
    v128_t weight = wasm_v128_or(source_alpha, wasm_i32x4_shl(source_alpha, 16));
    weight = wasm_v128_or(weight, wasm_v128_and(wasm_i32x4_eq(target_alpha, wasm_i32x4_splat(0)), even_bytes));

    v128_t red_blue = mix(wasm_v128_and(source, even_bytes), wasm_v128_and(target, even_bytes), weight);
    v128_t green = mix(wasm_u16x8_shr(source, 8), wasm_u16x8_shr(target, 8), weight);
    v128_t colour = wasm_v128_or(wasm_u16x8_shr(red_blue, 8), wasm_v128_and(green, wasm_i32x4_splat(0xff00)));
    return wasm_v128_or(colour, wasm_i32x4_shl(alpha, 24));
}

void alphablit_alpha_sse2_argb_surf_alpha(SDL_BlitInfo *blit) {
    const v128_t fade = wasm_i32x4_splat(blit->src_blanket_alpha);
    const v128_t opaque = wasm_i32x4_splat(blit->dst->Amask ? 0 : 255);
    Uint8 *source = blit->s_pixels, *target = blit->d_pixels;
    for (int rows = blit->height; rows; rows--, source += blit->s_skip, target += blit->d_skip) {
        int left = blit->width;
        for (; left >= 4; left -= 4, source += 16, target += 16) {
            wasm_v128_store(target, blend_four(wasm_v128_load(source), wasm_v128_load(target), fade, opaque));
        }
        for (; left; left--, source += 4, target += 4) {
            v128_t pixel = blend_four(wasm_v128_load32_zero(source), wasm_v128_load32_zero(target), fade, opaque);
            wasm_v128_store32_lane(target, pixel, 0);
        }
    }
}

void alphablit_alpha_sse2_argb_no_surf_alpha(SDL_BlitInfo *blit) {
    alphablit_alpha_sse2_argb_surf_alpha(blit);
}
