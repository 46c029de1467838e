// Taking floating-point numbers apart, and rounding them back together.
#include "real.h"

NOINLINE uint128_t __rvcc_shift_sticky(uint128_t value, int distance) {
    if (distance >= 128) return value != 0;
    uint128_t kept = value >> distance;
    return kept | (kept << distance != value);
}

NOINLINE void __rvcc_unpack(struct real *real, uint128_t bits, enum format format) {
    int fraction_bits = format - 1, bias = exponent_bias(format), all_ones = 2 * bias + 1;
    uint128_t hidden = (uint128_t)1 << fraction_bits, fraction = bits & (hidden - 1);
    int head = bits >> fraction_bits, biased = head & all_ones;
    real->negative = head > all_ones;
    real->kind = FINITE;
    real->significand = fraction | hidden;
    real->exponent = biased - bias - fraction_bits;
    if (biased == all_ones) {
        real->kind = fraction ? NOT_A_NUMBER : INFINITE;
    } else if (biased == 0) {
        int shift = format - __rvcc_bit_length(fraction);
        real->kind = fraction ? FINITE : ZERO;
        real->significand = fraction << shift;
        real->exponent += 1 - shift;
    }
}

// The bits below the sign.
static uint128_t pack_magnitude(const struct real *real, enum format format) {
    int fraction_bits = format - 1, bias = exponent_bias(format);
    uint128_t infinity = (uint128_t)(2 * bias + 1) << fraction_bits;
    if (real->kind == INFINITE) return infinity;
    if (real->kind == NOT_A_NUMBER) return infinity | infinity >> 1;
    if (real->kind == ZERO || real->significand == 0) return 0;

    int leading = real->exponent + __rvcc_bit_length(real->significand) - 1;
    if (leading > bias) return infinity;
    leading = MAX(leading, 1 - bias);
    // Keep two bits below the last place: the half, and whether anything lies beyond it.
    int excess = leading - fraction_bits - 2 - real->exponent;
    uint128_t bits = excess > 0 ? __rvcc_shift_sticky(real->significand, excess)
                                : real->significand << -excess;
    bits = (bits + 1 + (bits >> 2 & 1)) >> 2;
    // The hidden bit, and any carry from rounding, add themselves to the exponent.
    return ((uint128_t)(leading + bias - 1) << fraction_bits) + bits;
}

NOINLINE uint128_t __rvcc_pack(const struct real *real, enum format format) {
    uint128_t sign = (uint128_t)real->negative << (format - 1 + exponent_bits(format));
    return sign | pack_magnitude(real, format);
}
