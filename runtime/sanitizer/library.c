// What the common library functions do with their pointers, so that those calls are checked too
// and expose nothing.
#include "sanitizer.h"

NOINLINE static struct object *reach_argument(const struct site *site, int index, size_t size,
                                              enum direction direction) {
    return size ? reach(POINTER(index), TAG(index), size, site, direction) : nullptr;
}

NOINLINE static void writes(const struct site *site, int index, size_t size) {
    struct object *object = reach_argument(site, index, size, WRITES);
    if (object) define(object, POINTER(index), size);
}

// Reads bytes whose values matter.
NOINLINE static void uses(const struct site *site, int index, size_t size) {
    struct object *object = reach_argument(site, index, size, READS);
    if (!object || !object->masks) return;
    for (const char *at = POINTER(index), *end = at + size; at < end; at++)
        if (*masks_at(object, at)) fail_unwritten(site, at, object);
}

// The length of a string, up to `limit`. It looks no further than the end of its object.
NOINLINE static size_t measure(const struct site *site, int index, size_t limit,
                               enum direction direction) {
    const char *text = POINTER(index);
    struct object *object = reach_argument(site, index, limit > 0, direction);
    if (object) limit = MIN(limit, (size_t)(object->start + object->size - text));
    size_t length = 0;
    while (length < limit && text[length]) length++;
    return length;
}

NOINLINE static size_t uses_text(const struct site *site, int index, size_t limit) {
    size_t length = measure(site, index, limit, READS);
    uses(site, index, MIN(length + 1, limit));
    return length;
}

static void wrote_text(const struct site *site, int index) {
    writes(site, index, measure(site, index, SIZE_MAX, WRITES) + 1);
}

// Writes something, no further than the end of the object.
NOINLINE static void fills(const struct site *site, int index) {
    struct object *object = reach_argument(site, index, 1, WRITES);
    if (object) define(object, POINTER(index), object->start + object->size - POINTER(index));
}

#define CHECK(name, ...) MODEL(name) { __VA_ARGS__; return nullptr; }

// Memory

MODEL(memmove) {
    struct object *source = reach_argument(site, 1, NUMBER(2), READS);
    struct object *target = reach_argument(site, 0, NUMBER(2), WRITES);
    copy_shadows(target, POINTER(0), source, POINTER(1), NUMBER(2));
    return nullptr;
}

CHECK(memset, writes(site, 0, NUMBER(2)))
CHECK(memcmp, reach_argument(site, 0, NUMBER(2), READS), reach_argument(site, 1, NUMBER(2), READS))
CHECK(va_start, fills(site, 0))

// Strings

CHECK(strlen, uses_text(site, 0, SIZE_MAX))
CHECK(strcmp, uses_text(site, 0, SIZE_MAX), uses_text(site, 1, SIZE_MAX))
CHECK(strcpy, writes(site, 0, uses_text(site, 1, SIZE_MAX) + 1))
CHECK(strncpy, uses_text(site, 1, NUMBER(2)), writes(site, 0, NUMBER(2)))
CHECK(strcat, writes(site, 0, uses_text(site, 0, SIZE_MAX) + uses_text(site, 1, SIZE_MAX) + 1))
CHECK(strncat, writes(site, 0, uses_text(site, 0, SIZE_MAX) + uses_text(site, 1, NUMBER(2)) + 1))
CHECK(strdup, watch_block((char *)result, uses_text(site, 0, SIZE_MAX) + 1, 0, site))

// Input and output

CHECK(getarray, writes(site, 0, MAX(result, 0) * sizeof(int)))
CHECK(putarray, uses(site, 1, MAX((int)NUMBER(0), 0) * sizeof(int)))
CHECK(fgets, if (result) wrote_text(site, 0))
CHECK(fread, writes(site, 0, NUMBER(1) * result))
CHECK(fwrite, reach_argument(site, 0, NUMBER(1) * NUMBER(2), READS))

enum { LONG_SIZE = 8 };

// As much of a directive of printf or scanf as says which argument it takes, and how much of it.
struct directive {
    int stars;
    long width, precision;  // No precision is a negative one.
    bool starred_precision;
    size_t size;  // Of the number that its modifiers name on RV64.
    bool may_be_quad;
    char conversion;
};

