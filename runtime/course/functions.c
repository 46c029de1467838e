// The functions of compiler courses whose names have one meaning, and so are always there.
#include "runtime.h"

NOINLINE static int scan(const char *format, ...) {
    VARIADIC(format);
    return __rvcc_vscanf(format, arguments);
}

NOINLINE static float read_float(void) {
    float value = 0;
    scan("%a", &value);
    return value;
}

static void print_line(int value) {
    __rvcc_print_int(value);
    __rvcc_putchar('\n');
}

// Hand-written IR

PUBLIC void putaddr(uintptr_t address) {
    if (!__rvcc_emulator_prints(SYS_PUTADDR, address)) __rvcc_printf("%#zx\n", address);
}

// SysY

PUBLIC int getint(void) { return __rvcc_read_int(); }
PUBLIC int getch(void) { return __rvcc_getchar(); }
PUBLIC float getfloat(void) { return read_float(); }
PUBLIC void putch(int byte) { __rvcc_putchar(byte); }
PUBLIC void putstr(const char *text) { __rvcc_printf("%s", text); }

PUBLIC void putf(const char *format, ...) {
    VARIADIC(format);
    __rvcc_vprintf(format, arguments);
}

PUBLIC int getarray(int *values) {
    int count = __rvcc_read_int();
    for (int i = 0; i < count; i++) values[i] = __rvcc_read_int();
    return count;
}

PUBLIC int getfarray(float *values) {
    int count = __rvcc_read_int();
    for (int i = 0; i < count; i++) values[i] = read_float();
    return count;
}

PUBLIC void putarray(int count, const int *values) {
    __rvcc_print_int(count);
    __rvcc_putchar(':');
    for (int i = 0; i < count; i++) {
        __rvcc_putchar(' ');
        __rvcc_print_int(values[i]);
    }
    __rvcc_putchar('\n');
}

PUBLIC void putfarray(int count, const float *values) {
    __rvcc_printf("%d:", count);
    for (int i = 0; i < count; i++) __rvcc_printf(" %a", values[i]);
    __rvcc_putchar('\n');
}

// cminus

PUBLIC int input(void) { return __rvcc_read_int(); }
PUBLIC void output(int value) { print_line(value); }
PUBLIC void outputFloat(float value) { __rvcc_printf("%f\n", value); }

PUBLIC void neg_idx_except(void) {
    __rvcc_printf("negative index exception\n");
    __rvcc_exit(0);
}

// Kaleidoscope

PUBLIC double putchard(double byte) { return __rvcc_printf_error("%c", (int)byte), 0; }
PUBLIC double printd(double value) { return __rvcc_printf_error("%f\n", value), 0; }

// DummyC

PUBLIC int printnum(int value) { return __rvcc_printf("%d\n", value); }

// Mx*, for a compiler whose strings are C's

EXPORT(getInt, getint);
EXPORT(print, putstr);
PUBLIC void println(const char *text) { __rvcc_printf("%s\n", text); }
PUBLIC void printInt(int value) { __rvcc_print_int(value); }
PUBLIC void printlnInt(int value) { print_line(value); }

PUBLIC char *toString(int value) {
    size_t size = sizeof "-2147483648";
    char *text = malloc(size);
    if (text) __rvcc_snprintf(text, size, "%d", value);
    return text;
}

// The next line that is not blank, from its first visible character and without its ending.
PUBLIC char *getString(void) {
    char *line = nullptr;
    return scan(" %m[^\r\n]", &line) == 1 ? line : "";
}
