// Every way in which C reaches bytes at an odd address. It exits with the line of a check that fails.
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) if (!(condition)) exit(__LINE__)
#define APART __attribute__((noinline))

typedef int32_t vector __attribute__((vector_size(16)));
struct __attribute__((packed)) record { char tag; int16_t s; int32_t i; double d; __int128 w; vector v; };
struct triple { int32_t x, y, z; };
struct text { char bytes[45]; };

static _Alignas(8) unsigned char area[256], other[256];
static volatile size_t zero;

APART static void reset(void) {
    for (size_t i = 0; i < 64; i++) area[i] = i + 1, other[i] = 0;
}

APART static uint64_t expected(size_t at, size_t size) {
    uint64_t number = 0;
    while (size--) number = number << 8 | (at + size + 1);
    return number;
}

APART static void update(struct record *record, int count) {
    for (int i = 0; i < count; i++) record->s++, record->i++, record->d += 1, record->w++, record->v += 1;
}

APART static int ends(struct text text, ...) {
    va_list rest;
    va_start(rest, text);
    struct triple triple = va_arg(rest, struct triple);
    va_end(rest);
    return text.bytes[0] + text.bytes[44] + (triple.z & 0xFF);
}

static inline uint64_t read(const void *from, size_t size) {
    uint64_t number = 0;
    memcpy(&number, from, size);
    return number;
}

static void inline_accesses(size_t at) {
    reset();
    CHECK(read(area + at, 2) == expected(at, 2) && read(area + at, 4) == expected(at, 4));
    CHECK(read(area + at, 7) == expected(at, 7) && read(area + at + 3, 8) == expected(at + 3, 8));
    struct triple *triples = (struct triple *)(area + (at & 4));
    CHECK(ends(*(struct text *)(area + at), *triples) == 2 * at + 46 + (at & 4) + 9);
    triples[1] = triples[0];
    CHECK(triples[1].z == triples[0].z);
    struct record *record = (struct record *)(other + at);
    update(record, zero + 3);
    CHECK(record->s == 3 && record->i == 3 && record->d == 3 && record->w == 3 && record->v[3] == 3);
    memset(other + at, 9, 13);
    CHECK(other[at] == 9 && other[at + 12] == 9 && other[at + 13] == 8);
}

static void library_calls(size_t to, size_t from, size_t size) {
    CHECK(memset(area + from, 'a', size + 1) == area + from);
    area[from + size - 1] = 'b', area[from + size] = 0;
    char *text = memcpy(other + to, area + from, size + 1);
    CHECK(!memcmp(text, area + from, size) && !strcmp(text, (char *)area + from));
    CHECK(strlen(text) == size && strchr(text, 'b') == text + size - 1);
    text = memmove(other + from, text, size + 1);
    CHECK(memchr(text, 'b', size) == text + size - 1 && !memchr(text, 'b', size - 1));
}

int main(void) {
    for (size_t at = zero; at < 8; at++) {
        inline_accesses(at);
        for (size_t from = 0; from < 8; from++)
            for (size_t size = zero + 1; size < 200; size = 3 * size + 2) library_calls(at, from, size);
    }
}
