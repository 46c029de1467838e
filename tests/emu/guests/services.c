// Uses the service of libc that its first argument names, and prints only what qemu would too.
#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local long own;
static volatile int ready;
static long total;
static sigjmp_buf escape;

static void *add(void *step) {
    while (!ready) {}
    for (int i = 0; i < 20000; i++) {
        own += (long)step;
        pthread_mutex_lock(&lock);
        total++;
        pthread_mutex_unlock(&lock);
    }
    return (void *)own;
}

static void threads(void) {
    pthread_t all[3];
    for (long i = 0; i < 3; i++) pthread_create(&all[i], 0, add, (void *)(i + 1));
    usleep(1000);
    ready = 1;
    for (int i = 0; i < 3; i++) {
        void *result;
        pthread_join(all[i], &result);
        printf("%ld\n", (long)result);
    }
    printf("%ld\n", total);
}

static void note(int signal) { printf("signal %d\n", signal); }
static void leave(int signal) { siglongjmp(escape, signal); }

static void signals(void) {
    sigset_t set;
    signal(SIGUSR1, note);
    sigemptyset(&set);
    sigaddset(&set, SIGUSR1);
    sigprocmask(SIG_BLOCK, &set, 0);
    raise(SIGUSR1);
    puts("blocked");
    sigprocmask(SIG_UNBLOCK, &set, 0);
    signal(SIGSEGV, leave);
    if (!sigsetjmp(escape, 1)) *(volatile int *)8 = 0;
    puts("recovered");
}

static void memory(void) {
    for (int round = 0; round < 3; round++) {
        char *block = calloc(8 << 20, 1);
        int fresh = block[12345];
        block[12345] = 7;
        block = realloc(block, 20 << 20);
        printf("%d %d\n", fresh, block[12345]);
        free(block);
    }
    printf("%d\n", malloc((size_t)1 << 60) == 0);
    unsigned *code = mmap(0, 4096, 7, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (unsigned value = 1; value < 3; value++) {
        code[0] = value << 20 | 0x513;  // li a0, value
        code[1] = 0x8067;               // ret
        __builtin___clear_cache(code, code + 2);
        printf("%d\n", ((int (*)(void))code)());
    }
}

static void clocks(void) {
    struct timespec before, after;
    clock_gettime(CLOCK_MONOTONIC, &before);
    usleep(20000);
    clock_gettime(CLOCK_MONOTONIC, &after);
    long elapsed = (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec;
    printf("%d %d\n", elapsed >= 20000000, time(0) > 1600000000);
}

static void mistakes(void) {
    printf("%d", read(0, (void *)mistakes, 1) < 0 && errno == EFAULT);
    printf("%d", write(1, (void *)8, 1) < 0 && errno == EFAULT);
    printf("%d\n", write(99, "x", 1) < 0 && errno == EBADF);
}

int main(int count, char **words) {
    if (!strcmp(words[1], "threads")) threads();
    if (!strcmp(words[1], "signals")) signals();
    if (!strcmp(words[1], "memory")) memory();
    if (!strcmp(words[1], "clocks")) clocks();
    if (!strcmp(words[1], "mistakes")) mistakes();
    if (!strcmp(words[1], "echo")) {
        double x, y;
        scanf("%lf %lf", &x, &y);
        for (int i = 2; i < count; i++) printf("[%s]", words[i]);
        printf("%g\n", x * y);
        fputs("done\n", stderr);
    }
    return count;
}
