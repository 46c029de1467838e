// The printf family. Where C leaves the output open, as for "%p", it is glibc's.
#include "libc.h"

NOINLINE void __rvcc_emit(struct directive *directive, const char *bytes, size_t size) {
    directive->printed += size;
    __rvcc_put(directive->stream, bytes, size);
}

void __rvcc_repeat(struct directive *directive, char byte, long count) {
    for (; count > 0; count--) __rvcc_emit(directive, &byte, 1);
}

NOINLINE long __rvcc_open_field(struct directive *directive, char sign, const char *prefix,
                                long size) {
    long prefix_size = prefix ? 2 : 0;
    long padding = directive->width - size - prefix_size - (sign != 0);
    if (!directive->left && !directive->zeros) __rvcc_repeat(directive, ' ', padding);
    if (sign) __rvcc_emit(directive, &sign, 1);
    if (prefix) __rvcc_emit(directive, prefix, prefix_size);
    if (directive->left) return padding;
    if (directive->zeros) __rvcc_repeat(directive, '0', padding);
    return 0;
}

NOINLINE char *__rvcc_format_digits(char *end, uint64_t value, unsigned base, bool upper) {
    if (base == 10) {
        for (; value > (word)-1; value /= 10) *--end = '0' + value % 10;
        for (word rest = value; rest; rest /= 10) *--end = '0' + rest % 10;
        return end;
    }
    const char *digits = upper ? "0123456789ABCDEF" : "0123456789abcdef";
    int bits = base == 16 ? 4 : base == 8 ? 3 : 1;
    for (; value; value >>= bits) *--end = digits[value & (base - 1)];
    return end;
}

NOINLINE static void print_text(struct directive *directive, const char *text, size_t size) {
    directive->zeros = false;
    long padding = __rvcc_open_field(directive, 0, nullptr, size);
    __rvcc_emit(directive, text, size);
    __rvcc_repeat(directive, ' ', padding);
}

NOINLINE static void print_integer(struct directive *directive, uint64_t bits, enum size size) {
    char conversion = directive->conversion, letter = to_lower(conversion), sign = 0;
    int unused = 64 - 8 * integer_bytes(size);
    uint64_t value = bits << unused >> unused;
    if (letter == 'd' || letter == 'i') {
        int64_t number = (int64_t)(bits << unused) >> unused;
        sign = number < 0 ? '-' : directive->positive_sign;
        value = number < 0 ? -(uint64_t)number : number;
    } else if (letter == 'p') {
        sign = directive->positive_sign;
        letter = conversion = 'x';
    }
    unsigned base = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
    char text[64], *end = text + sizeof text;
    long length = end - __rvcc_format_digits(end, value, base, conversion == 'X');
    long least = directive->precision < 0 ? 1 : directive->precision;
    if (directive->alternate && base == 8) least = MAX(least, length + 1);
    directive->zeros &= directive->precision < 0;

    char prefix[] = {'0', conversion};
    bool prefixed = directive->alternate && value && (base == 16 || base == 2);
    long padding =
        __rvcc_open_field(directive, sign, prefixed ? prefix : nullptr, MAX(least, length));
    __rvcc_repeat(directive, '0', least - length);
    __rvcc_emit(directive, end - length, length);
    __rvcc_repeat(directive, ' ', padding);
}

// Prints wide characters, which the C locale can do only for ASCII.
static bool print_wide(struct directive *directive, const uint32_t *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] > 127) return false;
    directive->zeros = false;
    long padding = __rvcc_open_field(directive, 0, nullptr, size);
    for (size_t i = 0; i < size; i++) __rvcc_emit(directive, (const char *)&text[i], 1);
    __rvcc_repeat(directive, ' ', padding);
    return true;
}

NOINLINE static bool print_string(struct directive *directive, const void *text, bool wide) {
    size_t limit = directive->precision < 0 ? SIZE_MAX : directive->precision, length = 0;
    if (!text) {
        print_text(directive, "(null)", limit < 6 ? 0 : 6);
    } else if (!wide) {
        print_text(directive, text, __rvcc_strnlen(text, limit));
    } else {
        while (length < limit && ((const uint32_t *)text)[length]) length++;
        return print_wide(directive, text, length);
    }
    return true;
}

