// SysY's meaning of the two names that courses disagree about: no newline, and floats in hex.
#include "runtime.h"

PUBLIC void putint(int value) { __rvcc_print_int(value); }
PUBLIC void putfloat(float value) { __rvcc_printf("%a", value); }
