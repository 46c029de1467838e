// Printing and failing, in the terms that our libc and a full one both provide.
#include "runtime.h"

NOINLINE int __rvcc_printf(const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vprintf(format, arguments);
}

NOINLINE int __rvcc_printf_error(const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vprintf_error(format, arguments);
}

NOINLINE int __rvcc_snprintf(char *text, size_t size, const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vsnprintf(text, size, format, arguments);
}

NOINLINE void __rvcc_die(int signal) {
    static const long default_action[ACTION_WORDS];
    __rvcc_flush_output();
    syscall6(SYS_SIGACTION, signal, (long)default_action, 0, SIGNAL_SET_SIZE, 0, 0);
    syscall3(SYS_KILL, syscall1(SYS_GETPID, 0), signal, 0);
    syscall1(SYS_EXIT_GROUP, 128 + signal);
    __builtin_unreachable();
}

static size_t length_of(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

// Not through printf, which would then be linked into every program that frees memory.
NOINLINE static void write_error(const char *text) {
    syscall3(SYS_WRITE, STANDARD_ERROR, (long)text, length_of(text));
}

NOINLINE void __rvcc_report(const char *place, const char *sentence, int signal) {
    __rvcc_flush_output();
    syscall3(SYS_REPORT, (long)sentence, length_of(sentence), signal);
    if (place) write_error(place);
    write_error(place ? ": error: " : "error: ");
    write_error(sentence);
    write_error("\n");
    __rvcc_die(signal);
}
