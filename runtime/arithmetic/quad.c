// fp128 arithmetic in software: correctly rounded to nearest, with no exception flags.
#include "real.h"

#define QUAD_SIGN ((quad)1 << 127)
#define QUAD_ONE ((quad)0x3fff << 112)
#define QUAD_INFINITY ((quad)0x7fff << 112)
#define QUAD_NAN ((quad)0xffff << 111)

// Places kept below the last one of a result, so that a cancelled bit still leaves two.
enum { GUARD_BITS = 3 };

INLINE quad absolute(quad x) { return x & ~QUAD_SIGN; }
INLINE bool is_nan(quad x) { return absolute(x) > QUAD_INFINITY; }

NOINLINE quad __rvcc_add_quad(quad x, quad y) {
    bool swap = absolute(x) < absolute(y);
    struct real large, small;
    __rvcc_unpack(&large, swap ? y : x, QUAD);
    __rvcc_unpack(&small, swap ? x : y, QUAD);
    bool subtract = large.negative != small.negative;
    if (large.kind == NOT_A_NUMBER || (small.kind == INFINITE && subtract)) return QUAD_NAN;
    if ((x ^ y) == QUAD_SIGN) return 0;
    if (large.kind == FINITE && small.kind == FINITE) {
        uint128_t addend =
            __rvcc_shift_sticky(small.significand << GUARD_BITS, large.exponent - small.exponent);
        large.significand = (large.significand << GUARD_BITS) + (subtract ? -addend : addend);
        large.exponent -= GUARD_BITS;
    }
    return __rvcc_pack(&large, QUAD);
}

// The upper half of the 256-bit product, sticky.
static uint128_t multiply_high(uint128_t a, uint128_t b) {
    uint128_t a_low = (uint64_t)a, a_high = a >> 64, b_low = (uint64_t)b, b_high = b >> 64;
    uint128_t bottom = a_low * b_low;
    uint128_t first = a_high * b_low + (bottom >> 64);
    uint128_t second = a_low * b_high + (uint64_t)first;
    return (a_high * b_high + (first >> 64) + (second >> 64)) | ((uint64_t)(bottom | second) != 0);
}

NOINLINE quad __rvcc_multiply_quad(quad x, quad y) {
    enum { SPARE = 128 - QUAD };
    struct real a, b;
    __rvcc_unpack(&a, x, QUAD);
    __rvcc_unpack(&b, y, QUAD);
    bool has_zero = a.kind == ZERO || b.kind == ZERO;
    a.kind = MAX(a.kind, b.kind);
    if (a.kind == NOT_A_NUMBER || (a.kind == INFINITE && has_zero)) return QUAD_NAN;
    a.negative ^= b.negative;
    a.significand = multiply_high(a.significand << SPARE, b.significand << SPARE);
    a.exponent += b.exponent + 128 - 2 * SPARE;
    return __rvcc_pack(&a, QUAD);
}

NOINLINE quad __rvcc_divide_quad(quad x, quad y) {
    enum { STEP = 128 - QUAD - 1, STEPS = 9 };  // The most that a remainder can be shifted by.
    struct real a, b;
    __rvcc_unpack(&a, x, QUAD);
    __rvcc_unpack(&b, y, QUAD);
    if (is_nan(x) || is_nan(y) || (a.kind == b.kind && a.kind != FINITE)) return QUAD_NAN;
    a.negative ^= b.negative;
    if (b.kind != FINITE) {
        a.kind = b.kind == ZERO ? INFINITE : ZERO;
    } else {
        uint128_t quotient = 0, rest = a.significand;
        for (int i = 0; i < STEPS; i++)
            quotient = (quotient << STEP) + __rvcc_divide(rest << STEP, b.significand, &rest);
        a.significand = quotient | (rest != 0);
        a.exponent -= b.exponent + STEP * STEPS;
    }
    return __rvcc_pack(&a, QUAD);
}

// The schoolbook method: two bits of the radicand give one bit of the root.
PUBLIC quad sqrtl(quad x) {
    enum { ROOT_BITS = QUAD + GUARD_BITS, RADICAND_BITS = QUAD + 1 };
    struct real a;
    __rvcc_unpack(&a, x, QUAD);
    if (a.kind == NOT_A_NUMBER || (a.negative && a.kind != ZERO)) return QUAD_NAN;
    if (a.kind != FINITE) return x;
    int odd = a.exponent & 1;
    uint128_t radicand = a.significand << (128 - RADICAND_BITS + odd), root = 0, rest = 0;
    for (int i = 0; i < ROOT_BITS; i++, radicand <<= 2) {
        uint128_t trial = root << 2 | 1;
        rest = rest << 2 | radicand >> 126;
        root = root << 1 | (rest >= trial);
        if (root & 1) rest -= trial;
    }
    a.significand = root | (rest != 0);
    a.exponent = (a.exponent - odd + RADICAND_BITS) / 2 - ROOT_BITS;
    return __rvcc_pack(&a, QUAD);
}

// The sign of x - y, or `unordered`.
NOINLINE static long compare(quad x, quad y, long unordered) {
    if (is_nan(x) || is_nan(y)) return unordered;
    int128_t a = x & QUAD_SIGN ? -absolute(x) : x, b = y & QUAD_SIGN ? -absolute(y) : y;
    return a < b ? -1 : a != b;
}

long __rvcc_compare_or_greater(quad x, quad y) { return compare(x, y, 1); }
long __rvcc_compare_or_less(quad x, quad y) { return compare(x, y, -1); }

EXPORT(__addtf3, __rvcc_add_quad);
EXPORT(__multf3, __rvcc_multiply_quad);
EXPORT(__divtf3, __rvcc_divide_quad);
EXPORT(__eqtf2, __rvcc_compare_or_greater);
EXPORT(__netf2, __rvcc_compare_or_greater);
EXPORT(__lttf2, __rvcc_compare_or_greater);
EXPORT(__letf2, __rvcc_compare_or_greater);
EXPORT(__gttf2, __rvcc_compare_or_less);
EXPORT(__getf2, __rvcc_compare_or_less);
PUBLIC long __unordtf2(quad x, quad y) { return is_nan(x) || is_nan(y); }
PUBLIC quad __subtf3(quad x, quad y) { return __rvcc_add_quad(x, y ^ QUAD_SIGN); }
PUBLIC quad fabsl(quad x) { return absolute(x); }
PUBLIC quad copysignl(quad x, quad y) { return absolute(x) | (y & QUAD_SIGN); }
PUBLIC quad fminl(quad x, quad y) { return is_nan(y) || compare(x, y, 1) < 0 ? x : y; }
PUBLIC quad fmaxl(quad x, quad y) { return is_nan(y) || compare(x, y, -1) > 0 ? x : y; }

PUBLIC quad __powitf2(quad base, int power) {
    quad result = QUAD_ONE;
    for (int rest = power; rest; rest /= 2, base = __rvcc_multiply_quad(base, base))
        if (rest & 1) result = __rvcc_multiply_quad(result, base);
    return power < 0 ? __rvcc_divide_quad(QUAD_ONE, result) : result;
}
