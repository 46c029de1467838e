// The runtime's services in terms of a full libc, glibc or musl.
//
// Everything goes through stdio, so putint keeps its order with printf and getint shares its
// input with scanf. The printing syscalls are never used.
#include "runtime.h"

typedef struct stream FILE;

extern FILE *stdin, *stdout, *stderr;
int getc(FILE *stream);
int putc(int byte, FILE *stream);
int fflush(FILE *stream);
int fprintf(FILE *stream, const char *format, ...);
int fscanf(FILE *stream, const char *format, ...);
int vfprintf(FILE *stream, const char *format, va_list arguments);
int vsnprintf(char *text, size_t size, const char *format, va_list arguments);
// Under its plain name, glibc's takes "%a" for a request to allocate.
int __isoc99_vfscanf(FILE *stream, const char *format, va_list arguments);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
void free(void *block);
int atexit(void (*handler)(void));
NORETURN void exit(int status);

int __rvcc_getchar(void) { return getc(stdin); }
int __rvcc_putchar(int byte) { return putc(byte, stdout); }
void __rvcc_print_int(int value) { fprintf(stdout, "%d", value); }
bool __rvcc_emulator_prints(long, int64_t) { return false; }
void __rvcc_flush_output(void) { fflush(stdout); }
void *__rvcc_memcpy(void *to, const void *from, size_t size) { return memmove(to, from, size); }
void *__rvcc_memmove(void *to, const void *from, size_t size) { return memmove(to, from, size); }
void *__rvcc_memset(void *to, int byte, size_t size) { return memset(to, byte, size); }
void *__rvcc_malloc(size_t size) { return malloc(size); }
void *__rvcc_realloc(void *block, size_t size) { return realloc(block, size); }
void __rvcc_free(void *block) { free(block); }
int __rvcc_atexit(void (*handler)(void)) { return atexit(handler); }
void __rvcc_exit(int status) { exit(status); }

int __rvcc_read_int(void) {
    int value = 0;
    fscanf(stdin, "%d", &value);
    return value;
}

int __rvcc_vprintf(const char *format, va_list arguments) {
    return vfprintf(stdout, format, arguments);
}

int __rvcc_vprintf_error(const char *format, va_list arguments) {
    fflush(stdout);
    return vfprintf(stderr, format, arguments);
}

int __rvcc_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    return vsnprintf(text, size, format, arguments);
}

int __rvcc_vscanf(const char *format, va_list arguments) {
    return __isoc99_vfscanf(stdin, format, arguments);
}
