// The format of `double`, for the other files of this folder.
#include "real.h"

typedef double number;
typedef uint64_t bits;
typedef int64_t signed_bits;
#define FORMAT DOUBLE
#define LIBGCC(before, after) __##before##df##after
#define LIBM(name) name

// Returns the upper half of the product.
INLINE bits multiply_wide(bits a, bits b, bits *low) {
#if XLEN == 64
    *low = a * b;
    return (pair)a * b >> 64;
#else
    pair a_low = (word)a, a_high = a >> 32, b_low = (word)b, b_high = b >> 32;
    pair bottom = a_low * b_low;
    pair first = a_high * b_low + (bottom >> 32);
    pair second = a_low * b_high + (word)first;
    *low = second << 32 | (word)bottom;
    return a_high * b_high + (first >> 32) + (second >> 32);
#endif
}
