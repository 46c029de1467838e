// The integer helpers of libgcc: 128-bit multiplication and division, and bit counts.
#include "real.h"

NOINLINE int __rvcc_bit_length(uint128_t value) {
    uint64_t high = value >> 64, word = high ? high : (uint64_t)value;
    return word ? (high ? 128 : 64) - __builtin_clzl(word) : 0;
}

// One step of long division in base 2^32: appends `digit` to `rest` and divides. The divisor has
// its top bit set, so the guess from its upper half is at most two too large (Knuth, 4.3.1).
static uint64_t divide_step(uint64_t *rest, uint32_t digit, uint64_t divisor) {
    uint64_t upper = divisor >> 32, lower = (uint32_t)divisor;
    uint64_t guess = *rest / upper, slack = *rest - guess * upper;
    while (slack >> 32 == 0 && (guess >> 32 || guess * lower > (slack << 32 | digit))) {
        guess--;
        slack += upper;
    }
    *rest = (*rest << 32 | digit) - guess * divisor;
    return guess;
}

// Needs a quotient that fits in 64 bits.
NOINLINE static uint64_t divide_by_word(uint128_t dividend, uint64_t divisor) {
    int shift = __builtin_clzl(divisor);
    dividend <<= shift;
    divisor <<= shift;
    uint64_t rest = dividend >> 64;
    uint64_t upper = divide_step(&rest, dividend >> 32, divisor);
    return upper << 32 | divide_step(&rest, dividend, divisor);
}

NOINLINE uint128_t __rvcc_divide(uint128_t dividend, uint128_t divisor, uint128_t *remainder) {
    uint64_t high = dividend >> 64, word = divisor;
    uint128_t quotient;
    if (divisor >> 64) {
        // Dividing by the top 64 bits alone gives the quotient or one more.
        int dropped = __rvcc_bit_length(divisor) - 64;
        uint64_t guess = divide_by_word(dividend >> 1, divisor >> dropped) >> (dropped - 1);
        quotient = guess ? guess - 1 : 0;
        quotient += dividend - quotient * divisor >= divisor;
    } else if (word == 0) {
        quotient = -1;  // As the hardware answers at 64 bits.
    } else if (high == 0) {
        quotient = (uint64_t)dividend / word;
    } else {
        uint128_t rest = (uint128_t)(high % word) << 64 | (uint64_t)dividend;
        quotient = (uint128_t)(high / word) << 64 | divide_by_word(rest, word);
    }
    *remainder = dividend - quotient * divisor;
    return quotient;
}

INLINE uint128_t negate_if(bool negative, uint128_t value) { return negative ? -value : value; }
INLINE uint128_t magnitude(int128_t value) { return negate_if(value < 0, value); }

PUBLIC uint128_t __udivti3(uint128_t a, uint128_t b) {
    uint128_t remainder;
    return __rvcc_divide(a, b, &remainder);
}

PUBLIC uint128_t __umodti3(uint128_t a, uint128_t b) {
    uint128_t remainder;
    __rvcc_divide(a, b, &remainder);
    return remainder;
}

PUBLIC int128_t __divti3(int128_t a, int128_t b) {
    uint128_t remainder;
    return negate_if((a ^ b) < 0, __rvcc_divide(magnitude(a), magnitude(b), &remainder));
}

PUBLIC int128_t __modti3(int128_t a, int128_t b) {
    uint128_t remainder;
    __rvcc_divide(magnitude(a), magnitude(b), &remainder);
    return negate_if(a < 0, remainder);
}

PUBLIC uint128_t __multi3(uint128_t a, uint128_t b) { return a * b; }
PUBLIC int __clzdi2(uint64_t value) { return __builtin_clzl(value); }
PUBLIC int __ctzdi2(uint64_t value) { return __builtin_ctzl(value); }
PUBLIC int __popcountdi2(uint64_t value) { return __builtin_popcountl(value); }
PUBLIC uint32_t __bswapsi2(uint32_t value) { return __builtin_bswap32(value); }
PUBLIC uint64_t __bswapdi2(uint64_t value) { return __builtin_bswap64(value); }
