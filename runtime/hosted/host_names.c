// The names that the headers of macOS and of glibc 2.38 use, for a libc that lacks them.
#include "runtime.h"

int __isoc99_vsscanf(const char *text, const char *format, va_list arguments);
long strtol(const char *text, char **end, int base);
unsigned long strtoul(const char *text, char **end, int base);
long long strtoll(const char *text, char **end, int base);
unsigned long long strtoull(const char *text, char **end, int base);

PUBLIC FILE *__stdinp, *__stdoutp, *__stderrp;

// The earliest priority that is not reserved for the libc.
__attribute__((constructor(101))) static void name_streams(void) {
    __stdinp = stdin;
    __stdoutp = stdout;
    __stderrp = stderr;
}

PUBLIC int __isoc23_scanf(const char *format, ...) {
    VARIADIC(format);
    return __isoc99_vfscanf(stdin, format, arguments);
}

PUBLIC int __isoc23_fscanf(FILE *stream, const char *format, ...) {
    VARIADIC(format);
    return __isoc99_vfscanf(stream, format, arguments);
}

PUBLIC int __isoc23_sscanf(const char *text, const char *format, ...) {
    VARIADIC(format);
    return __isoc99_vsscanf(text, format, arguments);
}

PUBLIC long __isoc23_strtol(const char *text, char **end, int base) {
    return strtol(text, end, base);
}

PUBLIC unsigned long __isoc23_strtoul(const char *text, char **end, int base) {
    return strtoul(text, end, base);
}

#if XLEN == 64
EXPORT(__isoc23_strtoll, __isoc23_strtol);
EXPORT(__isoc23_strtoull, __isoc23_strtoul);
#else
PUBLIC long long __isoc23_strtoll(const char *text, char **end, int base) {
    return strtoll(text, end, base);
}

PUBLIC unsigned long long __isoc23_strtoull(const char *text, char **end, int base) {
    return strtoull(text, end, base);
}
#endif
