// The default meaning of the two names that courses disagree about: a value and a newline.
#include "real.h"

PUBLIC void putint(int value) {
    if (__rvcc_emulator_prints(SYS_PUTINT, value)) return;
    __rvcc_print_int(value);
    __rvcc_putchar('\n');
}

PUBLIC void putfloat(float value) {
    if (!__rvcc_emulator_prints(SYS_PUTFLOAT, double_bits(value))) __rvcc_printf("%f\n", value);
}
