#include "check.h"
#include <math.h>

// musl's headers lack these.
float roundevenf(float);
double roundeven(double);
long double roundevenl(long double);

static void show_integer(u128 value) { printf("%jx:%jx ", (uint64_t)(value >> 64), (uint64_t)value); }

// The sign of a NaN that a function makes is not specified.
#define SHOW(format, value) ({ typeof(value) v = value; v != v ? printf("nan ") : printf(format, v); })

#define LIBM(suffix, format, x, y) {                                                            \
    typeof(x) whole;                                                                            \
    int power;                                                                                  \
    SHOW(format, x), SHOW(format, y), SHOW(format, fmod##suffix(x, y));                         \
    SHOW(format, floor##suffix(x)), SHOW(format, ceil##suffix(x));                              \
    SHOW(format, trunc##suffix(x)), SHOW(format, round##suffix(x));                             \
    SHOW(format, roundeven##suffix(x)), SHOW(format, nearbyint##suffix(x));                     \
    SHOW(format, sqrt##suffix(x)), SHOW(format, copysign##suffix(x, y));                        \
    SHOW(format, ldexp##suffix(x, below(2) ? below(300) - 150 : (int)next() >> below(24)));     \
    SHOW(format, frexp##suffix(x, &power)), printf("%d ", power);                               \
    SHOW(format, modf##suffix(x, &whole)), SHOW(format, whole);                                 \
    if (x != y) SHOW(format, fmin##suffix(x, y)), SHOW(format, fmax##suffix(x, y));             \
    if (fabs##suffix(x) < 0x1p62) printf("%lld %lld ", llround##suffix(x), llrint##suffix(x));  \
    if (fabs##suffix(x) < 0x1p30) printf("%ld %ld ", lround##suffix(x), lrint##suffix(x));      \
    if (fabs##suffix(x) < 0x1p126) show_integer((__int128)x), show_integer(fabs##suffix(x));    \
    putchar('\n');                                                                              \
}

int main(void) {
    for (int i = 0; i < ROUNDS; i++) {
        u128 a = bits() >> below(2) * below(128), b = bits() >> below(128) | 1;
        __int128 c = below(2) ? a : -a, d = below(2) ? b : -b;
        show_integer(a / b), show_integer(a % b), show_integer(c / d), show_integer(c % d);
        printf("%a %a %a %a ", (float)a, (double)a, (float)c, (double)c);
        printf("%La %La %La ", (long double)a, (long double)c, (long double)(int64_t)c);
        printf("%La %La\n", (long double)(int)c, (long double)(unsigned)a + (uint64_t)a);

        long double x = any_quad(), y = below(8) ? any_quad() : x * (1 + 0x1p-112L * below(3));
        SHOW("%La ", x + y), SHOW("%La ", x - y), SHOW("%La ", x * y), SHOW("%La ", x / y);
        printf("%d%d%d%d%d%d ", x < y, x <= y, x == y, x > y, x >= y, __builtin_isunordered(x, y));
        printf("%a %a ", (float)x, (double)x);
        if (fabsl(x) < 0x1p31) printf("%d %u %jd %ju", (int)x, (unsigned)fabsl(x), (int64_t)x, (uint64_t)fabsl(x));
        LIBM(l, "%La ", x, y)

        double p = any_double(), q = any_double();
        float r = any_float(), s = any_float();
        printf("%La %La ", (long double)p, (long double)r);
        LIBM(, "%a ", p, q)
        LIBM(f, "%a ", r, s)
    }
}
