// Exact conversion between binary and decimal, in both directions.
//
// One operation serves both: multiplying a decimal by a power of two, which is always exact,
// because halving is multiplying by five and moving the point.
#include "libc.h"

enum { LIMB_DIGITS = 9, LIMB_BASE = 1'000'000'000 };

// A natural number in base 10^9, least limb first.
struct natural {
    int length;
    uint32_t limbs[DECIMAL_CAPACITY / LIMB_DIGITS];
};

// The factor is at most 2^32.
NOINLINE static void multiply_add(struct natural *number, uint64_t factor, uint64_t carry) {
    int i = 0;
    for (; i < number->length || carry; i++) {
        if (i < number->length) carry += number->limbs[i] * factor;
        number->limbs[i] = carry % LIMB_BASE;
        carry /= LIMB_BASE;
    }
    number->length = i;
}

// Sets `decimal` to number * 10^tens * 2^twos, for a number that is not zero.
NOINLINE static void expand(struct decimal *decimal, struct natural *number, int tens, int twos) {
    for (; twos > 0; twos -= MIN(twos, 32)) multiply_add(number, 1ull << MIN(twos, 32), 0);
    while (twos < 0) {
        uint64_t factor = 1;
        for (; twos < 0 && factor < LIMB_BASE / 2; twos++, tens--) factor *= 5;
        multiply_add(number, factor, 0);
    }
    int length = LIMB_DIGITS * (number->length - 1);
    for (uint32_t top = number->limbs[number->length - 1]; top; top /= 10) length++;
    char *digit = decimal->digits + length;
    for (int i = 0; i < number->length; i++) {
        char *first = digit - MIN(LIMB_DIGITS, digit - decimal->digits);
        for (uint32_t limb = number->limbs[i]; digit != first; limb /= 10) *--digit = '0' + limb % 10;
    }
    decimal->point = length + tens;
    while (decimal->digits[length - 1] == '0') length--;
    decimal->length = length;
}

void __rvcc_real_to_decimal(struct decimal *decimal, const struct real *real) {
    decimal->length = 0;
    decimal->point = 1;
    if (real->kind == ZERO) return;
    struct natural number;
    number.length = 0;
    for (int shift = 96; shift >= 0; shift -= 32)
        multiply_add(&number, 1ull << 32, (uint32_t)(real->significand >> shift));
    expand(decimal, &number, 0, real->exponent);
}

void __rvcc_decimal_to_real(struct real *real, struct decimal *decimal) {
    enum { BEYOND_QUAD = 4970, WHOLE_BITS = 124, LOG2_10 = 217'706 /* Times 2^16. */ };
    real->kind = decimal->length == 0 || decimal->point < -BEYOND_QUAD ? ZERO
                 : decimal->point > BEYOND_QUAD                        ? INFINITE
                                                                       : FINITE;
    if (real->kind != FINITE) return;

    struct natural number;
    number.length = 0;
    for (int end = decimal->length; end > 0; end -= LIMB_DIGITS) {
        uint32_t limb = 0;
        for (int i = MAX(0, end - LIMB_DIGITS); i < end; i++)
            limb = limb * 10 + (decimal->digits[i] - '0');
        number.limbs[number.length++] = limb;
    }
    // Scale so that the whole part has about WHOLE_BITS; the fraction matters only as a sticky bit.
    real->exponent = (decimal->point * LOG2_10 >> 16) - WHOLE_BITS;
    expand(decimal, &number, decimal->point - decimal->length, -real->exponent);
    uint128_t whole = 0;
    for (int i = 0; i < decimal->point; i++)
        whole = whole * 10 + (i < decimal->length ? decimal->digits[i] - '0' : 0);
    real->significand = whole | (decimal->length > decimal->point);
}
