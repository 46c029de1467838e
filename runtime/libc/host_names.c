// The names that the headers of macOS and of glibc 2.38 give to what this library has already.
#include "libc.h"

PUBLIC FILE *__stdinp = &__rvcc_input, *__stdoutp = &__rvcc_output, *__stderrp = &__rvcc_error;

EXPORT(__isoc23_strtol, strtol);
EXPORT(__isoc23_strtoul, strtoul);
#if XLEN == 64
EXPORT(__isoc23_strtoll, strtol);
EXPORT(__isoc23_strtoull, strtoul);
#else
EXPORT(__isoc23_strtoll, strtoll);
EXPORT(__isoc23_strtoull, strtoull);
#endif
