// Soft floating point: arithmetic and comparisons.

#define UNROLLED _Pragma("clang loop unroll(full)")

NOINLINE static number add(bits x, bits y) {
    if (magnitude_of(x) < magnitude_of(y)) {
        bits larger = y;
        y = x, x = larger;
    }
    bool subtracts = (x ^ y) & SIGN;
    struct parts large = unpack_normal(x), small = unpack_normal(y);
    if (UNLIKELY(large.exponent == TOP_EXPONENT))
        return as_number(is_nan(x) || (x ^ y) == SIGN ? NAN : x);
    if (UNLIKELY(small.exponent == 0)) {
        if ((x ^ y) == SIGN) return 0;
        // The bits of subnormals add as their values do.
        if (large.exponent == 0 || magnitude_of(y) == 0)
            return as_number(subtracts ? x - magnitude_of(y) : x + magnitude_of(y));
        small = (struct parts){magnitude_of(y), 1};
    }
    int distance = large.exponent - small.exponent, exponent = large.exponent;
    if (distance > FORMAT + 1) return as_number(x);
    bits sum = large.significand << SPARE;
    bits addend = shift_sticky(small.significand << SPARE, distance);
    if (!subtracts) {
        sum += addend;
        if (sum & SIGN) sum = shift_sticky(sum, 1), exponent++;
    } else if (!((sum -= addend) >> LEAD)) {
        if (!(sum >> (LEAD - 1))) return sum ? normalise_and_pack(x & SIGN, exponent, sum) : 0;
        sum <<= 1, exponent--;
    }
    return pack(x & SIGN, exponent, sum);
}

PUBLIC number LIBGCC(add, 3)(number x, number y) { return add(bits_of(x), bits_of(y)); }
PUBLIC number LIBGCC(sub, 3)(number x, number y) { return add(bits_of(x), bits_of(y) ^ SIGN); }
PUBLIC number LIBGCC(neg, 2)(number x) { return as_number(bits_of(x) ^ SIGN); }

PUBLIC number LIBGCC(mul, 3)(number first, number second) {
    bits x = bits_of(first), y = bits_of(second), sign = (x ^ y) & SIGN, low;
    struct parts a = unpack_normal(x), b = unpack_normal(y);
    if (UNLIKELY(!is_normal(x) || !is_normal(y))) {
        bool has_zero = !magnitude_of(x) || !magnitude_of(y);
        if (a.exponent == TOP_EXPONENT || b.exponent == TOP_EXPONENT)
            return as_number(has_zero || is_nan(x) || is_nan(y) ? NAN : sign | INFINITY);
        if (has_zero) return as_number(sign);
        a = unpack(x), b = unpack(y);
    }
    bits product = multiply_wide(a.significand << (SPARE + 1), b.significand << SPARE, &low);
    int exponent = a.exponent + b.exponent - BIAS + 1;
    if (!(product >> LEAD)) product <<= 1, exponent--;
    return pack(sign, exponent, product | (low != 0));
}

// Leaves the remainder in `rest`. The quotient has at most WIDTH - FORMAT + 1 bits.
INLINE word divide_step(bits *rest, bits divisor) {
    if (WIDTH <= XLEN) {
        word digit = *rest / divisor;
        return *rest %= divisor, digit;
    }
    // The upper words give the digit, or one less.
    word digit = (word)(*rest >> WIDTH / 2) / ((word)(divisor >> WIDTH / 2) + 1);
    *rest -= digit * divisor;
    if (UNLIKELY(*rest >= divisor)) *rest -= divisor, digit++;
    return digit;
}

PUBLIC number LIBGCC(div, 3)(number first, number second) {
    enum { STEP = WIDTH - FORMAT, STEPS = (FORMAT + STEP - 1) / STEP };
    bits x = bits_of(first), y = bits_of(second), sign = (x ^ y) & SIGN;
    struct parts a = unpack_normal(x), b = unpack_normal(y);
    if (UNLIKELY(!is_normal(x) || !is_normal(y))) {
        bool is_huge = a.exponent == TOP_EXPONENT || !magnitude_of(y);
        bool is_tiny = b.exponent == TOP_EXPONENT || !magnitude_of(x);
        if (is_nan(x) || is_nan(y) || (is_huge && is_tiny)) return as_number(NAN);
        if (is_huge || is_tiny) return as_number(is_huge ? sign | INFINITY : sign);
        a = unpack(x), b = unpack(y);
    }
    if (a.significand < b.significand) a.significand <<= 1, a.exponent--;
    bits quotient = 1, rest = a.significand - b.significand;
    UNROLLED for (int i = 0; i < STEPS; i++) {
        rest <<= STEP;
        quotient = quotient << STEP | divide_step(&rest, b.significand);
    }
    quotient = quotient << (LEAD - STEP * STEPS) | (rest != 0);
    return pack(sign, a.exponent - b.exponent + BIAS, quotient);
}

