// Reading numbers from text, for scanf and for the strtol and strtod families.
#include "libc.h"

// Far beyond any format's range, and far within an int's.
enum { EXPONENT_LIMIT = 1 << 28 };

int __rvcc_look(struct scanner *scanner) {
    return scanner->taken < scanner->limit ? peek(scanner->stream) : EOF;
}

NOINLINE void __rvcc_skip_space(struct scanner *scanner) {
    while (is_space(peek(scanner->stream))) take(scanner);
}

// Takes the next byte if it is `wanted`, in either case.
NOINLINE static bool accept(struct scanner *scanner, char wanted) {
    if (to_lower(__rvcc_look(scanner)) != wanted) return false;
    take(scanner);
    return true;
}

NOINLINE bool __rvcc_accept_word(struct scanner *scanner, const char *word) {
    for (; *word; word++)
        if (!accept(scanner, *word)) return false;
    scanner->valid = scanner->taken;
    return true;
}

// Whether the number is negative.
NOINLINE static bool accept_sign(struct scanner *scanner) {
    int c = __rvcc_look(scanner);
    if (c == '+' || c == '-') take(scanner);
    return c == '-';
}

// The value of the digit taken, or -1. Wherever a digit stands, a number may end.
NOINLINE static int accept_digit(struct scanner *scanner, unsigned base) {
    int c = __rvcc_look(scanner);
    unsigned digit = is_digit(c) ? c - '0' : is_lower(c | 32) ? (c | 32) - 'a' + 10 : base;
    if (digit >= base) return -1;
    take(scanner);
    scanner->valid = scanner->taken;
    return digit;
}

NOINLINE uint64_t __rvcc_scan_integer(struct scanner *scanner, unsigned base, bool is_signed) {
    bool negative = accept_sign(scanner), overflowed = false;
    if ((base == 0 || base == 16) && __rvcc_accept_word(scanner, "0"))
        base = accept(scanner, 'x') ? 16 : base ? base : 8;
    if (base == 0) base = 10;
    uint64_t value = 0;
    for (int digit; (digit = accept_digit(scanner, base)) >= 0;) {
        if (XLEN == 32 && value >> 58 == 0) {  // It cannot overflow, and 128 bits are slow.
            value = value * base + digit;
            continue;
        }
        uint128_t longer = (uint128_t)value * base + digit;
        overflowed |= longer >> 64 != 0;
        value = longer;
    }
    uint64_t limit = is_signed ? (uint64_t)INT64_MAX + negative : UINT64_MAX;
    if (XLEN == 32 && scanner->is_narrow)
        limit = is_signed ? INT32_MAX + 0u + negative : UINT32_MAX;
    return overflowed || value > limit ? limit : negative ? -value : value;
}

// Reads digits with an optional point. Past `room` digits, a last 1 stands for any that are not 0.
static void scan_digits(struct scanner *scanner, struct decimal *number, unsigned base, int room) {
    long point = 0, length = 0, significant = 0;
    for (bool fraction = false;;) {
        int digit = accept_digit(scanner, base);
        if (digit < 0) {
            if (fraction || !accept(scanner, '.')) break;
            if (scanner->valid + 1 == scanner->taken && scanner->valid) scanner->valid++;
            fraction = true;
        } else if (digit == 0 && length == 0) {
            point -= fraction;
        } else {
            point += !fraction;
            if (length < room) number->digits[length++] = '0' + digit;
            else if (length == room && digit) number->digits[length++] = '1';
            if (digit) significant = length;
        }
    }
    number->length = significant;
    number->point = MAX(-EXPONENT_LIMIT, MIN(point, EXPONENT_LIMIT));
}

static int scan_exponent(struct scanner *scanner, char marker) {
    if (!accept(scanner, marker)) return 0;
    bool negative = accept_sign(scanner);
    int64_t exponent = 0;
    for (int digit; (digit = accept_digit(scanner, 10)) >= 0;)
        exponent = MIN(exponent * 10 + digit, EXPONENT_LIMIT);
    return negative ? -exponent : exponent;
}

static void scan_finite(struct scanner *scanner, struct real *real) {
    enum { HEXADECIMAL_DIGITS = 31 };
    struct decimal number;
    // scanf takes the x only if its width leaves room for more, and then wants more.
    bool hex = __rvcc_accept_word(scanner, "0") && scanner->limit - scanner->taken > 1 &&
               accept(scanner, 'x');
    size_t before = hex ? scanner->valid : 0;
    scan_digits(scanner, &number, hex ? 16 : 10, hex ? HEXADECIMAL_DIGITS : SIGNIFICANT_DIGITS);
    if (hex && scanner->for_scanf && scanner->taken == before + 1) scanner->valid = 0;
    int exponent = scanner->valid > before ? scan_exponent(scanner, hex ? 'p' : 'e') : 0;
    if (hex) {
        real->kind = FINITE;
        real->significand = 0;
        for (int i = 0; i < number.length; i++)
            real->significand = real->significand << 4 | (number.digits[i] - '0');
        real->exponent = 4 * (number.point - number.length) + exponent;
    } else {
        number.point += exponent;
        __rvcc_decimal_to_real(real, &number);
    }
}

