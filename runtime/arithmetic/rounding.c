// The part of libm whose results are exact, so that every libm agrees with ours to the bit:
// rounding to integers, remainders, scaling, and what the hardware has an instruction for.
#include "real.h"

enum direction { TOWARD_ZERO, DOWN, UP, NEAREST_AWAY, NEAREST_EVEN };

// Whether a magnitude that lies between two integers goes to the larger one.
// `past_half` is the sign of its fraction minus a half.
INLINE bool rounds_away(enum direction direction, bool negative, int past_half, bool odd) {
    switch (direction) {
    case TOWARD_ZERO: return false;
    case DOWN: return negative;
    case UP: return !negative;
    case NEAREST_AWAY: return past_half >= 0;
    case NEAREST_EVEN: return past_half + odd > 0;
    }
}

INLINE double round_double(double x, enum direction direction) {
    double size = __builtin_fabs(x);
    if (!(size < 0x1p52)) return x;
    int64_t whole = size;
    double fraction = size - whole;
    if (fraction != 0)
        whole += rounds_away(direction, x < 0, (fraction > 0.5) - (fraction < 0.5), whole & 1);
    return __builtin_copysign(whole, x);
}

NOINLINE static quad round_quad(quad x, enum direction direction) {
    struct real real;
    __rvcc_unpack(&real, x, QUAD);
    if (real.kind != FINITE || real.exponent >= 0) return x;
    uint128_t quarters = __rvcc_shift_sticky(real.significand << 2, -real.exponent);
    int fraction = quarters & 3;
    real.significand = quarters >> 2;
    real.exponent = 0;
    if (fraction != 0)
        real.significand += rounds_away(direction, real.negative, fraction - 2, quarters & 4);
    return __rvcc_pack(&real, QUAD);
}

#define ROUNDING(name, direction)                                           \
    PUBLIC double name(double x) { return round_double(x, direction); }     \
    PUBLIC float name##f(float x) { return round_double(x, direction); }    \
    PUBLIC quad name##l(quad x) { return round_quad(x, direction); }

ROUNDING(trunc, TOWARD_ZERO)
ROUNDING(floor, DOWN)
ROUNDING(ceil, UP)
ROUNDING(round, NEAREST_AWAY)
ROUNDING(roundeven, NEAREST_EVEN)

#define SYNONYM(name, original)   \
    EXPORT(name, original);       \
    EXPORT(name##f, original##f); \
    EXPORT(name##l, original##l);

// Changing the rounding mode takes <fenv.h>, and so a full libc with its own versions of these.
SYNONYM(rint, roundeven)
SYNONYM(nearbyint, roundeven)

#define ROUNDING_TO(type, name, direction)                              \
    PUBLIC type name(double x) { return round_double(x, direction); }   \
    PUBLIC type name##f(float x) { return round_double(x, direction); } \
    PUBLIC type name##l(quad x) { return __fixtfdi(round_quad(x, direction)); }

#if XLEN == 64
#define ROUNDING_TO_LONG(name, direction) ROUNDING_TO(long, name, direction) SYNONYM(l##name, name)
#else
#define ROUNDING_TO_LONG(name, direction) \
    ROUNDING_TO(long, name, direction) ROUNDING_TO(long long, l##name, direction)
#endif

ROUNDING_TO_LONG(lround, NEAREST_AWAY)
ROUNDING_TO_LONG(lrint, NEAREST_EVEN)

NOINLINE static uint128_t modulo(uint128_t x, uint128_t y, enum format format) {
    struct real a, b;
    __rvcc_unpack(&a, x, format);
    __rvcc_unpack(&b, y, format);
    if (a.kind >= INFINITE || b.kind == ZERO || b.kind == NOT_A_NUMBER) {
        a.kind = NOT_A_NUMBER;
        a.negative = false;
    } else if (a.kind == FINITE && b.kind == FINITE) {
        while (a.exponent >= b.exponent) {
            int step = MIN(a.exponent - b.exponent, 128 - (int)format);
            __rvcc_divide(a.significand << step, b.significand, &a.significand);
            a.exponent -= step;
            if (a.exponent == b.exponent) break;
        }
    }
    return __rvcc_pack(&a, format);
}

NOINLINE static uint128_t scale(uint128_t x, int power, enum format format) {
    enum { BEYOND_ANY_RANGE = 1 << 16 };
    struct real real;
    __rvcc_unpack(&real, x, format);
    real.exponent += MAX(-BEYOND_ANY_RANGE, MIN(power, BEYOND_ANY_RANGE));
    return __rvcc_pack(&real, format);
}

NOINLINE static uint128_t split_exponent(uint128_t x, int *power, enum format format) {
    struct real real;
    __rvcc_unpack(&real, x, format);
    *power = real.kind == FINITE ? real.exponent + (int)format : 0;
    return scale(x, -*power, format);
}

PUBLIC quad fmodl(quad x, quad y) { return modulo(x, y, QUAD); }
PUBLIC quad ldexpl(quad x, int power) { return scale(x, power, QUAD); }
PUBLIC quad frexpl(quad x, int *power) { return split_exponent(x, power, QUAD); }

PUBLIC quad modfl(quad x, quad *whole) {
    *whole = round_quad(x, TOWARD_ZERO);
    return absolute(x) == QUAD_INFINITY ? x & QUAD_SIGN : modulo(x, QUAD_ONE, QUAD);
}

// Where the target lacks the format, soft/ has its own sqrt, fmin, fmax, fma and fmod, which win.
#define HARDWARE_FORMAT(type, suffix, format, powi)                                            \
    PUBLIC type sqrt##suffix(type x) { return __builtin_sqrt##suffix(x); }                     \
    PUBLIC type fabs##suffix(type x) { return __builtin_fabs##suffix(x); }                     \
    PUBLIC type fmin##suffix(type x, type y) { return __builtin_fmin##suffix(x, y); }          \
    PUBLIC type fmax##suffix(type x, type y) { return __builtin_fmax##suffix(x, y); }          \
    PUBLIC type copysign##suffix(type x, type y) { return __builtin_copysign##suffix(x, y); }  \
    PUBLIC type fma##suffix(type x, type y, type z) { return __builtin_fma##suffix(x, y, z); } \
    PUBLIC type fmod##suffix(type x, type y) {                                                 \
        return as_##type(modulo(type##_bits(x), type##_bits(y), format));                      \
    }                                                                                          \
    PUBLIC type ldexp##suffix(type x, int power) {                                             \
        return as_##type(scale(type##_bits(x), power, format));                                \
    }                                                                                          \
    PUBLIC type frexp##suffix(type x, int *power) {                                            \
        return as_##type(split_exponent(type##_bits(x), power, format));                       \
    }                                                                                          \
    PUBLIC type modf##suffix(type x, type *whole) {                                            \
        *whole = round_double(x, TOWARD_ZERO);                                                 \
        return __builtin_copysign##suffix(x == *whole ? 0 : x - *whole, x);                    \
    }                                                                                          \
    PUBLIC type powi(type base, int power) {                                                   \
        type result = 1;                                                                       \
        for (int rest = power; rest; rest /= 2, base *= base)                                  \
            if (rest & 1) result *= base;                                                      \
        return power < 0 ? 1 / result : result;                                                \
    }

HARDWARE_FORMAT(float, f, SINGLE, __powisf2)
HARDWARE_FORMAT(double, , DOUBLE, __powidf2)
SYNONYM(scalbn, ldexp)
