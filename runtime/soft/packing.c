// Soft floating point: taking a number apart, and rounding one together.
//
// This folder is compiled once for each format, and computes in integers of the format's own size;
// real.h, which serves every format at once, would take many times the instructions. Each result
// is the one that F and D give when they round to nearest, NaNs included. No flags are raised.

enum { WIDTH = 8 * sizeof(bits), FRACTION = FORMAT - 1 };
enum { TOP_EXPONENT = (1 << (WIDTH - FORMAT)) - 1, BIAS = TOP_EXPONENT / 2 };
// While a result is computed, its leading one is at bit LEAD, with SPARE bits below its last place.
// The lowest of those is set if any ones have been lost.
enum { LEAD = WIDTH - 2, SPARE = LEAD - FRACTION };

#define SIGN ((bits)1 << (WIDTH - 1))
#define HIDDEN ((bits)1 << FRACTION)
#define INFINITY ((bits)TOP_EXPONENT << FRACTION)
#define NAN (INFINITY | HIDDEN >> 1)

INLINE bits bits_of(number x) { return __builtin_bit_cast(bits, x); }
INLINE number as_number(bits x) { return __builtin_bit_cast(number, x); }
INLINE bits magnitude_of(bits x) { return x & ~SIGN; }
INLINE int exponent_of(bits x) { return x >> FRACTION & TOP_EXPONENT; }
INLINE bool is_normal(bits x) { return exponent_of(x) - 1u < TOP_EXPONENT - 1; }
INLINE bool is_nan(bits x) { return magnitude_of(x) > INFINITY; }

// The distance is less than WIDTH.
INLINE bits shift_sticky(bits value, int distance) {
    bits kept = value >> distance;
    return kept | (kept << distance != value);
}

// A finite magnitude other than zero. The exponent is biased, and is below 1 for a subnormal.
struct parts {
    bits significand;  // Its leading one is HIDDEN.
    int exponent;
};

INLINE struct parts unpack_normal(bits x) {
    return (struct parts){(x & (HIDDEN - 1)) | HIDDEN, exponent_of(x)};
}

INLINE struct parts unpack(bits x) {
    if (LIKELY(exponent_of(x))) return unpack_normal(x);
    int shift = __builtin_clzg(magnitude_of(x)) - (WIDTH - FORMAT);
    return (struct parts){magnitude_of(x) << shift, 1 - shift};
}

// The hidden bit, and any carry from rounding, add themselves to the exponent.
INLINE number round_to_nearest(bits sign, int exponent, bits significand) {
    significand += (1 << (SPARE - 1)) - 1 + (significand >> SPARE & 1);
    return as_number(sign | (((bits)(exponent - 1) << FRACTION) + (significand >> SPARE)));
}

NOINLINE static number pack_extreme(bits sign, int exponent, bits significand) {
    if (exponent > 0) return as_number(sign | INFINITY);
    return round_to_nearest(sign, 1, shift_sticky(significand, MIN(1 - exponent, WIDTH - 1)));
}

INLINE number pack(bits sign, int exponent, bits significand) {
    if (UNLIKELY(exponent - 1u >= TOP_EXPONENT - 1))
        return pack_extreme(sign, exponent, significand);
    return round_to_nearest(sign, exponent, significand);
}

// For a significand, not zero, whose leading one may be below LEAD.
NOINLINE static number normalise_and_pack(bits sign, int exponent, bits significand) {
    int shift = __builtin_clzg(significand) - 1;
    return pack(sign, exponent - shift, significand << shift);
}