// The variadic arguments, which are an array of words. One that is twice as large takes an aligned
// pair, and a larger one is passed by its address.
struct arguments {
    const char *format;
    const word *first, *next;
};

INLINE bool prints_real(char conversion) {
    char letter = to_lower(conversion);
    return letter == 'a' || letter == 'e' || letter == 'f' || letter == 'g';
}

INLINE bool is_pair(enum size size, char conversion) {
    if (XLEN == 64) return size == LONGEST && prints_real(conversion);
    if (prints_real(conversion)) return size != LONGEST;
    char letter = to_lower(conversion);
    return size == LONGEST && letter != 'c' && letter != 's' && letter != 'p' && letter != 'n';
}

INLINE const word *align_pair(const word *words) {
    return (const word *)ROUND_UP((uintptr_t)words, sizeof(pair));
}

static bool takes_pair(const char *format, int position) {
    while (*format) {
        if (*format++ != '%' || __rvcc_parse_position(&format) != position) continue;
        while (*format && (*format < 'A' || *format == 'I')) format++;  // Up to the size.
        enum size size = __rvcc_parse_size(&format);
        if (is_pair(size, *format)) return true;
    }
    return false;
}

// The argument at a position from 1, or the next one for position 0.
NOINLINE static const word *fetch(struct arguments *arguments, int position, bool paired) {
    const word *at = position ? arguments->first : arguments->next;
    for (int earlier = 1; earlier < position; earlier++)
        at = takes_pair(arguments->format, earlier) ? align_pair(at) + 2 : at + 1;
    if (paired) at = align_pair(at);
    arguments->next = at + 1 + paired;
    return at;
}

// A width or a precision. One that is too large for an int stays so.
NOINLINE static int64_t parse_amount(const char **format, struct arguments *arguments) {
    if (**format != '*') return (unsigned)__rvcc_parse_count(format);
    ++*format;
    return (int)*fetch(arguments, __rvcc_parse_position(format), false);
}

// False if the field would be too long.
static bool parse_layout(struct directive *directive, const char **format,
                         struct arguments *arguments) {
    directive->left = directive->zeros = directive->alternate = false;
    directive->groups = directive->local_digits = false;
    directive->positive_sign = 0;
    directive->width = 0;
    directive->precision = -1;
    if (**format >= 'a') return true;
    for (;; ++*format) {
        char flag = **format;
        if (flag == '-') directive->left = true;
        else if (flag == '0') directive->zeros = true;
        else if (flag == '#') directive->alternate = true;
        else if (flag == '+' || flag == ' ')
            directive->positive_sign = MAX(directive->positive_sign, flag);  // '+' wins.
        else if (flag == '\'') directive->groups = true;
        else if (flag == 'I') directive->local_digits = true;
        else break;
    }
    directive->zeros &= !directive->left;
    int64_t width = parse_amount(format, arguments), precision = -1;
    if (**format == '.') {
        ++*format;
        precision = parse_amount(format, arguments);
    }
    directive->left |= width < 0;
    directive->width = width = MAX(width, -width);
    directive->precision = precision;
    return MAX(width, precision) <= INT32_MAX;
}

// A directive that means nothing prints itself, as it was understood and without its size.
static void print_unknown(struct directive *directive) {
    char text[32], *end = text + sizeof text, *first = end;
    *--first = directive->conversion;
    if (directive->precision >= 0) {
        first = __rvcc_format_digits(first, directive->precision, 10, false);
        if (directive->precision == 0) *--first = '0';
        *--first = '.';
    }
    first = __rvcc_format_digits(first, directive->width, 10, false);
    if (directive->local_digits) *--first = 'I';
    if (directive->zeros) *--first = '0';
    if (directive->left) *--first = '-';
    if (directive->positive_sign) *--first = directive->positive_sign;
    if (directive->groups) *--first = '\'';
    if (directive->alternate) *--first = '#';
    *--first = '%';
    __rvcc_emit(directive, first, end - first);
}

// "%m" describes errno, or with '#' names it. This library has none, as if it were always 0.
static void print_no_error(struct directive *directive) {
    directive->conversion = 'd';
    if (directive->alternate) print_integer(directive, 0, INT);
    else print_string(directive, "Success", false);
}