PUBLIC number LIBM(fmod)(number first, number second) {
    bits x = bits_of(first), y = bits_of(second);
    if (exponent_of(x) == TOP_EXPONENT || is_nan(y) || !magnitude_of(y)) return as_number(NAN);
    if (magnitude_of(x) < magnitude_of(y)) return first;
    struct parts a = unpack(x), b = unpack(y);
    do {
        int step = MIN(a.exponent - b.exponent, WIDTH - FORMAT);
        a.significand <<= step, a.exponent -= step;
        divide_step(&a.significand, b.significand);
    } while (a.exponent > b.exponent);
    if (!a.significand) return as_number(x & SIGN);
    return normalise_and_pack(x & SIGN, b.exponent, a.significand << SPARE);
}

// Newton's method in integers. Each step doubles the known bits of the root; it never guesses too
// low, and the remainder, which is small enough to compute modulo 2^WIDTH, says how far too high.
PUBLIC number LIBM(sqrt)(number operand) {
    enum { ROOT_BITS = FORMAT + 1 };
    bits x = bits_of(operand);
    if (UNLIKELY(x - 1 >= INFINITY - 1))
        return as_number(x == INFINITY || !magnitude_of(x) ? x : NAN);
    struct parts a = unpack(x);
    bits radicand = a.significand << (~a.exponent & 1);  // From 1 up to 4, in units of HIDDEN.
    bits root = 1;
    signed_bits rest = (radicand >> FRACTION) - 1;
    UNROLLED for (int known = 1; known < ROOT_BITS; known *= 2) {
        int more = MIN(known, ROOT_BITS - known), places = 2 * (known + more - 1) - FRACTION;
        bits excess = (bits)(rest + 1) << (more - 1);
        root = (root << more) + (known + more < XLEN ? (word)excess / (word)root : excess / root);
        rest = (places < 0 ? radicand >> -places : radicand << places) - root * root;
        while (rest < 0) rest += 2 * --root + 1;
    }
    return round_to_nearest(0, (a.exponent + BIAS) >> 1, root << (SPARE - 1) | (rest != 0));
}

// Gives a finite significand its leading one at bit 125, which leaves room for a carry.
static void align_high(struct real *real) {
    int shift = 126 - __rvcc_bit_length(real->significand);
    real->significand <<= shift;
    real->exponent -= shift;
}

// The exact product needs more bits than the format has, so this does use real.h.
PUBLIC number LIBM(fma)(number x, number y, number z) {
    struct real product, factor, addend;
    __rvcc_unpack(&product, bits_of(x), FORMAT);
    __rvcc_unpack(&factor, bits_of(y), FORMAT);
    __rvcc_unpack(&addend, bits_of(z), FORMAT);
    if (product.kind != FINITE || factor.kind != FINITE)
        return add(bits_of(LIBGCC(mul, 3)(x, y)), bits_of(z));
    if (addend.kind == ZERO) return LIBGCC(mul, 3)(x, y);
    if (addend.kind != FINITE) return add(0, bits_of(z));
    product.significand *= factor.significand;
    product.exponent += factor.exponent;
    product.negative ^= factor.negative;
    align_high(&product);
    align_high(&addend);
    bool swaps = product.exponent != addend.exponent ? product.exponent < addend.exponent
                                                     : product.significand < addend.significand;
    struct real *large = swaps ? &addend : &product, *small = swaps ? &product : &addend;
    uint128_t part = __rvcc_shift_sticky(small->significand, large->exponent - small->exponent);
    large->significand += large->negative == small->negative ? part : -part;
    return large->significand ? as_number(__rvcc_pack(large, FORMAT)) : 0;
}

// An integer that is ordered as the number is. The two zeros are equal.
INLINE signed_bits rank_of(bits x) { return x & SIGN ? SIGN - x : x; }

// The sign of x - y, or `unordered`.
INLINE long compare(number x, number y, long unordered) {
    if (UNLIKELY(is_nan(bits_of(x)) || is_nan(bits_of(y)))) return unordered;
    signed_bits a = rank_of(bits_of(x)), b = rank_of(bits_of(y));
    return a < b ? -1 : a != b;
}

static long compare_or_greater(number x, number y) { return compare(x, y, 1); }
static long compare_or_less(number x, number y) { return compare(x, y, -1); }

EXPORT(LIBGCC(eq, 2), compare_or_greater);
EXPORT(LIBGCC(ne, 2), compare_or_greater);
EXPORT(LIBGCC(lt, 2), compare_or_greater);
EXPORT(LIBGCC(le, 2), compare_or_greater);
EXPORT(LIBGCC(gt, 2), compare_or_less);
EXPORT(LIBGCC(ge, 2), compare_or_less);
PUBLIC long LIBGCC(unord, 2)(number x, number y) { return compare(x, y, 2) == 2; }

// A number wins over a NaN, and -0 is less than +0.
INLINE number extreme(bits x, bits y, bool wants_less) {
    if (is_nan(x) || is_nan(y)) return as_number(!is_nan(x) ? x : !is_nan(y) ? y : NAN);
    bool is_less = (x | y) & SIGN ? x > y : x < y;
    return as_number(is_less == wants_less ? x : y);
}

PUBLIC number LIBM(fmin)(number x, number y) { return extreme(bits_of(x), bits_of(y), true); }
PUBLIC number LIBM(fmax)(number x, number y) { return extreme(bits_of(x), bits_of(y), false); }
