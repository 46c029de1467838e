// The str* functions, and the character classes of the C locale.
#include "libc.h"

NOINLINE size_t __rvcc_strlen(const char *text) {
    const char *at = text - skew_of(text);
    word ones = load_ones(), marks = zero_marks(WORD_AT(at) | bytes_before(text), ones);
    while (!marks) marks = zero_marks(WORD_AT(at += WORD), ones);
    return at + first_marked(marks, ones) - text;
}

NOINLINE size_t __rvcc_strnlen(const char *text, size_t limit) {
    const char *end = __rvcc_memchr(text, '\0', limit);
    return end ? end - text : limit;
}

// Whether two aligned strings have the same next word, and go on past it.
INLINE bool share_word(const uint8_t *a, const uint8_t *b, word ones) {
    return WORD_AT(a) == WORD_AT(b) && !zero_marks(WORD_AT(a), ones);
}

PUBLIC int strcmp(const char *first, const char *second) {
    const uint8_t *a = (const uint8_t *)first, *b = (const uint8_t *)second;
    if (*a != *b) return *a - *b;
    if (!(skew_of(a) | skew_of(b)))
        for (word ones = load_ones(); share_word(a, b, ones);) a += WORD, b += WORD;
    while (*a == *b && *a) a++, b++;
    return *a - *b;
}

int __rvcc_strncmp(const char *first, const char *second, size_t limit) {
    const uint8_t *a = (const uint8_t *)first, *b = (const uint8_t *)second;
    if (limit >= WORD && !(skew_of(a) | skew_of(b)))
        for (word ones = load_ones(); limit >= WORD && share_word(a, b, ones); limit -= WORD)
            a += WORD, b += WORD;
    for (; limit; a++, b++, limit--)
        if (*a != *b || !*a) return *a - *b;
    return 0;
}

// Copies `length` bytes and a NUL, and returns the address of the NUL.
INLINE char *copy_text(char *to, const char *from, size_t length) {
    __rvcc_memcpy(to, from, length);
    to[length] = '\0';
    return to + length;
}

// Most strings are short, and are done before it pays to measure them.
NOINLINE char *__rvcc_stpcpy(char *to, const char *from) {
    UNROLLED for (size_t i = 0; i < WORD; i++)
        if (!(to[i] = from[i])) return to + i;
    return copy_text(to + WORD, from + WORD, __rvcc_strlen(from + WORD));
}

PUBLIC char *strcpy(char *to, const char *from) { return __rvcc_stpcpy(to, from), to; }

PUBLIC char *strcat(char *to, const char *from) {
    return __rvcc_stpcpy(to + __rvcc_strlen(to), from), to;
}

char *__rvcc_strncat(char *to, const char *from, size_t limit) {
    return copy_text(to + __rvcc_strlen(to), from, __rvcc_strnlen(from, limit)), to;
}

char *__rvcc_strncpy(char *to, const char *from, size_t size) {
    size_t length = __rvcc_strnlen(from, size);
    __rvcc_memset(to + length, 0, size - length);
    return __rvcc_memcpy(to, from, length);
}

char *__rvcc_strndup(const char *text, size_t limit) {
    size_t length = __rvcc_strnlen(text, limit);
    char *copy = malloc(length + 1);
    if (copy) copy_text(copy, text, length);
    return copy;
}

PUBLIC char *strdup(const char *text) { return __rvcc_strndup(text, SIZE_MAX); }

NOINLINE char *__rvcc_strchr(const char *text, int wanted) {
    const char *at = text - skew_of(text);
    word ones = load_ones(), pattern = (uint8_t)wanted * ones;
    word bytes = WORD_AT(at), before = bytes_before(text);
    word marks = zero_marks(bytes | before, ones) | zero_marks((bytes ^ pattern) | before, ones);
    while (!marks) {
        bytes = WORD_AT(at += WORD);
        marks = zero_marks(bytes, ones) | zero_marks(bytes ^ pattern, ones);
    }
    at += first_marked(marks, ones);
    return *at == (char)wanted ? (char *)at : nullptr;
}

PUBLIC char *strrchr(const char *text, int wanted) {
    for (size_t i = __rvcc_strlen(text) + 1; i-- > 0;)
        if (text[i] == (char)wanted) return (char *)text + i;
    return nullptr;
}

PUBLIC char *strstr(const char *text, const char *wanted) {
    size_t length = __rvcc_strlen(wanted);
    if (length == 0) return (char *)text;
    while ((text = __rvcc_strchr(text, *wanted)) && __rvcc_strncmp(text, wanted, length)) text++;
    return (char *)text;
}

// The length of the prefix whose bytes are all inside the set, or all outside it.
NOINLINE static size_t span(const char *text, const char *set, bool inside) {
    size_t length = 0;
    while (text[length] && (__rvcc_strchr(set, text[length]) != nullptr) == inside) length++;
    return length;
}

PUBLIC size_t strspn(const char *text, const char *set) { return span(text, set, true); }
PUBLIC size_t strcspn(const char *text, const char *set) { return span(text, set, false); }

PUBLIC char *strpbrk(const char *text, const char *set) {
    text += span(text, set, false);
    return *text ? (char *)text : nullptr;
}

PUBLIC char *strtok(char *text, const char *separators) {
    static char *rest = "";
    char *token = text ? text : rest;
    token += span(token, separators, true);
    rest = token + span(token, separators, false);
    if (*rest) *rest++ = '\0';
    return *token ? token : nullptr;
}

EXPORT(strlen, __rvcc_strlen);
EXPORT(strnlen, __rvcc_strnlen);
EXPORT(strncmp, __rvcc_strncmp);
EXPORT(stpcpy, __rvcc_stpcpy);
EXPORT(strncat, __rvcc_strncat);
EXPORT(strncpy, __rvcc_strncpy);
EXPORT(strndup, __rvcc_strndup);
EXPORT(strchr, __rvcc_strchr);

INLINE bool is_alphanumeric(int c) { return is_digit(c) || is_lower(c | 32); }
INLINE bool is_graphic(int c) { return c > ' ' && c <= '~'; }

PUBLIC int isdigit(int c) { return is_digit(c); }
PUBLIC int isspace(int c) { return is_space(c); }
PUBLIC int isupper(int c) { return is_upper(c); }
PUBLIC int islower(int c) { return is_lower(c); }
PUBLIC int isalpha(int c) { return is_lower(c | 32); }
PUBLIC int isalnum(int c) { return is_alphanumeric(c); }
PUBLIC int isxdigit(int c) { return is_digit(c) || (unsigned)((c | 32) - 'a') < 6; }
PUBLIC int isgraph(int c) { return is_graphic(c); }
PUBLIC int isprint(int c) { return is_graphic(c) || c == ' '; }
PUBLIC int ispunct(int c) { return is_graphic(c) && !is_alphanumeric(c); }
PUBLIC int tolower(int c) { return to_lower(c); }
PUBLIC int toupper(int c) { return to_upper(c); }
