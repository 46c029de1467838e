// Every flag, size and conversion of printf and scanf in combination, wrong ones included.
#include "check.h"

static const char *sizes[] = {"", "", "", "", "hh", "h", "l", "l", "ll", "L", "q", "j", "z", "t"};

static void print_one(void) {
    char format[64], text[400] = "", *at = stpcpy(format, "%");
    long words[8] = {0}, *word = words, count = -1;
    for (int i = below(4); i > 0; i--) *at++ = "-+ #0'I"[below(7)];
    for (int part = 0; part < 2; part++) {  // The width, and the precision.
        if (below(2)) continue;
        if (part) *at++ = '.';
        if (!below(3)) *at++ = '*', *word++ = (int)below(20) - 8;
        else if (below(40)) at += sprintf(at, "%.0u", below(12));
        else at = stpcpy(at, "2147483648");
    }
    const char *size = below(20) ? PICK(sizes) : "Z";
    char conversion = "diuoxXbBcCsSpnaEfG%y"[below(20)];
    sprintf(at, "%s%c|%%ld", size, conversion);
    if (strchr("sS", conversion)) {
        *word++ = below(5) ? (long)(below(5) ? L"wide" : L"w\xe9") : 0;
    } else if (strchr("aEfG", conversion) && (strpbrk(size, "Lq") || !strcmp(size, "ll"))) {
        word += (word - words) % 2 == 0;  // A pair starts in an even register; words[0] is a3.
        memcpy(word, &(long double){-2.5L}, 16), word += 2;
    } else if (strchr("aEfG", conversion)) {
        *word++ = __builtin_bit_cast(long, 1234.5);
    } else {
        *word++ = conversion == 'n' ? (long)&count : below(4) ? 'x' : -0x1234567890L;
    }
    *word = 77;
    int length = snprintf(text, sizeof text, format, words[0], words[1], words[2], words[3],
                          words[4], words[5]);
    printf("%s %d %s %lx\n", format, length, text, count);
}

static void scan_one(void) {
    static const char *pieces[] = {
        "0", "0", "12", "9", "x", "0x", "0X", "e", "p", "+", "-", ".", " ", "inf", "INITY", "in",
        "nan", "(", ")", "(nil)", "f", "%", "]", "99999999999999999999",
    };
    static const char *conversions[] = {
        "d", "i", "u", "o", "X", "p", "f", "f", "e", "G", "a", "s", "c", "S", "C", "[0-9]", "[^ ]",
        "[]x-]", "[9-0]", "n", "%", "D",
    };
    char format[64], input[128] = "", *at = stpcpy(format, below(8) ? "%" : " %1$");
    for (int i = below(5); i > 0; i--) strcat(input, PICK(pieces));
    while (!below(6)) *at++ = "*'I"[below(3)];
    if (!below(3)) at += sprintf(at, below(20) ? "%u" : "9999999999%u", below(7));
    sprintf(at, "%s%s%%2$n", PICK(sizes), PICK(conversions));
    _Alignas(16) uint64_t value[64] = {-1, -1};
    int taken = -1, count = sscanf(input, format, value, &taken);
    printf("'%s' '%s' %d %lx %lx %d\n", format, input, count, value[0], value[1], taken);
}

int main(void) {
    printf("%m|%8.3m|%#m|%d\n", 1);
    printf("%3$ILf %1$'d %2$Lg %4$S\n", 1, 2.0L, 3.0L, L"wide");
    for (int i = 0; i < 5 * ROUNDS; i++) print_one(), scan_one();

    char *block = "untouched";
    int count = sscanf("x", "%m[0-9]", &block);
    printf("%d %p %d\n", count, block, sscanf("\xe9", "%lc", &count));
    static const char *nans[] = {"nan(1)", "-nan(0x7ffffff)", "nan(077)", "nan(12a)", "nan(1"};
    for (size_t i = 0; i < COUNT(nans); i++)
        printf("%lx %x\n", __builtin_bit_cast(long, strtod(nans[i], 0)),
               __builtin_bit_cast(int, strtof(nans[i], 0)));
}