// Reads what follows "nan(". If that is an integer, it is the payload.
static uint64_t scan_payload(struct scanner *scanner) {
    size_t valid = scanner->valid;
    set_integer_size(scanner, LONGEST);
    uint64_t payload = is_digit(__rvcc_look(scanner)) ? __rvcc_scan_integer(scanner, 0, false) : 0;
    for (int c; c = __rvcc_look(scanner), is_digit(c) || is_lower(c | 32) || c == '_'; payload = 0)
        take(scanner);
    scanner->valid = valid;
    return __rvcc_accept_word(scanner, ")") ? payload : 0;
}

NOINLINE uint128_t __rvcc_scan_real(struct scanner *scanner, enum format format) {
    struct real real;
    uint128_t payload = 0;
    real.negative = accept_sign(scanner);
    int first = to_lower(__rvcc_look(scanner));
    if (first == 'i') {
        real.kind = INFINITE;
        if (__rvcc_accept_word(scanner, "inf")) __rvcc_accept_word(scanner, "inity");
        if (scanner->for_scanf && scanner->valid != scanner->taken) scanner->valid = 0;
    } else if (first == 'n') {
        real.kind = NOT_A_NUMBER;
        if (__rvcc_accept_word(scanner, "nan") && !scanner->for_scanf && accept(scanner, '('))
            payload = scan_payload(scanner) & (((uint128_t)1 << (format - 1)) - 1);
    } else {
        scan_finite(scanner, &real);
    }
    return scanner->valid ? __rvcc_pack(&real, format) | payload : 0;
}

// The stream has no end: the string's NUL belongs to no number, and so stops the scanner.
static const char *open_number(struct scanner *scanner, FILE *stream, const char *text) {
    while (is_space(*text)) text++;
    open_memory(stream, text, nullptr);
    scanner->stream = stream;
    scanner->taken = scanner->valid = 0;
    scanner->limit = SIZE_MAX;
    scanner->for_scanf = false;
    return text;
}

NOINLINE static uint64_t parse_integer(const char *text, const char **end, unsigned base,
                                       bool is_signed, enum size size) {
    FILE stream;
    struct scanner scanner;
    if (base == 1 || base > 36) return 0;
    const char *start = open_number(&scanner, &stream, text);
    set_integer_size(&scanner, size);
    uint64_t value = __rvcc_scan_integer(&scanner, base, is_signed);
    if (end) *end = scanner.valid ? start + scanner.valid : text;
    return value;
}

NOINLINE static uint128_t parse_real(const char *text, const char **end, enum format format) {
    FILE stream;
    struct scanner scanner;
    const char *start = open_number(&scanner, &stream, text);
    uint128_t bits = __rvcc_scan_real(&scanner, format);
    if (end) *end = scanner.valid ? start + scanner.valid : text;
    return bits;
}

PUBLIC long strtol(const char *text, const char **end, int base) {
    return parse_integer(text, end, base, true, LONG);
}

PUBLIC unsigned long strtoul(const char *text, const char **end, int base) {
    return parse_integer(text, end, base, false, LONG);
}

PUBLIC float strtof(const char *text, const char **end) {
    return as_float(parse_real(text, end, SINGLE));
}

PUBLIC double strtod(const char *text, const char **end) {
    return as_double(parse_real(text, end, DOUBLE));
}

PUBLIC quad strtold(const char *text, const char **end) { return parse_real(text, end, QUAD); }
PUBLIC double atof(const char *text) { return as_double(parse_real(text, nullptr, DOUBLE)); }
PUBLIC long atol(const char *text) { return parse_integer(text, nullptr, 10, true, LONG); }
PUBLIC int atoi(const char *text) { return parse_integer(text, nullptr, 10, true, LONG); }
PUBLIC int abs(int value) { return value < 0 ? -(unsigned)value : value; }
PUBLIC long labs(long value) { return value < 0 ? -(unsigned long)value : value; }

#if XLEN == 64
EXPORT(strtoll, strtol);
EXPORT(strtoull, strtoul);
EXPORT(atoll, atol);
EXPORT(llabs, labs);
#else
PUBLIC long long strtoll(const char *text, const char **end, int base) {
    return parse_integer(text, end, base, true, LONGEST);
}

PUBLIC unsigned long long strtoull(const char *text, const char **end, int base) {
    return parse_integer(text, end, base, false, LONGEST);
}

PUBLIC long long atoll(const char *text) { return parse_integer(text, nullptr, 10, true, LONGEST); }
PUBLIC long long llabs(long long value) { return value < 0 ? -(uint64_t)value : value; }
#endif
