// The scanf family.
#include "libc.h"

enum outcome { CONVERTED, MISMATCH, NO_INPUT };

// The bytes that a text conversion takes.
struct byte_set {
    bool has[256];
};

// Reads what follows the '[' of a directive; false if it is never closed.
static bool parse_set(struct byte_set *set, const char **format) {
    const uint8_t *at = (const uint8_t *)*format;
    bool inverted = *at == '^';
    at += inverted;
    __rvcc_memset(set, inverted, sizeof *set);
    for (const uint8_t *first = at; *at != ']' || at == first; at++) {
        if (!*at) return false;
        bool is_range = *at == '-' && at != first && at[1] != ']' && at[-1] <= at[1];
        if (is_range) __rvcc_memset(&set->has[at[-1]], !inverted, at[1] - at[-1] + 1);
        else set->has[*at] = !inverted;
    }
    *format = (const char *)at + 1;
    return true;
}

// %c, %s and %[. With `allocate`, `to` receives the address of a new block that holds the text.
// The C locale has no wide character for a byte outside ASCII.
static bool scan_text(struct scanner *scanner, char conversion, const struct byte_set *set,
                      void *to, enum size unit, bool allocate) {
    char *text = allocate ? nullptr : to;
    size_t size = 0, room = 0;
    for (int c; (c = __rvcc_look(scanner)) != EOF; take(scanner), size += unit) {
        if (conversion == 's' ? is_space(c) : conversion == '[' && !set->has[c]) break;
        if (unit == INT && c > 127) return take(scanner), false;
        if (allocate && size + 2 * unit > room) {
            text = __rvcc_realloc(text, room = 2 * room + 32);
            if (!text) return false;
        }
        if (text) __rvcc_store_integer(text + size, unit, c);
    }
    if (size == 0) return false;
    if (text && conversion != 'c') __rvcc_store_integer(text + size, unit, 0);
    if (allocate) *(char **)to = text;
    return true;
}

// The base of an integer conversion, REAL, or NO_NUMBER.
enum { REAL = -1, NO_NUMBER = -2 };

static int base_of(char conversion) {
    switch (conversion) {
    case 'a': case 'e': case 'f': case 'g': case 'A': case 'E': case 'F': case 'G': return REAL;
    case 'd': case 'u': return 10;
    case 'i': return 0;
    case 'o': return 8;
    case 'p': case 'x': case 'X': return 16;
    default: return NO_NUMBER;
    }
}

static bool scan_number(struct scanner *scanner, char conversion, void *to, enum size size) {
    int base = base_of(conversion);
    if (base == REAL) {
        enum format format = size == LONGEST ? QUAD : size == LONG ? DOUBLE : SINGLE;
        uint128_t bits = __rvcc_scan_real(scanner, format);
        if (to && scanner->valid) __rvcc_memcpy(to, &bits, MAX(size, INT));
        return scanner->valid;
    }
    uint64_t value = 0;
    set_integer_size(scanner, size);
    if (conversion == 'p' && __rvcc_look(scanner) == '(') __rvcc_accept_word(scanner, "(nil)");
    else value = __rvcc_scan_integer(scanner, base, conversion == 'd' || conversion == 'i');
    if (to && scanner->valid) __rvcc_store_integer(to, conversion == 'p' ? LONG : size, value);
    return scanner->valid;
}

// One call of scanf.
struct scanning {
    struct scanner scanner;
    void **arguments;  // All pointers, so the va_list is an array of them.
    int used, assigned;
};

static enum outcome match_byte(struct scanner *scanner, uint8_t wanted) {
    int c = peek(scanner->stream);
    if (c != wanted) return c == EOF ? NO_INPUT : MISMATCH;
    take(scanner);
    return CONVERTED;
}

// Carries out the directive that follows a '%'.
static enum outcome scan_directive(struct scanning *call, const char **format) {
    struct scanner *scanner = &call->scanner;
    int position = __rvcc_parse_position(format);
    bool discard = false;
    for (; **format == '*' || **format == '\'' || **format == 'I'; ++*format)
        discard |= **format == '*';  // The other two do nothing in the C locale.
    int width = __rvcc_parse_count(format);
    bool allocate = **format == 'm';
    *format += allocate;
    enum size size = __rvcc_parse_size(format);
    char conversion = *(*format)++;
    if (conversion == 'C' || conversion == 'S') conversion = to_lower(conversion), size = LONG;
    bool is_text = conversion == 'c' || conversion == 's' || conversion == '[';
    if (!conversion) return MISMATCH;

