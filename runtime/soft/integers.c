// Soft floating point: conversions from and to integers. RV32 needs those of 64 bits even with D.

INLINE number from_32_bits(bool negative, uint32_t magnitude) {
    if (!magnitude) return 0;
    int zeros = __builtin_clz(magnitude);
    bits significand = shift_sticky((bits)(magnitude << zeros) << (WIDTH - 32), 1);
    return round_to_nearest(negative ? SIGN : 0, BIAS + 31 - zeros, significand);
}

NOINLINE static number from_64_bits(bool negative, uint64_t magnitude) {
    if (!magnitude) return 0;
    int zeros = __builtin_clzll(magnitude);
    magnitude <<= zeros;
    bits significand = magnitude >> (63 - LEAD) | (magnitude << (LEAD + 1) != 0);
    return round_to_nearest(negative ? SIGN : 0, BIAS + 63 - zeros, significand);
}

PUBLIC number LIBGCC(floatsi, )(int32_t n) { return from_32_bits(n < 0, n < 0 ? -(uint32_t)n : n); }
PUBLIC number LIBGCC(floatdi, )(int64_t n) { return from_64_bits(n < 0, n < 0 ? -(uint64_t)n : n); }
PUBLIC number LIBGCC(floatunsi, )(uint32_t n) { return from_32_bits(false, n); }
PUBLIC number LIBGCC(floatundi, )(uint64_t n) { return from_64_bits(false, n); }

// Truncates to an integer of `width` bits, and saturates as the hardware's conversions do.
INLINE uint64_t to_integer(number operand, int width, bool is_signed) {
    bits x = bits_of(operand);
    int length = exponent_of(x) - BIAS + 1;
    if (length <= 0) return 0;
    uint64_t largest = UINT64_MAX >> (64 - width + is_signed);
    if (UNLIKELY(length > width - is_signed || (!is_signed && x & SIGN)))
        return !(x & SIGN) || is_nan(x) ? largest : is_signed ? ~largest : 0;
    uint64_t leading = (uint64_t)(x << (WIDTH - FORMAT) | SIGN) << (64 - WIDTH);
    uint64_t value =
        width == 32 ? (uint32_t)(leading >> 32) >> (32 - length) : leading >> (64 - length);
    return x & SIGN ? -value : value;
}

PUBLIC int32_t LIBGCC(fix, si)(number x) { return to_integer(x, 32, true); }
PUBLIC int64_t LIBGCC(fix, di)(number x) { return to_integer(x, 64, true); }
PUBLIC uint32_t LIBGCC(fixuns, si)(number x) { return to_integer(x, 32, false); }
PUBLIC uint64_t LIBGCC(fixuns, di)(number x) { return to_integer(x, 64, false); }
