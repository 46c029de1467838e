// Soft floating point: conversions between the two formats. This is compiled for `float`.

enum { WIDE_TOP = 0x7ff, WIDE_FRACTION = DOUBLE - 1 };

PUBLIC float __truncdfsf2(double operand) {
    enum { LOST = WIDE_FRACTION - LEAD };
    uint64_t x = double_bits(operand), fraction = x & ((1ull << WIDE_FRACTION) - 1);
    bits sign = x >> 32 & SIGN;
    int exponent = x >> WIDE_FRACTION & WIDE_TOP;
    if (UNLIKELY(exponent == WIDE_TOP && fraction)) return as_number(NAN);
    // A zero or a subnormal is too small for its false leading one to matter.
    bits significand = 1 << LEAD | fraction >> LOST | (fraction % (1 << LOST) != 0);
    return pack(sign, exponent - WIDE_TOP / 2 + BIAS, significand);
}

PUBLIC double __extendsfdf2(float operand) {
    bits x = bits_of(operand);
    uint64_t sign = (uint64_t)(x & SIGN) << 32, infinity = (uint64_t)WIDE_TOP << WIDE_FRACTION;
    if (UNLIKELY(exponent_of(x) == TOP_EXPONENT))
        return as_double(is_nan(x) ? infinity | infinity >> 1 : sign | infinity);
    if (!magnitude_of(x)) return as_double(sign);
    struct parts parts = unpack(x);
    uint64_t head = (uint64_t)(parts.exponent - BIAS + WIDE_TOP / 2 - 1) << WIDE_FRACTION;
    return as_double(sign | (head + ((uint64_t)parts.significand << (WIDE_FRACTION - FRACTION))));
}
