// libgcc's integer helpers for RV32, against their definitions, and libatomic's routines.
#include "../programs/random.h"

int printf(const char *format, ...);
uint64_t __ashldi3(uint64_t, int), __lshrdi3(uint64_t, int);
int64_t __ashrdi3(int64_t, int), __divmoddi4(int64_t, int64_t, int64_t *);
uint64_t __udivmoddi4(uint64_t, uint64_t, uint64_t *);
int __clzsi2(uint32_t), __ctzsi2(uint32_t), __clzdi2(uint64_t), __popcountsi2(uint32_t);
int __cmpdi2(int64_t, int64_t), __ucmpdi2(uint64_t, uint64_t), __paritydi2(uint64_t);

#define CHECK(condition) if (!(condition)) printf("%s: %llx %llx\n", #condition, a, b)

static uint64_t magnitude(int64_t n) { return n < 0 ? -(uint64_t)n : n; }

static uint64_t divide_bit_by_bit(uint64_t a, uint64_t b) {
    uint64_t quotient = 0;
    for (int i = 63; i >= 0; i--)
        if (a >> i >= b) a -= b << i, quotient |= 1ull << i;
    return quotient;
}

#define ATOMICS(type) {                                                                  \
    type cell = a, expected = b;                                                         \
    CHECK(__atomic_fetch_add(&cell, b, 5) == (type)a && cell == (type)(a + b));          \
    CHECK(__atomic_sub_fetch(&cell, b, 5) == (type)a);                                   \
    CHECK(__atomic_fetch_nand(&cell, b, 5) == (type)a && cell == (type)~(a & b));        \
    __atomic_store_n(&cell, ~b, 5);                                                      \
    CHECK(!__atomic_compare_exchange_n(&cell, &expected, a, 0, 5, 5) && expected == cell); \
    CHECK(__atomic_compare_exchange_n(&cell, &expected, a, 0, 5, 5));                    \
    CHECK(__atomic_exchange_n(&cell, b, 5) == (type)a && __atomic_load_n(&cell, 5) == (type)b); \
}

int main(void) {
    for (int i = 0; i < 10 * ROUNDS; i++) {
        uint64_t a = (int64_t)bits() >> below(2) * below(64), b = (int64_t)bits() >> below(64);
        b += !b;
        volatile uint64_t same = b;  // So that a remainder is not derived from its quotient.
        uint64_t quotient = divide_bit_by_bit(a, b), rest;
        CHECK(a / b == quotient && a % same == a - quotient * b);
        CHECK(__udivmoddi4(a, b, &rest) == quotient && rest == a - quotient * b);
        quotient = divide_bit_by_bit(magnitude(a), magnitude(b));
        if ((int64_t)(a ^ b) < 0) quotient = -quotient;
        CHECK((int64_t)a / (int64_t)b == quotient && (int64_t)a % (int64_t)same == a - quotient * b);
        CHECK(__divmoddi4(a, b, (int64_t *)&rest) == quotient && rest == a - quotient * b);
        int n = i % 64;
        CHECK(__ashldi3(a, n) == a << n && __lshrdi3(a, n) == a >> n);
        CHECK(__ashrdi3(a, n) == (int64_t)a >> n);
        CHECK(__clzdi2(b) == __builtin_clzll(b) && __paritydi2(a) == __builtin_parityll(a));
        CHECK(!(uint32_t)b || __clzsi2(b) == __builtin_clz(b) && __ctzsi2(b) == __builtin_ctz(b));
        CHECK(__popcountsi2(a) == __builtin_popcount(a));
        CHECK(__ucmpdi2(a, b) == 1 + (a > b) - (a < b) && __cmpdi2(-1, 0) == 0);
        ATOMICS(uint8_t) ATOMICS(uint16_t) ATOMICS(uint32_t) ATOMICS(uint64_t)

        struct { uint64_t parts[3]; } cell = {a, b, a}, other = {b}, expected = {a, b};
        CHECK(__atomic_compare_exchange(&cell, &expected, &other, 0, 5, 5) == (a == 0));
        __atomic_exchange(&cell, &expected, &other, 5);
        CHECK(cell.parts[2] == a && other.parts[0] == (a ? a : b));
    }
    printf("done\n");
}
