// Each program here states what Linux answers, and prints only the statements that prove false.
// Its argument names the one PART to run, in a folder that test_syscalls.py has prepared.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define IS(value, expected) is(__LINE__, #value, (long)(value), (long)(expected))
#define HOLDS(condition) IS(!!(condition), 1)
#define FAILS(call, error) is(__LINE__, #call, (long)(call) == -1 ? -errno : 0, -(error))
#define RAW(name, ...) syscall(SYS_##name, ##__VA_ARGS__)
// For where qemu departs from the kernel beneath it.
#define UNLESS_QEMU if (!getenv("UNDER_QEMU"))

// RV32 programs are linked with musl. It lacks some wrappers, and others hide the kernel's answer.
#if __riscv_xlen == 32
#define ONLY_RV64 if (0)
#define UNLESS_QEMU32 UNLESS_QEMU
#define RENAME_NOREPLACE 1
#define renameat2(...) RAW(renameat2, __VA_ARGS__)
#define getdents64(...) RAW(getdents64, __VA_ARGS__)
#define tgkill(...) RAW(tgkill, __VA_ARGS__)
#define mprotect(...) RAW(mprotect, __VA_ARGS__)
#define brk(end) (RAW(brk, end) == (long)(end) ? 0 : (errno = ENOMEM, -1))
#define SYS_clock_gettime SYS_clock_gettime64
// Only ONLY_RV64 statements make these.
enum { SYS_mmap, SYS_gettimeofday, SYS_getrlimit };
#else
#define ONLY_RV64
#define UNLESS_QEMU32
#endif

#define BAD ((void *)8)
#define MILLISECONDS(count) (&(struct timespec){0, (count) * 1000000})
enum { PAGE = 4096, CLOSED = 99, NOBODY = 1 << 30 };

static void is(int line, const char *text, long value, long expected) {
    if (value != expected) dprintf(2, "line %d: %s is %ld, not %ld\n", line, text, value, expected);
}

static long long milliseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static pthread_t start(void *run(void *), void *argument) {
    pthread_t thread;
    IS(pthread_create(&thread, 0, run, argument), 0);
    return thread;
}

static long join(pthread_t thread) {
    void *result;
    IS(pthread_join(thread, &result), 0);
    return (long)result;
}

static struct { const char *name; void (*run)(void); } parts[32], *last_part = parts;

#define PART(label)                                                \
    static void part_##label(void);                                \
    __attribute__((constructor)) static void offer_##label(void) { \
        last_part->name = #label;                                  \
        last_part++->run = part_##label;                           \
    }                                                              \
    static void part_##label(void)

int main(int count, char **words) {
    while (strcmp((--last_part)->name, words[1])) continue;
    last_part->run();
    puts("done");
}
