// BUAA's library is SysY's, but for this function.
#include "runtime.h"

PUBLIC int getint(void) {
    int value = __rvcc_read_int(), byte;
    do byte = __rvcc_getchar();
    while (byte != '\n' && byte != EOF);
    return value;
}
