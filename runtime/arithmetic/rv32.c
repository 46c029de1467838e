// The integer helpers of libgcc that only RV32's code calls.
#include "real.h"

#if XLEN == 32
NOINLINE uint128_t __rvcc_divide(uint128_t dividend, uint128_t divisor, uint128_t *remainder) {
    if ((dividend | divisor) >> 64 == 0) {
        pair rest, quotient = divide_pairs(dividend, divisor, &rest);
        return *remainder = rest, quotient;
    }
    uint128_t quotient = dividend / divisor;
    *remainder = dividend - quotient * divisor;
    return quotient;
}

PUBLIC pair __udivmoddi4(pair a, pair b, pair *remainder) {
    pair unwanted;
    return divide_pairs(a, b, remainder ? remainder : &unwanted);
}

PUBLIC int64_t __divmoddi4(int64_t a, int64_t b, int64_t *remainder) {
    pair rest, quotient = divide_pairs(magnitude(a), magnitude(b), &rest);
    *remainder = negate_if(a < 0, rest);
    return negate_if((a ^ b) < 0, quotient);
}

// These go word by word, so that they cannot be compiled to calls of themselves.

INLINE pair join(word high, word low) { return (pair)high << 32 | low; }

INLINE pair shift_right(word fill, word high, word low, int distance) {
    if (distance & 32) low = high, high = fill;
    distance &= 31;
    return join(high >> distance | fill << 1 << (31 - distance),
                low >> distance | high << 1 << (31 - distance));
}

PUBLIC pair __lshrdi3(pair a, int distance) { return shift_right(0, a >> 32, a, distance); }

PUBLIC pair __ashrdi3(int64_t a, int distance) {
    return shift_right(a >> 63, a >> 32, a, distance);
}

PUBLIC pair __ashldi3(pair a, int distance) {
    word high = a >> 32, low = a;
    if (distance & 32) high = low, low = 0;
    distance &= 31;
    return join(high << distance | low >> 1 >> (31 - distance), low << distance);
}

PUBLIC pair __negdi2(pair a) { return -a; }
PUBLIC int __cmpdi2(int64_t a, int64_t b) { return (a >= b) + (a > b); }
PUBLIC int __ucmpdi2(pair a, pair b) { return (a >= b) + (a > b); }

PUBLIC int __clzsi2(word value) { return __builtin_clzl(value); }
PUBLIC int __ctzsi2(word value) { return __builtin_ctzl(value); }
PUBLIC int __popcountsi2(word value) { return __builtin_popcountl(value); }
PUBLIC int __paritysi2(word value) { return __builtin_parityl(value); }
PUBLIC int __paritydi2(pair value) { return __builtin_parityll(value); }
PUBLIC int __ffssi2(long value) { return __builtin_ffsl(value); }
PUBLIC int __ffsdi2(int64_t value) { return __builtin_ffsll(value); }
PUBLIC int __clrsbsi2(long value) { return __builtin_clrsbl(value); }
PUBLIC int __clrsbdi2(int64_t value) { return __builtin_clrsbll(value); }

// For assembly that was made without the M extension.
PUBLIC word __mulsi3(word a, word b) { return a * b; }
PUBLIC long __divsi3(long a, long b) { return a / b; }
PUBLIC long __modsi3(long a, long b) { return a % b; }
PUBLIC word __udivsi3(word a, word b) { return a / b; }
PUBLIC word __umodsi3(word a, word b) { return a % b; }
#endif