NOINLINE static bool is_one_of(char c, const char *set) {
    while (*set && *set != c) set++;
    return *set;
}

static long parse_amount(const char **format, struct directive *directive) {
    int64_t amount = 0;
    for (; **format == '*'; ++*format) directive->stars++;
    for (; is_digit(**format); ++*format)
        amount = MIN(amount * 10 + (**format - '0'), INT32_MAX);
    return amount;
}

// Moves past the next directive that is not "%%"; false if there is none.
NOINLINE static bool next_directive(const char **format, struct directive *directive) {
    const char *at = *format;
    for (; *at != '%' || at[1] == '%'; at += *at == '%' ? 2 : 1)
        if (!*at) return false;
    for (at++; is_one_of(*at, "-+ #0'I");) at++;
    directive->stars = 0;
    directive->width = parse_amount(&at, directive);
    directive->starred_precision = at[0] == '.' && at[1] == '*';
    directive->precision = -1;
    if (*at == '.') at++, directive->precision = parse_amount(&at, directive);
    directive->size = sizeof(int);
    int letters = 0;
    for (; *at == 'h'; at++) directive->size /= 2;
    for (; is_one_of(*at, "ljztZLq"); at++) {
        if (XLEN == 32 && is_one_of(*at, "ztZ")) continue;
        directive->size = LONG_SIZE;
        letters += XLEN == 32 && *at == 'j' ? 2 : 1;
    }
    directive->may_be_quad = letters > 1 || at[-1] == 'L' || at[-1] == 'q';
    directive->conversion = *at;
    if (*at == '[')
        for (at += at[1] == '^' ? 2 : 1, at += *at == ']'; *at && *at != ']';) at++;
    *format = at + (*at != '\0');
    return *at != '\0';
}

// Leaves the arguments from `first` on to the library, when the format is beyond the model.
static void expose_arguments(size_t first, size_t count) {
    for (size_t i = first; i < count; i++) __rvcc_sanitize_expose(POINTER(i), TAG(i), nullptr);
}

NOINLINE static void prints(const struct site *site, size_t index, size_t count) {
    const char *format = POINTER(index);
    uses_text(site, index, SIZE_MAX);
    for (struct directive directive; next_directive(&format, &directive); index++) {
        char conversion = directive.conversion;
        if (!is_one_of(conversion, "diuoxXbBaAeEfFgGcCsSp"))
            return expose_arguments(index + 1, count);
        index += directive.stars;
        if (index + 1 >= count) return;
        long limit = directive.starred_precision ? (int)NUMBER(index) : directive.precision;
        if (conversion == 's' && directive.size != LONG_SIZE && POINTER(index + 1))
            uses_text(site, index + 1, limit < 0 ? SIZE_MAX : limit);
    }
}

NOINLINE static void scanned(const struct site *site, size_t index, size_t count, long assigned) {
    const char *format = POINTER(index);
    for (struct directive directive; next_directive(&format, &directive);) {
        char conversion = directive.conversion;
        bool is_text = is_one_of(conversion, "sc["), is_real = is_one_of(conversion, "aAeEfFgG");
        bool is_known = is_text || is_real || is_one_of(conversion, "diuoxXpn");
        if (!is_known || (is_text && directive.size == LONG_SIZE))
            return expose_arguments(index + 1, count);
        if (directive.stars) continue;
        if (++index >= count) return;
        if (is_real) directive.size = directive.may_be_quad ? 16 : MAX(directive.size, 4);
        else if (XLEN == 32 && !directive.may_be_quad) directive.size = MIN(directive.size, WORD);
        if (conversion == 'n') writes(site, index, directive.size);
        else if (assigned-- <= 0) return;
        else if (conversion == 'c') writes(site, index, MAX(directive.width, 1));
        else if (is_text) wrote_text(site, index);
        else writes(site, index, conversion == 'p' ? WORD : directive.size);
    }
}

CHECK(printf, prints(site, 0, count))
CHECK(fprintf, prints(site, 1, count))
CHECK(snprintf, prints(site, 2, count))
CHECK(sprintf_result, writes(site, 0, MAX(result + 1, 0)))
CHECK(snprintf_result, writes(site, 0, MIN((size_t)MAX(result + 1, 0), NUMBER(1))))
CHECK(scanf, scanned(site, 0, count, result))
CHECK(fscanf, scanned(site, 1, count, result))
