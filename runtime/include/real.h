// Floating-point numbers of any IEEE format, taken apart into integers.
//
// Soft-float arithmetic, printf and strtod all compute an exact result in this form, and `pack`
// is the one place that rounds it.
#pragma once
#include "runtime.h"

// The bits of an fp128, which the ABI passes exactly as it passes a 128-bit integer.
typedef uint128_t quad;

// A format is named by the bits in its significand, the hidden one included.
enum format { SINGLE = 24, DOUBLE = 53, QUAD = 113 };

enum kind { ZERO, FINITE, INFINITE, NOT_A_NUMBER };

// A FINITE real is significand * 2^exponent. Where bits were lost, bit 0 is set to say so; that
// is enough for rounding while the significand keeps two more bits than the format.
struct real {
    uint128_t significand;
    int exponent;
    enum kind kind;
    bool negative;
};

// Gives a FINITE significand exactly `format` bits, also when the number is subnormal.
void __rvcc_unpack(struct real *real, uint128_t bits, enum format format);
// Rounds to nearest, ties to even. A FINITE real with a significand of 0 packs as a zero.
uint128_t __rvcc_pack(const struct real *real, enum format format);
int __rvcc_bit_length(uint128_t value);
// Shifts right by any distance, and sets bit 0 if ones fell off.
uint128_t __rvcc_shift_sticky(uint128_t value, int distance);
uint128_t __rvcc_divide(uint128_t dividend, uint128_t divisor, uint128_t *remainder);

INLINE int exponent_bits(enum format format) {
    return format == SINGLE ? 8 : format == DOUBLE ? 11 : 15;
}

INLINE int exponent_bias(enum format format) { return (1 << (exponent_bits(format) - 1)) - 1; }

INLINE uint32_t float_bits(float value) { return __builtin_bit_cast(uint32_t, value); }
INLINE uint64_t double_bits(double value) { return __builtin_bit_cast(uint64_t, value); }
INLINE float as_float(uint32_t bits) { return __builtin_bit_cast(float, bits); }
INLINE double as_double(uint64_t bits) { return __builtin_bit_cast(double, bits); }