// Prints the directive whose '%' is at `start`. Returns its end, or null on an error.
static const char *print_directive(struct directive *directive, const char *start,
                                   struct arguments *arguments) {
    const char *format = start + 1;
    int position = __rvcc_parse_position(&format);
    if (!parse_layout(directive, &format, arguments)) return nullptr;
    enum size size = __rvcc_parse_size(&format);
    char conversion = directive->conversion = *format++;
    const word *unread = arguments->next;
    bool paired = is_pair(size, conversion);
    const word *argument = fetch(arguments, position, paired);
    switch (conversion) {
    case 'p':
        if (!*argument) {
            print_text(directive, "(nil)", 5);
            break;
        }
        directive->alternate = true;
        size = LONG;
        [[fallthrough]];
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X': case 'b': case 'B':
        print_integer(directive, XLEN == 32 && paired ? *(const pair *)argument : *argument, size);
        break;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        bool is_quad = XLEN == 64 ? paired : !paired;
        const void *real = XLEN == 32 && is_quad ? (const void *)*argument : argument;
        if (is_quad) __rvcc_print_real(directive, *(const quad *)real, QUAD);
        else __rvcc_print_real(directive, *(const uint64_t *)real, DOUBLE);
        break;
    case 'c': case 'C':
        if ((size >= LONG || conversion == 'C') && (uint32_t)*argument > 127) return nullptr;
        print_text(directive, (const char *)argument, 1);
        break;
    case 's': case 'S':
        bool wide = size >= LONG || conversion == 'S';
        return print_string(directive, (const void *)*argument, wide) ? format : nullptr;
    case 'n':
        __rvcc_store_integer((void *)*argument, size, directive->printed);
        break;
    case '\0':
        return nullptr;
    default:  // The rest take no argument.
        arguments->next = unread;
        if (conversion == '%') __rvcc_emit(directive, "%", 1);
        else if (conversion != 'm') print_unknown(directive);
        else print_no_error(directive);
    }
    return format;
}

// A bare "%d" is most of what programs print, and needs no layout.
static void print_plain_int(struct directive *directive, int value) {
    char text[sizeof "-2147483648"], *end = text + sizeof text;
    char *first = __rvcc_format_digits(end, value < 0 ? -(word)value : (word)value, 10, false);
    if (value <= 0) *--first = value ? '-' : '0';
    __rvcc_emit(directive, first, end - first);
}

NOINLINE int __rvcc_vfprintf(FILE *stream, const char *format, va_list list) {
    struct arguments arguments = {format, list, list};
    struct directive directive;
    directive.stream = stream;
    directive.printed = 0;
    while (format && *format) {
        const char *text = format;
        while (*format && *format != '%') format++;
        if (format != text) __rvcc_emit(&directive, text, format - text);
        else if (format[1] == 'd') print_plain_int(&directive, *arguments.next++), format += 2;
        else format = print_directive(&directive, format, &arguments);
    }
    return __rvcc_finish(stream, format && directive.printed <= INT32_MAX ? directive.printed : EOF);
}

NOINLINE int __rvcc_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    FILE stream;
    open_memory(&stream, text, size ? text + MIN(size - 1, INT32_MAX) : text);
    int length = __rvcc_vfprintf(&stream, format, arguments);
    if (size) *stream.next = '\0';
    return length;
}

int __rvcc_vprintf(const char *format, va_list arguments) {
    return __rvcc_vfprintf(&__rvcc_output, format, arguments);
}

int __rvcc_vprintf_error(const char *format, va_list arguments) {
    return __rvcc_vfprintf(&__rvcc_error, format, arguments);
}

PUBLIC int vsprintf(char *text, const char *format, va_list arguments) {
    return __rvcc_vsnprintf(text, SIZE_MAX, format, arguments);
}

PUBLIC int fprintf(FILE *stream, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vfprintf(stream, format, arguments);
}

PUBLIC int sprintf(char *text, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vsnprintf(text, SIZE_MAX, format, arguments);
}

EXPORT(printf, __rvcc_printf);
EXPORT(snprintf, __rvcc_snprintf);
EXPORT(vprintf, __rvcc_vprintf);
EXPORT(vfprintf, __rvcc_vfprintf);
EXPORT(vsnprintf, __rvcc_vsnprintf);
