// The mem* functions, a word at a time. Every access is aligned, since many cores trap on others.
//
// A word is read only if it holds a byte that was asked for, so it is never in a page beyond them.
#include "libc.h"

typedef uint32_t __attribute__((may_alias)) four_bytes;
typedef uint16_t __attribute__((may_alias)) two_bytes;

// Under FEW bytes, reaching an aligned address costs more than words save.
enum { FEW = 2 * WORD, STRIDE = 8 * WORD };
// The bit of a size that stands for four bytes, if those are less than a word.
enum { FOUR = 4 % WORD };
// A greater size is no object's, and means no limit.
#define LONGEST_SEARCH (XLEN == 64 ? PTRDIFF_MAX / 2 : SIZE_MAX - FEW)

#define WORD_AT(address) (*(word *)(address))
#define EVERY_BYTE(byte) ((uint8_t)(byte) * ((word)-1 / 0xff))
#define UNROLLED _Pragma("clang loop unroll(full)")

// How many bytes an address lies past the start of its word.
INLINE size_t skew_of(const void *address) { return (uintptr_t)address % WORD; }

// A one in each byte. It is hidden from the compiler, which would else load each multiple anew.
INLINE word load_ones(void) {
    word ones = EVERY_BYTE(1);
    __asm__("" : "+r"(ones));
    return ones;
}

// Nonzero if a byte is zero. The lowest bit that is set is the top bit of the first such byte.
INLINE word zero_marks(word bytes, word ones) {
    return (bytes - ones) & ~bytes & ones << 7;
}

INLINE size_t first_marked(word marks, word ones) {
    return (((marks - 1) & ~marks) >> 7 & ones) * ones >> (XLEN - 8);
}

// Ones in the bytes of its word that come before an address.
INLINE word bytes_before(const void *address) { return (1ul << 8 * skew_of(address)) - 1; }

// The word that starts `shift` bits into `low` and ends in `high`. The shift is not zero.
INLINE word straddling(word low, word high, size_t shift) {
    return low >> shift | high << (-shift % XLEN);
}

// These use `to` and `from`, and step them.
#define COPY(type, bytes) \
    do { \
        UNROLLED for (size_t i = 0; i < (bytes) / sizeof(type); i++) \
            ((type *)to)[i] = ((const type *)from)[i]; \
        to += (bytes), from += (bytes); \
    } while (0)
#define COPY_UNDER_A_WORD(size) \
    do { \
        if ((size) & FOUR) COPY(char, 4); \
        if ((size) & 2) COPY(char, 2); \
        if ((size) & 1) COPY(char, 1); \
    } while (0)

// Works upwards, so it is also safe when the target starts below the source.
NOINLINE void *__rvcc_memcpy(void *target, const void *source, size_t size) {
    char *to = target;
    const char *from = source;
    if (skew_of(to) | skew_of(from)) {
        if (size < FEW) {
            if (size & WORD) COPY(char, WORD);
            COPY_UNDER_A_WORD(size);
            return target;
        }
        size_t head = -(uintptr_t)to % WORD;
        if (head) COPY_UNDER_A_WORD(head);
        size -= head;
        if (skew_of(from)) {
            size_t shift = 8 * skew_of(from);
            const word *next = (const word *)(from - skew_of(from));
            word low = *next++;
            for (char *stop = to + (size & -(2 * WORD)); to != stop; to += 2 * WORD, next += 2) {
                word middle = next[0], high = next[1];
                WORD_AT(to) = straddling(low, middle, shift);
                WORD_AT(to + WORD) = straddling(middle, high, shift);
                low = high;
            }
            if (size & WORD) WORD_AT(to) = straddling(low, *next, shift), to += WORD;
            from += size & -WORD;
            COPY_UNDER_A_WORD(size);
            return target;
        }
    }
    if (size >= 2 * WORD) {
        for (char *stop = to + (size & -STRIDE); to != stop;) COPY(word, STRIDE);
        if (size & 4 * WORD) COPY(word, 4 * WORD);
        if (size & 2 * WORD) COPY(word, 2 * WORD);
    }
    if (size & WORD) COPY(word, WORD);
    if (size % WORD) {
        if (size & FOUR) COPY(four_bytes, 4);
        if (size & 2) COPY(two_bytes, 2);
        if (size & 1) COPY(char, 1);
    }
    return target;
}

