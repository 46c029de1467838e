// The syntax that the formats of printf and scanf have in common.
#include "libc.h"

NOINLINE int __rvcc_parse_count(const char **format) {
    int64_t count = 0;
    for (; is_digit(**format); ++*format) count = MIN(count * 10 + (**format - '0'), 1LL << 31);
    return count > INT32_MAX ? -1 : count;
}

int __rvcc_parse_position(const char **format) {
    if (!is_digit(**format)) return 0;
    const char *ahead = *format;
    int position = __rvcc_parse_count(&ahead);
    if (*ahead != '$' || position <= 0) return 0;
    *format = ahead + 1;
    return position;
}

NOINLINE enum size __rvcc_parse_size(const char **format) {
    char letter = **format;
    bool doubled = (letter == 'h' || letter == 'l') && (*format)[1] == letter;
    enum size size;
    switch (letter) {
    case 'h': size = doubled ? CHAR : SHORT; break;
    case 'l': size = doubled ? LONGEST : LONG; break;
    case 'j': size = XLEN == 64 ? LONG : LONGEST; break;
    case 't': case 'z': case 'Z': size = XLEN == 64 ? LONG : INT; break;
    case 'L': case 'q': size = LONGEST; break;
    default: return INT;
    }
    *format += 1 + doubled;
    return size;
}

NOINLINE void __rvcc_store_integer(void *to, enum size size, uint64_t value) {
    if (size == INT || (size == LONG && XLEN == 32)) *(uint32_t *)to = value;
    else if (size == CHAR) *(uint8_t *)to = value;
    else if (size == SHORT) *(uint16_t *)to = value;
    else *(uint64_t *)to = value;
}
