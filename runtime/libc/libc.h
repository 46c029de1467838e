// What the files of the small libc share.
#pragma once
#include "real.h"

size_t __rvcc_strlen(const char *text);
size_t __rvcc_strnlen(const char *text, size_t limit);

// A standard stream, or a string that is being printed into or scanned.
// Output: `start` up to `next` waits to be written, and there is room up to `end`.
// Input: `next` up to `end` waits to be read.
typedef struct stream {
    char *start, *next;  // The emulator knows this pair: see SYS_SHARE_OUTPUT.
    char *end;
    int descriptor;
    bool eager;  // Written out at the end of each call.
    bool at_end, failed;
} FILE;

enum { IN_MEMORY = -1 };

extern FILE __rvcc_input, __rvcc_output, __rvcc_error;

// Gets more input, and returns its first byte without taking it, or EOF.
int __rvcc_refill(FILE *stream);
void __rvcc_put(FILE *stream, const char *bytes, size_t size);
// Ends a call that wrote to the stream: `result`, or EOF if the writing failed.
int __rvcc_finish(FILE *stream, int result);

INLINE int peek(FILE *stream) {
    return LIKELY(stream->next != stream->end) ? (uint8_t)*stream->next : __rvcc_refill(stream);
}

INLINE void open_memory(FILE *stream, const char *start, const char *end) {
    stream->start = stream->next = (char *)start;
    stream->end = (char *)end;
    stream->descriptor = IN_MEMORY;
    stream->eager = stream->at_end = stream->failed = false;
}

// The size modifiers of printf and scanf, as the bytes of the integer that they name on RV64.
// `ll` and `L` also name a long double, so they stand apart from `l`. From LONG on, text is wide.
enum size { CHAR = 1, SHORT = 2, INT = 4, LONG = 8, LONGEST = 16 };

INLINE int integer_bytes(enum size size) { return XLEN == 32 && size == LONG ? 4 : MIN(size, 8); }

enum size __rvcc_parse_size(const char **format);
// Reads digits, if there are any; -1 if they are too many for an int.
int __rvcc_parse_count(const char **format);
// Reads the `2$` of `%2$d`; 0 if the directive has none.
int __rvcc_parse_position(const char **format);
void __rvcc_store_integer(void *to, enum size size, uint64_t value);

// One directive of printf, and the stream that it prints to.
struct directive {
    FILE *stream;
    size_t printed;  // By the whole call so far.
    int width, precision;  // No precision is a negative one.
    bool left, zeros, alternate;
    bool groups, local_digits;  // The flags ' and I, which do nothing in the C locale.
    char positive_sign;  // '+', ' ' or none.
    char conversion;
};

void __rvcc_emit(struct directive *directive, const char *bytes, size_t size);
void __rvcc_repeat(struct directive *directive, char byte, long count);
// Prints the padding, sign and prefix that precede a body of `size` bytes.
// Returns the count of spaces due after it.
long __rvcc_open_field(struct directive *directive, char sign, const char *prefix, long size);
// Writes digits backwards from `end`, none for 0, and returns the first.
char *__rvcc_format_digits(char *end, uint64_t value, unsigned base, bool upper);
void __rvcc_print_real(struct directive *directive, uint128_t bits, enum format format);

// An exact decimal: 0.digits * 10^point, with no zero at either end of the digits.
// No fp128, nor any midpoint between two, has more than SIGNIFICANT_DIGITS.
enum { SIGNIFICANT_DIGITS = 11600, DECIMAL_CAPACITY = 2 * SIGNIFICANT_DIGITS };

struct decimal {
    int length, point;
    char digits[DECIMAL_CAPACITY];
};

void __rvcc_real_to_decimal(struct decimal *decimal, const struct real *real);
// Sets all of `real` but its sign, and spoils `decimal`.
void __rvcc_decimal_to_real(struct real *real, struct decimal *decimal);

// Reads one number for scanf or strtod. It looks only one byte ahead, so it may take bytes that
// prove not to belong, like the "e+" of "1e+x"; `valid` counts those that do.
struct scanner {
    FILE *stream;
    size_t taken, valid, limit;
    bool for_scanf;  // Which cannot give bytes back, and so has other rules for a partial number.
    bool is_narrow;  // Only on RV32: an integer saturates at 32 bits.
};

INLINE void set_integer_size(struct scanner *scanner, enum size size) {
    if (XLEN == 32) scanner->is_narrow = size != LONGEST;
}

// Both skip no white space. An integer that overflows saturates, as strtol's or strtoul's does.
uint64_t __rvcc_scan_integer(struct scanner *scanner, unsigned base, bool is_signed);
uint128_t __rvcc_scan_real(struct scanner *scanner, enum format format);
// The next byte, or EOF at the end of the input or at the limit.
int __rvcc_look(struct scanner *scanner);
// Takes as much of a word in lower case as is there, in either case. True, and valid, if all is.
bool __rvcc_accept_word(struct scanner *scanner, const char *word);
void __rvcc_skip_space(struct scanner *scanner);

INLINE void take(struct scanner *scanner) {
    scanner->stream->next++;
    scanner->taken++;
}
