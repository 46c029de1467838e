#include "check.h"

// To compare RV32 with RV64, a test keeps to the bits of a long that both have.
#ifndef LONG_BITS
#define LONG_BITS UINT64_MAX
#endif

static char *layout(const char *size, char conversion) {
    static char format[32];
    char *at = format;
    *at++ = '%';
    for (const char *flag = "-+ #0"; *flag; flag++)
        if (!below(4)) *at++ = *flag;
    if (below(2)) at += sprintf(at, "%u", 1 + below(30));
    if (below(3)) at += sprintf(at, ".%u", below(below(4) ? 8 : 60));
    sprintf(at, "%s%c|", size, conversion);
    fputs(format, stdout);
    return format;
}

int main(void) {
    static const char *sizes[] = {"", "hh", "h", "l", "ll", "z", "j", "t"};
    static const double ties[] = {0.5, 1.5, 2.5, 0.125, 0.375, 9.5, 99999.5, 1e-5, 1e23, 0.05, 1e5};
    for (int i = 0; i < ROUNDS; i++) {
        uint64_t integer = (uint64_t)bits() >> below(64);
        const char *size = PICK(sizes), *format = layout(size, "diuoxXb"[below(7)]);
        if (!below(8)) integer = 0;
        if (!strcmp(size, "ll") || *size == 'j') printf(" %d\n", printf(format, integer));
        else printf(" %d\n", printf(format, (size_t)(integer & LONG_BITS)));
        printf(" %d\n", printf(layout("", "aAeEfFgG"[below(8)]), any_double()));
        printf(" %d\n", printf(layout("", "aefg"[below(4)]), PICK(ties)));
        if (i % 8 == 0) printf(" %d\n", printf(layout("L", "aefg"[below(4)]), any_quad()));
        printf(" %d\n", printf(layout("", 's'), below(4) ? "some text" : NULL));
        printf(" %d\n", printf(layout("", 'c'), 'x'));
        printf(" %d\n", printf(layout("", 'p'), (size_t)(below(4) ? integer & LONG_BITS : 0)));
    }
    printf("%*d|%-*d|%.*f|%.*f|%%|%5%|%y|%d\n", -5, 1, 4, 2, -1, 0.5, 2, 0.5, 7);
    printf("%3$s %1$d %2$Lf %4$*1$d %1$x\n", 12, 2.5L, "third", 4);
    printf("%d %d %d %d%%d\n", 0, INT32_MIN, INT32_MAX, -1L << 32);
    printf("%d %Lg %d %Lg\n", 1, 2.5L, 3, 4.5L);
    printf("%lc %5ls %.2ls\n", L'a', L"wide", L"wide");
    printf("%.1074f %.0f %f\n", 0x1p-1074, 0x1.fffffffffffffp1023, -__builtin_nan(""));
    printf("%.16500Lf\n", 0x1.ffffffffffffffffffffffffffffp-16382L);
    printf("%70000d\n", 1);

    char text[8] = "unused";
    int count;
    printf("%d %s\n", snprintf(text, 0, "%d", 12345), text);
    printf("%d %s\n", snprintf(text, 4, "%d%n", 12345, &count), text);
    printf("%d %d\n", count, snprintf(NULL, 0, "%s%100s", "a", "b"));
    printf("%d %d %zu\n", puts("line"), putchar(0x1ff), fwrite("abcdef", 2, 3, stdout));
}
