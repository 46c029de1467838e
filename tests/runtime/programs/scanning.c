#include "check.h"

static void parse(const char *text) {
    char *end;
    float single = strtof(text, NULL);
    double number = strtod(text, &end);
    printf("%.40s: %a %a %La %td\n", text, single, number, strtold(text, NULL), end - text);
}

static void parse_integer(const char *text, int base) {
    char *end;
    long number = strtol(text, &end, base);
    printf("%s: %ld %lu %td %d\n", text, number, strtoul(text, NULL, base), end - text, atoi(text));
}

int main(void) {
    static const char *odd[] = {
        "", "-", ".", "-.e1", "1.", ".5", "5.e", "1e+", "1e+x", "0x", "0x.", "0x.p1", "0x1p", "0X1.8P+1",
        "inf", "-INFINITY", "infin", "nan", "nan(", "nan()", "nano", " \t1", "1e99999999999999999999",
        "1e-99999999999999999999", "0e999999", "-0", "1..2", "0x0.000001p-1050", "077", "09", "0xg",
        "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-9223372036854775809",
        "18446744073709551615", "-18446744073709551616", "+zz", "2.4703282292062327e-324",
        "2.4703282292062328e-324", "1.7976931348623158e308", "1.7976931348623159e308", "3.3e-4966",
        "0x1.00000000000008000000000000000000000000001", "0x100000000000000000000000000000000000",
    };
    static const int bases[] = {0, 10, 16, 36};
    static char text[20000];
    for (size_t i = 0; i < COUNT(odd); i++) {
        parse(odd[i]);
        for (size_t j = 0; j < COUNT(bases); j++) parse_integer(odd[i], bases[j]);
    }
    for (int i = 0; i < ROUNDS; i++) {
        sprintf(text, below(2) ? "%.*e" : "%.*a", below(25), any_double());
        parse(text);
        if (i % 8) continue;
        // Exactly halfway between two doubles, and then a hair above.
        double low = any_double();
        double high = __builtin_bit_cast(double, __builtin_bit_cast(uint64_t, low) + 1);
        sprintf(text, "%.1100Lf", ((long double)low + high) / 2);
        parse(text);
        parse(strcat(text, "0001"));
    }
    memset(text, '0', sizeof text - 1);
    memcpy(text, "9007199254740993.", 17);
    text[sizeof text - 2] = '1';
    parse(text);

    static const char *inputs[] = {"", " ", "12 34", "-0x1f,017", "abc]-def", "12345678", "x", "5%6",
                                   " -7 +8 ", "- 1", "99999999999 99999999999999999999 "};
    static const char *formats[] = {
        "%d%d", "%i,%i", "%3d%2hhd", "%x%n", "%*d%ld", "%s %c", "%2c%3s", "%[a-c]%[]-]", "%[^d]%n",
        "%d%%%hd", "%f%lf", "%4lf%Lg", "x%d", " %n", "%2$d %1$o", "%p", "%u ,%u", "%d%n", "%3ls",
    };
    for (size_t i = 0; i < COUNT(inputs); i++)
        for (size_t j = 0; j < COUNT(formats); j++) {
            _Alignas(16) uint64_t a[2] = {-1, -1}, b[2] = {-1, -1};
            int count = sscanf(inputs[i], formats[j], a, b);
            printf("'%s' '%s' %d %lx %lx %lx %lx\n", inputs[i], formats[j], count, a[0], a[1], b[0], b[1]);
        }

    char *word;
    long sum = 0;
    printf("%d ", scanf("%ms", &word));
    printf("%s %d ", word, ungetc('!', stdin));
    printf("%s", fgets(text, 100, stdin));
    printf("%zu %.4s\n", fread(text, 2, 2, stdin), text);
    for (int number; scanf("%d", &number) == 1;) sum += number;
    printf("%ld %d ", sum, feof(stdin));
    printf("%d %d\n", getchar(), fgets(text, 10, stdin) == NULL);
}
