// unpack.wasm, a program of its own: liblzma's decoder for one .lzma stream, which ../unpack.js gives it piece by piece.
#include <lzma.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define PAGE_SIZE 65536

static lzma_stream stream;
static uint8_t output[PAGE_SIZE];

// Memory goes with the instance, so nothing is freed.
void *EXPORT(malloc)(size_t size) {
    size_t page = __builtin_wasm_memory_grow(0, size / PAGE_SIZE + 1);
    return page == SIZE_MAX ? NULL : (void *)(page * PAGE_SIZE);
}

void free(void *block) {}

// Returns the place where `drain` leaves its bytes.
uint8_t *EXPORT(begin)(void) {
    return lzma_alone_decoder(&stream, UINT64_MAX) == LZMA_OK ? output : NULL;
}

void EXPORT(feed)(const uint8_t *input, size_t size) {
    stream.next_in = input;
    stream.avail_in = size;
}

// Returns how many bytes it unpacked: 0 once it needs to be fed, and -1 if the stream is damaged.
int EXPORT(drain)(void) {
    stream.next_out = output;
    stream.avail_out = sizeof output;
    lzma_ret result = lzma_code(&stream, LZMA_RUN);
    return result == LZMA_OK || result == LZMA_STREAM_END || result == LZMA_BUF_ERROR ? stream.next_out - output : -1;
}
