/* Operations that neither the hardware nor libgcc has: half, integers past two words, and the like.
 *
 * The compiler copies the routines that a module needs into it, as internal functions, so an
 * object file links with GCC alone. It reads them from rvcc/lower/support64.ll or
 * support32.ll, which `make runtime` makes from this file.
 *
 * A wide integer is `count` unsigned limbs of a word each, least significant first. Results wrap
 * at the last limb, and never overlap an operand. */

#define INLINE static inline __attribute__((always_inline))

typedef unsigned char Byte;
typedef unsigned long Limb;
#if __riscv_xlen == 64
typedef unsigned __int128 TwoLimbs;
#define OF_A_LIMB(name) __builtin_##name##64
#else
typedef unsigned long long TwoLimbs;
#define OF_A_LIMB(name) __builtin_##name##32
#endif
typedef unsigned long long DoubleBits;

enum { BITS = __riscv_xlen, LOG_BITS = BITS == 64 ? 6 : 5, HALF_LIMB = BITS / 2 };

enum { DOUBLE_FRACTION = 52, DOUBLE_BIAS = 1023, DOUBLE_EXPONENTS = 0x7FF };
enum { HALF_FRACTION = 10, HALF_BIAS = 15, HALF_INFINITY = 0x7C00 };

/* Held during any atomic access that no instruction can make. */
int __rvcc_atomic_lock;

float __rvcc_half_to_float(Limb half) {
    unsigned sign = (half & 0x8000) << 16, magnitude = (half & 0x7FFF) << 13;
    union { unsigned bits; float value; } result = {magnitude};
    if ((half & 0x7C00) == 0x7C00)
        result.bits |= 0x7F800000;
    else
        result.value *= 0x1p112f; /* Rebiases the exponent, and normalises a subnormal. */
    result.bits |= sign;
    return result.value;
}

/* Takes the bits of a double, and rounds to nearest, ties to even. */
Limb __rvcc_double_to_half(DoubleBits bits) {
    DoubleBits sign = bits >> 63 << 15, significand = bits & ((1ULL << DOUBLE_FRACTION) - 1);
    long exponent = bits >> DOUBLE_FRACTION & DOUBLE_EXPONENTS;
    long lost = DOUBLE_FRACTION - HALF_FRACTION;
    if (exponent == DOUBLE_EXPONENTS && significand)
        return sign | HALF_INFINITY | 1ULL << (HALF_FRACTION - 1) | significand >> lost;
    exponent += HALF_BIAS - DOUBLE_BIAS;
    if (exponent < 1) {
        lost += 1 - exponent;
        exponent = 1;
    }
    if (lost > 62)
        return sign;
    significand |= 1ULL << DOUBLE_FRACTION;
    Limb rounded =
        (significand + (1ULL << (lost - 1)) - 1 + (significand >> lost & 1)) >> lost;
    /* The leading one, and any carry out of the rounding, count into the exponent. */
    Limb magnitude = ((exponent - 1) << HALF_FRACTION) + rounded;
    return sign | (magnitude < HALF_INFINITY ? magnitude : HALF_INFINITY);
}

/* For a program that gives the library's names to functions of its own. */
void __rvcc_plain_memmove(Byte *target, const Byte *source, Limb size) {
    for (Limb i = 0; i < size; i++) {
        Limb at = target < source ? i : size - 1 - i;
        target[at] = source[at];
    }
}

void __rvcc_plain_memset(Byte *target, Limb byte, Limb size) {
    for (Limb i = 0; i < size; i++)
        target[i] = byte;
}

/* For the lanes of a vector that do not begin at a byte. Positions count bits. */
void __rvcc_copy_bits(Byte *target, Limb to, const Byte *source, Limb from, Limb count) {
    for (; count; count--, to++, from++) {
        Byte bit = source[from / 8] >> from % 8 & 1;
        target[to / 8] = (target[to / 8] & ~(1 << to % 8)) | bit << to % 8;
    }
}

/* With `invert` all ones, this subtracts: a + ~b + 1. */
void __rvcc_wide_add(Limb *out, const Limb *a, const Limb *b, long count, Limb invert) {
    Limb carry = invert & 1;
    for (long i = 0; i < count; i++) {
        TwoLimbs sum = (TwoLimbs)a[i] + (b[i] ^ invert) + carry;
        out[i] = sum;
        carry = sum >> BITS;
    }
}

/* The masks say whether a bit is set where both operands have it, and where just one has. */
void __rvcc_wide_logic(Limb *out, const Limb *a, const Limb *b, long count, Limb both, Limb one) {
    for (long i = 0; i < count; i++)
        out[i] = (a[i] & b[i] & both) | ((a[i] ^ b[i]) & one);
}

