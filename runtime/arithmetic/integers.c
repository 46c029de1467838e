// The integer helpers of libgcc: multiplication and division of pairs, and bit counts.
#include "real.h"

NOINLINE int __rvcc_bit_length(uint128_t value) {
    uint64_t high = value >> 64, top = high ? high : (uint64_t)value;
    return top ? (high ? 128 : 64) - __builtin_clzll(top) : 0;
}

enum { DIGIT_BITS = XLEN / 2 };

// libgcc names a routine after the size of its operands.
#if XLEN == 64
typedef uint32_t digit;
#define OF_PAIRS(name) __##name##ti3
#define divide_pairs __rvcc_divide
#else
typedef uint16_t digit;
#define OF_PAIRS(name) __##name##di3
#define divide_pairs __rvcc_divide_pairs
#endif

// One step of long division by half words: appends `next` to `rest` and divides. The divisor has
// its top bit set, so the guess from its upper half is at most two too large (Knuth, 4.3.1).
static word divide_step(word *rest, digit next, word divisor) {
    word upper = divisor >> DIGIT_BITS, lower = (digit)divisor;
    word guess = *rest / upper, slack = *rest - guess * upper;
    while (slack >> DIGIT_BITS == 0 &&
           (guess >> DIGIT_BITS || guess * lower > (slack << DIGIT_BITS | next))) {
        guess--;
        slack += upper;
    }
    *rest = (*rest << DIGIT_BITS | next) - guess * divisor;
    return guess;
}

// Needs a quotient that fits in a word.
NOINLINE static word divide_by_word(pair dividend, word divisor) {
    int shift = __builtin_clzl(divisor);
    dividend <<= shift;
    divisor <<= shift;
    word rest = dividend >> XLEN;
    word upper = divide_step(&rest, dividend >> DIGIT_BITS, divisor);
    return upper << DIGIT_BITS | divide_step(&rest, dividend, divisor);
}

NOINLINE pair divide_pairs(pair dividend, pair divisor, pair *remainder) {
    word high = dividend >> XLEN, low = divisor;
    pair quotient;
    if (divisor >> XLEN) {
        // Dividing by the top word's worth alone gives the quotient or one more.
        int dropped =
            XLEN == 64 ? __rvcc_bit_length(divisor) - XLEN : XLEN - __builtin_clzl(divisor >> XLEN);
        word guess = divide_by_word(dividend >> 1, divisor >> dropped) >> (dropped - 1);
        quotient = guess ? guess - 1 : 0;
        quotient += dividend - quotient * divisor >= divisor;
    } else if (low == 0) {
        quotient = -1;  // As the hardware answers for a word.
    } else if (high == 0) {
        quotient = (word)dividend / low;
    } else {
        pair rest = (pair)(high % low) << XLEN | (word)dividend;
        quotient = (pair)(high / low) << XLEN | divide_by_word(rest, low);
    }
    *remainder = dividend - quotient * divisor;
    return quotient;
}

INLINE pair negate_if(bool negative, pair value) { return negative ? -value : value; }
INLINE pair magnitude(signed_pair value) { return negate_if(value < 0, value); }

// On RV32, most 64-bit numbers that programs divide are small enough for the instruction.
INLINE bool are_words(pair a, pair b) { return XLEN == 32 && (a | b) >> XLEN == 0 && (word)b; }

PUBLIC pair OF_PAIRS(udiv)(pair a, pair b) {
    pair remainder;
    return are_words(a, b) ? (word)a / (word)b : divide_pairs(a, b, &remainder);
}

PUBLIC pair OF_PAIRS(umod)(pair a, pair b) {
    pair remainder;
    if (are_words(a, b)) return (word)a % (word)b;
    divide_pairs(a, b, &remainder);
    return remainder;
}

PUBLIC signed_pair OF_PAIRS(div)(signed_pair a, signed_pair b) {
    pair remainder;
    if (are_words(a, b)) return (word)a / (word)b;
    return negate_if((a ^ b) < 0, divide_pairs(magnitude(a), magnitude(b), &remainder));
}

PUBLIC signed_pair OF_PAIRS(mod)(signed_pair a, signed_pair b) {
    pair remainder;
    if (are_words(a, b)) return (word)a % (word)b;
    divide_pairs(magnitude(a), magnitude(b), &remainder);
    return negate_if(a < 0, remainder);
}

PUBLIC pair OF_PAIRS(mul)(pair a, pair b) { return a * b; }
PUBLIC int __clzdi2(uint64_t value) { return __builtin_clzll(value); }
PUBLIC int __ctzdi2(uint64_t value) { return __builtin_ctzll(value); }
PUBLIC int __popcountdi2(uint64_t value) { return __builtin_popcountll(value); }
PUBLIC uint32_t __bswapsi2(uint32_t value) { return __builtin_bswap32(value); }
PUBLIC uint64_t __bswapdi2(uint64_t value) { return __builtin_bswap64(value); }
