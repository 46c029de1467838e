// What every part of the runtime shares: basic types, system calls, and the services that both
// our own libc and the bridge to a full one provide.
//
// A program may define any public name to mean anything, so the runtime calls only `__rvcc_` names.
#pragma once
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef __int128 int128_t;
typedef unsigned __int128 uint128_t;

// What one register holds, and what a pair of them does.
#define XLEN __riscv_xlen
typedef unsigned long __attribute__((may_alias)) word;
#if XLEN == 64
typedef int128_t signed_pair;
typedef uint128_t pair;
#else
typedef int64_t signed_pair;
typedef uint64_t pair;
#endif
enum { WORD = sizeof(word) };

// A name that programs use, and that gives way to their own definition.
#define PUBLIC __attribute__((weak))
// A public name for a function that the runtime also calls, or that has several names.
#define EXPORT(name, function) extern typeof(function) name __attribute__((weak, alias(#function)))
#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define NORETURN __attribute__((noreturn))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ROUND_UP(size, power_of_two) (((size) + (power_of_two) - 1) & -(size_t)(power_of_two))

// Declares `arguments`, the variadic ones after `last`. On RISC-V a va_list needs no clean-up.
#define VARIADIC(last) \
    va_list arguments; \
    va_start(arguments, last)

enum { EOF = -1 };
enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };
enum { SIGILL = 4, SIGTRAP = 5, SIGABRT = 6, SIGBUS = 7, SIGFPE = 8, SIGSEGV = 11 };
// The kernel's `struct sigaction` is a handler, flags and a set of signals.
enum { SIGNAL_SET_SIZE = 8, ACTION_WORDS = 2 + SIGNAL_SET_SIZE / WORD };

enum {
    SYS_IOCTL = 29,
    SYS_READ = 63,
    SYS_WRITE = 64,
    SYS_EXIT_GROUP = 94,
    SYS_CLOCK_GETTIME = XLEN == 64 ? 113 : 403,  // Both give 64-bit seconds.
    SYS_KILL = 129,
    SYS_SIGALTSTACK = 132,
    SYS_SIGACTION = 134,
    SYS_GETPID = 172,
    SYS_BRK = 214,
    // The emulator's own. Executables in the field use these numbers: they never change.
    SYS_PUTINT = 0x10000,
    SYS_PUTFLOAT = 0x10001,
    SYS_PUTADDR = 0x10002,
    SYS_SHARE_OUTPUT = 0x10003,
    SYS_REPORT = 0x10004,
};

INLINE long syscall1(long number, long first) {
    register long a0 __asm__("a0") = first, a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a7) : "memory");
    return a0;
}

INLINE long syscall6(long number, long first, long second, long third, long fourth, long fifth,
                     long sixth) {
    register long a0 __asm__("a0") = first, a1 __asm__("a1") = second, a2 __asm__("a2") = third;
    register long a3 __asm__("a3") = fourth, a4 __asm__("a4") = fifth, a5 __asm__("a5") = sixth;
    register long a7 __asm__("a7") = number;
    __asm__ volatile("ecall"
                     : "+r"(a0)
                     : "r"(a1), "r"(a2), "r"(a3), "r"(a4), "r"(a5), "r"(a7)
                     : "memory");
    return a0;
}

INLINE long syscall3(long number, long first, long second, long third) {
    return syscall6(number, first, second, third, 0, 0, 0);
}

int __rvcc_getchar(void);
int __rvcc_putchar(int byte);
// Reads as "%d" does; 0 if there is no number.
int __rvcc_read_int(void);
void __rvcc_print_int(int value);
// Offers one of the printing syscalls to the emulator; false if the caller has to do the printing.
bool __rvcc_emulator_prints(long number, int64_t argument);
int __rvcc_vprintf(const char *format, va_list arguments);
int __rvcc_vprintf_error(const char *format, va_list arguments);
int __rvcc_vsnprintf(char *text, size_t size, const char *format, va_list arguments);
int __rvcc_vscanf(const char *format, va_list arguments);
void __rvcc_flush_output(void);
void *__rvcc_memcpy(void *to, const void *from, size_t size);
void *__rvcc_memmove(void *to, const void *from, size_t size);
void *__rvcc_memset(void *to, int byte, size_t size);
void *__rvcc_malloc(size_t size);
void *__rvcc_realloc(void *block, size_t size);
void __rvcc_free(void *block);
// For blocks that the program will free, since it may have an allocator of its own.
void *malloc(size_t size);
void *realloc(void *block, size_t size);
int __rvcc_atexit(void (*handler)(void));
NORETURN void __rvcc_exit(int status);

int __rvcc_printf(const char *format, ...);
int __rvcc_printf_error(const char *format, ...);
int __rvcc_snprintf(char *text, size_t size, const char *format, ...);
// Ends the run by `signal`. The emulator shows the sentence with the place and a backtrace;
// elsewhere it goes to standard error after `place`, which may be null.
NORETURN void __rvcc_report(const char *place, const char *sentence, int signal);
NORETURN void __rvcc_die(int signal);

INLINE bool is_digit(int c) { return (unsigned)(c - '0') < 10; }
INLINE bool is_space(int c) { return c == ' ' || (unsigned)(c - '\t') < 5; }
INLINE bool is_upper(int c) { return (unsigned)(c - 'A') < 26; }
INLINE bool is_lower(int c) { return (unsigned)(c - 'a') < 26; }
INLINE int to_lower(int c) { return is_upper(c) ? c + 'a' - 'A' : c; }
INLINE int to_upper(int c) { return is_lower(c) ? c + 'A' - 'a' : c; }
