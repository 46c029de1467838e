// What a host's compiler calls for assert, -fstack-protector and _FORTIFY_SOURCE.
#include "libc.h"

// Fixed, so that runs repeat; its zero byte stops a string copy from reproducing it.
PUBLIC word __stack_chk_guard = (word)0x9e37'79b9'7f4a'7c00;

PUBLIC void __stack_chk_fail(void) {
    __rvcc_report(nullptr, "a write ran past the end of a stack slot", SIGABRT);
}

PUBLIC void __assert_fail(const char *condition, const char *file, int line, const char *function) {
    __rvcc_printf_error("%s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
    __rvcc_die(SIGABRT);
}

NOINLINE static void require_room(size_t size, size_t room) {
    if (size > room) __rvcc_report(nullptr, "a library call would overflow its buffer", SIGABRT);
}

#define FORTIFIED(name, Source)                                                       \
    PUBLIC void *__##name##_chk(void *to, Source source, size_t size, size_t room) {  \
        require_room(size, room);                                                     \
        return __rvcc_##name(to, source, size);                                       \
    }

FORTIFIED(memcpy, const void *)
FORTIFIED(memmove, const void *)
FORTIFIED(memset, int)
FORTIFIED(strncpy, const char *)

NOINLINE char *__rvcc_fortified_stpcpy(char *to, const char *from, size_t room) {
    require_room(__rvcc_strlen(from) + 1, room);
    return __rvcc_stpcpy(to, from);
}

NOINLINE char *__rvcc_fortified_strncat(char *to, const char *from, size_t limit, size_t room) {
    require_room(__rvcc_strlen(to) + __rvcc_strnlen(from, limit) + 1, room);
    return __rvcc_strncat(to, from, limit);
}

EXPORT(__stpcpy_chk, __rvcc_fortified_stpcpy);
EXPORT(__strncat_chk, __rvcc_fortified_strncat);

PUBLIC char *__strcpy_chk(char *to, const char *from, size_t room) {
    return __rvcc_fortified_stpcpy(to, from, room), to;
}

PUBLIC char *__strcat_chk(char *to, const char *from, size_t room) {
    return __rvcc_fortified_strncat(to, from, SIZE_MAX, room);
}

PUBLIC int __printf_chk(int, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vprintf(format, arguments);
}

PUBLIC int __fprintf_chk(FILE *stream, int, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vfprintf(stream, format, arguments);
}

PUBLIC int __vfprintf_chk(FILE *stream, int, const char *format, va_list arguments) {
    return __rvcc_vfprintf(stream, format, arguments);
}

PUBLIC int __sprintf_chk(char *text, int, size_t room, const char *format, ...) {
    VARIADIC(format);
    int length = __rvcc_vsnprintf(text, room, format, arguments);
    require_room((size_t)length + 1, room);
    return length;
}

PUBLIC int __vsnprintf_chk(char *text, size_t size, int, size_t room, const char *format,
                           va_list arguments) {
    require_room(size, room);
    return __rvcc_vsnprintf(text, size, format, arguments);
}

PUBLIC int __snprintf_chk(char *text, size_t size, int, size_t room, const char *format, ...) {
    VARIADIC(format);
    require_room(size, room);
    return __rvcc_vsnprintf(text, size, format, arguments);
}
