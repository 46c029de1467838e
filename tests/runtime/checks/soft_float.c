// Compiled with F and D but a soft ABI, so that each routine can be set beside its instruction.
// Where RV32 has no instruction, fp128 is the judge: it holds every value here exactly.
#include "../programs/random.h"

int printf(const char *format, ...);

static unsigned long checks;

#define SAME(ours, theirs) do {                                                     \
    typeof(theirs) a = ours, b = theirs;                                            \
    uint64_t got = 0, wanted = 0;                                                   \
    __builtin_memcpy(&got, &a, sizeof a), __builtin_memcpy(&wanted, &b, sizeof b);  \
    checks++;                                                                       \
    if (got != wanted)                                                              \
        printf("%s is %llx, not %llx: %a %a %a %llx\n", #ours, got, wanted, x, y, z, n); \
} while (0)

#define HARDWARE(type, result, text) ({                                             \
    type r;                                                                         \
    __asm__(text : "=" result(r) : "f"(x), "f"(y), "f"(z), "r"((long)n));           \
    r;                                                                              \
})

#if __riscv_xlen == 64
#define FROM_64(type, f, integer, letters) HARDWARE(type, "f", "fcvt." f "." letters " %0, %4")
#define TO_64(f, integer, letters, name) HARDWARE(integer, "r", "fcvt." letters "." f " %0, %1, rtz")
#else
int64_t __fixtfdi(long double);
uint64_t __fixunstfdi(long double);
#define FROM_64(type, f, integer, letters) ({ volatile long double q = (integer)n; (type)q; })
#define TO_64(f, integer, letters, name) name(x)
#endif

