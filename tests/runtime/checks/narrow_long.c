// What the small libc does differently where a long has 32 bits.
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) if (!(condition)) printf("%s\n", #condition)
#define PRINTS(wanted, ...) sprintf(text, __VA_ARGS__); if (strcmp(text, wanted)) puts(text)

int main(void) {
    char text[200];
    PRINTS("-1 4294967295 ffffffff 0x10", "%ld %lu %zx %p", -1L, -1L, SIZE_MAX, (void *)16);
    PRINTS("-2147483648 2147483647", "%d %d", INT_MIN, INT_MAX);
    PRINTS("1 -9223372036854775808 2 3 18446744073709551615 4", "%d %lld %d %d %ju %td", 1,
           LLONG_MIN, 2, 3, UINTMAX_MAX, 4);
    PRINTS("a 0.5 b 0.25 1.5 c", "%c %g %c %Lg %lg %s", 'a', 0.5, 'b', 0.25L, 1.5, "c");
    PRINTS("z 2.5 0.1 8589934592 7", "%5$s %3$g %4$Lg %2$lld %1$d", 7, 1LL << 33, 2.5, 0.1L, "z");
    PRINTS("  1.00|-0x1.8p+1|1e+300", "%*.*f|%a|%g", 6, 2, 1.0, -3.0, 1e300);
    CHECK(snprintf(text, 9, "%99999999999d", 1) == -1);

    CHECK(strtol("2147483648", 0, 0) == LONG_MAX && strtol("-2147483649", 0, 0) == LONG_MIN);
    CHECK(strtoul("4294967296", 0, 0) == ULONG_MAX && strtoul("-4294967295", 0, 0) == 1);
    CHECK(strtoll("-4294967296", 0, 0) == -(1LL << 32) && atoll("99999999999") == 99999999999);
    CHECK(strtoll("9223372036854775808", 0, 0) == LLONG_MAX && llabs(-(1LL << 40)) == 1LL << 40);
    CHECK(strtoull("18446744073709551614", 0, 0) == ULLONG_MAX - 1);
    CHECK(strtoull("18446744073709551616", 0, 0) == ULLONG_MAX);
    CHECK(strtod("1e99999999999", 0) == INFINITY && strtod("0.1", 0) == 0.1);
    CHECK(strtold("0.1", 0) == 0.1L && strtof("1e-45", 0) == 0x1p-149f);

    long narrow[2] = {0, 7};
    size_t size[2] = {0, 7};
    long long wide;
    intmax_t widest;
    double real;
    CHECK(sscanf("-5 -6 8589934592 -1 0.1", "%ld %zd %lld %jd %lf", narrow, size, &wide, &widest,
                 &real) == 5);
    CHECK(narrow[0] == -5 && narrow[1] == 7 && size[0] == -6 && size[1] == 7);
    CHECK(wide == 1LL << 33 && widest == -1 && real == 0.1);
    CHECK(sscanf("4294967297 ", "%d", (int *)narrow) == 1 && narrow[0] == LONG_MAX);

    CHECK(floor(-0x1p40 - 0.5) == -0x1p40 - 1 && llround(0x1p40 + 0.5) == (1LL << 40) + 1);
    CHECK(lround(-2.5) == -3 && llrintl(0x1p40L + 0.5L) == 1LL << 40 && fmod(1e300, 7) == 1);
    CHECK(!malloc(SIZE_MAX / 2 + 1) && !calloc(1 << 16, 1 << 16) && !aligned_alloc(1u << 31, 1));
    CHECK(!malloc(INT_MAX) || !malloc(INT_MAX));
    printf("done\n");
}
