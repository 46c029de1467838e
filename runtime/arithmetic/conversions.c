// The conversions that no target has an instruction for: those with fp128 or i128 on either side.
#include "real.h"

NOINLINE static uint128_t convert(uint128_t bits, enum format from, enum format to) {
    struct real real;
    __rvcc_unpack(&real, bits, from);
    real.negative &= real.kind != NOT_A_NUMBER;  // RISC-V has one canonical NaN.
    return __rvcc_pack(&real, to);
}

NOINLINE static uint128_t from_integer(uint128_t value, bool is_signed, enum format to) {
    struct real real;
    real.kind = FINITE;
    real.negative = is_signed && (int128_t)value < 0;
    real.significand = real.negative ? -value : value;
    real.exponent = 0;
    return __rvcc_pack(&real, to);
}

// Truncates to an integer of `width` bits, and saturates as the hardware's conversions do.
NOINLINE static uint128_t to_integer(uint128_t bits, enum format from, int width, bool is_signed) {
    struct real real;
    __rvcc_unpack(&real, bits, from);
    uint128_t largest = (uint128_t)-1 >> (128 - width + is_signed);
    int length = real.exponent + (int)from;
    if (real.kind == NOT_A_NUMBER) return largest;
    if (real.kind == ZERO || length <= 0 || (real.negative && !is_signed)) return 0;
    if (real.kind == INFINITE || length > width - is_signed)
        return real.negative ? ~largest : largest;
    uint128_t value =
        real.exponent < 0 ? real.significand >> -real.exponent : real.significand << real.exponent;
    return real.negative ? -value : value;
}

PUBLIC quad __extendsftf2(float x) { return convert(float_bits(x), SINGLE, QUAD); }
PUBLIC quad __extenddftf2(double x) { return convert(double_bits(x), DOUBLE, QUAD); }
PUBLIC float __trunctfsf2(quad x) { return as_float(convert(x, QUAD, SINGLE)); }
PUBLIC double __trunctfdf2(quad x) { return as_double(convert(x, QUAD, DOUBLE)); }

PUBLIC quad __floatsitf(int32_t n) { return from_integer(n, true, QUAD); }
PUBLIC quad __floatditf(int64_t n) { return from_integer(n, true, QUAD); }
PUBLIC quad __floattitf(int128_t n) { return from_integer(n, true, QUAD); }
PUBLIC quad __floatunsitf(uint32_t n) { return from_integer(n, false, QUAD); }
PUBLIC quad __floatunditf(uint64_t n) { return from_integer(n, false, QUAD); }
PUBLIC quad __floatuntitf(uint128_t n) { return from_integer(n, false, QUAD); }
PUBLIC float __floattisf(int128_t n) { return as_float(from_integer(n, true, SINGLE)); }
PUBLIC double __floattidf(int128_t n) { return as_double(from_integer(n, true, DOUBLE)); }
PUBLIC float __floatuntisf(uint128_t n) { return as_float(from_integer(n, false, SINGLE)); }
PUBLIC double __floatuntidf(uint128_t n) { return as_double(from_integer(n, false, DOUBLE)); }

PUBLIC int32_t __fixtfsi(quad x) { return to_integer(x, QUAD, 32, true); }
PUBLIC int64_t __fixtfdi(quad x) { return to_integer(x, QUAD, 64, true); }
PUBLIC int128_t __fixtfti(quad x) { return to_integer(x, QUAD, 128, true); }
PUBLIC uint32_t __fixunstfsi(quad x) { return to_integer(x, QUAD, 32, false); }
PUBLIC uint64_t __fixunstfdi(quad x) { return to_integer(x, QUAD, 64, false); }
PUBLIC uint128_t __fixunstfti(quad x) { return to_integer(x, QUAD, 128, false); }
PUBLIC int128_t __fixsfti(float x) { return to_integer(float_bits(x), SINGLE, 128, true); }
PUBLIC int128_t __fixdfti(double x) { return to_integer(double_bits(x), DOUBLE, 128, true); }
PUBLIC uint128_t __fixunssfti(float x) { return to_integer(float_bits(x), SINGLE, 128, false); }
PUBLIC uint128_t __fixunsdfti(double x) { return to_integer(double_bits(x), DOUBLE, 128, false); }