    if (conversion != 'c' && conversion != '[' && conversion != 'n') __rvcc_skip_space(scanner);
    if (conversion == '%') return match_byte(scanner, '%');
    if (!is_text && conversion != 'n' && base_of(conversion) == NO_NUMBER) return MISMATCH;
    void *to = discard ? nullptr : call->arguments[position ? position - 1 : call->used++];
    if (conversion == 'n') {
        if (to) __rvcc_store_integer(to, size, scanner->taken);
        return CONVERTED;
    }
    allocate &= is_text && to;
    if (allocate) *(char **)to = nullptr;
    struct byte_set set;
    if (conversion == '[' && !parse_set(&set, format)) return MISMATCH;
    if (peek(scanner->stream) == EOF) return NO_INPUT;
    scanner->valid = 0;
    if (width > 0) scanner->limit = scanner->taken + width;
    else scanner->limit = conversion == 'c' ? scanner->taken + 1 : SIZE_MAX;
    bool converted =
        is_text ? scan_text(scanner, conversion, &set, to, size >= LONG ? INT : CHAR, allocate)
                : scan_number(scanner, conversion, to, size);
    call->assigned += converted && !discard;
    return converted ? CONVERTED : MISMATCH;
}

// A bare "%d" is most of what programs read. This takes nothing, and returns false, unless the
// number is whole in the buffer and too short to overflow.
static bool scan_plain_int(struct scanning *call) {
    enum { SAFE_DIGITS = XLEN == 64 ? 18 : 9 };
    FILE *stream = call->scanner.stream;
    char *at = stream->next, *end = stream->end;
    while (at != end && is_space(*at)) at++;
    bool negative = at != end && *at == '-';
    char *first = at += negative;
    unsigned value = 0;
    for (; at != end && is_digit(*at); at++) value = value * 10 + (*at - '0');
    if (at == end || at == first || at - first > SAFE_DIGITS) return false;
    call->scanner.taken += at - stream->next;
    stream->next = at;
    *(int *)call->arguments[call->used++] = negative ? -value : value;
    call->assigned++;
    return true;
}

NOINLINE int __rvcc_vfscanf(FILE *stream, const char *format, va_list arguments) {
    struct scanning call;
    call.scanner.stream = stream;
    call.scanner.taken = call.used = call.assigned = 0;
    call.scanner.for_scanf = true;
    call.arguments = arguments;
    enum outcome outcome = CONVERTED;
    while (outcome == CONVERTED && *format) {
        char c = *format++;
        if (is_space(c)) __rvcc_skip_space(&call.scanner);
        else if (c == '%' && *format == 'd' && scan_plain_int(&call)) format++;
        else outcome = c == '%' ? scan_directive(&call, &format) : match_byte(&call.scanner, c);
    }
    return outcome == NO_INPUT && call.assigned == 0 ? EOF : call.assigned;
}

int __rvcc_vscanf(const char *format, va_list arguments) {
    return __rvcc_vfscanf(&__rvcc_input, format, arguments);
}

NOINLINE int __rvcc_vsscanf(const char *text, const char *format, va_list arguments) {
    FILE stream;
    open_memory(&stream, text, text + __rvcc_strlen(text));
    return __rvcc_vfscanf(&stream, format, arguments);
}

int __rvcc_scanf(const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vscanf(format, arguments);
}

int __rvcc_fscanf(FILE *stream, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vfscanf(stream, format, arguments);
}

int __rvcc_sscanf(const char *text, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vsscanf(text, format, arguments);
}

// glibc's headers rename these after the C standard in force.
#define EXPORT_SCANF(name)                  \
    EXPORT(name, __rvcc_##name);            \
    EXPORT(__isoc99_##name, __rvcc_##name); \
    EXPORT(__isoc23_##name, __rvcc_##name)

EXPORT_SCANF(scanf);
EXPORT_SCANF(fscanf);
EXPORT_SCANF(sscanf);
EXPORT_SCANF(vscanf);
EXPORT_SCANF(vfscanf);
EXPORT_SCANF(vsscanf);