/* Negative, zero or positive. */
long __rvcc_wide_compare(const Limb *a, const Limb *b, long count) {
    for (long i = count - 1; i >= 0; i--)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

INLINE void clear(Limb *out, long count) {
    for (long i = 0; i < count; i++)
        out[i] = 0;
}

INLINE Limb limb_at(const Limb *a, long count, long index) {
    return index >= 0 && index < count ? a[index] : 0;
}

/* Shift right by `distance` bits, or left if that is negative. */
void __rvcc_wide_shift(Limb *out, const Limb *a, long count, long distance) {
    long limbs = distance >> LOG_BITS, bits = distance & (BITS - 1);
    for (long i = 0; i < count; i++) {
        Limb low = limb_at(a, count, i + limbs), high = limb_at(a, count, i + limbs + 1);
        out[i] = low >> bits | high << 1 << (BITS - 1 - bits);
    }
}

void __rvcc_wide_multiply(Limb *out, const Limb *a, const Limb *b, long count) {
    clear(out, count);
    for (long i = 0; i < count; i++) {
        Limb carry = 0;
        for (long j = 0; a[i] && i + j < count; j++) {
            TwoLimbs sum = (TwoLimbs)a[i] * b[j] + out[i + j] + carry;
            out[i + j] = sum;
            carry = sum >> BITS;
        }
    }
}

/* The number of bits up to the highest one. */
long __rvcc_wide_length(const Limb *a, long count) {
    while (count && !a[count - 1])
        count--;
    return count ? BITS * count - __builtin_clzl(a[count - 1]) : 0;
}

long __rvcc_wide_count_ones(const Limb *a, long count) {
    long ones = 0;
    for (long i = 0; i < count; i++)
        ones += __builtin_popcountl(a[i]);
    return ones;
}

/* Reverse the order of the bytes, or with `bits` set, of the bits. */
void __rvcc_wide_reverse(Limb *out, const Limb *a, long count, long bits) {
    for (long i = 0; i < count; i++)
        out[count - 1 - i] = bits ? OF_A_LIMB(bitreverse)(a[i]) : OF_A_LIMB(bswap)(a[i]);
}

/* The limb's worth of `a` that start at bit `position`, which may be negative. */
INLINE Limb bits_at(const Limb *a, long count, long position) {
    long limbs = position >> LOG_BITS;
    Limb low = limb_at(a, count, limbs), high = limb_at(a, count, limbs + 1);
    long bits = position & (BITS - 1);
    return low >> bits | high << 1 << (BITS - 1 - bits);
}

/* a += (b * digit) << position, or with `invert` all ones, -=. Only the limbs that change are
 * visited: those under the `length` bits of b, and those that a carry reaches. */
INLINE void add_multiple(Limb *a, long count, const Limb *b, long length, Limb digit, long position,
                         Limb invert) {
    Limb carry = 0;
    for (long i = position >> LOG_BITS; i < count && (BITS * i < position + length || carry); i++) {
        Limb factor = bits_at(b, (length + BITS - 1) >> LOG_BITS, BITS * i - position);
        TwoLimbs sum = (TwoLimbs)factor * digit + (a[i] ^ invert) + carry;
        a[i] = (Limb)sum ^ invert;
        carry = sum >> BITS;
    }
}

/* Long division. Each step divides the leading limb of the remainder by the leading half limb of
 * the divisor, rounded up. That estimate is never too high, and takes off nearly half a limb. */
void __rvcc_wide_divide(Limb *quotient, Limb *rest, const Limb *a, const Limb *b, long count) {
    const Limb one = 1;
    long length = __rvcc_wide_length(b, count), used = count;
    Limb leading = bits_at(b, count, length - HALF_LIMB) + 1;
    clear(quotient, count);
    __rvcc_wide_shift(rest, a, count, 0);
    while (length && __rvcc_wide_compare(rest, b, used) >= 0) {
        long remaining = __rvcc_wide_length(rest, used);
        long position = remaining > length + HALF_LIMB ? remaining - length - HALF_LIMB : 0;
        Limb digit = bits_at(rest, count, position + length - HALF_LIMB) / leading;
        digit += !digit; /* The remainder is at least the divisor. */
        used = (remaining + BITS - 1) >> LOG_BITS;
        add_multiple(rest, used, b, length, digit, position, -1);
        add_multiple(quotient, count, &one, 1, digit, position, 0);
    }
}

/* Stand-ins for the precompiled part of Rust's `core`. These alone call the runtime. */

enum { SIGABRT = 6 };
__attribute__((noreturn)) void __rvcc_report(const char *place, const char *sentence, int signal);

const char __rvcc_rust_panic_text[] = "the Rust program panicked";
const char __rvcc_rust_missing_text[] = "this needs Rust's precompiled `core`, which is not linked";

__attribute__((noinline)) void __rvcc_rust_panic(void) {
    __rvcc_report(0, __rvcc_rust_panic_text, SIGABRT);
}

__attribute__((noinline)) void __rvcc_rust_missing(void) {
    __rvcc_report(0, __rvcc_rust_missing_text, SIGABRT);
}
