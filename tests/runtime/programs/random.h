// Seeded numbers, many of them on a boundary.
#include <stdint.h>

#ifndef ROUNDS
#define ROUNDS 300
#endif
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PICK(array) ((array)[below(COUNT(array))])

typedef unsigned __int128 u128;

static uint64_t next(void) {
    static uint64_t state = 88172645463325252;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static unsigned below(unsigned limit) { return (next() >> 20) % limit; }

// Long runs of zeros and ones, which is where carries and ties are.
static u128 bits(void) {
    u128 value = (u128)next() << 64 | next();
    for (int i = below(4); i > 0; i--) {
        u128 run = (u128)-1 >> below(128);
        run <<= below(128);
        value = below(2) ? value | run : value & ~run;
    }
    return value;
}

// Zeros, subnormals, infinities and numbers near 1 are all common. The only NaN is the canonical one.
static u128 real_bits(int fraction_bits, int exponent_bits) {
    unsigned top = (1 << exponent_bits) - 1, exponents[] = {0, 1, top - 1, top, below(top)};
    unsigned exponent = below(3) ? top / 2 - 8 + below(below(2) ? 16 : 130) : PICK(exponents);
    u128 fraction = below(6) ? bits() >> (128 - fraction_bits) : 0, sign = below(2);
    if (exponent >= top && fraction) fraction = (u128)1 << (fraction_bits - 1), sign = 0;
    return (sign << exponent_bits | (exponent < top ? exponent : top)) << fraction_bits | fraction;
}

static float any_float(void) { return __builtin_bit_cast(float, (uint32_t)real_bits(23, 8)); }
static double any_double(void) { return __builtin_bit_cast(double, (uint64_t)real_bits(52, 11)); }
static long double any_quad(void) { return __builtin_bit_cast(long double, real_bits(112, 15)); }
