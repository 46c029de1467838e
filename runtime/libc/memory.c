// The mem* functions, a word at a time. Linux lets a program access misaligned words, but a board
// may be slow at it, so the long loops at least align their stores.
#include "libc.h"

typedef uint64_t __attribute__((aligned(1), may_alias)) word;
typedef uint32_t __attribute__((aligned(1), may_alias)) half_word;

enum { WORD = sizeof(word), STRIDE = 8 * WORD };

#define WORD_AT(address) (*(word *)(address))
#define HALF_WORD_AT(address) (*(half_word *)(address))
#define EVERY_BYTE(byte) ((uint8_t)(byte) * 0x0101'0101'0101'0101ul)
#define UNROLLED _Pragma("clang loop unroll(full)")

INLINE bool has_zero_byte(uint64_t bytes) {
    return (bytes - EVERY_BYTE(1)) & ~bytes & EVERY_BYTE(0x80);
}

// Up to two words, as two pieces that may overlap. All loads come before the stores.
INLINE void move_short(char *to, const char *from, size_t size) {
    if (size >= WORD) {
        uint64_t head = WORD_AT(from), tail = WORD_AT(from + size - WORD);
        WORD_AT(to) = head, WORD_AT(to + size - WORD) = tail;
    } else if (size >= WORD / 2) {
        uint32_t head = HALF_WORD_AT(from), tail = HALF_WORD_AT(from + size - WORD / 2);
        HALF_WORD_AT(to) = head, HALF_WORD_AT(to + size - WORD / 2) = tail;
    } else if (size) {
        char head = from[0], middle = from[size / 2], tail = from[size - 1];
        to[0] = head, to[size / 2] = middle, to[size - 1] = tail;
    }
}

// Safe when the target starts below the source. The first and the last word, read first and
// written last, cover whatever the aligned words between them leave out.
NOINLINE void *__rvcc_memcpy(void *target, const void *source, size_t size) {
    if (size <= 2 * WORD) return move_short(target, source, size), target;
    char *last = (char *)target + size - WORD;
    uint64_t head = WORD_AT(source), tail = WORD_AT((char *)source + size - WORD);
    size_t skipped = WORD - (uintptr_t)target % WORD;
    char *to = (char *)target + skipped;
    const char *from = (const char *)source + skipped;
    for (char *stop = last - (STRIDE - WORD); to < stop; to += STRIDE, from += STRIDE)
        UNROLLED for (int i = 0; i < STRIDE; i += WORD) WORD_AT(to + i) = WORD_AT(from + i);
    for (; to < last; to += WORD, from += WORD) WORD_AT(to) = WORD_AT(from);
    WORD_AT(target) = head, WORD_AT(last) = tail;
    return target;
}

NOINLINE void *__rvcc_memmove(void *target, const void *source, size_t size) {
    if ((uintptr_t)target - (uintptr_t)source >= size || size <= 2 * WORD)
        return __rvcc_memcpy(target, source, size);
    char *end = (char *)target + size, *first = (char *)target + WORD;
    uint64_t head = WORD_AT(source), tail = WORD_AT((char *)source + size - WORD);
    char *to = end - (uintptr_t)end % WORD;
    const char *from = (const char *)source + (to - (char *)target);
    for (char *stop = first + (STRIDE - WORD); to > stop; to -= STRIDE, from -= STRIDE)
        UNROLLED for (int i = WORD; i <= STRIDE; i += WORD) WORD_AT(to - i) = WORD_AT(from - i);
    for (; to > first; to -= WORD, from -= WORD) WORD_AT(to - WORD) = WORD_AT(from - WORD);
    WORD_AT(target) = head, WORD_AT(end - WORD) = tail;
    return target;
}

NOINLINE void *__rvcc_memset(void *target, int byte, size_t size) {
    char *to = target, *end = to + size;
    if (size < WORD) {
        while (to != end) *to++ = byte;
        return target;
    }
    uint64_t bytes = EVERY_BYTE(byte);
    char *last = end - WORD;
    WORD_AT(to) = WORD_AT(last) = bytes;
    to += WORD - (uintptr_t)to % WORD;
    for (char *stop = last - (4 * STRIDE - WORD); to < stop; to += 4 * STRIDE)
        UNROLLED for (int i = 0; i < 4 * STRIDE; i += WORD) WORD_AT(to + i) = bytes;
    for (char *stop = last - 3 * WORD; to < stop; to += 4 * WORD)
        UNROLLED for (int i = 0; i < 4 * WORD; i += WORD) WORD_AT(to + i) = bytes;
    for (; to < last; to += WORD) WORD_AT(to) = bytes;
    return target;
}

NOINLINE int __rvcc_memcmp(const void *first, const void *second, size_t size) {
    const uint8_t *a = first, *b = second, *end = a + size;
    for (const uint8_t *stop = a + size / WORD * WORD; a != stop && WORD_AT(a) == WORD_AT(b);)
        a += WORD, b += WORD;
    for (; a != end; a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

// Reads aligned words only, so it never touches a page beyond the byte that it finds.
NOINLINE void *__rvcc_memchr(const void *bytes, int wanted, size_t size) {
    for (const uint8_t *at = bytes; size; at++, size--) {
        if ((uintptr_t)at % WORD == 0)
            for (; size > WORD && !has_zero_byte(WORD_AT(at) ^ EVERY_BYTE(wanted)); size -= WORD)
                at += WORD;
        if (*at == (uint8_t)wanted) return (void *)at;
    }
    return nullptr;
}

PUBLIC void bzero(void *target, size_t size) { __rvcc_memset(target, 0, size); }

EXPORT(memcpy, __rvcc_memcpy);
EXPORT(memmove, __rvcc_memmove);
EXPORT(memset, __rvcc_memset);
EXPORT(memcmp, __rvcc_memcmp);
EXPORT(bcmp, __rvcc_memcmp);
EXPORT(memchr, __rvcc_memchr);
