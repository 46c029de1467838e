// The format of `float`, for the other files of this folder.
#include "real.h"

typedef float number;
typedef uint32_t bits;
typedef int32_t signed_bits;
#define FORMAT SINGLE
#define LIBGCC(before, after) __##before##sf##after
#define LIBM(name) name##f

// Returns the upper half of the product.
INLINE bits multiply_wide(bits a, bits b, bits *low) {
    uint64_t product = (uint64_t)a * b;
    *low = product;
    return product >> 32;
}
