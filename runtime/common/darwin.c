// Functions that clang calls on macOS, and that no C library for RISC-V has.
#include "runtime.h"

PUBLIC void __assert_rtn(const char *function, const char *file, int line, const char *condition) {
    __rvcc_printf_error("%s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
    __rvcc_die(SIGABRT);
}

PUBLIC void memset_pattern16(char *to, const char *pattern, size_t size) {
    for (size_t i = 0; i < size; i++) to[i] = pattern[i % 16];
}
