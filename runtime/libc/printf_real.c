// printf's floating-point conversions: exact digits, rounded once, ties to even.
#include "libc.h"

static void round_to_digits(struct decimal *decimal, long count) {
    if (count >= decimal->length) return;
    char *digits = decimal->digits;
    int length = MAX(count, 0);
    bool tie = digits[length] == '5' && length + 1 == decimal->length;
    bool up = count >= 0 && (tie ? length > 0 && digits[length - 1] & 1 : digits[length] >= '5');
    while (length > 0 && digits[length - 1] == (up ? '9' : '0')) length--;
    if (up && length == 0) {
        digits[length++] = '1';
        decimal->point++;
    } else if (up) {
        digits[length - 1]++;
    }
    decimal->length = length;
}

// Prints `count` digits from index `first`, with zeros on either side of those that are stored.
NOINLINE static void print_digits(struct directive *directive, const struct decimal *decimal,
                                  long first, long count) {
    long leading = MIN(MAX(-first, 0), count);
    long stored = MIN(MAX(decimal->length - MAX(first, 0), 0), count - leading);
    __rvcc_repeat(directive, '0', leading);
    if (stored) __rvcc_emit(directive, decimal->digits + MAX(first, 0), stored);
    __rvcc_repeat(directive, '0', count - leading - stored);
}

// Prints the digits with a point after `point` of them and `places` more, then the exponent if
// there is a `marker` for it.
NOINLINE static void print_number(struct directive *directive, char sign,
                                  const struct decimal *decimal, long point, long places,
                                  char marker, int exponent) {
    bool upper = is_upper(directive->conversion), hex = marker == 'p';
    char text[16], *end = text + sizeof text, *suffix = end;
    if (marker) {
        suffix = __rvcc_format_digits(end, exponent < 0 ? -exponent : exponent, 10, false);
        while (end - suffix < (hex ? 1 : 2)) *--suffix = '0';
        *--suffix = exponent < 0 ? '-' : '+';
        *--suffix = upper ? to_upper(marker) : marker;
    }
    long whole = MAX(point, 1);
    bool dotted = places > 0 || directive->alternate;
    const char *prefix = !hex ? nullptr : upper ? "0X" : "0x";
    long padding =
        __rvcc_open_field(directive, sign, prefix, whole + dotted + places + (end - suffix));
    print_digits(directive, decimal, point - whole, whole);
    __rvcc_emit(directive, ".", dotted);
    print_digits(directive, decimal, point, places);
    __rvcc_emit(directive, suffix, end - suffix);
    __rvcc_repeat(directive, ' ', padding);
}

static void print_decimal(struct directive *directive, char sign, const struct real *real) {
    struct decimal decimal;
    __rvcc_real_to_decimal(&decimal, real);
    char style = to_lower(directive->conversion);
    long places = directive->precision < 0 ? 6 : directive->precision;
    long significant = style == 'f' ? decimal.point + places : MAX(places + (style == 'e'), 1);
    round_to_digits(&decimal, significant);
    int exponent = decimal.point - 1;
    bool fixed = style == 'f' || (style == 'g' && exponent >= -4 && exponent < significant);
    long point = fixed ? decimal.point : 1;
    if (style == 'g') {
        long shown = directive->alternate ? significant : decimal.length;
        places = MAX(shown - point, 0);
    }
    print_number(directive, sign, &decimal, point, places, fixed ? 0 : 'e', exponent);
}

// As in glibc, a subnormal starts with 0, and rounding may leave a 2 in front.
static void print_hexadecimal(struct directive *directive, char sign, const struct real *real,
                              enum format format) {
    int stored = (format - 1) / 4, places = directive->precision;
    int leading = real->exponent + (int)format - 1;
    int exponent = MAX(leading, 1 - exponent_bias(format));
    uint128_t bits = real->significand >> (exponent - leading);
    if (places >= 0 && places < stored) {
        bits = __rvcc_shift_sticky(bits, 4 * (stored - places) - 2);
        bits = (bits + 1 + (bits >> 2 & 1)) >> 2;
        stored = places;
    }
    for (; stored > 0 && (bits & 15) == 0; stored--) bits >>= 4;

    struct decimal text;
    text.length = stored + 1;
    for (int i = stored; i >= 0; i--, bits >>= 4) {
        text.digits[i] = '0';
        __rvcc_format_digits(&text.digits[i + 1], bits & 15, 16, directive->conversion == 'A');
    }
    print_number(directive, sign, &text, 1, MAX(places, stored), 'p', real->kind ? exponent : 0);
}

NOINLINE void __rvcc_print_real(struct directive *directive, uint128_t bits, enum format format) {
    struct real real;
    __rvcc_unpack(&real, bits, format);
    char sign = real.negative ? '-' : directive->positive_sign;
    if (real.kind >= INFINITE) {
        const char *names = is_upper(directive->conversion) ? "INFNAN" : "infnan";
        directive->zeros = false;
        long padding = __rvcc_open_field(directive, sign, nullptr, 3);
        __rvcc_emit(directive, real.kind == INFINITE ? names : names + 3, 3);
        __rvcc_repeat(directive, ' ', padding);
    } else if (to_lower(directive->conversion) == 'a') {
        print_hexadecimal(directive, sign, &real, format);
    } else {
        print_decimal(directive, sign, &real);
    }
}
