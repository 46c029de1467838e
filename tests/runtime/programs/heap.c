#include "check.h"

static struct { unsigned char *bytes; size_t size; } blocks[64];

static void expect(const unsigned char *bytes, size_t size, int fill) {
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != fill) abort();
}

int main(void) {
    size_t total = 0;
    for (int i = 0; i < 20 * ROUNDS; i++) {
        int slot = below(COUNT(blocks)), way = below(5);
        size_t size = 1 + below(below(8) ? 200 : 6000), old = blocks[slot].size, alignment = 16;
        unsigned char *bytes = blocks[slot].bytes;
        expect(bytes, old, slot + 1);
        if (way > 1) free(bytes);
        if (way <= 1) expect(bytes = realloc(bytes, size), size < old ? size : old, slot + 1);
        if (way == 2) expect(bytes = calloc(size, 1), size, 0);
        if (way == 3) bytes = malloc(size);
        if (way == 4 && posix_memalign((void **)&bytes, alignment <<= below(6), size)) abort();
        if ((uintptr_t)bytes % alignment) abort();
        blocks[slot].bytes = memset(bytes, slot + 1, size);
        total += blocks[slot].size = size;
    }
    // What many small blocks give back serves a large one.
    static char *small[20000];
    char *highest = NULL;
    for (size_t i = 0; i < COUNT(small); i++) {
        small[i] = malloc(200);
        highest = small[i] > highest ? small[i] : highest;
    }
    for (size_t i = 0; i < COUNT(small); i++) free(small[i]);
    char *large = malloc(1 << 20);
    // glibc may instead map it, far away.
    if (large > highest && large - highest < 1 << 24) abort();
    printf("%zu %p %p\n", total, malloc(SIZE_MAX), calloc(SIZE_MAX / 2 + 1, 2));
}