#define FORMAT(type, sf, libm, f)                                                           \
    type __add##sf##3(type, type), __sub##sf##3(type, type), __mul##sf##3(type, type);      \
    type __div##sf##3(type, type), sqrt##libm(type), fma##libm(type, type, type);           \
    type fmin##libm(type, type), fmax##libm(type, type);                                    \
    long __eq##sf##2(type, type), __ne##sf##2(type, type), __lt##sf##2(type, type);         \
    long __le##sf##2(type, type), __gt##sf##2(type, type), __ge##sf##2(type, type);         \
    long __unord##sf##2(type, type);                                                        \
    type __floatsi##sf(int32_t), __floatunsi##sf(uint32_t);                                 \
    type __floatdi##sf(int64_t), __floatundi##sf(uint64_t);                                 \
    int32_t __fix##sf##si(type);                                                            \
    uint32_t __fixuns##sf##si(type);                                                        \
    int64_t __fix##sf##di(type);                                                            \
    uint64_t __fixuns##sf##di(type);                                                        \
                                                                                            \
    static void check_binary_##type(type x, type y, type z, uint64_t n) {                   \
        SAME(__add##sf##3(x, y), HARDWARE(type, "f", "fadd." f " %0, %1, %2"));             \
        SAME(__sub##sf##3(x, y), HARDWARE(type, "f", "fsub." f " %0, %1, %2"));             \
        SAME(__mul##sf##3(x, y), HARDWARE(type, "f", "fmul." f " %0, %1, %2"));             \
        SAME(__div##sf##3(x, y), HARDWARE(type, "f", "fdiv." f " %0, %1, %2"));             \
        if (!__builtin_issignaling(x) && !__builtin_issignaling(y)) {  /* ISA 2.2 differs. */ \
            SAME(fmin##libm(x, y), HARDWARE(type, "f", "fmin." f " %0, %1, %2"));           \
            SAME(fmax##libm(x, y), HARDWARE(type, "f", "fmax." f " %0, %1, %2"));           \
        }                                                                                   \
        SAME(fma##libm(x, y, z), HARDWARE(type, "f", "fmadd." f " %0, %1, %2, %3"));        \
        SAME(__eq##sf##2(x, y) == 0, x == y);                                               \
        SAME(__ne##sf##2(x, y) != 0, x != y);                                               \
        SAME(__lt##sf##2(x, y) < 0, x < y);                                                 \
        SAME(__le##sf##2(x, y) <= 0, x <= y);                                               \
        SAME(__gt##sf##2(x, y) > 0, x > y);                                                 \
        SAME(__ge##sf##2(x, y) >= 0, x >= y);                                               \
        SAME(__unord##sf##2(x, y) != 0, __builtin_isunordered(x, y));                       \
    }                                                                                       \
                                                                                            \
    static void check_unary_##type(type x, uint64_t n) {                                    \
        type y = 0, z = 0;                                                                  \
        SAME(sqrt##libm(x), HARDWARE(type, "f", "fsqrt." f " %0, %1"));                     \
        SAME(__floatsi##sf(n), HARDWARE(type, "f", "fcvt." f ".w %0, %4"));                 \
        SAME(__floatunsi##sf(n), HARDWARE(type, "f", "fcvt." f ".wu %0, %4"));              \
        SAME(__floatdi##sf(n), FROM_64(type, f, int64_t, "l"));                             \
        SAME(__floatundi##sf(n), FROM_64(type, f, uint64_t, "lu"));                         \
        SAME(__fix##sf##si(x), HARDWARE(int32_t, "r", "fcvt.w." f " %0, %1, rtz"));         \
        SAME(__fixuns##sf##si(x), HARDWARE(uint32_t, "r", "fcvt.wu." f " %0, %1, rtz"));    \
        SAME(__fix##sf##di(x), TO_64(f, int64_t, "l", __fixtfdi));                          \
        SAME(__fixuns##sf##di(x), TO_64(f, uint64_t, "lu", __fixunstfdi));                  \
        SAME(convert_##type(x), converted_##type);                                          \
    }

double __extendsfdf2(float);
float __truncdfsf2(double);
#define convert_float __extendsfdf2
#define convert_double __truncdfsf2
#define converted_float HARDWARE(double, "f", "fcvt.d.s %0, %1")
#define converted_double HARDWARE(float, "f", "fcvt.s.d %0, %1")

FORMAT(float, sf, f, "s")
FORMAT(double, df, , "d")

// The corners of a format: each sign with the first and last numbers of the exponents that matter.
static uint64_t corner(unsigned index, int fraction_bits, int exponent_bits) {
    uint64_t top = (1 << exponent_bits) - 1, ones = (1ull << fraction_bits) - 1;
    uint64_t exponents[] = {0, 1, top / 2, top / 2 - fraction_bits - 1, top - 1, top};
    uint64_t fractions[] = {0, 1, ones};
    return (index % 2ull << exponent_bits | exponents[index / 6]) << fraction_bits |
           fractions[index / 2 % 3];
}

enum { CORNERS = 36 };

#define CHECK(type, integer, fraction_bits, exponent_bits) {                                   \
    type corners[CORNERS];                                                                     \
    for (int i = 0; i < CORNERS; i++)                                                          \
        corners[i] = __builtin_bit_cast(type, (integer)corner(i, fraction_bits, exponent_bits)); \
    for (int i = 0; i < CORNERS; i++) {                                                        \
        check_unary_##type(corners[i], i - CORNERS / 2);                                       \
        for (int j = 0; j < CORNERS; j++)                                                      \
            check_binary_##type(corners[i], corners[j], PICK(corners), 0);                     \
    }                                                                                          \
    for (int power = 0; power < 64; power++)                                                   \
        for (int step = -1; step <= 1; step++) {                                               \
            uint64_t n = (1ull << power) + step;                                               \
            type x = (type)(1 << power / 3) * (1 << power / 3) * (2 << power - power / 3 * 2); \
            x = __builtin_bit_cast(type, __builtin_bit_cast(integer, x) + step);               \
            check_unary_##type(x, n), check_unary_##type(-x, -n);                              \
        }                                                                                      \
    for (int i = 0; i < ROUNDS; i++) {                                                         \
        type x = any_##type(), y = any_##type(), z = any_##type();                             \
        integer nudge = below(3) ? below(5) - 2 : (integer)bits() >> 8 + below(fraction_bits); \
        switch (below(8)) {                                                                    \
        case 0: y = __builtin_bit_cast(type, __builtin_bit_cast(integer, x) + nudge); break;   \
        case 1: z = __builtin_bit_cast(type, __builtin_bit_cast(integer, -x * y) + nudge); break; \
        case 2: x = __builtin_bit_cast(type, __builtin_bit_cast(integer, y * y) + nudge); break; \
        case 3: x = __builtin_bit_cast(type, (integer)next()); break;                          \
        case 4: x *= corners[6] * below(64); break;                                            \
        case 5: x *= 0x1p-130; break;                                                          \
        }                                                                                      \
        check_binary_##type(x, y, z, 0), check_binary_##type(y, x, z, 0);                      \
        check_unary_##type(x, (int64_t)bits() >> below(64));                                   \
    }                                                                                          \
}

int main(void) {
    CHECK(float, uint32_t, 23, 8)
    CHECK(double, uint64_t, 52, 11)
    printf("%s\n", checks > 70 * ROUNDS ? "done" : "too few");
}