NOINLINE void *__rvcc_memmove(void *target, const void *source, size_t size) {
    if ((uintptr_t)target - (uintptr_t)source >= size) return __rvcc_memcpy(target, source, size);
    char *to = (char *)target + size;
    const char *from = (const char *)source + size;
    if (size >= FEW || !(skew_of(to) | skew_of(from))) {
        for (; skew_of(to); size--) *--to = *--from;
        char *stop = to - (size & -WORD);
        if (skew_of(from)) {
            size_t shift = 8 * skew_of(from);
            const word *next = (const word *)(from - skew_of(from));
            for (word high = *next, low; to != stop; high = low)
                low = *--next, WORD_AT(to -= WORD) = straddling(low, high, shift);
            from -= size & -WORD;
        } else {
            while (to != stop) WORD_AT(to -= WORD) = WORD_AT(from -= WORD);
        }
    }
    while (to != target) *--to = *--from;
    return target;
}

#define FILL(type, count) \
    do { \
        UNROLLED for (size_t i = 0; i < (count) / sizeof(type); i++) ((type *)to)[i] = bytes; \
        to += (count); \
    } while (0)

NOINLINE void *__rvcc_memset(void *target, int byte, size_t size) {
    char *to = target;
    word bytes = byte;
    if (size < WORD) {
        if (size & FOUR) FILL(char, 4);
        if (size & 2) FILL(char, 2);
        if (size & 1) FILL(char, 1);
        return target;
    }
    bytes = EVERY_BYTE(byte);
    if (skew_of(to)) {
        size_t head = WORD - skew_of(to);
        if (head & 1) FILL(char, 1);
        if (head & 2) FILL(two_bytes, 2);
        if (head & FOUR) FILL(four_bytes, 4);
        size -= head;
    }
    if (size >= 4 * WORD) {
        for (char *stop = to + (size & -(2 * STRIDE)); to != stop;) FILL(word, 2 * STRIDE);
        if (size & STRIDE) FILL(word, STRIDE);
        if (size & 4 * WORD) FILL(word, 4 * WORD);
    }
    if (size & 2 * WORD) FILL(word, 2 * WORD);
    if (size & WORD) FILL(word, WORD);
    if (size % WORD) {
        if (size & FOUR) FILL(four_bytes, 4);
        if (size & 2) FILL(two_bytes, 2);
        if (size & 1) FILL(char, 1);
    }
    return target;
}

// Compares words with those that start `shift` bits into `skewed`.
INLINE bool are_equal(const word *aligned, const word *skewed, size_t shift, int count) {
    UNROLLED for (int i = 0; i < count; i++)
        if (aligned[i] != straddling(skewed[i], skewed[i + 1], shift)) return false;
    return true;
}

// Words are skipped while they are equal, and bytes then find the difference.
NOINLINE int __rvcc_memcmp(const void *first, const void *second, size_t size) {
    const uint8_t *a = first, *b = second, *end = a + size;
    if (size >= FEW)
        for (; skew_of(a); a++, b++)
            if (*a != *b) return *a - *b;
    const uint8_t *stop = a + ((end - a) & -WORD);
    if (!(skew_of(a) | skew_of(b))) {
        while (a != stop && WORD_AT(a) == WORD_AT(b)) a += WORD, b += WORD;
        if (end - a >= 4 && *(four_bytes *)a == *(four_bytes *)b) a += 4, b += 4;
    } else if (size >= FEW) {
        size_t shift = 8 * skew_of(b);
        const word *next = (const word *)(b - skew_of(b));
        const uint8_t *last_group = a + ((end - a) & -(4 * WORD));
        while (a != last_group && are_equal((const word *)a, next, shift, 4))
            a += 4 * WORD, next += 4;
        while (a != stop && are_equal((const word *)a, next, shift, 1)) a += WORD, next++;
        b = (const uint8_t *)second + (a - (const uint8_t *)first);
    }
    for (; a != end; a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

NOINLINE void *__rvcc_memchr(const void *bytes, int wanted, size_t size) {
    if (!size) return nullptr;
    const char *at = (const char *)bytes - skew_of(bytes);
    word ones = load_ones(), pattern = (uint8_t)wanted * ones;
    word marks = zero_marks((WORD_AT(at) ^ pattern) | bytes_before(bytes), ones);
    uintptr_t last = ((uintptr_t)bytes + MIN(size - 1, LONGEST_SEARCH)) & -WORD;
    while (!marks) {
        if ((uintptr_t)at == last) return nullptr;
        marks = zero_marks(WORD_AT(at += WORD) ^ pattern, ones);
    }
    at += first_marked(marks, ones);
    return (size_t)(at - (const char *)bytes) < size ? (void *)at : nullptr;
}

PUBLIC void bzero(void *target, size_t size) { __rvcc_memset(target, 0, size); }

EXPORT(memcpy, __rvcc_memcpy);
EXPORT(memmove, __rvcc_memmove);
EXPORT(memset, __rvcc_memset);
EXPORT(memcmp, __rvcc_memcmp);
EXPORT(bcmp, __rvcc_memcmp);
EXPORT(memchr, __rvcc_memchr);
